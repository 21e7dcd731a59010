"""Generates a SNOMED-sized pack with MedCAT: large_pack.py DATA OUTPUT_DIRECTORY SCALE

It contains the MeSH pack's names, and maps phrases of the sample documents to several CUIs each, so that the documents
have ambiguous mentions. All other names, and all vectors, are random. It writes large-regex.zip and large-spacy.zip.
"""

import collections
import csv
import os
import pickle
import random
import re
import shutil
import sys
import zipfile
from pathlib import Path

import numpy as np
from medcat.cat import CAT
from medcat.cdb.concepts import TypeInfo, get_new_cui_info, get_new_name_info
from medcat.vocab import Vocab

data_directory, output_directory, scale = Path(sys.argv[1]), Path(sys.argv[2]), float(sys.argv[3])
CONCEPT_COUNT, NAME_COUNT, TRAINED_CONCEPT_COUNT = (int(count * scale) for count in (354_000, 2_000_000, 30_000))
WORD_COUNT, DIMENSIONS, TYPE_COUNT = 297_000, 300, 60
rng = random.Random(0)
numpy_rng = np.random.default_rng(0)
# Real embeddings have a nonzero mean; without it, few similarities would reach the threshold.
MEAN_VECTOR = numpy_rng.normal(size=DIMENSIONS) * 0.7


def generate_vector(dtype):
    return (MEAN_VECTOR + numpy_rng.normal(size=DIMENSIONS)).astype(dtype)


def add_name(cdb, cui, name):
    tokens = name.split("~")
    cdb.cui2info[cui]["names"].add(name)
    cdb.cui2info[cui]["subnames"].update("~".join(tokens[:end]) for end in range(1, len(tokens) + 1))
    cdb.name2info.setdefault(name, get_new_name_info(name))["per_cui_status"][cui] = "A"
    for token in tokens:
        cdb.token_counts[token] = cdb.token_counts.get(token, 0) + 1


def populate_cdb(cdb, tokens, words):
    while len(cdb.cui2info) < CONCEPT_COUNT:
        cui = str(100_000_000 + len(cdb.cui2info))
        cdb.cui2info[cui] = get_new_cui_info(cui, f"Concept {cui}")
    cuis = list(cdb.cui2info)
    trained_cuis = cuis[:TRAINED_CONCEPT_COUNT]
    bigram_counts = collections.Counter(zip(tokens, tokens[1:], strict=False))
    phrases = words[150:15_000] + [
        "~".join(pair) for pair, _ in bigram_counts.most_common(30_000) if min(map(len, pair)) > 3
    ]
    for phrase in rng.sample(phrases, len(phrases) // 3):
        for cui in rng.sample(trained_cuis, rng.choice([1, 1, 2, 2, 3, 6])):
            add_name(cdb, cui, phrase)
    index = 0
    while len(cdb.name2info) < NAME_COUNT:
        add_name(cdb, cuis[index % len(cuis)], "~".join(rng.choices(words[:40_000], k=rng.choice([2, 2, 3]))))
        index += 1

    cdb.type_id2info = {
        f"T{type_index}": TypeInfo(f"T{type_index}", f"Type {type_index}") for type_index in range(TYPE_COUNT)
    }
    for cui, info in cdb.cui2info.items():
        info["type_ids"] = {type_id := f"T{rng.randrange(TYPE_COUNT)}"}
        info["context_vectors"], info["count_train"] = None, 0
        cdb.type_id2info[type_id].cuis.add(cui)
    type_cuis = [f"TYPE_ID:{type_id}" for type_id in cdb.type_id2info]
    cdb.cui2info.update({type_cui: get_new_cui_info(type_cui, type_cui) for type_cui in type_cuis})
    for cui in trained_cuis + type_cuis:
        cdb.cui2info[cui]["count_train"] = rng.randrange(1, 500)
        cdb.cui2info[cui]["context_vectors"] = {
            window: generate_vector("f8") for window in ("short", "medium", "long", "xlong")
        }
    cdb._reset_subnames()


def create_spacy_variant(regex_pack, output_path):
    shutil.copytree(regex_pack, output_path, copy_function=os.link)
    source = zipfile.ZipFile(data_directory / "packs/mesh-spacy.zip")
    config_member = "cdb/config/general/nlp/raw_dict.dat"
    (output_path / config_member).unlink()
    source.extractall(
        output_path, [name for name in source.namelist() if name.startswith(("tokenizer_", config_member))]
    )
    assert pickle.loads((output_path / config_member).read_bytes())["provider"] == "spacy"


def main():
    csv.field_size_limit(1 << 30)
    with open(data_directory / "mtsamples/notes.csv", newline="", encoding="utf-8") as file:
        tokens = re.findall("[a-z]+", " ".join(row["text"] for row in csv.DictReader(file)).lower())
    words = [word for word, _ in collections.Counter(tokens).most_common()]
    words = list(dict.fromkeys(words + ["".join(rng.choices("abcdefghilmnoprstu", k=8)) for _ in range(WORD_COUNT)]))[
        :WORD_COUNT
    ]
    output_directory.mkdir(parents=True, exist_ok=True)
    cdb = CAT.load_model_pack(shutil.copy(data_directory / "packs/mesh-regex.zip", output_directory)).cdb
    populate_cdb(cdb, tokens, words)
    vocab = Vocab()
    for rank, word in enumerate(words):
        vocab.add_word(word, cnt=1 + 10**7 // (rank + 1), vec=generate_vector("f4"))
    vocab.init_cumsums()
    cdb.config.components.linking.comp_name = "medcat2_two_step_linker"
    regex_pack = Path(
        CAT(cdb, vocab).save_model_pack(
            str(output_directory), "large-regex", make_archive=False, add_hash_to_pack_name=False
        )
    )
    create_spacy_variant(regex_pack, output_directory / "large-spacy")
    for directory in (regex_pack, output_directory / "large-spacy"):
        with zipfile.ZipFile(f"{directory}.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for member in sorted(filter(Path.is_file, directory.rglob("*"))):
                archive.write(member, member.relative_to(directory))


main()

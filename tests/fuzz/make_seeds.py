"""Writes the fuzzer's seed corpus of minimal packs and files: make_seeds.py CLI EXAMPLE_PACK OUT"""

import bz2
import gzip
import json
import lzma
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import spacy
import torch
from medcat.cat import CAT
from medcat.components.addons.meta_cat.mctokenizers.bpe_tokenizer import TokenizerWrapperBPE
from medcat.components.addons.meta_cat.meta_cat import MetaCAT, MetaCATAddon
from medcat.config.config_meta_cat import ConfigMetaCAT
from safetensors.numpy import save as save_arrays
from tokenizers import ByteLevelBPETokenizer

cli, example_pack, output_directory = (Path(argument).resolve() for argument in sys.argv[1:])
TEXT = "The echo shows MS and RA with congestive heart failures."
targets = []


def write_seeds(name, *contents, target=None):
    directory = output_directory / "seeds" / name
    directory.mkdir(parents=True, exist_ok=True)
    for index, content in enumerate(contents):
        (directory / str(index)).write_bytes(content.encode() if isinstance(content, str) else content)
    targets.append(f"{name} {target or name}\n")


def write_member_seeds(pack, **patterns):
    for name, pattern in patterns.items():
        member = next(pack.glob(pattern))
        write_seeds(name, member.read_bytes(), target=f"{pack}!{member.relative_to(pack)}")


def write_tiny_spacy_model(directory):
    nlp = spacy.blank("en")
    nlp.vocab.set_vector("heart", np.ones(4, dtype="f"))
    embed = {
        "@architectures": "spacy.MultiHashEmbed.v2",
        "width": 4,
        "attrs": ["NORM", "SHAPE"],
        "rows": [5, 5],
        "include_static_vectors": True,
    }
    encode = {
        "@architectures": "spacy.MaxoutWindowEncoder.v2",
        "width": 4,
        "depth": 1,
        "window_size": 1,
        "maxout_pieces": 2,
    }
    tok2vec = {"@architectures": "spacy.Tok2Vec.v2", "embed": embed, "encode": encode}
    tagger = nlp.add_pipe("tagger", config={"model": {"@architectures": "spacy.Tagger.v2", "tok2vec": tok2vec}})
    for label in ("NN", "NNS"):
        tagger.add_label(label)
    nlp.initialize()
    ruler = nlp.add_pipe("attribute_ruler")
    ruler.add([[{"TAG": {"IN": ["NN", "NNS"]}}]], {"POS": "NOUN", "MORPH": "Number=Plur"})
    ruler.add([[{"LOWER": "heart"}, {"TEXT": {"REGEX": "^f"}}]], {"LEMMA": "failure"}, index=1)
    lookups = spacy.lookups.Lookups()
    lookups.add_table("lemma_rules", {"noun": [["s", ""]]})
    lookups.add_table("lemma_exc", {"noun": {"shows": ["show"]}})
    lookups.add_table("lemma_index", {"noun": ["failure"]})
    nlp.add_pipe("lemmatizer", config={"mode": "rule"}).initialize(lookups=lookups)
    nlp.vocab.lookups.add_table("lexeme_norm", {"echo": "x"})
    nlp.to_disk(directory)


def create_tiny_meta_cat():
    tokenizer = ByteLevelBPETokenizer()
    tokenizer.train_from_iterator(
        [TEXT], vocab_size=270, min_frequency=1, special_tokens=["<PAD>"], show_progress=False
    )
    config = ConfigMetaCAT()
    config.general.category_name = "Negation"
    config.model.input_size = config.model.hidden_size = 2
    return MetaCAT(TokenizerWrapperBPE(tokenizer), config=config)


def write_v2_pack_seeds(meta_cat):
    cat = CAT.load_model_pack(shutil.copy(example_pack, output_directory))
    cat.cdb.filter_by_cui(
        {*cat.cdb.name2info["ms"]["per_cui_status"], *cat.cdb.name2info["heart~failure"]["per_cui_status"]}
    )
    cat.vocab.vocab = {word: cat.vocab.vocab[word] for word in ("echo", "heart", "failure")}
    cat.vocab.index2word = cat.vocab.vec_index2word = dict(enumerate(cat.vocab.vocab))
    cat.config.meta.sup_trained = cat.config.meta.unsup_trained = []  # MedCAT cannot write these records as JSON.

    def save_pack(name, **options):
        return Path(cat.save_model_pack(str(output_directory), name, add_hash_to_pack_name=False, **options))

    regex_pack = save_pack("plain")
    write_member_seeds(
        regex_pack,
        cdb="cdb/raw_dict.dat",
        vocab="vocab/raw_dict.dat",
        linking="cdb/config/components/linking/raw_dict.dat",
    )
    write_seeds("zip", regex_pack.with_suffix(".zip").read_bytes())
    write_member_seeds(
        save_pack("json", serialiser_type="json"), json_cdb="cdb/raw_dict.dat", json_vocab="vocab/raw_dict.dat"
    )

    write_tiny_spacy_model(output_directory / "en_tiny")
    cat.config.general.nlp.provider = "spacy"
    cat.config.general.nlp.modelname = str(output_directory / "en_tiny")
    cat._recreate_pipe()
    cat.add_addon(MetaCATAddon(meta_cat.config, cat.pipe.tokenizer, meta_cat))
    spacy_pack = save_pack("full")
    write_member_seeds(
        spacy_pack,
        spacy_config="tok*/config.cfg",
        spacy_tagger="tok*/tagger/model",
        spacy_vectors="tok*/vocab/vectors",
        spacy_keys="tok*/vocab/key2row",
        spacy_norms="tok*/vocab/lookups.bin",
        spacy_rules="tok*/attribute_ruler/patterns",
        spacy_lemmas="tok*/lemmatizer/lookups/lookups.bin",
        meta_weights="saved*/*/meta_cat/raw_dict.dat",
        meta_pieces="saved*/*/tokenizer/*vocab.json",
        meta_merges="saved*/*/tokenizer/*merges.txt",
    )
    write_seeds("text", TEXT + "\r\n İ 😀 hert’s 12", target=f"{spacy_pack}!")


def write_v1_pack_seeds(meta_cat):
    pack = output_directory / "v1"
    (pack / "meta_N").mkdir(parents=True)
    shutil.copytree(output_directory / "en_tiny", pack / "en_tiny")
    cdb = {
        "cui2names": {"C1": {"heart"}},
        "cui2type_ids": {"C1": {"T1"}},
        "cui2context_vectors": {"C1": {"long": np.ones(2)}},
        "cui2count_train": {"C1": 2},
        "vocab": {"heart": 1},
        "addl_info": {"type_id2name": {"T1": "t"}},
    }
    (pack / "cdb.dat").write_bytes(pickle.dumps({"cdb": cdb}))
    (pack / "vocab.dat").write_bytes(pickle.dumps({"vocab": {"echo": {"vec": np.ones(2), "cnt": 1, "ind": 0}}}))
    (pack / "name2cuis2status.json").write_text(
        json.dumps({"==DELEGATING_DICT==": {"nr": 1, "nr_of_overall_items": 3}})
    )
    (pack / "name2many.json").write_text(json.dumps({"heart": [{"==SET==": ["C1"]}, {"C1": "P"}, 1]}))
    (pack / "config.json").write_text(
        json.dumps(
            {"py/state": {"general": {"spacy_model": "en_tiny"}, "preprocessing": {"keep_punct": {"py/set": ["."]}}}}
        )
    )
    (pack / "meta_N/config.json").write_text(json.dumps({"general": {"category_name": "N"}, "model": {}, "train": {}}))
    meta_cat.tokenizer.save(str(pack / "meta_N"))
    torch.save(meta_cat.model.state_dict(), pack / "meta_N/model.dat")
    write_member_seeds(
        pack,
        v1_cdb="cdb.dat",
        v1_vocab="vocab.dat",
        v1_split="name2many.json",
        v1_config="config.json",
        v1_torch="meta_N/model.dat",
    )
    torch.save(
        meta_cat.model.state_dict(), output_directory / "seeds/v1_torch/old", _use_new_zipfile_serialization=False
    )


def write_encoder_seeds():
    size_keys = ["hidden_size", "num_hidden_layers", "num_attention_heads", "intermediate_size"]
    config = dict.fromkeys(size_keys, 1) | {"vocab_size": 6, "max_position_embeddings": 32}
    shapes = {"prototypes": (2, 1), "embeddings.word_embeddings.weight": (6, 1)}
    shapes["embeddings.position_embeddings.weight"] = (32, 1)
    attention_modules = ["self.query", "self.key", "self.value", "output.dense", "output.LayerNorm"]
    module_names = [
        *("attention." + module_name for module_name in attention_modules),
        "intermediate.dense",
        "output.dense",
        "output.LayerNorm",
    ]
    for name in ["embeddings.LayerNorm", *("encoder.layer.0." + module_name for module_name in module_names)]:
        shapes |= {name + ".weight": (1,) if "Norm" in name else (1, 1), name + ".bias": (1,)}
    metadata = {
        "config.json": json.dumps(config),
        "tokenizer_config.json": "{}",
        "vocab.txt": "[UNK]\n[CLS]\n[SEP]\n[MASK]\na\n##é",
        "prototypes": json.dumps({"window": 4, "concepts": [["C", 1, True, ["ff", 0, 1]]], "tuned_notes": ["ff"]}),
    }
    write_seeds("encoder", save_arrays({name: np.ones(shape, "f2") for name, shape in shapes.items()}, metadata))
    metadata = {"catscope_checkpoint": "1", "run": "run", "losses": "[1]"}
    write_seeds("checkpoint", save_arrays({"a": np.ones(1, "f4"), "a.mean": np.ones(1, "f4")}, metadata))


def write_medication_seeds():
    dates = ["2020-01-02T03:04:05+01:00", "13/2/2020 1:05 PM", "4th March 2020", "43894.5"]
    rows = (f"p{n},{date},dx,40{n % 3}\np{n},{date},rx,N02B\n" for n in range(40) for date in dates)
    visits = "patient,date,kind,code\n" + "".join(rows)
    write_seeds("medication.visits", visits[:400].rpartition("\n")[0].encode())
    write_seeds("medication.map", b"ndc,atc,name\n1,N02BE,x\n0006-4943-00,J07AL,y\n")
    write_seeds("medication.tree", b"code,parent\n1,a\na,b|c\nc,1\n")
    (output_directory / "visits.csv").write_text(visits)
    training_options = ["--width", "4", "--rounds", "1", "--epochs", "1", "-o", output_directory / "network"]
    subprocess.run(
        [cli, "medication", "train", "--visits", output_directory / "visits.csv", *training_options],
        check=True,
        capture_output=True,
    )
    write_seeds("medication.network", (output_directory / "network").read_bytes())
    state = json.dumps({"format": 1, "run": "run", "steps": 1, "curve": [{"loss": 1}]})
    tensors = {name: np.ones(1, "f4") for name in ["now/a", "phase/a", "best/a", "moments/a.mean"]}
    write_seeds("medication.checkpoint", save_arrays(tensors, {"catscope_medication_checkpoint": state}))


def write_annotation_seeds():
    meta_anns = {"Negation": {"name": "Negation", "value": "Negated", "validated": False}}
    annotations = [
        {"id": 1, "cui": "MESH:D1|3.8E1", "spans": [[0, 2], [5, 10]], "meta_anns": meta_anns, "validated": False},
        {"id": 2, "cui": "HP_1", "start": 5, "end": 10},
    ]
    relations = [{"start_entity": 1, "end_entity": 2, "relation": "r"}]
    export = {"documents": [{"text": "MS é fever", "annotations": annotations, "relations": relations}]}
    for suffix, export_format in {"xml": "bioc-xml", "bioc.json": "bioc-json", "trainer.json": "trainer"}.items():
        command = [cli, "convert", "-", "--to", export_format, "-o", "-"]
        write_seeds(suffix, subprocess.check_output(command, input=json.dumps(export).encode()))
    write_seeds(
        "bioc",
        "<collection><document><passage><offset>0</offset><sentence><offset>2</offset><text>é MS</text><annotation>"
        '<location offset="5" length="2"/><text>MS</text></annotation></sentence></passage></document></collection>',
    )
    entity = {"cui": "A", "start": 0, "end": 2, "source_value": "MS", "meta_anns": meta_anns}
    write_seeds("suggestions.jsonl", json.dumps({"name": "a", "entities": {"0": entity}, "text": "MS"}) + "\n")


def write_file_format_seeds():
    write_seeds(
        "pickle",
        *(pickle.dumps({"a": [1, 2.5, {b"x"}, (None, 10**30)], "v": np.ones(2)}, protocol) for protocol in (2, 4, 5)),
    )
    pubtator = "1|t|fever and\n1|a|cough\n1\t0\t5\tfever\tDisease\tD1\n"
    write_seeds("pubtator", pubtator)
    write_seeds(
        "json",
        subprocess.check_output([cli, "convert", output_directory / "seeds/pubtator/0", "--to", "trainer", "-o", "-"]),
    )
    write_seeds("csv", 'Notes\n\nname;text\na;"MS ""x""\n"\n', "id,text\n1,RA\n".encode("utf-16"))
    write_seeds("jsonl", '{"name":"a","text":"MS \\ud83d\\ude00"}\n')
    write_seeds(
        "ann",
        "T1\tC1 0 5\tfever\nT2\tC2 10 15\tcough\nN1\tReference T1 U:C1\tx\n"
        "A1\tNeg T1 yes\nR1\tr Arg1:T1 Arg2:T2\n#1\tAnnotatorNotes T1\tx\n",
    )
    write_seeds("types", "cui,type_id,type_name\nX,T1,One\n")
    write_seeds(
        "xlsx",
        '<x><si><t>text</t></si><numFmt numFmtId="1" formatCode="0"/><row r="1"><c r="A1" t="s"><v>0</v></c></row>'
        '<row r="2"><c r="A2" t="inlineStr"><is><t>MS</t></is></c></row></x>',
        '<x><numFmt numFmtId="164" formatCode="d/m/yy h:mm"/><cellXfs><xf numFmtId="164"/><xf numFmtId="2"/></cellXfs>'
        '<row><c t="str"><v>text</v></c><c t="str"><v>date</v></c></row>'
        '<row><c s="1"><v>4.011E2</v></c><c s="0"><v>45352.5</v></c><c t="b"><v>1</v></c></row></x>',
    )
    write_seeds(
        "docx", "<d><p><pPr><tab/></pPr><r><t>MS</t><tab/><br/><sym/></r><del><t>x</t></del></p><altChunk/></d>"
    )
    table = b'Title\nnote_id\tname\tmrn\tdate\ttext\n1\tJo Doe\t7\t03/04/2020\t"MS\n"\n\t\t\t25 Apr 2020\t"a" b\n'
    write_seeds("documents.table", table, table.replace(b"\t", b","))
    write_seeds("documents.json", '[\n{"id": 1, "text": "MS \\"]", "date": "2020-01-02", "x": [{}]},\n"RA", 2]')
    write_seeds(
        "documents.compressed",
        *(2 * module.compress(table) for module in (gzip, bz2, lzma)),
        b"P*M\x18\x01\0\0\0x" + 2 * b"(\xb5/\xfd \x02\x11\0\0MS",  # A skippable frame and two zstd frames.
    )
    write_seeds("version", b"")
    write_seeds("project", *(file.read_bytes() for file in Path(__file__).parents[1].glob("data/*/*.catscope")))
    write_seeds("meta_classifier", b"")
    write_seeds(
        "assertion_rules",
        "$a = no | not\nforward backward Negation=Negated within=3 until-comma\n <start> $a [any] {b | <word>} <end>\n"
        "terminator Negation\n but\nsection past Temporality=Historical\n past history\n",
        "FAMILY HISTORY: , Gout (mother).,PLAN\nDenies:\n1) fever\n- rash, but e.g. MI isn\u2019t ruled out.\nHIV\tno",
    )
    write_seeds("combined", b"", "Mitral-stenoses (MSs); an MS [a b] heart failure (HF, x)")
    write_seeds("type-sequence", b"", "MS and RA. Fever")
    write_seeds(
        "terminology.csv", "cui,name,name_status,type_ids,parent\nA,Fever (sign)|cough,P,T,B\n", "cui,parent\nA,B\n"
    )
    write_seeds(
        "terminology.obo",
        '[Term]\nid: A:1\nname: fever {a="b"} ! c\ndef: "x\\"" []\nsynonym: "cough" EXACT []\nis_a: A:2\n',
    )
    write_seeds("terminology.rrf", "C1|ENG|P|L|PF|S|Y|A||||MSH|MH|D|Fever|0|N||\n", "C1|T1|A|Sign|AT||\n")
    columns = "id effectiveTime active moduleId conceptId languageCode typeId term caseSignificanceId\n"
    write_seeds(
        "terminology.txt",
        (columns + "2 1 1 1 1 en 900000000000003001 Fever_(sign) 1\n").replace(" ", "\t").replace("_", " "),
    )
    write_seeds(
        "code_map",
        "cui,code\nEX001,I10|I11\n",
        "id\teffectiveTime\tactive\trefsetId\treferencedComponentId\tmapGroup\tmapTarget\n"
        "a\t20200101\t1\t447562003\tEX001\t1\tI10\n",
    )
    write_seeds("concept_list", "cui\nEX001\n", "EX001,EX002", '["EX001", {"cui": "EX002"}]')
    write_seeds("vectors.txt", "fever\t3\t1 2\n", "1 2\nfever 1 2\n")
    write_seeds("vectors.bin", b"1 2\nfever \0\0\x80?\0\0\0@\n")
    # Fuzzing these parsers directly gives far more executions per second than fuzzing them through a pack.
    for name, sources in {
        "json_values": ["json_cdb", "v1_config"],
        "message_pack": ["spacy_keys", "spacy_lemmas"],
        "torch": ["v1_torch"],
    }.items():
        write_seeds(
            name, *(file.read_bytes() for source in sources for file in (output_directory / "seeds" / source).iterdir())
        )


output_directory.mkdir(parents=True, exist_ok=True)
classifier = create_tiny_meta_cat()
write_v2_pack_seeds(classifier)
write_v1_pack_seeds(classifier)
write_encoder_seeds()
write_medication_seeds()
write_file_format_seeds()
write_annotation_seeds()
(output_directory / "targets").write_text("".join(targets))

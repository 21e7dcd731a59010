"""Regenerates tests/data/medcat: small packs saved by MedCAT, and MedCAT's output for them.

Run with the Python that install_peers sets up, and with CATSCOPE_PEERS set. All weights are trained here.
"""

import json
import os
import sys
import tempfile
import zipfile
from pathlib import Path

os.environ["MEDCAT_DISABLE_VERSION_CHECK"] = "true"

from fixture_sources import SENTENCES, SPACY_MODEL, TEST_TEXTS, train_meta_cat, train_spacy_model, write_sources
from medcat.cat import CAT
from medcat.components.addons.meta_cat.mctokenizers.bpe_tokenizer import TokenizerWrapperBPE
from medcat.components.addons.meta_cat.meta_cat import MetaCAT, MetaCATAddon
from medcat.config import Config
from medcat.config.config_meta_cat import ConfigMetaCAT
from medcat.model_creation.cdb_maker import CDBMaker
from medcat.vocab import Vocab
from peers import annotate_with_medcat, load_medcat_pack, run_medcat_v1_script, save_medcat_pack

OUTPUT_DIRECTORY = Path(__file__).resolve().parents[1] / "data/medcat"


def save_v2_pack():
    config = Config()
    config.general.nlp.provider = "spacy"
    config.general.nlp.modelname = SPACY_MODEL
    config.components.ner.min_name_len = 2
    config.components.linking.negative_probability = 0
    vocab = Vocab()
    vocab.add_words("vectors.txt")
    cat = CAT(CDBMaker(config).prepare_csvs(["concepts.csv"], full_build=True), vocab, config)
    cat.trainer.train_unsupervised(SENTENCES)
    meta_cat = train_meta_cat(MetaCAT, TokenizerWrapperBPE, ConfigMetaCAT())
    cat.add_addon(MetaCATAddon(meta_cat.config, cat.pipe.tokenizer, meta_cat))
    save_medcat_pack(cat, ".").rename("v2")


def write_archive(name, base_name=None):
    """Zips the pack directory `name`. With `base_name`, only the files that differ from that pack's are stored."""
    local_paths = [os.getcwd(), sys.prefix, sys.base_prefix, str(Path.home()) + os.sep, str(Path(__file__).parent)]
    with zipfile.ZipFile(OUTPUT_DIRECTORY / f"{name}.zip", "w") as archive:
        for file in sorted(filter(Path.is_file, Path(name).rglob("*"))):
            member, content = file.relative_to(name), file.read_bytes()
            base_file = Path(base_name or "missing", member)
            if file.name == "environment_snapshot.json" or member.parent.name == "saved_environ":
                continue  # These describe the machine.
            if not base_file.exists() or base_file.read_bytes() != content:
                assert not any(path.encode() in content for path in local_paths), f"{file} holds a local path"
                archive.writestr(zipfile.ZipInfo(member.as_posix()), content, zipfile.ZIP_DEFLATED)


def record_output(name):
    cat = load_medcat_pack(name)
    documents = []
    for text, entities in zip(TEST_TEXTS, annotate_with_medcat(cat, TEST_TEXTS), strict=True):
        tokens = [f"{token.base.text}/{token.tag}/{token.lemma}" for token in cat.pipe.tokenizer(text)]
        documents.append({"text": text, "tokens": tokens, "entities": entities})
    type_names = {key: info.name for key, info in sorted(cat.cdb.type_id2info.items())}
    output = json.dumps({"type_names": type_names, "documents": documents}, indent=1, default=float)
    (OUTPUT_DIRECTORY / f"{name}.json").write_text(output + "\n")


with tempfile.TemporaryDirectory() as working_directory:
    os.chdir(working_directory)
    write_sources()
    train_spacy_model()
    save_v2_pack()
    run_medcat_v1_script("make_v1_fixtures.py", "formats", working_directory=working_directory)
    for pack_name in ("v1", "v2"):
        write_archive(pack_name)
        record_output(pack_name)
    for pack_name in ("v1-split", "v1-optimised"):
        write_archive(pack_name, "v1")

"""Creates v1 model packs. Run with MedCAT 1.16 on PYTHONPATH: make_v1_packs.py DATA SPACY_MODEL EXPORT OUT"""

import csv
import sys
from pathlib import Path

from medcat.cat import CAT
from medcat.cdb_maker import CDBMaker
from medcat.config import Config
from medcat.config_meta_cat import ConfigMetaCAT
from medcat.meta_cat import MetaCAT
from medcat.tokenizers.meta_cat_tokenizers import TokenizerWrapperBPE
from medcat.utils.memory_optimiser import perform_optimisation
from medcat.vocab import Vocab
from meta_training import configure_meta_cat, train_tokenizer

data_directory, spacy_model, export_path, output_directory = map(Path, sys.argv[1:])
with open(data_directory / "mtsamples/notes.csv", newline="", encoding="utf-8") as file:
    documents = [row["text"] for row in csv.DictReader(file)][:60]
rows = (data_directory / "mesh-model/concepts.csv").read_text().splitlines()
corpus_text = " ".join(documents).lower()
(output_directory / "concepts.csv").write_text(
    "\n".join([rows[0], *(row for row in rows if row.split(",")[1].lower()[:7] in corpus_text)])
)

config = Config()
config.general.spacy_model = str(spacy_model)
config.ner.min_name_len = 2
config.linking.disamb_length_limit = 5
sources = [str(output_directory / "concepts.csv"), str(data_directory / "mesh-model/abbreviations.csv")]
cdb = CDBMaker(config).prepare_csvs(sources, full_build=True)
cdb.addl_info["type_id2name"] = {"C14": "Cardiovascular"}
cdb.addl_info["cui2icd10"] = {"D006973": [{"chapter": "I10", "name": "Hypertension"}]}
vocab = Vocab()
vocab.add_words(str(data_directory / "mesh-model/vectors.txt"))
vocab.make_unigram_table()
cat = CAT(cdb, vocab, config)
cat.train(documents)


def save_pack(model, name, **options):
    pack_name = model.create_model_pack(str(output_directory), name, **options)
    (output_directory / f"{pack_name}.zip").rename(output_directory / f"{name}.zip")
    config.general.spacy_model = str(spacy_model)


save_pack(cat, "plain")
save_pack(cat, "split", cdb_format="json")
meta_cat = MetaCAT(
    TokenizerWrapperBPE(train_tokenizer(documents)), config=configure_meta_cat(ConfigMetaCAT(), "Negation")
)
meta_cat.train_from_json(str(export_path), save_dir_path=str(output_directory / "training"))
save_pack(CAT(cdb, vocab, config, meta_cats=[meta_cat]), "meta")
perform_optimisation(cdb)
save_pack(cat, "optimised")

"""Saves small v1 packs in the working directory, which holds the files that fixture_sources.py writes.

Run with MedCAT 1.16 on PYTHONPATH: make_v1_fixtures.py formats|add-ons
"""

import sys
from pathlib import Path

from fixture_sources import SENTENCES, SPACY_MODEL, train_meta_cat
from medcat.cat import CAT
from medcat.cdb_maker import CDBMaker
from medcat.config import Config
from medcat.config_meta_cat import ConfigMetaCAT
from medcat.meta_cat import MetaCAT
from medcat.tokenizers.meta_cat_tokenizers import TokenizerWrapperBERT, TokenizerWrapperBPE
from medcat.utils.memory_optimiser import perform_optimisation
from medcat.vocab import Vocab

config = Config()
config.general.spacy_model = SPACY_MODEL
config.ner.min_name_len = 2
config.linking.negative_probability = 0
cdb = CDBMaker(config).prepare_csvs(["concepts.csv"], full_build=True)
vocab = Vocab()
vocab.add_words("vectors.txt")
vocab.make_unigram_table()
CAT(cdb, vocab, config).train(SENTENCES)


def save_pack(cat, name, **options):
    Path(cat.create_model_pack(".", name, **options)).rename(name)


def save_formats():
    meta_cat = train_meta_cat(MetaCAT, TokenizerWrapperBPE, ConfigMetaCAT())
    cat = CAT(cdb, vocab, config, meta_cats=[meta_cat])
    save_pack(cat, "v1")
    save_pack(cat, "v1-split", cdb_format="json")
    perform_optimisation(cdb)
    save_pack(cat, "v1-optimised")


def save_random_bert(directory, model_class, **options):
    from transformers import BertConfig, BertTokenizerFast

    words = [line.split("\t")[0] for line in Path("vectors.txt").read_text().splitlines()]
    Path("bert-vocab.txt").write_text("\n".join(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words]))
    BertTokenizerFast("bert-vocab.txt", model_max_length=512).save_pretrained(directory)
    sizes = {"hidden_size": 8, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 8}
    model_class(BertConfig(vocab_size=len(words) + 5, initializer_range=1, **sizes, **options)).save_pretrained(
        directory
    )
    return str(Path(directory).resolve())


def save_add_ons():
    from medcat.config_rel_cat import ConfigRelCAT
    from medcat.config_transformers_ner import ConfigTransformersNER
    from medcat.ner.transformers_ner import TransformersNER
    from medcat.rel_cat import RelCAT
    from transformers import BertForTokenClassification, BertModel, BertTokenizerFast, set_seed

    set_seed(0)
    bert_directory = save_random_bert("bert", BertModel)
    meta_cats = []
    for name, freezes_layers in (("Frozen", True), ("Tuned", False)):
        meta_config = ConfigMetaCAT()
        meta_config.general.category_name = name
        meta_config.general.category_value2id = {"Affirmed": 0, "Negated": 1}
        meta_config.model.model_name = "bert"
        meta_config.model.model_variant = bert_directory
        meta_config.model.model_freeze_layers = freezes_layers
        meta_config.model.input_size = meta_config.model.hidden_size = 8
        meta_cat = MetaCAT(TokenizerWrapperBERT(BertTokenizerFast.from_pretrained(bert_directory)), config=meta_config)
        for parameter in meta_cat.model.parameters():  # Otherwise the seed would reproduce the weights.
            parameter.data.normal_(std=0.5)
        meta_cats.append(meta_cat)
    save_pack(CAT(cdb, vocab, config, meta_cats=meta_cats), "bert-meta")

    BertTokenizerFast.from_pretrained(bert_directory).save_pretrained("bert/bert-tokenizer")
    relation_config = ConfigRelCAT()
    relation_config.general.model_name = bert_directory
    relation_config.general.idx2labels = {0: "causes", 1: "other"}
    relation_config.general.labels2idx = {"causes": 0, "other": 1}
    relation_config.model.hidden_size = 8
    relation_config.model.model_size = 24
    rel_cat = RelCAT(cdb, relation_config, init_model=True)
    save_pack(CAT(cdb, vocab, config), "relations")
    Path("relations/rel_causes_other").mkdir()  # MedCAT 1.16 fails to create this directory when it saves a pack.
    rel_cat.save("relations/rel_causes_other")

    ner_config = ConfigTransformersNER()
    labels = {0: "O", 1: "C01", 2: "C02"}
    ner_config.general.model_name = save_random_bert("ner-bert", BertForTokenClassification, id2label=labels)
    ner_config.general.ner_aggregation_strategy = "first"
    save_pack(CAT(cdb, None, config, addl_ner=TransformersNER(cdb, ner_config)), "ner")


{"formats": save_formats, "add-ons": save_add_ons}[sys.argv[1]]()

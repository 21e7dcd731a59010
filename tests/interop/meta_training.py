"""Helpers for training a small MetaCAT model with MedCAT 1 or 2."""

import re

from tokenizers import ByteLevelBPETokenizer


def train_tokenizer(texts):
    tokenizer = ByteLevelBPETokenizer()
    tokenizer.train_from_iterator([text.lower() for text in texts], vocab_size=1500, show_progress=False)
    return tokenizer


def configure_meta_cat(config, name):
    config.general.category_name = name
    config.general.category_value2id = {"Affirmed": 0, "Negated": 1}  # MedCAT 2.9 loses inferred values.
    config.model.input_size = 24
    config.model.hidden_size = 40
    config.model.nclasses = 2
    config.train.nepochs = 6
    config.train.lr = 0.02
    config.train.auto_save_model = False
    return config


def build_labeled_export(texts, entities):
    """Returns a MedCATtrainer export of `entities`, labeled Negated if a negation cue is within 30 characters left."""
    documents = []
    for index, (text, document_entities) in enumerate(zip(texts, entities, strict=True)):
        spans = []
        for entity in document_entities.values():
            left_context = text[max(0, entity["start"] - 30) : entity["start"]]
            value = "Negated" if re.search(r"\b(no|not|denies|without)\b", left_context, re.I) else "Affirmed"
            tasks = {name: {"name": name, "value": value} for name in ("Negation", "Other")}
            fields = {key: entity[key] for key in ("start", "end", "cui")}
            spans.append({**fields, "value": entity["source_value"], "meta_anns": tasks})
        documents.append({"id": index, "name": str(index), "text": text, "annotations": spans})
    return {"projects": [{"id": 1, "name": "rule", "documents": documents}]}

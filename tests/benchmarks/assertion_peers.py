"""Runs a peer for assertions.py in its own Python: medspacy SPANS.json | metacat TRAIN.json TEST.json TASK..."""

import json
import sys
import time
from pathlib import Path


def read_export(path):
    return json.loads(Path(path).read_text())


def run_medspacy(path):
    import medspacy
    from loguru import logger

    logger.remove()
    nlp = medspacy.load(medspacy_enable=["medspacy_pyrush", "medspacy_context"])
    names = {
        "is_negated": "Negated",
        "is_family": "Other",
        "is_historical": "Historical",
        "is_hypothetical": "Hypothetical",
        "is_uncertain": "Uncertain",
    }
    context = nlp.get_pipe("medspacy_context")
    context.input_span_type = "group"
    documents = read_export(path)["projects"][0]["documents"]
    values = []
    start_time = time.process_time()
    for document in documents:
        parsed = nlp(document["text"], disable=["medspacy_context"])
        parsed.spans[context.span_group_name] = [
            parsed.char_span(span["start"], span["end"], label="SPAN", alignment_mode="expand")
            for span in document["annotations"]
        ]
        for span in context(parsed).spans[context.span_group_name]:
            values.append([name for attribute, name in names.items() if getattr(span._, attribute)])
    return {"values": values, "seconds": time.process_time() - start_time}


def run_metacat(train_path, test_path, *tasks):
    import torch
    from medcat.components.addons.meta_cat.data_utils import prepare_from_json
    from medcat.components.addons.meta_cat.mctokenizers.bpe_tokenizer import TokenizerWrapperBPE
    from medcat.components.addons.meta_cat.meta_cat import MetaCAT
    from medcat.components.addons.meta_cat.ml_utils import predict
    from medcat.config.config_meta_cat import ConfigMetaCAT
    from tokenizers import ByteLevelBPETokenizer

    torch.set_num_threads(1)
    export = read_export(train_path)
    documents = export["projects"][0]["documents"]
    tokenizer = ByteLevelBPETokenizer()
    tokenizer.train_from_iterator([document["text"].lower() for document in documents], 3000, show_progress=False)
    predictions = {}
    for task in tasks:
        values = sorted(
            {span["meta_anns"][task]["value"] for document in documents for span in document["annotations"]}
        )
        config = ConfigMetaCAT()
        config.general.category_name = task
        config.general.category_value2id = {value: index for index, value in enumerate(values)}
        config.model.input_size = config.model.hidden_size = 64
        config.model.nclasses = len(values)
        config.train.nepochs = 15
        config.train.batch_size = 32
        config.train.lr = 0.005
        config.train.auto_save_model = False
        meta_cat = MetaCAT(TokenizerWrapperBPE(tokenizer), config=config)
        meta_cat.train_raw(export)
        general = config.general
        samples = prepare_from_json(read_export(test_path), general.cntx_left, general.cntx_right, meta_cat.tokenizer)[
            task
        ]
        indices, _ = predict(meta_cat.model, [sample[:2] for sample in samples], config)
        predictions[task] = [values[index] for index in indices]
    return predictions


print(json.dumps({"medspacy": run_medspacy, "metacat": run_metacat}[sys.argv[1]](*sys.argv[2:])))

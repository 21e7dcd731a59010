"""Times jobs in MedCAT, and prints the metrics as JSON: medcat_side.py PACK NOTES EXPORT [JOB...]"""

import json
import resource
import sys
import tempfile
import time

import numpy as np
from medcat.cat import CAT


def measure_call(function):
    start = time.perf_counter()
    result = function()
    return time.perf_counter() - start, result


def read_texts(path):
    with open(path, encoding="utf-8") as file:
        return [json.loads(line)["text"] for line in file]


def benchmark_annotation(cat, documents_path):
    texts = read_texts(documents_path)
    seconds, lines = measure_call(lambda: [json.dumps(cat.get_entities(text).get("entities", {})) for text in texts])
    metrics = {"annotate": seconds, "lines": lines}
    if cat.config.general.nlp.provider == "regex":  # With this tokenizer, spell checking has no effect.
        cat.config.general.spell_check = False
        metrics["fastest"], _ = measure_call(
            lambda: [json.dumps(cat.get_entities(text).get("entities", {})) for text in texts]
        )
    return metrics


def derive_type_vectors(cat):
    """MedCAT has no function for this; its tutorial does it with NumPy."""
    sums = {}
    for info in cat.cdb.cui2info.values():
        for window, vector in (info["context_vectors"] or {}).items():
            for type_id in info["type_ids"]:
                total, count = sums.get((type_id, window), (0, 0))
                sums[type_id, window] = total + vector * info["count_train"], count + info["count_train"]
    return {key: np.divide(total, max(count, 1)) for key, (total, count) in sums.items()}


def benchmark_training(cat, documents_path, export_path):
    texts = read_texts(documents_path)
    with open(export_path, encoding="utf-8") as file:
        annotations = json.load(file)
    metrics = {
        "derive": measure_call(lambda: derive_type_vectors(cat))[0],
        "texts": measure_call(lambda: cat.trainer.train_unsupervised(texts))[0],
    }
    # Under the two-step linker, MedCAT's supervised training would skip the linker.
    cat.config.components.linking.comp_name = "default"
    cat._recreate_pipe()
    seconds, _ = measure_call(lambda: cat.trainer.train_supervised_raw(annotations, disable_progress=True))
    return metrics | {"annotations": seconds}


def benchmark_saving(cat):
    with tempfile.TemporaryDirectory() as directory:
        return {"save": measure_call(lambda: cat.save_model_pack(directory))[0]}


def main(pack, documents_path, export_path, *jobs):
    seconds, cat = measure_call(lambda: CAT.load_model_pack(pack))
    first_document_seconds, _ = measure_call(lambda: cat.get_entities(read_texts(documents_path)[0]))
    metrics = {
        "open": seconds + first_document_seconds,
        "memory": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
    }
    job_functions = {
        "annotate": lambda: benchmark_annotation(cat, documents_path),
        "save": lambda: benchmark_saving(cat),
        "train": lambda: benchmark_training(cat, documents_path, export_path),
    }
    for job in jobs:
        metrics |= job_functions[job]()
    print(json.dumps(metrics))


main(*sys.argv[1:])

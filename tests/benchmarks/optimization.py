"""Runs `optimize` and `diff`, scores the packs with Python MedCAT, and prints the figures in docs/optimize.md."""

import argparse
import json
import logging
import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

import linker_tasks as corpora

JOBS = ["bc5cdr", "bc5cdr-texts", "initials", "diff"]
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("data_directory", type=Path, help="the reference data directory")
parser.add_argument("work_directory", type=Path, help="a directory for packs")
parser.add_argument("--cli", type=Path, default=Path(__file__).parent / "../../build/bin/catscope-cli")
parser.add_argument("--jobs", nargs="+", default=JOBS, choices=JOBS)
parser.add_argument("--initials-pack", default="mesh-regex.zip", help="the pack that the initials job optimizes")
parser.add_argument("--diff-packs", nargs=2, type=Path, help="two packs to compare, in place of generated ones")
options = parser.parse_args()
data_directory, work_directory = options.data_directory, options.work_directory
os.environ |= {"MEDCAT_DISABLE_VERSION_CHECK": "true", "OMP_NUM_THREADS": "1"}
TRAIN, DEV, TEST = (
    data_directory / f"bc5cdr/CDR_{split}Set.PubTator.txt" for split in ("Training", "Development", "Test")
)


def run_catscope(*arguments):
    """Returns the wall time, the CPU time and the peak memory of the command."""
    start = time.perf_counter()
    with open(work_directory / "messages.txt", "w+", encoding="utf-8") as messages:
        process = subprocess.Popen([options.cli, *map(str, arguments)], stdout=subprocess.DEVNULL, stderr=messages)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            messages.seek(0)
            sys.exit(messages.read())
    return {
        "seconds": round(time.perf_counter() - start, 1),
        "cpu_seconds": round(usage.ru_utime + usage.ru_stime, 1),
        "peak_mib": round(usage.ru_maxrss / 1024),
    }


def optimize_pack(name, source_pack, *arguments):
    pack = work_directory / f"{name}.zip"
    shutil.rmtree(pack.with_suffix(""), ignore_errors=True)  # MedCAT would load this directory of an earlier run.
    report = work_directory / f"{name}.json"
    usage = run_catscope(
        "optimize", "-m", data_directory / "packs" / source_pack, *arguments, "--report", report, "-o", pack
    )
    return pack, usage


def score_with_medcat(pack, documents, linker_name=None):
    from medcat.cat import CAT

    logging.disable()
    cat = CAT.load_model_pack(str(pack))
    if linker_name:
        cat.config.components.linking.comp_name = linker_name
        cat._recreate_pipe()
    gold = {(name, *mention) for name, (_, _, mentions) in documents.items() for mention in mentions}
    predicted = {
        (name, entity["start"], entity["end"], entity["cui"])
        for name, (_, text, _) in documents.items()
        for entity in cat.get_entities(text)["entities"].values()
    }
    correct_count = len(gold & predicted)
    return {
        "precision": round(correct_count / len(predicted), 4),
        "recall": round(correct_count / len(gold), 4),
        "f1": round(2 * correct_count / (len(gold) + len(predicted)), 4),
    }


def benchmark_bc5cdr(name, *extra_arguments):
    pack, usage = optimize_pack(name, "mesh-spacy.zip", "--annotations", TRAIN, DEV, *extra_arguments)
    return usage | score_with_medcat(pack, corpora.read_pubtator(TEST))


def benchmark_distillation():
    unlabeled = {name: (title, text, []) for name, (title, text, _) in corpora.read_pubtator(TEST).items()}
    texts = corpora.write_pubtator(unlabeled, work_directory / "test-texts.txt")
    return benchmark_bc5cdr("bc5cdr-texts", "--texts", texts)


def benchmark_initials():
    pack, usage = optimize_pack(
        "initials", options.initials_pack, "--annotations", TRAIN, data_directory / "abbreviations/abbreviated-dev.txt"
    )
    documents = corpora.abbreviate_mentions(corpora.read_pubtator(TEST), data_directory)
    return usage | {
        "context": score_with_medcat(pack, documents, "default")["recall"],
        "two-step": score_with_medcat(pack, documents, "medcat2_two_step_linker")["recall"],
    }


def build_snomed_sized_pack(name, first_concept):
    """Builds a pack with 354,000 consecutive concepts and 2.1 million names, which depend only on their concept."""
    pack, table = work_directory / f"{name}.zip", work_directory / f"{name}.csv"
    if pack.exists():
        return pack
    rng = random.Random(0)
    words = ["".join(rng.choices("abcdefghilmnoprstu", k=8)) for _ in range(40_000)]
    with open(table, "w", encoding="utf-8") as file:
        file.write("cui,name,type_id\n")
        for concept in range(first_concept + 354_000):
            names = "|".join(" ".join(rng.choices(words, k=word_count)) for word_count in (2, 2, 2, 2, 3, 3))
            if concept >= first_concept:
                file.write(f"{100_000_000 + concept},{names},T{concept % 60}\n")
    run_catscope("build", "--concepts", table, "--vectors", data_directory / "mesh-model/vectors.txt", "-o", pack)
    return pack


def benchmark_diff():
    """The first run also builds each pack's index, unless an earlier command has."""
    packs = options.diff_packs or [build_snomed_sized_pack("large-a", 0), build_snomed_sized_pack("large-b", 20_000)]
    return {run: run_catscope("diff", *packs) for run in ("first", "later")}


work_directory.mkdir(parents=True, exist_ok=True)
job_functions = {
    "bc5cdr": lambda: benchmark_bc5cdr("bc5cdr"),
    "bc5cdr-texts": benchmark_distillation,
    "initials": benchmark_initials,
    "diff": benchmark_diff,
}
for job in options.jobs:
    print(job, json.dumps(job_functions[job]()), flush=True)

"""Evaluates every linker, MedCAT and the most-frequent-sense baseline, and prints the table in docs/linkers.md."""

import argparse
import json
import logging
import os
import shutil
import subprocess
import sys
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import linker_tasks as corpora

SCRIPT_DIRECTORY = Path(__file__).parent
FEATURE_GROUPS = ["name", "abbreviation", "mention", "prior", "concept", "note", "match", "wording"]
ROWS = [
    "frequent",
    "medcat",
    "context",
    "two-step",
    "type-sequence",
    "default",
    "unlabelled",
    "combined",
    *FEATURE_GROUPS,
]
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("data_directory", type=Path, help="the reference data directory")
parser.add_argument("work_directory", type=Path, help="a directory for packs and cached results")
parser.add_argument("--cli", type=Path, default=SCRIPT_DIRECTORY / "../../build/bin/catscope-cli")
parser.add_argument("--rows", nargs="+", default=ROWS)
options = parser.parse_args()
data_directory, work_directory = options.data_directory, options.work_directory
os.environ |= {"MEDCAT_DISABLE_VERSION_CHECK": "true", "CATSCOPE_CACHE_LIMIT_MB": "0", "OMP_NUM_THREADS": "1"}


@dataclass
class Task:
    name: str
    pack: Path
    training: list
    test: Path


def run_catscope(*arguments):
    result = subprocess.run([options.cli, *map(str, arguments)], capture_output=True, text=True)
    if result.returncode:
        sys.exit(result.stderr)
    return result.stdout


def repeat_option(option, values):
    return [argument for value in values for argument in (option, value)]


def make_tasks():
    train, dev, test = (
        data_directory / f"bc5cdr/CDR_{split}Set.PubTator.txt" for split in ("Training", "Development", "Test")
    )
    mesh = data_directory / "packs/mesh-regex.zip"
    abbreviated = corpora.write_pubtator(
        corpora.abbreviate_mentions(corpora.read_pubtator(test), data_directory),
        work_directory / "abbreviated-test.txt",
    )
    medmentions_pack, medmentions_train = (
        work_directory / "medmentions.zip",
        data_directory / "medmentions/train.txt.gz",
    )
    if not medmentions_pack.exists():
        concepts = corpora.write_concepts(corpora.read_pubtator(medmentions_train), work_directory / "medmentions.csv")
        run_catscope("build", "--concepts", concepts, "--texts", medmentions_train, "-o", medmentions_pack)
    return [
        Task("initials", mesh, [train, data_directory / "abbreviations/abbreviated-dev.txt"], abbreviated),
        Task("bc5cdr", mesh, [train, dev], test),
        Task("medmentions", medmentions_pack, [medmentions_train], data_directory / "medmentions/test.txt.gz"),
    ]


def annotate_test_set(pack, task, *extra_options):
    lines = map(json.loads, run_catscope("annotate", "-m", pack, *extra_options, task.test).splitlines())
    return {line["name"]: list(line["entities"].values()) + list_unlinked_choices(line) for line in lines}


def list_unlinked_choices(line):
    """Returns the best candidate of each span that is not linked, for scoring with given spans."""
    return [
        {"start": m["start"], "end": m["end"], "cui": max(scored, key=lambda c: c["score"])["cui"], "is_linked": False}
        for m in line.get("explanations", [])
        if m["outcome"] != "linked" and (scored := [c for c in m["candidates"] if "score" in c])
    ]


def predict_with_medcat(task):
    from medcat.cat import CAT

    logging.disable()  # It logs a traceback for each name that it cannot use.
    cat = CAT.load_model_pack(str(shutil.copy(task.pack, work_directory / f"{task.name}-medcat.zip")))
    for path in task.training:
        documents = [
            {
                "id": name,
                "name": name,
                "text": text,
                "annotations": [{"start": s, "end": e, "cui": c, "value": text[s:e]} for s, e, c in mentions],
            }
            for name, (_, text, mentions) in corpora.read_pubtator(path).items()
        ]
        project = {"name": "", "id": 0, "cuis": "", "documents": documents}
        cat.trainer.train_supervised_raw({"projects": [project]}, disable_progress=True)
    return {
        name: list(cat.get_entities(text)["entities"].values())
        for name, (_, text, _) in corpora.read_pubtator(task.test).items()
    }


def predict_most_frequent_sense(task):
    """Links each longest match to the CUI most frequent for its text, breaking ties by overall CUI frequency."""
    pack = work_directory / f"{task.name}-context.zip"
    run_catscope("train", "-m", task.pack, *repeat_option("--annotations", task.training), "-o", pack)
    cui_counts = corpora.count_cuis_by_mention(*map(corpora.read_pubtator, task.training))
    total_cui_counts = sum(cui_counts.values(), Counter())
    texts, predictions = corpora.read_pubtator(task.test), {}
    command = [options.cli, "annotate", "-m", pack, "--explain", task.test]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        for line in map(json.loads, process.stdout):
            entities, covered_offsets = predictions.setdefault(line["name"], []), set()
            for name in sorted(line["explanations"], key=lambda name: name["start"] - name["end"]):
                if name["candidates"] and covered_offsets.isdisjoint(span := range(name["start"], name["end"])):
                    covered_offsets.update(span)
                    mention_counts = cui_counts[texts[line["name"]][1][span.start : span.stop].lower()]
                    cui = max(
                        (mention_counts[candidate["cui"]], total_cui_counts[candidate["cui"]], candidate["cui"])
                        for candidate in name["candidates"]
                    )[2]
                    entities.append({"start": span.start, "end": span.stop, "cui": cui, "acc": None})
    return predictions


def train_and_predict(row, task):
    if row in ("medcat", "frequent"):
        return (predict_with_medcat if row == "medcat" else predict_most_frequent_sense)(task)
    extra_options = ["--explain"] * (task.name == "medmentions")
    if row == "default":
        return annotate_test_set(task.pack, task, "--linker", "combined", *extra_options)
    pack = work_directory / f"{task.name}-{row}.zip"
    linker = "combined" if row in ("unlabelled", *FEATURE_GROUPS) else "context" if row == "two-step" else row
    sources = repeat_option("--texts" if row == "unlabelled" else "--annotations", task.training)
    run_catscope(
        "train",
        "-m",
        task.pack,
        "--linker",
        linker,
        *sources,
        *(["--without", row] * (row in FEATURE_GROUPS)),
        "-o",
        pack,
    )
    if row == "two-step":
        run_catscope("types", "-m", pack, "--derive", "--linker", "two-step", "-o", pack)
    predictions = annotate_test_set(pack, task, *extra_options)
    if row in FEATURE_GROUPS:
        pack.unlink()
    return predictions


def compute_calibration_error(scored):
    bins = [[(score, is_correct) for score, is_correct in scored if min(int(score * 10), 9) == n] for n in range(10)]
    return sum(abs(sum(score - is_correct for score, is_correct in members)) for members in bins) / len(scored)


def compute_metrics(task, predictions):
    test = corpora.read_pubtator(task.test)
    gold = {(name, *mention) for name, (_, _, mentions) in test.items() for mention in mentions}
    choices = {(name, e["start"], e["end"], e["cui"]): e for name, entities in predictions.items() for e in entities}
    predicted_scores = {choice: e["acc"] for choice, e in choices.items() if e.get("is_linked", True)}
    cui_counts = corpora.count_cuis_by_mention(*map(corpora.read_pubtator, task.training))
    ambiguous = {
        m
        for m in gold
        if len(mention_counts := cui_counts[test[m[0]][1][m[1] : m[2]].lower()]) > 1 and m[3] in mention_counts
    }
    scored = [
        (min(max(acc, 0), 1), prediction in gold) for prediction, acc in predicted_scores.items() if acc is not None
    ]
    return {
        "recall": len(gold & predicted_scores.keys()) / len(gold),
        "f1": 2 * len(gold & predicted_scores.keys()) / (len(gold) + len(predicted_scores)),
        "ambiguous": len(ambiguous & choices.keys()) / len(ambiguous),
        "calibration": compute_calibration_error(scored) if scored else None,
    }


def measure_speed_ratio():
    seconds = {"two-step": [], "combined": []}
    for _ in range(7):
        for linker, durations in seconds.items():
            start = time.perf_counter()
            arguments = [
                "annotate",
                "-m",
                work_directory / f"bc5cdr-{linker}.zip",
                "--threads",
                "1",
                data_directory / "mtsamples/notes.csv",
            ]
            subprocess.run(
                [options.cli, *arguments], stdout=subprocess.DEVNULL, check=True, env=os.environ | cache_environment
            )
            durations.append(time.perf_counter() - start)
    return min(seconds["two-step"]) / min(seconds["combined"])


cache_environment = {"CATSCOPE_CACHE_DIR": str(work_directory / "cache"), "CATSCOPE_CACHE_LIMIT_MB": "500"}
LABELS = {
    "frequent": "Most frequent sense",
    "medcat": "MedCAT 2.9.0",
    "default": "`combined`, untrained",
    "unlabelled": "`combined`, from the texts alone",
}
work_directory.mkdir(parents=True, exist_ok=True)
tasks = make_tasks()
print("| Linker | Initials | BC5CDR F1 | Its ECE | MedMentions F1 | Its ambiguous | Its ECE |")
print("|---" * 7 + "|")
for row in options.rows:
    results_path = work_directory / f"{row}.json"
    if not results_path.exists():
        results_path.write_text(json.dumps([compute_metrics(task, train_and_predict(row, task)) for task in tasks]))
    initials, bc5cdr, medmentions = json.loads(results_path.read_text())
    cells = [
        f"{initials['recall']:.1%}",
        bc5cdr["f1"],
        bc5cdr["calibration"],
        medmentions["f1"],
        f"{medmentions['ambiguous']:.1%}",
        medmentions["calibration"],
    ]
    label = LABELS.get(row, f"`combined` without `{row}`" if row in FEATURE_GROUPS else f"`{row}`")
    print(
        f"| {label} | " + " | ".join(f"{c:.3f}" if isinstance(c, float) else c or "" for c in cells) + " |", flush=True
    )
if {"two-step", "combined"} <= set(options.rows):
    print(f"\nOn the 2,000 clinical notes, combined annotates {measure_speed_ratio():.2f} times as fast as two-step.")

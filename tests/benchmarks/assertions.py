"""Scores the rules, the trained classifier, medspaCy and MetaCAT, and prints the table in docs/assertions.md."""

import argparse
import csv
import json
import resource
import subprocess
import sys
from pathlib import Path

SCRIPT_DIRECTORY = Path(__file__).parent
ROWS = [
    ("negex-kit/", "Negation", "Negated"),
    ("negex-kit/", "Temporality", "Hypothetical"),
    ("negex-kit/", "Temporality", "Historical"),
    ("mtsamples-status/", "Status", "Other"),
    ("biocreative8-hpo/polarity-", "Finding", "Normal"),
]
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("data_directory", type=Path, help="the reference data directory")
parser.add_argument("work_directory", type=Path)
parser.add_argument("--cli", type=Path, default=SCRIPT_DIRECTORY / "../../build/bin/catscope-cli")
parser.add_argument("--split", choices=["dev", "test"], default="dev", help="test also trains on dev")
parser.add_argument("--medspacy", type=Path, help="a Python that has medspacy==1.3.1")
parser.add_argument("--medcat", type=Path, help="a Python that has medcat[meta-cat]")
parser.add_argument("--only", choices=["scores", "speed"])
options = parser.parse_args()
pack = options.data_directory / "packs/mesh-regex.zip"
notes_path = options.data_directory / "mtsamples/notes.csv"


def run_program(*arguments):
    """Returns the standard output and the CPU time in seconds."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    result = subprocess.run(list(map(str, arguments)), capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if result.returncode:
        sys.exit(result.stderr)
    return result.stdout, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def run_peer(python, *arguments):
    output, _ = run_program(python, SCRIPT_DIRECTORY / "assertion_peers.py", *arguments)
    return json.loads(output.splitlines()[-1])


def write_export(name, documents):
    path = options.work_directory / name
    path.write_text(json.dumps({"projects": [{"id": 0, "name": name, "cuis": "", "documents": documents}]}))
    return path


def read_documents(prefix, splits):
    documents = []
    for split in splits:
        export = json.loads((options.data_directory / f"clinical/{prefix}{split}.json").read_text())
        documents += export["projects"][0]["documents"]
    for index, document in enumerate(documents):
        document["id"] = index
        # negex-kit has its targets in uppercase, which would give them away.
        for span in document["annotations"] if prefix == "negex-kit/" else []:
            text = document["text"]
            span["value"] = span["value"].lower()
            document["text"] = text[: span["start"]] + span["value"] + text[span["end"] :]
    return documents


def list_records(documents):
    return [span["meta_anns"] for document in documents for span in document["annotations"]]


def classify_spans(path, *arguments):
    output, _ = run_program(options.cli, "classify", "--replace-confirmed", path, *arguments)
    return list_records(json.loads(output)["projects"][0]["documents"])


def predict_from_assertions(values, task, value):
    """For a task without rules, a negated, hypothetical or uncertain mention or one of a relative counts as `value`."""
    if task in ("Negation", "Temporality"):
        return value in values
    return bool(set(values) & ({"Negated"} if task == "Finding" else {"Negated", "Hypothetical", "Uncertain", "Other"}))


def format_f1(expected, predicted):
    if predicted is None:
        return "not run"
    true_positive_count = sum(first and second for first, second in zip(expected, predicted, strict=True))
    return f"{2 * true_positive_count / (sum(expected) + sum(predicted)):.3f}"


def compute_calibration_error(records, gold_records, task):
    residuals = [0.0] * 10
    for record, gold in zip(records, gold_records, strict=True):
        confidence = record[task]["acc"]
        residuals[min(9, int(confidence * 10))] += confidence - (record[task]["value"] == gold[task]["value"])
    return sum(map(abs, residuals)) / len(records)


def run_systems(prefix):
    documents = read_documents(prefix, [options.split])
    test = write_export("test.json", documents)
    train = write_export(
        "train.json", read_documents(prefix, ["train", "dev"] if options.split == "test" else ["train"])
    )
    trained_pack = options.work_directory / "trained.zip"
    run_program(options.cli, "train", "-m", pack, "--meta-only", "--annotations", train, "-o", trained_pack)
    tasks = sorted({task for row_prefix, task, _ in ROWS if row_prefix == prefix})
    return {
        "gold": list_records(documents),
        "rules": [
            [record["value"] for record in records.values() if not record["validated"]]
            for records in classify_spans(test)
        ],
        "trained": classify_spans(test, "-m", trained_pack),
        "medspacy": options.medspacy and run_peer(options.medspacy, "medspacy", test)["values"],
        "metacat": options.medcat and run_peer(options.medcat, "metacat", train, test, *tasks),
    }


def print_scores():
    print("| Corpus | Value | Spans with it | Rules | Trained | medspaCy | MetaCAT | Calibration error |")
    print("|---|---|---|---|---|---|---|---|")
    results = {prefix: run_systems(prefix) for prefix in dict.fromkeys(row[0] for row in ROWS)}
    for prefix, task, value in ROWS:
        result = results[prefix]
        expected = [records[task]["value"] == value for records in result["gold"]]
        columns = [
            [predict_from_assertions(values, task, value) for values in result["rules"]],
            [records[task]["value"] == value for records in result["trained"]],
            result["medspacy"] and [predict_from_assertions(values, task, value) for values in result["medspacy"]],
            result["metacat"] and [predicted == value for predicted in result["metacat"][task]],
        ]
        scores = " | ".join(format_f1(expected, predicted) for predicted in columns)
        error = compute_calibration_error(result["trained"], result["gold"], task)
        print(f"| {prefix.split('/')[0]} | `{value}` | {sum(expected)} of {len(expected)} | {scores} | {error:.3f} |")


def read_notes():
    csv.field_size_limit(sys.maxsize)
    with notes_path.open(newline="") as file:
        return [row["text"] for row in csv.DictReader(file)]


def print_sample_scores():
    """Scores the rules on model-labelled mentions near a kinship or hedging word. No rule was tuned on them."""
    texts = read_notes()
    with (SCRIPT_DIRECTORY / "assertion_labels.csv").open() as file:
        rows = list(csv.DictReader(file))
    documents = []
    for index, row in enumerate(rows):
        text, start, end = texts[int(row["row_index"])], int(row["start"]), int(row["end"])
        span = {"start": start, "end": end, "cui": "CONDITION", "value": text[start:end]}
        documents.append({"id": index, "name": str(index), "text": text, "annotations": [span]})
    path = write_export("model-labelled.json", documents)
    own_values = [[record["value"] for record in records.values()] for records in classify_spans(path)]
    peer_values = options.medspacy and run_peer(options.medspacy, "medspacy", path)["values"]
    for task, value in [("Experiencer", "Other"), ("Certainty", "Uncertain")]:
        indices = [index for index, row in enumerate(rows) if row["task"] == task]
        expected = [rows[index]["model_label"] == value for index in indices]
        own, peer = (
            format_f1(expected, values and [value in values[index] for index in indices])
            for values in (own_values, peer_values)
        )
        print(f"| MTSamples, model-labelled | `{value}` | {sum(expected)} of {len(expected)} | {own} | | {peer} | | |")


def measure_cpu_time(*arguments):
    return min(run_program(options.cli, *arguments)[1] for _ in range(3))


def print_speed():
    links_path = options.work_directory / "links.jsonl"
    annotate = ["annotate", "-m", pack, notes_path, "--threads", 1, "-o", links_path]
    plain_time, assertion_time = measure_cpu_time(*annotate), measure_cpu_time(*annotate, "--assertions")
    print(
        f"\nannotate {plain_time:.3f} s; --assertions {assertion_time:.3f} s; ratio {plain_time / assertion_time:.2f}"
    )

    documents = []
    for index, (text, line) in enumerate(zip(read_notes(), links_path.read_text().split("\n"), strict=False)):
        spans = [
            {key: entity[key] for key in ("start", "end", "cui", "meta_anns")} | {"value": entity["source_value"]}
            for entity in json.loads(line)["entities"].values()
        ]
        documents.append({"id": index, "name": str(index), "text": text, "annotations": spans})

    # The labels are the rules' own Negation values, with every tenth one inverted.
    labeled_documents, label_count = [], 0
    for document in documents:
        spans = []
        for span in document["annotations"][: 10_000 - label_count]:
            label_count += 1
            is_negated = (span["meta_anns"]["Negation"]["value"] == "Negated") != (label_count % 10 == 0)
            label = {"name": "Status", "value": "Other" if is_negated else "Confirmed"}
            spans.append(span | {"validated": True, "correct": True, "meta_anns": {"Status": label}})
        labeled_documents += [document | {"annotations": spans}] if spans else []
    labels = write_export("labels.json", labeled_documents)
    output = options.work_directory / "timed.zip"
    training_time = measure_cpu_time("train", "-m", pack, "--meta-only", "--annotations", labels, "-o", output)
    print(f"train --meta-only on {label_count} labels, with reading and saving the pack: {training_time:.2f} s")

    if options.medspacy:
        sample = documents[::20]
        peer_time = run_peer(options.medspacy, "medspacy", write_export("sample.json", sample))["seconds"]
        peer_speed = len(list_records(sample)) / peer_time
        own_speed = len(list_records(documents)) / assertion_time
        print(
            f"spans a second: medspaCy {peer_speed:.0f} (every 20th note, without start-up); annotate --assertions "
            f"{own_speed:.0f} (all notes, with start-up and linking); ratio {own_speed / peer_speed:.0f}"
        )


options.work_directory.mkdir(parents=True, exist_ok=True)
if options.only != "speed":
    print_scores()
    if options.split == "test":
        print_sample_scores()
if options.only != "scores":
    print_speed()

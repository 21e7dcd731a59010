"""Measures the combined linker on clinical text, and prints the clinical tables in docs/linkers.md."""

import argparse
import csv
import json
import os
import random
import resource
import subprocess
import sys
from pathlib import Path

import linker_tasks as corpora

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("data_directory", type=Path, help="the reference data directory")
parser.add_argument("work_directory", type=Path, help="a directory for packs, which are reused")
parser.add_argument("--cli", type=Path, default=Path(__file__).parent / "../../build/bin/catscope-cli")
parser.add_argument("--large-pack", type=Path, help="large-regex.zip from large_pack.py, to measure speed and memory")
options = parser.parse_args()
data_directory, work_directory = options.data_directory, options.work_directory
os.environ["CATSCOPE_CACHE_DIR"] = str(work_directory / "cache")
NOTES = data_directory / "mtsamples/notes.csv"
FINDINGS = data_directory / "clinical/biocreative8-hpo"
ABSTRACTS = [data_directory / f"bc5cdr/CDR_{split}Set.PubTator.txt" for split in ("Training", "Development", "Test")]


def run_catscope(*arguments):
    result = subprocess.run([options.cli, *map(str, arguments)], capture_output=True, text=True)
    if result.returncode:
        sys.exit(result.stderr)
    return result.stdout


def create_pack(name, *arguments):
    if not (pack := work_directory / name).exists():
        run_catscope(*arguments, "-o", pack)
    return pack


def annotate_file(pack, linker, path, *extra_options):
    output = run_catscope("annotate", "-m", pack, "--linker", linker, "--threads", "1", *extra_options, path)
    return [json.loads(line) for line in output.splitlines()]


def print_finding_scores(label, pack, linker):
    """Compares each document's set of CUIs with the gold set."""
    documents = json.loads((FINDINGS / "test.json").read_text(encoding="utf-8"))["projects"][0]["documents"]
    gold = {(index, a["cui"]) for index, document in enumerate(documents) for a in document["annotations"]}
    lines = list(enumerate(annotate_file(pack, linker, FINDINGS / "test.json", "--explain")))
    links = {(index, entity["cui"]) for index, line in lines for entity in line["entities"].values()}
    candidates = {(index, c["cui"]) for index, line in lines for m in line["explanations"] for c in m["candidates"]}
    correct_count = len(gold & links)
    cells = [correct_count / len(links), correct_count / len(gold), 2 * correct_count / (len(gold) + len(links))]
    print(f"| {label} | " + " | ".join(f"{c:.3f}" for c in [*cells, len(gold & candidates) / len(gold)]) + " |")


def collect_links(lines):
    return {
        (index, e["start"], e["end"], e["cui"]): e
        for index, line in enumerate(lines)
        for e in line["entities"].values()
    }


def print_safety_figures(pack):
    """Compares `combined` with `context` on the notes, and writes a sample of the links that only it makes."""
    combined, context = (collect_links(annotate_file(pack, linker, NOTES)) for linker in ("combined", "context"))
    abstracts = " ".join(text.lower() for path in ABSTRACTS for _, text, _ in corpora.read_pubtator(path).values())
    cuis_by_name = {}
    with open(data_directory / "mesh-model/concepts.csv", newline="", encoding="utf-8") as file:
        for cui, name, _, type_id in csv.reader(file):
            cuis_by_name.setdefault(name.lower(), set()).add(cui if type_id[0] in "CF" else None)
    linked_names = {entity["source_value"].lower() for entity in context.values()}
    unseen_names = {
        name
        for name in linked_names
        if len(cuis := cuis_by_name.get(name, {None})) == 1 and None not in cuis and name not in abstracts
    }
    expected = [link for link, entity in context.items() if entity["source_value"].lower() in unseen_names]
    print(f"\nKept {sum(link in combined for link in expected):,} of {len(expected):,} links to unseen disease names.")
    additional_links = sorted(combined.keys() - context.keys())
    with open(work_directory / "sample.tsv", "w", encoding="utf-8") as file:
        for link in random.Random(0).sample(additional_links, 100):
            print(*link, repr(combined[link]["source_value"]), combined[link]["pretty_name"], sep="\t", file=file)
    print(f"Only combined makes {len(additional_links):,} links; sample.tsv lists 100 of them for labelling.")


def measure_cpu_seconds(*arguments):
    start = os.times()
    subprocess.run(
        [options.cli, *map(str, arguments)],
        input=b"Chest pain.",
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        check=True,
    )
    return sum(os.times()[2:4]) - sum(start[2:4])


def print_speed(label, pack):
    arguments = ["annotate", "-m", pack, "--linker", "combined", "--threads", "1"]
    opening_seconds = min(measure_cpu_seconds(*arguments, "-") for _ in range(3))
    linking_seconds = min(measure_cpu_seconds(*arguments, NOTES) for _ in range(3)) - opening_seconds
    speed = NOTES.stat().st_size / linking_seconds / 1e6
    print(f"{label}: reopens in {opening_seconds:.2f} s, and links {speed:.1f} million characters a second.")


def print_peak_memory(pack):
    process = subprocess.Popen(
        [options.cli, "annotate", "-m", pack, "--linker", "combined", "--threads", "1", NOTES],
        stdout=subprocess.DEVNULL,
    )
    usage: resource.struct_rusage = os.wait4(process.pid, 0)[2]
    print(f"Peak memory: {usage.ru_maxrss / 1024:.0f} MiB.")


work_directory.mkdir(parents=True, exist_ok=True)
whole_hpo = create_pack(
    "whole-hpo.zip", "build", "--concepts", data_directory / "ontologies/hp.obo.gz", "--texts", NOTES
)
hpo = create_pack("hpo.zip", "build", "-m", whole_hpo, "--keep-descendants", "HP:0000118")
labels = ["--annotations", FINDINGS / "train.json", "--annotations", FINDINGS / "dev.json"]
print("| | Precision | Recall | F1 | Candidate recall |\n" + "|---" * 5 + "|")
for linker in ("context", "combined"):
    print_finding_scores(f"`{linker}`, no labels", hpo, linker)
    trained_pack = create_pack(f"hpo-{linker}.zip", "train", "-m", hpo, "--linker", linker, *labels)
    print_finding_scores(f"`{linker}`, trained", trained_pack, linker)
labels = ["--annotations", ABSTRACTS[0], "--annotations", ABSTRACTS[1]]
mesh = create_pack(
    "bc5cdr-combined.zip", "train", "-m", data_directory / "packs/mesh-regex.zip", "--linker", "combined", *labels
)
print_safety_figures(mesh)
print_speed("Small pack", mesh)
if options.large_pack:
    print_speed("Large pack", options.large_pack)
    print_peak_memory(options.large_pack)

"""Benchmarks MedCAT and Catscope on the same input, checks that their entities match, and prints the ratios."""

import argparse
import csv
import gzip
import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

SCRIPT_DIRECTORY = Path(__file__).parent
PACKS = ["mesh-regex", "mesh-spacy", "large-regex", "large-spacy"]
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("data_directory", type=Path, help="the reference data directory")
parser.add_argument("work_directory", type=Path, help="a directory with 10 GB free; the large packs are cached there")
parser.add_argument("--bin", type=Path, default=SCRIPT_DIRECTORY / "../../build/bin")
parser.add_argument("--packs", nargs="+", choices=PACKS, default=PACKS)
parser.add_argument("--every", type=int, default=10, help="MedCAT annotates every Nth document; its speed is constant")
parser.add_argument("--abstracts", action="store_true", help="annotate MedMentions abstracts, not the clinical notes")
parser.add_argument("--no-saving", action="store_true", help="skip saving, which takes MedCAT minutes")
options = parser.parse_args()
work_directory = options.work_directory
CLI = options.bin / "catscope-cli"
os.environ |= {
    "OMP_NUM_THREADS": "1",
    "MEDCAT_DISABLE_VERSION_CHECK": "true",
    "CATSCOPE_CACHE_DIR": str(work_directory / "cache"),
}


def write_documents(name, texts):
    (work_directory / name).write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    return work_directory / name


def measure_catscope(*arguments, run_count=5):
    """Runs the CLI `run_count` times. Returns the median wall time in seconds and the peak memory in MiB."""
    durations = []
    for _ in range(run_count):
        with open(work_directory / "ours.jsonl", "wb") as output:
            start = time.perf_counter()
            # A direct child would inherit this process's peak RSS, so measure it through GNU time.
            command = ["time", "-f", "%M", CLI, *arguments]
            result = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, check=True)
            durations.append(time.perf_counter() - start)
    return statistics.median(durations), int(result.stderr.split()[-1]) / 1024


def run_and_parse_json(*command):
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout.splitlines()[-1])


def print_comparison(label, medcat_value, catscope_value, unit, higher_is_better=False):
    ratio = catscope_value / medcat_value if higher_is_better else medcat_value / catscope_value
    print(f"  {label:44}{medcat_value:12,.3f}{catscope_value:12,.3f} {unit:8}{ratio:8.1f} times", flush=True)


def check_agreement(catscope_lines, medcat_lines):
    entity_count = match_count = 0
    for actual, expected in zip(catscope_lines, medcat_lines, strict=True):
        actual, expected = (
            {(e["start"], e["end"]): (e["cui"], e["acc"]) for e in entities.values()}
            for entities in (json.loads(actual)["entities"], json.loads(expected))
        )
        match_count += sum(
            actual[span][0] == expected[span][0] and abs(actual[span][1] - expected[span][1]) < 1e-4
            for span in actual.keys() & expected
        )
        entity_count += len(actual | expected)
    if match_count < 0.999 * entity_count:  # MedCAT breaks ties between spelling corrections by hash order.
        sys.exit(f"only {match_count:,} of {entity_count:,} entities match")
    return f"{match_count:,} of {entity_count:,}"


def prepare_pack(name):
    pack = work_directory / f"{name}.zip"
    if name.startswith("mesh"):
        pack = work_directory / f"{name}-two-step.zip"
        measure_catscope(
            "types",
            "-m",
            options.data_directory / f"packs/{name}.zip",
            "--derive",
            "--linker",
            "two-step",
            "-o",
            pack,
            run_count=1,
        )
    elif not pack.exists():
        subprocess.run(
            [sys.executable, SCRIPT_DIRECTORY / "large_pack.py", options.data_directory, work_directory, "1"],
            check=True,
        )
    return pack


def benchmark_pack(name, texts, export_path):
    pack = prepare_pack(name)
    sample_texts = texts[:: options.every]
    all_path, sample_path, first_document_path = (
        write_documents("all.jsonl", texts),
        write_documents("some.jsonl", sample_texts),
        write_documents("one.jsonl", texts[:1]),
    )
    start = time.perf_counter()
    shutil.unpack_archive(pack, pack.with_suffix(""))  # MedCAT extracts a pack on first load.
    unpack_seconds = time.perf_counter() - start
    jobs = ["annotate", "save", "train"] if name == "large-regex" and not options.no_saving else ["annotate", "train"]
    medcat_metrics = run_and_parse_json(
        sys.executable, SCRIPT_DIRECTORY / "medcat_side.py", pack.with_suffix(""), sample_path, export_path, *jobs
    )
    print(f"{name:46}{'MedCAT':>12}{'Catscope':>12}")

    shutil.rmtree(work_directory / "cache", ignore_errors=True)
    for label, run_count, extra_seconds in (("First opening", 1, unpack_seconds), ("Later openings", 9, 0)):
        open_seconds, memory = measure_catscope(
            "annotate", "-m", pack, "--threads", "1", first_document_path, run_count=run_count
        )
        print_comparison(
            f"{label}, to the first linked note", medcat_metrics["open"] + extra_seconds, open_seconds, "s"
        )
        print_comparison("  peak memory", medcat_metrics["memory"], memory, "MiB")

    seconds, outputs = [], []
    for threads in "12":
        seconds.append(measure_catscope("annotate", "-m", pack, "--threads", threads, all_path)[0] - open_seconds)
        outputs.append((work_directory / "ours.jsonl").read_bytes())
    speed = sum(map(len, texts)) / seconds[0] / 1e6
    for key, label in (
        ("annotate", "Annotating on one thread"),
        ("fastest", "  against MedCAT without its spell check"),
    ):
        if key in medcat_metrics:
            print_comparison(
                label, sum(map(len, sample_texts)) / medcat_metrics[key] / 1e6, speed, "Mchar/s", higher_is_better=True
            )
    if outputs[0] != outputs[1]:
        sys.exit("the output with --threads 2 differs from the output with --threads 1")
    agreement = check_agreement(outputs[0].splitlines()[:: options.every], medcat_metrics["lines"])
    print(f"  Two threads are {seconds[0] / seconds[1]:.2f} times as fast as one. {agreement} links agree.")

    catscope_metrics = run_and_parse_json(options.bin / "catscope-training-benchmark", pack, sample_path, export_path)
    for key, label in (
        ("texts", "Self-supervised training"),
        ("annotations", "Supervised training"),
        ("derive", "Deriving type vectors"),
    ):
        print_comparison(label, medcat_metrics[key], catscope_metrics[key], "s")
    if "save" in medcat_metrics:
        print_comparison(
            "Saving",
            medcat_metrics["save"],
            measure_catscope("types", "-m", pack, "-o", work_directory / "saved.zip", run_count=1)[0],
            "s",
        )


def main():
    work_directory.mkdir(parents=True, exist_ok=True)
    csv.field_size_limit(1 << 30)
    with open(options.data_directory / "mtsamples/notes.csv", newline="", encoding="utf-8") as file:
        texts = [row["text"] for row in csv.DictReader(file)]
    if options.abstracts:
        with gzip.open(options.data_directory / "medmentions/train.txt.gz", "rt", encoding="utf-8") as file:
            texts = [line.partition("|a|")[2].strip() for line in file if "|a|" in line]
    export_path = work_directory / "export.json"
    measure_catscope(
        "convert", options.data_directory / "bc5cdr/CDR_DevelopmentSet.PubTator.txt", "-o", export_path, run_count=1
    )
    for name in options.packs:
        benchmark_pack(name, texts, export_path)


main()

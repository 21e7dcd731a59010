"""Streams documents to `catscope-cli cohort`, and prints its CPU time and peak memory. Needs a POSIX system.

Every document is a patient of its own, which needs the most memory.
"""

import argparse
import csv
import itertools
import json
import resource
import subprocess
import tempfile
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="path of catscope-cli")
    parser.add_argument("pack")
    parser.add_argument("notes", type=Path, help="CSV file with a text column; its texts are repeated")
    parser.add_argument("concept_sets", nargs="+", metavar="NAME=CUI[,CUI]...")
    parser.add_argument("--documents", type=int, default=1_000_000)
    parser.add_argument("--max-characters", type=int, help="truncate each text")
    parser.add_argument("--threads", default="1")
    parser.add_argument("--suffix", choices=["csv", "xlsx"], default="csv")
    arguments = parser.parse_args()

    with arguments.notes.open(encoding="utf-8", newline="") as file:
        texts = [json.dumps(row["text"][: arguments.max_characters]) for row in csv.DictReader(file)]
    with tempfile.TemporaryDirectory() as directory:
        command = [arguments.cli, "cohort", "-m", arguments.pack, "--threads", arguments.threads, "--format", "jsonl"]
        command += [f"--concept-set={concept_set}" for concept_set in arguments.concept_sets]
        command += ["-", "-o", f"{directory}/patients.{arguments.suffix}", "--mentions", f"{directory}/mentions.csv"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, encoding="utf-8") as process:
            assert process.stdin is not None
            for index, text in zip(range(arguments.documents), itertools.cycle(texts)):
                process.stdin.write(f'{{"id": "note-{index}", "patient_id": "patient-{index}", "text": {text}}}\n')
    if process.returncode != 0:
        raise SystemExit(process.returncode)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"CPU time: {usage.ru_utime + usage.ru_stime:.1f} s; peak memory: {usage.ru_maxrss / 1024:.0f} MiB")


if __name__ == "__main__":
    main()

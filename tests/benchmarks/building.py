"""Builds 2 million names with MedCAT's CDBMaker and with Catscope: building.py REFERENCE_DATA WORK_DIRECTORY [CLI]"""

import csv
import json
import os
import random
import re
import subprocess
import sys
import time
from pathlib import Path

os.environ["MEDCAT_DISABLE_VERSION_CHECK"] = "true"
NAME_COUNT = 2_000_000


def write_concepts(data_directory, path):
    """Writes names of 2 to 5 words sampled by their MeSH frequency, six per concept (about as in SNOMED CT)."""
    with open(data_directory / "mesh-model/concepts.csv", newline="", encoding="utf-8") as file:
        words = [word for row in csv.DictReader(file) for word in re.findall(r"[A-Za-z]{2,}", row["name"])]
    rng = random.Random(0)
    with open(path, "w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["cui", "name", "name_status", "type_ids"])
        for row in range(NAME_COUNT):
            name = " ".join(rng.choices(words, k=rng.randint(2, 5)))
            writer.writerow([f"C{row // 6:07}", name, "A" if row % 6 else "P", f"T{row // 6 % 50}"])


def measure_step_times(command):
    """Runs `command` and maps each progress message on stderr to the elapsed seconds at which it was printed."""
    start = time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        step_times = {line.split(": ")[-1].strip(): time.perf_counter() - start for line in process.stderr}
    if process.returncode:
        sys.exit(str(step_times))
    return step_times | {"end": time.perf_counter() - start}


def main(data_directory, work_directory, cli=Path(__file__).parent / "../../build/bin/catscope-cli"):
    from medcat.cat import CAT
    from medcat.config import Config
    from medcat.model_creation.cdb_maker import CDBMaker
    from medcat.vocab import Vocab

    work_directory.mkdir(parents=True, exist_ok=True)
    table_path = work_directory / "concepts.csv"
    write_concepts(data_directory, table_path)
    catscope_times = measure_step_times([cli, "build", "--concepts", table_path, "-o", work_directory / "ours.zip"])

    # Measure CPU time, so that other load on the machine cannot inflate the speedup.
    start = time.process_time()
    cdb = CDBMaker(Config()).prepare_csvs([str(table_path)], full_build=True)
    build_seconds = time.process_time() - start
    CAT(cdb, Vocab()).save_model_pack(str(work_directory), "theirs", add_hash_to_pack_name=False)
    total_seconds = time.process_time() - start

    counts = json.loads(subprocess.check_output([cli, "info", "-m", work_directory / "ours.zip"]))["counts"]
    if (counts["concepts"], counts["names"]) != (len(cdb.cui2info), len(cdb.name2info)):
        sys.exit(f"Catscope has {counts}, MedCAT has {len(cdb.cui2info)} concepts and {len(cdb.name2info)} names")
    for label, medcat_seconds, catscope_seconds in (
        ("To a model in memory", build_seconds, catscope_times["Saving"]),
        ("To a saved pack", total_seconds, catscope_times["end"]),
    ):
        speedup = medcat_seconds / catscope_seconds
        print(f"{label:24} MedCAT {medcat_seconds:6.1f} s, Catscope {catscope_seconds:5.1f} s: {speedup:.1f} times")


main(*map(Path, sys.argv[1:]))

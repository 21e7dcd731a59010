"""Scores G-BERT, its ablations and the baselines on a simulated cohort over the ICD-9 tree, for docs/medication.md."""

import argparse
import csv
import gzip
import json
import random
import statistics
import subprocess
from collections import defaultdict
from pathlib import Path

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("data_directory", type=Path, help="the reference data directory")
parser.add_argument("work_directory", type=Path, help="a directory for cohorts and cached results")
parser.add_argument("--cli", type=Path, default=Path(__file__).parent / "../../build/bin/catscope-cli")
parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
parser.add_argument("--patients", type=int, default=4000)
options, training_options = parser.parse_known_args()

READMISSION_FRACTION = 0.2  # As in MIMIC-III, most patients have a single visit.
DRUGS = [f"{group}0{kind}A{letter}" for group in "ABCGJLNR" for kind in range(1, 5) for letter in "ABC"]


def simulate_cohort(seed, path):
    """Assigns a drug to each ICD-9 block and category. Codes are sampled uniformly within a category."""
    rng = random.Random(seed)
    codes, block_by_category = defaultdict(list), {}
    with gzip.open(options.data_directory / "ontologies/icd9cm_hierarchy.csv.gz", "rt", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            if row["billable"] == "1":
                codes[row["three_digit"]].append(row["code"])
                block_by_category[row["three_digit"]] = row["sub_chapter"] + row["chapter"]
    categories = rng.sample(sorted(codes), 400)
    weights = [1 / (rank + 10) for rank in range(len(categories))]
    drug_by_group = {group: rng.choice(DRUGS) for group in sorted({*block_by_category, *block_by_category.values()})}

    def sample_diagnoses(count):
        return [(category, rng.choice(codes[category])) for category in rng.choices(categories, weights, k=count)]

    with path.open("w") as output_file:
        output_file.write("patient,date,kind,code\n")
        for patient in range(options.patients):
            chronic = sample_diagnoses(rng.randint(1, 2))
            for visit in range(rng.randint(2, 4) if rng.random() < READMISSION_FRACTION else 1):
                acute = sample_diagnoses(rng.randint(1, 3))
                # A chronic condition is treated even at visits where it is not coded.
                diagnosis_codes = [code for _, code in acute] + [code for _, code in chronic if rng.random() < 0.7]
                groups = [group for category, _ in chronic + acute for group in (category, block_by_category[category])]
                drugs = [drug_by_group[group] for group in groups if rng.random() < 0.8] + rng.sample(
                    DRUGS, rng.randint(0, 1)
                )
                for kind, visit_codes in (("diagnosis", diagnosis_codes), ("drug", drugs)):
                    output_file.writelines(f"{patient},{2010 + visit}-01-01,{kind},{code}\n" for code in visit_codes)


options.work_directory.mkdir(parents=True, exist_ok=True)
results = defaultdict(list)
for seed in options.seeds:
    visits_path, scores_path = (
        options.work_directory / f"visits-{seed}.csv",
        options.work_directory / f"scores-{seed}.json",
    )
    if not scores_path.exists():
        simulate_cohort(seed, visits_path)
        command = [options.cli, "medication", "train", "--visits", visits_path, "--seed", str(seed), "--ablations"]
        scores_path.write_bytes(
            subprocess.check_output([*command, *training_options, "-o", options.work_directory / "network"])
        )
    for row in json.loads(scores_path.read_text())["scores"]:
        results[row["method"]].append(row)

print("| Method | Jaccard | F1 | PR-AUC | PR-AUC for each seed |\n|---|---|---|---|---|")
for method, rows in results.items():
    means = (f"{statistics.mean(row[key] for row in rows):.3f}" for key in ("jaccard", "f1", "pr_auc"))
    print(f"| {method} |", " | ".join(means), "|", ", ".join(f"{row['pr_auc']:.3f}" for row in rows), "|")

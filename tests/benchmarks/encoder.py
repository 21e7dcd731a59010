"""Scores the encoder linker and its ablations, or times it against `transformers`, for docs/encoder.md."""

import argparse
import bisect
import gzip
import json
import os
import re
import resource
import subprocess
import sys
import time
from pathlib import Path

import linker_tasks as corpora

BIN_DIRECTORY = Path(__file__).parent / "../../build/bin"
ENCODERS = {
    "untuned": ["--encoder-steps", 0],
    "no-context": ["--encoder-window", 0],
    "no-swap": ["--encoder-swap", 0],
    "encoder": [],
}
ROWS = ["context", *ENCODERS, "combined", "combined+encoder"]
INITIALS_ONLY = ["untuned", "no-context", "no-swap", "combined+encoder"]
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("data_directory", type=Path, help="the reference data directory")
parser.add_argument("bert", type=Path, help="the BERT model directory")
parser.add_argument("work_directory", type=Path, nargs="?", help="the pack cache directory; omit it to measure speed")
parser.add_argument("--rows", nargs="+", default=ROWS)
parser.add_argument("--tasks", nargs="+", default=["initials", "medmentions"])
parser.add_argument("--threads", type=int, default=1)
parser.add_argument("--cli", type=Path, default=BIN_DIRECTORY / "catscope-cli")
options = parser.parse_args()
data_directory, work_directory = options.data_directory, options.work_directory
TRAIN, DEV, TEST = (
    data_directory / f"bc5cdr/CDR_{split}Set.PubTator.txt" for split in ("Training", "Development", "Test")
)
ABBREVIATED_DEV = data_directory / "abbreviations/abbreviated-dev.txt"
MEDMENTIONS = data_directory / "medmentions/train.txt.gz"


def run_catscope(*arguments):
    return subprocess.run([options.cli, *map(str, arguments)], stdout=subprocess.PIPE, check=True).stdout


def build_pack_if_missing(name, *command):
    pack = work_directory / f"{name}.zip"
    if not pack.exists():
        usage_before = resource.getrusage(resource.RUSAGE_CHILDREN)
        run_catscope(*command, "-o", pack)
        usage_after = resource.getrusage(resource.RUSAGE_CHILDREN)
        minutes = (usage_after.ru_utime + usage_after.ru_stime - usage_before.ru_utime - usage_before.ru_stime) / 60
        print(f"{name}: {minutes:.1f} minutes of processor time", file=sys.stderr)
    return pack


def prepare_pack(task, row):
    if task == "initials":
        base_pack = data_directory / "packs/mesh-regex.zip"
        source_options = ["--texts", TRAIN, "--texts", DEV, "--texts", ABBREVIATED_DEV]
        annotation_options = ["--annotations", TRAIN, "--annotations", ABBREVIATED_DEV]
    else:
        concepts = corpora.write_concepts(corpora.read_pubtator(MEDMENTIONS), work_directory / "medmentions.csv")
        base_pack = build_pack_if_missing(task, "build", "--concepts", concepts, "--texts", MEDMENTIONS)
        source_options = annotation_options = ["--annotations", MEDMENTIONS]
    name = f"{task}-{row}"
    if row in ENCODERS:
        encoder_options = ["--encoder", options.bert, "--threads", options.threads, *ENCODERS[row]]
        return build_pack_if_missing(
            name, "train", "-m", base_pack, "--linker", "encoder", *source_options, *encoder_options
        )
    if row == "context":
        return build_pack_if_missing(name, "train", "-m", base_pack, "--linker", "context", *source_options)
    if row == "combined":
        return build_pack_if_missing(name, "train", "-m", base_pack, "--linker", "combined", *annotation_options)
    tuned_encoder_options = [
        "--encoder",
        prepare_pack(task, "encoder"),
        "--encoder-steps",
        0,
        "--threads",
        options.threads,
    ]
    return build_pack_if_missing(
        name, "train", "-m", base_pack, "--linker", "combined", *annotation_options, *tuned_encoder_options
    )


def read_gold_mentions(path):
    return {
        (name, *m): text[m[0] : m[1]].lower()
        for name, (_, text, mentions) in corpora.read_pubtator(path).items()
        for m in mentions
    }


def prepare_test_subsets(task):
    """Returns the test file of `task` and the subsets of its gold mentions to score, by name."""
    if task == "initials":
        test_path = corpora.write_pubtator(
            corpora.abbreviate_mentions(corpora.read_pubtator(TEST), data_directory),
            work_directory / "abbreviated-test.txt",
        )
        return test_path, {"Initials": set(read_gold_mentions(test_path))}
    test_path = data_directory / "medmentions/test.txt.gz"
    gold, cui_counts = read_gold_mentions(test_path), corpora.count_cuis_by_mention(corpora.read_pubtator(MEDMENTIONS))
    with gzip.open(data_directory / "ontologies/doid-2016-09-01.obo.gz", "rt", encoding="utf-8") as ontology:
        diseases = set(re.findall(r"UMLS_CUI:(C\d+)", ontology.read()))
    return test_path, {
        "MedMentions": set(gold),
        "Ambiguous": {
            m
            for m, mention_text in gold.items()
            if len(cui_counts[mention_text]) > 1 and m[3] in cui_counts[mention_text]
        },
        "Diseases": {m for m in gold if m[3].removeprefix("UMLS:") in diseases},
    }


def print_scores():
    work_directory.mkdir(parents=True, exist_ok=True)
    tests = {task: prepare_test_subsets(task) for task in options.tasks}
    headings = [f"{name} ({len(gold):,})" for _, subsets in tests.values() for name, gold in subsets.items()]
    print("| Linker |", " | ".join(headings), "|\n" + "|---" * (len(headings) + 1) + "|")
    for row in options.rows:
        cells = []
        for task, (test_path, subsets) in tests.items():
            if task != "initials" and row in INITIALS_ONLY:
                cells += [""] * len(subsets)
                continue
            # An untuned encoder's similarities are on another scale, so the default threshold does not apply.
            threshold_options = ["--threshold", -1] if row == "untuned" else []
            output = run_catscope(
                "annotate", "-m", prepare_pack(task, row), "--threads", options.threads, *threshold_options, test_path
            )
            lines = map(json.loads, output.splitlines())
            predictions = {
                (line["name"], e["start"], e["end"], e["cui"]) for line in lines for e in line["entities"].values()
            }
            cells += [f"{len(gold & predictions) / len(gold):.1%}" for gold in subsets.values()]
        print(f"| {row} |", " | ".join(cells), "|", flush=True)


def split_into_windows(tokenizer, text, spans):
    """Reproduces Catscope's windows: 126 tokens with stride 63, each mention assigned to the nearest window."""
    encoding = tokenizer(text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)
    starts, ends = zip(*encoding["offset_mapping"], strict=True)
    windows = {}
    for start, end in spans:
        first, last = bisect.bisect_right(ends, start), bisect.bisect_left(starts, end)
        offset = max(0, min((first + 31) // 63 * 63 - 63, len(starts) - 126))
        ids = [tokenizer.cls_token_id, *encoding["input_ids"][offset : offset + 126], tokenizer.sep_token_id]
        windows.setdefault(offset, (ids, []))[1].append((first - offset + 1, last - offset + 1))
    return list(windows.values())


def time_transformers(requests, shares_windows, dtype):
    import torch
    import transformers

    torch.set_num_threads(options.threads)
    tokenizer = transformers.AutoTokenizer.from_pretrained(options.bert)
    model = transformers.AutoModel.from_pretrained(options.bert, add_pooling_layer=False, dtype=getattr(torch, dtype))
    start = time.perf_counter()
    windows = [
        window for request in requests for window in split_into_windows(tokenizer, request["text"], request["spans"])
    ]
    if not shares_windows:
        windows = [(ids, [mention]) for ids, mentions in windows for mention in mentions]
    windows.sort(key=lambda window: len(window[0]))
    with torch.inference_mode():
        for batch in (windows[first : first + 16] for first in range(0, len(windows), 16)):
            inputs = tokenizer.pad({"input_ids": [ids for ids, _ in batch]}, return_tensors="pt")
            for states, (_, mentions) in zip(model(**inputs).last_hidden_state, batch, strict=True):
                torch.stack([states[first:last].mean(0) for first, last in mentions])
    return time.perf_counter() - start


def print_speeds():
    documents = list(corpora.read_pubtator(DEV).values())[:100]
    requests = [{"text": text, "spans": sorted({m[:2] for m in mentions})} for _, text, mentions in documents]

    def time_catscope(requests, environment):
        command = [BIN_DIRECTORY / "catscope-encoder-probe", "speed", options.bert, str(options.threads)]
        lines = "".join(json.dumps(request) + "\n" for request in requests).encode()
        return json.loads(subprocess.check_output(command, input=lines, env=os.environ | environment))["seconds"]

    for label, timed_requests, measure, *arguments in [
        ("Catscope", requests, time_catscope, {}),
        ("Catscope, full precision", requests, time_catscope, {"CATSCOPE_FULL_PRECISION": "1"}),
        ("transformers, a pass for each mention", requests[:10], time_transformers, False, "float32"),
        ("transformers, shared windows", requests, time_transformers, True, "float32"),
        ("transformers, shared windows, bfloat16", requests, time_transformers, True, "bfloat16"),
    ]:
        mention_count = sum(len(request["spans"]) for request in timed_requests)
        print(f"| {label} | {mention_count / measure(timed_requests, *arguments):,.0f} |", flush=True)


print_scores() if work_directory else print_speeds()

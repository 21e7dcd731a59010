"""Measures time and memory on long streams and long documents: long_inputs.py CLI PACK NOTES_CSV

Each text consists of random sentences from NOTES_CSV, followed by a unique index.
"""

import csv
import json
import random
import subprocess
import sys
import tempfile

cli, pack, documents_path = sys.argv[1:]
csv.field_size_limit(1 << 30)
with open(documents_path, newline="", encoding="utf-8") as file:
    sentences = [sentence for row in csv.DictReader(file) for sentence in row["text"].split(". ")]
rng = random.Random(0)
mean_length = sum(map(len, sentences)) / len(sentences) + 2

for document_count, length in ((100_000, 400), (1_000_000, 400), (1, 1_000_000), (1, 10_000_000)):
    with tempfile.TemporaryFile("w+") as stream:
        for index in range(document_count):
            text = ". ".join(rng.choices(sentences, k=round(length / mean_length)))
            stream.write(json.dumps({"text": f"{text} {index}"}) + "\n")
        stream.seek(0)
        command = ["time", "-f", "%e s, %M KiB", cli, "annotate", "-m", pack, "--threads", "1", "-"]
        result = subprocess.run(command, stdin=stream, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    print(f"{document_count:,} notes of about {length:,} characters: {result.stderr.decode().strip()}", flush=True)

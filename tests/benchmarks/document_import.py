"""Measures importing documents into a project: document_import.py IMPORT_BENCHMARK NOTES_CSV [COUNT...]

Each document is a note from NOTES_CSV followed by a unique index. The counts are 10,000 and 100,000 by default.
The exit status is 1 if an import exceeds 20 s or 500 MiB.
"""

import csv
import itertools
import re
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

MAX_SECONDS = 20
MAX_MEBIBYTES = 500
HEADER = ("note_id", "patient_id", "date", "text")


def generate_rows(texts, document_count):
    for index, text in zip(range(document_count), itertools.cycle(texts)):
        yield f"n{index}", f"p{index // 5}", f"2024-03-{index % 28 + 1:02}", f"{text} {index}"


def write_csv(path, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(itertools.chain([HEADER], rows))


def write_xlsx(path, rows):
    """Stores every cell as a shared string, as Excel does."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", '<workbook><sheet name="Notes" id="a"/></workbook>')
        archive.writestr(
            "xl/_rels/workbook.xml.rels",
            '<r><r Id="a" Target="sheet.xml"/><r Id="b" Target="strings.xml" Type="/sharedStrings"/></r>',
        )
        sheet_rows = []
        with archive.open("xl/strings.xml", "w", force_zip64=True) as strings:
            strings.write(b"<sst>")
            for row in itertools.chain([HEADER], rows):
                strings.write("".join(f"<si><t>{escape(cell)}</t></si>" for cell in row).encode())
                first_index = len(sheet_rows) * len(HEADER)
                cells = "".join(f'<c t="s"><v>{first_index + column}</v></c>' for column in range(len(HEADER)))
                sheet_rows.append(f"<row>{cells}</row>")
            strings.write(b"</sst>")
        archive.writestr("xl/sheet.xml", f"<sheetData>{''.join(sheet_rows)}</sheetData>")


def write_directory(path, rows):
    path.mkdir()
    for name, _, _, text in rows:
        (path / f"{name}.txt").write_text(text, encoding="utf-8")


def measure_import(program, input_path, document_count):
    """Returns the elapsed seconds and the peak memory in MiB."""
    command = ["time", "-f", "%e %M", program, input_path, input_path.with_name("project.catscope")]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert int(result.stdout) == document_count, f"imported {result.stdout.strip()} of {document_count} documents"
    seconds, kibibytes = result.stderr.split()[-2:]
    return float(seconds), int(kibibytes) / 1024


def main():
    program, notes_path, *counts = sys.argv[1:]
    csv.field_size_limit(1 << 30)
    with open(notes_path, newline="", encoding="utf-8") as file:
        texts = [re.sub(r"[\0-\x08\x0b\x0c\x0e-\x1f]", " ", row["text"]) for row in csv.DictReader(file)]
    print(f"Mean length: {sum(map(len, texts)) // len(texts):,} characters")
    is_within_limits = True
    for name, write_input in ("notes.csv", write_csv), ("notes.xlsx", write_xlsx), ("directory", write_directory):
        for document_count in map(int, counts or (10_000, 100_000)):
            with tempfile.TemporaryDirectory() as directory:
                write_input(Path(directory, name), generate_rows(texts, document_count))
                seconds, mebibytes = measure_import(program, Path(directory, name), document_count)
            print(f"{name}, {document_count:,} documents: {seconds:.1f} s, {mebibytes:.0f} MiB", flush=True)
            is_within_limits &= seconds < MAX_SECONDS and mebibytes < MAX_MEBIBYTES
    return 0 if is_within_limits else 1


if __name__ == "__main__":
    sys.exit(main())

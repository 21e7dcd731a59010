"""Reads and writes the PubTator files that linkers.py scores on."""

import csv
import gzip
import re
from collections import Counter, defaultdict


def read_pubtator(path):
    """Maps each document name to (title, full text, mentions), with (start, end, cui) for each single-CUI mention."""
    documents = {}
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        for line in file.read().split("\n"):
            if match := re.match(r"(\w+)\|([ta])\|(.*)", line):
                title, _, mentions = documents.get(match[1], (match[3], "", []))
                documents[match[1]] = (title, title if match[2] == "t" else f"{title} {match[3]}", mentions)
            elif len(cells := line.split("\t")) >= 6 and not re.search(r"^-1$|[|+]", cells[5]):
                documents[cells[0]][2].append((int(cells[1]), int(cells[2]), cells[5]))
    return documents


def write_pubtator(documents, path):
    with open(path, "w", encoding="utf-8") as file:
        for name, (title, text, mentions) in documents.items():
            file.write(f"{name}|t|{title}\n{name}|a|{text[len(title) + 1 :]}\n")
            file.writelines(f"{name}\t{s}\t{e}\t{text[s:e]}\tMention\t{cui}\n" for s, e, cui in mentions)
            file.write("\n")
    return path


def abbreviate_mentions(documents, data_directory):
    """Replaces each multi-word mention by its acronym if that is an ambiguous name of its CUI."""
    cuis_by_acronym = defaultdict(set)
    with open(data_directory / "mesh-model/abbreviations.csv", newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            cuis_by_acronym[row["name"]].add(row["cui"])
    abbreviated_documents = {}
    for name, (title, text, mentions) in documents.items():
        new_text, copied_end, new_mentions, title_length = "", 0, [], len(title)
        for start, end, cui in sorted(mentions):
            acronym = "".join(word[0] for word in re.findall(r"\w+", text[start:end])).upper()
            if start >= copied_end and len(acronym) > 1 and cui in cuis_by_acronym[acronym]:
                new_text += text[copied_end:start] + acronym
                new_mentions.append((len(new_text) - len(acronym), len(new_text), cui))
                title_length += len(acronym) - (end - start) if end <= len(title) else 0
                copied_end = end
        if new_mentions:
            new_text += text[copied_end:]
            abbreviated_documents[name] = (new_text[:title_length], new_text, new_mentions)
    return abbreviated_documents


def count_cuis_by_mention(*corpora):
    """Maps each lowercased mention text to a Counter of its gold CUIs."""
    counts = defaultdict(Counter)
    for documents in corpora:
        for _, text, mentions in documents.values():
            for start, end, cui in mentions:
                counts[text[start:end].lower()][cui] += 1
    return counts


def write_concepts(documents, path):
    """Writes a concept table whose names are the gold mention texts."""
    with open(path, "w", newline="", encoding="utf-8") as file:
        rows = {(cui, text[s:e]) for _, text, mentions in documents.values() for s, e, cui in mentions}
        csv.writer(file).writerows([("cui", "name"), *sorted(rows)])
    return path

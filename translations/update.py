#!/usr/bin/env python3
"""Brings the catalogs in line with the texts in the code.

English holds only plural forms: "note(s)" becomes "note" and "notes". The others keep their translations, and get new
texts to translate in Qt Linguist. With --check it changes nothing, and fails if one is out of date or incomplete.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

ROOT = Path(__file__).resolve().parent.parent
SINGULAR_VERBS = {None: "", " are": " is", " have": " has", " were": " was"}


def extract_catalog(source_directories: list[str], options: list[str]) -> Element:
    lupdate = os.environ.get("LUPDATE", "/usr/lib/qt6/bin/lupdate")
    with tempfile.TemporaryDirectory() as directory:
        for source in (path for part in ("app", "core", "ui") for path in (ROOT / part).rglob("*") if path.is_file()):
            copy = Path(directory, source.relative_to(ROOT))
            copy.parent.mkdir(parents=True, exist_ok=True)
            # lupdate 6.4 takes an enum with a base type for a class, and then puts texts in the wrong context.
            copy.write_bytes(re.sub(rb"(enum (class )?\w+) : [\w:]+", rb"\1", source.read_bytes()))
        common_options = ["-silent", "-locations", "none", "-target-language", "en", "-I", "."]
        subprocess.run(
            [lupdate, *common_options, *options, *source_directories, "-ts", "all.ts"],
            cwd=directory,
            check=True,
            capture_output=True,
        )
        catalog = ElementTree.parse(Path(directory, "all.ts")).getroot()
    # Nor does it always find the context that Tr declares.
    contexts = {context.findtext("name"): context for context in catalog}
    if "Tr" in contexts:
        known = {message.findtext("source") for message in contexts["Catscope"]}
        contexts["Catscope"].extend(
            message for message in contexts["Tr"].iter("message") if message.findtext("source") not in known
        )
        catalog.remove(contexts["Tr"])
    return catalog


def index_translations(catalog: Element) -> dict[tuple[str, str], Element]:
    """Each translation by its context and source."""
    return {
        (context.findtext("name", ""), message.findtext("source", "")): translation
        for context in catalog
        for message in context.iter("message")
        for translation in message.iter("translation")
    }


def build_english_catalog() -> Element:
    catalog = extract_catalog(["app", "core", "ui"], ["-pluralonly"])
    for (_, source), translation in index_translations(catalog).items():
        translation.attrib.clear()
        singular, plural = translation
        singular.text = re.sub(r"\(s\)( (?:are|have|were)\b)?", lambda match: SINGULAR_VERBS[match[1]], source)
        plural.text = source.replace("(s)", "s")
    return catalog


def find_placeholders(text: str) -> list[str]:
    return sorted(re.findall(r"%L?[\dn]", text))


def merge_catalog(path: Path) -> Element:
    """The command line always speaks English, so its own texts are left out."""
    catalog = extract_catalog(["app/window", "core", "ui"], [])
    previous_catalog = ElementTree.parse(path).getroot()
    catalog.set("language", previous_catalog.get("language", ""))
    known = index_translations(previous_catalog)
    known_by_source = {source: translation for (_, source), translation in known.items()}
    for key, translation in index_translations(catalog).items():
        # A text that has moved to another class keeps its translation.
        previous = known.get(key, known_by_source.get(key[1]))
        if previous is not None and len(previous) == len(translation):
            for form, previous_form in zip(
                list(translation) or [translation], list(previous) or [previous], strict=True
            ):
                form.text = previous_form.text
        forms = [form.text or "" for form in list(translation) or [translation]]
        if all(form and find_placeholders(form) == find_placeholders(key[1]) for form in forms):
            translation.attrib.clear()
    return catalog


def main() -> None:
    errors = []
    for path in sorted(ROOT.glob("translations/catscope_*.ts")):
        catalog = build_english_catalog() if path.stem == "catscope_en" else merge_catalog(path)
        content = ElementTree.tostring(catalog, "utf-8", xml_declaration=True) + b"\n"
        if "--check" not in sys.argv:
            path.write_bytes(content)
        elif path.read_bytes() != content:
            errors.append(f"{path.name} is out of date: run translations/update.py")
        errors += [
            f"{path.name} has no valid translation of: {key[1]}"
            for key, translation in index_translations(catalog).items()
            if translation.attrib
        ]
    sys.exit("\n".join(errors) or None)


if __name__ == "__main__":
    main()

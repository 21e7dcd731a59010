"""MedCAT must learn only confirmed links from the export for its trainer."""

import json
import os

from peers import load_medcat_pack, run_catscope

TEXT = "The wibble came with a fever, then a zorble and a quuxitis after the long walk ."


def create_annotation(value, cui, **flags):
    start = TEXT.index(value)
    return {"cui": cui, "value": value, "start": start, "end": start + len(value), **flags}


def get_learned_names(export_format, tmp_path):
    annotations = [
        create_annotation("wibble", "EX033"),
        create_annotation("zorble", "EX037", validated=True, killed=True),
        create_annotation("quuxitis", "EX025", validated=False),
        create_annotation("long walk", "-1"),
    ]
    source = {"projects": [{"name": "p", "documents": [{"name": "n", "text": TEXT, "annotations": annotations}]}]}
    export = run_catscope("convert", "-", "--to", export_format, "-o", "-", stdin=json.dumps(source).encode())
    pack = tmp_path / f"{export_format}.zip"
    run_catscope("types", "-m", os.environ["CATSCOPE_EXAMPLE"], "--linker", "context", "-o", pack)
    cat = load_medcat_pack(pack)
    initial_names = set(cat.cdb.name2info)
    cat.trainer.strict_train = True
    cat.trainer.train_supervised_raw(json.loads(export), disable_progress=True)
    return set(cat.cdb.name2info) - initial_names


def test_medcat_learns_only_confirmed_links_from_medcat_export(tmp_path):
    assert get_learned_names("medcat", tmp_path) == {"wibble"}


def test_medcat_ignores_verdicts_of_lossless_export(tmp_path):
    """If this fails, MedCAT has started to read verdicts, and the message of `convert` is out of date."""
    assert get_learned_names("trainer", tmp_path) >= {"wibble", "zorble", "quuxitis"}

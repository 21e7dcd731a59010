"""Runs Catscope and MedCAT on the same input, and compares their output."""

import json
import os
import subprocess
import sys
from pathlib import Path

from medcat.cat import CAT

TOLERANCE = 1e-4


def run_catscope(*arguments, stdin=None):
    result = subprocess.run([os.environ["CATSCOPE_CLI"], *map(str, arguments)], input=stdin, capture_output=True)
    assert result.returncode == 0, result.stderr.decode()
    return result.stdout


def run_medcat_v1_script(name, *arguments, working_directory):
    environment = {**os.environ, "PYTHONPATH": str(Path(os.environ["CATSCOPE_PEERS"], "v1"))}
    command = [sys.executable, Path(__file__).with_name(name), *arguments]
    result = subprocess.run(command, env=environment, cwd=working_directory, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr[-3000:]


def load_medcat_pack(pack):
    return CAT.load_model_pack(str(pack))


def save_medcat_pack(cat, output_directory, **options):
    return Path(
        cat.save_model_pack(str(output_directory), "pack", make_archive=False, add_hash_to_pack_name=False, **options)
    )


def apply_config_overrides(cat, overrides):
    for path, value in overrides.items():
        *sections, key = path.split(".")
        section = cat.config
        for name in sections:
            section = getattr(section, name)
        setattr(section, key, value)


def annotate_with_catscope(pack, texts, *options):
    lines = "".join(json.dumps({"name": str(i), "text": text}) + "\n" for i, text in enumerate(texts))
    output = run_catscope("annotate", "-m", pack, *options, "-", stdin=lines.encode())
    return [json.loads(line)["entities"] for line in output.split(b"\n")[:-1]]


def annotate_with_medcat(cat, texts):
    return [{str(key): value for key, value in cat.get_entities(text).get("entities", {}).items()} for text in texts]


def normalize_entity(entity):
    """Returns `entity` without its scores and with sets converted to sorted lists."""
    fields = {key: value for key, value in entity.items() if key not in ("acc", "context_similarity")}
    fields["type_ids"] = sorted(fields["type_ids"])
    fields["meta_anns"] = {name: (task["name"], task["value"]) for name, task in fields["meta_anns"].items()}
    if fields["pretty_name"] == fields["pretty_name"].title():
        # Without a preferred name MedCAT uses the longest name and breaks ties by hash order, so compare lengths.
        fields["pretty_name"] = len(fields["pretty_name"])
    return {key: sorted(value) if isinstance(value, set) else value for key, value in fields.items()}


def assert_entities_equal(actual, expected):
    """Asserts that all entities match in every field and in order. Returns the entity count."""
    for index, (actual_entities, expected_entities) in enumerate(zip(actual, expected, strict=True)):
        for key in {**actual_entities, **expected_entities}:
            assert key in actual_entities and key in expected_entities, (
                index,
                actual_entities.get(key),
                expected_entities.get(key),
            )
            assert normalize_entity(actual_entities[key]) == normalize_entity(expected_entities[key]), (
                index,
                actual_entities[key],
                expected_entities[key],
            )
            assert abs(actual_entities[key]["acc"] - expected_entities[key]["acc"]) < TOLERANCE, (
                index,
                actual_entities[key],
                expected_entities[key],
            )
            for name, task in actual_entities[key]["meta_anns"].items():
                assert abs(task["confidence"] - expected_entities[key]["meta_anns"][name]["confidence"]) < TOLERANCE, (
                    index
                )
        assert list(actual_entities) == list(expected_entities), index
    return sum(map(len, expected))


def assert_matches_medcat(pack, texts):
    return assert_entities_equal(
        annotate_with_catscope(pack, texts), annotate_with_medcat(load_medcat_pack(pack), texts)
    )

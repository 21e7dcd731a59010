"""Fixtures for comparing catscope-cli with Python MedCAT."""

import csv
import gc
import os
import shutil
from pathlib import Path

import pytest

os.environ["MEDCAT_DISABLE_VERSION_CHECK"] = "true"
gc.set_threshold(200_000)  # Garbage collection takes a third of MedCAT's pack loading time.


@pytest.fixture(scope="session")
def data_directory():
    directory = os.environ.get("CATSCOPE_REFERENCE_DATA")
    if not directory:
        pytest.skip("CATSCOPE_REFERENCE_DATA is not set")
    return Path(directory)


@pytest.fixture(scope="session")
def documents(data_directory):
    csv.field_size_limit(1 << 30)
    with open(data_directory / "mtsamples/notes.csv", newline="", encoding="utf-8") as file:
        return [row["text"] for row in csv.DictReader(file)]


@pytest.fixture(scope="session")
def mesh_pack(data_directory, tmp_path_factory):
    """A temporary copy, because MedCAT extracts a pack into the directory of the zip file."""
    return Path(shutil.copy(data_directory / "packs/mesh-regex.zip", tmp_path_factory.mktemp("mesh")))


@pytest.fixture(scope="session")
def mesh_two_step_pack(mesh_pack):
    from peers import run_catscope

    output_path = mesh_pack.with_name("two-step.zip")
    run_catscope("types", "-m", mesh_pack, "--derive", "--linker", "two-step", "-o", output_path)
    return output_path

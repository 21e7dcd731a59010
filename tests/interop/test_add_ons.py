"""MedCAT gives the same output for a v1 pack with add-ons and for the v2 pack that Catscope saves from it."""

import contextlib
import os
import shutil

import pytest
import torch
from fixture_sources import TEST_TEXTS, train_spacy_model, write_sources
from peers import annotate_with_medcat, assert_entities_equal, load_medcat_pack, run_catscope, run_medcat_v1_script

os.environ["HF_HUB_OFFLINE"] = "1"


@pytest.fixture(scope="module")
def pack_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("add-ons")
    with contextlib.chdir(directory):
        write_sources()
        train_spacy_model()
    run_medcat_v1_script("make_v1_fixtures.py", "add-ons", working_directory=directory)
    return directory


def save_with_catscope(pack, output_directory):
    run_catscope("types", "-m", pack, "-o", output_directory / "saved.zip")
    return output_directory / "saved.zip"


@pytest.mark.parametrize("has_bert_config", [True, False])
def test_bert_meta_cat_is_converted(pack_directory, has_bert_config, tmp_path):
    pack = shutil.copytree(pack_directory / "bert-meta", tmp_path / "v1")
    for file in [] if has_bert_config else list(pack.glob("meta_*/bert_config.json")):
        file.unlink()  # Early versions of MedCAT 1 did not save it.
    expected = annotate_with_medcat(load_medcat_pack(pack), TEST_TEXTS)
    assert set(expected[0]["0"]["meta_anns"]) == {"Frozen", "Tuned"}
    actual = annotate_with_medcat(load_medcat_pack(save_with_catscope(pack, tmp_path)), TEST_TEXTS)
    assert assert_entities_equal(actual, expected) > 10


def test_rel_cat_is_converted(pack_directory, tmp_path):
    def extract_relations(pack):
        torch.manual_seed(0)  # MedCAT 2.9 reinitializes the dense layers of any RelCAT that it loads.
        cat = load_medcat_pack(pack)
        cat.config.components.linking.train = False
        return [list(cat(text).get_addon_data("relations")) for text in TEST_TEXTS[:2]]

    expected = extract_relations(pack_directory / "relations")
    assert expected[0]
    assert extract_relations(save_with_catscope(pack_directory / "relations", tmp_path)) == expected


def test_transformer_ner_is_converted(pack_directory, tmp_path):
    expected = annotate_with_medcat(load_medcat_pack(pack_directory / "ner"), TEST_TEXTS)
    actual = annotate_with_medcat(load_medcat_pack(save_with_catscope(pack_directory / "ner", tmp_path)), TEST_TEXTS)
    assert assert_entities_equal(actual, expected) > 10

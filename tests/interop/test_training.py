"""Packs modified by Catscope must load in MedCAT, and training must produce the same vectors as in MedCAT."""

import json
import os
import zipfile
from pathlib import Path

import numpy as np
import pytest
from medcat.components.types import CoreComponentType
from peers import (
    annotate_with_catscope,
    annotate_with_medcat,
    assert_entities_equal,
    assert_matches_medcat,
    load_medcat_pack,
    run_catscope,
    save_medcat_pack,
)


def assert_training_equal(actual, expected):
    vector_count = 0
    for cui, expected_info in expected.cdb.cui2info.items():
        actual_info = actual.cdb.cui2info[cui]
        assert actual_info["count_train"] == expected_info["count_train"], cui
        assert actual_info["average_confidence"] == pytest.approx(expected_info["average_confidence"], abs=1e-5), cui
        assert set(actual_info["context_vectors"] or {}) == set(expected_info["context_vectors"] or {}), cui
        for window, vector in (expected_info["context_vectors"] or {}).items():
            np.testing.assert_allclose(actual_info["context_vectors"][window], vector, atol=1e-5, rtol=0, err_msg=cui)
            vector_count += 1
    assert vector_count > 1000
    statuses = [
        {name: info["per_cui_status"] for name, info in cat.cdb.name2info.items()} for cat in (actual, expected)
    ]
    assert statuses[0] == statuses[1]


def test_two_step_tutorial_pack_matches_reference_values(data_directory, tmp_path):
    pack = tmp_path / "typed.zip"
    source = data_directory / "tutorial"
    options = ["--assign", source / "types.csv", "--derive", "--linker", "two-step"]
    run_catscope("types", "-m", source / "supervised.zip", *options, "-o", pack)
    cat = load_medcat_pack(pack)
    assert [cat.cdb.cui2info["TYPE_ID:" + name]["count_train"] for name in ("SA", "NA")] == [4, 3]
    assert cat.cdb.type_id2info["SA"].cuis == {"44132006", "128477000"}
    text = "Histopathology reveals a well-encapsulated abscess with central necrosis and neutrophilic infiltration."
    (entity,) = cat.get_entities(text)["entities"].values()
    assert entity["acc"] == pytest.approx(0.7983395, abs=1e-5)
    assert_matches_medcat(save_medcat_pack(cat, tmp_path), [text])


def test_derived_type_vectors_are_weighted_means(mesh_pack, mesh_two_step_pack):
    base_cdb, derived_cdb = load_medcat_pack(mesh_pack).cdb, load_medcat_pack(mesh_two_step_pack).cdb
    for name, type_info in base_cdb.type_id2info.items():
        members = [base_cdb.cui2info[cui] for cui in type_info.cuis if base_cdb.cui2info[cui]["count_train"]]
        for window, vector in (derived_cdb.cui2info["TYPE_ID:" + name]["context_vectors"] or {}).items():
            members_with_window = [info for info in members if window in info["context_vectors"]]
            mean = np.average(
                [i["context_vectors"][window] for i in members_with_window],
                0,
                [i["count_train"] for i in members_with_window],
            )
            np.testing.assert_allclose(vector, mean, atol=1e-6)
        assert bool(members) == bool(derived_cdb.cui2info["TYPE_ID:" + name]["context_vectors"])


def test_save_preserves_unknown_data(mesh_pack, tmp_path):
    cat = load_medcat_pack(mesh_pack)
    extra = {"tuple": (1, -(2**70), 2**40, b"\0", frozenset({1.5})), "array": np.arange(3)}
    extra["cycle"] = extra
    cat.cdb.addl_info["site"] = extra
    cat.cdb.cui2info["D000001"]["tags"] = ["kept"]
    source = save_medcat_pack(cat, tmp_path)
    (source / "notes.md").write_bytes(b"ours")
    run_catscope("types", "-m", source, "--derive", "-o", tmp_path / "saved.zip")
    saved_cdb = load_medcat_pack(tmp_path / "saved.zip").cdb
    assert saved_cdb.addl_info["site"]["tuple"] == extra["tuple"]
    assert list(saved_cdb.addl_info["site"]["array"]) == [0, 1, 2]
    assert saved_cdb.addl_info["site"]["cycle"] is saved_cdb.addl_info["site"]
    assert saved_cdb.cui2info["D000001"]["tags"] == ["kept"]
    assert zipfile.ZipFile(tmp_path / "saved.zip").read("notes.md") == b"ours"


@pytest.fixture(scope="module")
def dev_export(data_directory, tmp_path_factory):
    """BC5CDR dev without the spans that trigger a MedCAT bug: those with a token starting at their end offset."""
    path = tmp_path_factory.mktemp("dev") / "dev.json"
    run_catscope("convert", data_directory / "bc5cdr/CDR_DevelopmentSet.PubTator.txt", "-o", path)
    export = json.loads(path.read_text())
    del export["projects"][0]["documents"][150:]
    for document in export["projects"][0]["documents"]:
        text = document["text"]
        document["annotations"] = [
            span
            for span in document["annotations"]
            if text[span["end"] :][:1] == " " and span["cui"].isalnum() and sum(map(str.isalpha, span["value"])) > 1
        ]
    path.write_text(json.dumps(export))
    return path


@pytest.mark.parametrize("case", ["plain", "two-step", "epochs", "fixed rate and confidence"])
def test_supervised_training_matches_medcat(case, mesh_pack, mesh_two_step_pack, dev_export, tmp_path):
    cat = load_medcat_pack(mesh_two_step_pack if case == "two-step" else mesh_pack)
    if case == "fixed rate and confidence":
        cat.config.components.linking.optim = {"type": "standard", "lr": 0.05}
        cat.config.components.linking.calculate_dynamic_threshold = True
    epochs = 2 if case == "epochs" else 1
    run_catscope(
        "train",
        "-m",
        save_medcat_pack(cat, tmp_path),
        "--annotations",
        dev_export,
        "--epochs",
        epochs,
        "--public-corpus",
        "-o",
        tmp_path / "o.zip",
    )
    if case == "two-step":
        # MedCAT 2.9's trainer skips this linker although it is trainable, so call linker.train() directly.
        linker = cat.pipe.get_component(CoreComponentType.linking)
        cat.trainer._train_supervised_for_batch = lambda batch: [linker.train(e.cui, e.entity, e.doc) for e in batch]
    cat.trainer.train_supervised_raw(json.loads(dev_export.read_text()), nepochs=epochs, disable_progress=True)
    assert_training_equal(load_medcat_pack(tmp_path / "o.zip"), cat)


def test_self_supervised_training_matches_medcat(mesh_pack, documents, tmp_path):
    texts_path = tmp_path / "texts.jsonl"
    texts_path.write_text("".join(json.dumps({"text": document}) + "\n" for document in documents[:100]))
    options = ["--negative-probability", 0, "--public-corpus"]
    run_catscope("train", "-m", mesh_pack, "--texts", texts_path, *options, "-o", tmp_path / "ours.zip")
    cat = load_medcat_pack(mesh_pack)
    cat.config.components.linking.negative_probability = -1
    cat.trainer.train_unsupervised(documents[:100])
    assert_training_equal(load_medcat_pack(tmp_path / "ours.zip"), cat)


def test_trained_pack_entities_match_medcat(data_directory, mesh_pack, documents, tmp_path):
    pack = tmp_path / "trained.zip"
    run_catscope(
        "train", "-m", mesh_pack, "--annotations", data_directory / "bc5cdr/CDR_DevelopmentSet.PubTator.txt", "-o", pack
    )
    run_catscope("convert", data_directory / "bc5cdr/CDR_TestSet.PubTator.txt", "-o", tmp_path / "test.json")
    abstracts = [
        document["text"] for document in json.loads((tmp_path / "test.json").read_text())["projects"][0]["documents"]
    ]
    assert assert_matches_medcat(pack, abstracts + documents[:50]) > 7000


def test_medcat_trains_on_review_export(tmp_path):
    """Uses the export that review_test writes to CATSCOPE_REVIEW_EXPORT."""
    export = json.loads(Path(os.environ["CATSCOPE_REVIEW_EXPORT"]).read_text())
    # MedCAT 2.9 trains nothing in a pack that has the two-step linker.
    run_catscope("types", "-m", os.environ["CATSCOPE_EXAMPLE"], "--linker", "context", "-o", tmp_path / "example.zip")
    cat = load_medcat_pack(tmp_path / "example.zip")
    initial_counts = cat.cdb.get_cui2count_train()
    cat.trainer.strict_train = True
    cat.trainer.train_supervised_raw(export, disable_progress=True)
    correct_cuis = [s["cui"] for d in export["projects"][0]["documents"] for s in d["annotations"] if s["correct"]]
    assert correct_cuis
    assert all(cat.cdb.cui2info[cui]["count_train"] > initial_counts.get(cui, 0) for cui in correct_cuis)


def test_medcat_uses_two_step_linker_for_combined_linker_pack(data_directory, mesh_two_step_pack, documents, tmp_path):
    pack, gold_path = tmp_path / "combined.zip", data_directory / "abbreviations/abbreviated-dev.txt"
    run_catscope("train", "-m", mesh_two_step_pack, "--linker", "combined", "--annotations", gold_path, "-o", pack)
    expected = annotate_with_medcat(load_medcat_pack(pack), documents[:50])
    assert assert_entities_equal(annotate_with_catscope(pack, documents[:50], "--linker", "two-step"), expected) > 500
    assert annotate_with_catscope(pack, documents[:50]) != annotate_with_catscope(
        pack, documents[:50], "--linker", "two-step"
    )

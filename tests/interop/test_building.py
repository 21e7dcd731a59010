"""Compares the `build` command with MedCAT's CDBMaker."""

import csv
import json
import os
import shutil
from pathlib import Path

import pytest
from medcat.config import Config
from medcat.model_creation.cdb_maker import CDBMaker
from peers import annotate_with_medcat, assert_matches_medcat, load_medcat_pack, run_catscope, save_medcat_pack


def assert_cdb_equal(actual, expected):
    assert list(actual.cui2info) == list(expected.cui2info)
    for cui, info in expected.cui2info.items():
        assert actual.cui2info[cui] == info
    assert list(actual.name2info) == list(expected.name2info)
    for name, info in expected.name2info.items():
        assert actual.name2info[name] == info
        assert list(actual.name2info[name]["per_cui_status"]) == list(info["per_cui_status"])
    assert actual._subnames == expected._subnames
    assert actual.token_counts == expected.token_counts
    assert {key: info.cuis for key, info in actual.type_id2info.items()} == {
        key: info.cuis for key, info in expected.type_id2info.items()
    }


@pytest.mark.parametrize("tokenizer", ["regex", "spacy"])
def test_build_mesh_matches_cdb_maker(data_directory, tmp_path, tokenizer):
    files = [data_directory / "mesh-model/concepts.csv", data_directory / "mesh-model/abbreviations.csv"]
    config, options = Config(), []
    config.general.nlp.provider = tokenizer
    if tokenizer == "spacy":
        model = (Path(os.environ["CATSCOPE_PEERS"]) / "spacy/en_core_web_sm-3.8.0").resolve()
        config.general.nlp.modelname = str(model)
        options = ["--spacy-model", model]
        if not os.environ.get("CATSCOPE_ALL_NOTES"):  # spaCy takes a minute for the full table.
            lines = files[0].read_text(encoding="utf-8").splitlines(keepends=True)
            files[0] = tmp_path / "some.csv"
            files[0].write_text("".join(lines[::8]), encoding="utf-8")
    run_catscope("build", "--concepts", *files, *options, "-o", tmp_path / "built.zip")
    actual = load_medcat_pack(tmp_path / "built.zip").cdb
    config.general.diacritics = actual.config.general.diacritics  # It is set if a name needs it.
    assert_cdb_equal(actual, CDBMaker(config).prepare_csvs(list(map(str, files)), full_build=True))


def test_build_edge_case_rows_match_cdb_maker(tmp_path):
    table_path = tmp_path / "concepts.csv"
    with open(table_path, "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(
            [
                ["cui", "name", "name_status", "type_ids", "ontologies", "description"],
                [" c1 ", "Heart attack (disorder)| MI |mi", "p", "t1| T2", "snomed|icd", " First "],
                ["C1", "heart attack|Ménière's NOS", "N", "T3", "", "Second"],
                ["C2", "Mi|Cyst (a)|Flu (viral)", "PD", "", "mesh", ""],
                ["C2", "Flu (viral)", "P", "NA", "", "null"],
                ["C3", "None", "P", "T9", "", ""],
                ["C4", "5-HT|1,2|B 12: x.", "", "", "", ""],
            ]
        )
    run_catscope("build", "--concepts", table_path, "-o", tmp_path / "built.zip")
    expected = CDBMaker(Config()).prepare_csvs([str(table_path)], full_build=True)
    assert_cdb_equal(load_medcat_pack(tmp_path / "built.zip").cdb, expected)


FIXTURES = Path(__file__).parents[1] / "data/medcat"


@pytest.mark.parametrize("tokenizer", ["regex", "spacy"])
def test_non_ascii_names_stay_distinct_in_medcat(tokenizer, tmp_path):
    table = "cui,name\nA,κ-chain disease\nB,λ-chain disease\nC,Ödem\nD,œsophagite\nE,fièvre\n"
    (tmp_path / "concepts.csv").write_text(table, encoding="utf-8")
    shutil.unpack_archive(FIXTURES / "v1.zip", tmp_path / "v1")
    options = ["--spacy-model", tmp_path / "v1/en_tiny"] if tokenizer == "spacy" else []
    pack = tmp_path / "built.zip"
    run_catscope("build", "--concepts", tmp_path / "concepts.csv", *options, "-o", pack)
    texts = ["A λ-chain disease and κ-chain disease with ödem and Œsophagite and fièvre, but no chain disease."]
    (entities,) = annotate_with_medcat(load_medcat_pack(pack), texts)
    assert [entity["cui"] for entity in sorted(entities.values(), key=lambda entity: entity["start"])] == list("BACDE")
    assert assert_matches_medcat(pack, texts) == 5


@pytest.mark.parametrize("source", ["v1.zip", "v2.zip", "saved by MedCAT after loading"])
def test_code_map_appears_in_medcat_entities(source, tmp_path):
    pack = shutil.copy(FIXTURES / (source if source.endswith(".zip") else "v2.zip"), tmp_path)
    if not source.endswith(".zip"):
        pack = save_medcat_pack(load_medcat_pack(pack), tmp_path)
    (tmp_path / "map.csv").write_text("cui,code\nC01,R51\nC01,G44.8\n")
    run_catscope("build", "-m", pack, "--map", f"icd10={tmp_path / 'map.csv'}", "-o", tmp_path / "mapped.zip")
    texts = ["She reports a headache and a fever."]
    (entities,) = annotate_with_medcat(load_medcat_pack(tmp_path / "mapped.zip"), texts)
    assert {entity["cui"]: entity["icd10"] for entity in entities.values()} == {"C01": ["R51", "G44.8"], "C02": []}
    assert_matches_medcat(tmp_path / "mapped.zip", texts)


@pytest.mark.parametrize("source", ["v1.zip", "v2.zip"])
def test_training_runs_appear_in_medcat_history(source, tmp_path):
    def get_history(pack):
        statistics = load_medcat_pack(pack).get_model_card(as_dict=True)["Basic CDB Stats"]
        histories = [statistics[f"{kind} training history"] for kind in ("Unsupervised", "Supervised")]
        return [[(run["num_docs"], run["num_epochs"]) for run in history] for history in histories]

    pack = shutil.copy(FIXTURES / source, tmp_path)
    unsupervised_runs, supervised_runs = get_history(pack)
    (tmp_path / "texts.csv").write_text("text\nShe has a fever at night\nHe has a wheeze at night\n")
    (tmp_path / "gold.pubtator").write_text("1|t|A fever\n1|a|at night\n1\t2\t7\tfever\tDisease\tC02\n")
    run_catscope("train", "-m", pack, "--texts", tmp_path / "texts.csv", "-o", tmp_path / "a.zip")
    options = ["--annotations", tmp_path / "gold.pubtator", "--epochs", 3]
    run_catscope("train", "-m", tmp_path / "a.zip", *options, "-o", tmp_path / "b.zip")
    assert get_history(tmp_path / "b.zip") == [[*unsupervised_runs, (2, 1)], [*supervised_runs, (1, 3)]]


def test_ontology_model_and_subset_match_medcat(data_directory, documents, tmp_path):
    pack, subset_pack = tmp_path / "do.zip", tmp_path / "part.zip"
    ontology = data_directory / "ontologies/doid-2016-09-01.obo.gz"
    run_catscope("build", "--concepts", ontology, "--texts", data_directory / "mtsamples/notes.csv", "-o", pack)
    assert "DOID:0001816" in load_medcat_pack(pack).cdb.addl_info["pt2ch"]["DOID:1115"]
    assert assert_matches_medcat(pack, documents[:100]) > 300
    run_catscope("build", "-m", pack, "--keep-descendants", "DOID:1287", "-o", subset_pack)
    assert 30 < assert_matches_medcat(subset_pack, documents[:100]) < 300


def test_trained_word_vectors_match_word2vec_recall(data_directory, tmp_path):
    training_path = data_directory / "bc5cdr/CDR_TrainingSet.PubTator.txt"
    sources = [
        "--concepts",
        data_directory / "mesh-model/concepts.csv",
        data_directory / "mesh-model/abbreviations.csv",
    ]
    sources += ["--texts", training_path, data_directory / "mtsamples/notes.csv"]

    def measure_recall(*options):
        run_catscope("build", *sources, *options, "-o", tmp_path / "a.zip")
        run_catscope("train", "-m", tmp_path / "a.zip", "--annotations", training_path, "-o", tmp_path / "b.zip")
        gold_path = data_directory / "abbreviations/abbreviated-dev.txt"
        return json.loads(run_catscope("evaluate", "-m", tmp_path / "b.zip", "--gold", gold_path))["recall"]

    assert measure_recall() >= measure_recall("--vectors", data_directory / "mesh-model/vectors.txt") - 0.02

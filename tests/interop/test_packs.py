"""Compatibility with pack variants: spaCy tokenizer, MedCAT 1 format, add-ons and JSON serialization."""

import json
import os
import random
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from medcat.components.addons.meta_cat.mctokenizers.bpe_tokenizer import TokenizerWrapperBPE
from medcat.components.addons.meta_cat.meta_cat import MetaCAT, MetaCATAddon
from medcat.config.config_meta_cat import ConfigMetaCAT
from meta_training import build_labeled_export, configure_meta_cat, train_tokenizer
from peers import (
    annotate_with_catscope,
    annotate_with_medcat,
    apply_config_overrides,
    assert_entities_equal,
    assert_matches_medcat,
    load_medcat_pack,
    run_catscope,
    run_medcat_v1_script,
    save_medcat_pack,
)

SPACY_MODELS = Path(os.environ["CATSCOPE_PEERS"], "spacy")


@pytest.fixture(scope="module")
def spacy_pack(data_directory, tmp_path_factory):
    return Path(shutil.copy(data_directory / "packs/mesh-spacy.zip", tmp_path_factory.mktemp("spacy")))


@pytest.fixture(scope="module")
def small_spacy_pack(spacy_pack, tmp_path_factory):
    """The same concepts with en_core_web_sm, which loads faster."""
    cat = load_medcat_pack(spacy_pack)
    cat.config.general.nlp.modelname = str(SPACY_MODELS / "en_core_web_sm-3.8.0")
    cat._recreate_pipe()
    return save_medcat_pack(cat, tmp_path_factory.mktemp("small"))


def select_documents(documents):
    """Returns 100 documents, or all if CATSCOPE_ALL_NOTES is set (two minutes in MedCAT with spaCy)."""
    return documents if os.environ.get("CATSCOPE_ALL_NOTES") else documents[300:400]


@pytest.mark.parametrize("linker", ["context", "two-step"])
@pytest.mark.parametrize("pack", ["spacy_pack", "small_spacy_pack", "v1_pack"])
def test_entities_match_medcat_for_each_pack(pack, linker, documents, request, tmp_path):
    path = request.getfixturevalue(pack)
    if linker == "two-step":
        run_catscope("types", "-m", path, "--derive", "--linker", linker, "-o", tmp_path / "derived.zip")
        path = tmp_path / "derived.zip"
    assert assert_matches_medcat(path, select_documents(documents)) > 1000


def test_entities_match_medcat_on_edge_case_text(spacy_pack, documents):
    fragments = [
        "\r\n",
        "  ",
        "\U0001f600",
        "\u00a0",
        "é",
        "’",
        "—",
        "İ",
        "_",
        "@",
        " X ",
        " number ",
        "\t",
        " gon na ",
    ]
    rng = random.Random(2)
    texts = ["", " ", " fevers ", "x" * 150 + " headaches"]
    for document in documents[:60]:
        characters = list(document[:1500])
        for _ in range(80):
            characters.insert(rng.randrange(len(characters)), rng.choice(fragments))
        texts.append("".join(characters))
    assert assert_matches_medcat(spacy_pack, texts) > 200


CASES = {
    "faster": {"general.nlp.faster_spacy_tokenization": True},
    "no tagger": {"general.nlp.disabled_components": ["ner", "parser", "tagger", "tok2vec"]},
    "no lemmatizer": {"general.nlp.disabled_components": ["ner", "parser", "lemmatizer"]},
    "no spelling": {"general.spell_check": False},
    "deep spelling": {"general.spell_check_deep": True, "general.spell_check_len_limit": 12},
    "diacritics": {"general.diacritics": True},
    "skip stop words": {"preprocessing.skip_stopwords": True},
    "normalise all": {"preprocessing.min_len_normalize": 1, "preprocessing.do_not_normalize": set()},
    "normalise less": {"preprocessing.do_not_normalize": {"NNS"}},
    "word order": {"components.ner.try_reverse_word_order": True},
    "context": {"annotation_output.context_left": 3, "annotation_output.context_right": 2},
}


@pytest.fixture(scope="module")
def sample_texts(documents):
    edge_case_text = (
        "Thrombocytopeenya, pneumoniaé and pneumnia; failure heart, pain in the chest, cysts, scarred, ears, AIDs"
    )
    return [edge_case_text, *documents[200:215]]


@pytest.fixture(scope="module")
def baseline_entities(small_spacy_pack, sample_texts):
    return annotate_with_medcat(load_medcat_pack(small_spacy_pack), sample_texts)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("case", CASES)
def test_entities_match_medcat_with_config_override(case, small_spacy_pack, sample_texts, baseline_entities, tmp_path):
    texts = sample_texts[:1] if case == "deep spelling" else sample_texts
    cat = load_medcat_pack(small_spacy_pack)
    apply_config_overrides(cat, CASES[case])
    pack = save_medcat_pack(cat, tmp_path)
    expected = annotate_with_medcat(load_medcat_pack(pack), texts)
    assert expected != baseline_entities[: len(texts)], f"case {case!r} does not change the baseline entities"
    assert_entities_equal(annotate_with_catscope(pack, texts), expected)


def annotate_with_medcat_in_subprocess(pack, texts):
    """Isolates config values that MedCAT stores in process-global state."""
    script = "import json, sys; from peers import *; "
    script += "print(json.dumps(annotate_with_medcat(load_medcat_pack(sys.argv[1]), json.load(sys.stdin))))"
    result = subprocess.run(
        [sys.executable, "-c", script, pack],
        input=json.dumps(texts),
        cwd=Path(__file__).parent,
        capture_output=True,
        text=True,
        check=True,
    )
    return json.loads(result.stdout.splitlines()[-1])


def test_custom_stop_words_match_medcat(small_spacy_pack, documents, tmp_path):
    cat = load_medcat_pack(small_spacy_pack)
    cat.config.preprocessing.stopwords = {"pain", "patient"}
    pack = save_medcat_pack(cat, tmp_path)
    assert (
        assert_entities_equal(
            annotate_with_catscope(pack, documents[:20]), annotate_with_medcat_in_subprocess(pack, documents[:20])
        )
        > 100
    )


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("case", ["spaCy 3.4", "lookup lemmatizer"])
def test_other_spacy_models_match_medcat(case, small_spacy_pack, documents, tmp_path):
    import spacy

    model = SPACY_MODELS / "en_core_web_sm-3.4.0"
    if case == "lookup lemmatizer":
        nlp = spacy.blank("en")
        lookups = spacy.lookups.Lookups()
        lookups.add_table("lemma_lookup", {"headaches": "headache", "Complaints": ["Pain", "x"], "patient": "fever"})
        nlp.add_pipe("lemmatizer", config={"mode": "lookup"}).initialize(lookups=lookups)
        nlp.to_disk(model := tmp_path / "en_lookup")
    pack = Path(shutil.copytree(small_spacy_pack, tmp_path / "pack"))
    (directory,) = pack.glob("tokenizer_internals_*")
    shutil.rmtree(directory)
    texts = [*documents[:60], "Complaints of headaches"]
    actual = annotate_with_catscope(pack, texts, "--spacy-model", model)
    shutil.copytree(model, directory)
    assert assert_entities_equal(actual, annotate_with_medcat(load_medcat_pack(pack), texts)) > 500


def test_training_with_spacy_matches_medcat(small_spacy_pack, documents, tmp_path):
    from test_training import assert_training_equal

    texts_path = tmp_path / "texts.jsonl"
    texts_path.write_text("".join(json.dumps({"text": document.strip()}) + "\n" for document in documents[:40]))
    cat = load_medcat_pack(small_spacy_pack)
    cat.config.components.linking.negative_probability = -1
    cat.trainer.train_unsupervised(documents[:40])
    text = "She has aching Tummy Bugs and wheezed badly today"
    spans = [
        {"start": 8, "end": 25, "cui": "NEW", "value": text[8:25]},
        {"start": 30, "end": 37, "cui": "D012135", "value": "wheezed"},
    ]
    export = {
        "projects": [{"name": "p", "id": 1, "documents": [{"id": 1, "name": "d", "text": text, "annotations": spans}]}]
    }
    (tmp_path / "export.json").write_text(json.dumps(export))
    cat.trainer.train_supervised_raw(export, disable_progress=True)
    options = ["--texts", texts_path, "--annotations", tmp_path / "export.json", "--negative-probability", 0]
    run_catscope("train", "-m", small_spacy_pack, *options, "--public-corpus", "-o", tmp_path / "ours.zip")
    assert_training_equal(load_medcat_pack(tmp_path / "ours.zip"), cat)
    assert_matches_medcat(tmp_path / "ours.zip", [text, "an aching tummy bug, and wheezedd"])


def test_json_serialized_pack_matches_medcat(mesh_pack, documents, tmp_path):
    cat = load_medcat_pack(mesh_pack)
    cat.config.meta.sup_trained.clear()  # MedCAT cannot write these as JSON.
    cat.config.meta.unsup_trained.clear()
    pack = save_medcat_pack(cat, tmp_path, serialiser_type="json")
    assert assert_matches_medcat(pack, documents[:30]) > 300
    run_catscope("types", "-m", pack, "--derive", "--linker", "two-step", "-o", tmp_path / "saved.zip")
    assert assert_matches_medcat(tmp_path / "saved.zip", documents[:30]) > 300
    load_medcat_pack(tmp_path / "saved.zip").trainer.train_unsupervised(documents[:2])


@pytest.fixture(scope="module")
def negation_export(spacy_pack, documents, tmp_path_factory):
    path = tmp_path_factory.mktemp("export") / "negation.json"
    path.write_text(
        json.dumps(build_labeled_export(documents[:60], annotate_with_catscope(spacy_pack, documents[:60])))
    )
    return path


def collect_meta_values(entities):
    return [
        task["value"]
        for document_entities in entities
        for entity in document_entities.values()
        for task in entity["meta_anns"].values()
    ]


def test_meta_cat_matches_medcat_and_is_saved_unchanged(small_spacy_pack, negation_export, documents, tmp_path):
    cat = load_medcat_pack(small_spacy_pack)
    for name in ("Negation", "Other"):
        config = configure_meta_cat(ConfigMetaCAT(), name)
        if name == "Other":
            config.general.lowercase = False
            config.general.cntx_left = 4
            config.model.ignore_cpos = True
            config.model.num_layers = 1
        meta_cat = MetaCAT(TokenizerWrapperBPE(train_tokenizer(documents[:60])), config=config)
        meta_cat.train_from_json(str(negation_export), str(tmp_path / "training"))
        cat.add_addon(MetaCATAddon(config, cat.pipe.tokenizer, meta_cat))
    pack = save_medcat_pack(cat, tmp_path)
    texts = [*select_documents(documents), "İİ no 😀 fever,\r\n\r\n   denies   chest pain’s"]
    actual = annotate_with_catscope(pack, texts)
    assert assert_entities_equal(actual, annotate_with_medcat(load_medcat_pack(pack), texts)) > 1000
    assert 0.02 < collect_meta_values(actual).count("Negated") / len(collect_meta_values(actual)) < 0.5

    run_catscope("types", "-m", pack, "--derive", "-o", tmp_path / "saved.zip")
    saved_archive = zipfile.ZipFile(tmp_path / "saved.zip")
    for file in filter(Path.is_file, (pack / "saved_components").rglob("*")):
        assert saved_archive.read(str(file.relative_to(pack))) == file.read_bytes()
    assert_matches_medcat(tmp_path / "saved.zip", texts[:5])


@pytest.fixture(scope="module")
def v1_pack_directory(data_directory, negation_export, tmp_path_factory):
    output_directory = tmp_path_factory.mktemp("v1")
    model = shutil.copytree(SPACY_MODELS / "en_core_web_sm-3.8.0", output_directory / "en_core_web_sm")
    arguments = [data_directory, model, negation_export, output_directory]
    run_medcat_v1_script("make_v1_packs.py", *arguments, working_directory=output_directory)
    return output_directory


@pytest.fixture(scope="module")
def v1_pack(v1_pack_directory):
    return v1_pack_directory / "plain.zip"


@pytest.mark.parametrize("pack_name", ["split.zip", "optimised.zip", "plain/cdb.dat"])
def test_v1_pack_formats_give_same_entities(pack_name, v1_pack_directory, v1_pack, documents):
    """MedCAT 2.9 cannot convert these formats, so the expected entities are Catscope's for plain.zip."""
    shutil.unpack_archive(v1_pack, v1_pack_directory / "plain")
    assert (
        assert_entities_equal(
            annotate_with_catscope(v1_pack_directory / pack_name, documents[:60]),
            annotate_with_catscope(v1_pack, documents[:60]),
        )
        > 500
    )


def test_v1_meta_cat_matches_medcat_before_and_after_conversion(v1_pack_directory, documents, tmp_path):
    pack = v1_pack_directory / "meta.zip"
    actual = annotate_with_catscope(pack, documents[100:140])
    assert set(collect_meta_values(actual)) == {"Affirmed", "Negated"}
    assert_entities_equal(actual, annotate_with_medcat(load_medcat_pack(pack), documents[100:140]))
    run_catscope("types", "-m", pack, "-o", tmp_path / "v2.zip")
    assert_entities_equal(actual, annotate_with_medcat(load_medcat_pack(tmp_path / "v2.zip"), documents[100:140]))
    assert_entities_equal(actual, annotate_with_catscope(tmp_path / "v2.zip", documents[100:140]))


def test_changed_settings_match_medcat(mesh_pack, documents, tmp_path):
    assignments = [
        "spell_check=false",
        "min_name_len=4",
        "max_skip_tokens=1",
        "prefer_frequent_concepts=0",
        "context_vector_sizes.short=2",
        "context_vector_weights.short=1",
        "cuis_exclude=D010146",
        "words_to_skip=nos,of",
        "stopwords=the,and",
    ]
    output_path = tmp_path / "changed.zip"
    run_catscope("types", "-m", mesh_pack, *(f"--set={assignment}" for assignment in assignments), "-o", output_path)
    texts = documents[:20]
    assert annotate_with_catscope(output_path, texts) != annotate_with_catscope(mesh_pack, texts)
    assert assert_matches_medcat(output_path, texts) > 100

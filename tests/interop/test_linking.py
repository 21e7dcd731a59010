"""Catscope and MedCAT must return the same entities for the same pack and documents."""

import os
import random
import shutil

import numpy as np
import pytest
from medcat.components.linking.two_step_context_based_linker import TwoStepLinkerConfig
from peers import (
    annotate_with_catscope,
    annotate_with_medcat,
    apply_config_overrides,
    assert_entities_equal,
    assert_matches_medcat,
    load_medcat_pack,
    save_medcat_pack,
)


@pytest.mark.parametrize("pack", ["mesh_pack", "mesh_two_step_pack"])
def test_entities_match_medcat_on_all_documents(pack, documents, request):
    path = request.getfixturevalue(pack)
    cat = load_medcat_pack(path)
    cat.config.general.spell_check = False  # Slow, and has no effect with the regex tokenizer; other tests enable it.
    assert assert_entities_equal(annotate_with_catscope(path, documents), annotate_with_medcat(cat, documents)) > 30000


def test_entities_match_medcat_on_edge_case_text(mesh_two_step_pack, documents):
    fragments = [
        "\r\n",
        "\r",
        "\U0001f600",
        "\u00a0",
        "e\u0301",
        "\u0301",
        "温度",
        "ΟΔΟΣ",
        "İ",
        "\u212a",
        "_",
        "é",
        "²",
    ]
    fragments += [
        "\u200b",
        "\x1c",
        "\x85",
        "\u2028",
        "٣",
        "º",
        "~",
        "--",
        ".",
        ":",
        "\ufeff",
        "\t",
        " NOS ",
        "\x00",
        "ß",
    ]
    rng = random.Random(1)
    texts = ["", " ", "MI", "\ufefffever"]
    for document in documents[:150]:
        characters = list(document[:1500])
        for _ in range(120):
            characters.insert(rng.randrange(len(characters)), rng.choice(fragments))
        texts.append("".join(characters))
    assert assert_matches_medcat(mesh_two_step_pack, texts) > 500


def allow_half_of_cuis(cat):
    cat.config.components.linking.filters.cuis = set(sorted(cat.cdb.cui2info)[::2])


def exclude_half_of_cuis(cat):
    cat.config.components.linking.filters.cuis_exclude = set(sorted(cat.cdb.cui2info)[::2])


def set_average_confidences(cat):
    for index, info in enumerate(cat.cdb.cui2info.values()):
        info["average_confidence"] = np.float32(index % 5)


def add_ontology_mappings(cat):
    cuis = sorted(cat.cdb.cui2info)[::3]
    cat.cdb.addl_info["cui2icd10"] = {cui: [f"I{cui}", "J1"] for cui in cuis}
    cat.cdb.addl_info["cui2opcs4"] = {cui: {"B", "A"} for cui in cuis}
    cat.cdb.addl_info["cui2description"] = {cui: "About " + cui for cui in cuis}
    cat.cdb.addl_info["cui2empty"] = {}


def clear_preferred_names(cat):
    for info in cat.cdb.cui2info.values():
        info["preferred_name"] = ""


def zero_short_context_vectors(cat):
    for info in list(cat.cdb.cui2info.values())[::3]:
        if info["context_vectors"] and "short" in info["context_vectors"]:
            info["context_vectors"]["short"] = info["context_vectors"]["short"] * 0


def mark_names_uppercase(cat):
    for info in list(cat.cdb.name2info.values())[::2]:
        info["is_upper"] = True


def replace_name_separator(cat):
    cat.cdb.name2info = {name.replace("~", "##"): info for name, info in cat.cdb.name2info.items()}
    for info in cat.cdb.cui2info.values():
        info["subnames"] = {name.replace("~", "##") for name in info["subnames"]}
    cat.cdb.has_changed_names = True


LINKING = "components.linking."
NER = "components.ner."
CASES = {
    "allowed concepts": ({}, allow_half_of_cuis),
    "allowed concepts, first": ({LINKING + "filter_before_disamb": True}, allow_half_of_cuis),
    "excluded concepts": ({LINKING + "comp_name": "default"}, exclude_half_of_cuis),
    "excluded concepts, first": (
        {LINKING + "comp_name": "default", LINKING + "filter_before_disamb": True},
        exclude_half_of_cuis,
    ),
    "threshold": ({LINKING + "similarity_threshold": 0.6}, None),
    "no threshold": ({LINKING + "similarity_threshold": -5}, None),
    "dynamic threshold": ({LINKING + "similarity_threshold_type": "dynamic"}, set_average_confidences),
    "train count threshold": ({LINKING + "train_count_threshold": 20}, None),
    "window sizes": ({LINKING + "context_vector_sizes": {"long": 60, "short": 12, "medium": 1, "new": 5}}, None),
    "window weights": ({LINKING + "context_vector_weights": {"short": 0.7, "xlong": 0.3, "absent": 1}}, None),
    "no primary boost": ({LINKING + "prefer_primary_name": 0}, None),
    "no frequency boost": ({LINKING + "prefer_frequent_concepts": 0}, None),
    "large boosts": ({LINKING + "prefer_frequent_concepts": 2, LINKING + "prefer_primary_name": 1.5}, None),
    "always similarity": ({LINKING + "always_calculate_similarity": True}, None),
    "disambiguation limit": ({LINKING + "disamb_length_limit": 12}, None),
    "no centre": ({LINKING + "context_ignore_center_tokens": True}, None),
    "mix": ({LINKING + "additional": TwoStepLinkerConfig(alpha_midpoint=0.8, alpha_sharpness=12)}, None),
    "zero vectors": ({}, zero_short_context_vectors),
    "nested": ({"general.show_nested_entities": True}, None),
    "word order": ({NER + "try_reverse_word_order": True}, None),
    "upper-case names": ({NER + "check_upper_case_names": True}, mark_names_uppercase),
    "upper-case limit": ({NER + "upper_case_limit_len": 7}, None),
    "name length": ({NER + "min_name_len": 6}, None),
    "no skipping": ({NER + "max_skip_tokens": 0}, None),
    "words to skip": ({"preprocessing.words_to_skip": {"of", "the", "acute|chronic", "p.*n"}}, None),
    "kept punctuation": ({"preprocessing.keep_punct": {",", "-"}}, None),
    "separator": ({"general.separator": "##"}, replace_name_separator),
    "ontologies": ({"general.map_to_other_ontologies": "auto"}, add_ontology_mappings),
    "listed ontologies": (
        {"general.map_to_other_ontologies": ["description", "empty", "lost", "cui"]},
        add_ontology_mappings,
    ),
    "context": ({"annotation_output.context_left": 3, "annotation_output.context_right": 2}, None),
    "context as written": (
        {
            f"annotation_output.{key}": value
            for key, value in [("context_left", 1), ("context_right", 4), ("lowercase_context", False)]
        },
        None,
    ),
    "no preferred names": ({}, clear_preferred_names),
}


@pytest.fixture(scope="module")
def sample_texts(documents):
    return [*documents[200:240], "Failure heart, and an infarction myocardial with pain chest; heart - failure."]


@pytest.fixture(scope="module")
def baseline_entities(mesh_two_step_pack, sample_texts):
    cat = load_medcat_pack(mesh_two_step_pack)
    cat.config.components.linking.disamb_length_limit = 8  # Disambiguate more mentions, so overrides have an effect.
    return annotate_with_medcat(cat, sample_texts)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("case", CASES)
def test_entities_match_medcat_with_config_override(
    case, mesh_two_step_pack, sample_texts, baseline_entities, tmp_path
):
    overrides, modify_model = CASES[case]
    cat = load_medcat_pack(mesh_two_step_pack)
    cat.config.components.linking.disamb_length_limit = 8
    apply_config_overrides(cat, overrides)
    if modify_model:
        modify_model(cat)
    pack = save_medcat_pack(cat, tmp_path)
    expected = annotate_with_medcat(load_medcat_pack(pack), sample_texts)
    assert expected != baseline_entities, f"case {case!r} does not change the baseline entities"
    assert assert_entities_equal(annotate_with_catscope(pack, sample_texts), expected) > 50


def test_entities_match_medcat_with_small_model(tmp_path):
    pack = shutil.copy(os.environ["CATSCOPE_EXAMPLE"], tmp_path)
    assert (
        assert_matches_medcat(pack, ["Known MS with optic neuritis. Echo shows severe MS and a diastolic murmur."]) >= 3
    )

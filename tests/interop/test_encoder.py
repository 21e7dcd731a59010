"""Compares Catscope's token IDs and hidden states with those of `transformers`."""

import json
import os
import random
import subprocess

import numpy as np
import pytest
import torch
import transformers
from huggingface_hub import snapshot_download

EDGE_CASE_TEXTS = [
    "",
    "Ménière’s İZMİR ΟΔΟΣ straße ﬁbrosis 5µg 37.5°C α-fetoprotein ½",
    "中文 and 한국어, a\u00a0b\u200bc\x00d\ufffde\u0301\x85f\u2028g 😀 [MASK] ##s",
    "x" * 100 + " " + "y" * 101,
]


def run_encoder_probe(model_directory, texts, include_states):
    lines = "".join(json.dumps({"text": text, "states": include_states}) + "\n" for text in texts)
    output = subprocess.check_output(
        [os.environ["CATSCOPE_ENCODER_PROBE"], "states", model_directory], input=lines.encode()
    )
    return [json.loads(line) for line in output.splitlines()]


def assert_token_ids_equal(model_directory, texts):
    tokenizer = transformers.AutoTokenizer.from_pretrained(model_directory, split_special_tokens=True)
    for text, actual in zip(texts, run_encoder_probe(model_directory, texts, False), strict=True):
        assert actual["ids"] == tokenizer(text)["input_ids"], ascii(text)


def assert_hidden_states_equal(model_directory, texts):
    model = transformers.AutoModel.from_pretrained(model_directory, dtype=torch.float32).eval()
    max_difference = 0
    for actual in run_encoder_probe(model_directory, texts, True):
        expected = model(torch.tensor([actual["ids"]])).last_hidden_state.detach().numpy().ravel()
        max_difference = max(max_difference, np.abs(expected - actual["states"]).max())
    print(f"largest difference: {max_difference:.1e}")
    assert max_difference < 1e-4


@pytest.fixture(scope="module")
def mini_lm_directory():
    files = ["config.json", "vocab.txt", "model.safetensors", "tokenizer*.json"]
    try:
        return snapshot_download("sentence-transformers/all-MiniLM-L6-v2", allow_patterns=files)
    except OSError as error:
        pytest.skip(f"the model cannot be fetched: {error}")


def test_mini_lm_matches_transformers_on_clinical_text(mini_lm_directory, documents):
    assert_token_ids_equal(mini_lm_directory, documents[:300])
    assert_hidden_states_equal(mini_lm_directory, [document[:900] for document in documents[:5]] + EDGE_CASE_TEXTS)


def test_tokenizer_matches_transformers_on_random_characters(mini_lm_directory):
    rng = random.Random(0)
    blocks = [(0, 0x250), (0x300, 0x500), (0x2000, 0x2060), (0x3000, 0x3100), (0x4E00, 0x4F00), (0xAC00, 0xAC40)]
    characters = [chr(code) for first, last in blocks for code in range(first, last)] + list(" abcde") * 200
    assert_token_ids_equal(
        mini_lm_directory, EDGE_CASE_TEXTS + ["".join(rng.choices(characters, k=30)) for _ in range(2000)]
    )


@pytest.mark.parametrize(("architecture", "dtype"), [("Bert", torch.float16), ("DistilBert", torch.bfloat16)])
def test_cased_model_with_mlm_head_matches_transformers(architecture, dtype, tmp_path):
    characters = sorted(set("".join(EDGE_CASE_TEXTS[1].split())))
    tokens = [
        "[PAD]",
        "[UNK]",
        "[CLS]",
        "[SEP]",
        "[MASK]",
        *characters,
        *("##" + character for character in characters),
    ]
    (tmp_path / "vocab.txt").write_text("\n".join(tokens), encoding="utf-8")
    getattr(transformers, architecture + "TokenizerFast")(tmp_path / "vocab.txt", do_lower_case=False).save_pretrained(
        tmp_path
    )
    sizes = {"hidden_size": 24, "num_hidden_layers": 2, "num_attention_heads": 3, "initializer_range": 0.2}
    torch.manual_seed(0)
    config = getattr(transformers, architecture + "Config")(vocab_size=len(tokens), **sizes)
    getattr(transformers, architecture + "ForMaskedLM")(config).to(dtype).save_pretrained(tmp_path)
    assert_token_ids_equal(tmp_path, EDGE_CASE_TEXTS)
    assert_hidden_states_equal(tmp_path, EDGE_CASE_TEXTS)

"""Generates a UMLS-sized pack from large-regex: huge_pack.py LARGE_REGEX_DIRECTORY OUTPUT_DIRECTORY

It has 4 million concepts, 20 million names and 300,000 trained concepts. That is more than MedCAT can hold in the
memory of a typical machine, so this script emits the pickle opcodes directly.
"""

import os
import pickle
import shutil
import struct
import sys
from pathlib import Path

import numpy as np

CONCEPT_COUNT, NAMES_PER_CONCEPT, TRAINED_CONCEPT_COUNT, TYPE_COUNT = 4_000_000, 5, 300_000, 127
source_directory, output_directory = map(Path, sys.argv[1:])
shutil.copytree(source_directory, output_directory, copy_function=os.link)
(output_directory / "cdb/raw_dict.dat").unlink()
words = [word.encode() for word in pickle.loads((source_directory / "vocab/raw_dict.dat").read_bytes())["vocab"]][
    :40_000
]
rng = np.random.default_rng(0)


def encode_string(value):
    return pickle.SHORT_BINUNICODE + bytes([len(value)]) + value


def encode_container(create_opcode, add_opcode, content):
    return create_opcode + pickle.MARK + content + add_opcode


def encode_dict(content):
    return encode_container(pickle.EMPTY_DICT, pickle.SETITEMS, content)


def encode_set(content):
    return encode_container(pickle.EMPTY_SET, pickle.ADDITEMS, content)


# As in MedCAT's own files, keys are written once and then referenced through the pickle memo.
KEYS = [
    "cui",
    "preferred_name",
    "names",
    "subnames",
    "type_ids",
    "count_train",
    "context_vectors",
    "name",
    "per_cui_status",
    "is_upper",
    "A",
]
MEMO_REFERENCES = {key: pickle.BINGET + bytes([index]) for index, key in enumerate(KEYS)}
DTYPE = b"cnumpy\ndtype\n" + encode_string(b"f8") + pickle.TUPLE1 + pickle.REDUCE


def encode_context_vectors():
    def encode_array():
        content = pickle.BINBYTES + struct.pack("<I", 2400) + rng.random(300).tobytes()
        return b"cnumpy._core.numeric\n_frombuffer\n" + content + DTYPE + pickle.TUPLE2 + pickle.REDUCE

    return encode_dict(
        b"".join(encode_string(window) + encode_array() for window in (b"short", b"medium", b"long", b"xlong"))
    )


def generate_names(concept_index):
    for name_index in range(concept_index * NAMES_PER_CONCEPT, (concept_index + 1) * NAMES_PER_CONCEPT):
        second, first = divmod(name_index, len(words))
        yield words[first] + b"~" + words[(second * 79 + first) % len(words)]


def encode_concept_entry(concept_index):
    cui = encode_string(b"C%07d" % concept_index)
    names = encode_set(b"".join(map(encode_string, generate_names(concept_index))))
    is_trained = concept_index < TRAINED_CONCEPT_COUNT
    content = [
        MEMO_REFERENCES["cui"],
        cui,
        MEMO_REFERENCES["preferred_name"],
        encode_string(b"Concept number %d" % concept_index),
        MEMO_REFERENCES["names"],
        names,
        MEMO_REFERENCES["subnames"],
        names,
    ]
    content += [
        MEMO_REFERENCES["type_ids"],
        encode_set(encode_string(b"T%03d" % (concept_index % TYPE_COUNT))),
        MEMO_REFERENCES["count_train"],
        pickle.BININT1,
        bytes([is_trained]),
    ]
    return cui + encode_dict(
        b"".join(
            [*content, MEMO_REFERENCES["context_vectors"], encode_context_vectors() if is_trained else pickle.NONE]
        )
    )


def encode_name_entries(concept_index):
    common_fields = (
        MEMO_REFERENCES["per_cui_status"]
        + encode_dict(encode_string(b"C%07d" % concept_index) + MEMO_REFERENCES["A"])
        + MEMO_REFERENCES["is_upper"]
        + pickle.NEWFALSE
    )
    return b"".join(
        encode_string(name)
        + pickle.MEMOIZE
        + encode_dict(MEMO_REFERENCES["name"] + encode_string(name) + common_fields)
        for name in generate_names(concept_index)
    )


def write_cdb_field(file, key, create_opcode, add_opcode, encode_entry):
    file.write(encode_string(key) + create_opcode)
    for first in range(0, CONCEPT_COUNT, 200):
        file.write(encode_container(b"", add_opcode, b"".join(map(encode_entry, range(first, first + 200)))))


with open(output_directory / "cdb/raw_dict.dat", "wb") as file:
    file.write(
        pickle.PROTO + b"\x04" + b"".join(encode_string(key.encode()) + pickle.MEMOIZE + pickle.POP for key in KEYS)
    )
    file.write(pickle.EMPTY_DICT + pickle.MARK)
    write_cdb_field(file, b"cui2info", pickle.EMPTY_DICT, pickle.SETITEMS, encode_concept_entry)
    write_cdb_field(file, b"name2info", pickle.EMPTY_DICT, pickle.SETITEMS, encode_name_entries)
    write_cdb_field(
        file,
        b"_subnames",
        pickle.EMPTY_SET,
        pickle.ADDITEMS,
        lambda concept_index: b"".join(map(encode_string, generate_names(concept_index))),
    )
    file.write(
        encode_container(b"", pickle.ADDITEMS, b"".join(map(encode_string, words))) + pickle.SETITEMS + pickle.STOP
    )

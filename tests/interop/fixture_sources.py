"""Invented concepts and sentences for the small packs in tests/data/medcat."""

import json
import re
from pathlib import Path

import numpy as np

SPACY_MODEL = "en_tiny"
CONCEPT_TABLE = """cui,name,name_status,type_ids
C01,headache,P,9090192
C02,fever,P,67667581
C02,pyrexia,A,67667581
C03,mitral stenosis,P,9090192
C03,MS,A,9090192
C04,multiple sclerosis,P,9090192
C04,MS,A,9090192
C05,swollen ankle,P,67667581
C06,wheeze,P,67667581
C07,loose tooth,P,67667581
C08,biopsy,P,28321150
C09,pneumonia,P,9090192
C10,chest pain,P,67667581
C11,bruise,P,67667581
"""
TAGGED_SENTENCES = [
    "She/PRP reports/VBZ headaches/NNS and/CC fevers/NNS ./.",
    "He/PRP wheezes/VBZ at/IN night/NN ./.",
    "She/PRP wheezed/VBD after/IN the/DT biopsy/NN ./.",
    "The/DT wheezes/NNS are/VBP louder/JJR ./.",
    "No/DT swollen/JJ ankles/NNS or/CC loose/JJ teeth/NNS ./.",
    "Two/CD biopsies/NNS showed/VBD pneumonia/NN ./.",
    "The/DT arm/NN was/VBD bruised/VBN ./.",
    "He/PRP denies/VBZ chest/NN pains/NNS and/CC bruises/NNS ./.",
    "The/DT echo/NN shows/VBZ mitral/JJ stenosis/NN with/IN a/DT murmur/NN at/IN the/DT valve/NN ./.",
    "A/DT relapse/NN of/IN multiple/JJ sclerosis/NN with/IN numbness/NN and/CC a/DT tremor/NN ./.",
    "There/EX is/VBZ no/DT fever/NN ./.",
    "She/PRP denies/VBZ a/DT headache/NN ./.",
    "He/PRP has/VBZ chest/NN pain/NN and/CC a/DT wheeze/NN ./.",
]
SENTENCES = [re.sub(r"/\S+", "", sentence) for sentence in TAGGED_SENTENCES]
TEST_TEXTS = [
    "She reports headaches and fevers. No swollen ankles or loose teeth.",
    "He wheezes at night. She wheezed after the biopsies. The arm was bruised, with two bruises.",
    "The echo shows MS with a murmur at the valve.",
    "A relapse of MS with numbness and a tremor.",
    "He denies chest pains.\r\n\r\nThere is no  pyrexia, but \U0001f600 pnuemonia and a haedache.",
    "",
]


def write_sources():
    """Writes the concept table, random word vectors and a MedCATtrainer export to the working directory."""
    Path("concepts.csv").write_text(CONCEPT_TABLE)
    rng = np.random.default_rng(0)
    words = sorted({word for sentence in SENTENCES for word in sentence.lower().split()})
    rows = (f"{word}\t10\t{' '.join(f'{value:.3f}' for value in rng.normal(size=12))}\n" for word in words)
    Path("vectors.txt").write_text("".join(rows))
    documents = []
    for index, text in enumerate(SENTENCES * 4):
        value = "Negated" if re.search(r"\b(no|denies)\b", text, re.I) else "Affirmed"
        annotations = [
            {"start": match.start(), "end": match.end(), "cui": "C01", "value": match[0]}
            | {"meta_anns": {"Negation": {"name": "Negation", "value": value}}}
            for match in re.finditer(r"headaches?|fevers?|wheeze|ankles|teeth|pains?|bruises|stenosis", text)
        ]
        documents.append({"id": index, "name": str(index), "text": text, "annotations": annotations})
    Path("export.json").write_text(json.dumps({"projects": [{"id": 1, "name": "rule", "documents": documents}]}))


def train_spacy_model():
    """Writes a pipeline with the architecture of en_core_web_md, trained on TAGGED_SENTENCES, to SPACY_MODEL."""
    import spacy
    from spacy.lookups import Lookups
    from spacy.tokenizer import Tokenizer
    from spacy.tokens import Doc
    from spacy.training import Example

    spacy.util.fix_random_seed(0)
    nlp = spacy.blank("en")
    nlp.tokenizer = Tokenizer(nlp.vocab)  # MedCAT replaces the tokenizer, so spaCy's rules need not be stored.
    nlp.meta.update(name="tiny", version="1.0.0")
    for line in Path("vectors.txt").read_text().splitlines():
        word, _, vector = line.split("\t")
        nlp.vocab.set_vector(word, np.array(vector.split(), dtype="float32"))
    embed = {"@architectures": "spacy.MultiHashEmbed.v2", "width": 12, "include_static_vectors": True}
    embed |= {"attrs": ["NORM", "PREFIX", "SUFFIX", "SHAPE", "SPACY", "IS_SPACE"], "rows": [100, 30, 60, 20, 5, 5]}
    encode = {"@architectures": "spacy.MaxoutWindowEncoder.v2", "width": 12, "depth": 2}
    encode |= {"window_size": 1, "maxout_pieces": 3}
    nlp.add_pipe("tok2vec", config={"model": {"@architectures": "spacy.Tok2Vec.v2", "embed": embed, "encode": encode}})
    listener = {"@architectures": "spacy.Tok2VecListener.v1", "width": 12, "upstream": "*"}
    nlp.add_pipe("tagger", config={"model": {"@architectures": "spacy.Tagger.v2", "tok2vec": listener}})
    examples = []
    for sentence in TAGGED_SENTENCES:
        words, tags = zip(*(token.rsplit("/", 1) for token in sentence.split()), strict=True)
        examples.append(Example.from_dict(Doc(nlp.vocab, list(words)), {"tags": list(tags)}))
    optimizer = nlp.initialize(lambda: examples)
    optimizer.learn_rate = 0.01
    for _ in range(60):
        nlp.update(examples, sgd=optimizer)

    ruler = nlp.add_pipe("attribute_ruler")
    ruler.add([[{"TAG": "NN"}]], {"POS": "NOUN", "MORPH": "Number=Sing"})
    ruler.add([[{"TAG": "NNS"}]], {"POS": "NOUN", "MORPH": "Number=Plur"})
    ruler.add([[{"TAG": {"IN": ["VBZ", "VBD", "VBN", "VBP"]}}]], {"POS": "VERB"})
    ruler.add([[{"TAG": {"REGEX": "^JJ"}}]], {"POS": "ADJ"})
    ruler.add([[{"LOWER": "the"}, {"LOWER": "echo"}]], {"LEMMA": "echocardiogram"}, index=1)
    lookups = Lookups()
    lookups.add_table("lemma_rules", {"noun": [["s", ""], ["ies", "y"]], "verb": [["s", ""], ["ed", "e"], ["ed", ""]]})
    lookups.add_table("lemma_index", {"noun": ["biopsy", "headache", "ankle"], "verb": ["wheeze", "bruise", "show"]})
    lookups.add_table("lemma_exc", {"noun": {"teeth": ["tooth"]}, "verb": {"was": ["be"]}})
    nlp.add_pipe("lemmatizer", config={"mode": "rule"}).initialize(lookups=lookups)
    nlp.to_disk(SPACY_MODEL)


def train_meta_cat(meta_cat_class, tokenizer_class, config):
    """Trains a BiLSTM MetaCAT with the classes of MedCAT 1 or 2."""
    from meta_training import configure_meta_cat, train_tokenizer

    configure_meta_cat(config, "Negation")
    config.model.input_size = 6
    config.model.hidden_size = 8
    config.train.nepochs = 25
    meta_cat = meta_cat_class(tokenizer_class(train_tokenizer(SENTENCES)), config=config)
    meta_cat.train_from_json("export.json", "training")
    return meta_cat

import random
import re
from collections import Counter

import amrlib
import penman
import pytest

from amr_coref_pipe import make_doc, to_document
from amr_coref_pipe.corpora.sentence_banks import gold_banks
from amr_coref_pipe.metrics.smatch import smatch
from amr_coref_pipe.parser.models import find_parser

AWKWARD = [
    '"Call me "Red"," he said.',
    "They split it 60/40.",
    "Dial 555 0100.",
    "See https://example.org/a?b=(c)~1 or C:\\temp\\ #2 :-)",
    "Zoë met Łukasz in 東京 😀.",
    "Call Shape::area first.\u2028Then stop.",
    "a" * 3000,
    "7",
]


def parse(nlp, texts):
    return to_document(nlp(make_doc(nlp, texts), disable=["amr_coref"])).sentences


def assert_well_formed(sentence):
    assert sentence.failed is None
    graph = penman.decode(sentence.amr)
    assert penman.decode(penman.encode(graph)) == graph
    core = Counter((s, role) for s, role, _ in graph.triples if re.fullmatch(r":ARG\d", role))
    assert max(core.values(), default=1) == 1
    assert sentence.alignments.keys() == graph.variables()
    assert all(sentence.text[start:end].strip() for start, end in sentence.alignments.values())


def test_plain_amrlib_loads_it():
    model = amrlib.load_stog_model(str(find_parser("bundled")), batch_size=4, num_beams=1)
    parsed, failed = model.parse_sents(["The boy wants to go.", "***"])
    assert penman.decode(parsed).metadata["snt"] == "The boy wants to go."
    expected = "(w / want-01 :ARG0 (b / boy) :ARG1 (g / go-02 :ARG0 b))"
    assert smatch([expected], [parsed]).f1 == 1
    assert failed is None


def test_awkward_and_random_sentences_give_well_formed_graphs(nlp):
    rng = random.Random(0)
    words = " ".join(AWKWARD[:6]).split() + "the of and not who gave her 3 Mr. ( ) ,".split()
    noise = ["so " + " ".join(rng.choices(words, k=rng.randint(1, 40))) for _ in range(60)]
    for sentence in parse(nlp, AWKWARD + noise):
        assert_well_formed(sentence)


def test_a_very_long_sentence_is_parsed_to_its_end(nlp):
    numbers = range(101, 146)
    text = "".join(f"a farmer sold {n} sheep at the market, and " for n in numbers) + "a bell rang."
    [sentence] = parse(nlp, [text])
    assert_well_formed(sentence)
    assert "bell" in sentence.graph.concepts.values()
    assert sum(f" {n}" in sentence.amr for n in numbers) >= 40


def test_a_word_that_amr_uses_as_a_constant_is_a_concept(nlp):
    [sentence] = parse(nlp, ["Her face is expressive."])
    assert any(concept.startswith("express") for concept in sentence.graph.concepts.values())


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("The bridge cost 2.5 million dollars.", ":quant 2500000"),
        ("She owns twenty-three goats.", ":quant 23"),
        ("It opened on March 4, 1998.", ":month 3"),
        ("Ada Lovelace wrote it.", ':op1 "Ada" :op2 "Lovelace"'),
        ("He didn’t come.", ":polarity -"),
    ],
)
def test_numbers_dates_names_and_negation(nlp, text, part):
    assert part in " ".join(parse(nlp, [text])[0].amr.split())


def test_smatch_on_little_prince_dev(nlp, data):
    gold = gold_banks(data, "dev")["little-prince"]
    parsed = parse(nlp, [sentence.text for sentence in gold])
    assert smatch([s.amr for s in gold], [s.amr for s in parsed], wiki=False).f1 > 0.75

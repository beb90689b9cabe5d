import random

import pytest
import spacy


@pytest.fixture(scope="module")
def split():
    nlp = spacy.blank("en")
    nlp.add_pipe("amr_sentencizer")
    return lambda text: [sentence.text.strip() for sentence in nlp(text).sents]


@pytest.mark.parametrize(
    "sentences",
    [
        ["Notes\n\n\n", "Ivo ran\nhome."],
        ["Notes\r\n\r\n", "Ivo ran\r\nhome. ", "He slept."],
        ["Ivo ran.\n", "* * *\n", "He fell."],
        [
            "# Plans\n",
            "We need:\n",
            "- two ropes\n",
            "- a boat\n",
            "1. Row out.\n",
            "2. Come back.",
        ],
        ['"Stop!" he said. ', '"Why?" ', "Dr. Lee left the U.S. in May."],
        ['He said, "I ran. ', 'I fell." ', "Then Mr. Orr came."],
        ["😀 Zoë came. ", "She left."],
    ],
)
def test_boundaries(split, sentences):
    assert split("".join(sentences)) == [sentence.strip() for sentence in sentences]


def test_no_text_is_lost_and_no_sentence_is_empty(split):
    rng = random.Random(0)
    parts = ["Ivo", "ran", ".", "?", '"', " ", " ", "\n", "\n\n", "- ", "1. ", "é", "\u2028", "\t"]
    for _ in range(300):
        text = "x" + "".join(rng.choices(parts, k=20))
        sentences = split(text)
        assert all(sentences)
        assert "".join("".join(sentences).split()) == "".join(text.split())

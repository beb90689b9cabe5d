import subprocess
import sys

import pytest

from amr_coref_pipe.graph import Sentence
from amr_coref_pipe.parser.aligner import bundled_aligner


@pytest.mark.parametrize(
    ("text", "amr", "expected"),
    [
        (
            "Her teacher went to New York.",
            "(g / go-02 :ARG0 (p / person :ARG0-of (t / teach-01 :ARG2 (s / she)))"
            ' :ARG4 (c / city :name (n / name :op1 "New" :op2 "York")))',
            {"g": "went", "p": "teacher", "t": "teacher", "s": "Her", "c": "New York"},
        ),
        (
            "But nobody can stop the destruction.",
            "(c / contrast-01 :ARG2 (p / possible-01 :ARG1 (s / stop-01 :ARG1 (d / destroy-01))))",
            {"c": "But", "p": "can", "d": "destruction"},
        ),
    ],
)
def test_nodes_find_their_words(text, amr, expected):
    spans = bundled_aligner().aligned(Sentence(text, amr)).alignments
    assert {variable: text[slice(*spans[variable])] for variable in expected} == expected


def test_equal_concepts_are_told_apart_by_their_neighbours():
    amr = "(c / chase-01 :ARG1 (x / cat :mod (w / white)) :ARG0 (y / cat :mod (b / black)))"
    spans = bundled_aligner().aligned(Sentence("A black cat chased a white cat.", amr)).alignments
    assert (spans["y"], spans["x"]) == ((8, 11), (27, 30))


@pytest.mark.parametrize("text", ["", "Hello."])
def test_a_node_that_no_word_states_has_no_span(text):
    assert bundled_aligner().aligned(Sentence(text, "(z / zebra)")).alignments == {}


def test_it_imports_neither_torch_nor_spacy():
    code = (
        "import sys; from amr_coref_pipe.graph import Sentence;"
        "from amr_coref_pipe.parser.aligner import bundled_aligner;"
        "bundled_aligner().aligned(Sentence('Cats.', '(c / cat)'));"
        "sys.exit(bool({'torch', 'spacy'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0

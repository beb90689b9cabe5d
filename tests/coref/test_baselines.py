import pytest
import spacy

from amr_coref_pipe import make_doc
from amr_coref_pipe.errors import InputError

MARA = '(p / person :name (n / name :op1 "Mara"))'
SENTENCES = {
    "Mara bakes cakes.": f"(b / bake-01 :ARG0 {MARA} :ARG1 (c / cake))",
    "She sells them.": "(s / sell-01 :ARG0 (s2 / she) :ARG1 (t / they))",
    "The baker likes Mara.": f"(l / like-01 :ARG0 (x / person :ARG0-of (b/bake-01)) :ARG1 {MARA})",
}


def chains(method, groups=()):
    nlp = spacy.blank("en")
    nlp.add_pipe("amr_aligner")
    nlp.add_pipe("amr_coref_baseline", config={"method": method})
    doc = make_doc(nlp, SENTENCES.keys(), amrs=SENTENCES.values())
    for number, group in enumerate(groups, 1):
        doc.spans[f"coref_clusters_{number}"] = [doc[start:end] for start, end in group]
    return [{(m.sentence, m.variable) for m in chain} for chain in nlp(doc)._.amr_clusters]


def test_equal_entities_merge():
    assert chains("equal-entities") == [{(0, "p"), (2, "p")}]


def test_a_pronoun_takes_the_nearest_node_that_agrees():
    assert chains("names-and-pronouns") == [{(0, "p"), (1, "s2"), (2, "p")}, {(0, "c"), (1, "t")}]


def test_text_clusters_are_projected_onto_the_nodes_that_refer():
    assert chains("text-clusters", [[(4, 5), (8, 10)]]) == [{(1, "s2"), (2, "x")}]


def test_an_unknown_method_is_refused():
    with pytest.raises(InputError, match="choose from"):
        chains("magic")

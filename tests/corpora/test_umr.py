from collections import Counter

import pytest
from made_corpora import umr_block

from amr_coref_pipe.corpora.umr import HUMAN_LABELLED, read_umr, umr_split
from amr_coref_pipe.graph import Mention


@pytest.fixture
def read(write, tmp_path):
    def run(*blocks, number="0001"):
        write(f"umr/english_umr-{number}.umr", "".join(blocks))
        return {document.id: document for document in read_umr(tmp_path)}[f"umr_{number}"]

    return run


@pytest.mark.parametrize(
    ("umr", "amr"),
    [
        (
            "(r / rain-01 :place (t / town) :temporal (n / now) :list-item 2 :aspect state)",
            "(r / rain-01 :location (t / town) :time (n / now) :li 2)",
        ),
        (
            "(c / cat :possessor-of (b / bowl) :affectee-of (s / sing-01 :companion c))",
            "(c / cat :poss-of (b / bowl) :beneficiary-of (s / sing-01 :accompanier c))",
        ),
        (
            "(s / say-01 :ARG1 (g / go-02 :quote s :modal-strength full-affirmative) :ARG2)",
            "(s / say-01 :ARG1 (g / go-02))",
        ),
        ("(g / go-02 :quote (s / say-01))", "(g / go-02 :quote (s / say-01))"),
        ("(c / cat :refer-number plural)", "(c / cat)"),
        (
            "(h / have-place-91 :ARG1 (c / cat) :ARG2 (u / umr-unknown))",
            "(h / be-located-at-91 :ARG1 (c / cat) :ARG2 (u / amr-unknown))",
        ),
        (
            "(c / contrast-91 :ARG2 (h / have-temporal-91 :ARG1 (i / identity-91)))",
            "(c / contrast-01 :ARG2 (h / be-temporally-at-91 :ARG1 (i / identity-91)))",
        ),
        (
            "(h / have-org-role-92 :ARG1 (p / person) :ARG2 (c / club) :ARG3 (c2 / chair))",
            "(h / have-org-role-91 :ARG0 (p / person) :ARG1 (c / club) :ARG2 (c2 / chair))",
        ),
        (
            "(p / person :ARG1-of (h / have-rel-role-92 :ARG2 (b / boy) :ARG3 (a / aunt)))",
            "(p / person :ARG0-of (h / have-rel-role-91 :ARG1 (b / boy) :ARG2 (a / aunt)))",
        ),
        (
            "(e / end-01 :ARG1 (h / have-rel-role-92 :ARG1-of (g / good-02)) :ARG0 (b / boy"
            " :ARG2-of h))",
            "(e / end-01 :ARG1 (h / have-rel-role-91 :ARG1-of (g / good-02)) :ARG0 (b / boy"
            " :ARG1-of h))",
        ),
        ("(h / have-rel-role-91 :ARG2 (a / aunt))", "(h / have-rel-role-91 :ARG2 (a / aunt))"),
    ],
)
def test_graphs_become_amr(read, umr, amr):
    [sentence] = read(umr_block("t.1", "Words", umr)).sentences
    assert sentence.amr.split() == amr.split()


@pytest.mark.parametrize(
    ("node", "words", "pronoun"),
    [
        ("person :refer-person 1st :refer-number singular", "I", "i"),
        ("person :refer-person 1st :refer-number Plural", "We", "we"),
        ("person :refer-person 2nd :refer-number plural", "You", "you"),
        ("thing :refer-person 3rd :refer-number plural", "They", "they"),
        ("thing :refer-person 3rd", "It bit her", "it"),
        ("person :refer-person 3rd", "Her turn", "she"),
        ("person :refer-person 3rd", "His herd", "he"),
    ],
)
def test_pronouns(read, node, words, pronoun):
    assert read(umr_block("t.1", words, f"(p / {node})")).sentences[0].amr == f"(p / {pronoun})"


def test_ids_words_and_alignments(read):
    first, second = read(
        umr_block("t.1", "Old   cats  nap", "(n / nap-01 :ARG0 (c / cat))", "n: 0-0\nc: 1-2"),
        umr_block("t.2", "", "(u / umr-empty)"),
        umr_block("t.1", "Yes", "(y / yes)", "y: 0-0"),
    ).sentences
    assert (first.id, first.text, first.alignments) == (
        "umr_0001.t.1",
        "Old cats nap",
        {"c": (0, 8)},
    )
    assert (second.id, second.alignments) == ("umr_0001.t.1.2", None)


def test_identity_pairs_are_joined_where_people_labelled_them(read):
    links = "(s3s0 / sentence :coref ((s2i :same-entity s3i)\n (s1n :subset-of s3i)))"
    blocks = (
        umr_block("t.1", "A cat naps", "(s1n / nap-01 :ARG0 (s1c / cat))"),
        umr_block("t.0", "", "(u / umr-empty)"),
        umr_block(
            "t.2",
            "It dozes",
            "(s2d / doze-01 :ARG0 (s2i / it))",
            links="(s2s0 / sentence :coref ((s1c :same-entity s2i)\n (s1n :same-event s2d)))",
        ),
        umr_block("t.3", "It", "(s3i / it)", links=links),
    )
    assert set(map(frozenset, read(*blocks, number="0007").clusters)) == {
        frozenset({Mention(0, "s1c"), Mention(1, "s2i"), Mention(2, "s3i")}),
        frozenset({Mention(0, "s1n"), Mention(1, "s2d")}),
    }
    assert read(*blocks).clusters is None


def test_splits():
    splits = [umr_split(f"umr_001{digit}") for digit in range(10)]
    assert " ".join(splits) == "test train train train dev dev train train test train"
    assert {umr_split(name) for name in HUMAN_LABELLED} == {"dev"}


def test_the_published_corpus(fetched):
    documents = read_umr(fetched)
    sentences = [sentence for document in documents for sentence in document.sentences]
    assert (len(documents), len({s.id for s in sentences}), len(sentences)) == (189, 2166, 2166)
    assert sum(len(document.sentences) < 3 for document in documents) == 43
    assert sum(sentence.alignments is not None for sentence in sentences) == 178
    assert tuple(document.id for document in documents if document.clusters) == HUMAN_LABELLED
    assert not any(sentence.graph.undefined_variables for sentence in sentences)
    fillers = Counter(
        (role, graph.concepts[target])
        for graph in (sentence.graph for sentence in sentences)
        for source, role, target in graph.edges
        if graph.concepts[source] in ("have-org-role-91", "have-rel-role-91")
    )
    assert {role for role, concept in fillers if concept in ("president", "spouse")} == {":ARG2"}
    assert fillers.most_common(1)[0][0] == (":ARG0", "person")

import os
import random
import subprocess
import sys

import penman
import pytest
import smatch as smatch_package
from smatch_reference import disguise, exact_matches, random_document, random_graph, random_tree

from amr_coref_pipe.corpora.little_prince import read_little_prince
from amr_coref_pipe.errors import InputError
from amr_coref_pipe.metrics.smatch import document_smatch, node_mapping, smatch
from amr_coref_pipe.metrics.smatch_subscores import smatch_subscores


def counts(score):
    return score.gold_found, score.gold, score.predicted


@pytest.mark.parametrize(
    ("gold", "predicted", "expected"),
    [
        ("(c / cat)", "(d / dog)", (1, 2, 2)),
        ("(c / Cat :ARG0 (d / dog))", "(d / cat :arg0 (c / DOG))", (4, 4, 4)),
        ("(s / see-01 :ARG0 (c / cat))", "(c / cat :ARG0-of (s / see-01))", (3, 4, 4)),
        ("(c / cat :mod (b / big))", "(b / big :domain (c / cat))", (3, 4, 4)),
        ("(w / wall :consist-of (b / brick))", "(b / brick :consist (w / wall))", (2, 4, 4)),
        ("(b / box :quant 3)", "(b / box :quant 3 :quant 3)", (3, 3, 3)),
        ("(s / see-01 :ARG0 (c / cat :ARG0-of s))", "(s / see-01 :ARG0 (c / cat))", (4, 4, 4)),
        ('(g / gate :mod "B")', "(g / gate)", (2, 3, 2)),
        ('(n / name~e.1 :op1~e.2 "Ivo"~e.3)', "(n / name :op1 ivo)", (3, 3, 3)),
        ('(n / name :op1 "a b")', '(n / name :op1 "a c")', (2, 3, 3)),
        ("(a / go-02 :ARG0 a)", "(b / run-02 :ARG0 b :time (n / now))", (2, 3, 5)),
    ],
)
def test_conventions(gold, predicted, expected):
    assert counts(smatch([gold], [predicted])) == expected


def test_counts_are_summed_before_dividing():
    score = smatch(["(c / cat)", "(b / box :quant 3 :polarity -)"], ["(c / cat)", "(b / box)"])
    assert score.as_dict() == pytest.approx({"precision": 1, "recall": 4 / 6, "f1": 0.8})


def test_wiki_can_be_ignored():
    pair = ['(c / city :wiki "Paris")'], ["(c / city :wiki -)"]
    assert smatch(*pair).f1 == pytest.approx(2 / 3)
    assert smatch(*pair, wiki=False).f1 == 1


def test_bad_input_is_named():
    with pytest.raises(InputError, match="2 gold graphs but 1 predicted"):
        smatch(["(c / cat)", "(d / dog)"], ["(c / cat)"])
    with pytest.raises(InputError, match="predicted graph 2: invalid PENMAN"):
        smatch(["(c / cat)", "(d / dog)"], ["(c / cat)", "(d / dog"])


def test_node_mapping_leaves_out_nodes_that_match_nothing():
    gold = "(s / see-01 :ARG0 (h / he) :ARG1 (h2 / he) :time (n / now))"
    predicted = "(a / look-01 :ARG1 (b / he) :ARG0 (c / she) :manner (d / hard))"
    assert node_mapping(gold, predicted) == {"a": "s", "b": "h2", "c": "h"}


@pytest.mark.parametrize("seed", range(40))
def test_finds_the_optimum(seed):
    rng = random.Random(seed)
    if seed % 2:
        gold, predicted = (random_graph(rng, rng.randint(1, 11)) for _ in range(2))
    else:
        gold, predicted = (random_document(rng, rng.randint(2, 4), 4) for _ in range(2))
    assert smatch([gold], [predicted]).gold_found == exact_matches(gold, predicted)


def test_agrees_with_the_smatch_package(data):
    sentences = read_little_prince(data)[10].sentences
    # The package drops a constant under :mod, as in a chapter's heading.
    graphs = [" ".join(sentence.amr.split()) for sentence in sentences[1:]]
    for gold, predicted in zip(graphs, graphs[1:], strict=False):
        smatch_package.match_triple_dict.clear()
        matched, n_predicted, n_gold = smatch_package.get_amr_match(predicted, gold)
        score = smatch([gold], [predicted])
        assert (score.gold, score.predicted) == (n_gold, n_predicted)
        assert score.gold_found >= matched


def test_subscores():
    gold = """(w / want-01 :polarity - :ARG0 (p / person :name (n / name :op1 "Ivo"))
                 :ARG1 (g / go-02 :ARG0 p))"""
    predicted = """(w / want-01 :ARG0 (p / person :name (n / name :op1 "Ivo"))
                 :ARG2 (g / go-01 :polarity - :ARG0 p))"""
    assert {name: counts(s) for name, s in smatch_subscores([gold], [predicted]).items()} == {
        "concepts": (3, 4, 4),
        "names": (1, 1, 1),
        "negation": (0, 1, 1),
        "reentrancies": (4, 5, 5),
        "roles": (4, 6, 6),
        "unlabelled": (9, 11, 11),
        "no_senses": (9, 11, 11),
    }


def test_nodes_map_only_within_a_sentence():
    gold = "(d / document :snt1 (a / go-02 :ARG0 (c / cat)) :snt2 (b / rain-01))"
    swapped = "(d / document :snt2 (a / go-02 :ARG0 (c / cat)) :snt1 (b / rain-01))"
    assert counts(smatch([gold], [swapped])) == (4, 8, 8)


def test_a_document_concept_without_sentences_is_an_ordinary_node():
    pair = ["(d / document :ARG1-of (s / sign-01))"], ["(s / sign-01 :ARG1 (d / document))"]
    assert counts(smatch(*pair)) == (3, 4, 4)


MERGED = "(d / document :snt1 (a / go-02 :ARG0 (h / he)) :snt2 (b / sit-01 :ARG1 h))"
LINKED = """(d / document :snt1 (a / go-02 :ARG0 (c / cat :coref-of (e / coref-entity)))
    :snt2 (b / sit-01 :ARG1 (p / pet :coref-of e)) :snt3 (f / eat-01 %s))"""
BRIDGED = "(d / document :snt1 (c / car :part (w / wheel)) :snt2 (t / turn-01 :ARG1 w))"


@pytest.mark.parametrize(
    ("gold", "predicted", "expected"),
    [
        (MERGED, MERGED, (2, 2, 2)),
        (MERGED, MERGED.replace(":ARG1 h", ":ARG1 (h2 / he)"), (0, 2, 0)),
        (LINKED % ":ARG0 e", LINKED % "", (3, 4, 3)),
        (LINKED % ":ARG0 e", LINKED % ":ARG1 e", (3, 4, 4)),
        (LINKED % ":ARG0 (i / implicit-role)", LINKED % ":ARG0 (i / i)", (3, 5, 3)),
        (LINKED % ":ARG1 (t / tail :part-of e)", LINKED % ":ARG1 (t / tail)", (3, 3, 3)),
        (BRIDGED, BRIDGED, (0, 0, 0)),
    ],
)
def test_coreference_subscore(gold, predicted, expected):
    assert counts(document_smatch([gold], [predicted]).coreference) == expected


@pytest.mark.parametrize(
    ("root", "length"), [("document", 50), ("document", 210), ("multi-sentence", 50)]
)
def test_a_disguised_copy_of_a_long_graph_scores_one(root, length):
    rng = random.Random(1)
    gold = random_document(rng, length, 8).replace("document", root)
    assert smatch([gold], [disguise(gold, rng)]).f1 == 1


def test_a_long_document_scores_the_sum_of_its_unlinked_sentences():
    rng = random.Random(3)
    gold, predicted = ([random_tree(rng, 9, f"s{n}.") for n in range(100)] for _ in range(2))
    documents = [
        [
            penman.format(
                ("d", [("/", "document"), *((f":snt{n}", t) for n, t in enumerate(side, 1))])
            )
        ]
        for side in (gold, predicted)
    ]
    sentences = [list(map(penman.format, side)) for side in (gold, predicted)]
    assert smatch(*documents).gold_found == smatch(*sentences).gold_found + 2


def test_reference_documents_score_one_against_a_disguised_copy(shared):
    paths = sorted(shared.glob("docamr-cases/*/[dn]*.amr"))
    gold = [path.read_text(encoding="utf-8") for path in paths]
    scores = document_smatch(gold, [disguise(amr, random.Random(0)) for amr in gold])
    assert scores.smatch.f1 == scores.coreference.f1 == 1


def test_the_mapping_is_the_same_on_every_run():
    rng = random.Random(2)
    graphs = [random_document(rng, 12, 8) for _ in range(2)]
    code = "import sys, amr_coref_pipe.metrics.smatch as s; print(s.node_mapping(*sys.argv[1:]))"
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    output = subprocess.check_output([sys.executable, "-c", code, *graphs], env=environment)
    assert output.decode().strip() == str(node_mapping(*graphs))

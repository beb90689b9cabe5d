import json
from dataclasses import replace

import pytest

from amr_coref_pipe.errors import InputError
from amr_coref_pipe.graph import Document, Mention, Sentence
from amr_coref_pipe.metrics.evaluation import compare_coref, evaluate_coref, evaluate_smatch

SENTENCES = [
    Sentence(
        "Bill left for Paris.",
        """(l / leave-11 :ARG0 (p / person :name (n / name :op1 "Bill"))
              :ARG2 (c / city :name (n2 / name :op1 "Paris")))""",
    ),
    Sentence("He arrived at noon.", "(a / arrive-01 :ARG1 (h / he) :time (n / noon))"),
    Sentence("He liked it.", "(l / like-01 :ARG0 (h / he) :ARG1 (i / it))"),
]
BILL, PARIS = "0.p 1.h 2.h", "0.c 2.i 1.a.ARG4"


def document(*chains, id="trip", sentences=SENTENCES):
    clusters = [[Mention(int(m[0]), *m[2:].split(".")) for m in chain.split()] for chain in chains]
    return Document(id, sentences, clusters)


GOLD = document(BILL, PARIS)


def test_the_gold_scores_one_on_every_figure():
    result = json.loads(json.dumps(evaluate_coref([GOLD], [replace(GOLD, id="other")])))
    perfect = {"precision": 1, "recall": 1, "f1": 1}
    names = [
        "muc",
        "b_cubed",
        "ceaf_e",
        "ceaf_m",
        "lea",
        "mentions",
        "explicit_links",
        "implicit_roles",
    ]
    assert result == dict.fromkeys(names, perfect) | {"average": 1, "explicit_average": 1}


def test_a_missed_mention_counts_except_in_the_lenient_count():
    result = evaluate_coref([GOLD], [document("0.p 1.h", PARIS)], lenient=True)
    assert result["muc"]["recall"] == 3 / 4
    assert result["mentions"]["recall"] == 5 / 6
    assert result["explicit_links"]["recall"] == 2 / 3
    assert result["lenient"]["average"] == 1


def test_the_lenient_count_ignores_the_role_number_but_not_a_missing_link():
    gold, predicted = document("0.c 1.a.ARG2", BILL), document("0.c 1.a.ARG0", "0.p 1.h", "2.h")
    result = evaluate_coref([gold], [predicted], lenient=True)
    assert result["muc"]["recall"] == 1 / 3
    assert result["lenient"]["muc"]["recall"] == 2 / 3


@pytest.mark.parametrize(
    ("gold", "predicted", "f1"),
    [
        (PARIS, "2.i 1.a.ARG4", 1),
        (PARIS, "0.c 2.i 1.a.ARG3", 0),
        (PARIS, "0.c 2.i 2.l.ARG4", 0),
        (PARIS, "0.p 1.a.ARG4", 0),
        ("0.c 0.l.ARG1 1.a.ARG3", "0.l.ARG1 1.a.ARG3", 0),
        ("0.l.ARG1 1.a.ARG3", "0.l.ARG1 1.a.ARG3", 1),
        ("0.l.ARG1 1.a.ARG3", "0.l.ARG1 0.p", 0),
        ("0.l.ARG1", "0.l.ARG1", 1),
        ("0.l.ARG1", "0.l.ARG1 0.p", 0),
    ],
)
def test_implicit_roles(gold, predicted, f1):
    result = evaluate_coref([document(gold)], [document(predicted)], singletons=True)
    assert result["implicit_roles"]["f1"] == f1


def test_other_graphs_are_mapped_by_smatch():
    parsed = [
        Sentence("", "(x / leave-12 :ARG2 (p / city) :ARG0 (c / person))"),
        Sentence("", "(y / arrive-01 :ARG1 (z / he))"),
        SENTENCES[2],
    ]
    predicted = document("0.c 1.z 2.h", "0.p 2.i 1.y.ARG4", sentences=parsed)
    assert evaluate_coref([GOLD], [predicted])["average"] == 1


def test_a_mention_with_no_partner_is_wrong_though_its_variable_is_the_same():
    parsed = [SENTENCES[0], Sentence("", "(a / arrive-01 :manner (h / hard))"), SENTENCES[2]]
    result = evaluate_coref([GOLD], [document(BILL, PARIS, sentences=parsed)])
    assert result["mentions"]["precision"] == result["mentions"]["recall"] == 5 / 6


def test_another_layout_does_not_swap_nodes_that_look_alike():
    gold, predicted = (
        document("0.x 1.h", sentences=[Sentence("", amr), SENTENCES[1]])
        for amr in (
            "(s / see-01 :mod (x / he) :mod (y / he))",
            "(s / see-01 :mod (y / he) :mod (x / he))",
        )
    )
    assert evaluate_coref([gold], [predicted])["average"] == 1


def test_links_change_document_smatch_and_not_sentence_smatch():
    assert {score["f1"] for score in evaluate_smatch([GOLD], [GOLD]).values()} == {1}
    result = evaluate_smatch([GOLD], [document(BILL, "0.c 2.i")])
    assert result["sentence_smatch"]["f1"] == result["smatch"]["precision"] == 1
    assert result["smatch"]["recall"] == 23 / 24
    assert result["coreference_subscore"]["recall"] == 5 / 6


def test_smatch_needs_a_graph_for_every_sentence():
    with pytest.raises(InputError, match="predicted: trip.*no graph"):
        evaluate_smatch([GOLD], [Document("trip", [Sentence(s.text) for s in SENTENCES])])


def corpus(n_right, n_wrong=0):
    chains = [(BILL, PARIS)] * n_right + [("0.p 2.i", "0.c 1.h 1.a.ARG3")] * n_wrong
    return [document(*pair, id=f"d{number}") for number, pair in enumerate(chains)]


@pytest.mark.parametrize(
    ("gold", "predicted", "message"),
    [
        (corpus(3), corpus(2), "no predicted document has the id 'd2'"),
        (corpus(1), corpus(3), r"no gold document has the id 'd1' \(and 1 more"),
        (corpus(2), corpus(2) + corpus(1), "more than one predicted document has the id 'd0'"),
        ([], [], "no gold document"),
        ([GOLD], [document(sentences=SENTENCES[:2])], "3 gold sentences but 2 predicted"),
        ([GOLD], [replace(GOLD, clusters=None)], "predicted document trip has no clusters"),
        ([GOLD], [document("0.p 7.h")], "has no sentence 7"),
    ],
)
def test_documents_that_do_not_pair_are_refused(gold, predicted, message):
    with pytest.raises(InputError, match=message):
        evaluate_coref(gold, predicted)


def test_the_interval_is_that_of_the_binomial_and_ignores_document_order():
    gold, predicted = corpus(20), corpus(10, 10)
    result = evaluate_coref(gold, predicted)
    assert result == evaluate_coref(gold[::-1], predicted[5:] + predicted[:5])
    assert result["interval"]["implicit_roles"] == pytest.approx([0.3, 0.7], abs=0.051)
    low, high = result["interval"]["average"]
    assert low < result["average"] < high
    assert "interval" not in evaluate_coref(gold, predicted, interval=False)


def test_a_paired_bootstrap_sees_a_lead_that_overlapping_intervals_hide():
    gold, better, worse = corpus(20), corpus(13, 7), corpus(7, 13)
    lead = compare_coref(gold, better, worse)["implicit_roles"]
    assert lead["lead"] == pytest.approx(0.3)
    assert 0 < lead["interval"][0] < 0.3 < lead["interval"][1]
    assert lead["p_value"] < 0.01
    tie = {"lead": 0, "interval": [0, 0], "p_value": 1}
    assert compare_coref(gold, better, better)["average"] == tie

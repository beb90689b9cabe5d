import csv
import random

import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment

from amr_coref_pipe.formats.conll import read_conll
from amr_coref_pipe.metrics.coreference import ChainScores, score_chains


def test_agrees_with_the_reference_scorer(shared):
    folder = shared / "data/scorer-cases"
    names = {"muc": "muc", "bcub": "b_cubed", "ceafm": "ceaf_m", "ceafe": "ceaf_e"}
    lines = (folder / "expected.tsv").read_text(encoding="utf-8").splitlines()
    rows = list(csv.DictReader(lines, delimiter="\t"))
    assert len(rows) == 144
    for row in rows:
        [key], [response] = (read_conll(folder / row[side]) for side in ("key", "response"))
        scores = score_chains(key.chains, response.chains, singletons=True).as_dict()
        expected = {name: float(row[name]) for name in ("precision", "recall", "f1")}
        assert scores[names[row["metric"]]] == pytest.approx(expected, abs=1e-5), row


def test_lea_weighs_each_chain_by_its_size():
    lea = score_chains(["abc", "defg"], ["ab", "cd", "fghi"]).lea
    assert (lea.recall, lea.precision) == pytest.approx((5 / 21, 1 / 3))


def test_lea_credits_a_singleton_only_for_a_singleton():
    lea = score_chains(["a", "b", "cd"], ["a", "bcd"], singletons=True).lea
    assert (lea.recall, lea.precision) == pytest.approx((3 / 4, 2 / 4))


@pytest.mark.parametrize("singletons", [False, True])
def test_chains_against_themselves(singletons):
    scores = score_chains(["ab", "c"], ["ab", "c"], singletons=singletons).as_dict()
    assert scores.pop("average") == 1
    assert {value for metric in scores.values() for value in metric.values()} == {1}


def test_singletons_are_dropped_from_both_sides():
    assert score_chains(["ab", "c"], ["ab", "d"]).average == 1
    assert score_chains(["ab", "c"], ["ab", "d"], singletons=True).average < 1


def test_no_chains_score_zero_and_add_nothing():
    assert score_chains([], []) == ChainScores()
    assert score_chains([], []).average == score_chains(["ab"], []).average == 0


def test_a_member_of_two_chains_stays_in_the_first(caplog):
    assert score_chains(["ab"], ["ab", "bc"]).average == 1
    assert "more than one chain, such as b" in caplog.text


def test_counts_add_up_over_documents():
    parts = score_chains(["abc"], ["ab", "cd"]) + score_chains(["xy", "zw"], ["xyz"])
    whole = score_chains(["abc", "xy", "zw"], ["ab", "cd", "xyz"])
    assert parts.average == pytest.approx(whole.average)


def random_chains(rng, n_members, n_chains):
    chains = [set() for _ in range(n_chains)]
    for member in range(n_members):
        rng.choice(chains).add(member)
    return [chain for chain in chains if chain]


@pytest.mark.parametrize("seed", range(30))
def test_ceaf_finds_the_best_alignment(seed):
    rng = random.Random(seed)
    gold, predicted = (random_chains(rng, 90, rng.randint(1, 30)) for _ in range(2))
    weights = np.array([[2 * len(a & b) / (len(a) + len(b)) for b in predicted] for a in gold])
    best = weights[linear_sum_assignment(weights, maximize=True)].sum()
    assert score_chains(gold, predicted, singletons=True).ceaf_e.gold_found == pytest.approx(best)


def test_ceaf_on_thousands_of_entangled_chains():
    gold = [(n, n + 1) for n in range(0, 10_000, 2)]
    predicted = [(n + 1, n + 2) for n in range(0, 10_000, 2)]
    assert score_chains(gold, predicted).ceaf_e.f1 == 0.5

"""End to end, with the shipped models."""

import runpy
from functools import partial
from pathlib import Path

import pytest
from ucca_brackets import chains, passage
from ucoref_command import refusal, run

from amr_coref_pipe.errors import ModelError
from amr_coref_pipe.ucoref import read_layer, read_passage, validate
from amr_coref_pipe.ucoref.prediction import link_equal_heads
from amr_coref_pipe.ucoref.resolver import resolve

TRIP = Path(__file__).with_name("trip.xml")


def test_the_command_writes_a_valid_layer_with_the_chain(tmp_path):
    assert run("resolve", TRIP, "-o", tmp_path) == 0
    read, layer = read_passage(TRIP), read_layer(tmp_path / "trip.json")
    assert validate(read, layer) == []
    assert ["Bill", "He"] in chains(read, layer)


def test_imperatives_share_their_addressee(nlp):
    read = passage("[H [A IMP] [P Peel] [A mangoes]] . [H [A You] [P need] [A knives]] .")
    assert ["IMP", "You"] in chains(read, resolve(nlp, read))


def test_an_empty_passage_has_an_empty_layer(nlp):
    assert resolve(nlp, passage("")).referents == {}


def test_a_pipeline_without_the_resolver_is_refused(nlp):
    with nlp.select_pipes(disable="amr_coref"), pytest.raises(ModelError, match="amr_coref"):
        resolve(nlp, read_passage(TRIP))


def test_hidden_words_are_refused(data):
    assert "needs the real words" in refusal(
        "resolve", data / "ucoref/whow_arrogant_1_orig.ano.xml"
    )


def test_the_resolver_is_well_above_equal_heads(nlp, data):
    score = runpy.run_path(str(TRIP.parents[2] / "scripts/ucoref_score.py"))["score"]
    ours, baseline = (
        score(data, predict)["explicit units"].average
        for predict in (partial(resolve, nlp), link_equal_heads)
    )
    assert ours >= baseline + 0.1

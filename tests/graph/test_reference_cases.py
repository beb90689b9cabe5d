"""The builder against the output of IBM's docAMR tool."""

import penman
import pytest
from penman.models.amr import model

from amr_coref_pipe.formats.amr import read_amr
from amr_coref_pipe.formats.msamr import apply_links
from amr_coref_pipe.graph import builder, concepts

CASES = ["kiln", *(f"umr{n}" for n in (13, 18, 21, 26, 29, 42, 45, 55, 190, 194))]
QUANTIFIERS = {("umr18", "docAMR"): "most", ("umr190", "docAMR"): "few"}


def compare(shared, case, representation):
    """The triples that only we have, and those that only the reference has."""
    folder = shared / "docamr-cases" / case
    document = apply_links(read_amr(folder / "sentences.amr"), folder / "links.xml")
    ours = builder.document_graph(document, representation)
    reference = penman.load(folder / f"{representation}.amr", model=model, encoding="utf-8")[0]
    assert ours.metadata == reference.metadata
    sides = [{(s, role, t.strip('"')) for s, role, t in g.triples} for g in (ours, reference)]
    return sides[0] - sides[1], sides[1] - sides[0]


@pytest.mark.parametrize("case", CASES)
def test_agreement(shared, case):
    different = {*QUANTIFIERS, ("umr21", "merge-all"), ("umr194", "merge-all")}
    for representation in builder.REPRESENTATIONS:
        agrees = compare(shared, case, representation) == (set(), set())
        assert agrees == ((case, representation) not in different), representation


@pytest.mark.parametrize(("case", "representation"), QUANTIFIERS)
def test_a_quantifier_is_the_only_difference(shared, monkeypatch, case, representation):
    monkeypatch.setitem(concepts._PRONOUN_RANKS, QUANTIFIERS[case, representation], 99)
    assert compare(shared, case, representation) == (set(), set())


def test_consist_of_is_not_turned_into_consist(shared):
    assert compare(shared, "umr194", "merge-all") == (
        {("s5.e", ":consist-of", "s2.o")},
        {("s2.o", ":consist", "s5.e")},
    )


def test_three_people_are_not_fused_as_children(shared):
    ours, reference = compare(shared, "umr21", "merge-all")
    assert ("s16.p2", ":instance", "person") in ours
    assert ("rel-8", ":instance", "coref-entity") in reference
    people = {"s7.p", "s9.p", "s16.p2", "rel-8"}
    assert all(people & {source, target} for source, _, target in ours | reference)

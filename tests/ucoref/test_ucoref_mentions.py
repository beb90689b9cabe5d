import pytest
from ucca_brackets import passage

from amr_coref_pipe.ucoref import (
    Layer,
    find_candidates,
    passage_text,
    project,
    read_annotated,
    read_layer,
    read_passage,
    validate,
    with_minimum_spans,
)


def mentions(brackets, minimum=False):
    read = passage(brackets)
    layer = project(read, [])
    layer = with_minimum_spans(read, layer) if minimum else layer
    return "; ".join(f"{layer.tag(m)} {read.text(read.units[m]) or 'IMP'}" for m in layer.mentions)


@pytest.mark.parametrize(
    ("brackets", "expected"),
    [
        ("[H [A IMP] [P Feed] [A [F the] [C dog]]]", "Scene Feed the dog; A IMP; A the dog"),
        ("[A [F the] [C [PA teacher]]]", "A the teacher"),
        ("[A [PA [F the] [C teacher]]]", "A the teacher"),
        ("[H [A she] [F is] [PA a teacher]]", "Scene she is a teacher; A she; A a teacher"),
        ("[A [C Ivy] [N and] [C Will]]", "A Ivy and Will; A Ivy; A Will"),
        ("[A [C Ivy] [N or] [C Will]]", "A Ivy; A Will"),
        ("[A [H [P sink]] [L or] [H [P swim]]]", "Scene sink; Scene swim"),
        ("[A [C top] [R of] [C hills]]", "A top of hills; A top; A hills"),
        ("[D [C now] [N and] [C then]]", ""),
        ("[A [E [S old] (A b)] [C#b book]]", "A old book; Scene old"),
        ("[A [E medical] [C school]]", "A medical school"),
        ("[A [C book] [E [R about] [C dogs]]]", "A book about dogs; E about dogs"),
        ("[H [P#p Run]] [H (P p) [T today] [T often]]", "Scene Run; Scene today often; T today"),
        ("[A [Q one] [R of] [F the] [Q 5] [C books]]", "A one of the 5 books; Q 5"),
        (
            "[A [C#t things] [E [R that] [P fell] (A t)]] [A [C news] [E [R that] [P ended]]]",
            "A things that fell; Scene that fell; R that; A news that ended; Scene that ended",
        ),
        (
            "[H [P Go] [D [R for] [E another] [C reason]] [D fast]]",
            "Scene Go for another reason fast; D for another reason",
        ),
    ],
)
def test_mentions(brackets, expected):
    assert mentions(brackets) == expected


def test_minimum_spans_follow_main_relations_and_single_centers():
    brackets = "[H [A [F the] [C cat]] [P [F took] [C naps]] [A [C here] [N and] [C there]]]"
    assert mentions(brackets, True) == "Scene naps; A cat; A here and there; A here; A there"


def test_other_categories_wait_for_a_decision():
    read = passage("[H [G Sadly] [D not] [P seen] [T now] [A [R by] [Q two] [E big] [C men]]]")
    waiting = [c.tag for c in find_candidates(read) if c.status == "candidate"]
    assert waiting == ["D", "T", "R", "Q", "E"]


def test_the_rules_give_the_scenes_and_participants_of_the_forum_passage(data):
    (path,) = (data / "ucoref").glob("0f03*.xml")
    read, layer = read_annotated(path, "max.imp")
    found = {c.unit.id: c.tag for c in find_candidates(read) if c.status == "mention"}
    assert found == {m: layer.tag(m) for m in layer.mentions if layer.tag(m) in ("Scene", "A")}


def test_no_released_layer_has_an_error(data):
    checked = 0
    for path in (data / "ucoref").glob("*.xml"):
        read = read_passage(path)
        for layer in path.parent.glob(read.id.removeprefix("wb_") + ".json.*"):
            assert not [p for p in validate(read, read_layer(layer)) if p.is_error], layer
            checked += 1
    assert checked == 22


def layer_of(read, *referents):
    ids = [member for referent in referents for member in referent.split()]
    return Layer(
        {member: passage_text(read).indices(read.units[member]) for member in ids},
        {member: {"tag": "A"} for member in ids},
        {str(number): referent.split() for number, referent in enumerate(referents)},
    )


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda x: x.referents["0"].append("1.77"), "unit '1.77' is not in the passage passage"),
        (lambda x: x.referents["0"].append("1.3"), 'unit 1.3 ("the dog") must belong to one'),
        (lambda x: x.referents.pop("1"), 'unit 1.3 ("the dog") must belong to one'),
        (lambda x: x.mentions.pop("1.3"), 'unit 1.3 ("the dog") belongs to a referent, but'),
        (lambda x: x.mentions["1.3"].pop(), 'unit 1.3 ("the dog") covers the tokens [0, 1], not'),
        (lambda x: x.mentions.update({"1.3": [1, 2]}), 'unit 1.3 ("the dog") covers the tokens'),
        (lambda x: x.attributes["1.3"].clear(), 'unit 1.3 ("the dog") has no "tag"'),
        (lambda x: x.referents.update({"9": []}), "referent '9' has no mention"),
    ],
)
def test_errors(edit, message):
    read = passage("[H [A [F the] [C dog]] [P ran]]")
    layer = layer_of(read, "1.2", "1.3")
    assert validate(read, layer) == []
    edit(layer)
    (problem,) = validate(read, layer)
    assert problem.is_error and problem.message.startswith(message)


@pytest.mark.parametrize(
    ("brackets", "referents", "message", "is_error"),
    [
        ("[A [F the] [C dog]]", ["1.2", "1.3"], 'unit 1.3 ("the") cannot be a mention', True),
        ("[A [F the] [C dog]]", ["1.2 1.4"], 'unit 1.4 ("dog") shares its head with 1.2', False),
        ("[H [A Ivo] [P ran]]", ["1.2"], 'unit 1.3 ("Ivo") is not marked', False),
        ("[A [C a] [N and] [C b]]", ["1.2 1.3", "1.5"], "1.2, but is one Center of it", False),
        ("[A [C a] [N and] [C b]]", ["1.2", "1.3 1.5"], "1.3, but is coordinated with", False),
        ("[A [C a] [N or] [C b]]", ["1.2", "1.3", "1.5"], "is a disjunction", False),
        ("[H [P Go]] [H [D not] [P go]]", ["1.2 1.4"], "1.2, but is the negation of it", False),
        ("[A [C Ada] , [E the boss]]", ["1.2", "1.4"], "is an appositive of 1.2", False),
    ],
)
def test_departures_from_the_guidelines(brackets, referents, message, is_error):
    read = passage(brackets)
    (problem,) = validate(read, layer_of(read, *referents))
    assert message in problem.message and problem.is_error == is_error

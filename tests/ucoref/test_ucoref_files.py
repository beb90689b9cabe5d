import json
import random
from pathlib import Path

import pytest
from ucca_brackets import passage, xml

from amr_coref_pipe.errors import InputError
from amr_coref_pipe.ucoref import (
    SpanMention,
    format_layer,
    format_passage,
    parse_passage,
    passage_text,
    project,
    read_annotated,
    read_layer,
    read_passage,
    validate,
    with_minimum_spans,
    without_implicit,
)
from amr_coref_pipe.ucoref.export import to_conll

TRIP = Path(__file__).with_name("trip.xml")
LEAVES = ["IMP", "he", "himself", "you", "that", "is", "not", "or", "of the", "Ada", "dog ."]
SIMPLE = xml("[H [A#a Ivo] [P ran]] . [H (A a) [A IMP] [P hid]] .")


def test_released_files_are_written_back_byte_for_byte(data):
    passages, layers = (sorted((data / "ucoref").glob(name)) for name in ("*.xml", "*.json"))
    assert (len(passages), len(layers)) == (6, 22)
    for path in passages:
        assert format_passage(read_passage(path)) == path.read_text(encoding="utf-8")
    for path in layers:
        assert format_layer(read_layer(path)).rstrip() == path.read_text(encoding="utf-8")


def test_unknown_parts_survive(tmp_path):
    text = SIMPLE.replace("</root>", '<!-- note --><layer layerID="2" by="Zoë" /></root>')
    assert format_passage(parse_passage(text)) == text + "\n"
    fields = json.loads(TRIP.with_suffix(".json").read_text()) | {"version": [1]}
    (tmp_path / "a.json").write_text(json.dumps(fields))
    assert json.loads(format_layer(read_layer(tmp_path / "a.json"))) == fields


def test_remote_children_and_implicit_units_add_no_words():
    read = parse_passage(SIMPLE)
    scene = read.units["1.5"]
    assert read.text(scene) == "hid"
    assert [(read.text(u), u.implicit) for u in scene.children("A", remote=True)] == [
        ("Ivo", False),
        ("", True),
    ]


def test_punctuation_nodes_are_not_units(data):
    passages = [read_passage(path) for path in (data / "ucca").glob("*.xml")]
    assert sum(len(p.units) for p in passages) == 1643
    assert sum(len(passage_text(p).tokens) for p in passages) == 1312
    assert sum(len(p.units["1.1"].words) for p in passages) == 1092


def test_a_byte_order_mark_and_crlf_change_nothing(tmp_path):
    for source in (TRIP, TRIP.with_suffix(".json")):
        saved = "\ufeff" + source.read_text().replace("\n", " \r\n")
        (tmp_path / source.name).write_bytes(saved.encode())
    (copy, layer), (original, expected) = map(read_annotated, (tmp_path / "trip.xml", TRIP))
    assert (copy.terminals, layer) == (original.terminals, expected)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("</root>", "", "expected UCCA XML: no element found: line 1"),
        ('layerID="1"', 'layerID="3"', 'one <layer layerID="1">'),
        ('toID="1.4"', 'toID="1.99"', "unit 1.2 has an edge to 1.99, which does not exist"),
        ('<node ID="1.4"', '<node ID="1.3"', "2 nodes have the id 1.3"),
        (' remote="True"', "", "1.3 has primary edges from both 1.2 and 1.5"),
        ('toID="0.1"', 'toID="1.1"', "unit 1.1 lies on or under a cycle"),
        (' text="Ivo"', "", 'terminal 0.1 has no "text"'),
        (' type="H"', "", 'an edge of unit 1.1 has no "type"'),
    ],
)
def test_broken_xml_is_named(tmp_path, old, new, message):
    (tmp_path / "bad.xml").write_text(SIMPLE.replace(old, new))
    with pytest.raises(InputError, match=f"bad.xml: .*{message}"):
        read_passage(tmp_path / "bad.xml")


def test_very_deep_units_are_refused():
    with pytest.raises(InputError, match="levels of nesting"):
        passage("[C " * 2000 + "x" + "]" * 2000)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"mentions": ', "expected UCoref JSON: .* line 1"),
        ("[]", "one object"),
        ('{"mentions": {}, "m2a": {}}', 'under "referents"'),
        ('{"mentions": {"1.2": ["0"]}}', "'1.2' under \"mentions\" must be a list of token"),
        ('{"mentions": {"1.2": [0], "1.2": [1]}}', "'1.2' stands twice"),
    ],
)
def test_broken_json_is_named(tmp_path, text, message):
    (tmp_path / "bad.json").write_text(text)
    with pytest.raises(InputError, match=f"bad.json: .*{message}"):
        read_layer(tmp_path / "bad.json")


def test_a_missing_variant_names_those_that_exist(data):
    with pytest.raises(InputError, match="JSON file is missing.*max, max.imp, min.imp$"):
        read_annotated(data / "ucoref/whow_glowstick_2_orig.ano.xml", "min")


@pytest.mark.parametrize(
    ("brackets", "sentences"),
    [
        ("[H [A [E Mr] . [C Li]] [P left]] . [H [P Go]] !", ["Mr . Li left .", "Go !"]),
        ('" [H [P Go]] ! " " [H [P Stay]] . "', ['" Go ! "', '" Stay . "']),
        ('[H [A " [H [P Go]] ! "] [A he] [P said]] .', ['" Go ! " he said .']),
        ("[H [A i] [P ran]] . [H [A i] [P fell]]", ["i ran .", "i fell"]),
        ("", []),
    ],
)
def test_sentences(brackets, sentences):
    text = passage_text(passage(brackets))
    assert [text.string[start:end] for start, end in text.sentence_spans] == sentences


def test_a_blank_terminal_ends_a_sentence_and_is_no_token():
    read = parse_passage(xml("[H [P Trips]] | [H [A We] [P left]] . |").replace('"|"', '""'))
    layer = project(read, [])
    assert layer.mentions["1.4"] == [1, 2]
    assert passage_text(read).sentences == passage_text(read, layer).sentences == [[0], [2, 3, 4]]


def random_unit(draw, names, depth):
    category = draw.choice([*"AAACCPSHHEEDTQRFNL", "SA"])
    if depth and draw.random() < 0.7:
        children = [random_unit(draw, names, depth - 1) for _ in range(draw.randint(1, 4))]
        if names and draw.random() < 0.3:
            children.append(f"({draw.choice('ACPD')} {draw.choice(names)})")
        body = " ".join(children)
    else:
        body = draw.choice(LEAVES)
    names.append(name := f"u{len(names)}")
    return f"[{category}#{name} {body}]"


@pytest.mark.parametrize("seed", range(60))
def test_any_passage_and_chains_give_a_valid_layer(seed):
    draw, names = random.Random(seed), []
    read = passage(" ".join(random_unit(draw, names, 3) for _ in range(4)) + " [H [P end]]")
    spans = passage_text(read).spans
    chains = [
        [SpanMention(*draw.choice(spans), draw.choice([None, None, "ARG0"])) for _ in range(4)]
        for _ in range(3)
    ]
    layer = project(read, chains)
    for variant in (layer, without_implicit(read, layer), with_minimum_spans(read, layer)):
        assert not [problem for problem in validate(read, variant) if problem.is_error]
        assert sum(map(len, to_conll(read, variant).chains)) <= len(variant.mentions)
    assert len(with_minimum_spans(read, layer).mentions) == len(layer.mentions)

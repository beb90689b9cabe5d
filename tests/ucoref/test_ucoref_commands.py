import doctest
import re
import shutil
from pathlib import Path

import pytest
import spacy
from spacy.tokens import DocBin
from ucca_brackets import passage
from ucoref_command import refusal, run

from amr_coref_pipe.formats.conll import read_conll
from amr_coref_pipe.ucoref import project, read_annotated, read_layer
from amr_coref_pipe.ucoref.doc import to_doc
from amr_coref_pipe.ucoref.export import to_conll

TRIP = Path(__file__).with_name("trip.xml")


@pytest.fixture
def folder(tmp_path):
    for name in ("a", "b"):
        for suffix in (".xml", ".json"):
            shutil.copy(TRIP.with_suffix(suffix), tmp_path / (name + suffix))
    return tmp_path


def test_the_examples_give_what_the_page_shows(monkeypatch):
    monkeypatch.chdir(TRIP.parents[2])
    result = doctest.testfile("docs/ucoref.md", module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def test_stats_prints_a_column_a_passage_and_the_total(folder, capsys):
    run("stats", folder)
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert rows[:3] == [
        ["Table", "1", "a", "b", "total"],
        ["sentences", "2", "2", "4"],
        ["tokens", "10", "10", "20"],
    ]


def test_candidates_lists_both_spans(capsys):
    run("candidates", TRIP)
    assert "trip\t1.5\tA\tmention\tfor Paris\tParis\n" in capsys.readouterr().out


def test_a_missing_layer_or_an_unknown_unit_gets_one_message(folder, capsys):
    (folder / "a.json").unlink()
    assert re.search(
        r"a\.xml: its JSON file is missing; expected a\.json\.", refusal("stats", folder / "a.xml")
    )
    layer = folder / "b.json"
    layer.write_text(layer.read_text().replace('"1.3"', '"1.99"'))
    assert re.search(
        r"b\.json: unit '1\.99' is not in the passage b$", refusal("stats", folder / "b.xml")
    )
    assert run("validate", folder / "a.xml", layer) == 1
    assert capsys.readouterr().out == f"{layer}: error: unit '1.99' is not in the passage a\n"


def test_a_warning_fails_only_a_strict_validation(folder, capsys):
    assert run("validate", folder, "--strict") == 0
    (folder / "a.json").write_text('{"mentions": {}, "m2a": {}, "referents": {}}')
    assert (run("validate", folder), run("validate", folder, "--strict")) == (0, 1)
    assert 'warning: unit 1.3 ("Bill") is not marked' in capsys.readouterr().out


def test_convert_writes_conll_that_reads_back(folder):
    run("convert", folder, "--to", "conll", "-o", folder / "both.conll")
    first, second = read_conll(folder / "both.conll")
    assert (first.id, second.id) == ("a", "b")
    assert first.sentences[1] == ["He", "arrived", "at", "noon", "."]
    assert [chain for chain in first.chains if len(chain) > 1] == [[(0, 0, 1), (1, 0, 1)]]
    assert [(0, 2, 4)] in first.chains


def test_convert_writes_a_file_a_passage_into_a_folder(folder):
    run("convert", folder, "--min-spans", "--no-implicit", "-o", folder / "heads")
    layer = read_layer(folder / "heads/b.json")
    assert sorted(layer.mentions.values()) == [[0], [1], [3], [5], [6], [8]]
    assert run("validate", folder / "b.xml", folder / "heads/b.json", "--strict") == 0
    run("convert", folder, "--to", "xml", "-o", folder / "heads")
    assert (folder / "heads/a.xml").read_text() == TRIP.read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["convert", "a.xml", "--min-spans", "-o", "a.json"], "is an input"),
        (["resolve", "a.xml", "-o", "a.xml"], "is an input"),
        (["resolve", ".", "-o", "."], "exists beside its passage"),
        (["resolve", "."], "name a folder with -o"),
        (["stats", "a.xml", "b.xml", "a.json"], "1 JSON files were given for 2"),
        (["stats", "a.json"], "no UCCA passage was given"),
        (["stats", "c.xml"], "c.xml: there is no such file"),
        (["compare", "a.xml"], "nothing to compare with"),
    ],
)
def test_refusals_lose_nothing(folder, monkeypatch, arguments, message):
    monkeypatch.chdir(folder)
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert message in refusal(*arguments)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_conll_keeps_one_mention_a_span(caplog):
    read = passage("[H [P IMP] [A Ivo]] . [H [A Ivo] [P ran]]")
    assert to_conll(read, project(read, [])).chains[0] == [(0, 0, 1)]
    assert "1 mentions share a span" in caplog.text


def test_the_layer_on_a_doc_survives_saving_and_merging():
    doc = to_doc(*read_annotated(TRIP))
    assert [sent.text for sent in doc.sents] == ["Bill left for Paris .", "He arrived at noon ."]
    saved = DocBin(docs=[doc], store_user_data=True).to_bytes()
    (copy,) = DocBin(store_user_data=True).from_bytes(saved).get_docs(doc.vocab)
    with copy.retokenize() as retokenizer:
        retokenizer.merge(copy[2:4])
    paris, implicit = copy._.ucoref[2]
    assert (paris.unit, paris.tag, paris.span.text, len(paris.tokens)) == (
        "1.5",
        "A",
        "for Paris",
        1,
    )
    assert (implicit.span, implicit.head, implicit.tokens) == (None, None, [])
    assert [m.span.text for m in copy._.ucoref[1]] == ["Bill", "He"]
    assert spacy.blank("en")("No layer.")._.ucoref is None

"""What a page holds. test_html_browser.py tests what it shows."""

import doctest
import json
import random
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from graph.made_documents import make, random_document

from amr_coref_pipe import view, view_comparison
from amr_coref_pipe.cli import main
from amr_coref_pipe.errors import InputError
from amr_coref_pipe.formats.amr import format_amr
from amr_coref_pipe.formats.html import Phrase, format_html, format_phrases_html
from amr_coref_pipe.formats.jsonl import format_jsonl
from amr_coref_pipe.formats.msamr import format_msamr
from amr_coref_pipe.graph import Document, Sentence
from amr_coref_pipe.graph.builder import REPRESENTATIONS, merged_graph

ROOT = Path(__file__).parents[2]
CAT = make(
    ("A [cat|c] [sat|s].", "(s / sit-01 :ARG1 (c / cat))"),
    ("[It|i] [purred|p].", "(p / purr-01 :ARG0 (i / it))"),
    ("[It|i] [ate|e].", "(e / eat-01 :ARG0 (i / it))"),
    chains=["0.c 1.i 2.i"],
)


def contents(page):
    return [json.loads(data) for data in re.findall(r'data-name="[^"]*">([^<]*)</script>', page)]


def verdicts(page):
    (content,) = contents(page)
    return [
        [(m["words"], m["chain"], m.get("verdict")) for m in side["mentions"]]
        for side in content["sides"]
    ]


def marked_words(side):
    """The characters inside each mention's marks, by the mention's index."""
    words = {}
    for sentence in side["sentences"]:
        inside = []
        for piece in sentence["pieces"]:
            if piece is None:
                inside.pop()
            elif isinstance(piece, dict):
                inside.append(piece.get("mention"))
            else:
                words |= {index: words.get(index, "") + piece for index in inside}
        assert not inside
    return words


def test_the_examples_give_what_the_page_shows(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    page = str(ROOT / "docs/viewer.md")
    failed, attempted = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert attempted and not failed and len(list(tmp_path.glob("*.html"))) == 3


def test_phrases_may_nest_and_cross():
    text = "ab😀cd e𝔣g"
    for rng in map(random.Random, range(100)):
        spans = {tuple(sorted(rng.sample(range(len(text) + 1), 2))) for _ in range(6)}
        page = format_phrases_html(Document("d", [Sentence(text)]), [[Phrase(0, s)] for s in spans])
        (side,) = contents(page)[0]["sides"]
        assert "".join(p for p in side["sentences"][0]["pieces"] if isinstance(p, str)) == text
        assert sorted(marked_words(side).values()) == sorted(text[a:b] for a, b in spans)


@pytest.mark.parametrize("phrase", [Phrase(1, (0, 1)), Phrase(0, (2, 2)), Phrase(0, (9, 12))])
def test_a_phrase_outside_the_text_is_refused(phrase):
    with pytest.raises(InputError, match="has no characters"):
        format_phrases_html(Document("d", [Sentence("Rain.")]), [[phrase]])


@pytest.mark.parametrize("representation", REPRESENTATIONS)
def test_the_drawings_hold_every_node_and_edge(representation):
    for document in map(random_document, range(40)):
        graph = merged_graph(document, representation)
        shown = contents(format_html(document, representation))[0]["sides"][0]["graph"]
        names = {variable for variable, node in shown["nodes"].items() if "owner" in node}
        drawn = graph.nodes.keys() - names - {"d"}
        drawings = shown["drawings"]
        assert {variable for d in drawings for variable, _ in d["boxes"]} == drawn
        assert {(s, f":{role}", t) for d in drawings for s, role, t, *_ in d["arrows"]} == {
            (s, role, t) for s, role, t in graph.edges if s != t and {s, t} <= drawn
        }


def test_a_comparison_follows_the_node_mapping():
    predicted = make(
        ("A [cat|s] [sat|c].", "(c / sit-01 :ARG1 (s / kitten))"),
        ("[It|x] [purred|y].", "(y / purr-01 :ARG0 (x / it))"),
        ("[It|i] [ate|e].", "(e / eat-01 :ARG0 (i / it))"),
        chains=["0.c", "2.i 2.e", "0.s 1.x"],
    )
    assert verdicts(view_comparison(CAT, predicted).html) == [
        [("cat", 1, None), ("It", 1, None), ("It", 1, "moved")],
        [("cat", 1, None), ("It", 1, None), ("It", 2, "moved"), ("ate", 2, "extra")],
    ]
    assert ("sat", 3, "extra") in verdicts(view_comparison(CAT, predicted, singletons=True).html)[1]


def test_a_comparison_with_phrases_that_are_split_into_other_sentences():
    text = "A cat sat. It purred. It ate."
    phrases = [(0, [0, 5], [2, 5]), (0, [11, 13], [11, 13]), (1, [0, 2], [0, 2])]
    chain = [{"sentence": n, "span": span, "head": head} for n, span, head in phrases]
    sentences = [Sentence(text[:21], start=0), Sentence(text[22:], start=22)]
    gold = Document("cat", sentences, text=text, extra={"text_clusters": [chain]})
    placed = [replace(s, start=at) for s, at in zip(CAT.sentences, (0, 11, 22), strict=True)]
    predicted = replace(make(chains=["0.c 2.e:ARG1 1.i"]), sentences=placed, text=text)
    page = view_comparison(gold, predicted).html
    assert verdicts(page) == [
        [("A cat", 1, None), ("It", 1, None), ("It", 1, "missed")],
        [("cat", 1, None), ("It", 1, None)],
    ]
    assert contents(page)[0]["rows"] == [[[0], [0, 1]], [[1], [2]]]
    assert verdicts(view_comparison(gold, gold).html) == verdicts(view(gold).html) * 2


def test_view_takes_docs():
    import spacy

    from amr_coref_pipe import from_document

    doc = from_document(spacy.blank("en"), CAT)
    assert contents(view(each for each in (doc, CAT)).html) == contents(view(doc).html) * 2
    with pytest.raises(InputError, match="not str"):
        view("A cat sat.")


@pytest.fixture
def evaluate(monkeypatch, tmp_path, capsys):
    monkeypatch.chdir(tmp_path)
    files = {"cat.jsonl": format_jsonl, "cat.amr": format_amr, "cat.xml": format_msamr}
    for name, format in files.items():
        Path(name).write_text(format(CAT), encoding="utf-8")
    return lambda line: (main(["evaluate", *line.split()]), *capsys.readouterr())


def test_evaluate_writes_the_page_from_a_pipe_and_imports_no_model_library(evaluate):
    line = "-X importtime -m amr_coref_pipe evaluate cat.jsonl - --json --html page.html"
    predicted = format_jsonl(replace(CAT, clusters=[CAT.clusters[0][:2]]))
    run = subprocess.run(
        [sys.executable, *line.split()], input=predicted, capture_output=True, text=True, check=True
    )
    page = Path("page.html").read_text(encoding="utf-8")
    average = json.loads(run.stdout)["coref"]["average"]
    assert contents(page)[0]["note"] == f"CoNLL F1 {average * 100:.1f}"
    assert verdicts(page)[0][2] == ("It", 1, "missed")
    assert not re.search(r"\| +(spacy|torch)$", run.stderr, re.MULTILINE)


def test_evaluate_shows_links_over_given_graphs(evaluate):
    assert evaluate("cat.xml cat.xml --graphs cat.amr --html page.html")[0] == 0
    gold, predicted = verdicts(Path("page.html").read_text(encoding="utf-8"))
    assert gold == predicted == [("cat", 1, None), ("It", 1, None), ("It", 1, None)]


@pytest.mark.parametrize(
    "line, cause",
    [
        ("cat.amr cat.amr --html page.html", "holds no chains"),
        ("cat.xml cat.xml --html page.html", "--graphs"),
        ("cat.jsonl cat.jsonl --html cat.jsonl", "is an input"),
        ("cat.jsonl cat.jsonl --html -", "needs a file"),
    ],
)
def test_evaluate_refuses_a_page_that_it_cannot_write(evaluate, line, cause):
    status, out, err = evaluate(line)
    assert status and not out and cause in err and len(err.splitlines()) == 1
    assert Path("cat.jsonl").read_text(encoding="utf-8") == format_jsonl(CAT)


def test_ucoref_writes_a_page(capsys):
    assert main(["ucoref", "convert", str(ROOT / "tests/ucoref/trip.xml"), "--to", "html"]) == 0
    page = capsys.readouterr().out
    (mentions,) = verdicts(page)
    assert page.startswith("<!doctype html>")
    assert [words for words, chain, _ in mentions if chain == 1] == ["Bill", "He"]

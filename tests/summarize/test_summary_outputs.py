import doctest
import json
from pathlib import Path

import penman
import pytest
from summary_documents import LONG, as_lines, bakery

import amr_coref_pipe
from amr_coref_pipe.cli import main
from amr_coref_pipe.summarize.methods import summarize_document


class Concepts:
    """An amrlib generation model that reads out concepts. It has no room for a city."""

    def __init__(self, model_dir, model_fn, **options):
        pass

    def generate(self, graphs):
        decoded = map(penman.decode, graphs)
        texts = [" ".join(node.target for node in graph.instances()) for graph in decoded]
        return texts, ["city" in text for text in texts]


@pytest.fixture
def summarize(capsys, tmp_path):
    def summarize(lines, *options):
        (tmp_path / "in.jsonl").write_text(lines, encoding="utf-8")
        status = main(["summarize", str(tmp_path / "in.jsonl"), "--quiet", *options])
        return status, *capsys.readouterr()

    return summarize


def without_the_opening():
    story = bakery()
    story.sentences[0].text += f" {LONG}"
    story.sentences[0].alignments = {}
    return story


def test_the_graph_keeps_source_numbers_and_chains():
    summary = summarize_document(without_the_opening(), 15)
    assert [excerpt.sentence for excerpt in summary.excerpts] == [2, 4]
    triples = set(summary.graph.triples)
    assert {("d", ":snt3", "s3.s"), ("d", ":snt5", "s5.w")} <= triples
    assert ("s3.s2", ":instance", "person") in triples
    assert len({source for source, role, _ in triples if role == ":coref"}) == 1


def test_a_dropped_part_leaves_the_graph():
    story = bakery()
    story.sentences, story.clusters = story.sentences[:1], []
    summary = summarize_document(story, 5)
    assert summary.text == "Mara Lind opened a bakery."
    assert {n.target for n in summary.graph.instances()} == {
        *("document", "open-01", "person", "name", "bakery")
    }


def test_the_command_writes_text_json_and_graphs(summarize):
    lines = as_lines(bakery()) + '{"id": "empty", "text": ""}\n'
    expected = summarize_document(bakery(), 12, "subgraph")
    options = ["--words", "12", "--method", "subgraph"]
    assert summarize(lines, *options) == (0, f"{expected}\n\n", "")
    _, out, _ = summarize(lines, *options, "--to", "jsonl")
    assert list(map(json.loads, out.splitlines())) == [
        {"id": "story", "summary": expected.text},
        {"id": "empty", "summary": ""},
    ]
    graph, empty = penman.loads(summarize(lines, *options, "--to", "docamr")[1])
    assert graph == expected.graph and graph.metadata["summary"] == expected.text
    assert len(empty.triples) == 1


def test_pairs_hold_one_reference_a_line_and_need_one(summarize):
    lines = as_lines(bakery(summary="One."), bakery(summaries=["Two.", "Three."]), bakery())
    status, out, err = summarize(lines, "--to", "pairs")
    pairs = list(map(json.loads, out.splitlines()))
    assert [pair["summary"] for pair in pairs] == ["One.", "Two.", "Three."]
    assert all(list(pair) == ["id", "text", "graph", "summary"] for pair in pairs)
    assert pairs[0]["graph"].startswith("( document :snt1 ( open-01")
    assert pairs[0]["text"].startswith("Mara Lind, a baker")
    assert status == 3 and "line 3" in err and "no reference summary" in err


def test_a_generator_words_the_graph(summarize, tmp_path):
    lines, options = as_lines(without_the_opening()), ["--generator", str(tmp_path), "--words"]
    status, _, err = summarize(lines, *options, "15")
    assert status == 1 and "cannot load the amrlib generation model" in err
    meta = {"inference_module": __name__, "inference_class": "Concepts", "model_fn": ""}
    (tmp_path / "amrlib_meta.json").write_text(json.dumps(meta))
    expected = "sell-01 person name bread rye bakery. win-01 bakery prize nation\n"
    assert summarize(lines, *options, "15") == (0, expected, "")
    clipped = summarize_document(bakery(), generator=tmp_path)
    assert clipped.text.startswith("Mara Lind, a baker, opened a bakery in Orsa. rain-01")


def test_the_python_call_takes_plain_text_through_the_pipeline(nlp):
    doc = nlp(" ".join(sentence.text for sentence in bakery().sentences))
    summary = amr_coref_pipe.summarize_doc(doc, words=12)
    assert "bakery" in summary.text and len(summary.text.split()) <= 12
    assert amr_coref_pipe.summarize_doc(nlp("")).text == ""


def test_the_examples_give_what_the_page_shows():
    page = Path(__file__).parents[2] / "docs/summaries.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted and not failed

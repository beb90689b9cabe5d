"""The commands that run models. No test here depends on which links the resolver makes."""

import json
import shutil
from pathlib import Path

import penman
import pytest

from amr_coref_pipe.parser.models import find_parser
from amr_coref_pipe.pipeline.jobs.models import Models, load_pipeline


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    """A folder as ``spacy train`` leaves it, but whose saved parser cannot load."""
    folder = tmp_path_factory.mktemp("training")
    load_pipeline(Models()).to_disk(folder / "model-best")
    (folder / "model-best/amr_parser/amrlib_meta.json").write_text("{}")
    return folder


def test_resolve_gives_a_document_graph_for_a_text(run):
    result = run("resolve trip.txt")
    graph = penman.decode(result.out)
    assert result.status == 0 and graph.metadata["id"] == "trip"
    assert [edge.role for edge in graph.edges(source=graph.top)] == [":snt1", ":snt2"]


def test_resolve_takes_any_stage_as_given(run, trip, write):
    unresolved = trip | {"clusters": None, "genre": "travel"}
    sentences = {"sentences": [{"text": "Ivo ran. He fell.", "speaker": "Ann"}]}
    write("mixed.jsonl", [trip, unresolved, sentences, {"text": " "}, {"text": "Ivo ran.\n* * *"}])
    result = run("resolve mixed.jsonl --to jsonl")
    given, graphs, split, blank, failed = result.documents
    assert given["clusters"] == trip["clusters"] and graphs["genre"] == "travel"
    assert [s["amr"] for s in graphs["sentences"]] == [s["amr"] for s in trip["sentences"]]
    assert all(s["alignments"] for s in graphs["sentences"]) and graphs["clusters"] is not None
    assert [s["speaker"] for s in split["sentences"]] == ["Ann"]
    assert blank["sentences"] == blank["clusters"] == []
    assert result.status == 0 and failed["sentences"][1]["failed"] and "* * *" in result.err
    afresh = run("resolve trip.jsonl --afresh --to jsonl").documents[0]
    assert afresh["clusters"] == graphs["clusters"]
    assert all("score" in mention for chain in afresh["clusters"] for mention in chain)


def test_a_document_that_fails_inside_the_pipeline_stops_no_other(run, write):
    write("corpus.jsonl", [{"text": "Ivo ran."}, {"text": "x" * 100_001}, {"text": "He fell."}])
    result = run("resolve corpus.jsonl --to jsonl")
    assert (result.status, result.ids) == (3, ["corpus-1", "corpus-3"])
    assert "corpus.jsonl: line 2" in result.err and "limit" in result.err


def test_parse_gives_sentence_graphs_and_no_chains(run, write):
    graphs = penman.loads(run("parse trip.txt").out)
    assert [g.metadata["snt"] for g in graphs] == ["Zoë left for Paris.", "She arrived at noon."]
    # Long enough to be parsed in parts.
    text = " ".join(f"Take {number}." for number in range(230))
    write("long.txt", text)
    (document,) = run("parse long.txt --to jsonl").documents
    assert "clusters" not in document and len(document["sentences"]) == 230
    assert all(s["amr"] and text.startswith(s["text"], s["start"]) for s in document["sentences"])


def test_a_missing_gpu_is_refused(run):
    assert run("resolve trip.txt --gpu-id 99").refused("--gpu-id 99")


def test_workers_give_the_same_bytes_and_warnings_as_one_process(run, write):
    texts = [f"Ivo saw {n} cats. They ran from him." if n != 35 else "* * *" for n in range(40)]
    write("corpus.jsonl", [{"text": text} for text in texts])
    alone = run("resolve corpus.jsonl --to jsonl")
    assert len(alone.ids) == 40 and "* * *" in alone.err
    assert run("resolve corpus.jsonl --to jsonl --workers 2") == alone


def test_the_vocabulary_does_not_grow_with_the_corpus(run, write):
    strings = load_pipeline(Models()).vocab.strings
    write("new.jsonl", json.dumps({"text": "Quorvel snibbed the flanterwock."}))
    assert run("resolve new.jsonl").status == 0
    assert "flanterwock" not in strings


def test_a_trained_folder_runs_with_another_parser_and_threshold(run, trained):
    Path("training").symlink_to(trained)
    shutil.copytree(find_parser("bundled"), "parser")
    broken = run("resolve trip.txt trip.txt --model training -o out.amr")
    assert broken.refused("amrlib_meta.json lacks") and not list(Path().glob("*out*"))
    options = "--model training --parser parser --threshold 0 --to jsonl"
    (eager,), (usual,) = (run(f"resolve trip.txt {o}").documents for o in (options, "--to jsonl"))
    assert eager["sentences"] == usual["sentences"]
    n_loads = load_pipeline.cache_info().misses
    nlp = load_pipeline(Models((trained / "model-best").resolve(), Path("parser").resolve(), 0.0))
    assert nlp.get_pipe("amr_coref").threshold == 0 and load_pipeline.cache_info().misses == n_loads


def test_a_pipeline_without_our_components_can_parse_but_not_resolve(run):
    import spacy

    spacy.blank("en").to_disk("blank")
    assert run("resolve trip.txt --model blank").refused("blank", "no amr_coref")
    assert len(penman.loads(run("parse trip.txt --model blank").out)) == 2

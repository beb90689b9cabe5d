import shutil
from pathlib import Path

import penman
import pytest

from amr_coref_pipe.formats.writers import WRITERS

CAT = "# ::snt A cat sat.\n(s / sit-01 :ARG1 (c / cat))\n"


@pytest.mark.parametrize("name", WRITERS)
def test_each_format_is_the_same_in_a_file_and_on_stdout(run, trip, name):
    shown = run(f"convert trip.jsonl --to {name}")
    assert (shown.status, shown.err) == (0, "")
    assert "trip" in shown.out or "Zoë" in shown.out
    assert run(f"convert trip.jsonl --to {name} -o out") == (0, "", "")
    assert Path("out").read_bytes() == shown.out.encode()


def test_links_become_edges_of_the_document_graph(run):
    merged = penman.decode(run("convert trip.amr --links trip.xml").out)
    assert {("s2.a", ":ARG1", "s1.p"), ("s2.a", ":ARG4", "s1.c")} <= set(merged.triples)
    apart = run("convert trip.amr --links trip.xml --representation no-merge").out
    assert "/ she" in apart and "coref-entity" in apart


def test_links_find_their_graphs_in_any_input(run, write):
    first, second = Path("trip.amr").read_text(encoding="utf-8").split("\n\n")
    write("graphs/a.amr", second)
    write("graphs/b.amr", f"{first}\n\n{CAT}")
    write("links/trip.xml", Path("trip.xml").read_text())
    write("links/lost.xml", Path("trip.xml").read_text().replace("trip.2", "lost.2"))
    one = run("convert graphs --links trip.xml")
    assert one.out == run("convert trip.amr --links trip.xml").out
    assert "do not list 1 of the graphs" in one.err
    both = run("convert graphs --links links")
    assert (both.status, both.out) == (3, one.out)
    assert "lost.xml: no graph has the id lost.2 among the graphs of graphs" in both.err


def test_links_keep_the_unknown_keys_of_their_document(run, trip, write):
    write("two.jsonl", [{"sentences": [{"amr": "(c / cat)"}]}, trip | {"genre": "travel"}])
    assert run("convert two.jsonl --links trip.xml --to jsonl").documents[0]["genre"] == "travel"


def test_the_aligner_runs_only_for_a_format_that_shows_words(run):
    assert "alignments" not in run("convert trip.amr --to jsonl").out
    resolved = run("convert trip.amr --links trip.xml --to text").out
    assert resolved == "Zoë left for Paris.\nZoë arrived at noon.\n"


def test_a_stream_has_one_header_and_a_separator_between_documents(run, trip, write):
    write("many.jsonl", ["bad", *[trip] * 40])
    table = run("convert many.jsonl --to entities").out.splitlines()
    assert [row.split("\t")[0] for row in table] == ["document"] + ["trip"] * 160
    texts = run("convert many.jsonl --to text").out
    assert texts == "\n".join([run("convert trip.jsonl --to text").out] * 40)


def test_a_folder_is_read_in_order_without_hidden_files_or_the_output(run, write):
    for name in ["b.amr", "a/z.amr", "a/b.amr", ".hidden.amr", ".git/x.amr", "logo.png"]:
        write(f"corpus/{name}", CAT)
    Path("corpus/a/loop").symlink_to("..")
    for _ in range(2):
        result = run("convert corpus --to jsonl -o corpus/all.jsonl")
        assert result.status == 0 and "logo.png" in result.err
        assert run("convert corpus/all.jsonl --to jsonl").ids == ["a/b", "a/z", "b"]


def test_files_of_one_name_get_distinct_ids(run, write):
    for folder in "ab":
        write(f"{folder}/x.amr", CAT)
        write(f"{folder}/y.jsonl", [{"text": "Hi."}, {"id": "y-2", "text": "Hi."}])
    assert run("convert a b a/x.amr --to jsonl").ids == [
        *("a/x.amr", "a/y.jsonl-1", "y-2", "b/x.amr", "b/y.jsonl-1", "y-2", "a/x.amr~2")
    ]


def test_standard_input(run):
    assert run("convert - --from amr --to jsonl", stdin="\ufeff" + CAT).ids == ["stdin"]
    assert run("convert - --from jsonl --to jsonl -o -", stdin='{"text": "Hi."}').ids == ["stdin-1"]


def test_a_folder_gets_a_file_for_each_document_and_no_id_leads_out_of_it(run, trip, write):
    write("many.jsonl", [trip | {"id": name} for name in ("a", "A", "../up", "", "é" * 300)])
    assert run("convert many.jsonl --to msamr").refused("line 2", "-o FOLDER/")
    assert run("convert many.jsonl --to msamr -o xml/").status == 0
    names = {"a.xml", "A~2.xml", "_._up.xml", "_.xml", "é" * 100 + ".xml"}
    assert {path.name for path in Path("xml").iterdir()} == names
    assert run("convert trip.amr --links xml/a.xml --to jsonl").documents == [trip | {"id": "a"}]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("convert absent.amr", ["absent.amr", "No such file"]),
        ("convert trip.amr --links absent.xml", ["absent.xml"]),
        ("convert trip.txt", ["trip.txt", "parse it first"]),
        ("convert trip.txt --from amr", ["trip.txt: line 1", "--from text"]),
        ("convert empty", ["empty", "holds no file"]),
        ("convert indented.json", ["indented.json", "one document a line"]),
        ("convert - -", ["only once"]),
        ("convert trip.amr --to nothing", ["--to", "docamr"]),
        ("convert trip.amr --workers 0", ["--workers"]),
        ("convert trip.amr --resume", ["--resume needs -o"]),
        ("convert - --resume -o out", ["pipe"]),
        ("convert trip.amr -o trip.amr", ["both an input and the output"]),
        ("convert trip.amr -o .", ["could overwrite"]),
        ("convert trip.amr -o trip.txt/", ["not a folder"]),
        ("convert trip.amr -o absent/out.amr", ["absent/out.amr", "cannot write"]),
        ("resolve graphs.txt", ["graphs.txt", "--from amr"]),
        ("resolve trip.xml", ["trip.xml", "--links"]),
        ("resolve trip.txt --threshold nan", ["--threshold"]),
        ("resolve trip.txt --model empty", ["empty", "config.cfg"]),
        ("resolve trip.txt --model absent", ["absent", "no such"]),
        ("parse trip.txt --parser empty", ["empty"]),
    ],
)
def test_bad_use_gets_one_line_and_leaves_no_file(run, line, words):
    Path("empty").mkdir()
    shutil.copy("trip.amr", "graphs.txt")
    Path("indented.json").write_text('[\n  {\n    "text": "Hi."\n  }\n]\n')
    before = {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}
    result = run(line)
    assert result.refused(*words), result
    assert {path: path.read_bytes() for path in Path().iterdir() if path.is_file()} == before


def test_bad_input_leaves_an_earlier_output_alone(run, write):
    write("bad.amr", f'{CAT}\n(n / name :op1 "Ivo)\n')
    write("out.amr", "earlier")
    assert run("convert bad.amr -o out.amr").refused("bad.amr: line 4", "closing quote")
    assert run("convert bad.amr --to triples").refused("bad.amr")
    assert Path("out.amr").read_text() == "earlier" and not list(Path().glob(".*"))


def test_a_bad_document_stops_no_other(run, trip, write):
    write("corpus/a.jsonl", [trip, "{", {"id": "raw", "text": "Hi."}, trip | {"id": "last"}])
    Path("corpus/b.amr").symlink_to("absent")
    write("corpus/c.amr", CAT)
    result = run("convert corpus -o out.amr")
    assert result.status == 3
    graphs = penman.load("out.amr", encoding="utf-8")
    assert [graph.metadata["id"] for graph in graphs] == ["trip", "last", "c"]
    causes = ["line 2: invalid JSON", "line 3: raw: the text has no", "b.amr", "3 of 6 documents"]
    assert all(cause in line for cause, line in zip(causes, result.err.splitlines(), strict=True))


def test_a_warning_is_one_line_whatever_it_quotes(run, write):
    write("odd.jsonl", [{"id": "a\nb\x1b[2J", "sentences": [{"amr": "(s / see-01 :ARG0 x)"}]}])
    result = run("convert odd.jsonl")
    assert result.status == 0
    assert result.err.startswith("amr-coref: warning: a b\\x1b[2J") and result.err.count("\n") == 1


def test_an_empty_corpus_gives_an_empty_output(run, write):
    write("none.jsonl", "")
    assert run("convert none.jsonl -o out.amr").status == 0
    assert Path("out.amr").read_text() == ""

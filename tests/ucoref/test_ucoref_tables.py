import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from ucoref_command import refusal, run

from amr_coref_pipe.errors import InputError
from amr_coref_pipe.ucoref import passage_text, read_annotated
from amr_coref_pipe.ucoref.comparison import align
from amr_coref_pipe.ucoref.pilot import gum_documents, restore_words, wikihow_files
from amr_coref_pipe.ucoref.webanno import read_webanno

ROOT = Path(__file__).parents[2]
TRIP = Path(__file__).with_name("trip.xml")
WEBANNO = """#FORMAT=WebAnno TSV 3.1
#T_SP=webanno.custom.Referent|entity|infstat
#T_RL=webanno.custom.Coref|type|BT_webanno.custom.Referent

#Text=My car\\_ ; it wheels
1-1\t0-2\tMy\tobject[1]|person\tnew[1]|acc\tana|bridge\t1-4[0_1]|1-5[0_1]\t
1-2\t3-7\tcar\\_\tobject[1]\tnew[1]\t_\t_\t
1-3\t8-9\t;\t_\t_\t_\t_\t
1-4\t10-12\tit\tobject\tgiv\t_\t_\t
1-5\t13-19\twheels\tobject\tacc\t_\t_\t
"""


def printed(capsys, *arguments):
    assert run(*arguments, "--json") == 0
    return json.loads(capsys.readouterr().out)


def percentages(scores):
    return [round(100 * value, 1) for value in scores.values()]


def test_stats_gives_the_papers_figures(data, capsys):
    tables = printed(capsys, "stats", *wikihow_files(data))
    assert list(tables["table_1"]["total"].values())[:4] == [70, 1180, 1030, 1436]
    total = tables["table_2"]["total"]
    assert list(total.values())[:5] == [466, 208, 215, 43, 291]
    assert total["implicit mentions"] == total["implicit, in chains"] == 26


def test_implicit_units_are_unknown_without_their_file(data, tmp_path, capsys):
    for name in ("ano.xml", "json.ucoref.max.ano.json"):
        source = data / f"ucoref/whow_glowstick_2_orig.{name}"
        (tmp_path / source.name).write_bytes(source.read_bytes())
    total = printed(capsys, "stats", tmp_path)["table_2"]["total"]
    assert (total["mentions"], total["implicit mentions"]) == (101, None)


@pytest.mark.parametrize("variant", ["max", "max.imp"])
def test_compare_gives_the_papers_figures(data, capsys, variant):
    files = data / "ucoref/whow_parachute_2_orig.ano.xml", data / "ucoref-gum"
    rows = list(printed(capsys, "compare", *files, "--variant", variant)["table_3"].values())
    assert list(map(percentages, rows[:2])) == [[41.7, 60.6, 49.4], [67.0, 97.2, 79.3]]
    assert [percentages(row)[0] for row in rows[2:]] == [19.3, 31.6, 43.9, 59.6]


def test_the_page_holds_the_tables_that_the_script_prints(data):
    result = subprocess.run(
        [sys.executable, ROOT / "scripts/ucoref_tables.py"],
        env=os.environ | {"AMR_COREF_MIRROR": str(data)},
        capture_output=True,
        text=True,
        check=True,
    )
    tables = result.stdout.split("\n\n")
    page = (ROOT / "docs/ucoref.md").read_text(encoding="utf-8")
    assert len(tables) == 4 and all(table in page for table in tables)


def test_restored_words_keep_the_sentences_and_indices(data):
    documents = gum_documents(data)
    for path in wikihow_files(data):
        hidden, layer = read_annotated(path)
        restored = restore_words(hidden, layer, documents)
        assert restored.has_words and not hidden.has_words
        assert passage_text(restored).sentences == passage_text(hidden, layer).sentences


def test_alignment_is_greedy_and_one_to_one():
    ours, theirs = [{1, 2}, {2, 3, 4}, {9}], [{2, 3}, {4, 5, 6}, {8}]
    assert align(ours, theirs, 0) == align(ours, theirs, 0.8) == {1: 0}
    assert align(ours, theirs, 0.81) == {}
    assert align([{1}, {1}], [{1}], 1) == {0: 0}


def conll(*sentences):
    """Each token reads `word/entity/chain`."""
    rows = (
        "".join(
            "d 0 0 {} - * - - - - {} {}\n".format(*(token + "/*/-").split("/"))
            for token in s.split()
        )
        for s in sentences
    )
    return "#begin document (d); part 000\n" + "\n".join(rows) + "\n#end document\n"


def test_compare_finds_the_passage_in_a_conll_file(tmp_path, capsys):
    native = tmp_path / "d.v4_gold_conll"
    native.write_text(
        conll(
            "Meet Bill/*/(1) .",
            "Bill/(PERSON)/(1) left for Paris/(GPE)/- .",
            "He/*/(1) arrived at noon .",
        )
    )
    tables = printed(capsys, "compare", TRIP, native)
    counts = tables["table_2"]["total"]
    assert [counts[row] for row in ("mentions", "referents", "named entities")] == [3, 2, 1]
    assert counts["event mentions"] is None

    def recalls(*options):
        rows = printed(capsys, "compare", TRIP, native, *options)["table_3"]
        return [round(3 * rows[f"mentions, {match}"]["recall"]) for match in ("exact", "fuzzy")]

    assert recalls() == [2, 3]
    assert recalls("--threshold", 0.7) == [2, 2]
    assert recalls("--min-spans") == [3, 3]
    assert "from 0 to 1" in refusal("compare", TRIP, native, "--threshold", 2)


@pytest.mark.parametrize(
    ("sentences", "message"),
    [
        (["Tom left for Paris .", "He arrived at noon ."], "tokens of trip are in none"),
        (["Bill left for Paris .", "He arrived at noon ."] * 2, "fits at both sentence 1"),
    ],
)
def test_a_passage_needs_exactly_one_place(tmp_path, sentences, message):
    (tmp_path / "d.conll").write_text(conll(*sentences))
    assert message in refusal("compare", TRIP, tmp_path)


def test_webanno_joins_identity_links_and_not_bridges(tmp_path):
    (tmp_path / "d.tsv").write_text(WEBANNO)
    document = read_webanno(tmp_path / "d.tsv")
    assert document.sentences == [["My", "car_", ";", "it", "wheels"]]
    assert document.referents == [
        [(0, 2, "object"), (3, 4, "object")],
        [(0, 1, "person")],
        [(4, 5, "object")],
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("#T_RL", "#X", "expected WebAnno TSV 3"),
        ("1-4[0_1]", "1-3[0_1]", "line 6: a link names a mention that does not exist"),
        ("ana|bridge", "ana", "line 6: 1 link types stand beside 2 links"),
        ("1-3\t8-9\t;\t_\t", "1-3 ", "line 8: expected an id"),
    ],
)
def test_broken_webanno_is_named(tmp_path, old, new, message):
    (tmp_path / "d.tsv").write_text(WEBANNO.replace(old, new))
    with pytest.raises(InputError, match=f"d.tsv: {message}"):
        read_webanno(tmp_path / "d.tsv")

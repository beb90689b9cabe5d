import csv
import json
from pathlib import Path

import pytest


@pytest.fixture
def scores(run):
    def scores(arguments, **options):
        result = run(f"evaluate {arguments} --json", **options)
        assert result.status == 0, result.err
        return json.loads(result.out)

    return scores


@pytest.fixture
def half(trip, write):
    """The trip without its implicit role, in half.jsonl."""
    write("half.jsonl", [trip | {"clusters": [trip["clusters"][0], trip["clusters"][1][:1]]}])


def test_coreference_is_the_default_for_json_lines(scores, half):
    (coref,) = scores("trip.jsonl half.jsonl").values()
    assert coref["muc"] == pytest.approx({"precision": 1, "recall": 0.5, "f1": 2 / 3})
    assert coref["average"] == pytest.approx(2 / 3) and coref["implicit_roles"]["recall"] == 0
    assert scores("trip.jsonl half.jsonl --singletons")["coref"]["mentions"]["recall"] == 0.75
    assert scores("trip.jsonl half.jsonl --lenient")["coref"]["lenient"]["muc"]["recall"] == 1


def test_the_table_shows_percentages(run, trip, write, half):
    rows = [row.split() for row in run("evaluate trip.jsonl half.jsonl --lenient").out.splitlines()]
    assert rows[:2] == [["precision", "recall", "F1"], ["MUC", "100.0", "50.0", "66.7"]]
    assert ["Lenient"] in rows
    write("two.jsonl", [trip, trip | {"id": "again"}])
    assert "(95% interval 100.0 to 100.0)" in run("evaluate two.jsonl two.jsonl").out


def test_smatch_of_json_lines_covers_documents_and_sentences(scores, half):
    result = scores("trip.jsonl half.jsonl --metric smatch --subscores")
    assert result["smatch"]["precision"] == 1 > result["smatch"]["recall"]
    assert result["sentence_smatch"]["f1"] == result["subscores"]["roles"]["f1"] == 1


def test_amr_files_are_compared_pair_by_pair(scores, write):
    write("gold.txt", '(s / sit-01 :ARG1 (c / cat))\n(c / city :wiki "Rome")')
    write("ours.amr", "(x / sit-01 :ARG1 (y / dog))\n(z / city)")
    expected = {"precision": 5 / 6, "recall": 5 / 7, "f1": 10 / 13}
    assert scores("gold.txt ours.amr") == {"smatch": pytest.approx(expected)}
    result = scores("- ours.amr --no-wiki --subscores", stdin=Path("gold.txt").read_text())
    assert result["smatch"]["recall"] == pytest.approx(5 / 6)
    assert result["subscores"]["concepts"]["f1"] == pytest.approx(2 / 3)


def test_an_amr_file_decides_which_graphs_of_json_lines_are_scored(run, scores, half):
    for name in ("trip", "half"):
        run(f"convert {name}.jsonl -o {name}.docamr")
    expected = scores("trip.jsonl half.jsonl --metric smatch")
    del expected["sentence_smatch"]
    assert scores("trip.docamr half.docamr") == scores("trip.docamr half.jsonl") == expected
    assert scores("trip.amr half.jsonl")["smatch"]["f1"] == 1


def test_ms_amr_files_score_as_json_lines_do(run, scores, half):
    run("convert half.jsonl --to msamr -o half.xml")
    expected = scores("trip.jsonl half.jsonl")
    assert scores("trip.xml half.jsonl --graphs trip.amr") == expected
    assert scores("trip.xml half.xml") == expected
    assert scores("trip.jsonl -", stdin=Path("half.jsonl").read_text()) == expected


def test_conll_files_agree_with_the_reference_scorer(scores, shared):
    Path("cases").symlink_to(shared / "data/scorer-cases")
    names = {"muc": "muc", "bcub": "b_cubed", "ceafm": "ceaf_m", "ceafe": "ceaf_e"}
    with Path("cases/expected.tsv").open() as table:
        rows = [row for row in csv.DictReader(table, delimiter="\t") if row["metric"] in names]
    assert rows
    for row in rows:
        coref = scores(f"cases/{row['key']} cases/{row['response']} --singletons")["coref"]
        assert coref[names[row["metric"]]]["f1"] == pytest.approx(float(row["f1"]), abs=1e-4), row


def test_our_own_conll_reads_back(run, scores, trip):
    run("convert trip.jsonl --to conll -o trip.conll")
    coref = scores("trip.conll trip.conll")["coref"]
    assert coref["average"] == 1 and "implicit_roles" not in coref


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("trip.jsonl absent.jsonl", ["absent.jsonl"]),
        ("trip.amr trip.amr --metric coref", ["trip.amr", "no chains"]),
        ("trip.xml trip.jsonl", ["trip.xml", "--graphs"]),
        ("trip.xml other.xml", ["other.xml", "trip.2", "other.2"]),
        ("trip.amr one.amr", ["one.amr against trip.amr", "2 gold graphs but 1"]),
        ("trip.amr trip.txt", ["trip.txt: line 1"]),
        ("trip.amr none.amr", ["none.amr", "no graph"]),
        ("trip.jsonl raw.jsonl", ["raw.jsonl", "no clusters"]),
        ("trip.conll trip.jsonl", ["only against CoNLL"]),
        ("trip.conll short.conll", ["10 tokens", "1 tokens"]),
        ("a b", ["only one of a and b", "y"]),
        (". trip.jsonl", ["mixes"]),
        ("- -", ["standard input"]),
    ],
)
def test_sides_that_do_not_fit_are_refused(run, trip, write, arguments, words):
    write("one.amr", "(c / cat)")
    write("none.amr", "")
    write("raw.jsonl", [trip | {"clusters": None}])
    write("other.xml", Path("trip.xml").read_text().replace("trip.2", "other.2"))
    write("short.conll", "#begin document (trip)\nword -\n#end document\n")
    run("convert trip.jsonl --to conll -o trip.conll")
    for name in ("a/x.amr", "a/y.amr", "b/x.amr", "b/z.amr"):
        write(name, "(c / cat)")
    result = run(f"evaluate {arguments}")
    assert result.refused(*words), result

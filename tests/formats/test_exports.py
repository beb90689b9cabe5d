import csv
import io

import pytest
from graph.made_documents import make, mention, random_document

from amr_coref_pipe.errors import InputError
from amr_coref_pipe.formats.writers import WRITERS, format_documents
from amr_coref_pipe.graph import Bridge, Document
from amr_coref_pipe.graph.naming import chain_name

MARA = ("[Mara|p] sat.", '(s / sit-01 :ARG1 (p / person :name (n / name :op1 "Mara")))')
TRIP = make(
    MARA,
    ("Then [she|s] [left|l].", "(l / leave-11 :ARG0 (s / she) :polarity -)"),
    chains=["0.p 1.s", "0.s 1.l:ARG1"],
)


def write(document, name, representation="docAMR"):
    return "".join(format_documents([document], name, representation))


def table(document, name):
    return list(csv.DictReader(io.StringIO(write(document, name)), dialect="excel-tab"))


@pytest.mark.parametrize(
    ("text", "amr", "expected"),
    [
        ("[She|x] left.", "(l / leave-11 :ARG0 (x / she))", "Mara left."),
        ("[She|x]'ll go.", "(l / go-02 :ARG0 (x / she))", "Mara will go."),
        ("[Her|x] cat", "(c / cat :poss (x / she))", "Mara's cat"),
        ("I saw [her|x] cat.", "(c / cat :poss (x / she))", "I saw Mara's cat."),
        ("after [her|x] arrival", "(a / arrive-01 :ARG1 (x / she))", "after Mara's arrival"),
        ("I saw [her|x] leave.", "(l / leave-11 :ARG0 (x / she))", "I saw Mara leave."),
        ("I met [her|x] at noon.", "(m / meet-03 :ARG1 (x / she))", "I met Mara at noon."),
        ("I met [her|x].", "(m / meet-03 :ARG1 (x / she))", "I met Mara."),
        ("It is [hers|x].", "(i / it :poss (x / she))", "It is Mara's."),
        ("by [herself|x]", "(x / she)", "by herself"),
        ("[I|x] am here.", "(x / i)", "I am here."),
        ("The [baker|x b] left.", "(x / person :ARG0-of (b / bake-01))", "Mara left."),
        ("The [old|o] [girl|x] left.", "(x / girl :mod (o / old))", "The old girl left."),
        ("The [girl|x] band", "(b / band :mod (x / girl))", "The girl band"),
        ("A [girl|x] left.", "(x / girl)", "A girl left."),
    ],
)
def test_mentions_become_a_name(text, amr, expected):
    assert write(make(MARA, (text, amr), chains=["0.p 1.x"]), "text") == f"Mara sat.\n{expected}\n"


@pytest.mark.parametrize(
    ("text", "amr", "name", "expected"),
    [
        ("Those [old|o] [cats|x]", "(x / cat :mod (o / old))", "the old cats", "The old cats'"),
        ("[Children|x] play.", "(p / play-01 :ARG0 (x / child))", "children", "Children's"),
        (
            "Ivo and a [dog|d]",
            '(x / and :op1 (p / person :name (n / name :op1 "Ivo")) :op2 (d / dog))',
            "Ivo and the dog",
            "Ivo and the dog's",
        ),
        ("Ivo [fell|x].", "(x / fall-01 :ARG1 (p / person))", "fall", "Their"),
        ("[They|x] fell.", "(x / they)", "they", "Their"),
    ],
)
def test_chains_without_a_name(text, amr, name, expected):
    later = "[Their|t] toys", "(y / toy :poss (t / they))"
    document = make((text, amr), later, chains=["1.t 0.x"])
    assert chain_name(document, document.clusters[0]) == name
    assert write(document, "text").splitlines()[1] == f"{expected} toys"


def test_text_keeps_its_layout():
    document = make(MARA, ("[She|s]\nleft.", "(s / she)"), chains=["0.p 1.s"])
    document.text = "  Mara sat.\n\nShe\nleft.\n"
    document.sentences[0].start, document.sentences[1].start = 2, 13
    assert write(document, "text") == "  Mara sat.\n\nMara\nleft.\n"


def test_linear():
    assert write(TRIP, "linear") == (
        '( document :snt1 ( <R0> sit-01 :ARG1 ( <R1> person :name ( name :op1 "Mara" ) ) )'
        " :snt2 ( leave-11 :ARG0 <R1> :polarity - :ARG1 <R0> ) )\n"
    )


def test_entities():
    keys = "chain", "name", "sentence", "role", "text", "start", "end"
    assert [[row[key] for key in keys] for row in table(TRIP, "entities")] == [
        ["rel-0", "Mara", "0", "", "Mara", "0", "4"],
        ["rel-0", "Mara", "1", "", "she", "5", "8"],
        ["rel-1", "sit", "0", "", "", "", ""],
        ["rel-1", "sit", "1", "ARG1", "left", "9", "13"],
    ]


def test_triples_point_at_the_words_that_state_them():
    keys = "kind", "source", "role", "target", "target_name", "source_start", "target_start"
    rows = [[row[key] for key in keys] for row in table(TRIP, "triples") if row["sentence"] == "1"]
    assert rows == [
        ["root", "d", ":snt2", "s2.l", "", "", "9"],
        ["sentence", "s2.l", ":ARG0", "s1.p", "Mara", "9", "5"],
        ["sentence", "s2.l", ":polarity", "'-", "", "9", ""],
        ["implicit", "s2.l", ":ARG1", "s1.s", "sit", "9", ""],
    ]


def test_bridge_gives_no_offsets_from_another_sentence():
    document = make(("A [car|c]", "(c / car)"), ("The [door|d]", "(d / door)"))
    document.bridging = [Bridge("part", mention("0.c"), [mention("1.d")])]
    row = table(document, "triples")[-1]
    assert (row["kind"], row["source_start"], row["target_start"]) == ("bridging", "", "4")


@pytest.mark.parametrize("name", ["entities", "triples"])
@pytest.mark.parametrize("formula", ["=1+1", "+A1", "-A1", "@SUM(A1)", " \t=1\t=2"])
def test_no_cell_is_a_formula(name, formula):
    amr = f'(p / person :name (n / name :op1 "{formula}"))'
    document = make((f"[{formula}|p]", amr), chains=["0.p"])
    document.id = formula
    cells = [cell for row in table(document, name) for cell in row.values()]
    assert sum(cell.startswith("'") for cell in cells) >= 3
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)


@pytest.mark.parametrize("name", WRITERS)
def test_every_format_takes_empty_and_random_documents(name):
    assert isinstance(write(Document("empty"), name), str)
    for document in map(random_document, range(15)):
        written = write(document, name)
        assert written.endswith("\n")
        if name in ("entities", "triples"):
            assert len({line.count("\t") for line in written.splitlines()}) == 1


def test_several_documents():
    written = "".join(format_documents(iter([TRIP, TRIP]), "entities"))
    assert (written.count("document\t"), written.count("\n")) == (1, 9)
    assert "".join(format_documents([TRIP, TRIP], "text")).count("left.\n\nMara") == 1
    with pytest.raises(InputError, match="holds one document"):
        next(format_documents([TRIP, TRIP], "msamr"))
    with pytest.raises(InputError, match="choose from docamr"):
        write(TRIP, "pdf")

import pytest
from graph.made_documents import make, random_document

from amr_coref_pipe.errors import InputError
from amr_coref_pipe.formats.conll import (
    ConllDocument,
    format_conll,
    format_spans,
    read_conll,
    to_token_spans,
)
from amr_coref_pipe.formats.conll import TokenSpan as Span


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "in.conll").write_text(text, encoding="utf-8")
        return list(read_conll(tmp_path / "in.conll"))

    return read


def test_columns(caplog):
    document = make(
        ("[Ivo|p] Orr's here.", '(p / person :name (n / name :op1 "Ivo" :op2 "Orr"))'),
        ("[He|h] ran", "(r / run-02 :ARG0 (h / he))"),
        "(h / he)",
        chains=["0.p 1.h 1.r:ARG1 2.h"],
    )
    lines = format_conll(document).splitlines()
    assert lines[:2] == [
        "#begin document (doc); part 000",
        "doc\t0\t0\tIvo\t-\t*\t-\t-\t-\t-\t*\t(0",
    ]
    rows = [" ".join(line.split("\t")[3::8]) for line in lines[2:9]]
    assert rows == ["Orr 0)", "'s -", "here -", ". -", "", "He (0)", "ran -"]
    assert "1 mentions have no words" in caplog.text


def test_nested_spans_survive_a_round_trip(read):
    chains = [[Span(0, 0, 1), Span(0, 0, 3), Span(0, 1, 3)], [Span(0, 2, 3), Span(1, 0, 1)]]
    document = ConllDocument("#a (b)", [["a", "#", "(1)"], ["d"]], chains, ["Ann", None], 2)
    assert read(format_spans(document) * 2) == [document] * 2


def test_random_documents_read_back(read):
    for document in map(random_document, range(40)):
        [found], spans = read(format_conll(document)), to_token_spans(document)
        assert ["".join(tokens) for tokens in found.sentences] == [
            "".join(sentence.text.split()) for sentence in document.sentences
        ]
        assert sorted(found.chains) == sorted(spans.chains)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("d 0 0 a 1)\n#end document", "line 2: .*none is open"),
        ("d 0 0 a (1\n\n#end document", "line 3: .*open at the end"),
        ("d 0 0 a NN\n#end document", "line 2: .*must hold brackets"),
        ("d 0 0 a -\n", 'no "#end document"'),
        ("#end document\nIvo ran.", "line 3: expected CoNLL-2012"),
    ],
)
def test_faults_are_named(read, rows, message):
    with pytest.raises(InputError, match=message):
        read(f"#begin document (d);\n{rows}")


def test_published_files(data):
    [key] = read_conll(data / "scorer-cases/TC-A.key")
    assert key.chains == [[(0, 0, 2)], [(0, 3, 7), (1, 0, 1)], [(1, 2, 4), (1, 5, 6), (1, 7, 10)]]
    assert all(len(list(read_conll(path))) == 1 for path in data.glob("scorer-cases/TC-*"))
    [novel] = read_conll(data / "litbank/1023_bleak_house_brat.conll")
    assert (novel.sentences[0][3], novel.chains[0][0]) == ("Chancery", (0, 3, 4))


@pytest.mark.parametrize(
    ("text", "amr", "words"),
    [
        (
            "[Ivo|p] [lost|l] his [key|k]",
            "(l / lose-02 :ARG0 (p / person) :ARG1 (k / key :poss p))",
            ["Ivo his"],
        ),
        (
            "[I|i] [know|k] I [won|w]",
            "(k / know-01 :ARG0 (i / i) :ARG1 (w / win-01 :ARG0 i))",
            ["I I"],
        ),
        (
            "the [cat|c] [sat|s] and the cat [slept|l]",
            "(a / and :op1 (s / sit-01 :ARG1 (c / cat)) :op2 (l / sleep-01 :ARG0 c))",
            ["cat cat"],
        ),
        ("[Cats|c] [know|k] it [rains|r]", "(k / know-01 :ARG0 (c / cat) :ARG1 (r / rain-01))", []),
        ("[We|w] [left|l] the US", "(l / leave-11 :ARG0 (w / we))", []),
    ],
)
def test_a_word_that_shares_a_node_is_a_mention(text, amr, words):
    found = to_token_spans(make((text, amr)))
    assert [" ".join(found.sentences[0][s.start] for s in chain) for chain in found.chains] == words


def test_the_verb_of_a_command_is_no_mention_of_its_addressee():
    document = make(
        ("[You|y] [ran|r]", "(r / run-02 :ARG0 (y / you))"),
        ("[Stop|s] [your|y] [car|c]", "(s / stop-01 :ARG0 (y / you) :ARG1 (c / car :poss y))"),
        chains=["0.y 1.y"],
    )
    spans = document.sentences[1].alignments
    spans["y"] = spans["s"]
    assert to_token_spans(document).chains == [[Span(0, 0, 1), Span(1, 1, 2)]]

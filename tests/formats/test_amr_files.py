import re

import penman
import pytest
from graph.made_documents import make, random_document
from penman import surface

from amr_coref_pipe.errors import InputError
from amr_coref_pipe.formats.amr import (
    GraphBlock,
    format_amr,
    read_amr,
    read_blocks,
    sentence_from_block,
    sentence_penman,
)
from amr_coref_pipe.formats.docamr import format_docamr
from amr_coref_pipe.graph import limits

TWO = '# ::id a.1 ::date 2020\n# ::snt Zoë ran.\n(r / run-02\n  :mod "Zoë")\n\n(c / cat)\n'


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "in.amr").write_bytes(text.encode())
        return read_amr(tmp_path / "in.amr")

    return read


def words(sentence):
    return {variable: sentence.text[slice(*span)] for variable, span in sentence.alignments.items()}


def test_metadata(read):
    first, second = read(TWO).sentences
    assert (first.id, first.text, first.extra) == (
        "a.1",
        "Zoë ran.",
        {"metadata": {"date": "2020"}},
    )
    assert (second.id, second.text, second.amr) == (None, "", "(c / cat)")
    assert format_amr(read(TWO)).count("# ::date 2020\n") == 1
    assert "# ::id in.2\n" in format_amr(read(TWO))


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TWO.replace("\n", "\r\n"),
        TWO.replace("\n", "\r"),
        TWO.replace("  :mod ", "\xa0\xa0:mod\xa0"),
        TWO.replace("\n", " \t\n"),
        TWO.replace("\n", "\n\n"),
        TWO.replace("\n\n", "\n"),
        TWO.replace(")\n\n", ") ").rstrip(),
        TWO.replace("\n(c", "\n\ufeff(c"),
        "# A release (of 2020\n\n" + TWO.replace("run-02", 'run-02 # a "note)') + "# end",
    ],
)
def test_layouts(read, text):
    def content(document):
        return [(s.id, s.text, s.graph) for s in document.sentences]

    assert content(read(text)) == content(read(TWO))


@pytest.mark.parametrize("text", ["Call Shape::area ::now.", "One\u2028two (", '"Hi # there'])
def test_sentence_stays_whole(read, text):
    assert [s.text for s in read(f"# ::snt {text}\n(c / cat)").sentences] == [text]


@pytest.mark.parametrize(
    "amr",
    [
        '(s / string-entity :value "~5 kg :-) #2 a/b \\" ~e.1")',
        "(w / wall :consist-of (b / brick))",
        '(g / gate :mod "B")',
        "(c / C# :mod (e / expressive) :mode expressive)",
    ],
)
def test_graph_survives_both_writers(read, amr):
    assert " ".join(read(format_amr(read(amr))).sentences[0].amr.split()) == amr
    assert re.sub(r"s1\.", "", " ".join(format_docamr(read(amr)).split())).endswith(f"{amr})")


def test_line_separator_in_a_string_reads_back(read):
    document = read('(n / name :op1 "a\u2028b")')
    for written in (format_amr(document), format_docamr(document)):
        assert penman.decode(written).attributes()[0].target == '"a b"'


def test_repeated_edge_is_written_once(read):
    assert format_amr(read("(s / see-01 :ARG0 (c / cat) :ARG0 c)")).count(":ARG0") == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('(c / cat)\n(n / name\n :op1 "Ivo)\n(d / dog)', "line 3: .*no closing quote"),
        ("(c / cat)\n\n(d / dog\n\n(e / eel)", "line 3: .*closing bracket is missing"),
        ("# ::id a\n(d / dog\n# ::id b\n(e / eel))", "line 2: graph a: .*bracket is missing"),
        ("(c / cat))\n(d / dog)", "line 1: .*one closing bracket too many"),
        ("\n(a / and\n :op1 (i / ice cream))", "line 3: .*unexpected 'cream'"),
        ("# ::id b\n(a / and :op1 (t / tea) :op2 (t / toast))", "line 2: graph b: .* t is defined"),
        ("# ::id a\n# ::snt Hi.\n\n# ::id b\n(c / cat)", "line 2: graph a: no graph follows"),
        ("(c / cat :mod)", "line 1: .*has no value"),
        ("()", "line 1: .*no concept"),
        ("Ivo ran.", "line 1: expected an AMR graph.*--from text"),
        ("# ::snt a\n# ::spans c:0-9\n(c / cat)", "line 3: 'c:0-9' in ::spans"),
        ("(d / document :snt1 (c / cat))", "line 1: this is a document graph"),
        ("(a / a :b " * 300 + "1" + ")" * 300, "line 1: .*levels of nesting"),
        (
            "(a / a)" * (limits.MAX_SENTENCES + 1),
            "the input is over the limit of 100,000 sentences",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_faults_name_the_file_and_line(read, text, message):
    with pytest.raises(InputError, match=rf"in\.amr: {message}"):
        read(text)


def test_blocks_of_document_graphs(tmp_path):
    path = tmp_path / "out.amr"
    path.write_text(format_docamr(make(("A::b", "(c / cat)"))) * 2)
    blocks = list(read_blocks(path))
    assert [(b.line, b.metadata) for b in blocks] == [
        (n, {"id": "doc", "tok": "A::b"}) for n in (3, 8)
    ]


@pytest.mark.parametrize(
    ("header", "marks"),
    [
        ("", ("~e.4", "~e.0", "~e.1")),
        ("# ::alignments 0-1.1.1.1 1-1.1.1.2 2-1.3.r 4-1.3", ("", "", "")),
        ("# ::alignments 0-2|0.0+0.0.0 4-5|0.1 ::annotator JAMR", ("", "", "")),
        ("# ::alignments n~0 n~1 h~4", ("", "", "")),
    ],
)
def test_given_alignments(read, header, marks):
    amr = '(l / like-01 :ARG0 (p / person :name (n / name :op1 "Ivo"{1} :op2 "Orr"{2})) :ARG2 p'
    amr += " :ARG1 (h / home{0}))"
    text = f"# ::snt Ivo  Orr (likes) home.\n# ::tok ivo orr -LRB- likes home .\n{header}\n"
    [sentence] = read(text + amr.format(*marks)).sentences
    assert words(sentence) == {"p": "Ivo  Orr", "n": "Ivo  Orr", "h": "home"}
    assert sentence.graph.names == {"p": "Ivo Orr"}


def test_marks_without_tokens_count_only_where_the_words_are_plain(read):
    assert words(read("# ::snt Ivo ran.\n(r / run-02~e.1)").sentences[0]) == {"r": "ran"}
    assert read("# ::snt Ivo didn't run.\n(r / run-02~e.3)").sentences[0].alignments is None


def test_isi_lines_agree_with_their_marks(data):
    for block in list(read_blocks(data / "bio/alignment-release-dev-bio.txt"))[:100]:
        bare = GraphBlock(re.sub(r"~e\.[\d,]+", "", block.amr), block.metadata, 1)
        assert sentence_from_block(bare).alignments == sentence_from_block(block).alignments


def test_random_sentences_survive_a_round_trip(read):
    for document in map(random_document, range(60)):
        written = format_amr(document)
        assert len(penman.loads(written)) == len(document.sentences)
        for old, new in zip(document.sentences, read(written).sentences, strict=True):
            assert (old.id, old.speaker, old.text.split()) == (
                new.id,
                new.speaker,
                new.text.split(),
            )
            assert words(old) == words(new)
            assert old.graph.concepts == new.graph.concepts
            assert set(old.graph.edges + old.graph.attributes) == set(
                new.graph.edges + new.graph.attributes
            )


def test_sentence_penman():
    amr = "(l / leave-11~e.9 :ARG0~e.9 (c / city) :polarity -~e.9)"
    [sentence] = make(("[New \nYork|c] left", amr)).sentences
    graph = sentence_penman(sentence, [(0, 3), (4, 5), (5, 9), (10, 14)])
    assert graph.metadata == {"snt": "New York left", "tok": "New _ York left"}
    for each in (graph, penman.decode(penman.encode(graph))):
        marks = {triple: mark.indices for triple, mark in surface.alignments(each).items()}
        assert marks == {("c", ":instance", "city"): (0, 1, 2)}

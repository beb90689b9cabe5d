from dataclasses import replace

import pytest
from graph.made_documents import make, mention, random_document

from amr_coref_pipe.errors import InputError
from amr_coref_pipe.formats.amr import read_amr
from amr_coref_pipe.formats.docamr import format_docamr
from amr_coref_pipe.formats.jsonl import document_from_json, document_to_json
from amr_coref_pipe.formats.msamr import apply_links, format_msamr, read_links
from amr_coref_pipe.graph import Bridge

GRAPHS = make("(t / team)", "(w / win-01 :ARG0 (t / they))", "(a / and :op1 (b / boy))")
XML = """<document>
  <sentences docid="match" site="forum">
    <amr id="doc.3" order="10" speaker="unk" />
    <amr id="doc.1" order="1" speaker="Ann" post="p1" su="1" />
    <amr id="doc.2" order="2" />
  </sentences>
  <relations>
    <identity><identchain relationid="rel-7">
      <mention id="doc.1" variable="t" concept="team">the team</mention>
      <mention id="doc.2" variable="t" concept="they" />
    </identchain></identity>
    <singletons>
      <identchain relationid="singleton-1"><mention id="doc.3" variable="b" /></identchain>
      <identchain relationid="singleton-2">
        <implicitrole id="doc.2" parentvariable="w" parentconcept="win-01" argument="ARG3" />
      </identchain>
    </singletons>
    <bridging><setmember relationid="rel-9">
      <superset id="rel-7" /><member id="singleton-1" /><member id="singleton-2" />
    </setmember></bridging>
  </relations>
</document>"""


@pytest.fixture
def link(tmp_path):
    def link(xml, document=GRAPHS):
        (tmp_path / "links.xml").write_text(xml, encoding="utf-8")
        return apply_links(document, tmp_path / "links.xml")

    return link


def test_everything_is_read(link):
    document = link(XML)
    assert [(s.id, s.speaker) for s in document.sentences] == [
        ("doc.1", "Ann"),
        ("doc.2", None),
        ("doc.3", None),
    ]
    assert document.sentences[0].extra == {"post": "p1", "su": "1"}
    assert document.clusters == make(chains=["0.t 1.t", "2.b", "1.w:ARG3"]).clusters
    members = [mention("2.b"), mention("1.w:ARG3")]
    assert document.bridging == [Bridge("subset", mention("0.t"), members, {"relationid": "rel-9"})]
    assert ":subset s3.b" in format_docamr(document)
    assert "(rel-7 / coref-entity" in format_docamr(document, "no-merge")


def test_round_trip_through_json_keeps_ids_and_details(link):
    document = link(XML)
    written = format_msamr(document_from_json(document_to_json(document)))
    assert link(written) == document
    assert all(kept in written for kept in ('site="forum"', 'post="p1"', "rel-7", "rel-9"))


def test_random_documents_survive_a_round_trip(link):
    for document in map(random_document, range(60)):
        bare = [replace(sentence, speaker=None) for sentence in document.sentences]
        unlinked = replace(document, id="other", sentences=bare, clusters=None, bridging=[])
        assert link(format_msamr(document), unlinked) == document


def test_characters_that_xml_bars(link):
    document = replace(GRAPHS, sentences=[replace(GRAPHS.sentences[0], speaker="a\x01\n</amr>")])
    assert link(format_msamr(document)).sentences[0].speaker == "a\ufffd\n</amr>"


def test_omitted_sentences_are_reported(link, caplog):
    assert len(link('<d><sentences><amr id="doc.2"/></sentences></d>').sentences) == 1
    assert "does not list 2 of the sentences" in caplog.text


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("doc.3", "doc.9", r"no graph has the id doc.9 among the graphs of doc \(doc.1 to doc.3\)"),
        ('<mention id="doc.3"', '<mention id="x"', "chain singleton-1: the id x is not listed"),
        ('variable="b"', 'variable="z"', "doc.3: the sentence has no variable 'z'"),
        ('variable="b"', "", 'chain singleton-1: <mention id="doc.3"> has no "variable"'),
        ('order="2"', 'order="two"', "the order of doc.2 must be a whole number"),
        ('<amr id="doc.2"', '<amr id="doc.1"', "2 sentences have the id doc.1"),
        ('member id="singleton-1"', 'member id="x"', "<member> names x, which is not a chain"),
        ("</relations>", "", "expected MS-AMR XML: mismatched tag: line 22"),
        ("sentences", "lines", "expected MS-AMR XML"),
    ],
)
def test_faults_are_named(link, old, new, message):
    with pytest.raises(InputError, match=rf"links\.xml: {message}"):
        link(XML.replace(old, new))


def test_published_sample(data, caplog):
    folder = data / "msamr-sample"
    document = apply_links(read_amr(folder / "pp.amr.txt"), folder / "pp_001.xml")
    assert (len(document.sentences), len(document.clusters), len(document.bridging)) == (19, 9, 2)
    assert "is called boa, but its graph has book" in caplog.text
    assert "b2 of lpp_1943.2 is in two chains" in caplog.text
    assert len(read_links(folder / "pp_001.xml").clusters) == 10

import copy
import pickle
import subprocess
import sys

import penman
import pytest
import spacy
from penman.surface import alignments
from spacy import displacy
from spacy.tokens import Doc, DocBin

from amr_coref_pipe import from_document, make_doc, to_document
from amr_coref_pipe.errors import InputError, ModelError
from amr_coref_pipe.graph import Document, Mention, Sentence

TRIP = "Bill left for Paris. He arrived at noon."
SENTENCES = ["Bill left for Paris.", "He arrived at noon."]
GRAPHS = [
    '(x / leave-11 :ARG0 (y / person :name (n / name :op1 "Bill"))'
    ' :ARG2 (z / city :name (m / name :op1 "Paris")))',
    '(a / arrive-01 :ARG1 (h / he) :time (d / date-entity :time "12:00"))',
]
TEXTS = ["Ivo ran home. He slept. " * 12, "No.", TRIP, "", "Mara bakes. She sells bread."]


def result(doc):
    chains = [
        [(m.sentence, m.variable, m.role, m.span and m.span.text, m.score) for m in chain]
        for chain in doc._.amr_clusters
    ]
    return penman.encode(doc._.amr), chains


def test_the_document_graph_joins_the_name_and_the_pronoun(nlp):
    graph = nlp(TRIP)._.amr
    concepts = {variable: concept for variable, _, concept in graph.instances()}
    assert concepts[graph.top] == "document"
    assert "he" not in concepts.values()
    [person] = [variable for variable, concept in concepts.items() if concept == "person"]
    assert {edge.source[:2] for edge in graph.edges(target=person)} == {"s1", "s2"}


def test_a_mention_says_where_it_is(nlp):
    chain = nlp(TRIP)._.amr_clusters[0]
    assert [(m.sentence, m.concept, m.role, m.span.text) for m in chain] == [
        (0, "person", None, "Bill"),
        (1, "he", None, "He"),
    ]
    assert all(0.5 < mention.score <= 1 for mention in chain)


def test_each_sentence_has_a_graph_aligned_to_its_tokens(nlp):
    sentence = list(nlp(TRIP).sents)[1]
    words = {t[2]: sentence[mark.indices[0]].text for t, mark in alignments(sentence._.amr).items()}
    assert words["he"] == "He" and words["arrive-01"] == "arrived"
    assert sentence[:2]._.amr is None


def test_a_doc_without_graphs_gives_none(nlp):
    doc = nlp.make_doc(TRIP)
    assert (doc._.amr, doc._.amr_clusters, doc[:]._.amr) == (None, None, None)


@pytest.mark.parametrize(("text", "n_sentences"), [("", 0), (" \n\t ", 0), ("No.", 1), ("?!", 1)])
def test_tiny_documents_have_a_document_root_and_no_chains(nlp, text, n_sentences):
    doc = nlp(text)
    graph = penman.decode(penman.encode(doc._.amr))
    assert graph.instances()[0].target == "document"
    assert len(graph.edges(source=graph.top)) == n_sentences
    assert doc._.amr_clusters == []


def test_a_sentence_that_fails_gets_a_marked_placeholder(nlp, caplog):
    sentences = to_document(nlp("Ivo ran.\n* * *\nHe fell.")).sentences
    assert [bool(sentence.failed) for sentence in sentences] == [False, True, False]
    assert "* * *" in caplog.text


def test_offsets_point_into_the_original_text(nlp):
    text = "  Ivo  waved . \n\n\n He left."
    doc = nlp(text)
    assert [m.span.text for m in doc._.amr_clusters[0]] == ["Ivo", "He"]
    assert all(text[s.start :].startswith(s.text) for s in to_document(doc).sentences)
    assert all(sentence._.amr is not None for sentence in doc.sents)


@pytest.mark.parametrize("read", [str, penman.decode])
def test_given_graphs_are_kept_aligned_and_resolved(nlp, read):
    doc = nlp(make_doc(nlp, SENTENCES, amrs=[read(graph) for graph in GRAPHS]))
    assert [set(s._.amr.triples) for s in doc.sents] == [
        set(penman.decode(g).triples) for g in GRAPHS
    ]
    assert [(m.variable, m.span.text) for m in doc._.amr_clusters[0]] == [
        ("y", "Bill"),
        ("h", "He"),
    ]


def test_only_the_missing_graphs_are_parsed(nlp):
    first, second = to_document(nlp(make_doc(nlp, SENTENCES, amrs=[GRAPHS[0], None]))).sentences
    assert first.amr == GRAPHS[0] and "arrive-01" in second.amr


def test_given_alignments_are_kept(nlp):
    doc = nlp(make_doc(nlp, ["Cats chase cats"], amrs=["# ::id a\n(c / cat~e.2)"]))
    assert to_document(doc).sentences[0].alignments == {"c": (11, 15)}


def test_given_sentences_are_not_split_again(nlp):
    sentences = ["One. Two.", "three", "Four"]
    assert [sentence.text for sentence in nlp(make_doc(nlp, sentences)).sents] == sentences


def test_given_chains_are_kept(nlp):
    chains = [[Mention(0, "z"), Mention(1, "h")]]
    document = Document("trip", list(map(Sentence, SENTENCES, GRAPHS)), chains)
    assert to_document(nlp(from_document(nlp, document))).clusters == chains


def test_graphs_without_text_are_resolved(nlp):
    doc = nlp(make_doc(nlp, ["", ""], amrs=GRAPHS))
    assert len(doc._.amr.edges(source=doc._.amr.top)) == 2
    assert all(mention.span is None for chain in doc._.amr_clusters for mention in chain)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"sentences": "Bill left."}, "must be a list"),
        ({"sentences": SENTENCES, "amrs": GRAPHS[:1]}, "2 sentences but 1 amrs"),
        ({"sentences": SENTENCES, "speakers": ["A"]}, "2 sentences but 1 speakers"),
        ({"sentences": SENTENCES, "amrs": [None, "(a / b"]}, "sentence 1: invalid PENMAN"),
        ({"sentences": [3]}, "expected a string"),
    ],
)
def test_make_doc_names_the_fault(nlp, arguments, message):
    with pytest.raises(InputError, match=message):
        make_doc(nlp, **arguments)


def test_docs_survive_saving(nlp):
    doc = nlp(TRIP)
    stored = DocBin(docs=[doc], store_user_data=True).to_bytes()
    copies = [
        *DocBin().from_bytes(stored).get_docs(spacy.blank("en").vocab),
        Doc(nlp.vocab).from_bytes(doc.to_bytes()),
        pickle.loads(pickle.dumps(doc)),
        copy.deepcopy(doc),
    ]
    for restored in copies:
        assert result(restored) == result(doc)
        assert [s._.amr for s in restored.sents] == [s._.amr for s in doc.sents]
    assert "Bill" in displacy.render(doc, jupyter=False)


def test_a_saved_pipeline_loads_and_gives_the_same(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    assert result(spacy.load(tmp_path)(TRIP)) == result(nlp(TRIP))


def test_batches_and_forked_processes_give_the_same(nlp):
    alone = [result(nlp(text)) for text in TEXTS]
    assert list(map(result, nlp.pipe(TEXTS))) == alone
    assert list(map(result, nlp.pipe(TEXTS, n_process=2, batch_size=2))) == alone


def test_spawned_processes_give_the_same_with_no_import_first(nlp, tmp_path):
    script = tmp_path / "spawn.py"
    script.write_text(
        "import multiprocessing, penman, spacy\n"
        "if __name__ == '__main__':\n"
        "    multiprocessing.set_start_method('spawn')\n"
        "    nlp = spacy.blank('en')\n"
        "    for name in ('sentencizer', 'amr_parser', 'amr_aligner', 'amr_coref'):\n"
        "        nlp.add_pipe(name)\n"
        "    nlp.initialize()\n"
        "    nlp('Warm up.')\n"
        f"    for doc in nlp.pipe([{TRIP!r}] * 2, n_process=2, batch_size=1):\n"
        "        print(penman.encode(doc._.amr))\n"
    )
    output = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert output.stdout == (penman.encode(nlp(TRIP)._.amr) + "\n") * 2


@pytest.mark.parametrize(
    ("pipes", "message"),
    [(["amr_parser"], "no sentence boundaries"), (["sentencizer", "amr_coref"], "add the parser")],
)
def test_a_host_pipeline_is_told_what_is_missing(pipes, message):
    host = spacy.blank("en")
    for name in pipes:
        host.add_pipe(name)
    with pytest.raises(InputError, match=message):
        host(TRIP)


def test_load_takes_spacys_options():
    nlp = spacy.load(
        "amr_coref_pipe", exclude=["amr_coref"], config={"components.amr_parser.model": "nowhere"}
    )
    assert nlp.pipe_names == ["amr_sentencizer", "amr_parser", "amr_aligner"]
    with pytest.raises(ModelError, match="nowhere"):
        nlp(TRIP)

import pytest
import spacy

from amr_coref_pipe import make_doc, to_document
from amr_coref_pipe.formats.conll import to_token_spans
from amr_coref_pipe.formats.jsonl import document_from_json, document_to_json


def chains(doc):
    return [[m.span.text for m in chain if m.span] for chain in doc._.amr_clusters]


def sentences_of(doc, word):
    return [
        [m.sentence for m in chain if m.span]
        for chain in doc._.amr_clusters
        if any(m.span and m.span.text == word for m in chain)
    ]


def test_a_name_and_its_pronoun(nlp):
    assert ["Mara", "She"] in chains(nlp("Mara bakes. She sells bread."))


def test_an_implicit_role(nlp):
    doc = nlp("Bill left for Paris. He arrived at noon.")
    [[city, role]] = [chain for chain in doc._.amr_clusters if chain[0].concept == "city"]
    assert (city.span.text, role.concept, role.role, role.span) == (
        "Paris",
        "arrive-01",
        "ARG4",
        None,
    )


def test_nothing_corefers(nlp):
    assert chains(nlp("Rain fell. Prices rose.")) == []


def test_two_people_share_one_pronoun(nlp):
    doc = nlp("Ivo sat. He read. Tom came. He sang.")
    assert (sentences_of(doc, "Ivo"), sentences_of(doc, "Tom")) == ([[0, 1]], [[2, 3]])


def test_they_is_not_just_one_of_two_people(nlp):
    assert not any("They" in c and len(c) > 1 for c in chains(nlp("Ivo met Mara. They talked.")))


def test_each_i_follows_its_speaker(nlp):
    doc = nlp(make_doc(nlp, ["I agree."] * 4, speakers=["Ana", "Ben", "Ana", "Ben"]))
    assert sentences_of(doc, "I") == [[0, 2], [1, 3]]


@pytest.mark.parametrize("gap", [28, 300])
def test_a_name_is_found_again_much_later(nlp, gap):
    filler = [f"Prices rose by {n} percent." for n in range(gap)]
    doc = nlp(" ".join(["We swam in Lake Orsa.", *filler, "Lake Orsa froze."]))
    assert sentences_of(doc, "Lake Orsa") == [[0, gap + 1]]


def test_a_higher_threshold_keeps_only_surer_links(nlp, request):
    text = (request.config.rootpath / "examples/lighthouse.txt").read_text()
    strict = spacy.load("amr_coref_pipe", config={"components.amr_coref.threshold": 0.9})
    usual, sure = ([m for c in each(text)._.amr_clusters for m in c] for each in (nlp, strict))
    assert 0 < len(sure) < len(usual)
    assert min(mention.score for mention in usual) < 0.6 < min(mention.score for mention in sure)


def test_a_pronoun_that_shares_a_node_reaches_the_conll_output(nlp):
    document = to_document(nlp("Mara lost her keys, and it began to rain. She ran."))
    stored = document_from_json(document_to_json(document))
    assert list(stored.sentences[0].repeats.values()) == [[(10, 13)]]
    found = to_token_spans(stored)
    words = [[found.sentences[s.sentence][s.start] for s in chain] for chain in found.chains]
    assert words == [["Mara", "her", "She"]]


def test_repeats_that_no_longer_fit_the_graph_are_passed_over(nlp):
    data = document_to_json(to_document(nlp("Mara lost her keys.")))
    data["sentences"][0]["repeats"] = {"gone": [[10, 13]], "p": [[0, 400]]}
    assert to_token_spans(document_from_json(data)).chains == []

import re

import pytest
from ucca_brackets import chains, passage

from amr_coref_pipe.errors import InputError
from amr_coref_pipe.graph import Document, Mention, Sentence
from amr_coref_pipe.ucoref import SpanMention, passage_text, project, read_passage, validate
from amr_coref_pipe.ucoref.amr_chains import span_chains
from amr_coref_pipe.ucoref.prediction import link_equal_heads


def find(text, words):
    return re.search(rf"\b{words}\b", text).span()


def projected(brackets, *given):
    """Each given chain is a string such as `Bill|left:ARG0`."""
    read = passage(brackets)
    text = passage_text(read).string
    members = [[member.split(":") for member in chain.split("|")] for chain in given]
    layer = project(read, [[SpanMention(*find(text, w), *role) for w, *role in c] for c in members])
    assert validate(read, layer) == []
    return chains(read, layer)


def test_a_head_word_stands_for_its_whole_unit():
    brackets = "[H [A We] [P sailed] [A to New York]] . [H [A It] [S pleased] [A [F the] [C crew]]]"
    assert projected(brackets, "sailed|It", "We|crew") == [
        ["We sailed to New York", "It"],
        ["We", "the crew"],
    ]


def test_a_phrase_goes_to_the_unit_that_it_fits():
    brackets = "[A [E Ada 's] [C dog]] [A it] [A she]"
    assert projected(brackets, "Ada 's dog|it", "Ada|she") == [
        ["Ada 's dog", "it"],
        ["Ada 's", "she"],
    ]


def test_two_chains_on_one_unit_stay_apart():
    brackets = "[A New York] [A it] [A that]"
    assert projected(brackets, "York|it", "New|that") == [["New York", "it"]]


def test_a_coordination_is_distinct_from_its_conjuncts():
    brackets = "[A [C Ivy] [N and] [C Will]] [A they] [A she]"
    assert projected(brackets, "and|they", "Ivy|she") == [["Ivy and Will", "they"], ["Ivy", "she"]]
    assert projected(brackets, "and|Will|they") == [["Ivy and Will", "they"]]


def test_nothing_corefers_with_a_disjunction_but_its_secondary_relation():
    assert projected("[A [C Ivy] [N or] [C Will]] [A them]", "or|them") == []
    brackets = "[H [D likely] [P sink]] [L or] [H [P swim]] [A this]"
    assert projected(brackets, "likely|this") == [["likely", "this"]]


def test_a_negated_scene_is_another_referent():
    brackets = "[H [P won]] [H [P triumphed]] [H [D n't] [P win]] [A that]"
    assert projected(brackets, "won|triumphed|win|that") == [
        ["won", "triumphed"],
        ["n't win", "that"],
    ]


def test_a_remote_head_shares_a_kind_and_not_a_referent():
    brackets = "[A [Q five] [C#b books]] [A [Q two] (C b)] [A those]"
    assert projected(brackets) == []
    assert projected(brackets, "two|those") == [["two", "those"]]


def test_a_partitive_has_two_referents():
    brackets = "[A [Q one] [R of] [F the] [Q 5] [C books]] [A it] [A they]"
    assert projected(brackets, "one|it", "books|they") == [
        ["one of the 5 books", "it"],
        ["5", "they"],
    ]


@pytest.mark.parametrize(
    ("brackets", "expected"),
    [
        ("[A [C Ada] , [E [F the] [C boss]]]", [["Ada the boss", "the boss"]]),
        ("[A [E President] [C Lee]]", [["President Lee", "President"]]),
        ("[A [E [E my] [C friend]] [C Jo]]", [["my friend Jo", "my friend"]]),
        ("[A [C Paris] , [E Texas]]", []),
        ("[A [C#m men] [E [R who] [P ran] (A m)]]", [["men who ran", "who"]]),
        ("[H [A Ada] [S is] [A the winner]]", [["Ada", "the winner"]]),
        ("[H [A Ada] [F is] [PA a teacher]]", [["Ada", "a teacher"]]),
        ("[H [A Ada] [S is] [A a star]]", []),
        ("[H [A Ada] [S is] [D not] [A the winner]]", []),
        ("[H [A Ada] [P hurt] [A herself]]", [["Ada", "herself"]]),
        ("[A I] . [A you] . [A [E my] [C hat]]", [["I", "my"]]),
        ("[A It] . [A it]", []),
        ("[A you] [H [A it] [F is] [SA yours]]", [["you", "yours"]]),
    ],
)
def test_what_the_passage_shows_by_itself(brackets, expected):
    assert projected(brackets) == expected


def test_a_pronoun_in_an_idiom_does_not_stand_for_the_scene():
    assert projected("[H [A She] [P showed herself]]", "She|herself") == []


def test_an_implicit_role_fills_an_implicit_unit_but_not_a_remote_participant():
    brackets = "[H [A#a Ada] [P called] [A Jo]] [H (A a) [P asking] [A IMP]]"
    assert projected(brackets, "Ada|asking:ARG0", "Jo|asking:ARG2") == [["Jo", "IMP"]]


def from_amr(brackets, graphs, clusters=()):
    """Each graph comes with the word of each node, as `variable=word` pairs."""
    read = passage(brackets)
    text = passage_text(read)
    sentences = []
    for (start, end), (amr, words) in zip(text.sentence_spans, graphs, strict=True):
        own, pairs = text.string[start:end], (pair.split("=") for pair in words.split())
        sentences.append(Sentence(own, amr, alignments={v: find(own, w) for v, w in pairs}))
    document = Document("d", sentences, [[Mention(*m) for m in chain] for chain in clusters])
    starts = [start for start, _ in text.sentence_spans]
    return chains(read, project(read, span_chains(document, starts)))


def test_a_reentrant_node_gives_its_pronouns():
    brackets = "[H [A Bill] [P said] [A [A he] [P hurt] [A [E his] [C hand]]]]"
    amr = "(s / say-01 :ARG0 (b / boy) :ARG1 (h / hurt-01 :ARG0 b :ARG1 (n / hand :part-of b)))"
    assert from_amr(brackets, [(amr, "s=said b=Bill h=hurt n=hand")]) == [["Bill", "he", "his"]]


def test_the_you_of_an_imperative_is_the_implicit_unit_and_not_the_scene():
    brackets = "[H [A IMP] [P Stop]] . [H [A You] [P fell]] . [H [A IMP] [P Rest]] ."
    graphs = [
        ("(s / stop-01 :ARG0 (y / you))", "s=Stop y=Stop"),
        ("(f / fall-01 :ARG1 (y / you))", "f=fell y=You"),
        ("(r / rest-01 :ARG1 (y / you))", "r=Rest y=Rest"),
    ]
    assert from_amr(brackets, graphs, [[(0, "y"), (1, "y")]]) == [["IMP", "You", "IMP"]]


def test_a_relational_noun_joins_the_person_and_not_the_event():
    brackets = "[H [A She] [P taught]] . [H [A [PA Teachers]] [P paid] [A IMP]] ."
    graphs = [
        ("(t / teach-01 :ARG0 (s / she))", "t=taught s=She"),
        ("(p / pay-01 :ARG0 (x / person :ARG0-of (t / teach-01)))", "p=paid x=Teachers t=Teachers"),
    ]
    clusters = [[(0, "t"), (1, "t")], [(0, "s"), (1, "p", "ARG2")]]
    assert from_amr(brackets, graphs, clusters) == [["She", "IMP"]]


def test_the_baseline_links_equal_heads():
    read = passage("[A [F The] [C Dog]] [A it] [A [F a] [C dog]] [A IMP] [A IMP]")
    assert chains(read, link_equal_heads(read)) == [["The Dog", "a dog"]]


def test_hidden_words_are_refused(data):
    with pytest.raises(InputError, match="words of wb_eng_0009_0_1 are <HIDDEN>"):
        project(read_passage(data / "ucoref/wb_eng_0009_0_1.ano.xml"), [])

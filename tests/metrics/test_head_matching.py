from dataclasses import replace

import pytest

from amr_coref_pipe.errors import InputError
from amr_coref_pipe.graph import Document, Mention, Sentence
from amr_coref_pipe.metrics.evaluation import evaluate_coref
from amr_coref_pipe.metrics.head_matching import TextMention, match_heads


def find(text, words, start=0):
    return text.index(words, start), text.index(words, start) + len(words)


def parsed(text, amr, start=None, **words):
    alignments = {variable: find(text, word) for variable, word in words.items()}
    return Sentence(text, amr, alignments=alignments, start=start)


def phrase(text, words, head, sentence=0):
    span = find(text, words)
    return TextMention(sentence, span, find(text, head, span[0]))


def matched_words(sentence, phrases, variables=None):
    mentions = [phrase(sentence.text, *words) for words in phrases.items()]
    forward, backward = (
        {
            v: sentence.text[slice(*m[n].span)]
            for v, n in match_heads(sentence, m, variables).items()
        }
        for m in (mentions, mentions[::-1])
    )
    assert forward == backward
    return forward


def test_a_coordination_goes_to_the_conjunction_and_its_head_to_the_conjunct():
    amr = "(a / and :op1 (c / cat) :op2 (d / dog))"
    sentence = parsed("cats and dogs", amr, a="and", c="cats", d="dogs")
    phrases = {"cats and dogs": "cats", "cats": "cats", "dogs": "dogs"}
    assert matched_words(sentence, phrases) == {"a": "cats and dogs", "c": "cats", "d": "dogs"}
    assert matched_words(sentence, phrases, {"c"}) == {"c": "cats"}


def test_a_name_takes_the_phrase_that_covers_it_and_not_one_within():
    name = "York University"
    amr = '(u / university :name (n / name :op1 "York" :op2 "University"))'
    sentence = parsed(f"the old {name}", amr, u=name, n=name)
    phrases = {"York": "York", sentence.text: "University"}
    assert matched_words(sentence, phrases) == {"u": sentence.text}


def test_of_two_nodes_on_one_word_the_outer_one_matches():
    sentence = parsed("a baker", "(p / person :ARG0-of (b / bake-01))", b="baker", p="baker")
    assert matched_words(sentence, {"a baker": "baker"}) == {"p": "a baker"}
    assert matched_words(sentence, {"a baker": "baker"}, {"b"}) == {"b": "a baker"}


FIRST, SECOND = "The old cat sat.", "It washed one paw."
TEXT = f"{FIRST} {SECOND}"
CHAINS = [
    [phrase(FIRST, "The old cat", "cat"), phrase(SECOND, "It", "It", 1)],
    [phrase(SECOND, "one paw", "paw", 1)],
]
SAT, WASHED = (
    "(s / sit-01 :ARG1 (c / cat :mod (o / old)))",
    "(w / wash-01 :ARG0 (i / it) :ARG1 (p / paw))",
)
SENTENCES = [parsed(FIRST, SAT, c="cat", o="old"), parsed(SECOND, WASHED, i="It", p="paw")]


def text_gold(chains=CHAINS):
    clusters = [[mention._asdict() for mention in chain] for chain in chains]
    sentences = [Sentence(FIRST, start=0), Sentence(SECOND, start=len(FIRST) + 1)]
    return Document("cat", sentences, text=TEXT, extra={"text_clusters": clusters})


def score(*chains, gold=None, **options):
    return evaluate_coref([gold or text_gold()], [Document("cat", SENTENCES, chains)], **options)


def test_heads_match_and_implicit_roles_are_left_out():
    result = score(
        [Mention(0, "c"), Mention(1, "i"), Mention(0, "s", "ARG2")],
        [Mention(1, "p"), Mention(1, "w", "ARG2")],
    )
    assert result["average"] == 1
    assert "implicit_roles" not in result


@pytest.mark.parametrize("wrong", [Mention(0, "o"), Mention(0, "s")], ids=["no head", "unaligned"])
def test_an_unmatched_mention_is_wrong(wrong):
    mentions = score([Mention(0, "c"), Mention(1, "i"), wrong])["mentions"]
    assert (mentions["precision"], mentions["recall"]) == (2 / 3, 1)


def test_a_gold_mention_with_no_node_is_missed():
    gold = text_gold([[*CHAINS[0], phrase(SECOND, "one", "one", 1)]])
    assert score([Mention(0, "c"), Mention(1, "i")], gold=gold)["muc"]["recall"] == 1 / 2


def test_sentence_splits_may_differ_given_offsets():
    whole = parsed(TEXT, f"(m / multi-sentence :snt1 {SAT} :snt2 {WASHED})", 0, c="cat", i="It")
    predicted = Document("cat", [whole], [[Mention(0, "c"), Mention(0, "i")]], text=TEXT)
    assert evaluate_coref([text_gold()], [predicted])["average"] == 1
    with pytest.raises(InputError, match="2 gold sentences but 1 predicted"):
        evaluate_coref([text_gold()], [replace(predicted, text=None)])
    with pytest.raises(InputError, match="texts differ"):
        evaluate_coref([text_gold()], [replace(predicted, text=f" {TEXT}")])


def test_other_sentence_texts_are_refused():
    with pytest.raises(InputError, match="texts of sentence 0 differ"):
        evaluate_coref([text_gold()], [Document("cat", SENTENCES[::-1], [])])


def test_phrases_on_both_sides_match_by_span():
    assert evaluate_coref([text_gold()], [text_gold()])["average"] == 1
    shorter = text_gold([[phrase(FIRST, "cat", "cat"), CHAINS[0][1]]])
    assert evaluate_coref([text_gold()], [shorter])["mentions"]["f1"] == 1 / 2


def test_gold_phrases_that_passed_through_the_pipeline_earn_nothing():
    parsed_copy = replace(text_gold(), sentences=SENTENCES)
    assert evaluate_coref([text_gold()], [replace(parsed_copy, clusters=[])])["average"] == 0
    with pytest.raises(InputError, match="has no clusters"):
        evaluate_coref([text_gold()], [parsed_copy])


@pytest.mark.parametrize(
    "clusters",
    [
        None,
        [{"sentence": 0}],
        [[{"sentence": 0, "span": [0, 3]}]],
        [[{"sentence": 2, "span": [0, 3], "head": [0, 3]}]],
        [[{"sentence": 0, "span": [0, 3], "head": [4, 7]}]],
        [[{"sentence": 0, "span": [40, 43], "head": [40, 43]}]],
    ],
)
def test_malformed_text_clusters_are_refused(clusters):
    with pytest.raises(InputError, match="text_clusters"):
        score(gold=replace(text_gold(), extra={"text_clusters": clusters}))


def test_a_pronoun_that_shares_a_node_is_matched_and_counts_against_a_wrong_chain():
    text, amr = "Ivo lost his key", "(l / lose-02 :ARG0 (p / person) :ARG1 (k / key :poss p))"
    predicted = [Document("d", [parsed(text, amr, p="Ivo", l="lost", k="key")], [])]

    def scores(*chains):
        phrases = [[phrase(text, word, word)._asdict() for word in chain] for chain in chains]
        gold = Document("d", [Sentence(text)], extra={"text_clusters": phrases})
        return evaluate_coref([gold], predicted)

    right, wrong = scores(["Ivo", "his"]), scores(["Ivo", "key"])
    assert (right["average"], right["node_average"]) == (1, 0)
    assert wrong["mentions"]["precision"] == 0.5

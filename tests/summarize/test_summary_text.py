import random
import subprocess
import sys
from dataclasses import replace

import pytest
from summary_documents import LONG, MARA, bakery, document

from amr_coref_pipe.corpora.labelled import labelled_sets
from amr_coref_pipe.errors import InputError, ModelError
from amr_coref_pipe.graph import Document, Mention
from amr_coref_pipe.summarize.methods import summarize_document
from amr_coref_pipe.summarize.terms import terms

extractive = pytest.mark.parametrize("method", ["sentences", "subgraph"])
INTRODUCTION = (f"Mara Lind slept {LONG}.", f"(s / sleep-01 :ARG0 {MARA})")


def shortened(text, amr):
    """A sentence's summary when there is room for all but one of its words."""
    return summarize_document(document([(text, amr)]), len(text.split()) - 1).text


@pytest.mark.parametrize("method", ["sentences", "subgraph", "d2s"])
def test_empty_and_short_documents_come_back_as_they_are(method):
    assert summarize_document(Document("empty", text=" "), method=method).text == ""
    one = document([("But Ivo (30) ran [2].", "(r / run-02)")])
    assert summarize_document(one, method=method).text == "But Ivo (30) ran [2]."
    whole = " ".join(sentence.text for sentence in bakery().sentences)
    assert summarize_document(bakery(), method=method).text == whole


@extractive
def test_the_central_sentences_are_chosen(method):
    summary = summarize_document(bakery(), 16, method).text
    assert summary.startswith("Mara Lind") and "bakery" in summary
    assert "Rain" not in summary and "dog" not in summary


@extractive
def test_no_budget_is_overrun(method):
    for words in range(1, 31):
        assert 0 < len(summarize_document(bakery(), words, method).text.split()) <= words


def test_the_bundled_d2s_writes_about_the_source_within_the_budget():
    for words in (3, 15):
        summary = summarize_document(bakery(), words, "d2s")
        assert 0 < len(summary.text.split()) <= words and summary.excerpts
    assert "bakery" in summary.text


@extractive
def test_2000_sentences_give_a_full_summary_that_does_not_repeat_itself(method):
    sentences = [(f"The crew {n % 700} sold a boat.", "(s / sell-01)") for n in range(2000)]
    long = document(sentences)
    for sentence in long.sentences:
        sentence.alignments = {"s": (sentence.text.index("sold"), sentence.text.index(" a "))}
    long.sentences[:5] = bakery().sentences
    summary = summarize_document(long, 50, method)
    texts = [excerpt.text for excerpt in summary.excerpts]
    assert "Mara Lind" in summary.text and 20 < len(summary.text.split()) <= 50
    assert len(set(texts)) == len(texts)
    assert summarize_document(long, 50, method) == summary


def test_a_sentence_that_cannot_fit_is_cut_and_marked():
    assert summarize_document(document([INTRODUCTION]), 3).text == "Mara Lind slept…"


@pytest.mark.parametrize(
    ("text", "amr", "expected"),
    [
        (
            "The old mayor, a baker, opened the bridge.",
            "(o / open-01 :ARG0 (m / mayor :mod (o2 / old) :ARG0-of (b / bake-01))"
            " :ARG1 (b2 / bridge))",
            "The old mayor opened the bridge.",
        ),
        (
            "On Monday, the mayor opened the bridge.",
            "(o / open-01 :ARG0 (m / mayor) :ARG1 (b / bridge)"
            " :time (d / date-entity :weekday (m2 / monday)))",
            "The mayor opened the bridge.",
        ),
        (
            "The mayor opened the bridge with a speech.",
            "(o / open-01 :ARG0 (m / mayor) :ARG1 (b / bridge) :manner (s / speech))",
            "The mayor opened the bridge.",
        ),
        (
            "The mayor opened the bridge, and a band played.",
            "(a / and :op1 (o / open-01 :ARG0 (m / mayor) :ARG1 (b / bridge))"
            " :op2 (p / play-11 :ARG0 (b2 / band)))",
            "The mayor opened the bridge.",
        ),
        (
            "The mayor (60) opened the bridge.",
            "(o / open-01 :ARG0 (m / mayor) :ARG1 (b / bridge))",
            "The mayor opened the bridge.",
        ),
        (
            "However, since rain fell [3], [4], the mayor stayed home [5].",
            "(s / stay-01 :ARG1 (m / mayor) :ARG3 (h / home))",
            "Since rain fell, the mayor stayed home.",
        ),
    ],
)
def test_optional_parts_go_and_the_punctuation_is_mended(text, amr, expected):
    assert shortened(text, amr) == expected


@pytest.mark.parametrize(
    ("text", "branch"),
    [
        ("The mayor opened the bridge, according to the police.", ":manner (p / police)"),
        (
            "The mayor opened the bridge, the police said.",
            ":ARG1-of (s / say-01 :ARG0 (p / police))",
        ),
        (
            "The mayor opened the bridge, if rumours are true.",
            ":time (t / true-01 :ARG1 (r / rumor))",
        ),
        ("The mayor opened the bridge (or possibly a tunnel).", ""),
        ("The mayor opened the bridge with no success.", ":manner (s / succeed-01 :polarity -)"),
        ("The mayor never opened the bridge in winter.", ":polarity - :time (w / winter)"),
        ("The mayor may open the bridge in winter.", ":time (w / winter)"),
        ("The mayor opened the longest bridge in town.", ":location (t / town)"),
        ('The mayor opened "the big bridge with a speech".', ":manner (s / speech)"),
    ],
)
def test_what_limits_a_statement_is_never_dropped_unmarked(text, branch):
    amr = f"(o / open-01 :ARG0 (m / mayor) :ARG1 (b / bridge) {branch})"
    assert shortened(text, amr) == " ".join(text.split()[:-1]) + "…"


def test_an_aside_never_outlives_the_one_before_it():
    text = "The old mayor met a doctor, who wore some very big round glasses, tied with wire."
    amr = (
        "(m / meet-03 :ARG0 (m2 / mayor :mod (o / old)) :ARG1 (d / doctor"
        " :ARG0-of (w / wear-01 :ARG1 (g / glasses)) :ARG1-of (t / tie-01 :ARG2 (w2 / wire))))"
    )
    assert summarize_document(document([(text, amr)]), 10).text == "The old mayor met a doctor."


@extractive
def test_a_pronoun_whose_referent_is_left_out_is_replaced(method):
    sale = ("She sold her old boat.", "(s / sell-01 :ARG0 (s2 / she) :ARG1 (b / boat :poss s2))")
    story = document([INTRODUCTION, sale], [[(0, "p"), (1, "s2")]])
    story.sentences[1].alignments = {"s": (4, 8), "s2": (9, 12), "b": (17, 21)}
    summary = summarize_document(story, 10, method)
    assert summary.text == "Mara Lind sold her old boat."
    assert ':op1 "Mara" :op2 "Lind"' in summary.excerpts[0].amr


@pytest.mark.parametrize(
    ("pronoun", "score", "gap", "subject"),
    [
        ("It", 0.95, 1, "The ferry"),
        ("It", None, 1, "The ferry"),
        ("It", 0.6, 1, "It"),
        ("It", 0.95, 3, "It"),
        ("She", 0.6, 3, "The ferry"),
        ("She", 0.4, 1, "She"),
        ("They", 0.95, 1, "They"),
        ("That", 0.95, 1, "That"),
    ],
)
def test_a_doubtful_link_puts_no_name_in_a_pronouns_place(pronoun, score, gap, subject):
    ferry = (f"A ferry left {LONG}.", "(l / leave-11 :ARG0 (f / ferry))")
    crash = (f"{pronoun} hit a rock.", f"(h / hit-01 :ARG0 (p / {pronoun.lower()}))")
    story = document([ferry, *[(LONG, "(m / more)")] * (gap - 1), crash])
    story.sentences[0].alignments = {"f": (2, 7)}
    story.clusters = [[Mention(0, "f"), Mention(gap, "p", score=score)]]
    assert summarize_document(story, 10).text == f"{subject} hit a rock."


def test_a_pronoun_stays_after_its_referent():
    story = bakery()
    del story.sentences[3:]
    story.sentences[1].text = LONG
    story.clusters[1].pop()
    assert summarize_document(story, 20).text.endswith(". She sells rye bread at the bakery.")


def test_speech_names_its_speaker_within_the_budget():
    talk = document(
        [
            ("I sold the old boat.", "(s / sell-01 :ARG0 (i / i) :ARG1 (b / boat))", "Ivo Berg"),
            (LONG, "(m / more)", "Mara"),
        ]
    )
    assert summarize_document(talk, 7).text == "Ivo Berg: “I sold the old boat.”"
    assert summarize_document(talk, 6).text.endswith("…")


def test_a_sentence_from_inside_a_quotation_stays_quoted():
    texts = [f'Ivo said, "Listen {LONG}.', "The mayor stole the money.", f'So {LONG}."']
    story = document([(text, "(s / steal-01)") for text in texts])
    assert summarize_document(story, 10).text == "“The mayor stole the money.”"


def test_a_pull_quote_is_not_taken_for_the_writers_own_view():
    claim = "The mayor stole all the money."
    texts = [claim, f'Ivo said, "Listen {LONG}.', claim, f'So {LONG}."']
    story = document([(text, "(s / steal-01)") for text in texts])
    assert summarize_document(story, 10).text == f"“{claim}”"


def test_a_quotation_that_a_backward_mark_closes_is_closed():
    texts = [f'Ivo said, "Listen {LONG}.“', "The mayor stole the money.", f"So {LONG}."]
    story = document([(text, "(s / steal-01)") for text in texts])
    assert summarize_document(story, 10).text == "The mayor stole the money."


def test_summaries_of_real_graphs_use_only_the_source_and_keep_to_the_budget(data, request):
    documents = labelled_sets(data, request.config.rootpath / "assets/labels")["forum.dev"]
    draws = random.Random(0)
    for source in draws.sample([d for d in documents if 5 < len(d.sentences) < 25], 6):
        words = draws.randint(8, 60)
        summary = summarize_document(source, words, draws.choice(["sentences", "subgraph"]))
        known = " ".join(f"{s.text} {s.speaker} {s.amr} the s" for s in source.sentences)
        assert 0 < len(summary.text.split()) <= words
        assert set(terms(summary.text)) <= set(terms(known))
        stated = {role for _, role, _ in summary.graph.edges(source=summary.graph.top)}
        assert stated == {f":snt{excerpt.sentence + 1}" for excerpt in summary.excerpts}


def test_bad_arguments_are_refused(tmp_path):
    with pytest.raises(InputError, match="choose from sentences"):
        summarize_document(bakery(), method="best")
    for words in (0, 2.5, "9", True):
        with pytest.raises(InputError, match="whole number"):
            summarize_document(bakery(), words)
    with pytest.raises(InputError, match="parse it first"):
        summarize_document(Document("plain", text="Ivo ran."))
    wordless = [replace(sentence, text="") for sentence in bakery().sentences]
    with pytest.raises(InputError, match="::snt"):
        summarize_document(Document("graphs", wordless))
    with pytest.raises(ModelError, match="scorers.json"):
        summarize_document(bakery(), 10, summarizer=tmp_path)


def test_the_solver_writes_nothing_among_the_summaries(request):
    program = """
from collections import Counter
from pathlib import Path
from amr_coref_pipe.formats.amr import read_amr
from amr_coref_pipe.summarize import outline, selection, sentences
found = outline.outline_of(read_amr(Path("assets/labels/GUM_news_crane.amr")))
terms = [t for line in list(found.lines.values())[:8] for own in line.token_terms for t in own]
for step in (3, 4):
    items = sentences.term_items(found, {t: [1.0] * n for t, n in Counter(terms[::step]).items()})
    assert selection.choose(selection.ranked_lines(found, items), items, 50)
"""
    # HiGHS prints from C, past Python's own stdout.
    command = [sys.executable, "-c", program]
    assert subprocess.check_output(command, cwd=request.config.rootpath) == b""

"""GUM and LitBank, and the projection of their chains onto graphs."""

import re

import pytest
from made_corpora import conllu_block, gum_splits, litbank_file

from amr_coref_pipe.coref.labels import PROJECTED, UNLABELLED
from amr_coref_pipe.corpora.assets import SPLITS
from amr_coref_pipe.corpora.gum import gum_names, read_gum, read_gum_document
from amr_coref_pipe.corpora.litbank import read_litbank
from amr_coref_pipe.corpora.projection import project
from amr_coref_pipe.corpora.text_documents import head_position
from amr_coref_pipe.graph import Mention
from amr_coref_pipe.metrics.head_matching import text_chains

NOTES = """# newdoc id = GUM_vlog_cat
# meta::summary1 = (human1) A cat naps.
# meta::summary2 = (gpt4o; postedited) A model wrote this.
# meta::summary3 = (human) Ola has a cat.
# newpar
# speaker = Kim
"""
GUM = (
    conllu_block(
        "cat-1",
        "Ola's teacher can't nap.",
        """
        1-2 Ola's _ _
        1 Ola 3 Entity=(2-person-new(1-person-new-Ola_%28poet%29
        2 's 1 Entity=1)
        3 teacher 6 Entity=2)|MSeg=teach-er
        4-5 can't _ _
        4 ca 6 _
        5 n't 6 _
        6 nap 0 SpaceAfter=No
        6.1 nap _ CopyOf=6
        7 . 6 _
        """,
        NOTES,
    )
    + conllu_block(
        "cat-2",
        "She herself saw it",
        """
        1 She 3 Entity=(2-person-giv(2-person-giv)
        2 herself 1 Entity=2)
        3 saw 0 _
        4 it 3 Bridge=1<3|Entity=(3-object-new)|SplitAnte=1<3,2<3
        """,
    )
    + conllu_block("cat-3", "Ola", "1 Ola 0 Entity=(1-person-giv)", "# newpar\n")
)


def phrases(document):
    """Each chain's mentions, with the head in brackets."""

    def show(sentence, span, head):
        text = document.sentences[sentence].text
        return f"{text[span[0] : head[0]]}[{text[slice(*head)]}]{text[head[1] : span[1]]}"

    return sorted([show(*mention) for mention in chain] for chain in text_chains(document))


@pytest.fixture
def gum(write):
    return read_gum_document(write("GUM_vlog_cat.conllu", GUM))


def test_gum_mentions_nest_and_have_heads(gum):
    assert phrases(gum) == [
        ["Ola's [teacher]", "[She]", "[She] herself"],
        ["[Ola]'s", "[Ola]"],
        ["[it]"],
    ]


def test_gum_sentences_speakers_and_summaries(gum):
    assert gum.text == "Ola's teacher can't nap. She herself saw it\n\nOla"
    assert [(s.id, s.start, s.speaker) for s in gum.sentences] == [
        ("cat-1", 0, "Kim"),
        ("cat-2", 25, None),
        ("cat-3", 45, None),
    ]
    assert gum.extra["summaries"] == ["A cat naps.", "Ola has a cat."]


def test_gum_saved_on_windows_reads_the_same(gum, write):
    saved = write("saved/GUM_vlog_cat.conllu", "\ufeff" + GUM.replace("\n", "\r\n"))
    assert read_gum_document(saved) == gum


def test_gum_train_has_no_non_commercial_or_absent_document(write, tmp_path):
    present = ["GUM_news_a", "GUM_whow_a", "GUM_whow_b", "GENTLE_poetry_a"]
    for name in present:
        write(f"gum/{name}.conllu", "")
    splits = {"train": [*present[:2], "GUM_reddit_a"], "test": present[2:3], "test2": present[3:]}
    write("gum/splits.md", gum_splits(**splits))
    names = [gum_names(tmp_path, split) for split in splits]
    assert names == [["GUM_news_a"], ["GUM_whow_b"], ["GENTLE_poetry_a"]]


def test_the_published_gum(fetched):
    assert [len(gum_names(fetched, split)) for split in (*SPLITS, "test2")] == [128, 30, 30, 26]
    for document in read_gum(fetched, "dev"):
        content = (fetched / f"gum/{document.id}.conllu").read_text(encoding="utf-8")
        opened = "".join(re.findall(r"[\t|]Entity=([^|\n]*)", content)).count("(")
        assert sum(map(len, text_chains(document))) == opened
        assert document.extra["summaries"]
        assert all(document.text.startswith(s.text, s.start) for s in document.sentences)


def test_litbank_is_detokenised_and_its_mentions_nest(write, tmp_path):
    sentences = (
        "“ The/(1 keeper of the/(2 inn/2)|1) did n't come , ” said Ola/(3) .",
        "His/(4|(1) wife/4) 's here .",
    )
    write("litbank/12_the_inn_brat.conll", litbank_file(*sentences))
    [document] = read_litbank(tmp_path, "train")
    assert document.text == "“The keeper of the inn didn't come,” said Ola. His wife's here."
    assert document.sentence_ids() == ["litbank_12.1", "litbank_12.2"]
    assert phrases(document) == [
        ["His [wife]"],
        ["The [keeper] of the inn", "[His]"],
        ["[Ola]"],
        ["the [inn]"],
    ]


def test_litbank_splits_go_by_name_order(write, tmp_path):
    for number in range(1, 21):
        write(f"litbank/{number:02}_book.conll", litbank_file("Hi"))
    train, dev, test = ([d.id[-2:] for d in read_litbank(tmp_path, split)] for split in SPLITS)
    assert (len(train), dev, test) == (16, ["05", "15"], ["10", "20"])


@pytest.mark.parametrize(
    ("phrase", "head"),
    [
        ("she", "she"),
        ("the man who sold it", "man"),
        ("a tall , thin man", "man"),
        ("a man and a boy", "man"),
        ("Mr. Ola Berg ”", "Berg"),
    ],
)
def test_the_guess_at_a_head(phrase, head):
    assert phrase.split()[head_position(phrase.split())] == head


@pytest.fixture
def parsed(gum):
    graphs = [
        (
            "(n / nap-01 :ARG0 (p / person :ARG0-of (t / teach-01 :ARG2 (p2 / person"
            ' :name (n2 / name :op1 "Ola")))) :time (d / day))',
            {"n": (20, 23), "p": (6, 13), "t": (6, 13), "p2": (0, 3), "n2": (0, 3)},
        ),
        (
            "(s / see-01 :ARG0 (s2 / she) :ARG1 (i / it) :beneficiary (y / you))",
            {"s": (12, 15), "s2": (0, 3), "i": (16, 18)},
        ),
        ('(p / person :name (n / name :op1 "Ola"))', {"n": (0, 3), "p": (0, 3)}),
    ]
    for sentence, (amr, alignments) in zip(gum.sentences, graphs, strict=True):
        sentence.amr, sentence.alignments = amr, alignments
    return gum


def test_projection_links_the_nodes_that_refer(parsed):
    projected = project(parsed, all_entities=True)
    assert set(map(tuple, projected.clusters)) == {
        (Mention(0, "p"), Mention(1, "s2")),
        (Mention(0, "p2"), Mention(2, "p")),
    }
    assert projected.extra[PROJECTED] and "text_clusters" not in projected.extra
    assert parsed.clusters is None and "text_clusters" in parsed.extra


@pytest.mark.parametrize(
    ("all_entities", "expected"),
    [(True, [["n", "t"], ["s", "y"], []]), (False, [["n", "t", "n2", "d"], ["s", "y"], ["n"]])],
)
def test_projection_marks_what_the_text_s_labels_leave_open(parsed, all_entities, expected):
    projected = project(parsed, all_entities=all_entities)
    assert [sentence.extra[UNLABELLED] for sentence in projected.sentences] == expected

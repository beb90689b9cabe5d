"""Nothing that is held out, or that may not ship, reaches training."""

import re

import pytest

from amr_coref_pipe.corpora.assets import GRAPHS, LABELS, SPLITS
from amr_coref_pipe.corpora.gum import may_ship, read_gum, read_gum_document
from amr_coref_pipe.corpora.labelled import labelled_sets
from amr_coref_pipe.corpora.litbank import read_litbank
from amr_coref_pipe.corpora.little_prince import little_prince_split, read_little_prince
from amr_coref_pipe.corpora.sentence_banks import fingerprint, gold_banks, training_banks
from amr_coref_pipe.corpora.umr import HUMAN_LABELLED
from amr_coref_pipe.formats.amr import read_amr

# Unrelated texts share stock phrases, such as "What are you doing?".
LONGEST_STOCK_PHRASE = 4


def sentences_of(documents):
    return [sentence for document in documents for sentence in document.sentences]


def copied(sentences, keys):
    shared = (s.text for s in sentences if fingerprint(s.text) in keys)
    return [t for t in shared if len([*filter(fingerprint, t.split())]) > LONGEST_STOCK_PHRASE]


@pytest.fixture(scope="module")
def written(root):
    return sentences_of(map(read_amr, (root / GRAPHS).glob("*.amr")))


@pytest.fixture(scope="module")
def composed(root):
    return sentences_of(map(read_amr, (root / LABELS).glob("written_*.amr")))


@pytest.fixture(scope="module")
def banks(root, fetched):
    return training_banks(fetched, root / GRAPHS)


@pytest.fixture(scope="module")
def learnt(banks):
    return {fingerprint(sentence.text) for bank in banks.values() for sentence in bank}


def test_the_little_prince_is_split_by_chapter(fetched):
    chapters = read_little_prince(fetched)
    assert [chapter.id for chapter in chapters] == [f"lpp_{n:02}" for n in range(1, 28)]
    for split, first, last in (("dev", 1, 145), ("test", 146, 288), ("train", 289, 1562)):
        found = sentences_of(c for c in chapters if little_prince_split(c.id) == split)
        assert [s.id for s in found] == [f"lpp_1943.{n}" for n in range(first, last + 1)]


def test_the_labelled_sets_keep_the_splits(root, fetched):
    sets = {n: [d.id for d in each] for n, each in labelled_sets(fetched, root / LABELS).items()}
    assert tuple(sets.pop("umr-human.dev")) == HUMAN_LABELLED
    assert sorted(sum(sets.values(), [])) == sorted(p.stem for p in (root / LABELS).glob("*.xml"))
    assert sets["little-prince.test"] == ["lpp_04", "lpp_05", "lpp_06"]
    digits = [{name[-1] for name in sets[f"forum.{split}"]} for split in SPLITS]
    assert digits == [set("123679"), set("45"), set("08")]


def test_every_bank_has_sentences_and_none_repeats(banks):
    keys = [fingerprint(sentence.text) for bank in banks.values() for sentence in bank]
    assert all(banks.values()) and len(keys) == len(set(keys))


def test_no_held_out_graph_is_learnt(fetched, learnt, written, composed):
    held_out = [s for split in SPLITS[1:] for b in gold_banks(fetched, split).values() for s in b]
    assert len(held_out) > 288
    assert [s.text for s in held_out if fingerprint(s.text) in learnt] == []
    assert copied(held_out, {fingerprint(s.text) for s in written + composed}) == []


def test_the_paraphrase_corpus_is_not_learnt(fetched, learnt):
    files = (path.read_text(encoding="utf-8") for path in fetched.glob("bamboo/para/main/*.amr"))
    barred = [text for content in files for text in re.findall(r"^# ::snt (.*)", content, re.M)]
    assert len(barred) > 10_000
    assert [text for text in barred if fingerprint(text) in learnt] == []


def test_no_held_out_or_non_commercial_text_is_learnt(data, learnt, written):
    documents = [d for split in ("dev", "test", "test2") for d in read_gum(data, split)]
    documents += [d for split in ("dev", "test") for d in read_litbank(data, split)]
    documents += [read_gum_document(p) for p in data.glob("gum/*.conllu") if not may_ship(p.stem)]
    assert len(documents) > 100
    # One publisher's textbooks open with the same line, in GUM's training split too.
    own = {fingerprint(s.text) for s in sentences_of(read_gum(data, "train"))}
    keys = learnt | {fingerprint(s.text) for s in written}
    assert copied(sentences_of(documents), keys - own) == []


def test_the_written_graphs_are_of_training_sentences(fetched, written, composed):
    training = sentences_of(read_gum(fetched, "train") + read_litbank(fetched, "train")) + composed
    keys = {sentence.id: fingerprint(sentence.text) for sentence in training}
    assert written and [s.id for s in written if keys.get(s.id) != fingerprint(s.text)] == []


def test_the_written_graphs_name_no_non_commercial_genre(written):
    genres = {s.id.split("_")[1] for s in written if s.id.startswith("GUM_")}
    assert genres and not genres & {"essay", "fiction", "letter", "podcast", "reddit", "whow"}

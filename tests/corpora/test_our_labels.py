"""The committed corpus passes the validator, and its card is up to date."""

import pytest

from amr_coref_pipe.corpora.assets import AGREEMENT, LABELS
from amr_coref_pipe.corpora.counts import count_labels
from amr_coref_pipe.corpora.label_folder import LabelFolder
from amr_coref_pipe.corpora.umr import HUMAN_LABELLED


@pytest.fixture(scope="module")
def corpus(root):
    return LabelFolder(root / LABELS, None)


def test_the_corpus_has_no_fault(corpus):
    assert [*corpus.file_faults(), *corpus.coverage_faults()] == []


def test_the_corpus_is_large_enough(corpus):
    assert list(corpus.size_faults()) == []


def test_the_corpus_has_about_the_rates_of_ms_amr(corpus):
    assert list(corpus.rate_faults()) == []


def test_the_labels_for_agreement(root, corpus):
    second, blind = (LabelFolder(root / AGREEMENT / name, None) for name in ("second", "blind"))
    assert [*second.file_faults(), *blind.file_faults()] == []
    assert count_labels(list(second.links.values())).sentences >= 300
    assert second.links.keys() <= corpus.links.keys()
    assert tuple(blind.links) == HUMAN_LABELLED


def test_the_corpus_fits_its_sources(root, fetched):
    corpus = LabelFolder(root / LABELS, fetched)
    assert [*corpus.file_faults(), *corpus.coverage_faults()] == []


@pytest.mark.parametrize("name", ["second", "blind"])
def test_the_labels_for_agreement_fit_their_sources(root, fetched, name):
    assert list(LabelFolder(root / AGREEMENT / name, fetched).file_faults()) == []


def test_the_card_holds_the_present_figures(script, root, fetched, write):
    card = (root / "assets/README.md").read_text(encoding="utf-8")
    stale = write("card.md", card.replace("| Graphs |", "| Stale |"))
    result = script("corpus_figures.py", "--update", stale, mirror=fetched, cwd=root)
    assert result.failure is None and "| Links | Nodes |" in result.out
    assert stale.read_text(encoding="utf-8") == card, (
        "run scripts/corpus_figures.py --update assets/README.md"
    )

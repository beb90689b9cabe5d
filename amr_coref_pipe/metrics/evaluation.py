"""Scores of whole corpora, as JSON-ready objects. docs/scores.md states every rule."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from ..errors import InputError
from ..graph.builder import Representation, format_document_graph
from ..graph.checks import located
from ..graph.document import Document
from .amr_coreference import score_implicit_roles, score_leniently
from .bootstrap import central_interval, resample
from .coreference import ChainScores, score_chains
from .mention_matching import comparable_chains, explicit_chains, has_text_chains
from .pairing import pair_documents, pair_sentences
from .score import Score
from .smatch import document_smatch, smatch

# For each headline figure and each document, the scores whose mean F1 the figure is.
Headlines = dict[str, list[list[Score]]]


def evaluate_coref(
    gold: Sequence[Document],
    predicted: Sequence[Document],
    *,
    singletons: bool = False,
    lenient: bool = False,
    interval: bool = True,
) -> dict[str, Any]:
    """Score predicted chains strictly. ``singletons`` keeps one-member chains on both sides.

    ``muc``, ``b_cubed``, ``ceaf_e``, ``ceaf_m``, ``lea``, ``mentions``, ``explicit_links`` and
    ``implicit_roles`` each hold ``precision``, ``recall`` and ``f1``. ``average`` and
    ``explicit_average`` are numbers. ``lenient`` adds the lenient count under that key.
    ``interval`` adds 95% bounds for ``average`` and ``implicit_roles``, given two documents or
    more. Gold chains of text spans are matched by head token. They give no ``implicit_roles``,
    but ``node_average``, for which each node is one mention.
    """
    corpus = _ScoredCorpus(gold, predicted, singletons)
    explicit = ChainScores()
    for key, response in corpus.chains:
        explicit += score_chains(
            explicit_chains(key), explicit_chains(response), singletons=singletons
        )
    result = sum(corpus.scores, ChainScores()).as_dict()
    result |= {"explicit_links": explicit.muc.as_dict(), "explicit_average": explicit.average}
    if corpus.implicit:
        result["implicit_roles"] = sum(corpus.implicit, Score()).as_dict()
    if any(map(has_text_chains, gold)):
        pairs = (
            comparable_chains(*pair, repeats=False) for pair in pair_documents(gold, predicted)
        )
        counts = (score_chains(*pair, singletons=singletons) for pair in pairs)
        result["node_average"] = sum(counts, ChainScores()).average
    if lenient:
        counts = (score_leniently(*pair, singletons=singletons) for pair in corpus.chains)
        result["lenient"] = sum(counts, ChainScores()).as_dict()
    if interval and len(corpus.chains) > 1:
        result["interval"] = {
            name: central_interval(resample(documents, _mean_f1))
            for name, documents in corpus.headlines().items()
        }
    return result


def compare_coref(
    gold: Sequence[Document],
    first: Sequence[Document],
    second: Sequence[Document],
    *,
    singletons: bool = False,
) -> dict[str, dict[str, Any]]:
    """The lead of ``first`` over ``second``, by a paired bootstrap over documents.

    ``average`` and ``implicit_roles`` each hold the ``lead``, its 95% ``interval``, and
    ``p_value``: the share of resamples in which ``first`` is not ahead.
    """
    if len(gold) < 2:
        raise InputError("comparing two systems needs at least two documents")
    ours, theirs = (_ScoredCorpus(gold, side, singletons).headlines() for side in (first, second))
    result = {}
    for name in ours:
        draws = zip(resample(ours[name], _mean_f1), resample(theirs[name], _mean_f1), strict=True)
        leads = [one - other for one, other in draws]
        result[name] = {
            "lead": _figure(ours[name]) - _figure(theirs[name]),
            "interval": central_interval(leads),
            "p_value": fmean(lead <= 0 for lead in leads),
        }
    return result


def evaluate_smatch(
    gold: Sequence[Document],
    predicted: Sequence[Document],
    *,
    representation: Representation = "docAMR",
    wiki: bool = True,
) -> dict[str, dict[str, float]]:
    """Precision, recall and F1 of the graphs. ``wiki=False`` ignores ``:wiki``.

    ``smatch`` and ``coreference_subscore`` compare the document graphs, which are built in the
    given representation. ``sentence_smatch`` compares the sentence graphs.
    """
    documents = pair_documents(gold, predicted)
    sentences = [pair for both in documents for pair in pair_sentences(*both)]
    with located("gold"):
        ours = [format_document_graph(document, representation, None) for document, _ in documents]
    with located("predicted"):
        theirs = [format_document_graph(other, representation, None) for _, other in documents]
    whole = document_smatch(ours, theirs, wiki=wiki)
    # The builder has refused any sentence that lacks a graph.
    gold_amrs, predicted_amrs = ([str(pair[side].amr) for pair in sentences] for side in (0, 1))
    return {
        "smatch": whole.smatch.as_dict(),
        "coreference_subscore": whole.coreference.as_dict(),
        "sentence_smatch": smatch(gold_amrs, predicted_amrs, wiki=wiki).as_dict(),
    }


class _ScoredCorpus:
    """Each document's chains and counts. ``implicit`` leaves out gold that is text spans."""

    def __init__(
        self, gold: Sequence[Document], predicted: Sequence[Document], singletons: bool
    ) -> None:
        documents = pair_documents(gold, predicted)
        self.chains = [comparable_chains(*pair) for pair in documents]
        self.scores = [score_chains(*pair, singletons=singletons) for pair in self.chains]
        self.implicit = [
            score_implicit_roles(*pair, singletons=singletons)
            for pair, (document, _) in zip(self.chains, documents, strict=True)
            if not has_text_chains(document)
        ]

    def headlines(self) -> Headlines:
        """The counts behind the figures that get an interval."""
        figures = {"average": [[part.muc, part.b_cubed, part.ceaf_e] for part in self.scores]}
        if len(self.implicit) > 1:
            figures["implicit_roles"] = [[score] for score in self.implicit]
        return figures


def _mean_f1(scores: list[Score]) -> float:
    return sum(score.f1 for score in scores) / len(scores)


def _figure(documents: list[list[Score]]) -> float:
    return _mean_f1([sum(metric, Score()) for metric in zip(*documents, strict=True)])

"""Registers the components. spaCy imports this module for every pipeline, so it stays light."""

from collections.abc import Callable
from typing import Any

from spacy.language import Language
from thinc.api import Model

from . import models, training  # noqa: F401 (they register the names that configs use)
from .extensions import register_extensions
from .sentencizer import split_sentences

register_extensions()

_RESOLVER = {
    "model": {"@architectures": "amr_coref_pipe.RankingResolver.v1"},
    "threshold": 0.35,
    "scorer": {"@scorers": "amr_coref_pipe.coref_scorer.v1"},
}
_SCORES: dict[str, float | None] = {
    "coref_f": 1.0,
    "coref_mentions_f": 0.0,
    "coref_explicit_f": 0.0,
    "coref_implicit_f": 0.0,
}


@Language.factory("amr_sentencizer", assigns=["token.is_sent_start", "doc.sents"])
def make_sentencizer(nlp: Language, name: str) -> Callable:
    """Sentence boundaries from rules."""
    return split_sentences


@Language.factory(
    "amr_parser",
    requires=["doc.sents"],
    assigns=["doc._.amr", "span._.amr"],
    default_config={"model": "bundled", "options": {}},
)
def make_parser(nlp: Language, name: str, model: str, options: dict[str, Any]) -> Callable:
    """``model`` is a name or an amrlib folder. ``options`` go to the amrlib model."""
    from .parser_pipe import AmrParser

    return AmrParser(name, model, options)


@Language.factory("amr_aligner", requires=["span._.amr"], default_config={"model": None})
def make_aligner(nlp: Language, name: str, model: str | None) -> Callable:
    """``model`` is a folder of trained tables, or None for the bundled ones."""
    from .aligner_pipe import AmrAligner

    return AmrAligner(name, model)


@Language.factory(
    "amr_coref",
    requires=["span._.amr"],
    assigns=["doc._.amr", "doc._.amr_clusters"],
    default_config=_RESOLVER,
    default_score_weights=_SCORES,
)
def make_coref(
    nlp: Language, name: str, model: Model, threshold: float, scorer: Callable | None
) -> Callable:
    """A link is made when its probability reaches ``threshold``."""
    from .coref_pipe import AmrCoref

    return AmrCoref(nlp.vocab, model, name, threshold=threshold, scorer=scorer)


@Language.factory(
    "amr_text_coref",
    requires=["doc.sents"],
    assigns=["doc.spans"],
    default_config=_RESOLVER,
    default_score_weights=_SCORES,
)
def make_text_coref(
    nlp: Language, name: str, model: Model, threshold: float, scorer: Callable | None
) -> Callable:
    """A text coreference model to train, for the ``text-clusters`` baseline."""
    from .text_coref_pipe import TextCoref

    return TextCoref(nlp.vocab, model, name, threshold=threshold, scorer=scorer)


@Language.factory(
    "amr_coref_baseline",
    requires=["span._.amr"],
    assigns=["doc._.amr", "doc._.amr_clusters"],
    default_config={"method": "equal-entities"},
)
def make_baseline(nlp: Language, name: str, method: str) -> Callable:
    """``method`` is ``equal-entities``, ``names-and-pronouns`` or ``text-clusters``."""
    from .baseline_pipe import AmrCorefBaseline

    return AmrCorefBaseline(method)

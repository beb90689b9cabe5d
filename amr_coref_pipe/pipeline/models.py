"""The resolvers as thinc models. Their input is (documents, threshold)."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from spacy.util import registry
from thinc.api import ArgsKwargs, Model, PyTorchWrapper_v3

if TYPE_CHECKING:
    from ..coref.resolver import Resolver


@registry.architectures("amr_coref_pipe.RankingResolver.v1")
def ranking_resolver(
    encoder: str = "FacebookAI/roberta-base",
    n_layers: int = 10,
    n_frozen_layers: int = 3,
    rank: int = 32,
    window_pieces: int = 320,
    context_words: int = 40,
    width: int = 384,
    dropout: float = 0.15,
    masking: float = 0.0,
    learns_repeats: bool = False,
) -> Model:
    """The default resolver."""
    settings = locals().copy()
    from ..coref.ranking.network import RankingResolver

    return _wrapped(RankingResolver(**settings))


@registry.architectures("amr_coref_pipe.FuResolver.v1")
def fu_resolver(
    bert: str | None = None,
    token_graph: bool = False,
    width: int = 256,
    n_layers: int = 3,
    tanh_update: bool = False,
    n_antecedents: int = 250,
    antecedent_weight: float = 0.1,
    dropout: float = 0.2,
    without: list[str] | tuple[str, ...] = (),
    gold_mentions: bool = False,
) -> Model:
    """AMRcoref, the resolver of Fu et al. (2021)."""
    settings = locals().copy()
    from ..coref.fu.network import FuResolver

    return _wrapped(FuResolver(**settings))


def resolver_of(model: Model) -> "Resolver":
    """The torch module inside a model."""
    return model.attrs["resolver"]


def _wrapped(resolver: "Resolver") -> Model:
    model = PyTorchWrapper_v3(resolver, convert_inputs=_pass_inputs, convert_outputs=_pass_outputs)
    model.attrs["resolver"] = resolver
    return model


def _pass_inputs(
    model: Model, inputs: tuple[Any, ...], is_train: bool
) -> tuple[ArgsKwargs, Callable]:
    return ArgsKwargs(args=inputs, kwargs={}), lambda gradients: None


def _pass_outputs(model: Model, both: tuple[Any, Any], is_train: bool) -> tuple[Any, Callable]:
    """In training the output is the loss itself, and its gradient is a plain number."""
    output = both[1]

    def to_torch(gradient: float) -> ArgsKwargs:
        return ArgsKwargs(args=((output,),), kwargs={"grad_tensors": [output.new_tensor(gradient)]})

    return output.item() if is_train else output, to_torch

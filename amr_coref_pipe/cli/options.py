"""The options that commands share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from ..formats.writers import WRITERS
from ..graph.builder import REPRESENTATIONS
from ..parser.models import find_parser
from ..pipeline.jobs.inputs import Inputs
from ..pipeline.jobs.models import DEFAULT_MODEL, Models, find_model, require_gpu
from ..pipeline.jobs.outputs import Output
from ..pipeline.jobs.sources import find_sources


def add_input_options(parser: ArgumentParser) -> None:
    """``INPUT...`` and ``--from``, for ``inputs_of``."""
    parser.add_argument(
        "inputs", nargs="+", type=path, metavar="INPUT", help="a file, a folder, or - for stdin"
    )
    parser.add_argument(
        "--from",
        dest="input_format",
        choices=["text", "amr", "jsonl"],
        help="the format of the inputs (default: by extension, and else text)",
    )


def add_output_options(
    parser: ArgumentParser, default: str, formats: Iterable[str] = WRITERS
) -> None:
    """``-o`` and ``--to``."""
    formats = list(formats)
    parser.add_argument(
        "-o",
        "--output",
        type=_output,
        default=Output(),
        metavar="PATH",
        help="a file, or FOLDER/ for a file a document (default: stdout)",
    )
    parser.add_argument(
        "--to",
        choices=formats,
        default=default,
        metavar="FORMAT",
        help=f"{', '.join(formats)} (default: {default})",
    )


def add_representation_option(parser: ArgumentParser) -> None:
    """``--representation``."""
    parser.add_argument(
        "--representation",
        choices=REPRESENTATIONS,
        default="docAMR",
        metavar="NAME",
        help=f"how a document graph shows chains: {', '.join(REPRESENTATIONS)} (default: docAMR)",
    )


def add_model_options(parser: ArgumentParser, *, resolves: bool = True) -> None:
    """The options for ``models_of``. A command that ``resolves`` also has ``--threshold``."""
    group = parser.add_argument_group("models")
    group.add_argument(
        "--model",
        metavar="NAME_OR_FOLDER",
        help="a spaCy pipeline, or the output folder of spacy train (default: the bundled one)",
    )
    group.add_argument(
        "--parser", metavar="NAME_OR_FOLDER", help="an amrlib parser, in place of the pipeline's"
    )
    if resolves:
        group.add_argument(
            "--threshold",
            type=_probability,
            metavar="P",
            help="the probability that a link needs, from 0 to 1 (default: the pipeline's)",
        )
    group.add_argument("--gpu-id", type=at_least(0), metavar="N", help="run on this GPU")
    parser.set_defaults(resolves=resolves, threshold=None)


def add_quiet_option(parser: ArgumentParser) -> None:
    """``--quiet``."""
    parser.add_argument("-q", "--quiet", action="store_true", help="show no progress")


def inputs_of(options: Namespace) -> Inputs:
    """The input files, less the command's own output. A missing one is refused."""
    output = options.output.status()
    return Inputs(find_sources(options.inputs, options.input_format, output=output))


def models_of(options: Namespace) -> Models:
    """The models, found but not loaded. A missing model or GPU is refused."""
    model = DEFAULT_MODEL if options.model is None else find_model(options.model)
    parser = None if options.parser is None else find_parser(options.parser).resolve()
    if options.gpu_id is not None:
        require_gpu(options.gpu_id)
    return Models(model, parser, options.threshold, options.gpu_id, options.resolves)


def path(text: str) -> Path:
    """The type of a path. An empty one, as an unset shell variable gives, would mean ``.``."""
    if not text:
        raise ArgumentTypeError("the path is empty")
    return Path(text)


def at_least(lowest: int) -> Callable[[str], int]:
    """The type of a whole number with a lower bound."""

    def number(text: str) -> int:
        if not text.isdecimal() or int(text) < lowest:
            raise ArgumentTypeError(f"expected a whole number from {lowest}, not {text!r}")
        return int(text)

    return number


def _probability(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) <= 1:
            return float(text)
    raise ArgumentTypeError(f"expected a number from 0 to 1, not {text!r}")


def _output(text: str) -> Output:
    path(text)
    return Output.named(text)

"""``amr-coref summarize``."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from ..pipeline.summaries import EXTENSIONS, SummaryJob
from ..summarize.methods import DEFAULT_METHOD, DEFAULT_WORDS, METHODS
from . import options as shared
from .running import add_running_options, run_and_report


def add_commands(parser: ArgumentParser) -> None:
    """Add the command's arguments."""
    shared.add_input_options(parser)
    parser.add_argument(
        "--words",
        type=shared.at_least(1),
        default=DEFAULT_WORDS,
        metavar="N",
        help=f"the most words in a summary (default: {DEFAULT_WORDS})",
    )
    parser.add_argument(
        "--method",
        choices=METHODS,
        default=DEFAULT_METHOD,
        metavar="NAME",
        help=f"{', '.join(METHODS)} (default: {DEFAULT_METHOD})",
    )
    shared.add_output_options(parser, "text", EXTENSIONS)
    shared.add_representation_option(parser)
    parser.add_argument(
        "--summarizer", type=_folder, metavar="FOLDER", help="weights that you trained"
    )
    parser.add_argument(
        "--generator",
        type=_folder,
        metavar="FOLDER",
        help="an amrlib generation model, to turn the summary graph into text",
    )
    shared.add_model_options(parser)
    add_running_options(parser)
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> int:
    inputs = shared.inputs_of(options)
    job = SummaryJob(
        options.to,
        options.representation,
        shared.models_of(options),
        words=options.words,
        method=options.method,
        summarizer=options.summarizer,
        generator=options.generator,
    )
    return run_and_report(job, inputs, options)


def _folder(text: str) -> Path:
    if not (folder := shared.path(text)).is_dir():
        raise ArgumentTypeError(f"{text} is no folder")
    return folder.resolve()

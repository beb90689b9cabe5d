"""``amr-coref resolve``."""

from argparse import ArgumentParser, Namespace

from ..pipeline.jobs.job import Job
from . import options as shared
from .running import add_running_options, run_and_report


def add_commands(parser: ArgumentParser) -> None:
    """Add the command's arguments."""
    shared.add_input_options(parser)
    shared.add_output_options(parser, "docamr")
    shared.add_representation_option(parser)
    parser.add_argument(
        "--afresh", action="store_true", help="drop the links that an input gives, and resolve it"
    )
    shared.add_model_options(parser)
    add_running_options(parser)
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> int:
    inputs = shared.inputs_of(options)
    job = Job(options.to, options.representation, shared.models_of(options), options.afresh)
    return run_and_report(job, inputs, options)

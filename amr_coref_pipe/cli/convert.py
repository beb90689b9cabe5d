"""``amr-coref convert``."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from ..pipeline.jobs.job import Job
from ..pipeline.jobs.linking import LINK_FORMATS
from ..pipeline.jobs.sources import find_sources
from . import options as shared
from .running import add_running_options, run_and_report


def add_commands(parser: ArgumentParser) -> None:
    """Add the command's arguments."""
    shared.add_input_options(parser)
    parser.add_argument(
        "--links",
        action="append",
        default=[],
        type=shared.path,
        metavar="FILE.xml",
        help="take the chains from an MS-AMR file, or a folder of them; may be repeated",
    )
    shared.add_output_options(parser, "docamr")
    shared.add_representation_option(parser)
    add_running_options(parser)
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> int:
    inputs = shared.inputs_of(options)
    links = find_sources(options.links, formats=LINK_FORMATS, output=options.output.status())
    job = Job(options.to, options.representation)
    return run_and_report(job, replace(inputs, links=links), options)

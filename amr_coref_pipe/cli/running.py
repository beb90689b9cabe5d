"""Runs a job for a command, with its progress and its exit status."""

import sys
from argparse import ArgumentParser, Namespace
from functools import partial

from ..errors import InputError
from ..pipeline.jobs.inputs import Inputs
from ..pipeline.jobs.job import Job
from ..pipeline.jobs.run import Tally, run_job
from .console import clock, progress, say
from .options import add_quiet_option, at_least

_SOME_FAILED = 3


def add_running_options(parser: ArgumentParser) -> None:
    """The options for ``run_and_report``."""
    add_quiet_option(parser)
    group = parser.add_argument_group("large corpora")
    group.add_argument(
        "--workers", type=at_least(1), metavar="N", help="run N processes, each on one core"
    )
    group.add_argument(
        "--resume", action="store_true", help="go on with a run to the same -o that was stopped"
    )
    group.add_argument("--ray", metavar="ADDRESS", help="run on the Ray cluster at this address")


def run_and_report(job: Job, inputs: Inputs, options: Namespace) -> int:
    """Run a job to ``options.output``, and give the exit status."""
    if options.ray and job.models and job.models.gpu_id is not None:
        raise InputError("--gpu-id names a GPU of this machine, so it cannot go with --ray")
    tally = Tally()
    on_screen = options.output.path is None and sys.stdout.isatty()
    with progress(partial(_describe, tally), quiet=options.quiet, shares_screen=on_screen):
        run_job(
            job,
            inputs,
            options.output,
            workers=options.workers,
            ray_address=options.ray,
            resume=options.resume,
            tally=tally,
        )
    if tally.failed > 1:
        say(f"error: {tally.failed:,} of {tally.documents:,} documents failed")
    if not tally.failed:
        return 0
    return _SOME_FAILED if tally.failed < tally.documents else 1


def _describe(tally: Tally, seconds: float) -> str:
    parts = [clock(seconds)]
    if tally.documents:
        parts.append(f"{tally.documents:,} documents done")
    if tally.total_size and tally.size > tally.resumed_size:
        left = max(0, tally.total_size - tally.size) * seconds / (tally.size - tally.resumed_size)
        parts += [f"{min(tally.size / tally.total_size, 1):.0%}", f"about {clock(left)} left"]
    if tally.activity or not tally.documents:
        parts.append(tally.activity or "working")
    return ", ".join(parts)

"""Streams inputs through a job to an output."""

import hashlib
import logging
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import chain, islice

from ...errors import InputError
from .inputs import Entry, Inputs
from .job import Job, Result, batched
from .journal import Fingerprint, open_journal
from .outputs import Output

logger = logging.getLogger(__name__)


@dataclass
class Tally:
    """How far a run is. Another thread may read it at any time.

    The sizes count bytes of input. ``resumed_size`` is the part that an earlier run did.
    """

    documents: int = 0
    failed: int = 0
    size: int = 0
    resumed_size: int = 0
    total_size: int | None = None
    activity: str = ""

    def count(self, results: Iterable[Result]) -> None:
        """Add results, and log the error of each that failed."""
        for result in results:
            self.documents += 1
            self.size += result.size
            if result.failed:
                self.failed += 1
                logger.error("%s", result.text)

    def report(self, activity: str) -> None:
        """Say what is being done to the current batch."""
        self.activity = activity


def run_job(
    job: Job,
    inputs: Inputs,
    output: Output,
    *,
    workers: int | None = None,
    ray_address: str | None = None,
    resume: bool = False,
    tally: Tally | None = None,
) -> Tally:
    """Write each document's output in input order. A bad one is logged, counted and left out.

    A file or folder is written once all results are in, and not at all if every document failed.
    """
    tally = tally or Tally()
    tally.total_size = inputs.size
    _check(inputs, output, resume)
    entries = _at_most_one(inputs.entries(), job, output)
    if output.path is None or output.is_stream:
        with closing(_results(job, entries, workers, ray_address, tally)) as results:
            output.write(chain.from_iterable(results), job.writer)
        return tally
    if output.is_folder:
        output.path.mkdir(exist_ok=True)
    with open_journal(output.path, _fingerprint(job, inputs), resume=resume) as journal:
        tally.count(journal.results())
        tally.resumed_size = tally.size
        entries = islice(entries, tally.documents, None)
        with closing(_results(job, entries, workers, ray_address, tally)) as results:
            for batch in results:
                journal.add(batch)
        if tally.failed < tally.documents or not tally.failed:
            tally.report("writing")
            output.write(journal.results(), job.writer)
    return tally


def _results(
    job: Job, entries: Iterable[Entry], workers: int | None, ray_address: str | None, tally: Tally
) -> Generator[list[Result], None, None]:
    batches = batched(entries)
    if ray_address:
        from .ray_data import run_on_ray

        results = run_on_ray(job, batches, ray_address, workers)
    elif workers and workers > 1:
        from .workers import run_in_workers

        results = run_in_workers(job, batches, workers)
    else:
        results = (job.run(batch, tally.report) for batch in batches)
    with closing(results):
        for batch in results:
            tally.count(batch)
            yield batch


def _check(inputs: Inputs, output: Output, resume: bool) -> None:
    if resume and output.is_stream:
        raise InputError("--resume needs -o with the file or folder of the run that stopped")
    if output.path and output.is_folder and output.path.is_file():
        raise InputError(f"{output.path}: this is a file, not a folder")
    folder = output.path.resolve() if output.path and output.is_folder else None
    for source in inputs.files:
        if resume and source.is_pipe:
            raise InputError(f"{source.path}: --resume cannot tell whether a pipe has changed")
        if folder and not source.is_pipe and source.path.resolve().parent == folder:
            raise InputError(f"{source.path}: the output could overwrite it; name another folder")


def _at_most_one(entries: Iterator[Entry], job: Job, output: Output) -> Iterator[Entry]:
    """Refuse a second document for a format whose file holds one."""
    first = list(islice(entries, 2)) if job.writer.single and not output.is_folder else []
    if len(first) > 1:
        raise InputError(
            f"{first[1].place}: a file in {job.to} holds one document; "
            "-o FOLDER/ writes a file for each"
        )
    return chain(first, entries)


def _fingerprint(job: Job, inputs: Inputs) -> Fingerprint:
    from importlib.metadata import version

    files = ((s.path.resolve(), s.id, s.format, s.size, s.modified) for s in inputs.files)
    weights = [(path, path.stat().st_mtime_ns) for path in job.models.files()] if job.models else []
    return Fingerprint(_digest(files), _digest([version("amr_coref_pipe"), job, *weights]))


def _digest(values: Iterable[object]) -> str:
    digest = hashlib.sha256()
    for value in values:
        digest.update(ascii(value).encode())
    return digest.hexdigest()

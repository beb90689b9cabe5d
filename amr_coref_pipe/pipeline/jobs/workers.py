"""Runs a job's batches in several processes.

Each worker has a pipe of its own, so its death reads as the end of that pipe. The standard pools
share one queue, and wait for ever if a worker dies while it writes.
"""

import logging
import multiprocessing
import os
import signal
import sys
from collections.abc import Generator, Iterable
from contextlib import suppress
from logging.handlers import BufferingHandler
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import NamedTuple

from ...errors import AmrCorefError
from .job import Batch, Job, Result

logger = logging.getLogger(__name__)

# For each worker, how many batches may be done ahead of a slow one.
_LEAD = 8


class Reply(NamedTuple):
    """What a worker sends back for a batch."""

    results: list[Result] | AmrCorefError
    warnings: list[str]

    def unpack(self) -> list[Result]:
        """The results. The worker's warnings are logged here, and its error is raised here."""
        for warning in self.warnings:
            logger.warning("%s", warning)
        if isinstance(self.results, AmrCorefError):
            raise self.results
        return self.results


def work(job: Job, batch: Batch) -> Reply:
    """Run one batch as a worker does: on one thread, with the warnings collected."""
    os.environ.update(OMP_NUM_THREADS="1", MKL_NUM_THREADS="1")
    if torch := sys.modules.get("torch"):
        torch.set_num_threads(1)
    handler, package = BufferingHandler(sys.maxsize), logging.getLogger("amr_coref_pipe")
    package.addHandler(handler)
    results: list[Result] | AmrCorefError
    try:
        results = job.run(batch)
    except AmrCorefError as error:
        results = error
    finally:
        package.removeHandler(handler)
    return Reply(results, [record.getMessage() for record in handler.buffer])


def run_in_workers(
    job: Job, batches: Iterable[Batch], n_workers: int
) -> Generator[list[Result], None, None]:
    """Each batch's results, in order. Closing the generator ends the workers."""
    pool, n_given = _Pool(job), 0
    try:
        for number, batch in enumerate(batches):
            while len(pool.busy) == n_workers or number - n_given >= _LEAD * n_workers:
                pool.collect()
                while n_given in pool.replies:
                    yield pool.replies.pop(n_given).unpack()
                    n_given += 1
            pool.submit(number, batch)
        while pool.busy or pool.replies:
            while n_given not in pool.replies:
                pool.collect()
            yield pool.replies.pop(n_given).unpack()
            n_given += 1
    finally:
        pool.close()


class _Pool:
    """Starts a worker whenever a batch finds none idle."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.processes: dict[Connection, BaseProcess] = {}
        self.busy: dict[Connection, tuple[int, str]] = {}
        self.replies: dict[int, Reply] = {}

    def submit(self, number: int, batch: Batch) -> None:
        pipe = next((pipe for pipe in self.processes if pipe not in self.busy), None)
        pipe = pipe or self._start()
        self.busy[pipe] = number, batch[0].place
        with suppress(ConnectionError):  # A dead worker is found when its reply is due.
            pipe.send(batch)

    def collect(self) -> None:
        """Wait for one reply or more."""
        ready = wait(list(self.busy))
        for pipe in [pipe for pipe in self.busy if pipe in ready]:
            number, place = self.busy.pop(pipe)
            try:
                self.replies[number] = pipe.recv()
            except (EOFError, OSError) as error:
                self.processes[pipe].join()
                raise AmrCorefError(
                    f"a worker died (status {self.processes[pipe].exitcode}) on the batch that "
                    f"begins at {place}; if memory ran out, use fewer --workers"
                ) from error

    def close(self) -> None:
        for pipe, process in self.processes.items():
            process.kill()
            process.join()
            pipe.close()

    def _start(self) -> Connection:
        # A fork would inherit torch's threads, in which it can hang.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(self.job, theirs), daemon=True)
        # Ctrl-C is for this process alone. A worker inherits the setting from its first moment.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            process.start()
        finally:
            signal.signal(signal.SIGINT, handler)
        theirs.close()
        self.processes[ours] = process
        return ours


def _serve(job: Job, pipe: Connection) -> None:
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(work(job, pipe.recv()))


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

"""Runs a job's batches on a Ray cluster, through Ray Data."""

import logging
import pickle
from collections.abc import Generator, Iterable
from itertools import islice

from ...errors import AmrCorefError
from .job import Batch, Job, Result
from .workers import work

# Batches for each worker in one dataset. Only this process reads the inputs, a dataset at a time,
# so its memory is bounded and the cluster needs no shared disk.
_WINDOW = 32


def run_on_ray(
    job: Job, batches: Iterable[Batch], address: str, n_workers: int | None
) -> Generator[list[Result], None, None]:
    """Each batch's results, in order. By default, every CPU of the cluster is a worker."""
    try:
        import ray.data
    except ImportError as error:
        raise AmrCorefError('--ray needs Ray Data: pip install "amr_coref_pipe[ray]"') from error
    try:
        ray.init(address=address, log_to_driver=False, logging_level=logging.ERROR)
    except (ConnectionError, ValueError, ray.exceptions.RayError) as error:
        raise AmrCorefError(f"cannot reach a Ray cluster at {address}: {error}") from error
    try:
        context = ray.data.DataContext.get_current()
        context.execution_options.preserve_order = True
        context.enable_progress_bars = context.print_on_execution_start = False
        logging.getLogger("ray.data").setLevel(logging.ERROR)
        size = _WINDOW * (n_workers or max(1, int(ray.cluster_resources().get("CPU", 1))))
        # Ray keeps a task's process for the next task, so each loads the models once.
        compute = ray.data.TaskPoolStrategy(size=n_workers)
        rows = ({"data": pickle.dumps((job, batch))} for batch in batches)
        while window := list(islice(rows, size)):
            dataset = ray.data.from_items(window, override_num_blocks=len(window))
            replies = dataset.map(_run_row, compute=compute)
            for block in replies.iter_batches(batch_size=None, prefetch_batches=0):
                yield from (pickle.loads(data).unpack() for data in block["data"])
    except ray.exceptions.RayError as error:
        raise AmrCorefError(f"Ray failed: {str(error).strip().splitlines()[-1]}") from error
    finally:
        ray.shutdown()


def _run_row(row: dict[str, bytes]) -> dict[str, bytes]:
    return {"data": pickle.dumps(work(*pickle.loads(row["data"])))}

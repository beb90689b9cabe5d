"""The results so far, kept on disk so that a run that is killed can go on."""

import logging
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from ...errors import InputError
from .job import Result

logger = logging.getLogger(__name__)

# The lock is held until the process ends, and keeps a second run away from the same output.
_OPENING = """
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    BEGIN EXCLUSIVE;
    CREATE TABLE IF NOT EXISTS run (inputs, options);
    CREATE TABLE IF NOT EXISTS results (id, text, failed, size);
    COMMIT;
"""


class Fingerprint(NamedTuple):
    """Digests of what must stay the same for a run to go on."""

    inputs: str
    options: str


class Journal:
    """Results in input order. A batch is stored whole or not at all."""

    def __init__(self, database: sqlite3.Connection, fingerprint: Fingerprint) -> None:
        self._database, self._fingerprint = database, fingerprint
        earlier = database.execute("SELECT * FROM run").fetchone()
        self.earlier = Fingerprint(*earlier) if earlier else None
        self.is_current = False

    def add(self, results: Sequence[Result]) -> None:
        """Append a batch. The first takes the place of any earlier run that was not resumed."""
        with self._database as database:
            if not self.is_current:
                database.execute("DELETE FROM results")
                database.execute("DELETE FROM run")
                database.execute("INSERT INTO run VALUES (?, ?)", self._fingerprint)
            # A message may hold a file name that is not UTF-8.
            rows = [r._replace(text=r.text.encode(errors="replace").decode()) for r in results]
            database.executemany("INSERT INTO results VALUES (?, ?, ?, ?)", rows)
        self.is_current = True

    def results(self) -> Iterator[Result]:
        """What this run, or the one that it resumes, has stored."""
        if self.is_current:
            rows = self._database.execute("SELECT * FROM results ORDER BY rowid")
            yield from map(Result._make, rows)


@contextmanager
def open_journal(output: Path, fingerprint: Fingerprint, *, resume: bool) -> Iterator[Journal]:
    """The journal of an output, in a hidden file beside it or, for a folder, inside it.

    The file is removed if the block succeeds, and kept if the block fails with work in it.
    """
    target = output.resolve()
    path = target / ".resume" if target.is_dir() else target.with_name(f".{target.name}.resume")
    journal, finished = None, False
    try:
        path.touch(mode=0o600)
    except OSError as error:
        raise InputError(f"{output}: cannot write the file: {error.strerror}") from error
    try:
        with closing(sqlite3.connect(path, timeout=1)) as database:
            database.executescript(_OPENING)
            journal = Journal(database, fingerprint)
            journal.is_current = _goes_on(output, journal.earlier, fingerprint, resume)
            yield journal
            finished = True
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise InputError(f"{output}: another run is writing this output") from error
        raise InputError(f"{path}: cannot keep the results so far: {error}") from error
    finally:
        if finished or (journal and not journal.earlier and not journal.is_current):
            path.unlink()


def _goes_on(output: Path, earlier: Fingerprint | None, now: Fingerprint, resume: bool) -> bool:
    if resume and earlier and earlier != now:
        what = "inputs" if earlier.inputs != now.inputs else "options or models"
        raise InputError(
            f"{output}: cannot resume, because the {what} have changed; "
            "leave out --resume to start again"
        )
    if resume and not earlier:
        logger.warning("%s: there is no unfinished run to resume; starting from the top", output)
    if earlier and not resume:
        logger.warning("%s: starting again; --resume would go on with the unfinished run", output)
    return bool(resume and earlier)

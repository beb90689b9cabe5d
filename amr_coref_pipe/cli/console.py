"""Everything that goes to standard error: messages, warnings and progress."""

import logging
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

PROGRAM = "amr-coref"

_CLEAR_LINE = "\r\x1b[K"
# Seconds. Work that ends within the first wait shows no progress at all.
_FIRST_WAIT, _TERMINAL_WAIT, _LONGEST_WAIT = 2.0, 0.25, 60.0


def say(message: str) -> None:
    """One line, in which a user's text cannot act as a terminal's control codes."""
    words = " ".join(filter(None, map(str.strip, message.splitlines())))
    line = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in words)
    _write(f"{_CLEAR_LINE if sys.stderr.isatty() else ''}{PROGRAM}: {line}\n")


def _write(text: str) -> None:
    with suppress(OSError):  # The work goes on even if nobody reads the messages.
        sys.stderr.write(text)
        sys.stderr.flush()


class _Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say(f"{record.levelname.lower()}: {record.getMessage()}")


@contextmanager
def shown_logs() -> Iterator[None]:
    """Show the package's warnings and errors, one a line."""
    logger, handler = logging.getLogger("amr_coref_pipe"), _Handler(logging.WARNING)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)


@contextmanager
def progress(
    describe: Callable[[float], str], *, quiet: bool, shares_screen: bool = False
) -> Iterator[None]:
    """While the block runs, show what ``describe`` says of the seconds that have passed.

    A terminal has one line that changes. A log gets a new line at growing intervals, and so does
    a terminal if the block prints there too, which ``shares_screen`` says.
    """
    if quiet:
        yield
        return
    start, ended = time.monotonic(), Event()
    in_place = sys.stderr.isatty() and not shares_screen

    def show() -> None:
        wait = _FIRST_WAIT
        while not ended.wait(wait):
            line = describe(time.monotonic() - start)
            if in_place:
                _write(_CLEAR_LINE + line[: shutil.get_terminal_size().columns - 1])
            else:
                say(line)
            wait = _TERMINAL_WAIT if in_place else min(2 * wait, _LONGEST_WAIT)

    thread = Thread(target=show, daemon=True)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()
        if in_place:
            _write(_CLEAR_LINE)


def clock(seconds: float) -> str:
    """Such as ``0:07`` or ``2:05:00``."""
    minutes, rest = divmod(round(seconds), 60)
    hours = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else str(minutes)
    return f"{hours}:{rest:02}"

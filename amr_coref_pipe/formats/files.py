"""Reading and writing files. As an input, the path ``-`` is standard input."""

import io
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TextIO

from ..errors import InputError
from ..graph.checks import located
from ..graph.limits import MAX_FILE_BYTES, check_limit

NOT_UTF8 = "this is not UTF-8 text; save it as UTF-8"


def input_name(path: Path) -> str:
    """What messages call an input."""
    return "stdin" if str(path) == "-" else str(path)


def default_id(path: Path) -> str:
    """The id of the document that a file holds: its name without the extension."""
    # A file name need not be valid UTF-8, but output must be.
    return Path(input_name(path)).stem.encode(errors="replace").decode()


@contextmanager
def open_input(path: Path) -> Iterator[BinaryIO]:
    """The input's bytes. A file that cannot be read raises ``InputError``."""
    if str(path) == "-":
        yield sys.stdin.buffer
        return
    with _reported(path, "read"), path.open("rb") as stream:
        yield stream


def read_bytes(path: Path) -> bytes:
    """A whole file, unless it is over the size limit."""
    with open_input(path) as stream, located(input_name(path)):
        data = stream.read(MAX_FILE_BYTES + 1)
        check_limit(len(data), MAX_FILE_BYTES, "bytes in a file")
    return data


def read_text(path: Path) -> str:
    """A UTF-8 file's text, without a byte order mark and with every line end as ``\\n``."""
    try:
        text = read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{input_name(path)}: line {line}: {NOT_UTF8}") from error
    if "\0" in text:
        raise InputError(f"{input_name(path)}: it holds NUL bytes, so {NOT_UTF8}")
    return text.replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def atomic_output(path: Path) -> Iterator[TextIO]:
    """A UTF-8 stream whose text takes the place of ``path`` only if the block succeeds."""
    if path.exists() and not path.is_file():
        # A device or a pipe cannot be replaced.
        with _open_output(path, "w", path) as stream:
            yield stream
        return
    target = path.resolve()
    partial = target.with_name(f".{target.name[:50]}.{os.urandom(4).hex()}.partial")
    stream = _open_output(partial, "x", path)
    try:
        with stream:
            if target.exists():
                shutil.copymode(target, partial)
            yield stream
        with _reported(path, "write"):
            partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _open_output(path: Path, mode: str, shown: Path) -> TextIO:
    with _reported(shown, "write"):
        return io.TextIOWrapper(path.open(mode + "b"), encoding="utf-8", newline="\n")


@contextmanager
def _reported(path: Path, action: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: cannot {action} the file: {error.strerror}") from error

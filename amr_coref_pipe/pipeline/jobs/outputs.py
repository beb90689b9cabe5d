"""Where results go: standard output, a file, or a folder with a file for each document."""

import os
import re
import stat
import sys
from collections import Counter
from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from ...formats.files import atomic_output
from ...formats.writers import Writer
from .job import Result

_NAME_BYTES = 200


@dataclass(frozen=True)
class Output:
    """``path`` is None for standard output."""

    path: Path | None = None
    is_folder: bool = False

    @classmethod
    def named(cls, name: str) -> "Output":
        """``-`` is standard output. A folder's name ends in a slash, unless it exists already."""
        if name == "-":
            return cls()
        return cls(Path(name), name.endswith(("/", os.sep)) or Path(name).is_dir())

    @property
    def is_stream(self) -> bool:
        """Whether what is written cannot be taken back, as on a terminal or a pipe."""
        return self.path is None or (self.path.exists() and self.status() is None)

    def status(self) -> os.stat_result | None:
        """What marks the output among the inputs, if it is a file or a folder that exists."""
        try:
            status = self.path.stat() if self.path else os.fstat(sys.stdout.fileno())
        except OSError:
            return None
        return status if stat.S_ISREG(status.st_mode) or stat.S_ISDIR(status.st_mode) else None

    def write(self, results: Iterable[Result], writer: Writer) -> None:
        """Write the results that did not fail. A file appears whole or not at all."""
        if self.path and self.is_folder:
            _write_folder(self.path, results, writer)
            return
        with atomic_output(self.path) if self.path else nullcontext(sys.stdout) as stream:
            written = failed = False
            for result in results:
                failed |= result.failed
                if not result.failed:
                    stream.write((writer.separator if written else writer.header) + result.text)
                    stream.flush()
                    written = True
            if not written and not failed:
                stream.write(writer.header)


def _write_folder(folder: Path, results: Iterable[Result], writer: Writer) -> None:
    taken = Counter[str]()
    for result in results:
        if not result.failed:
            # An id is the user's text: it must not lead out of the folder or hide its file.
            name = re.sub(r"^\.|[^\w.-]|^$", "_", result.id)
            name = name.encode()[:_NAME_BYTES].decode(errors="ignore")
            taken[name.casefold()] += 1
            number = "" if (count := taken[name.casefold()]) == 1 else f"~{count}"
            Output(folder / f"{name}{number}{writer.extension}").write([result], writer)

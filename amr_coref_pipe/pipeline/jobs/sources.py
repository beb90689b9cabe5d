"""From the paths that a user gives to the files that they stand for."""

import logging
import os
import stat
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ...errors import InputError
from ...formats.files import default_id, input_name

logger = logging.getLogger(__name__)

STDIN = Path("-")
# The format of each extension. The first also serves for a named file with any other extension.
DOCUMENT_FORMATS = {
    "": "text",
    ".txt": "text",
    ".text": "text",
    ".md": "text",
    ".amr": "amr",
    ".penman": "amr",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".json": "jsonl",
}


@dataclass(frozen=True, slots=True)
class Source:
    """One input file. No other source of the same run has its ``id``.

    ``size`` is None for a pipe. ``guessed`` says that the format comes from the file's name.
    """

    path: Path
    id: str
    format: str
    guessed: bool
    size: int | None
    modified: int

    @property
    def is_pipe(self) -> bool:
        """Whether the input cannot be read twice."""
        return self.size is None


def find_sources(
    paths: Sequence[Path],
    format: str | None = None,
    *,
    formats: Mapping[str, str] = DOCUMENT_FORMATS,
    output: os.stat_result | None = None,
) -> list[Source]:
    """The files in the order given, with each folder's files in order of their paths.

    A folder's hidden entries are passed over, and so is ``output``. Without ``format``, so are its
    files whose extension is not in ``formats``. A missing path or an empty folder is refused.
    """
    if paths.count(STDIN) > 1:
        raise InputError("standard input can be read only once")

    def source(path: Path, name: Path, status: os.stat_result | None) -> Source:
        known = format or formats.get(path.suffix.lower()) or next(iter(formats.values()))
        size = status.st_size if status and _is_file(status) else None
        stem = _printable((name.parent / default_id(name)).as_posix())
        return Source(path, stem, known, not format, size, status.st_mtime_ns if status else 0)

    sources = []
    for path in paths:
        status = None if path == STDIN else _status(path)
        if status and output and os.path.samestat(status, output):
            raise InputError(f"{path}: this is both an input and the output; write elsewhere")
        if status and stat.S_ISDIR(status.st_mode):
            files = _folder_files(path, None if format else formats, output)
            sources += [source(file, file.relative_to(path), found) for file, found in files]
        else:
            sources.append(source(path, Path(path.name), status))
    return _with_distinct_ids(sources)


def _status(path: Path) -> os.stat_result:
    try:
        return path.stat()
    except OSError as error:
        raise InputError(f"{path}: cannot read the file: {error.strerror}") from error


def _is_file(status: os.stat_result) -> bool:
    return stat.S_ISREG(status.st_mode) or stat.S_ISLNK(status.st_mode)


def _folder_files(
    folder: Path, formats: Mapping[str, str] | None, output: os.stat_result | None
) -> list[tuple[Path, os.stat_result]]:
    files, others = [], []
    for path in _walk(folder, output, {folder.resolve()}):
        # A link to nothing stays in, to be reported as one bad document.
        status = path.stat() if path.exists() else path.lstat()
        if _is_file(status) and (formats is None or path.suffix.lower() in formats):
            files.append((path, status))
        else:
            others.append(path)
    if not files:
        wanted = f" that ends in {', '.join(filter(None, formats))}" if formats else ""
        raise InputError(f"{folder}: the folder holds no file{wanted}")
    if others:
        logger.warning(
            "%s: passing over %d file(s) of other kinds, such as %s", folder, len(others), others[0]
        )
    return files


def _walk(folder: Path, output: os.stat_result | None, seen: set[Path]) -> Iterator[Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        raise InputError(f"{folder}: cannot read the folder: {error.strerror}") from error
    for path in paths:
        if path.name.startswith("."):
            continue
        if output and path.exists() and os.path.samestat(path.stat(), output):
            continue
        if not path.is_dir():
            yield path
        elif path.resolve() not in seen:
            seen.add(path.resolve())
            yield from _walk(path, output, seen)


def _with_distinct_ids(sources: list[Source]) -> list[Source]:
    """Files that would share an id are named by their whole paths, and numbered if need be."""
    counts, taken = Counter(source.id for source in sources), Counter[str]()
    for position, source in enumerate(sources):
        if counts[source.id] > 1:
            name = _printable(input_name(source.path))
            taken[name] += 1
            number = taken[name] + (counts[name] == 1)
            sources[position] = replace(source, id=name if number == 1 else f"{name}~{number}")
    return sources


def _printable(name: str) -> str:
    return name.encode(errors="replace").decode()

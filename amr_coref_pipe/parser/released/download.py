"""Downloads a released parser into the cache."""

import hashlib
import os
import tarfile
import zlib
from dataclasses import dataclass
from functools import partial
from gzip import BadGzipFile, GzipFile
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.error import URLError
from urllib.request import urlopen

from ...errors import ModelError
from .cache import build_once
from .catalog import HOME, RELEASES, release_folder
from .meta import META_FILE, read_meta

MIRROR_VARIABLE = "AMR_COREF_PARSER_MIRROR"
MAX_UNPACKED_BYTES = 20_000_000_000
MAX_MEMBERS = 1000

_TIMEOUT_SECONDS = 60
_CHUNK_BYTES = 1 << 16


@dataclass
class Transfer:
    """The bytes of a download so far. ``total`` is None while unknown."""

    received: int = 0
    total: int | None = None


def download_parser(
    name: str,
    *,
    url: str | None = None,
    sha256: str | None = None,
    force: bool = False,
    transfer: Transfer | None = None,
) -> bool:
    """Install a released parser in ``release_folder(name)``. False means it was there already.

    ``url`` is the address or path of its ``.tar.gz``, and ``sha256`` that file's checksum.
    ``force`` replaces an installed copy. A failure raises ``ModelError`` and changes nothing.
    """
    folder = release_folder(name)
    home = os.environ.get(MIRROR_VARIABLE) or HOME
    source = url or f"{home.rstrip('/')}/{RELEASES[name].archive}"
    fetch = partial(_fetch, source, sha256, transfer or Transfer())
    damaged = folder.is_dir() and not (folder / META_FILE).is_file()
    return build_once(folder, fetch, again=force or damaged)


def _fetch(source: str, sha256: str | None, transfer: Transfer, scratch: Path) -> Path:
    url = source if "://" in source else Path(source).expanduser().absolute().as_uri()
    try:
        with urlopen(url, timeout=_TIMEOUT_SECONDS) as response:
            stream = _Metered(response, transfer)
            _unpack(stream, scratch)
        if sha256 and (found := stream.digest.hexdigest()) != sha256.lower():
            raise ModelError(f"its sha256 is {found}, not {sha256}")
        return _model_in(scratch)
    except EOFError as error:
        raise ModelError(f"cannot install {source}: it ends too soon; try again") from error
    except (BadGzipFile, zlib.error, tarfile.ReadError) as error:
        raise ModelError(f"cannot install {source}: it is no intact .tar.gz ({error})") from error
    except (OSError, HTTPException, ValueError, tarfile.TarError) as error:
        cause = error.reason if type(error) is URLError else error
        raise ModelError(f"cannot install {source}: {cause}") from error


class _Metered:
    """A response that counts and hashes what is read from it."""

    def __init__(self, response: Any, transfer: Transfer) -> None:
        self._response, self._transfer, self.digest = response, transfer, hashlib.sha256()
        length = response.headers.get("Content-Length", "")
        transfer.total = int(length) if length.isdecimal() else None

    def read(self, size: int) -> bytes:
        chunk = self._response.read(size)
        self.digest.update(chunk)
        self._transfer.received += len(chunk)
        return chunk


def _unpack(stream: Any, folder: Path) -> None:
    if not hasattr(tarfile, "data_filter"):
        raise ModelError("safe unpacking needs Python 3.11.4 or later")
    with GzipFile(fileobj=stream, mode="rb") as content:
        with tarfile.open(fileobj=content, mode="r|", bufsize=_CHUNK_BYTES) as archive:
            size = 0
            for count, member in enumerate(archive, 1):
                size += member.size
                if size > MAX_UNPACKED_BYTES or count > MAX_MEMBERS:
                    raise ModelError(
                        f"it holds over {MAX_UNPACKED_BYTES:,} bytes or {MAX_MEMBERS:,} files"
                    )
                if not (member.isfile() or member.isdir()):
                    raise ModelError(f"it holds {member.name!r}, which is no plain file or folder")
                archive.extract(member, folder, filter="data")
        # gzip checks its CRC only at the end of the stream, which tarfile does not read.
        while content.read(_CHUNK_BYTES):
            pass


def _model_in(scratch: Path) -> Path:
    found = list(scratch.glob(META_FILE)) or list(scratch.glob(f"*/{META_FILE}"))
    if len(found) != 1:
        raise ModelError(f"it must hold one folder with an {META_FILE}, but has {len(found)}")
    read_meta(found[0].parent)
    return found[0].parent

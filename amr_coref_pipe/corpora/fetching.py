"""Downloading the files of a manifest, and checking them against it."""

import hashlib
import re
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple
from urllib.error import HTTPError, URLError
from urllib.request import urlopen

from tqdm import tqdm

from ..errors import InputError
from ..formats.files import atomic_output, read_text
from ..graph.checks import located

_TIMEOUT_SECONDS = 60
_N_CONNECTIONS = 4
_CHUNK_BYTES = 1 << 16


class Asset(NamedTuple):
    """A row of a manifest. ``path`` is relative to the folder of the corpora."""

    path: Path
    sha256: str
    url: str


def read_manifest(path: Path) -> list[Asset]:
    """The rows under the header ``path``, ``sha256``, ``url``."""
    lines = enumerate(read_text(path).split("\n"), 1)
    rows = [(n, re.split(r"\s*\t\s*", line.strip())) for n, line in lines if line.strip()]
    if not rows or tuple(rows[0][1]) != Asset._fields:
        raise InputError(f"{path}: expected the header path, sha256, url, with tabs between")
    assets: dict[Path, Asset] = {}
    for number, fields in rows[1:]:
        with located(f"{path}: line {number}"):
            asset = _read_row(fields)
            if assets.setdefault(asset.path, asset) != asset:
                raise InputError(f"{asset.path} is listed twice")
    return list(assets.values())


def _read_row(fields: list[str]) -> Asset:
    if len(fields) != len(Asset._fields):
        raise InputError("expected a path, a sha256 and a URL, with tabs between")
    asset = Asset(Path(fields[0]), fields[1].lower(), fields[2])
    if asset.path.anchor or ".." in asset.path.parts or not asset.path.parts:
        raise InputError(f"the path {asset.path} must name a file inside the folder")
    if not re.fullmatch(r"[0-9a-f]{64}", asset.sha256):
        raise InputError("a sha256 has 64 hexadecimal digits")
    if not asset.url.startswith(("https://", "http://")):
        raise InputError("the URL must start with https:// or http://")
    return asset


def verify(assets: list[Asset], folder: Path) -> list[str]:
    """A line for each file that is missing or changed. Nothing is written."""
    return [f"{folder / a.path}: {fault}" for a in assets if (fault := _fault(a, folder))]


def fetch(assets: list[Asset], folder: Path) -> list[str]:
    """Download the files that are missing or changed, and give a line for each that failed.

    A file is replaced only by a whole download with the right checksum. A host that cannot be
    reached raises ``InputError``, so that its other files do not each wait in turn.
    """
    wanted = [asset for asset in assets if _fault(asset, folder)]
    with ThreadPoolExecutor(_N_CONNECTIONS) as pool:
        outcomes = pool.map(lambda asset: _attempt(asset, folder / asset.path), wanted)
        shown = tqdm(outcomes, "Downloading", len(wanted), unit="file", disable=not wanted)
        return list(filter(None, shown))


def _fault(asset: Asset, folder: Path) -> str | None:
    if not (path := folder / asset.path).is_file():
        return "the file is missing"
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    return None if digest == asset.sha256 else "the file's sha256 is not the manifest's"


def _attempt(asset: Asset, target: Path) -> str | None:
    try:
        _download(asset, target)
    except (OSError, HTTPException, ValueError) as error:
        if isinstance(error, URLError) and not isinstance(error, HTTPError):
            raise InputError(f"cannot reach {asset.url}: {error.reason}") from error
        return f"{target}: cannot fetch {asset.url}: {error}"
    return None


def _download(asset: Asset, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    digest = hashlib.sha256()
    with urlopen(asset.url, timeout=_TIMEOUT_SECONDS) as response, atomic_output(target) as output:
        while chunk := response.read(_CHUNK_BYTES):
            digest.update(chunk)
            output.buffer.write(chunk)
        if digest.hexdigest() != asset.sha256:
            raise InputError("the download's sha256 is not the manifest's")

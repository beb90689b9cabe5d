import runpy
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from amr_coref_pipe.corpora.assets import MANIFEST
from amr_coref_pipe.corpora.fetching import read_manifest


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parents[2]


@pytest.fixture(scope="session")
def fetched(root, data, tmp_path_factory):
    """The manifest's files and no others, so that a file which it forgets fails a test."""
    folder = tmp_path_factory.mktemp("fetched")
    for asset in read_manifest(root / MANIFEST):
        (folder / asset.path).parent.mkdir(parents=True, exist_ok=True)
        (folder / asset.path).symlink_to(data / asset.path)
    return folder


@pytest.fixture
def script(root, tmp_path, monkeypatch, capsys):
    """Runs a script, by default in an empty folder and with no mirror."""

    def run(name, *arguments, mirror="", cwd=tmp_path):
        monkeypatch.chdir(cwd)
        monkeypatch.syspath_prepend(root / "scripts")
        monkeypatch.setenv("AMR_COREF_MIRROR", str(mirror))
        monkeypatch.setattr(sys, "argv", [name, *map(str, arguments)])
        failure = None
        try:
            runpy.run_path(str(root / "scripts" / name), run_name="__main__")
        except SystemExit as stop:
            failure = stop.code
        out, err = capsys.readouterr()
        return SimpleNamespace(failure=failure, out=out, err=err)

    return run


@pytest.fixture
def write(tmp_path):
    """Writes a file under the test's folder, and gives its path."""

    def run(name, text):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return run

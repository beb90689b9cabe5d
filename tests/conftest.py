import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def _existing(folder):
    if not folder.is_dir():
        pytest.skip(f"{folder} is absent")
    return folder.resolve()


@pytest.fixture(scope="session")
def data():
    """The open corpora: a mirror, the project's own downloads, or the shared folder."""
    mirror, fetched = os.environ.get("AMR_COREF_MIRROR"), ROOT / "assets/data"
    if mirror:
        return _existing(Path(mirror))
    return _existing(fetched if fetched.is_dir() else ROOT.parent / "shared/data")


@pytest.fixture(scope="session")
def shared():
    return _existing(ROOT.parent / "shared")


@pytest.fixture(scope="session")
def nlp():
    import spacy

    return spacy.load("amr_coref_pipe")

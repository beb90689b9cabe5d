"""Ulf Hermjakob's list of nouns that are derived from verbs."""

import re
from pathlib import Path


def read_verbs(data: Path) -> dict[str, str]:
    """The verb of each noun, such as ``destroy`` for ``destruction``."""
    text = (data / "lexicon/morph-verbalization-v1.01.txt").read_text(encoding="utf-8-sig")
    rows = (re.findall(r'"([^"]+)"', line) for line in reversed(text.splitlines()))
    return {noun: row[0] for row in rows for noun in row[1:]}

import re
import shutil
from pathlib import Path

import pytest


@pytest.mark.parametrize("name", ["command.md", "large-corpora.md"])
def test_the_examples_give_what_the_page_shows(run, name):
    page = (Path(__file__).parents[2] / "docs" / name).read_text(encoding="utf-8")
    Path("corpus").mkdir()
    shutil.copy("trip.amr", "corpus")
    examples = re.findall(r"^\$ amr-coref (.*)\n((?:[^$`].*\n)*)", page, re.MULTILINE)
    assert examples
    for line, shown in examples:
        assert run(line)[:2] == (0, shown), line

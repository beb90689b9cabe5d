import doctest
from pathlib import Path


def test_the_examples_give_what_the_page_shows():
    page = Path(__file__).parents[2] / "docs/scores.md"
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed

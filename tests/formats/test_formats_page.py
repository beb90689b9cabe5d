import doctest
from pathlib import Path


def test_the_examples_give_what_the_page_shows():
    page = Path(__file__).parents[2] / "docs/formats.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted and not failed

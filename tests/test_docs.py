import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("components/*/README.md")]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_print_what_they_show(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


@pytest.mark.parametrize(
    "page", [*PAGES, ROOT / "assets/README.md"], ids=lambda p: str(p.relative_to(ROOT))
)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []

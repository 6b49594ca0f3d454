import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = {page: page.read_text("utf-8") for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}


@pytest.mark.parametrize(
    "page", sorted(page for page in PAGES if ">>>" in PAGES[page]), ids=lambda page: page.name
)
def test_the_examples_give_what_they_show(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


def test_links_lead_somewhere():
    targets = [
        page.parent / link
        for page, text in PAGES.items()
        for link in re.findall(r"\]\((?!https:)([^)#]+)", text)
    ]
    assert targets
    assert [target for target in targets if not target.exists()] == []

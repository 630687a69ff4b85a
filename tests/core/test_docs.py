import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_run_and_play_a_game(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    (example,) = re.findall(r"```python\n(import fourcade.*?)```", text, re.DOTALL)
    names = {}
    exec(example, names)
    assert names["game"].state != names["fourcade"].new(names["game"].entry.name, seed=1).state


def test_every_link_leads_to_a_file():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for target in re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).is_file()

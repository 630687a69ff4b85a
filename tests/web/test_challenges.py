"""Challenge codes on the site: as links, and by way of the clipboard."""

import pytest
from helpers.browser import Visitor, python
from helpers.tab import Tab

pytestmark = pytest.mark.long

CODE, SEED = "FZB3R599P", "cabinet.screens[-1].session.next_game.challenge.seed"


def test_a_link_opens_a_challenge_whose_code_can_be_copied_pasted_and_typed(browser, site):
    with Visitor(browser, site, permissions=["clipboard-read", "clipboard-write"]) as visitor:
        tab = Tab(visitor, f"challenge={CODE.lower()}")  # a battle, which must wait for NumPy
        page = tab.page
        page.evaluate("fourcade.arcade.loaded")
        tab.step()
        assert python(page, SEED) == 42842
        tab.click("Copy link")
        assert page.evaluate("navigator.clipboard.readText()") == f"{site}#challenge={CODE}"
        tab.click("Copy code")
        assert page.evaluate("navigator.clipboard.readText()") == "FZB 3R5 99P"

        def paste_by_button():
            tab.click("Paste")
            while not python(page, "cabinet.screens[-1].typed"):
                tab.step()

        def paste_by_keys():
            tab.click("Clear")  # which takes the focus from the hidden text field
            tab.press("Control+v")

        for enter in (paste_by_button, paste_by_keys, lambda: page.keyboard.type("fzb 3r5-99p")):
            tab.press("Escape")
            tab.click("Enter a code")
            enter()
            tab.press("Enter")
            assert python(page, SEED) == 42842

        page.goto(f"{site}#challenge={CODE[::-1]}")
        assert "has a mistake" in tab.notices
        tab.click("Daily challenge")
        assert tab.screen == "Today"

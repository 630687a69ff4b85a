"""The site installs as an app, works with no network, and is replaced by a new build."""

import os
from pathlib import Path

import pytest
from helpers.browser import Visitor, hosting, python, wait_for_arcade
from helpers.code_page import CodePage
from helpers.tab import Tab

from fourcade.web.building import packages
from fourcade.web.building.bundles import files_under
from fourcade.web.building.folder import RECORD, write_site
from fourcade.web.building.offline import WORKER, with_service_worker
from fourcade.web.building.site import SOURCE

pytestmark = pytest.mark.long
NEEDS_WHOLE_BROWSER = True  # only that can install an app

IS_KEPT = "navigator.serviceWorker.controller?.state === 'activated'"
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((done) => setTimeout(done, 20));
    return worker?.state ?? "redundant";
}"""


def test_after_one_visit_every_part_works_with_the_host_gone(browser, site_folder):
    with hosting(site_folder) as site:
        visitor = Visitor(browser, site, service_workers="allow")
        tab = Tab(visitor)
        tab.page.wait_for_function(IS_KEPT)
        tools = visitor.context.new_cdp_session(tab.page)
        assert tools.send("Page.getAppManifest")["errors"] == []
        obstacles = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {each["errorId"] for each in obstacles} <= {"in-incognito"}
        tab.page.close()
    with visitor:
        tab = Tab(visitor, "armies")  # which needs NumPy, the last part to load
        tab.page.evaluate("fourcade.arcade.loaded")
        tab.press("Space")
        assert tab.screen == "Play"
        tab.press("Escape")
        with tab.page.expect_navigation():
            tab.click("Licences")
        assert tab.page.inner_text("h1") == "Licences"
        code_page = CodePage(tab.page).open("microbit/lights")
        assert code_page.download("Download .hex").path().read_text().startswith(":")


def test_a_new_build_replaces_the_cached_one_once_it_is_whole_and_keeps_the_data(
    browser, site_folder, tmp_path
):
    old = files_under(site_folder) | {WORKER: (SOURCE / WORKER).read_bytes()}
    del old[RECORD]
    new = with_service_worker(old | {"page.js": old["page.js"] + b"self.isNew = true;"})
    old, folder = with_service_worker(old), tmp_path / "site"

    def upload(files, day):
        write_site(files, folder)
        for path in files:  # a host tells a change by its time, to the second
            os.utime(folder / path, (day * 86400,) * 2)

    upload(old, day=1)
    with hosting(folder) as site, Visitor(browser, site, service_workers="allow") as visitor:
        tab = Tab(visitor, "breakout/classic")
        tab.press("Space", "Enter")
        tab.page.wait_for_function(IS_KEPT)
        upload(old | {WORKER: new[WORKER]}, day=2)
        assert tab.page.evaluate(UPDATE) == "redundant"
        visitor.problems[:] = [each for each in visitor.problems if "integrity" not in each]

        upload(new, day=3)
        assert tab.page.evaluate(UPDATE) == "installed"
        assert tab.screen == "Pause"  # it waits, while a game is on
        tab.page.reload(wait_until="commit")
        tab.page.wait_for_function("self.isNew")
        wait_for_arcade(tab.page)
        assert python(tab.page, "len(cabinet.saves.list())") == 1
        assert len(tab.page.evaluate("caches.keys()")) == 1


def test_the_page_of_licences_has_a_notice_for_every_package(page):
    page.goto("licences.html")
    notices = {
        each.locator("summary").inner_text().split()[0].lower(): each.text_content()
        for each in page.locator("details").all()
    }
    assert (Path(__file__).parents[2] / "LICENSE").read_text() in notices.pop("fourcade")
    assert "Mozilla Public License" in notices.pop("pyodide")
    names = {each.name for each in (*packages.NPM_PACKAGES, *packages.WHEELS)} - {"pyodide"}
    names |= {"python", packages.FONT, *packages.INSTALLED_AT_START, *packages.INSTALLED_FOR_CODE}
    assert {name for name, text in notices.items() if "Copyright" in text} == names


def test_the_loading_bar_shows_what_has_come_and_a_missing_file_is_named(visitor, page):
    held = []
    page.route("**/library.zip", lambda route: held.append(route))
    with page.expect_request("**/library.zip"):
        page.goto("")
    page.wait_for_function("document.getElementById('progress').value > 0.5")
    assert page.evaluate("document.getElementById('progress').value") < 0.9
    held[0].fulfill(status=404)
    page.get_by_role("button", name="Try again").wait_for()
    assert "library.zip is missing" in page.inner_text("#loading-words")
    visitor.problems[:] = [each for each in visitor.problems if "library.zip" not in each]


def test_opened_from_the_disk_the_page_says_why_it_cannot_run(browser, site_folder):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((site_folder / "index.html").as_uri())
        assert "cannot run from a file" in page.inner_text("#loading-words")

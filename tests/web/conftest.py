"""The site is built once a run, and served from a sub-path, as a course's web host would."""

import os
import sqlite3
from contextlib import closing

import pytest
from helpers.browser import Visitor, chromium, hosting

from fourcade.web.building.folder import write_site
from fourcade.web.building.site import build_site

BUILD_TIMEOUT = 500  # seconds


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """Of pytest's processes, the first to get here builds it, while the others wait."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with closing(sqlite3.connect(shared / "site.lock", timeout=BUILD_TIMEOUT)) as lock:
        lock.execute("BEGIN EXCLUSIVE")  # a lock that every system has, and that a crash frees
        if not (shared / "site").exists():
            write_site(build_site(), shared / "site")
    return shared / "site"


@pytest.fixture(scope="session")
def site(site_folder):
    """The site's address, which ends in a slash."""
    with hosting(site_folder) as address:
        yield address


@pytest.fixture(scope="module")
def browser(request):
    """Not for the whole session, since Playwright's event loop would be in other tests' way."""
    with chromium(is_light=not getattr(request.module, "NEEDS_WHOLE_BROWSER", False)) as browser:
        yield browser


@pytest.fixture
def visitor(browser, site):
    """Someone who has never been to the site. A console error or a stray request fails the test."""
    with Visitor(browser, site) as visitor:
        yield visitor


@pytest.fixture
def page(visitor):
    """A blank tab. `page.goto("#code")` goes to that address within the site."""
    return visitor.new_page()

"""`fourcade web`, as a user runs it."""

import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest
from helpers.program import PROGRAM, environment, run, until

from fourcade.core.errors import Error, MachineError
from fourcade.web.building import cache, fetch
from fourcade.web.building.bundles import files_under
from fourcade.web.building.folder import RECORD, write_site
from fourcade.web.building.packages import Wheel

needs_a_shell = pytest.mark.skipif(os.name == "nt", reason="Its stand-ins are shell scripts.")


def script(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path


def get(port, path):
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.getheader("Content-Type"), response.read()


@pytest.mark.long
@needs_a_shell
def test_it_serves_the_site_prints_the_address_and_opens_the_browser(site_folder, tmp_path):
    opened = tmp_path / "opened"
    browser = script(tmp_path / "browser", f'echo "$1" > "{opened}"')
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [*PROGRAM, "web", "--port", "0"]
    with subprocess.Popen(command, env=environment(BROWSER=str(browser)), **pipes) as server:
        try:
            line = server.stdout.readline()
            port = int(line.removeprefix("http://127.0.0.1:").removesuffix("/\n"))
            assert get(port, "/?from=class")[2] == (site_folder / "index.html").read_bytes()
            assert get(port, "/main.js")[:2] == (200, "text/javascript")
            assert get(port, "/missing.js")[0] == 404
            until(lambda: opened.exists() and opened.read_text() == line)
        finally:
            server.send_signal(signal.SIGINT)
        printed, said = server.communicate()
    assert (server.returncode, printed) == (130, "")
    assert "Traceback" not in said


@pytest.mark.long
@needs_a_shell
def test_later_builds_need_no_network_and_two_may_run_at_once(site_folder, tmp_path):
    kept = tmp_path / "cache" / "fourcade" / "web"
    shutil.copytree(cache.cache_folder(), kept, ignore=shutil.ignore_patterns("packed"))
    tools = script(tmp_path / "tools" / "npm", "exit 1").parent
    offline = environment(
        XDG_CACHE_HOME=str(tmp_path / "cache"),
        PATH=f"{tools}{os.pathsep}{os.environ['PATH']}",
        PIP_NO_INDEX="1",
    )
    folders = [tmp_path / "one", tmp_path / "other"]
    builds = [subprocess.Popen([*PROGRAM, "web", "-o", each], env=offline) for each in folders]
    assert [build.wait() for build in builds] == [0, 0]
    assert (kept / "packed").is_dir()
    built = {cache.fingerprint(files_under(each)) for each in (*folders, site_folder)}
    assert len(built) == 1


def test_without_npm_it_says_how_to_get_it_and_writes_nothing(tmp_path):
    result = run("web", "-o", tmp_path / "site", PATH=str(tmp_path))
    assert (result.returncode, result.stdout) == (1, "")
    assert "https://nodejs.org" in result.stderr
    assert not (tmp_path / "site").exists()


@pytest.mark.long
def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("web", "--port", port)
    assert result.returncode == 1
    assert result.stderr.startswith(f"Cannot serve on port {port}")


@pytest.mark.long
@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--port 65536", "from 0 to 65535"),
        ("--port 0 -o site", "one or the other"),
        ("-o .", "not a Fourcade site"),
        ("-o index.html", "it is a file"),
        ("-o no/site", "there is no folder"),
    ],
)
def test_bad_flags_are_explained_and_nothing_is_touched(tmp_path, flags, message):
    (tmp_path / "index.html").write_bytes(b"mine")
    result = run("web", *flags.split(), cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr
    assert files_under(tmp_path) == {"index.html": b"mine"}


def test_a_new_site_replaces_our_files_and_leaves_the_users(tmp_path):
    write_site({"index.html": b"old", "python/old.bin": b"old"}, tmp_path)
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_site({"index.html": b"new"}, tmp_path)
    files = files_under(tmp_path)
    del files[RECORD]
    assert files == {"index.html": b"new", "CNAME": b"mine"}


def test_a_new_site_that_needs_the_name_of_a_users_file_changes_nothing(tmp_path):
    write_site({"index.html": b"old"}, tmp_path)
    (tmp_path / "help.html").write_bytes(b"mine")
    before = files_under(tmp_path)
    with pytest.raises(Error, match="which is yours"):
        write_site({"index.html": b"new", "help.html": b"new"}, tmp_path)
    assert files_under(tmp_path) == before


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


def test_a_download_with_the_wrong_checksum_is_neither_used_nor_kept(empty_cache, monkeypatch):
    monkeypatch.setattr(fetch, "run_tool", lambda _, to, __: (to / "a.whl").write_bytes(b"other"))
    with pytest.raises(MachineError, match="wrong checksum"):
        fetch.wheel_files(Wheel("a", "1", cache.sha256(b"pinned")))
    assert not empty_cache.exists()


def test_without_pip_it_says_how_to_get_it_and_does_not_blame_the_network(monkeypatch):
    monkeypatch.setitem(sys.modules, "pip", None)
    with pytest.raises(MachineError, match=r"needs pip.*-m ensurepip$"):
        fetch.wheel_files(Wheel("a", "1", cache.sha256(b"pinned")))


def test_a_damaged_file_in_the_cache_is_made_again(empty_cache):
    cache.keep("part", b"first")
    (empty_cache / "part").write_bytes((empty_cache / "part").read_bytes()[:-1])
    assert cache.cached("part", lambda: b"second") == b"second"

"""Getting packages' files: through npm and pip, from whichever registries those are set to use."""

import io
import shutil
import subprocess
import sys
import tarfile
import zipfile
from collections.abc import Sequence
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from fourcade.batch.launcher import command_line
from fourcade.core.errors import MachineError, printable
from fourcade.web.building.cache import Files, cached, sha256
from fourcade.web.building.packages import PLATFORM, PYTHON, NpmPackage, Wheel

HOW_TO_GET_NODE = {
    "win32": "run: winget install OpenJS.NodeJS.LTS",
    "darwin": "with Homebrew, run: brew install node",
    "linux": "on Debian or Ubuntu, run: sudo apt install nodejs npm",
}


def node_tool(name: str) -> str:
    """Return the path of `npm` or `node`, or else say how to get it."""
    if path := shutil.which(name):
        return path
    how = HOW_TO_GET_NODE.get(sys.platform, HOW_TO_GET_NODE["linux"])
    raise MachineError(
        f"Building the site needs {name}, which comes with Node.js. "
        f"Install that from https://nodejs.org or, {how}"
    )


def run_tool(command: Sequence[str], folder: Path, failure: str) -> None:
    """Run a program in a folder. If it fails, raise `failure` with the end of what it said."""
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=False
    )
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().splitlines()[-6:]
        raise MachineError("\n  ".join([failure, *map(printable, said)]))


def npm_files(package: NpmPackage) -> Files:
    wanted = f"{package.name}@{package.version}"
    archive = _download(package, [node_tool("npm"), "pack", "--ignore-scripts", wanted])
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        return {
            member.name.partition("/")[2]: file.read()
            for member in tar
            if (file := tar.extractfile(member))
        }


def wheel_files(wheel: Wheel) -> Files:
    if find_spec("pip") is None:
        cure = command_line(sys.executable, "-m", "ensurepip")
        raise MachineError(f"Building the site needs pip, which this Python lacks. Run: {cure}")
    command = [
        *(sys.executable, "-m", "pip", "download", "--only-binary=:all:", "--no-deps"),
        *("--platform", PLATFORM, "--python-version", PYTHON, "--implementation", "cp"),
        *("--abi", f"cp{PYTHON.replace('.', '')}", f"{wheel.name}=={wheel.version}"),
    ]
    return unzipped(_download(wheel, command))


def installed_files(name: str) -> Files:
    """Return the files of an installed package, less any that were compiled for this machine."""
    return {
        path.as_posix(): path.read_binary()
        for path in metadata.files(name) or ()
        if path.suffix not in (".pyc", ".so", ".pyd") and ".." not in path.parts
    }


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def _download(package: NpmPackage | Wheel, command: Sequence[str]) -> bytes:
    """Return the one archive that the command fetches, which must be the one that is pinned."""

    def fetch() -> bytes:
        what = f"{package.name} {package.version}"
        print(f"Fetching {what}, which is kept for next time.", file=sys.stderr)
        with TemporaryDirectory() as folder:
            failure = f"Could not fetch {what}. Check the network, and try again."
            run_tool(command, Path(folder), failure)
            data = b"".join(path.read_bytes() for path in Path(folder).iterdir() if path.is_file())
        if sha256(data) != package.sha256:
            raise MachineError(
                f"The {what} that was fetched has the wrong checksum, so it was not used. "
                "Check which registries npm and pip are set to use."
            )
        return data

    return cached(f"fetched/{package.sha256}", fetch)

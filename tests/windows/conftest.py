"""These tests are of Windows itself. `.ci/windows` runs them from Linux."""

import sys

collect_ignore_glob = [] if sys.platform == "win32" else ["*.py"]

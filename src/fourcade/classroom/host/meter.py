"""Measures a process from outside, and ends it with all that it started."""

import os
import signal
import sys
from contextlib import suppress

import psutil

INTERVAL = 0.05  # seconds between samples
SAMPLES_A_SEARCH = 20  # for child processes, which means reading about every process there is
STILL_SAMPLES = 10  # with no CPU used, after which a process is taken to be blocked
SHOWS_THREAD_STATES = psutil.LINUX  # elsewhere, a blocked process is listed as running
AT_WORK = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)  # "running" includes waiting for a CPU


class Meter:
    """Charges a process for its own CPU time, and for time in which it sleeps or blocks.

    Blocked time is counted in samples and not read from a clock, so nothing is charged while the
    machine sleeps or we are suspended. Nor is waiting for a busy CPU.
    """

    interval = INTERVAL

    def __init__(self, pid: int) -> None:
        self._root = self._process = psutil.Process(pid)
        self._descendants: list[psutil.Process] = []
        self._cpu = 0.0
        self._samples = self._still_samples = 0

    def follow(self, pid: int) -> None:
        """Measure this process instead. On Windows, a venv's python.exe only launches Python."""
        with suppress(psutil.Error):
            self._process = psutil.Process(pid)
        if self._process != self._root:
            self._descendants = [self._process]

    def seconds(self) -> float:
        """Return what to charge since the last sample, which was `INTERVAL` ago."""
        try:
            cpu = sum(self._process.cpu_times()[:2])
            used, self._cpu = cpu - self._cpu, cpu
            self._still_samples = 0 if used else self._still_samples + 1
            return max(used, INTERVAL) if self._is_blocked() else used
        except psutil.Error:
            return INTERVAL

    def memory(self) -> int:
        """Return the bytes that the process and its descendants hold."""
        self._samples += 1
        if self._samples % SAMPLES_A_SEARCH == 0:
            self._find_descendants()
        total = 0
        for process in (self._root, *self._descendants):
            with suppress(psutil.Error):
                sizes = process.memory_info()
                total += sizes.vms if psutil.WINDOWS else sizes.rss  # there, vms is its own share
        return total

    def kill_descendants(self) -> None:
        self._find_descendants()
        for process in self._descendants:
            with suppress(psutil.Error):
                process.kill()
        if sys.platform == "win32":
            with suppress(OSError, psutil.Error):
                psutil.wait_procs(self._descendants, timeout=1)  # till then their files are locked

    def kill(self) -> None:
        """End the process and its descendants."""
        self.kill_descendants()
        with suppress(OSError, psutil.Error):
            if sys.platform == "win32":
                self._root.kill()
            else:  # its group also holds those whose own parent has gone
                os.killpg(self._root.pid, signal.SIGKILL)

    def _is_blocked(self) -> bool:
        if not SHOWS_THREAD_STATES:
            return self._still_samples >= STILL_SAMPLES
        states = (psutil.Process(thread.id).status() for thread in self._process.threads())
        return not any(state in AT_WORK for state in states)

    def _find_descendants(self) -> None:
        with suppress(psutil.Error):
            found = {*self._descendants, *self._root.children(recursive=True)}
            self._descendants = [process for process in found if process.is_running()]

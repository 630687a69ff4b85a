"""Stands in for the functions that Wine 8 lacks. Windows Python runs this as it starts."""

import _winapi
import os
import sys

del _winapi.CopyFile2  # shutil then copies by reading and writing
sys.modules["_wmi"] = None  # it needs VariantToString, and platform can do without it


def getppid():
    """Return the parent's process ID. Python's own function needs PssCaptureSnapshot."""
    import ctypes

    this_process, basic_information = ctypes.c_void_p(-1), (ctypes.c_size_t * 6)()
    ctypes.windll.ntdll.NtQueryInformationProcess(
        this_process, 0, basic_information, ctypes.sizeof(basic_information), None
    )
    return basic_information[-1]


os.getppid = getppid

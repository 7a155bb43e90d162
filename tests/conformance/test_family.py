"""The Windows branch, against a stand-in for kernel32. It shows which calls are made, no more."""

import ctypes
import runpy
import struct
import sys
from unittest.mock import Mock

import pytest

from komodo.conformance import family


@pytest.fixture
def windows(monkeypatch):
    kernel = Mock(**{"CreateJobObjectW.return_value": 4, "OpenProcess.return_value": 8})
    monkeypatch.setattr(ctypes, "WinDLL", Mock(return_value=kernel), raising=False)
    monkeypatch.setattr(ctypes, "get_last_error", lambda: 5, raising=False)
    monkeypatch.setattr(ctypes, "FormatError", "error {}".format, raising=False)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        return kernel, runpy.run_path(family.__file__)["Family"]


@pytest.mark.skipif(struct.calcsize("P") != 8, reason="needs a 64-bit Python")
def test_the_job_ends_its_programs_when_it_is_closed(windows):
    kernel, job = windows
    job(123).end()
    _, kind, limits, size = kernel.SetInformationJobObject.call_args.args
    assert (kind, size, limits) == (9, 144, bytes(16) + b"\0\x20\0\0" + bytes(124))
    assert [handle.value for handle in kernel.AssignProcessToJobObject.call_args.args] == [4, 8]
    assert [call.args[0].value for call in kernel.CloseHandle.call_args_list] == [8, 4]


@pytest.mark.parametrize(
    "call",
    ["CreateJobObjectW", "OpenProcess", "SetInformationJobObject", "AssignProcessToJobObject"],
)
def test_a_call_that_fails_gives_a_warning(windows, call):
    kernel, job = windows
    getattr(kernel, call).return_value = 0
    with pytest.warns(UserWarning, match="may outlive it: error 5"):
        job(123).end()

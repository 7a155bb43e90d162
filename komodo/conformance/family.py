"""Ending a program together with the programs that it has started."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

if sys.platform == "win32":
    import ctypes
    import struct
    import warnings
    from ctypes import wintypes

    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE
    _SET_QUOTA_AND_TERMINATE = 0x0101  # the access that putting a process in a job needs
    _EXTENDED_LIMITS, _KILL_ON_CLOSE = 9, 0x2000
    # A JOBOBJECT_EXTENDED_LIMIT_INFORMATION, in which only the flags are set.
    _LIMITS = struct.pack("2qI2NIN2I6Q4N", 0, 0, _KILL_ON_CLOSE, *[0] * 16)

    class Family:
        """A job object. Closing it ends all that it holds, and Windows closes it if we are killed.

        The program is running before it joins, so a child that it starts at once may escape.
        """

        def __init__(self, pid: int) -> None:
            self._job = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
            program = wintypes.HANDLE(_kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid))
            if not (
                self._job
                and program
                and _kernel.SetInformationJobObject(
                    self._job, _EXTENDED_LIMITS, _LIMITS, len(_LIMITS)
                )
                and _kernel.AssignProcessToJobObject(self._job, program)
            ):
                reason = ctypes.FormatError(ctypes.get_last_error())
                warnings.warn(f"the host's own programs may outlive it: {reason}", stacklevel=1)
            _kernel.CloseHandle(program)

        def end(self) -> None:
            _kernel.CloseHandle(self._job)

else:

    class Family:
        """The session that the program leads. Its process group is too narrow: `timeout` and a
        shell with job control each start another. A daemon leaves the session, and is not ended.
        """

        def __init__(self, pid: int) -> None:
            self._session = pid

        def end(self) -> None:
            ended: set[int] = set()
            groups = {self._session}
            while groups:  # a member may start another group while the first ones are ended
                for group in groups:
                    with suppress(ProcessLookupError, PermissionError):
                        os.killpg(group, signal.SIGKILL)
                ended |= groups
                groups = self._groups() - ended

        def _groups(self) -> set[int]:
            groups = set()
            for pid in _processes():
                with suppress(ProcessLookupError, PermissionError):
                    if os.getsid(pid) == self._session:
                        groups.add(os.getpgid(pid))
            return groups

    def _processes() -> list[int]:
        """The id of every process, or of none if the system will not list them."""
        with suppress(OSError):
            if sys.platform == "linux":  # where a container may have no `ps`
                return [int(name) for name in os.listdir("/proc") if name.isdigit()]
            listed = subprocess.run(["ps", "-A", "-o", "pid="], capture_output=True, check=False)
            return [int(word) for word in listed.stdout.split() if word.isdigit()]
        return []

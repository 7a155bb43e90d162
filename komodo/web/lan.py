"""This computer's addresses on a local network. The system is asked, and no packet is sent."""

import socket
import struct
import sys
from collections.abc import Iterator
from contextlib import suppress
from ipaddress import IPv4Address

from komodo.rulebook.errors import KomodoError

# Reserved for documentation (RFC 5737), so only a default route leads there.
_FAR_AWAY = "192.0.2.1"


def addresses(chosen: str = "") -> list[str]:
    """Just the chosen one, or else all, the default route's first. None is open to the internet."""
    wanted = IPv4Address(chosen or _default_route())
    found = {IPv4Address(address) for address in _own_addresses(wanted)}
    local = [each for each in found if not (each.is_global or each.is_loopback)]
    if not local:
        raise KomodoError(
            "this computer has no private IPv4 address on a local network; "
            "join the phones' Wi-Fi or hotspot, and try again"
        )
    # With no route to go by: homes use 192.168, and 169.254 means that no router answered.
    local.sort(key=lambda each: (each != wanted, each.packed[0] != 192, each.is_link_local, each))
    listed = list(map(str, local))
    if chosen and chosen not in listed:
        raise KomodoError(
            f"this computer is on a local network at {', '.join(listed)}, not {chosen}"
        )
    return [chosen] if chosen else listed


def _default_route() -> str:
    """The address that a packet would leave from. To connect a datagram socket sends nothing."""
    with socket.socket(type=socket.SOCK_DGRAM) as handle, suppress(OSError):
        handle.connect((_FAR_AWAY, 9))
        return str(handle.getsockname()[0])
    return "0.0.0.0"  # there is no such route


if sys.platform == "win32":

    def _own_addresses(wanted: IPv4Address) -> Iterator[str]:
        """Windows answers for its own name from its list of adapters."""
        with suppress(OSError):
            yield from socket.gethostbyname_ex(socket.gethostname())[2]

else:
    import fcntl

    # SIOCGIFFLAGS and SIOCGIFADDR, on Linux and else on macOS and the BSDs.
    _FLAGS, _ADDRESS = (0x8913, 0x8915) if sys.platform == "linux" else (0xC0206911, 0xC0206921)
    # IFF_UP, IFF_BROADCAST and IFF_RUNNING: a connected Wi-Fi or cable, and not a VPN's tunnel.
    _CONNECTED = 0x1 | 0x2 | 0x40

    def _own_addresses(wanted: IPv4Address) -> Iterator[str]:
        """One address for each adapter: the wanted one if it has that, and else its first."""
        with socket.socket() as handle:
            for _, name in socket.if_nameindex():
                request = struct.pack("16sH2x4s16x", name.encode(), socket.AF_INET, wanted.packed)
                with suppress(OSError):  # it has no address
                    (flags,) = struct.unpack_from("H", fcntl.ioctl(handle, _FLAGS, request), 16)
                    if flags & _CONNECTED == _CONNECTED:
                        yield socket.inet_ntoa(fcntl.ioctl(handle, _ADDRESS, request)[20:24])

"""`komodo web --lan`. It runs only in network namespaces that these tests make."""

import json
import select
import shlex
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress

import pytest
from hosts import DISCOVERY, PHONE, chromium, komodo_web, request
from network import COMPUTER, PHONES, computer_and_phone, machine
from player import Player, expect, link

pytestmark = pytest.mark.slow

ADDRESS, HERE = f"http://{COMPUTER}:8735/", "http://127.0.0.1:8735/"


@pytest.fixture
def machines():
    with computer_and_phone() as both:
        yield both


@pytest.fixture
def computer(machines):
    return machines[0]


@pytest.fixture
def phone(machines):
    return machines[1]


@contextmanager
def lan(computer, *chosen, **options):
    """The running command, with all that it printed as `.said`."""
    with komodo_web("--lan", *chosen, "--no-browser", prefix=computer.prefix, **options) as process:
        process.said = ""
        while (line := process.stdout.readline()) not in ("", "Ctrl-C stops it.\n"):
            process.said += line
        yield process


def refusal(computer, *arguments):
    command = [*computer.prefix, sys.executable, "-m", "komodo", "web", "--lan", *arguments]
    run = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert (run.returncode, run.stdout) == (2, "")
    return run.stderr


def connect(phone, source):
    return phone.call(socket.create_connection, (COMPUTER, 8735), 20, (source, 0))


def is_closed(connection, seconds):
    with suppress(ConnectionError):
        return bool(select.select([connection], [], [], seconds)[0]) and not connection.recv(1)
    return True


def is_served(phone, source):
    with connect(phone, source) as connection, suppress(ConnectionError):
        connection.sendall(f"HEAD / HTTP/1.0\r\nHost: {COMPUTER}:8735\r\n\r\n".encode())
        return connection.recv(12) == b"HTTP/1.0 200"
    return False


def test_a_phone_gets_the_page_and_rulings_but_other_sites_do_not(computer, phone):
    with lan(computer) as process:
        assert process.address == ADDRESS
        assert "Anyone on that network can reach it." in process.said
        assert HERE in process.said
        for asker, address in ((phone, ADDRESS), (computer, HERE)):
            assert b"Komodo referee" in asker.call(request, address, "GET", "/")[2]
            answer = asker.call(request, address, "POST", "/apply", '{"rules": "K3"}')[2]
            assert json.loads(answer)["rules"][0]["id"] == "K3"

        def status(**headers):
            return phone.call(request, ADDRESS, "POST", "/apply", **headers)[0]

        assert status(Origin=ADDRESS[:-1]) == 200
        assert status(Origin="http://other.invalid") == 403
        assert status(Host="other.invalid:8735") == status(Host="localhost:8735") == 403
        assert status(**{"Content-Length": str(2 * 1024 * 1024 + 1)}) == 413
        process.send_signal(signal.SIGTERM)
        assert (process.wait(20), process.stderr.read()) == (0, "")


def test_without_the_flag_a_phone_cannot_reach_it(computer, phone):
    with komodo_web("--no-browser", prefix=computer.prefix) as process:
        assert process.address == HERE
        with pytest.raises(ConnectionRefusedError):
            connect(phone, PHONES[0])


def test_it_finds_its_networks_without_sending_a_packet(computer):
    computer.ip(f"route add default via {PHONES[0]}")
    for device, address in {"cable": "10.1.2.3", "unplugged": "192.168.1.1"}.items():
        computer.ip(f"link add {device} type veth peer name {device}-end")
        computer.connect(device, address)
    computer.connect("cable-end")
    with lan(computer) as process:
        assert process.address == ADDRESS
        assert "http://10.1.2.3:8735/" in process.said
        assert "Anyone on those networks" in process.said
        assert "192.168.1.1" not in process.said
        assert computer.packets_sent() == 0
        assert computer.call(request, "http://10.1.2.3:8735/", "GET", "/")[0] == 200


@pytest.mark.parametrize(
    ("wifi", "other"),
    [
        (["172.20.10.2"], "172.17.0.1"),  # a phone's hotspot, and Docker
        (["192.168.178.23"], "192.168.56.1"),  # a home, and a virtual machine
        (["169.254.7.7", "192.168.1.23"], "10.0.3.1"),  # the router answered late
    ],
)
def test_it_leads_with_the_default_route_unless_another_address_is_chosen(wifi, other):
    with machine() as computer:
        for device, addresses in {"bridge0": [other], "wifi": wifi}.items():
            computer.ip(f"link add name {device} type veth peer name {device}-end")
            computer.connect(device, *addresses)
            computer.connect(f"{device}-end")
        computer.ip(f"route add default via {wifi[-1].rpartition('.')[0]}.254")
        with lan(computer) as process:
            assert process.address == f"http://{wifi[-1]}:8735/"
            assert f"http://{other}:8735/" in process.said
            assert computer.packets_sent() == 0
            for_links = computer.call(request, process.address, "GET", "/engine/lan.js")[2]
            assert process.address.encode() in for_links
        with lan(computer, other) as process:
            assert process.address == f"http://{other}:8735/"
            assert wifi[-1] not in process.said
        assert other in refusal(computer, "10.9.9.9")
        assert "an address looks like" in refusal(computer, "wifi")


def test_it_says_if_there_is_no_network_or_it_is_asked_to_export_too(tmp_path):
    with machine() as alone:
        assert "join the phones' Wi-Fi" in refusal(alone)
        assert "not allowed with" in refusal(alone, "--export", tmp_path)


def test_a_port_that_is_busy_on_the_network_alone_is_avoided(computer):
    with computer.call(socket.create_server, (COMPUTER, 8735)):
        assert "cannot listen on port 8735" in refusal(computer, "--port", "8735")
        with lan(computer) as process:
            assert process.address.startswith(f"http://{COMPUTER}:")
            assert process.address != ADDRESS


def test_the_qr_code_is_of_the_address(computer):
    segno = pytest.importorskip("segno")
    with lan(computer, PYTHONUTF8="1") as process:
        lines = [line for line in process.said.splitlines() if line.startswith(("█", "▀"))]
    # A character is two squares, one above the other, and its ink is the light ones.
    dark = [[mark not in light for mark in line] for line in lines for light in ("█▀", "█▄")]
    squares = [list(map(bool, row)) for row in segno.make_qr(ADDRESS).matrix_iter(border=4)]
    assert dark[: len(squares)] == squares


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"setup": "sys.modules['segno'] = None"}, "pip install segno"),
        ({"PYTHONIOENCODING": "ascii"}, "QR code"),
    ],
)
def test_it_says_why_there_is_no_qr_code(computer, options, words):
    with lan(computer, **options) as process:
        assert process.address == ADDRESS
        assert words in process.said.splitlines()[0]


def test_one_client_cannot_hold_it_and_many_cannot_hold_the_computers_own_page(computer, phone):
    with lan(computer), ExitStack() as held:
        first = [held.enter_context(connect(phone, PHONES[0])) for _ in range(16)]
        assert not is_served(phone, PHONES[0])
        assert not any(is_closed(each, 0) for each in first)
        assert is_served(phone, PHONES[1])
        for source in PHONES[2:5] * 17:
            held.enter_context(connect(phone, source))
        assert not is_served(phone, PHONES[5])
        assert computer.call(request, HERE, "GET", "/")[0] == 200
        held.close()
        assert any(is_served(phone, PHONES[0]) or time.sleep(0.1) for _ in range(50))


@pytest.mark.parametrize(
    "start",
    ["GET / HTTP/1.0\r\nSlow: ", "POST /apply HTTP/1.0\r\nHost: {}\r\nContent-Length: 999\r\n\r\n"],
)
def test_a_client_that_sends_a_byte_at_a_time_is_cut_off(computer, phone, start):
    setup = "from komodo.web import server; server.MOST_SECONDS = 0.5"
    with lan(computer, setup=setup) as process, connect(phone, PHONES[0]) as slow:
        slow.sendall(start.format(f"{COMPUTER}:8735").encode())
        assert any(is_closed(slow, 0.1) or slow.sendall(b" ") for _ in range(100))
        assert is_served(phone, PHONES[0])
        process.terminate()
        assert process.stderr.read() == ""


def test_a_link_shared_on_the_computer_opens_on_a_phone(driver, computer, phone, tmp_path):
    def player(on, address):
        starter = tmp_path / on.name
        starter.write_text(f'#!/bin/sh\nexec {shlex.join([*on.prefix, chromium()])} "$@"\n')
        starter.chmod(0o755)
        browser = stack.enter_context(driver.chromium.launch(executable_path=starter))
        page = browser.new_page(**PHONE)
        page.on("pageerror", lambda error: errors.append(error))
        return Player(page, address)

    errors = []
    with lan(computer) as process, ExitStack() as stack:
        host = player(computer, HERE).open(link(DISCOVERY))
        host.go("Share")
        field = host.page.get_by_role("textbox", name="The link")
        address, _, fragment = field.input_value().partition("#")
        assert address == ADDRESS
        guest = player(phone, address).open(f"#{fragment}")
        expect(guest.verdict).to_contain_text("2 coins + 1 point")
        guest.go("Share")
        guest.tap("Copy link")
        expect(guest.main).to_contain_text("Copied.")
        process.terminate()
        process.wait(20)
        guest.open(link("deliver: red bird"))
        expect(guest.page.get_by_role("alert")).to_contain_text("that you are on its network")
    assert errors == []

"""The address and the QR code that the terminal shows."""

import io
import re
import sys

import ifaddr
import pytest
import segno

from companion.host.announcing import announce
from companion.host.server import listen
from companion.store.table_key import TableKey
from companion.web import network
from tests.serving import run

KEY = TableKey("secret")
WIFI = "http://192.168.1.5:8642"


@pytest.mark.parametrize(
    ("description", "name", "address"),
    [
        ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2", "192.168.56.2"),
        ("Hyper-V Virtual Ethernet Adapter #2", "vEthernet (WSL)", "192.168.0.9"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "VMware Network Adapter VMnet8", "192.168.0.9"),
        ("Adaptateur Ethernet virtuel", "vEthernet (Default Switch)", "192.168.0.9"),
        ("TAP-Windows Adapter V9", "Local Area Connection", "192.168.0.9"),
        *((name, name, "192.168.0.9") for name in ("bridge100", "vboxnet0", "docker0", "utun3", "wg0")),
        ("unheard-of0", "unheard-of0", "192.168.0.1"),
    ],
)
@pytest.mark.parametrize("real", ["Intel(R) Wi-Fi 6 AX201 160MHz", "en0", "br0"])
def test_the_real_network_comes_before_a_virtual_one(monkeypatch, description, name, address, real):
    adapters = [
        ifaddr.Adapter("{1}", description, [ifaddr.IP(address, 24, name)]),
        ifaddr.Adapter("{2}", real, [ifaddr.IP(ip, 24, real) for ip in ("169.254.3.3", "10.0.0.5")]),
        ifaddr.Adapter("lo", "lo", [ifaddr.IP("127.0.0.1", 8, "lo"), ifaddr.IP(("::1", 0, 0), 128, "lo")]),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert network.own_addresses() == ["10.0.0.5", address]


def dark_squares(shown):
    """What a terminal draws, if every colour is stated."""
    rows = []
    for line in re.findall("^\x1b.*", shown, re.M):
        if blocks := re.fullmatch("\x1b\\[97m\x1b\\[40m([█▀▄ ]+)\x1b\\[0m", line):
            rows += [[mark not in lit for mark in blocks[1]] for lit in ("█▀", "█▄")]
        else:
            rows.append([colour == "40" for colour in re.findall("\x1b\\[(40|107)m  ", line)])
    return rows


@pytest.mark.parametrize("encoding", ["utf-8", "cp437", "cp1252", "ascii"])
def test_the_qr_code_is_black_on_white_in_any_terminal(monkeypatch, tmp_path, encoding):
    terminal = io.TextIOWrapper(io.BytesIO(), encoding, errors="replace", newline="\n")
    monkeypatch.setattr(sys, "stdout", terminal)
    announce("http://127.0.0.1:8642", [WIFI], KEY, tmp_path, None)
    shown = terminal.buffer.getvalue().decode(encoding)
    wanted = [list(row) for row in segno.make(f"{WIFI}/join/{KEY.invitation}").matrix_iter(border=4)]
    assert dark_squares(shown)[: len(wanted)] == wanted
    assert f"open {WIFI} and type the code {KEY.code}" in shown


@pytest.mark.parametrize(
    "typed", ["http://club.test", "club.test", "https://club.test/a?b", "https://club.test/../a"]
)
def test_a_public_url_that_cannot_work_is_refused(tmp_path, typed):
    refused = run(
        tmp_path, "--host", "127.0.0.1", "--port", 0, "--no-browser", "--public-url", typed, timeout=60
    )
    assert "use https://NAME" in refused.stderr


@pytest.mark.parametrize("for_phones", [[], [WIFI]])
def test_the_hosts_link_and_the_code_are_always_printed(capsys, tmp_path, for_phones):
    announce("http://127.0.0.1:8642", for_phones, KEY, tmp_path, None)
    shown = capsys.readouterr().out
    links = [f"{address}/join/{KEY.host}" for address in ("http://127.0.0.1:8642", *for_phones)]
    assert (re.findall(r"\S+/join/\S+", shown), f"the code {KEY.code}" in shown) == (links, True)


def test_the_key_command_gives_the_servers_key_until_it_is_reset(server):
    assert run(server.folder, "key").stdout == f"{server.key}\n"
    assert server.ask("/backups").status == 200
    run(server.folder, "reset-key")
    assert server.ask("/backups").status == 403
    server.key = run(server.folder, "key").stdout.strip()
    assert server.ask("/backups").status == 200
    assert any(f"/join/{server.key}" in line for line in server.process.stdout)


def test_every_ipv6_address_takes_in_the_ipv4_ones_that_are_announced(monkeypatch):
    monkeypatch.setattr("socket.create_server", lambda _, **options: options)
    assert [listen(host, 0)["dualstack_ipv6"] for host in ("::", "::1", "0.0.0.0")] == [True, False, False]


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on address space")
def test_a_server_with_no_room_for_its_threads_says_so(tmp_path):
    def limit():
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))

    said = run(tmp_path, "--host", "127.0.0.1", "--port", 0, "--no-browser", preexec_fn=limit, timeout=60)
    assert (said.returncode, "ulimit -v" in said.stderr, "Traceback" in said.stderr) == (1, True, False)

"""A real nginx on 127.0.0.1, set up as the manual says, and set up carelessly."""

import http.client
import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import closing, contextmanager, suppress
from urllib.parse import urlencode

import pytest

from companion.host.first_run import ROOT
from tests.cast import balls, cricket, file_of
from tests.host.waiting import eventually
from tests.serving import Server

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
pytestmark = pytest.mark.skipif(not NGINX and not os.environ.get("CI"), reason="needs nginx")
FOUR = balls("4")[0]
SETTINGS = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path other; uwsgi_temp_path other; scgi_temp_path other;
    server { %s }
}"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


@contextmanager
def nginx(folder, port, server_block):
    def listening():
        assert process.poll() is None, "nginx stopped"
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    assert NGINX, "CI must have nginx"
    (folder / "nginx.conf").write_text(SETTINGS % server_block)
    with subprocess.Popen([NGINX, "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually(listening)
            yield
        finally:
            process.terminate()


class Visitor:
    """Keeps cookies, and sends the Origin that a browser would."""

    def __init__(self, port, certificate=None):
        self.port, self.certificate, self.cookies = port, certificate, {}

    def send(self, path, body=None, kind="application/x-www-form-urlencoded"):
        headers = {"Content-Type": kind, "Cookie": "; ".join(map("=".join, self.cookies.items()))}
        if self.certificate:
            trust = ssl.create_default_context(cafile=self.certificate)
            connection = http.client.HTTPSConnection("127.0.0.1", self.port, timeout=60, context=trust)
            headers["Origin"] = f"https://127.0.0.1:{self.port}"
        else:
            connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        body = urlencode(body) if isinstance(body, dict) else body
        connection.request("GET" if body is None else "POST", path, body, headers)
        return connection

    def ask(self, *request):
        with closing(self.send(*request)) as connection:
            reply = connection.getresponse()
            reply.text = reply.read().decode(errors="replace")
        for cookie in reply.headers.get_all("Set-Cookie", []):
            self.cookies.update([cookie.partition(";")[0].split("=", 1)])
        return reply


@pytest.fixture
def certificate(tmp_path):
    make = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem"
    )
    names = ["-subj", "/CN=cricket", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*make.split(), *names], cwd=tmp_path, check=True, capture_output=True)
    return tmp_path / "cert.pem"


@pytest.mark.parametrize("prefix", ["", "/Club/cricket"])
def test_joining_a_tap_a_live_update_and_a_big_import_as_the_manual_sets_it_up(tmp_path, certificate, prefix):
    port = free_port()
    public = f"https://127.0.0.1:{port}{prefix}"
    location = re.search(
        r"```nginx\n(.*?)```", (ROOT / "docs/reference/hosting.md").read_text("utf-8"), re.S
    )[1]
    secure = f"listen 127.0.0.1:{port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;"
    with Server(tmp_path / "data", "--public-url", f"{public}/") as server:
        location = location.replace("8642", str(server.port)).replace("location /", f"location {prefix}/")
        with nginx(tmp_path, port, secure + location):
            asha, ben = Visitor(port, certificate), Visitor(port, certificate)
            assert (f"running at {public}\n" in server.said, "http://" in server.said) == (True, False)
            assert asha.ask(f"{prefix}/history").status == 403
            joined = asha.ask(f"{prefix}/join", {"code": re.search(r"the code (\w+)", server.said)[1]})
            assert joined.getheader("Location") == f"{prefix}/"
            assert f"Secure; HttpOnly; Path={prefix or '/'};" in joined.getheader("Set-Cookie")

            path = asha.ask(f"{prefix}/matches", {"game": "card-cricket"}).getheader("Location")
            invitation = re.search(f'href="{public}(/join/[^"]+)"', asha.ask(f"{path}/invite").text)[1]
            assert ben.ask(prefix + invitation).getheader("Location") == path
            with closing(ben.send(f"{path}/live?after=0")) as held:
                assert asha.ask(f"{path}/entries", FOUR).status == 303
                assert b"4/0" in held.getresponse().read()

            part = b'--edge\r\nContent-Disposition: form-data; name="file"; filename="all.json"\r\n\r\n'
            upload = part + file_of(cricket("6", id="big")) + b" " * 2_000_000 + b"\r\n--edge--\r\n"
            assert asha.ask(f"{prefix}/import", upload, "multipart/form-data; boundary=edge").status == 303
            eventually(lambda: asha.ask(f"{prefix}/m/big").status == 200)


@pytest.mark.parametrize("version", ["1.0", "1.1"])
def test_a_visitor_behind_a_bare_proxy_pass_gets_nothing_without_a_key(tmp_path, version):
    port = free_port()
    with Server(tmp_path / "data") as server:
        visitor, bare = Visitor(port), f"proxy_pass {server.url}; proxy_http_version {version};"
        with nginx(tmp_path, port, f"listen 127.0.0.1:{port}; location / {{ {bare} }}"):
            for closed in ("/", "/invite", "/export.json", "/backups", f"{server.new_match()}.json"):
                assert visitor.ask(closed).status == 403
            assert visitor.ask("/reset-key", {"any": "thing"}).status == 403
            assert visitor.cookies == {}
            visitor.ask(f"/join/{server.key}")
            assert visitor.ask("/backups").status == 200

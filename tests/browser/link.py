"""Bad Wi-Fi: a relay on 127.0.0.1 that can be slow, down, or lose a reply."""

import socket
import threading
import time
from contextlib import suppress


class Link:
    def __init__(self, server):
        self.delay = 0
        self.down = False
        self.taps_blocked = False  # pages load, but nothing can be sent
        self.taps_stall = False  # or taps get no answer at all
        self.replies_to_lose = 0
        self.bytes, self.asked = 0, []  # carried either way, and each request's first line
        self._server, self._open = server, []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        self.down = True
        for end in self._open:
            _hang_up(end)

    def close(self):
        self.cut()
        _hang_up(self._listener)

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, _ = self._listener.accept()
                try:
                    server = socket.create_connection(("127.0.0.1", self._server.port))
                except OSError:
                    _hang_up(phone)
                    continue
                self._open += [phone, server]
                losing = []
                for ends in ((phone, server), (server, phone)):
                    threading.Thread(target=self._relay, args=(*ends, losing), daemon=True).start()

    def _relay(self, source, target, losing):
        with suppress(OSError):
            while (data := source.recv(65536)) and not self.down:
                is_tap = data.startswith(b"POST ")
                if is_tap and self.taps_stall:
                    while source.recv(65536):  # until the phone gives up
                        pass
                    break
                if (is_tap and self.taps_blocked) or (losing and data.startswith(b"HTTP/")):
                    break
                if is_tap and self.replies_to_lose:
                    self.replies_to_lose -= 1
                    losing.append(True)
                self.bytes += len(data)
                self.asked += data.splitlines()[:1] if data.startswith(b"GET ") else []
                time.sleep(self.delay)
                target.sendall(data)
        _hang_up(source)
        _hang_up(target)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()

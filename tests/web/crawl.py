"""Follow every link from a page, as a visitor would, and note every address that the pages hold."""

import re
from html.parser import HTMLParser
from urllib.parse import urljoin, urlsplit

OF_EACH_KIND = 3  # pages whose addresses differ only in their numbers and values


class _Addresses(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.links, self.others = [], []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            if name in ("href", "src", "hx-get"):
                self.links.append(value)
            elif value and value.startswith("/") and name != "value":
                self.others.append(value)


def crawl(get, start):
    """Yields each address, the page that held it, and its reply if it is one to follow."""
    to_visit, kinds = [(start, "")], {}
    while to_visit:
        address, found_on = to_visit.pop(0)
        alike = kinds.setdefault(re.sub(r"=[^&]*|(?<=/)\d+", "", address), set())
        if address in alike or len(alike) == OF_EACH_KIND:
            continue
        alike.add(address)
        reply = get(address)
        yield address, found_on, reply
        links = [reply.location] if reply.location else []
        if reply.mimetype == "text/html" and not reply.location:
            held = _Addresses(reply.text)
            links = held.links
            yield from ((other, address, None) for other in held.others)
        for link in links:
            if not urlsplit(link).scheme:
                to_visit.append((urljoin(address, link).partition("#")[0], address))

"""Where phones can find this machine."""

from ipaddress import ip_address

import ifaddr

EVERY_NETWORK = ("0.0.0.0", "::", "")  # as an address to listen on
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vethernet", "tun", "utun")


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses on its networks, the likeliest home Wi-Fi first."""
    found = []
    for adapter in ifaddr.get_adapters():
        for address in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            if not is_local(address) and not ip_address(address).is_link_local:
                is_virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
                found.append((is_virtual, not address.startswith("192.168."), address))
    return list(dict.fromkeys(address for *_, address in sorted(found)))


def is_local(host: str) -> bool:
    """Whether a name or address means this machine, and only from this machine."""
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def url_of(host: str, port: int | str) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

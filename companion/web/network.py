"""Where phones can find this machine."""

import re
from ipaddress import ip_address
from urllib.parse import quote

from flask import current_app, request

EVERY_NETWORK = ("0.0.0.0", "::", "")  # as an address to listen on
# Linux and macOS give an adapter's name, and Windows its description.
_VIRTUAL = re.compile(
    r"^(docker|podman|br-|bridge\d|veth|virbr|vmnet|vmenet|vnic|vbox|lx[cd]br|cni|u?tun|tap|wg|zt)"
    r"|virtual|hyper-v|vmware|wsl|vpn|tunnel|wintun|tailscale|zerotier|hamachi",
    re.IGNORECASE,
)


def addresses() -> list[str]:
    """Return the origins at which another device may reach the app, to go before a path from `url_for`.

    Localhost is never one. The name by which this device came is known to work, so it is first.
    """
    if public_url := current_app.config["PUBLIC_URL"]:
        return [public_url]
    listening_on, port = current_app.config["LISTENING_ON"], request.environ["SERVER_PORT"]
    one_network = listening_on not in EVERY_NETWORK and not is_local(listening_on)
    hosts = [listening_on] if one_network else own_addresses()
    came_by = _came_by()
    found = [] if is_local(came_by) or came_by in EVERY_NETWORK else [f"http://{request.host[:300]}"]
    return list(dict.fromkeys([*found, *(url_of(host, port) for host in hosts)]))


def reachable(*paths: str) -> list[str]:
    """Return these paths as URLs at the address that a phone is likeliest to reach, or [] if none can."""
    config = current_app.config
    if config["POCKET"]:  # a static host has only the front page, so the path goes in its query
        root = request.script_root
        return [f"{request.host_url[:-1]}{quote(root)}/?{path.removeprefix(root)}" for path in paths]
    is_shut_in = is_local(config["LISTENING_ON"]) and is_local(_came_by()) and not config["PUBLIC_URL"]
    found = [] if is_shut_in else addresses()
    return [found[0] + path for path in paths if found]


def _came_by() -> str:
    return re.sub(r":\d+$", "", request.host).strip("[]")


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses on its networks, the likeliest home Wi-Fi first."""
    import ifaddr  # the pocket edition has none

    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not is_local(ip.ip) and not ip_address(ip.ip).is_link_local:
                is_virtual = any(map(_VIRTUAL.search, (adapter.nice_name, ip.nice_name)))
                is_gateway = ip.ip.endswith(".1")  # as this machine is to its own virtual ones
                found.append((is_virtual, is_gateway, not ip.ip.startswith("192.168."), ip.ip))
    return list(dict.fromkeys(address for *_, address in sorted(found)))


def is_local(host: str) -> bool:
    """Tell whether a host name or address is loopback, and so works only from this machine."""
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def url_of(host: str, port: int | str) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

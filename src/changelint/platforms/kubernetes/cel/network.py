"""Addresses, ranges and URLs. In CEL each is its own text, in canonical form where it has one."""

import ipaddress
import re
from urllib.parse import parse_qs, quote, unquote, urlsplit

from changelint.platforms.kubernetes.cel.formats import complaints

Address = ipaddress.IPv4Address | ipaddress.IPv6Address
Range = ipaddress.IPv4Interface | ipaddress.IPv6Interface

_BROADCAST = ipaddress.IPv4Address("255.255.255.255")
_LOCAL_MULTICAST = ipaddress.IPv4Network("224.0.0.0/24")
_HOST = re.compile(r"(\[[^\]]*\]|[^\x00- #/?@\[\\^`{|}]*?)(?::([0-9]*))?")
_BAD_ESCAPE = re.compile(r"%(?![0-9a-fA-F]{2})")
_PLAIN_IN_PATH = "/$&+,:;=@"


def _address(text: str) -> Address:
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        raise ValueError("the string is not an IP address") from None
    if address.version == 6 and (address.scope_id or address.ipv4_mapped):
        raise ValueError("the string is not an IP address without a zone or an IPv4 mapping")
    return address


def _range(text: str) -> Range:
    address, _, length = text.partition("/")
    if not re.fullmatch("0|[1-9][0-9]{0,2}", length) or (
        int(length) > _address(address).max_prefixlen
    ):
        raise ValueError("the string is not a CIDR range")
    return ipaddress.ip_interface(text)


def ip(text: str) -> str:
    return str(_address(text))


def is_canonical(text: str) -> bool:
    return ip(text) == text


def family(text: str) -> int:
    return _address(text).version


def is_unspecified(text: str) -> bool:
    return _address(text).is_unspecified


def is_loopback(text: str) -> bool:
    return _address(text).is_loopback


def is_link_local_unicast(text: str) -> bool:
    return _address(text).is_link_local


def is_link_local_multicast(text: str) -> bool:
    address = _address(text)
    if address.version == 4:
        return address in _LOCAL_MULTICAST
    return address.is_multicast and address.packed[1] & 0xF == 2


def is_global_unicast(text: str) -> bool:
    """As in Go, where private addresses count."""
    address = _address(text)
    return not (
        address.is_unspecified
        or address.is_loopback
        or address.is_multicast
        or address.is_link_local
        or address == _BROADCAST
    )


def cidr(text: str) -> str:
    return str(_range(text))


def contains_ip(text: str, address: str) -> bool:
    return _address(address) in _range(text).network


def contains_cidr(text: str, other: str) -> bool:
    outer, inner = _range(text).network, _range(other).network
    return inner.network_address in outer and inner.prefixlen >= outer.prefixlen


def cidr_ip(text: str) -> str:
    return str(_range(text).ip)


def masked(text: str) -> str:
    return str(_range(text).network)


def prefix_length(text: str) -> int:
    return _range(text).network.prefixlen


def url(text: str) -> str:
    if complaints("uri", text) or _BAD_ESCAPE.search(text.partition("?")[0]):
        raise ValueError("the string is not an absolute URL")
    _host(text)
    return text


def _host(text: str) -> re.Match[str]:
    authority = re.match(r"(?:[^:/?#]+:)?//([^/?#]*)", text)
    host = _HOST.fullmatch(authority[1].rpartition("@")[2] if authority else "")
    if not host or (":" in host[1] and host[2] is None and not host[1].startswith("[")):
        raise ValueError("the string is not a URL with a valid host and port")
    return host


def scheme(text: str) -> str:
    return urlsplit(text).scheme


def host(text: str) -> str:
    return _host(text)[0]


def hostname(text: str) -> str:
    return _host(text)[1].strip("[]")


def port(text: str) -> str:
    return _host(text)[2] or ""


def escaped_path(text: str) -> str:
    path = urlsplit(text).path
    if not path.startswith("/"):
        return ""
    is_escaped = path == quote(path, safe=f"{_PLAIN_IN_PATH}!'()*[]%")
    return path if is_escaped else quote(unquote(path), safe=_PLAIN_IN_PATH)


def query(text: str) -> dict[str, list[str]]:
    return parse_qs(urlsplit(text).query, keep_blank_values=True)

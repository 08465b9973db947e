"""Functions on IP networks."""

from ipaddress import IPv4Network, IPv6Network, ip_network

from changelint.platforms.terraform.language.functions.registry import function
from changelint.platforms.terraform.language.values import List, Value, string, whole


def _network(prefix: str) -> IPv4Network | IPv6Network:
    if "/" not in prefix:
        raise ValueError
    return ip_network(prefix, strict=False)


def _size(network: IPv4Network | IPv6Network, new_bits: int) -> int:
    if new_bits < 0:
        raise ValueError
    return 1 << (network.max_prefixlen - network.prefixlen - new_bits)


def _subnet(network: IPv4Network | IPv6Network, offset: int, new_bits: int) -> str:
    if offset < 0:
        raise ValueError
    return f"{network[offset]}/{network.prefixlen + new_bits}"


function("cidrhost", string, whole)(lambda prefix, host: str(_network(prefix)[host]))
function("cidrnetmask", string)(lambda prefix: str(IPv4Network(prefix, strict=False).netmask))


@function("cidrsubnet", string, whole)
def _cidrsubnet(prefix: str, new_bits: int, position: int) -> str:
    network = _network(prefix)
    return _subnet(network, position * _size(network, new_bits), new_bits)


@function("cidrsubnets", string, whole)
def _cidrsubnets(prefix: str, *lengths: int) -> Value:
    network, subnets, offset = _network(prefix), List(), 0
    for new_bits in lengths:
        size = _size(network, new_bits)
        offset += -offset % size
        subnets.append(_subnet(network, offset, new_bits))
        offset += size
    return subnets


@function("cidrcontains", string)
def _cidrcontains(prefix: str, contained: str) -> bool:
    outer, inner = _network(prefix), ip_network(contained, strict=False)
    if outer.version != inner.version:
        raise ValueError
    return inner[0] in outer and inner[-1] in outer

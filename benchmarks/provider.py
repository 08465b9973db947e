"""Checking a provider's Go source, against the time that tree-sitter takes to parse it.

PROVIDER_SOURCE names a checkout of terraform-provider-kubernetes. Without it only generated
providers are timed. VKCS_SOURCE names one of terraform-provider-vkcs, whose released dump of its
own schema shows how much of the source is read, and read right.
"""

import os
import statistics
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import tree_sitter_go
from tree_sitter import Language, Parser

from benchmarks.harness import ROUNDS, Row, run_once, write_files
from changelint.model.values import Unknown
from changelint.platforms.provider.dumps.formats import root_of, terraform_providers
from changelint.platforms.provider.model import SDK, Node, Provider, walk
from changelint.platforms.provider.source.evaluation import ModuleReader
from changelint.platforms.provider.source.modules import module_at
from changelint.sources.disk import DiskTree

# A bare prototype read that provider in 0.8 s where parsing took 0.35 s. We may take three times
# as long, with start-up and every rule.
TARGET = round(3 * 0.8 / 0.35, 2)
DUMPED = ("Type", "Optional", "Required", "Computed")
# The dump leaves these out for resources on the Framework.
DUMPED_FOR_SDK = ("ForceNew", "Default", "MinItems", "MaxItems")
CHECK = ("changelint", "check", "--no-base")

HEAD = """package acme

import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
"""
FIELD = """
        "field_%d": {
            Type:     schema.TypeString,
            Optional: true,
        },"""
PROVIDER = """
func Provider() *schema.Provider {
    return &schema.Provider{ResourcesMap: map[string]*schema.Resource{%s}}
}

func spec() *schema.Resource {
    return &schema.Resource{Schema: map[string]*schema.Schema{%s
    }}
}
"""
RESOURCE = """
func resource{n}() *schema.Resource {{
    fields := map[string]*schema.Schema{{{fields}
    }}
    fields["spec"] = &schema.Schema{{Type: schema.TypeList, Optional: true, Elem: spec()}}
    return &schema.Resource{{Create: c, Read: read{n}, Update: u, Delete: d, Schema: fields}}
}}

func read{n}(d *schema.ResourceData, meta any) error {{{reads}
    return nil
}}
"""
READ = """
    if err := d.Set("field_%d", flatten(meta, d.Id())); err != nil {
        return err
    }"""


def generated(resources: int) -> dict[str, str]:
    """Each resource has 20 fields of its own, a shared block of 30, and code that reads them."""
    own, shared = ("".join(FIELD % n for n in range(count)) for count in (20, 30))
    reads = "".join(READ % n for n in range(20))
    entries = "".join(f'"acme_{n}": resource{n}(),\n' for n in range(resources))
    files = {
        f"resource_{n}.go": HEAD + RESOURCE.format(n=n, fields=own, reads=reads)
        for n in range(resources)
    }
    return files | {"provider.go": HEAD + PROVIDER % (entries, shared)}


def against_parsing(name: str, folder: Path, target: float | None) -> Row:
    parser = Parser(Language(tree_sitter_go.language()))
    paths = (path for path in folder.rglob("*.go") if not path.name.endswith("_test.go"))
    texts = [path.read_bytes() for path in paths if "vendor" not in path.parts]
    parses, checks = [], []
    for _ in range(ROUNDS + 1):
        start = time.process_time()
        for text in texts:
            parser.parse(text)
        parses.append(time.process_time() - start)
        checks.append(run_once(CHECK, folder).cpu)
    parse, check = statistics.median(parses[1:]), statistics.median(checks[1:])
    return Row(name, check / parse, target, f"{check:.3f} s of CPU against {parse:.3f} s")


def as_dumped(field: Node) -> Node:
    """The dump has no type for a single block, and writes a list of at most one."""
    is_single_block = field["Type"] == "object" and field.get("Nesting") == "block"
    return field | {"Type": "list"} if is_single_block else field


def flattened(providers: Iterable[Provider]) -> dict[tuple[object, ...], Node]:
    return {
        (member.kind, member.name, *path): as_dumped(field)
        for provider in providers
        for member in provider.members
        for path, field, _ in walk(member.value)
    }


def against_dump(folder: Path) -> Iterator[Row]:
    tree = DiskTree(folder, folder)
    dump = tree.source(".release/provider-schema.json")
    assert dump
    [released] = terraform_providers(root_of(dump)).values()
    expected = flattened([released])
    found = flattened(ModuleReader(module_at(tree, ""), ()).providers())
    of_sdk = {(each.kind, each.name) for each in released.members if each.dialect == SDK}
    wrong = [
        (place, setting)
        for place in expected.keys() & found.keys()
        for setting in (*DUMPED, *(DUMPED_FOR_SDK if place[:2] in of_sdk else ()))
        for pair in [(expected[place].get(setting), found[place].get(setting))]
        if Unknown not in map(type, pair) and pair[0] != pair[1]
    ]
    missed = len(expected.keys() - found.keys())
    detail = f"{missed} of {len(expected)}"
    yield Row("vkcs: percent of dumped fields not read", 100 * missed / len(expected), 1, detail)
    yield Row("vkcs: settings read wrong", len(wrong), 0, str(wrong[:3]) if wrong else "")


def measure(scratch: Path) -> Iterator[Row]:
    if source := os.environ.get("VKCS_SOURCE"):
        yield from against_dump(Path(source).resolve())
    if source := os.environ.get("PROVIDER_SOURCE"):
        yield against_parsing("terraform-provider-kubernetes / parsing it", Path(source), TARGET)
    # Start-up outweighs the work on the small one.
    for resources, target in ((100, None), (1000, TARGET)):
        write_files(folder := scratch / str(resources), generated(resources))
        yield against_parsing(f"{resources * 51:,} generated fields / parsing them", folder, target)

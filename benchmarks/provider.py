"""Checking a provider's Go source, against the time that tree-sitter takes to parse it.

PROVIDER_SOURCE names a checkout of terraform-provider-kubernetes. Without it only generated
providers are timed.
"""

import os
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

import tree_sitter_go
from tree_sitter import Language, Parser

from benchmarks.harness import ROUNDS, Row, run_once, write_files

# A bare prototype read that provider in 0.8 s where parsing took 0.35 s. We may take three times
# as long, with start-up and every rule.
TARGET = round(3 * 0.8 / 0.35, 2)
CHECK = ("changelint", "check", "--no-base")

HEAD = 'package acme\n\nimport "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"\n\n'
FIELD = '\t\t"field_{0}": {{\n\t\t\tType: schema.TypeString,\n\t\t\tOptional: true,\n\t\t}},\n'


def generated(resources: int) -> dict[str, str]:
    """Each resource has 20 fields of its own and a shared block of 30."""
    own, shared = ("".join(map(FIELD.format, range(count))) for count in (20, 30))
    entries = "".join(f'\t\t"acme_{n}": resource{n}(),\n' for n in range(resources))
    return {
        "provider.go": f"{HEAD}func Provider() *schema.Provider {{\n"
        f"\treturn &schema.Provider{{ResourcesMap: map[string]*schema.Resource{{\n{entries}\t}}}}\n}}\n"
        f"\nfunc spec() *schema.Resource {{\n"
        f"\treturn &schema.Resource{{Schema: map[string]*schema.Schema{{\n{shared}\t}}}}\n}}\n",
        **{
            f"resource_{n}.go": f"{HEAD}func resource{n}() *schema.Resource {{\n"
            f"\tfields := map[string]*schema.Schema{{\n{own}\t}}\n"
            '\tfields["spec"] = &schema.Schema{Type: schema.TypeList, Optional: true, Elem: spec()}\n'
            "\treturn &schema.Resource{Create: c, Read: r, Update: u, Delete: d, Schema: fields}\n}\n"
            for n in range(resources)
        },
    }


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


def measure(scratch: Path) -> Iterator[Row]:
    if source := os.environ.get("PROVIDER_SOURCE"):
        yield against_parsing("terraform-provider-kubernetes / parsing it", Path(source), TARGET)
    for resources in (100, 1000):
        write_files(folder := scratch / str(resources), generated(resources))
        yield against_parsing(f"{resources * 51:,} generated fields / parsing them", folder, None)

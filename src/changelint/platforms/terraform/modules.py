"""A folder's configuration files, merged into one module."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from operator import itemgetter
from typing import Any, NamedTuple

from changelint.model.problems import ReadError
from changelint.model.text import Source
from changelint.platforms.terraform.hcl.json_syntax import parse_json_file
from changelint.platforms.terraform.hcl.native import parse_file
from changelint.platforms.terraform.hcl.references import constant
from changelint.platforms.terraform.hcl.syntax import (
    Attribute,
    Block,
    Body,
    File,
    HclSyntaxError,
    Place,
)
from changelint.platforms.terraform.layout import configuration_files, is_override, local_source
from changelint.platforms.terraform.places import span_in
from changelint.sources.tree import Tree

_PREFIXES = {
    "resource": "",
    "data": "data.",
    "ephemeral": "ephemeral.",
    "module": "module.",
    "variable": "var.",
    "output": "output.",
}
_WORTH_THREADS_BYTES = 100_000
_LABELS = {"resource": 2, "data": 2, "ephemeral": 2, "module": 1, "variable": 1, "output": 1}


class Redeclaration(NamedTuple):
    name: str
    first: Place
    second: Place


class Module:
    def __init__(self, folder: str) -> None:
        self.folder = folder
        # By the name that refers to them: `aws_vpc.a`, `data.aws_ami.a`, `module.m`, `var.x`.
        self.blocks: dict[str, Block] = {}
        self.locals: dict[str, Attribute] = {}
        # By `aws` or `aws.alias`.
        self.providers: dict[str, Block] = {}
        self.requirements: dict[str, Attribute] = {}
        # Each `required_version`.
        self.releases: list[str] = []
        # The blocks that have no name: `moved`, `removed` and `import`.
        self.statements = Body()
        self.redeclarations: list[Redeclaration] = []

    def declared(self, *kinds: str) -> Iterator[tuple[str, Block]]:
        return ((name, block) for name, block in self.blocks.items() if block.kind in kinds)

    def folder_called_by(self, call: Block) -> str | None:
        source = constant(call.body.attributes.get("source"))
        return local_source(self.folder, source) if isinstance(source, str) else None


def read_body(source: Source, kind: str = "file") -> Body:
    try:
        text = source.text.encode()
    except UnicodeEncodeError as error:
        message = "this byte is not UTF-8; save the file as UTF-8"
        raise ReadError(source.span(error.start), message) from None
    parsed: Body | HclSyntaxError = _remembered(_parse, source.path)(text, kind)
    if isinstance(parsed, HclSyntaxError):
        place = Place(File(source.path, text), parsed.start, parsed.end)
        raise ReadError(span_in(source, place), str(parsed))
    return parsed


@lru_cache(maxsize=320)
def _remembered(make: Callable[..., Any], path: str) -> Callable[..., Any]:
    """Most files and modules are the same on both sides, for each root, and after a keystroke.

    They are then the same object. Typing makes ever new versions, so few of each are kept.
    """
    return lru_cache(maxsize=3)(partial(make, path))


def _parse(path: str, text: bytes, kind: str) -> Body | HclSyntaxError:
    file = File(path, text)
    try:
        body = parse_json_file(file, kind) if file.is_json else parse_file(file)
        return _checked(body, file) if kind == "file" else body
    except HclSyntaxError as error:
        return error.with_traceback(None)
    except RecursionError:
        return HclSyntaxError("the file nests too deeply", 0, 0)


def _checked(body: Body, file: File) -> Body:
    for attribute in () if file.is_json else body.attributes.values():
        message = f"the argument {attribute.name} has to stand inside a block"
        raise HclSyntaxError(message, attribute.start, attribute.end)
    for block in body.blocks:
        if len(block.labels) != (wanted := _LABELS.get(block.kind, len(block.labels))):
            message = f"{block.kind} takes {'a type and a name' if wanted == 2 else 'one name'}"
            raise HclSyntaxError(message, block.header.start, block.header.end)
    return body


def load_module(tree: Tree, folder: str) -> Module | None:
    """None if the folder holds no configuration. Raises `ReadError`."""
    sources = list(filter(None, map(tree.source, configuration_files(tree.entries(folder)))))
    files = tuple(zip([is_override(one.path) for one in sources], _bodies(sources), strict=True))
    return _remembered(_merged, folder)(files) if files else None


def _bodies(sources: list[Source]) -> Iterable[Body]:
    if sum(len(source.data) for source in sources) < _WORTH_THREADS_BYTES:
        return map(read_body, sources)
    from concurrent.futures import ThreadPoolExecutor

    # tree-sitter lets other threads run while it parses.
    with ThreadPoolExecutor(2) as threads:
        return threads.map(read_body, sources)


def _merged(folder: str, files: tuple[tuple[bool, Body], ...]) -> Module:
    module = Module(folder)
    for overrides, body in sorted(files, key=itemgetter(0)):
        for block in body.blocks:
            _add(module, block, overrides)
    return module


def _add(module: Module, block: Block, overrides: bool) -> None:
    if block.kind in _PREFIXES:
        name = _PREFIXES[block.kind] + ".".join(block.labels)
        earlier = module.blocks.get(name)
        if earlier and not overrides:
            module.redeclarations.append(Redeclaration(name, earlier.header, block.header))
        else:
            module.blocks[name] = _overridden(earlier, block) if earlier else block
    elif block.kind == "locals":
        for name, attribute in block.body.attributes.items():
            if name in module.locals and not overrides:
                places = module.locals[name].place, attribute.place
                module.redeclarations.append(Redeclaration(f"local.{name}", *places))
            module.locals[name] = attribute
    elif block.kind == "provider":
        alias = constant(block.body.attributes.get("alias"))
        name = ".".join([*block.labels, str(alias)] if alias else block.labels)
        earlier = module.providers.get(name)
        module.providers[name] = _overridden(earlier, block) if earlier else block
    elif block.kind == "terraform":
        if release := constant(block.body.attributes.get("required_version")):
            module.releases.append(str(release))
        for required in block.body.blocks_of("required_providers"):
            module.requirements |= required.body.attributes
    else:
        module.statements.blocks.append(block)


def block_name(block: Block) -> str:
    """The kind of the blocks that this one is, or generates."""
    return block.labels[0] if block.kind == "dynamic" and block.labels else block.kind


def _overridden(base: Block, override: Block) -> Block:
    """Arguments are replaced one by one and blocks kind by kind, except that lifecycles merge."""
    replaced = {*map(block_name, override.body.blocks), *override.body.attributes}
    kept = [block for block in base.body.blocks if block_name(block) not in replaced]
    lifecycles = base.body.blocks_of("lifecycle")
    added = [
        _overridden(lifecycles[0], block) if lifecycles and block.kind == "lifecycle" else block
        for block in override.body.blocks
    ]
    attributes = {name: a for name, a in base.body.attributes.items() if name not in replaced}
    body = Body(attributes | override.body.attributes, kept + added)
    return Block(base.kind, base.labels, body, base.header, base.text + override.text)


def lifecycle_of(block: Block) -> dict[str, Attribute]:
    for nested in block.body.blocks:
        if nested.kind == "lifecycle":
            return nested.body.attributes
    return {}


def is_marked_sensitive(block: Block | None) -> bool:
    """Of a variable or an output."""
    marks = [block.body.attributes.get(m) for m in ("sensitive", "ephemeral")] if block else []
    return any(mark and constant(mark) not in (False, "false") for mark in marks)

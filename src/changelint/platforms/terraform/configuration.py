"""A root module with all the local modules that it calls, before anything is evaluated."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from changelint.model.problems import CannotCheck
from changelint.model.text import Source, Span
from changelint.platforms.terraform.hcl.references import constant
from changelint.platforms.terraform.hcl.syntax import (
    Attribute,
    Block,
    JsonString,
    Literal,
    Object,
    Place,
)
from changelint.platforms.terraform.layout import LOCK_FILE, variable_files
from changelint.platforms.terraform.modules import Module, load_module, read_body
from changelint.platforms.terraform.places import span_in
from changelint.platforms.terraform.versions import Version, lowest_admitted
from changelint.sources.tree import Tree, join

MAX_MODULE_CALLS = 10_000


class Configuration:
    """Raises `ReadError` for a file that is malformed."""

    def __init__(
        self,
        tree: Tree,
        folder: str,
        extra_variables: Sequence[str],
        overridable: Mapping[str, str],
    ) -> None:
        self.tree = tree
        self.folder = folder
        # For a variable, a file that may be given with -var-file and sets it.
        self.overridable = overridable
        self._loaded: dict[str, Module | None] = {}
        self._sources: dict[str, Source] = {}
        self._callees: dict[Block, Module] = {}
        self.root = self._load(folder, ()) or Module(folder)
        # By the names of the calls that lead to them.
        self.modules = dict(self._walk(self.root, ()))
        self.variable_files = [*variable_files(tree.entries(folder)), *extra_variables]
        self.variables: dict[str, Attribute] = {}
        for source in filter(None, map(tree.source, self.variable_files)):
            self.variables |= read_body(source, kind="variables").attributes
        lock = tree.source(join(folder, LOCK_FILE))
        self._locks = read_body(lock).blocks_of("provider") if lock else []

    def _load(self, folder: str, callers: tuple[str, ...]) -> Module | None:
        if folder not in self._loaded:
            module = self._loaded[folder] = load_module(self.tree, folder)
            for _, call in module.declared("module") if module else ():
                called = module and module.folder_called_by(call)
                is_followed = called is not None and called not in (*callers, folder)
                if is_followed and (callee := self._load(str(called), (*callers, folder))):
                    self._callees[call] = callee
        return self._loaded[folder]

    def _walk(
        self, module: Module, calls: tuple[str, ...]
    ) -> Iterator[tuple[tuple[str, ...], Module]]:
        pending = [(calls, module)]
        for count, (calls, module) in enumerate(pending):
            if count > MAX_MODULE_CALLS:
                name = f"the module {self.folder or '.'}"
                raise CannotCheck(f"{name} makes more than {MAX_MODULE_CALLS:,} module calls")
            yield calls, module
            for name, call in module.declared("module"):
                if call in self._callees:
                    pending.append(((*calls, name), self._callees[call]))

    def span(self, place: Place) -> Span:
        path = place.file.path
        if path not in self._sources:
            self._sources[path] = self.tree.source(path) or Source(path, place.file.text)
        return span_in(self._sources[path], place)

    @property
    def absence(self) -> str:
        """What the fate of a folder's resources depends on, if the folder is gone."""
        return "" if self._loaded[self.folder] else "whether the deleted module is applied again"

    @property
    def lowest_release(self) -> Version:
        """The first release of Terraform or OpenTofu that every module admits."""
        modules = self.modules.values()
        return lowest_admitted(", ".join(each for module in modules for each in module.releases))

    def called_by(self, block: Block) -> Module | None:
        return self._callees.get(block)

    def block_at(self, names: tuple[str, ...]) -> Block | None:
        module = self.modules.get(names[:-1])
        return module.blocks.get(names[-1]) if module else None

    def version_wanted(self, source: str) -> tuple[str, str]:
        """The constraint on the provider `namespace/name`, and what sets it."""
        for lock in self._locks:
            if "".join(lock.labels).lower().endswith(f"/{source}"):
                return str(constant(lock.body.attributes.get("version"))), "the lock file"
        return ", ".join(self._constraints.get(source, ())), "the version constraint"

    @cached_property
    def _constraints(self) -> dict[str, dict[str, None]]:
        found: dict[str, dict[str, None]] = {}
        for module in filter(None, self._loaded.values()):
            written = [
                (name, _requirement(a).get("version")) for name, a in module.requirements.items()
            ]
            written += [
                (name.partition(".")[0], constant(block.body.attributes.get("version")))
                for name, block in module.providers.items()
            ]
            for name, version in written:
                if version:
                    found.setdefault(provider_source(module, name), {})[str(version)] = None
        return found


def _requirement(attribute: Attribute) -> dict[object, object]:
    expression = attribute.expression
    if not isinstance(expression, Object):
        return {"version": constant(attribute)}
    constants = Literal | JsonString
    return {
        key.value: value.value
        for key, value in expression.items
        if isinstance(key, constants) and isinstance(value, constants)
    }


def provider_source(module: Module, name: str) -> str:
    """`namespace/name` for the name by which a module knows a provider."""
    required = module.requirements.get(name)
    source = str(_requirement(required).get("source", name)) if required else name
    return "/".join(["hashicorp", *source.lower().split("/")][-2:])

"""A provider's source or dump as `--schema`, or as the source of `changelint schema export`."""

from pathlib import Path

from changelint.model.problems import CannotCheck
from changelint.platforms.provider.dumps import formats
from changelint.platforms.provider.dumps.reading import Part
from changelint.platforms.provider.exports.pulumi import package_export
from changelint.platforms.provider.exports.terraform import provider_export
from changelint.platforms.provider.source.modules import (
    Module,
    given_upstreams,
    manifest_folder,
    module_at,
    uses_provider_library,
)
from changelint.plugins.hooks import ExportRequest
from changelint.plugins.run import Run
from changelint.schemas.exports import Export
from changelint.sources.disk import DiskTree, read_named
from changelint.sources.tree import TreePath, folder_of


def _module(given: TreePath) -> Module | None:
    tree, path, _ = given
    folder = folder_of(path) if tree.exists(path) else path
    root = manifest_folder(tree, folder)
    module = module_at(tree, folder)._replace(folder=folder if root is None else root)
    is_provider = module.paths and uses_provider_library(tree, module.folder, module.paths)
    return module if is_provider else None


def _module_export(module: Module, request: ExportRequest) -> Export:
    from changelint.platforms.provider.source.evaluation import ModuleReader

    reader = ModuleReader(module, ())
    providers = list(reader.providers())
    for error in reader.syntax_errors():
        raise error.as_problem()
    return provider_export(providers, _name(request), request.options.get("version", ""))


def _dump_export(root: Part, request: ExportRequest) -> Export | None:
    if not (providers := formats.terraform_providers(root)):
        return None
    name = ", ".join(providers) or _name(request)
    return provider_export(providers.values(), name, request.options.get("version", ""))


def _name(request: ExportRequest) -> str:
    return request.options.get("source") or Path(request.source).resolve().name


def take_schema(given: TreePath, run: Run) -> bool:
    request = ExportRequest(given.label, {})
    source = given.tree.source(given.path)
    if source is None or source.path.endswith(".go"):
        if module := _module(given):
            given_upstreams(run).append(module)
            run.catalog.add_export("terraform", lambda: _module_export(module, request))
        return module is not None
    if not source.text.lstrip().startswith("{"):
        return False
    root = formats.root_of(source)
    if formats.is_pulumi_package(root):
        run.catalog.add_export("pulumi", lambda: package_export(root))
    elif export := _dump_export(root, request):
        given_upstreams(run).append(lambda: formats.terraform_providers(root).values())
        run.catalog.add_export("terraform", lambda: export)
    else:
        return False
    return True


def _dump(path: Path) -> Part | None:
    """Another exporter reads provider binaries, which are too large to look into."""
    if path.is_dir() or (path.suffix != ".json" and not _starts_as_json(path)):
        return None
    return formats.root_of(read_named(path, Path.cwd()))


def _starts_as_json(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(64).lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{")
    except OSError:
        return False


def export_terraform(request: ExportRequest) -> Export | None:
    path = Path(request.source).resolve()
    if not path.is_dir():
        root = _dump(Path(request.source))
        return root and _dump_export(root, request)
    top = next((each for each in (path, *path.parents) if (each / "go.mod").is_file()), path)
    inside = "" if top == path else path.relative_to(top).as_posix()
    module = _module(TreePath(DiskTree(top, Path.cwd()), inside, request.source))
    export = module and _module_export(module, request)
    if export and not export.types:
        raise CannotCheck(f"no resource could be read in {request.source}; check it to see why")
    return export


def export_pulumi(request: ExportRequest) -> Export | None:
    root = _dump(Path(request.source))
    return package_export(root) if root and formats.is_pulumi_package(root) else None

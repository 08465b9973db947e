"""The plugins that are installed, and all that they register."""

import os
import sys
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from importlib import import_module
from itertools import chain
from typing import Any

import pluggy

from changelint.model.problems import CannotCheck
from changelint.plugins.hooks import PROJECT, Hooks
from changelint.plugins.platform import Platform
from changelint.plugins.readers import FileReader, ProjectReader

BUILT_IN = (
    "changelint.core",
    "changelint.platforms.cloudformation.plugin",
    "changelint.platforms.kubernetes.plugin",
    "changelint.platforms.nebari.plugin",
    "changelint.platforms.helm.plugin",
    "changelint.platforms.kustomize.plugin",
    "changelint.platforms.plain.plugin",
    "changelint.platforms.pulumi.plugin",
    "changelint.platforms.pydantic.plugin",
    "changelint.platforms.terraform.probe.plugin",
    "changelint.platforms.terraform.plugin",
    "changelint.platforms.provider.plugin",
)


class _Manager(pluggy.PluginManager):
    def parse_hookimpl_opts(self, plugin: object, name: str) -> Any:
        """Most names in a built-in module are imports, and a close look at each adds up."""
        is_import = getattr(plugin, "__name__", "") in BUILT_IN and not name.startswith(PROJECT)
        return None if is_import else super().parse_hookimpl_opts(plugin, name)


class Registry:
    def __init__(self) -> None:
        manager = _Manager(PROJECT)
        manager.add_hookspecs(Hooks)
        for module in BUILT_IN:
            manager.register(import_module(module))
        if _may_have_entry_points():
            try:
                manager.load_setuptools_entrypoints(PROJECT)
            except Exception as error:
                raise CannotCheck(f"an installed plugin failed to load: {error!r}") from error
        self.manager = manager
        readers = sorted(self.listed("readers"), key=lambda reader: -reader.priority)
        self.file_readers = [reader for reader in readers if isinstance(reader, FileReader)]
        self.project_readers = [reader for reader in readers if isinstance(reader, ProjectReader)]
        self._platforms = {platform.name: platform for platform in self.listed("platforms")}

    def listed(self, hook: str) -> list[Any]:
        # pluggy calls the last registered first.
        return list(chain.from_iterable(self._results(hook)[::-1]))

    def named(self, hook: str) -> dict[str, Any]:
        return {name: one for given in self._results(hook)[::-1] for name, one in given.items()}

    def _results(self, hook: str) -> list[Any]:
        results: list[Any] = getattr(self.manager.hook, f"changelint_{hook}")()
        return results

    def platform(self, name: str) -> Platform:
        if name not in self._platforms:
            self._platforms[name] = Platform(name)
        found: Platform = self._platforms[name]
        return found

    @cached_property
    def facts(self) -> Mapping[str, Any]:
        return self.named("facts")

    @cached_property
    def variables(self) -> Mapping[str, Any]:
        return self.named("variables")


@cache
def registry() -> Registry:
    return Registry()


def _may_have_entry_points() -> bool:
    """A first look, at a tenth of the cost of importlib.metadata."""
    return any(f"[{PROJECT}]".encode() in text for text in _entry_point_files())


def _entry_point_files() -> Iterable[bytes]:
    for folder in filter(os.path.isdir, sys.path):
        for name in os.listdir(folder):
            path = f"{folder}/{name}/entry_points.txt"
            if name.endswith((".dist-info", ".egg-info")) and os.path.isfile(path):
                with open(path, "rb") as file:
                    yield file.read()

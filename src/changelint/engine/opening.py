"""The first step of a run. It needs few imports, so that git works while the rest loads."""

from typing import NamedTuple

from changelint.options import Options
from changelint.settings import Settings
from changelint.sources.sides import Sides


class Opening(NamedTuple):
    options: Options
    sides: Sides
    settings: Settings


def open_run(options: Options) -> Opening:
    sides = Sides(options)
    return Opening(options, sides, open_settings(sides, options))


def open_settings(sides: Sides, options: Options) -> Settings:
    """The settings that govern the run. This opens the old side too, which they may name."""
    if options.trust_base:
        sides.open_old(None)
        return Settings.find(sides, sides.old or sides.new, options.settings)
    settings = Settings.find(sides, sides.new, options.settings)
    sides.open_old(settings.values.get("base"))
    return settings

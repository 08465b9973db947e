"""Changes to a chart that its render does not show."""

import re
from collections.abc import Container, Iterator

from changelint.model.findings import Unchecked
from changelint.model.text import Source
from changelint.platforms.helm.charts import Chart
from changelint.platforms.helm.environments import SETTING, environments
from changelint.plugins.run import Run

_OTHER_VALUES = r"values[-._][^/]+\.ya?ml|[^/]+[-._]values\.ya?ml"
_MANIFEST_TEMPLATE = r"templates/(.*/)?[^_/][^/]*\.ya?ml"


def unused_values(chart: Chart, run: Run) -> Iterator[Unchecked]:
    used = {path for one in environments(run) for path in one.values_files}
    for name, source in chart.files.items():
        is_changed = source.path in run.sides.changed and source.path not in used
        if is_changed and re.fullmatch(_OTHER_VALUES, name):
            reason = f"no environment uses these values; list them under {SETTING}"
            yield Unchecked(source.span().location, reason)


def idle_templates(old: Chart, new: Chart, rendered: Container[Source]) -> Iterator[Unchecked]:
    for name, source in new.files.items():
        is_edited = name not in old.files or old.files[name].data != source.data
        if is_edited and source not in rendered and re.fullmatch(_MANIFEST_TEMPLATE, name):
            reason = "this changed template renders nothing with the chart's own values"
            cure = f"give values that switch it on under {SETTING}"
            yield Unchecked(source.span().location, f"{reason}; {cure}")

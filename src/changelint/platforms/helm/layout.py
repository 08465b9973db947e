"""The files that Helm gets, by their names in the scratch folder."""

from collections.abc import Sequence

from changelint.model.text import Source
from changelint.platforms.helm.charts import CHART, SCHEMA, VALUES, Chart

FOLDER = "chart"
# Beside the templates, all that Helm needs unless one of those asks for `.Files`.
_READ_BY_HELM = (CHART, VALUES, SCHEMA, "requirements.yaml", ".helmignore")


class Layout:
    def __init__(self, chart: Chart, values: Sequence[Source]) -> None:
        self.values = {f"values/{source.path}": source for source in values}
        self.files = dict(self.values)
        # Values and metadata.
        self.data = dict(self.values)
        self.templates: dict[str, Source] = {}
        self.definitions: list[Source] = []
        # What `tpl` may make a template of.
        self.scripts: dict[str, Source] = {}
        others: dict[str, Source] = {}
        for folder, one in chart.nested(FOLDER):
            for name, source in one.files.items():
                path, is_template = f"{folder}/{name}", name.startswith("templates/")
                (self.files if is_template or name in _READ_BY_HELM else others)[path] = source
                if is_template and not name.endswith("NOTES.txt"):
                    self.templates[path] = source
                elif name in (CHART, VALUES):
                    self.data[path] = source
                elif name.startswith("crds/"):
                    self.definitions.append(source)
        if any(b"Files" in source.data for source in self.files.values()):
            self.files |= others
            self.scripts = {
                path: source
                for path, source in others.items()
                if source not in self.definitions and b"{{" in source.data
            }

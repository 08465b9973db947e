"""The CI job for each host, filled in from a template."""

import json
from collections.abc import Sequence
from string import Template

from changelint.adoption.scaffolding import TEMPLATES
from changelint.adoption.survey import GITLAB_FILE, Survey
from changelint.model.values import value_at
from changelint.schemas.own_files import read_own
from changelint.sources.tree import Tree

JOB_FILES = {"github": ".github/workflows/changelint.yml", "gitlab": ".gitlab/changelint.yml"}

_GITLAB_RULES = """\
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
"""


class _Template(Template):
    # A job is full of the shell's and the host's dollars.
    delimiter = "%"


def job(host: str, install: Sequence[str], survey: Survey, tree: Tree) -> str:
    template = _Template((TEMPLATES / f"job-{host}.yaml").read_text(encoding="utf-8"))
    if host == "github":
        # The hosted runners come with Helm and Kustomize.
        return template.substitute(branch=json.dumps(survey.branch), install=_script(install, 10))
    image = "python:3.12"
    if survey.renderers:
        image = "condaforge/miniforge3"
        install = [f"conda install --yes --quiet {' '.join(survey.renderers)}", *install]
    pipeline = tree.source(GITLAB_FILE)
    documents = read_own(pipeline) if pipeline else []
    stages = value_at(documents[-1].value, ("stages",)) if documents else None
    named = [stage for stage in stages or () if type(stage) is str and not stage.startswith(".")]
    # Asking for merge request pipelines in a project without them would give each merge request
    # a pipeline of this job alone, which GitLab then trusts in the place of the branch's.
    has_own_pipelines = pipeline is None or "merge_request" in pipeline.text.lower()
    return template.substitute(
        image=image,
        stage=json.dumps("test" if "test" in named or not named else named[0]),
        rules=_GITLAB_RULES if has_own_pipelines else "",
        install=_script(install, 6),
    )


def _script(commands: Sequence[str], indent: int) -> str:
    return f"\n{' ' * indent}".join(commands)

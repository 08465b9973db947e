"""The results of the data sources that can be worked out from the files."""

from contextlib import suppress
from functools import cache

from changelint.formats.yaml_quick import bundled_data
from changelint.model.values import Json
from changelint.platforms.terraform.instances import Instance, formula_from
from changelint.platforms.terraform.language.values import EvaluationError, is_known


@cache
def _formulas() -> Json:
    return bundled_data("terraform/data-sources.yaml")


def work_out(data: Instance) -> None:
    """Record in the instance what reading it gives."""
    evaluator = data.scope.plan.constants
    trace, has_secrets = evaluator.trace, bool(data.secrets)
    outer = trace.sensitive, trace.fallible
    for name, text in _formulas().get(data.block.labels[0], {}).items():
        trace.sensitive = has_secrets
        with suppress(EvaluationError):
            if is_known(value := evaluator.evaluate(formula_from(text), data.written)):
                data.recorded = {**data.recorded, name: value}
                data.secrets = [*data.secrets, (name,)] if trace.sensitive else data.secrets
    trace.sensitive, trace.fallible = outer

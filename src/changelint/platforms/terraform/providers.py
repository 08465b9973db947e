"""The provider configuration that a resource uses, passed down through module calls."""

from typing import TYPE_CHECKING

from changelint.model.values import Unknown
from changelint.platforms.terraform.arguments import Arguments
from changelint.platforms.terraform.hcl.references import static_path, unquoted
from changelint.platforms.terraform.hcl.syntax import Attribute, Block, Expression, Object
from changelint.platforms.terraform.instances import Instance, ResourceType
from changelint.platforms.terraform.language.trace import Outcome

if TYPE_CHECKING:
    from changelint.platforms.terraform.scope import Scope


def _spelled(expression: Expression) -> str:
    return ".".join(map(str, static_path(unquoted(expression)) or ()))


def provider_name(block: Block) -> str:
    """`aws` or `aws.alias`. Empty where an expression picks one instance of a provider."""
    chosen = block.body.attributes.get("provider")
    return _spelled(chosen.expression) if chosen else block.labels[0].partition("_")[0]


def provider_setting(
    scope: "Scope", block: Block, setting: str
) -> "tuple[Scope, Attribute | None, str]":
    """Where a setting of the resource's provider is written, and that provider's name there."""
    name = provider_name(block)
    while name not in scope.module.providers and scope.call:
        passed = scope.call.block.body.attributes.get("providers")
        if passed and isinstance(passed.expression, Object):
            pairs = {_spelled(key): _spelled(value) for key, value in passed.expression.items}
            name = pairs.get(name, name)
        scope = scope.call.scope
    provider = scope.module.providers.get(name)
    return scope, provider.body.attributes.get(setting) if provider else None, name


def with_inherited(
    arguments: Arguments, scope: "Scope", block: Block, known: ResourceType, prior: Instance | None
) -> Arguments:
    """An argument that is not set may fall back on a setting of the provider."""
    values, secrets, assigned_blocks = arguments
    for argument in (name for name in known.inherited if name not in arguments.values):
        keywords = known.schema["properties"][argument]
        if prior and argument in prior.planned and keywords.get("settled"):
            value, sensitive = prior.planned[argument], (argument,) in prior.secrets
        else:
            value, sensitive = _setting(scope, block, keywords["fromProvider"])
        values = {**values, argument: value}
        secrets = [*secrets, (argument,)] if sensitive else secrets
    return Arguments(values, secrets, assigned_blocks)


def _setting(scope: "Scope", block: Block, setting: str) -> Outcome:
    holder, attribute, name = provider_setting(scope, block, setting)
    if attribute and (given := holder.outcome(attribute, {})).value is not None:
        return given
    return Outcome(Unknown(f"provider {name}.{setting}", f"the {setting} of the provider {name}"))

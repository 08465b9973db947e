"""The `immutable` keyword that says what the trials of a member showed."""

from dataclasses import dataclass, field

import orjson

from changelint.model.values import Json
from changelint.platforms.terraform.probe.blocks import COUNT_CHANGES
from changelint.platforms.terraform.probe.configs import Member, Schema, body_of, members_of
from changelint.platforms.terraform.probe.trials import Outcome

REPLACED: Json = {"effect": "replaced"}
UNDECIDED: Json = REPLACED | {"depends": "the provider, which could not plan this offline"}
_BY_VALUE: Json = REPLACED | {"depends": "the old and the new value"}
_BY_OTHERS: Json = REPLACED | {"depends": "the resource's other arguments"}
_NO_ANSWER = {None, Outcome.FAILED, Outcome.KEPT}


@dataclass
class Observed:
    """Outcomes for one member. None: not tried, or the same as another change once normalised."""

    # From the first sample to the second (false to true, less to more), and back.
    up: Outcome | None = None
    down: Outcome | None = None
    added: Outcome | None = None
    dropped: Outcome | None = None
    # Changes between the values of an enumeration, as (old, new).
    choices: dict[tuple[str, str], Outcome] = field(default_factory=dict)

    @property
    def is_decided(self) -> bool:
        return not {self.up, self.down, self.added, self.dropped} <= _NO_ANSWER


def argument_verdict(member: Member, seen: Observed) -> Json:
    outcomes = {seen.up, seen.down, seen.added, seen.dropped, *seen.choices.values()}
    if Outcome.CONDITIONAL in outcomes:
        return _BY_OTHERS
    if Outcome.REPLACED in outcomes:
        return _conditional(member.schema, seen) if Outcome.UPDATED in outcomes else REPLACED
    # The SDK never sees a change to the part of a set's element that its hash leaves out.
    is_unseen = member.in_set and seen.up is Outcome.KEPT
    return None if Outcome.UPDATED in outcomes or is_unseen else UNDECIDED


def _conditional(schema: Schema, seen: Observed) -> Json:
    up, down = seen.up is Outcome.REPLACED, seen.down is Outcome.REPLACED
    if schema.get("type") == "boolean" and up != down:
        return REPLACED | {"when": "self == true" if up else "oldSelf == true"}
    both = "self != null && oldSelf != null"
    if {Outcome.REPLACED, Outcome.UPDATED} <= set(seen.choices.values()):
        pairs = [
            list(pair) for pair, outcome in seen.choices.items() if outcome is Outcome.REPLACED
        ]
        conditions = [f"[oldSelf, self] in {orjson.dumps(pairs).decode()}"]
    elif {seen.up, seen.down} != {Outcome.REPLACED, Outcome.UPDATED}:
        conditions = [both] if up or down else []
    elif schema.get("type") == "number":
        conditions = [f"{both} && self {'>' if up else '<'} oldSelf"]
    else:
        return _BY_VALUE
    if seen.added is Outcome.REPLACED:
        conditions.append("oldSelf == null")
    if seen.dropped is Outcome.REPLACED:
        conditions.append("self == null")
    return REPLACED | {"when": " || ".join(conditions)} if conditions else _BY_VALUE


def block_verdict(block: Member, seen: Observed) -> Json:
    """Whether adding or dropping a block replaces. Its members have their verdicts already."""
    members = list(members_of(block.schema))
    forcing = [member for member in members if member.schema.get("immutable") == REPLACED]
    outcomes = {seen.added, seen.dropped} - {None, Outcome.KEPT}
    is_counted = block.schema["type"] == "array" and block.schema.get("maxItems") != 1
    if outcomes == {Outcome.FAILED}:
        return UNDECIDED | {"when": COUNT_CHANGES}
    if Outcome.REPLACED in outcomes and Outcome.UPDATED in outcomes:
        return REPLACED | {
            "when": "oldSelf == null" if seen.added is Outcome.REPLACED else "self == null"
        }
    if Outcome.REPLACED in outcomes:
        return REPLACED if len(forcing) == len(members) else REPLACED | {"when": COUNT_CHANGES}
    if not forcing or block.schema["type"] != "array":
        return None
    if block.required:
        # It cannot be dropped, so only a second one is left to ask about.
        is_certain = is_counted and any(member.required for member in forcing)
        return REPLACED | {"when": COUNT_CHANGES} if is_certain else None
    holds_forcing = " || ".join(f"has(block.{member.path[-1]})" for member in forcing)
    whole = "(self == null ? oldSelf : self)"
    when = f"(self == null || oldSelf == null) && {whole}.exists(block, {holds_forcing})"
    return REPLACED | {"when": when}


def lay_verdict(schema: Schema, verdict: Json) -> None:
    if verdict is None:
        return
    schema["immutable"] = verdict
    if verdict == REPLACED and (body := body_of(schema)):
        for child in body["properties"].values():
            child.pop("immutable", None)

"""The plan for a root module. The plan for the old side stands in for the state."""

from collections.abc import Sequence
from functools import cached_property, partial

from changelint.model.values import Unknown
from changelint.platforms.terraform.addresses import (
    Address,
    Key,
    Segment,
    format_address,
)
from changelint.platforms.terraform.arguments import read_arguments
from changelint.platforms.terraform.configuration import Configuration
from changelint.platforms.terraform.data_sources import work_out
from changelint.platforms.terraform.dependencies import TRIGGERS, fired_trigger, pending_change
from changelint.platforms.terraform.expansion import Expansion
from changelint.platforms.terraform.hcl.syntax import Attribute, Block, Place
from changelint.platforms.terraform.history import History
from changelint.platforms.terraform.ignores import keep_ignored
from changelint.platforms.terraform.instances import Action, Instance, Verdict
from changelint.platforms.terraform.language.constraints import Type, read_type
from changelint.platforms.terraform.language.evaluator import Evaluator
from changelint.platforms.terraform.language.functions.registry import Workspace
from changelint.platforms.terraform.language.trace import Names, Trace
from changelint.platforms.terraform.language.unknowns import derive
from changelint.platforms.terraform.language.values import Value, unknowns_in
from changelint.platforms.terraform.modules import lifecycle_of
from changelint.platforms.terraform.providers import with_inherited
from changelint.platforms.terraform.resource_types import ResourceTypes
from changelint.platforms.terraform.scope import Scope
from changelint.platforms.terraform.shapes import conform, member
from changelint.platforms.terraform.snapshot import Recorded, Snapshot


class Plan:
    def __init__(
        self,
        configuration: Configuration,
        types: ResourceTypes,
        earlier: "Plan | None" = None,
        snapshot: Snapshot | None = None,
    ) -> None:
        self.configuration = configuration
        self.types = types
        self.earlier = earlier
        self.snapshot = snapshot
        self.history = History(configuration, earlier.deployed() if earlier else [])
        tree, folder = configuration.tree, configuration.folder
        self.workspace = Workspace(tree, folder, earlier is not None, types.run.sides.disk.resolve)
        self.trace = Trace()
        if earlier:
            # An editor compares every edit with the same old plan.
            earlier.trace.iterations = 0
        self.constants = Evaluator(self.workspace, self.trace)
        self.unchecked: dict[Place, str] = {}
        # Those whose keys are not known, by the address of the block.
        self.open_expansions: dict[Address, Expansion] = {}
        self._read_data: dict[str, Recorded] = earlier._read_data if earlier else {}
        self._constraints: dict[str, Type] = earlier._constraints if earlier else {}
        self.root = Scope(self, configuration.root)
        self.instances = list(self.root.all_instances())
        self.scopes: dict[Address, Scope] = {scope.address: scope for scope in self.root.scopes()}
        # One instance of each module, by its folder.
        self.first_scopes = {scope.module.folder: scope for scope in reversed(self.scopes.values())}
        self.is_sound = not self.trace.failures
        for scope in self.scopes.values() if snapshot and not earlier else ():
            for name, _ in scope.module.declared("data"):
                scope.instances(name)

    def deployed(self) -> list[Instance]:
        """The instances that exist once this configuration is applied."""
        if self.snapshot is None:
            return self.instances
        return [
            i for i in self.instances if i.label in self.snapshot.state or i.block.kind == "module"
        ]

    @cached_property
    def deleted(self) -> dict[Address, Instance]:
        """The old instances that are destroyed, by the address that moves have given them."""
        present = {instance.address for instance in self.instances}
        # What was inside a module that can no longer be seen may well be there still.
        opaque = {
            instance.address for instance in self.instances if instance.block.kind == "module"
        }
        return {
            address: instance
            for address, instance in self.history.instances.items()
            if address not in present
            and address not in self.scopes
            and not any(address[:depth] in opaque for depth in range(1, len(address)))
            and not self.history.forgets(address)
        }

    def type_in(self, constraint: Attribute) -> Type:
        """Variables share a few types, and both sides share their variables."""
        text = constraint.place.text
        if text not in self._constraints:
            evaluate = partial(self.constants.evaluate, names={})
            self._constraints[text] = read_type(constraint.expression, evaluate)
        return self._constraints[text]

    def earlier_keys(self, address: Address) -> Sequence[Key]:
        """The keys that a block had, for when those that it has are not known."""
        if self.snapshot and not self.earlier:
            return self.snapshot.keys_of(format_address(address))
        return self.history.keys_of(address)

    def expanded(self, address: Address, expansion: Expansion) -> str:
        """Take note of a block's instances, and say what their existence depends on."""
        if expansion.unknown is None:
            return ""
        self.open_expansions[address] = expansion
        is_as_applied = not self.earlier or self.earlier.has_expansion(expansion.unknown)
        if self.snapshot and is_as_applied and self.earlier_keys(address):
            return ""
        return expansion.unknown.reason

    def has_expansion(self, unknown: Unknown) -> bool:
        return any(expansion.unknown == unknown for expansion in self.open_expansions.values())

    def instantiate(
        self, scope: Scope, block: Block, segment: Segment, names: Names, doubt: str
    ) -> Instance:
        address = (*scope.address, segment)
        known = self.types.of(scope.module, block)
        read = partial(read_arguments, block, known.schema, names, scope)
        arguments = scope.memory.recall((segment, block.text), names, read)
        arguments = with_inherited(
            arguments, scope, block, known, self.history.instances.get(address)
        )
        instance = Instance(scope, block, address, names, known, arguments, doubt)
        if block.kind in ("data", "ephemeral"):
            self._read_source(instance)
            return instance
        if self.snapshot and block.kind == "resource":
            self._settle(instance, self.snapshot)
        if self.earlier:
            self._decide(instance)
        return instance

    def _read_source(self, data: Instance) -> None:
        """Data sources of one type with the same arguments read the same thing."""
        data.identity = derive(data.block.labels[0], data.written).origin
        if data.block.kind == "ephemeral":
            data.is_all_secret = True
        if self.snapshot and not self.earlier and data.label in self.snapshot.state:
            self._read_data[data.identity] = self.snapshot.state[data.label]
        if recorded := self._read_data.get(data.identity):
            # Only its schema says what in a data source is secret.
            data.recorded, data.is_all_secret = recorded.values, True
        else:
            work_out(data)
        if not self.earlier:
            return
        if any(unknown.fresh for unknown in unknowns_in(data.written)):
            data.verdict = Verdict(Action.CREATE)
        elif pending := pending_change(data.scope, data.block):
            data.verdict = Verdict(Action.CREATE, pending.uncertainty)
        if data.is_renewed:
            data.recorded = {}

    def _settle(self, instance: Instance, snapshot: Snapshot) -> None:
        recorded = (snapshot.planned if self.earlier else snapshot.state).get(instance.label)
        values, secrets = snapshot.settle(instance.written, recorded)
        if recorded and not self.earlier:
            instance.recorded = recorded.values
            secrets |= recorded.secrets
            values = _chosen_by_provider(instance, recorded) | values
        schema = instance.type.schema
        conformed = {name: conform(value, member(schema, name)) for name, value in values.items()}
        instance.written = instance.planned = conformed
        instance.secrets = [*instance.secrets, *((name,) for name in sorted(secrets))]

    def _earlier_doubt(self, address: Address) -> str:
        """What it depends on whether the old side had an instance that we did not see there."""
        unseen = self.earlier.open_expansions if self.earlier and not self.snapshot else {}
        for depth, segment in enumerate(address):
            if expansion := unseen.get((*address[:depth], Segment(segment.name))):
                return expansion.unknown.reason if expansion.unknown else ""
        return ""

    def _decide(self, instance: Instance) -> None:
        prior = self.history.prior_of(instance)
        if prior is None:
            is_adopted = instance.block.kind == "module" or self.history.adopts(instance.address)
            if not is_adopted:
                instance.verdict = Verdict(Action.CREATE, self._earlier_doubt(instance.address))
            return
        instance.prior, instance.identity = prior, prior.identity
        instance.doubt = instance.doubt or prior.doubt
        if instance.block.kind == "module":
            return
        ignored = lifecycle_of(instance.block).get("ignore_changes")
        planned = keep_ignored(ignored, prior.planned, instance.written, instance.type.schema)
        instance.planned = {name: value for name, value in planned.items() if value is not None}
        instance.verdict = verdict = self.types.verdict(prior, instance)
        if verdict.action is Action.REPLACE and not verdict.doubt:
            return
        trigger = fired_trigger(instance.scope, instance.block, instance.names)
        if trigger and not (trigger.doubt and verdict.action is Action.REPLACE):
            instance.trigger = trigger
            instance.verdict = Verdict(Action.REPLACE, trigger.doubt, verdict.changed, TRIGGERS)


def _chosen_by_provider(instance: Instance, recorded: Recorded) -> dict[str, Value]:
    return {
        name: value
        for name, value in recorded.values.items()
        if member(instance.type.schema, name).get("computed") == "optional"
        and isinstance(value, str | int | float)
    }

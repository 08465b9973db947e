"""A provider on the Plugin Framework, asked for its schemas as the Framework's server asks."""

from changelint.model.values import Json, Unknown, value_at
from changelint.platforms.provider.go.values import (
    Function,
    Opaque,
    Place,
    Pointer,
    Slice,
    Struct,
    Value,
    pointee,
)
from changelint.platforms.provider.model import FRAMEWORK, Member, Node
from changelint.platforms.provider.source.attributes import AttributeReading
from changelint.platforms.provider.source.library import new_struct
from changelint.platforms.provider.source.reading import type_name
from changelint.platforms.provider.source.replacement import mark_hooked_replacements

# The provider's method that lists each kind, and the kind's method that gives its schema.
_KINDS = {
    "resource": ("Resources", "Schema"),
    "data-source": ("DataSources", "Schema"),
    "ephemeral-resource": ("EphemeralResources", "Schema"),
    "list-resource": ("ListResources", "ListResourceConfigSchema"),
    "action": ("Actions", "Schema"),
    "state-store": ("StateStores", "Schema"),
    "function": ("Functions", "Definition"),
}


class FrameworkReading(AttributeReading):
    def read_provider(self, value: Value, entry: Place) -> None:
        if not isinstance(self.struct(value, entry, "the whole provider"), Struct):
            self.provider.open_kinds |= _KINDS.keys()
            return
        prefix = self._ask(value, "Metadata", entry).slots.get("TypeName", "")
        self._add("provider", "", self._schema(value, "Schema", entry))
        if self._method(value, "MetaSchema", entry):
            self._add("provider-meta", "", self._schema(value, "MetaSchema", entry))
        for kind, (listing, _) in _KINDS.items():
            if method := self._method(value, listing, entry):
                self._read_kind(kind, method, prefix)

    def _read_kind(self, kind: str, listing: Function, prefix: Value) -> None:
        place = listing.code.place
        factories = self.machine.call(listing, [Opaque(place, present=True)], place)
        unsure = factories.unsure if type(factories) is Slice else factories
        if type(unsure) is Opaque:
            self.unchecked(unsure, f"which {kind}s there are")
            self.provider.open_kinds.add(kind)
        for factory in factories.items if type(factories) is Slice else ():
            instance = factory if type(factory) is Opaque else self.machine.call(factory, (), place)
            if isinstance(self.struct(instance, place, f"a {kind}"), Struct):
                self.read_member(kind, instance, prefix, place)
            else:
                self.provider.open_kinds.add(kind)

    def read_member(self, kind: str, instance: Value, prefix: Value, entry: Place) -> None:
        metadata = self._ask(instance, "Metadata", entry, ProviderTypeName=prefix)
        setting = "Name" if kind == "function" else "TypeName"
        name, entry = metadata.slots.get(setting, ""), metadata.places.get(setting, metadata.place)
        if metadata.unsure or type(name) is not str:
            cause = metadata.unsure or (name if type(name) is Opaque else Opaque(entry))
            self.unchecked(cause, f"the name of a {kind}")
            self.provider.open_kinds.add(kind)
            name = f"({type_name(instance)})"
        if kind == "function":
            self._add(kind, name, self._function(instance, entry))
            return
        node = self._schema(instance, _KINDS[kind][1], entry)
        mark_hooked_replacements(node, self._method(instance, "ModifyPlan", entry))
        self._add(kind, name, node)
        if self._method(instance, "IdentitySchema", entry):
            self._add("identity", name, self._schema(instance, "IdentitySchema", entry))

    def _add(self, kind: str, name: str, value: Node) -> None:
        self.provider.members.append(Member(kind, name, FRAMEWORK, value))

    def _method(self, instance: Value, name: str, entry: Place) -> Function | None:
        method = self.machine.select(instance, name, entry)
        return method if type(method) is Function else None

    def _ask(self, instance: Value, name: str, entry: Place, **request: Value) -> Struct:
        """The response that the method fills in."""
        method = self._method(instance, name, entry)
        place = method.code.place if method else entry
        diagnostics = Opaque(place, present=True, symbol="framework/diag.Diagnostics")
        response = new_struct(self.machine, place, "framework/.Response", Diagnostics=diagnostics)
        for part in ("Schema", "IdentitySchema", "Definition"):
            response.slots[part] = new_struct(self.machine, place, "framework/.Schema")
        question = new_struct(self.machine, place, "framework/.Request", **request)
        self.machine.call(method, (Opaque(place, present=True), question, Pointer(response)), place)
        return response

    def _answer(self, instance: Value, method: str, part: str, entry: Place) -> Struct | Json:
        response = self._ask(instance, method, entry)
        return self.struct(response.unsure or response.slots[part], entry, "a schema")

    def _schema(self, instance: Value, method: str, entry: Place) -> Node:
        part = method if method == "IdentitySchema" else "Schema"
        schema = self._answer(instance, method, part, entry)
        if not isinstance(schema, Struct):
            return self.placed({"MoreFields": schema} if schema else {}, entry)
        return self.with_fields(self.placed({}, entry, schema), schema, 0)

    def _function(self, instance: Value, entry: Place) -> Node:
        definition = self._answer(instance, "Definition", "Definition", entry)
        if not isinstance(definition, Struct):
            return self.placed({"Return": definition, "Parameters": definition}, entry)
        slots = definition.slots
        listed = slots.get("Parameters")
        written = list(listed.items) if type(listed) is Slice else [listed]
        written += [
            listed.unsure if type(listed) is Slice else None,
            slots.get("VariadicParameter"),
        ]
        parameters = [self._parameter(each, entry) for each in written if each]
        node = {
            "Parameters": parameters,
            "Names": [value_at(parameter, ("Name",)) for parameter in parameters],
            "Return": slots.get("Return") and self._parameter(slots["Return"], entry),
        }
        return self.placed(node, entry, definition)

    def _parameter(self, value: Value, entry: Place) -> Node | Unknown:
        place = value.place if type(value) is Struct else entry
        node = self.attribute(value, place, "a function's signature", 0)
        if isinstance(node, dict):
            node["Name"] = self.text(pointee(value).slots.get("Name"))
        return node

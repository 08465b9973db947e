"""What the evaluator knows about the SDK, the Framework and the bridge without their source."""

import re
from functools import cache

from changelint.platforms.provider.go import standard
from changelint.platforms.provider.go.machine import Machine
from changelint.platforms.provider.go.natives import modelled, pure
from changelint.platforms.provider.go.program import Library
from changelint.platforms.provider.go.types import Named
from changelint.platforms.provider.go.values import (
    Map,
    Native,
    Opaque,
    Place,
    Pointer,
    Struct,
    Value,
    pointee,
)

SDK_TYPES = ("invalid", "bool", "int", "float", "string", "list", "map", "set")
CONFIG_MODES = ("Auto", "Attr", "Block")
FRAMEWORK_FLAGS = ("Optional", "Required", "Computed", "Sensitive", "WriteOnly")
# Marks a bridge whose remaining resources get their tokens by rule.
COMPUTED_TOKENS = "bridge.ComputeTokens"

_SHORT_NAMES = [
    (re.compile(pattern), name)
    for pattern, name in {
        r"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema": "sdk",
        r"github.com/hashicorp/terraform(-plugin-sdk)?/helper/schema": "sdk1",
        r"github.com/hashicorp/terraform-plugin-sdk(?:/v2)?/(?:helper/)?(.*)": r"sdk/\1",
        r"github.com/hashicorp/terraform-plugin-framework/types(/basetypes)?": "framework/types",
        r"github.com/hashicorp/terraform-plugin-framework-timeouts/.*": "framework/timeouts",
        r"github.com/hashicorp/terraform-plugin-framework(?:-\w+)?/(.*)": r"framework/\1",
        r"github.com/(hashicorp|zclconf)/go-cty/cty": "cty",
        r"github.com/pulumi/pulumi-terraform-bridge/(v\d/pkg/)?pf(/tfbridge)?": "bridge/pf",
        r"github.com/pulumi/pulumi-terraform-bridge/v\d/pkg/tfbridge(/info)?": "bridge",
        r"github.com/pulumi/pulumi-terraform-bridge/(?:v\d/pkg/)?(.*)": r"bridge/\1",
        r"github.com/pulumi/pulumi/(?:sdk|pkg)/.*/(\w+)": r"pulumi/\1",
        r"golang.org/x/exp/slices": "slices",
        r"golang.org/x/exp/maps": "exp/maps",
    }.items()
]


@cache
def _shorten(path: str) -> str:
    for pattern, name in _SHORT_NAMES:
        if found := pattern.fullmatch(path):
            return found.expand(name)
    return path


def new_struct(machine: Machine, place: Place, name: str, **slots: Value) -> Struct:
    return Struct(Named(name, None, True), slots, {}, place, machine.era)


def schema_map(machine: Machine, place: Place, resource: Value) -> Value:
    """The SDK's `Resource.SchemaMap`."""
    build = machine.select(resource, "SchemaFunc", place)
    return machine.call(build, (), place) if build else machine.select(resource, "Schema", place)


def _timeouts(shape: str, operations: str = "") -> Native:
    def build(machine: Machine, place: Place, _context: Value, options: Value = None) -> Value:
        if type(options) is Opaque:
            return options
        chosen = operations.split() or [
            name
            for name in ("Create", "Read", "Update", "Delete")
            if options is not None and options.slots.get(name)
        ]
        text = new_struct(machine, place, "framework/timeouts.StringAttribute", Optional=True)
        names = [name.lower() for name in chosen or ["Read"]]
        attributes = Map(None, dict.fromkeys(names, text), dict.fromkeys(names, place), machine.era)
        kind = f"framework/timeouts.SingleNested{shape}"
        return new_struct(machine, place, kind, Optional=True, Attributes=attributes)

    return modelled(build)


def _getter(flag: str) -> Native:
    return modelled(lambda machine, place, owner: machine.select(owner, flag, place) or False)


def _auto_name(machine: Machine, place: Place, name: Value, *_: Value) -> Value:
    default = Opaque(place, present=True)
    return Pointer(new_struct(machine, place, "bridge.Schema", Name=name, Default=default))


def _compute_tokens(machine: Machine, place: Place, bridge: Value, *_: Value) -> None:
    for name in ("Resources", "DataSources"):
        mappings = pointee(bridge).slots.get(name) or Map(None, {}, {}, machine.era)
        if type(mappings) is Map:
            mappings.unsure = mappings.unsure or Opaque(place, symbol=COMPUTED_TOKENS)
            pointee(bridge).slots[name] = mappings


def _apply_aliases(machine: Machine, place: Place, bridge: Value) -> None:
    pointee(bridge).slots["AutoAliases"] = True


def _token(package: str, module: str, name: str) -> str:
    return f"{package}:{module}/{name[0].lower()}{name[1:]}:{name}"


_UNCHANGED = modelled(lambda _machine, _place, value: value)
_ALL = "Create Read Update Delete"
_SDK_CONVERSIONS = (
    *("ValueType", "SchemaConfigMode", "InternalMap", "CustomizeDiffFunc", "StateUpgradeFunc"),
    *(f"{name}{end}Func" for name in (*_ALL.split(), "State") for end in ("", "Context")),
    *(f"Schema{name}Func" for name in ("Default", "DiffSuppress", "Set", "State", "Validate")),
    "SchemaValidateDiagFunc",
)

_SYMBOLS: dict[str, Value] = {
    **standard.SYMBOLS,
    **{
        f"{sdk}.{name}": value
        for sdk in ("sdk", "sdk1")
        for name, value in {
            **{f"Type{name.title()}": number for number, name in enumerate(SDK_TYPES)},
            **{f"SchemaConfigMode{name}": number for number, name in enumerate(CONFIG_MODES)},
            **dict.fromkeys(_SDK_CONVERSIONS, _UNCHANGED),
            "Resource.SchemaMap": modelled(schema_map),
        }.items()
    },
    **{f".Is{name}": _getter(name) for name in FRAMEWORK_FLAGS},
    ".NestedObject": Named("framework/.NestedObject", None, True),
    "framework/timeouts.Attributes": _timeouts("Attribute"),
    "framework/timeouts.AttributesAll": _timeouts("Attribute", _ALL),
    "framework/timeouts.AttributesWithOpts": _timeouts("Attribute"),
    "framework/timeouts.Block": _timeouts("Block"),
    "framework/timeouts.BlockAll": _timeouts("Block", _ALL),
    "framework/timeouts.BlockWithOpts": _timeouts("Block"),
    "bridge.True": pure(lambda: True),
    "bridge.False": pure(lambda: False),
    "bridge.BoolRef": _UNCHANGED,
    "bridge.MakeResource": pure(_token),
    "bridge.MakeDataSource": pure(_token),
    **dict.fromkeys(("bridge.MakeType", "bridge.MakeMember"), pure(lambda *all: ":".join(all))),
    **{
        f"bridge.AutoName{variant}": modelled(_auto_name)
        for variant in ("", "WithCustomOptions", "Transform")
    },
    **{
        f"bridge.{owner}.{must}{method}": modelled(model)
        for owner in ("Provider", "ProviderInfo")
        for must in ("", "Must")
        for method, model in (
            ("ComputeTokens", _compute_tokens),
            ("ApplyAutoAliases", _apply_aliases),
        )
    },
    "bridge/tfbridge/x.ComputeDefaults": modelled(_compute_tokens),
    "bridge/tfbridge/x.AutoAliasing": modelled(lambda *call: _apply_aliases(*call[:3])),
    **{
        f"pulumi/tokens.{name}": _UNCHANGED
        for name in ("Type", "ModuleMember", "Module", "Package", "Token")
    },
}

_STRUCT = re.compile(
    r"sdk1?\.(Schema|Resource|Provider|StateUpgrader|ResourceImporter|ResourceIdentity)"
    r"|framework/.*\.(Schema|Opts|\w+(Attribute|Block|Object|Request|Response|Parameter|Return))"
    r"(?<!\.NestedAttribute)"
    r"|framework/types\.(List|Set|Map|Object|Tuple)Type"
    r"|bridge\.(Provider|Resource|DataSource|Schema)(Info)?"
    r"|sync\.(Once|Mutex|RWMutex)"
)
_NUMBERS = ("sdk.ValueType", "sdk1.ValueType", "sdk.SchemaConfigMode", "sdk1.SchemaConfigMode")
_HARMLESS = re.compile(
    r"(?!.*\.Range$)(sdk1?|framework|bridge|pulumi|cty|fmt|log|errors|strings|context|os|sync"
    r"|sort|github.com/hashicorp/terraform-plugin-(log|go|mux))[./]"
)


@cache
def _type_named(name: str) -> Named:
    return Named("int") if name in _NUMBERS else Named(name, None, bool(_STRUCT.fullmatch(name)))


LIBRARY = Library(_shorten, _SYMBOLS, _type_named, lambda name: bool(_HARMLESS.match(name)))

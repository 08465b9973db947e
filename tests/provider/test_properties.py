"""A valid schema has no finding, and one injected fault is found, alone and on its line."""

import random
from dataclasses import dataclass, field

import pytest

TEXT = "&schema.Schema{Type: schema.TypeString}"
SCALARS = {"String": '"x"', "Int": "0", "Bool": "false", "Float": "1.5"}
FLAGS = [["Optional"], ["Required"], ["Computed"], ["Optional", "Computed"]]


@dataclass
class Field:
    path: tuple
    kind: str
    settings: dict
    children: list = field(default_factory=list)

    def only(self, *flags):
        return {"Optional", "Required", "Computed"} & self.settings.keys() == set(flags)

    @property
    def is_scalar(self):
        return self.kind in SCALARS

    @property
    def is_plain(self):
        """Nothing but a type and flags."""
        return self.settings.keys() <= {"Type", "Elem", "Optional", "Required", "Computed"}


# The rule, the fields in which the fault is the only one, and the setting that makes it.
FAULTS = [
    ("provider/flags", lambda f: f.only("Required"), "Optional", "true"),
    ("provider/flags", lambda f: f.only("Required") and f.is_plain, "Computed", "true"),
    ("provider/missing-type", lambda f: f.is_scalar, "Type", "schema.TypeInvalid"),
    ("provider/missing-type", lambda f: f.kind == "Set" and not f.children, "Elem", "nil"),
    ("computed-default", lambda f: f.is_scalar and "Computed" in f.settings, "Default", "0"),
    ("required-setting", lambda f: f.is_scalar and f.only("Required"), "Default", '""'),
    ("computed-only-setting", lambda f: f.only("Computed"), "StateFunc", "normalise"),
    ("computed-only-setting", lambda f: f.only("Computed"), "InputDefault", '"x"'),
    ("collection-setting", lambda f: f.kind == "List", "Set", "schema.HashString"),
    ("bounds-on-scalar", lambda f: f.is_scalar and f.only("Optional"), "MinItems", "1"),
    ("suppress-on-refresh", lambda f: True, "DiffSuppressOnRefresh", "true"),
    ("import-flag", lambda f: True, "OptionalForImport", "true"),
    ("config-mode", lambda f: not f.children, "ConfigMode", "schema.SchemaConfigModeBlock"),
    ("computed-when", lambda f: "Computed" not in f.settings, "ComputedWhen", '[]string{"a"}'),
    ("reference-path", lambda f: True, "RequiredWith", '[]string{"nowhere"}'),
    ("reference-path", lambda f: True, "RequiredWith", '[]string{"f0.1.f0"}'),
    ("reference-target", lambda f: True, "RequiredWith", '[]string{"name"}'),
]


def valid_fields(rng, path=()):
    fields = []
    for number in range(rng.randint(2, 4)):
        kind = rng.choice([*SCALARS, "List", "List", "Set", "Map"])
        settings = {"Type": f"schema.Type{kind}"} | dict.fromkeys(rng.choice(FLAGS), "true")
        fields.append(one := Field((*path, f"f{number}"), kind, settings))
        if kind in ("List", "Set") and len(path) < 3 and rng.random() < 0.6:
            one.children = valid_fields(rng, one.path)
        elif not one.is_scalar:
            settings["Elem"] = TEXT
        if one.only("Computed") or rng.random() < 0.4:
            continue
        if one.is_scalar and one.only("Optional"):
            settings["Default"] = SCALARS[kind]
        settings |= {"MaxItems": "3"} if kind in ("List", "Set") else {"ValidateFunc": "validate"}
    return fields


def every(fields):
    for one in fields:
        yield one
        yield from every(one.children)


def source(fields, rng, late=""):
    """Some fields are written in place and some in helpers, with a setting to a line."""
    helpers = []

    def literal(one):
        lines = "".join(f"{name}: {value},\n" for name, value in one.settings.items())
        block = f"Elem: &schema.Resource{{Schema: {mapping(one.children)}}},\n"
        text = f"&schema.Schema{{\n{lines}{block if one.children else ''}}}"
        if rng.random() < 0.5:
            return text
        helpers.append(f"func {'_'.join(one.path)}() *schema.Schema {{ return {text} }}\n")
        return f"{'_'.join(one.path)}()"

    def mapping(members):
        entries = "".join(f'"{one.path[-1]}": {literal(one)},\n' for one in members)
        return f"map[string]*schema.Schema{{\n{entries}}}"

    home = rng.choice(
        [
            "Schema: s",
            'ResourcesMap: map[string]*schema.Resource{"a_b": {Schema: s}}',
            'DataSourcesMap: map[string]*schema.Resource{"a_b": {Schema: s}}',
        ]
    )
    return (
        f"\nfunc Provider() *schema.Provider {{\ns := {mapping(fields)}\n"
        's["name"] = &schema.Schema{Type: schema.TypeString, Required: true}\n'
        f"{late}\nreturn &schema.Provider{{{home}}}\n}}\n{''.join(helpers)}"
    )


def with_fault(fields, rng, fits, setting, value):
    """The source, or None if no field suits. The faulty line ends in a comment."""
    if not (candidates := list(filter(fits, every(fields)))):
        return None
    victim = rng.choice(candidates)
    if rng.random() < 0.5:
        steps = ".Elem.(*schema.Resource).Schema".join(f'["{name}"]' for name in victim.path)
        return source(fields, rng, f"s{steps}.{setting} = {value} /* fault */")
    victim.settings[setting] = f"{value} /* fault */"
    return source(fields, rng)


@pytest.mark.parametrize("seed", range(len(FAULTS) * 4))
def test_exactly_the_injected_fault_is_found(project, go, seed):
    rng = random.Random(seed)
    rule, *fault = FAULTS[seed % len(FAULTS)]
    faulty = None
    while faulty is None:
        fields = valid_fields(rng)
        valid = source(fields, rng)
        faulty = with_fault(fields, rng, *fault)
    report = project.write({"provider.go": go(valid)}).report()
    assert report["findings"] == report["unchecked"] == []

    [finding] = project.write({"provider.go": go(faulty)}).report()["findings"]
    assert finding["rule"] == (rule if "/" in rule else f"provider-sdk/{rule}")
    # Two settings in one literal are equally at fault, so either of their lines will do.
    lines = [finding["line"], *(each["line"] for each in finding["related"])]
    assert faulty[: faulty.index("/* fault */")].count("\n") + 1 in lines

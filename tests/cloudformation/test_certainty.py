"""Random functions, against their values in every stack that could have them."""

import random
from itertools import product

VALUES = ("a", "b", "c", "ab", "")
REGIONS = ("eu", "us", "ap")
CONDITIONS = {
    "PisA": {"Fn::Equals": [{"Ref": "P"}, "a"]},
    "Alike": {"Fn::Equals": [{"Ref": "P"}, {"Ref": "Q"}]},
    "Away": {"Fn::Not": [{"Fn::Equals": ["eu", {"Ref": "AWS::Region"}]}]},
    "Either": {"Fn::Or": [{"Condition": "PisA"}, {"Fn::Equals": [{"Ref": "Q"}, "b"]}]},
    "Both": {"Fn::And": [{"Condition": "Away"}, {"Condition": "Either"}]},
}
HEAD = {
    "Parameters": {
        "P": {"Type": "String", "Default": "a"},
        "Q": {"Type": "String", "AllowedValues": ["a", "b"]},
    },
    "Mappings": {"M": {"eu": {"K": "a"}, "us": {"K": "a"}, "ap": {"K": "b"}}},
    "Conditions": CONDITIONS,
}
STACKS = [
    {"P": p, "Q": q, "AWS::Region": region} for p, q, region in product(VALUES, "ab", REGIONS)
]


def expression(chance, depth):
    def inner():
        return expression(chance, depth - 1)

    match chance.randrange(8 if depth else 3):
        case 0:
            return chance.choice("ab")
        case 1:
            return {"Ref": chance.choice(["P", "Q", "AWS::Region"])}
        case 2:
            return {"Fn::FindInMap": ["M", {"Ref": "AWS::Region"}, "K"]}
        case 3:
            return {"Fn::Join": [chance.choice(["", "-"]), [inner(), inner()]]}
        case 4:
            return {"Fn::Sub": ["${X}${P}", {"X": inner()}]}
        case 5:
            return {"Fn::Select": [chance.randrange(2), [inner(), inner()]]}
    return {"Fn::If": [chance.choice(list(CONDITIONS)), inner(), inner()]}


def value(written, stack):
    if type(written) is list:
        return [value(item, stack) for item in written]
    if type(written) is not dict:
        return written
    ((name, argument),) = written.items()
    if name == "Fn::Sub":
        return value(argument[1]["X"], stack) + stack["P"]
    given = value(argument, stack)
    return {
        "Ref": lambda: stack[given],
        "Condition": lambda: value(CONDITIONS[given], stack),
        "Fn::Equals": lambda: given[0] == given[1],
        "Fn::Not": lambda: not given[0],
        "Fn::Or": lambda: any(given),
        "Fn::And": lambda: all(given),
        "Fn::If": lambda: given[1] if value(CONDITIONS[given[0]], stack) else given[2],
        "Fn::Join": lambda: given[0].join(given[1]),
        "Fn::Select": lambda: given[1][given[0]],
        "Fn::FindInMap": lambda: HEAD["Mappings"]["M"][given[1]]["K"],
    }[name]()


def test_an_error_holds_in_every_stack_and_silence_under_the_defaults(project):
    chance = random.Random(1)
    pairs = {f"R{n}": [expression(chance, n % 3 + 1) for _ in "12"] for n in range(300)}
    for side, folder in enumerate(("old", "new")):
        resources = {
            name: {"Type": "AWS::SNS::Topic", "Properties": {"TopicName": pair[side]}}
            for name, pair in pairs.items()
        }
        project.write({f"{folder}/stack.json": HEAD | {"Resources": resources}})
    findings = project.report("new", "--old", "old")["findings"]
    said = {one["resource"]: one["severity"] for one in findings if one["effect"] == "replaced"}
    assert {*said.values()} == {"error", "warning"}
    for name, (old, new) in pairs.items():
        differing = [stack for stack in STACKS if value(old, stack) != value(new, stack)]
        if said.get(name) == "error":
            assert differing == STACKS, (old, new)
        elif name not in said:
            assert [stack for stack in differing if stack["P"] == "a"] == [], (old, new)

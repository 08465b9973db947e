"""Random configurations, each with a few random edits."""

import random

from tests.terraform.transitions import Transition

# For each type: its arguments that take any string, and the attributes that others may use.
TYPES = {
    "random_pet": (["prefix = {}", "keepers = {{ a = {} }}"], ["id", "separator", "length"]),
    "null_resource": (["triggers = {{ a = {} }}"], ["id"]),
    "terraform_data": (
        ["input = [{}]", "triggers_replace = [{}]"],
        ["id", "output[0]", "input[0]"],
    ),
    "random_uuid": (["keepers = {{ a = {} }}"], ["id", "result"]),
}
WRAPPERS = [
    *["{}"] * 4,
    '"x-${{{}}}"',
    "upper({})",
    'try({}, "none")',
    'coalesce({}, "none")',
    'lookup({{ k = {} }}, "k", "none")',
    'element(["first", {}], 0)',
    "length([{}])",
    'true ? "taken" : {}',
    "[for each_one in [{}] : each_one][0]",
    "md5(jsonencode({{ k = {} }}))",
]
REPETITIONS = [
    *[("", "")] * 4,
    ("count = 2", "[0]"),
    ("count = «2|1»", "[0]"),
    ("count = «1|3»", "[0]"),
    ("«|count = 1»", "«|[0]»"),
    ('for_each = toset(["p", "«q|r»"])', '["p"]'),
    ('«count = 1|for_each = toset(["p"])»', '«[0]|["p"]»'),
]


class Generator:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.blocks = []

    def sometimes(self, chance):
        return self.random.random() < chance

    def constant(self):
        return '"«a|b»"' if self.sometimes(0.25) else '"a"'

    def value(self, resources):
        if resources and self.sometimes(0.6):
            kind, address = self.random.choice(resources)
            value = f"{address}.{self.random.choice(TYPES[kind][1])}"
        else:
            value = self.constant()
        value = self.random.choice(WRAPPERS).format(value)
        if self.sometimes(0.25):
            name = f"l{len(self.blocks)}"
            self.blocks.append(f"locals {{\n{name} = {value}\n}}")
            return f"local.{name}"
        return value

    def lifecycle(self, arguments, resources):
        settings = []
        if self.sometimes(0.2):
            argument = self.random.choice(arguments).split()[0]
            step = (
                self.random.choice(["", ".a", '["a"]'])
                if argument in ("keepers", "triggers")
                else ""
            )
            settings.append(f"ignore_changes = [{argument}{step}]")
        if resources and self.sometimes(0.15):
            suffix = self.random.choice(["", ".id"])
            settings.append(f"replace_triggered_by = [{self.random.choice(resources)[1]}{suffix}]")
        return ["lifecycle {", *settings, "}"]

    def resource(self, resources):
        kind = self.random.choice(list(TYPES))
        name = f"r{len(self.blocks)}"
        repetition, key = self.random.choice(REPETITIONS)
        arguments = TYPES[kind][0]
        lines = [argument.format(self.value(resources)) for argument in arguments]
        if self.sometimes(0.12):
            if self.sometimes(0.6):
                self.blocks.append(f"«|moved {{\nfrom = {kind}.{name}\nto = {kind}.{name}b\n}}»")
            name += "«|b»"
        body = [repetition, *lines, *self.lifecycle(arguments, resources)]
        self.blocks.append("\n".join([f'resource "{kind}" "{name}" {{', *body, "}"]))
        return kind, f"{kind}.{name}{key}"


def random_transition(seed, groups=25):
    """Groups of resources that refer to one another, so that one plan judges many."""
    generator = Generator(seed)
    for _ in range(groups):
        resources = []
        for _ in range(4):
            resources.append(generator.resource(resources))
    return Transition(f"seed {seed}", {"main.tf": "\n".join(generator.blocks) + "\n"})


# `u` is a string that a test supplies.
CONSTANTS = [
    *("0", "1", "-1", "2.5", "true", "null", "[]", "{}", '""', '"a"', '"1"', '"%s"', "u", "u"),
    *('["b", "a"]', "{ a = 1 }", '"a-${u}"', '[u, "a"]'),
]
# Without `can`, `try` and `coalesce`, whose results follow the type of `u`, which an unknown lacks.
FORMS = [
    *("[@, @]", "{ a = @, b = @ }", '"${@}x"', "(@)[@]", "(@).a", "(@)[*]", "(@ ? @ : @)"),
    *("(@ == @)", "(@ + @)", "(@ || @)", "[for k, v in @ : [k, @]]", "{ for v in @ : @ => v... }"),
    '"%{ for v in @ }${v}%{ endfor }"',
    *(f"{name}(@)" for name in ("length", "toset", "tolist", "tomap", "flatten", "sort", "keys")),
    *(f"{name}(@)" for name in ("compact", "distinct", "one", "anytrue", "jsonencode")),
    *(f"{name}(@, @)" for name in ("concat", "merge", "contains", "join")),
    *(f"{name}(@, @)" for name in ("format", "split", "element", "zipmap", "startswith")),
    *(f"{name}(@, @, @)" for name in ("lookup", "slice", "substr", "replace")),
]


def random_expression(chance, depth=2):
    if not depth or chance.random() < 0.2:
        return chance.choice(CONSTANTS)
    first, *others = chance.choice(FORMS).split("@")
    return first + "".join(random_expression(chance, depth - 1) + text for text in others)

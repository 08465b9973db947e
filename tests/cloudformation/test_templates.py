"""Template updates, through the command."""

import json
import random

import pytest

ENV = "Parameters: {Env: {Type: String, Default: dev}}\n"
PROD = ENV + "Conditions: {IsProd: !Equals [!Ref Env, prod]}\n"


def queue(name, head="", more=""):
    return (
        f"Resources:\n  Jobs:\n    Type: AWS::SQS::Queue\n    Properties:\n"
        f"      QueueName: {name}\n{more}{head}"
    )


def brief(findings):
    return ["{resource} {line}:{column} {severity} {rule}".format(**one) for one in findings]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("!Sub ${AWS::StackName}-jobs", "!Join ['-', [!Ref AWS::StackName, jobs]]"),
        ("!Sub ${Env}-jobs", "!Sub ['${Stage}-jobs', {Stage: !Ref Env}]"),
        ("!Sub ${AWS::Region}", "!Ref AWS::Region"),
        ("dev-jobs", "!Sub ${Env}-jobs"),
        ("jobs", "!Select [1, !Split [',', 'a,jobs']]"),
        ("'20'", "20"),
        ("'{{resolve:ssm:a}}'", "!Sub '{{resolve:ssm:a}}'"),
        ("!Sub '{{resolve:ssm:${Env}}}'", "!Join ['', ['{{resolve:ssm:', !Ref Env, '}}']]"),
        ("'012'", "012"),
        ("'${a}'", "!Sub ${!a}"),
        ("!If [IsProd, a, b]", "{'Fn::If': [IsProd, a, b]}"),
        ("!Select [0, !GetAZs '']", "!Select ['0', {'Fn::GetAZs': !Ref AWS::Region}]"),
        ("null", "!Ref AWS::NoValue"),
    ],
)
def test_spelling_is_no_change(update, old, new):
    assert update(queue(old, PROD), queue(new, PROD)) == []


@pytest.mark.parametrize(
    ("old", "new", "doubt"),
    [
        ("jobs", "tasks", None),
        ("!Sub ${AWS::StackName}-jobs", "!Sub ${AWS::StackName}-tasks", None),
        ("!Sub ${Env}-jobs", "!Sub ${Env}-jobs-2", None),
        ("!Ref AWS::NoValue", "!Ref AWS::StackName", None),
        ("!If [IsProd, a, b]", "!If [IsProd, c, d]", None),
        ("!If [IsProd, a, b]", "!If [IsProd, c, b]", 'whether the parameter Env is "prod"'),
        ("prod-jobs", "!Sub ${Env}-jobs", 'whether the stack takes the default of Env ("dev")'),
        ("jobs", "!Ref AWS::StackName", "AWS::StackName"),
        ("!ImportValue a", "!ImportValue b", "the export b"),
        ("'{{resolve:ssm:a}}'", "'{{resolve:ssm:b}}'", "what its dynamic reference resolves to"),
    ],
)
def test_replacement_is_an_error_only_if_certain(update, old, new, doubt):
    [finding] = update(queue(old, PROD), queue(new, PROD))
    assert (finding["rule"], finding["line"]) == ("core/replaced", 5)
    assert finding["severity"] == ("warning" if doubt else "error")
    assert finding["message"].endswith(f"That depends on {doubt}." if doubt else "recreated")


def test_text_around_an_unknown_is_said_to_change(update):
    [finding] = update(queue("!Sub ${AWS::Region}-a"), queue("!Sub ${AWS::Region}-b"))
    assert finding["message"].startswith("QueueName changes: ")


def test_a_changed_default_is_pointed_at(update):
    name = "!Sub ${Env}-jobs"
    [finding] = update(queue(name, ENV), queue(name, ENV.replace("dev", "test")))
    assert brief([finding]) == ["Jobs 5:18 warning core/replaced"]
    assert '"dev-jobs" to "test-jobs"' in finding["message"]
    assert (finding["related"][0]["line"], finding["related"][0]["column"]) == (6, 43)


def test_a_default_reaches_through_conditions(update):
    head = ENV + "Conditions: {Big: !Not [Condition: Dev], Dev: !Equals [!Ref Env, dev]}\n"
    old = queue("!If [Big, a, b]", head)
    findings = update(old, old.replace("Default: dev", "Default: prod"))
    assert brief(findings) == ["Jobs 5:7 warning core/replaced"]


def test_a_first_default_changes_no_stack(update):
    without = ENV.replace(", Default: dev", "")
    assert update(queue("!Ref Env", without), queue("!Ref Env", ENV)) == []


def test_a_secret_default_is_not_printed(update):
    secret = "Parameters: {Env: {Type: String, NoEcho: true, Default: hunter22}}\n"
    findings = update(queue("jobs", secret), queue("!Ref Env", secret))
    assert findings
    assert "hunter22" not in json.dumps(findings)


@pytest.mark.parametrize(
    ("key", "rows", "expected"),
    [
        ("a", "a: {N: z}, b: {N: y2}", "error"),
        ("a", "a: {N: x}, b: {N: z}", None),
        ("!Ref AWS::Region", "a: {N: x}, b: {N: y2}, c: {N: z}", None),
        ("!Ref AWS::Region", "a: {N: x}, b: {N: z}", "warning"),
        ("!Ref AWS::Region", "a: {N: z}, b: {N: z}", "error"),
    ],
)
def test_mappings(update, key, rows, expected):
    name = f"!FindInMap [Names, {key}, 'N']"
    old, new = (
        queue(name, f"Mappings: {{Names: {{{table}}}}}\n".replace("N:", "'N':"))
        for table in ("a: {N: x}, b: {N: y2}", rows)
    )
    assert [finding["severity"] for finding in update(old, new)] == [expected] * bool(expected)


@pytest.mark.parametrize(
    "use",
    [
        "!Ref Jobs",
        "!GetAtt Jobs.Arn",
        "!Sub ${Jobs.QueueName}-copy",
        "!Join ['', [a, !GetAtt [Jobs, Arn]]]",
        "!Select [1, !Split [':', !GetAtt Jobs.Arn]]",
    ],
)
def test_replacement_cascades(update, use):
    users = (
        "  Last: {Type: AWS::Logs::LogGroup, Properties: {LogGroupName: !Ref Next}}\n"
        f"  Next:\n    Type: AWS::SNS::Topic\n    Properties:\n      TopicName: {use}\n"
        "  Other: {Type: AWS::SNS::Topic, Properties: {DisplayName: !Ref Jobs}}\n"
    )
    findings = update(queue("jobs", more=users), queue("tasks", more=users))
    severity = "warning" if "Select" in use else "error"
    assert [(one["resource"], one["severity"]) for one in findings] == [
        ("Jobs", "error"),
        ("Last", severity),
        ("Next", severity),
    ]


def test_a_conditional_replacement_cascades_as_a_doubt(update):
    template = """
        Resources:
          Server: {Type: AWS::EC2::Instance, Properties: {InstanceType: SIZE}}
          Disk: {Type: AWS::EC2::VolumeAttachment, Properties: {InstanceId: !Ref Server}}
    """
    findings = update(template.replace("SIZE", "small"), template.replace("SIZE", "large"))
    assert [one["severity"] for one in findings] == ["warning", "warning"]
    assert findings[1]["message"].endswith("whether Server is replaced.")


def test_a_new_launch_template_version_replaces_the_instance(update):
    template = """
        Resources:
          Launch: {Type: AWS::EC2::LaunchTemplate, Properties: {VersionDescription: WHY}}
          Server:
            Type: AWS::EC2::Instance
            Properties:
              LaunchTemplate: {Version: !GetAtt Launch.LatestVersionNumber}
    """
    findings = update(template.replace("WHY", "a"), template.replace("WHY", "b"))
    assert brief(findings) == ["Server 6:33 error core/replaced"]


def test_ref_is_the_identifying_attribute(update):
    template = """
        Resources:
          Net: {Type: AWS::EC2::VPC}
          Spare: {Type: AWS::EC2::VPC}
          Part: {Type: AWS::EC2::Subnet, Properties: {VpcId: ID}}
    """
    old = template.replace("ID", "!Ref Net")
    assert update(old, template.replace("ID", "!GetAtt Net.VpcId")) == []
    moved = update(old, template.replace("ID", "!Ref Spare"))
    assert brief(moved) == ["Part 4:54 error core/replaced"]


def test_nested_create_only_path(update):
    template = """
        Resources:
          Pool:
            Type: AWS::ECS::CapacityProvider
            Properties:
              AutoScalingGroupProvider:
                AutoScalingGroupArn: a
                ManagedDraining: ENABLED
    """
    assert update(template, template.replace("ENABLED", "DISABLED")) == []
    changed = update(template, template.replace("Arn: a", "Arn: b"))
    assert brief(changed) == ["Pool 6:30 error core/replaced"]


def test_a_renamed_logical_id_deletes_the_data(update):
    findings = update(queue("jobs"), queue("jobs").replace("Jobs", "Tasks"))
    in_use, removed = brief(findings)
    assert in_use == "Tasks 5:18 warning cloudformation/name-in-use"
    assert removed == "Jobs 2:3 error core/data-removed"
    assert findings[1]["related"][0]["file"] == "new/stack.yaml"


@pytest.mark.parametrize(
    ("policy", "expected"),
    [
        ("Retain", []),
        ("RetainExceptOnCreate", []),
        ("Delete", ["Jobs 2:3 error core/data-removed"]),
    ],
)
def test_the_deployed_policy_decides(update, policy, expected):
    old = queue("jobs", more=f"    DeletionPolicy: {policy}\n")
    assert brief(update(old, "AWSTemplateFormatVersion: 2010-09-09\nResources: {}\n")) == expected


def test_a_new_condition_may_delete(update):
    [finding] = update(queue("jobs", PROD), queue("jobs", PROD, "    Condition: IsProd\n"))
    assert brief([finding]) == ["Jobs 2:3 warning core/data-removed"]
    assert finding["related"][0]["line"] == 6
    assert finding["message"] == (
        "Jobs no longer meets its condition IsProd, and will be deleted with its data. "
        'That depends on whether the parameter Env is not "prod". '
        "It happens with the parameters' defaults."
    )


@pytest.mark.parametrize(
    ("allowed", "claim"),
    [(", AllowedValues: [a, b, c, d, e]", '"e"'), ("", 'none of "a", "b", "c", …')],
)
def test_a_scenario_is_named_briefly(update, allowed, claim):
    head = (
        f"Parameters: {{Env: {{Type: String{allowed}}}}}\n"
        "Mappings: {M: {a: {K: x}, b: {K: x}, c: {K: x}, d: {K: x}, e: {K: LAST}}}\n"
    )
    text = queue("!FindInMap [M, !Ref Env, K, {DefaultValue: LAST}]", head)
    old, new = (text if allowed else text.replace(", e: {K: LAST}", "") for _ in "12")
    [finding] = update(old, new.replace("LAST", "z"))
    assert finding["message"].endswith(f"whether the parameter Env is {claim}.")


def test_a_repeated_key_takes_its_last_value(update):
    repeated = queue("jobs", more="      QueueName: tasks\n")
    assert update(queue("tasks"), repeated) == []
    assert brief(update(queue("jobs"), repeated)) == ["Jobs 6:18 error core/replaced"]


@pytest.mark.parametrize(
    ("policy", "replaced"),
    [
        ("{}", []),
        ("{AutoScalingRollingUpdate: {MaxBatchSize: 1}}", []),
        ("{AutoScalingReplacingUpdate: {WillReplace: 'false'}}", []),
        ("{AutoScalingReplacingUpdate: {WillReplace: true}}", ["Group", "Up"]),
        ("{AutoScalingReplacingUpdate: {WillReplace: !Ref Mode}}", ["Group", "Up"]),
    ],
)
def test_a_launch_template_replaces_a_group_only_by_its_policy(update, policy, replaced):
    template = f"""
        Resources:
          Launch: {{Type: AWS::EC2::LaunchTemplate, Properties: {{VersionDescription: WHY}}}}
          Group:
            Type: AWS::AutoScaling::AutoScalingGroup
            UpdatePolicy: {policy}
            Properties: {{LaunchTemplate: {{Version: !GetAtt Launch.LatestVersionNumber}}}}
          Up:
            Type: AWS::AutoScaling::ScalingPolicy
            Properties: {{AutoScalingGroupName: !Ref Group}}
    """
    findings = update(template.replace("WHY", "a"), template.replace("WHY", "b"))
    assert [(one["resource"], one["severity"]) for one in findings] == [
        (name, "warning") for name in replaced
    ]


def test_loops_are_written_out(update):
    template = """
        Transform: AWS::LanguageExtensions
        Resources:
          Fn::ForEach::Queues:
            - Name
            - [A, B]
            - Queue${Name}: {Type: AWS::SQS::Queue, Properties: {QueueName: !Ref Name}}
    """
    findings = update(template, template.replace("[A, B]", "[A]"))
    assert brief(findings) == ["QueueB 3:3 error core/data-removed"]


def test_a_moved_template_is_the_same_stack(project):
    user = "  Copy: {Type: AWS::SNS::Topic, Properties: {TopicName: !Ref Jobs}}\n"
    project.commit({"a.yaml": queue("jobs", more=user)})
    project.write({"a.yaml": None, "infra/b.template": queue("tasks", more=user)})
    assert project.findings("--base", "HEAD") == [
        "infra/b.template:5:18 error core/replaced",
        "infra/b.template:6:57 error core/replaced",
    ]


def test_a_resource_that_moves_to_another_stack_is_deleted(project):
    other = "Resources:\n  News: {Type: AWS::SNS::Topic}\n"
    jobs = "  Jobs: {Type: AWS::SQS::Queue}\n"
    project.commit({"a.yaml": other + jobs, "b.yaml": other})
    project.write({"a.yaml": other, "b.yaml": other + jobs})
    assert project.findings("--base", "HEAD") == ["a.yaml:3:3 error core/data-removed"]


def test_a_misspelt_property_is_a_warning(project):
    project.write({"stack.yaml": queue("jobs").replace("QueueName", "QueueNme")})
    assert project.findings() == ["stack.yaml:5:7 warning core/invalid-value"]


def test_malformed_functions_never_crash(update):
    chance = random.Random(5)
    names = ["Ref", *(f"Fn::{name}" for name in ["If", "Sub", "Join", "Select", "Split", "GetAtt"])]
    names += ["Fn::FindInMap", "Fn::Base64", "Fn::Equals", "Fn::Not", "Fn::Or", "Condition"]

    def junk(depth=3):
        kind = chance.randrange(4) if depth else 0
        if kind == 0:
            return chance.choice(["A", "B", "A.Arn", "${A}", "", 0, True, None, "AWS::Region"])
        if kind == 1:
            return [junk(depth - 1) for _ in range(chance.randrange(4))]
        return {chance.choice(names): junk(depth - 1)}

    def template():
        declared = {
            name: {
                "Type": "AWS::SQS::Queue",
                "Properties": chance.choice([{"QueueName": junk()}, junk()]),
            }
            | {chance.choice(["Condition", "DeletionPolicy", "Metadata"]): junk(1)}
            for name in "ACDEF"
        }
        sections = {name: {"B": junk()} for name in ("Parameters", "Mappings", "Conditions")}
        return json.dumps({"Resources": declared, **sections})

    for _ in range(60):
        same = template()
        assert not [one for one in update(same, same + " ") if one["effect"] != "invalid"]
        update(same, template())


def test_export_of_a_private_type(project):
    schema = {
        "typeName": "Acme::Shop::Till",
        "description": "A till",
        "primaryIdentifier": ["/properties/Id"],
        "properties": {"Id": {}, "Drawers": {"type": "array"}},
        "readOnlyProperties": ["/properties/Id"],
        "createOnlyProperties": ["/properties/Drawers/*/Size"],
    }
    template = "Resources: {T: {Type: Acme::Shop::Till, Properties: {Drawers: [{Size: 1}]}}}"
    project.commit({"types/till.json": schema, "stack.yaml": template})
    project.write({"stack.yaml": template.replace("1", "2")})
    assert (
        project.run("schema", "export", "cloudformation", "types", "-o", "out.json").exit_code == 0
    )
    assert "A till" not in (project.root / "out.json").read_text()
    for given in ("out.json", "types/till.json"):
        findings = project.findings("--base", "HEAD", "--schema", given)
        assert findings == ["stack.yaml:1:71 error core/replaced"]


def test_conditions_elsewhere_leave_a_replacement_certain(update):
    numbers = range(30)
    conditions = ", ".join(f"C{n}: !Equals [!Ref P{n}, a]" for n in numbers)
    tags = ", ".join(f"!If [C{n}, {{Key: k{n}}}, !Ref AWS::NoValue]" for n in numbers)
    old = queue("jobs", f"Conditions: {{{conditions}}}\n", f"      Tags: [{tags}]\n")
    assert brief(update(old, old.replace("jobs", "tasks"))) == ["Jobs 5:18 error core/replaced"]
    assert update(old, old.replace("k7", "other")) == []


def test_properties_that_cannot_be_worked_out_are_listed(project):
    text = "Resources: {A: {Type: AWS::SQS::Queue, Properties: {Fn::Transform: {Name: X}}}}"
    [note] = project.write({"stack.yaml": text}).report()["unchecked"]
    assert note["reason"].startswith("the properties of A")


def test_a_template_for_jinja_is_listed_unless_it_was_a_plain_one(project):
    report = project.write({"stack.yaml": queue("{{ name }}")}).report()
    assert (report["findings"], [note["line"] for note in report["unchecked"]]) == ([], [5])
    project.commit({"stack.yaml": queue("jobs")}).write({"stack.yaml": queue("{{ name }}")})
    assert project.findings() == ["stack.yaml:5:19 error core/syntax-error"]


@pytest.mark.parametrize(
    "first", ["!Ref AWS::NoValue", "!If [IsProd, a, !Ref AWS::NoValue]", "!If [IsProd, a, b]"]
)
def test_an_item_that_vanishes_does_not_shift_the_finding(update, first):
    def template(last):
        return (
            "Resources:\n  Web:\n    Type: AWS::EC2::Instance\n    Properties:\n"
            f"      SecurityGroups:\n      - {first}\n      - web\n      - {last}\n{PROD}"
        )

    assert brief(update(template("old"), template("new"))) == ["Web 8:9 error core/replaced"]

import pytest

OLD_FAULTS = "name: a\nsize: big\nports:\n- {name: web, number: 200}\n- {name: db, number: 1}\n"


@pytest.fixture
def adopted(described):
    described.write({"config.yaml": OLD_FAULTS})
    assert described.run("baseline").stdout == "Wrote changelint-baseline.json with 2 findings.\n"
    return described.commit()


def test_old_findings_are_allowed_with_a_reason(adopted):
    report = adopted.report()
    assert report["findings"] == []
    assert [(one["by"], bool(one["reason"])) for one in report["allowed"]] == [
        ("baseline", True)
    ] * 2
    assert adopted.run("check").stdout.startswith("No findings, 2 in the baseline.")
    assert len(adopted.findings("--no-baseline")) == 2


def test_moving_lines_items_and_files_revives_nothing(adopted):
    moved = "# a\nports:\n- {name: db, number: 1}\n- {number: 200, name: web}\nsize: big\nname: a\n"
    assert adopted.write({"config.yaml": moved}).findings() == []
    assert adopted.write({"config.yaml": None, "sub/config.yaml": moved}).findings() == []
    adopted.root /= "sub"
    assert adopted.findings() == []


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"config.yaml": OLD_FAULTS.replace("big", "huge")}, ["config.yaml:2:7"]),
        ({"config.yaml": OLD_FAULTS.replace("number: 1", "number: 200")}, ["config.yaml:5:22"]),
        ({"config.yaml": OLD_FAULTS + "- {name: web, number: 200}\n"}, ["config.yaml:6:23"]),
        ({"copy.config.yaml": "size: big\n"}, ["copy.config.yaml:1:7"]),
    ],
    ids=["another value", "another item", "once more", "another file"],
)
def test_a_new_fault_of_the_same_kind_is_reported(adopted, files, expected):
    assert [finding.split()[0] for finding in adopted.write(files).findings()] == expected


def test_a_finding_about_a_change_is_never_recorded(adopted):
    adopted.write({"config.yaml": OLD_FAULTS.replace("name: a", "name: b")}).run("baseline")
    assert adopted.findings() == ["config.yaml:1:7 error core/immutable-changed"]


def test_a_recorded_syntax_error_covers_no_edit_to_its_file(described):
    described.write({"b.config.yaml": "a: 1\na: 2\n"}).run("baseline")
    assert described.findings() == []
    described.write({"b.config.yaml": "a: 1\na: 2\nsize: big\n"})
    assert described.findings() == ["b.config.yaml:2:1 error core/syntax-error"]


def test_pruning_drops_what_is_fixed_and_adds_nothing(adopted):
    adopted.write({"config.yaml": "name: a\nsize: big\nid: 1\n"})
    assert "with 1 finding." in adopted.run("baseline", "--prune").stdout
    assert adopted.findings() == ["config.yaml:3:5 error core/computed-written"]


def test_a_damaged_baseline_is_an_error_at_its_line(adopted):
    result = adopted.write({"changelint-baseline.json": '{"version": 1,\n<<<<<<< HEAD'}).run(
        "check"
    )
    assert result.exit_code == 2
    assert result.stderr.startswith("changelint: changelint-baseline.json:2:1: ")

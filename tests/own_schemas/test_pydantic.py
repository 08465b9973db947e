"""A model is exported once, and files are checked against the export."""

import json
import os
import subprocess
import sys

import pytest

pytest.importorskip("pydantic")

MODEL = """
import os, secrets, uuid
from typing import Annotated, Any, Literal, Optional
from pydantic import *

print("imported")
FIXED = {"immutable": True}

class Zone(BaseModel):
    model_config = ConfigDict(json_schema_extra=FIXED)
    name: str = "a"

class Disk(BaseModel, frozen=True):
    kind: str = "ssd"

class Login(BaseModel):
    user: str = "admin"
    password: str = Field(default_factory=secrets.token_hex)

class Tape(BaseModel, extra="forbid"):
    length: str

class Drum(BaseModel):
    length: int
    turns: int

class Core(BaseModel, extra="forbid", populate_by_name=True):
    by_dict: int = Field(1, json_schema_extra=FIXED)
    by_callable: int = Field(1, json_schema_extra=lambda schema: schema.update(FIXED))
    by_annotation: Optional[Annotated[int, Field(json_schema_extra=FIXED)]] = 1
    by_frozen: int = Field(1, frozen=True)
    by_class: Zone = Zone()
    disks: list[Disk] = Field(default_factory=lambda: [Disk()])
    cluster_id: int = Field(1, validation_alias=AliasChoices("clusterId", "id"), frozen=True)
    enabled: bool = True
    exact: StrictInt = 0
    ports: list[int] = []
    free: dict[str, Any] = {}
    regions: set[str] = Field({"eu", "us", "ap", "sa"}, frozen=True)
    medium: Tape | Drum | None = None
    tiers: dict[Literal[1, 2], str] = {}
    code: Annotated[str, StringConstraints(to_lower=True)] = Field("eu", frozen=True)
    login: Login = Login()
    instance: str = str(uuid.uuid4())
    api_key: str = "hunter2-constant"
    vault: SecretStr = SecretStr("hunter2-typed")
    database: str = "postgres://app:hunter2-url@db/app"
    header: str = "Bearer " + os.environ["SHOP_TOKEN"]
    connection: dict = {"password": "hunter2-nested"}

    @field_validator("ports", mode="before")
    def split(cls, value):
        return value.split(",") if isinstance(value, str) else value

class Extension(BaseModel):
    bucket_name: str = Field(alias="bucket", frozen=True)

class Manager:
    @property
    def model(self):
        return type("Assembled", (Extension, Core), {})

manager = Manager()
"""


@pytest.fixture(scope="module")
def exports(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    (folder / "shop.py").write_text(MODEL)
    command = [sys.executable, "-m", "changelint", "schema", "export", "pydantic"]
    return [
        subprocess.run(
            [*command, "shop:manager.model"],
            cwd=folder,
            env=os.environ | {"SHOP_TOKEN": f"hunter2-{run}"},
            capture_output=True,
            check=True,
        ).stdout
        for run in ("first", "second")
    ]


@pytest.fixture
def change(project, exports):
    def findings(old, new, first="bucket: b\n"):
        project.write({"schema.json": exports[0], "old.yaml": first + old, "new.yaml": first + new})
        return project.findings("new.yaml", "--old", "old.yaml", "--schema", "schema.json")

    return findings


def test_an_export_is_repeatable_and_holds_no_secret(exports):
    assert exports[0] == exports[1]
    assert b"hunter2" not in exports[0]
    properties = json.loads(exports[0])["properties"]
    assert "default" not in properties["instance"]
    assert properties["login"]["default"] == {}


@pytest.mark.parametrize(
    ("line", "column"),
    [
        ("by_dict: 2", 10),
        ("by_callable: 2", 14),
        ("by_annotation: 2", 16),
        ("by_frozen: 2", 12),
        ("by_class: {name: b}", 18),
        ("disks: [{kind: hdd}]", 16),
        ("clusterId: 2", 12),
        ("id: 2", 5),
        ("cluster_id: 2", 13),
    ],
)
def test_every_marker_arrives(change, line, column):
    assert change("", line) == [f"new.yaml:2:{column} error core/immutable-changed"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("clusterId: 7", "cluster_id: 7"),
        ("id: 7", "clusterId: '7'"),
        ("", "by_class: {name: a}\ndisks: [{kind: ssd}]\nenabled: yes"),
        ("", "regions: [us, sa, eu, ap]"),
        ("", "regions: [us, sa, us, eu, ap]"),
        ("", "code: EU\ntiers: {1: a}\nmedium: {length: '5', turns: 1}"),
        ("free: {items: {a: 1}}", "free: {items: [2], by_dict: 3}"),
    ],
)
def test_what_pydantic_reads_alike_is_no_change(change, old, new):
    assert change(old, new) == []


def test_a_required_field_is_there_under_any_name(change):
    assert change("bucket: b", "bucket_name: b", first="") == []
    assert change("id: 1", "id: 1", first="") == ["new.yaml:1:1 error core/invalid-value"]


def test_validation_follows_the_model(change):
    assert change("", "exact: '5'") == ["new.yaml:2:8 error core/invalid-value"]
    assert change("", "ports: 80,443") == ["new.yaml:2:8 warning core/invalid-value"]


def test_a_stale_export_fails_the_check(project):
    project.write({"m.py": "import pydantic\nclass M(pydantic.BaseModel): a: int", "m.json": "{}"})
    result = project.run("schema", "export", "pydantic", "m:M", "-o", "m.json", "--check")
    assert (result.exit_code, (project.root / "m.json").read_text()) == (1, "{}")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("m", "module:attribute"),
        ("absent:M", "No module named 'absent'"),
        ("m:x", "x is no model"),
    ],
)
def test_a_bad_source_is_explained(project, source, cause):
    result = project.write({"m.py": "x = 1"}).run("schema", "export", "pydantic", source)
    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr


def test_a_value_is_the_same_however_pydantic_lets_it_be_spelt(project):
    model = """
        from datetime import datetime, timedelta
        from decimal import Decimal
        from pydantic import AnyHttpUrl, BaseModel

        class Settings(BaseModel, frozen=True):
            keep: timedelta = timedelta(minutes=1)
            rate: Decimal = Decimal("1.50")
            home: AnyHttpUrl = "https://example.com/"
            since: datetime
    """
    project.commit({"spelt.py": model, "c.yaml": "since: 1700000000"})
    assert project.run("schema", "export", "pydantic", "spelt:Settings", "-os.json").exit_code == 0

    def changes(text):
        project.write({"c.yaml": f"since: 1700000000\n{text}"})
        return project.findings("c.yaml", "--schema=s.json")

    same = ["keep: 60", "keep: PT60S", "keep: 00:01:00", "rate: 1.5", "home: https://example.com"]
    assert [text for text in same if changes(text)] == []
    assert changes("keep: P1D") == ["c.yaml:2:7 error core/immutable-changed"]

"""A stranger's chart or kustomization runs nothing, fetches nothing and reads only its own."""

import socket

import pytest

from changelint import limits
from tests.render.charts import CHART, JOB, chart, packed
from tests.render.overlays import CLAIM

pytestmark = pytest.mark.usefixtures("helm", "kustomize")


@pytest.fixture
def address(monkeypatch):
    """A server of the test's own, which nobody may call."""
    monkeypatch.setattr(limits, "RENDER_SECONDS", 5)
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield f"http://127.0.0.1:{server.getsockname()[1]}/a.yaml"
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def listed(plugin):
    return f"apiVersion: builtin\nkind: List\nitems:\n- {plugin}\n"


PATCHER = "{apiVersion: builtin, kind: PatchTransformer, metadata: {name: a}, path: 'URL'}"


@pytest.mark.parametrize(
    ("text", "files"),
    [
        ("resources: ['URL']", {}),
        ("configMapGenerator: [{name: a, files: ['{a=URL']}]", {}),
        ("configMapGenerator: [{name: a, envs: ['URL']}]", {}),
        ("openapi: {path: 'URL'}", {}),
        ("replacements: [path: 'URL']", {}),
        ("transformers: [a.yaml]", {"a.yaml": listed(PATCHER)}),
        (f'transformers: ["{PATCHER}"]', {}),
        (
            "resources: [b]\nconfigMapGenerator: [{name: a, files: [b/kustomization.yaml]}]",
            {"b/kustomization.yaml": "# {{\nresources: ['URL']\n---\n["},
        ),
    ],
)
def test_kustomize_is_given_no_address(project, address, text, files):
    files = {"kustomization.yaml": text} | files
    project.write({name: text.replace("URL", address) for name, text in files.items()})
    assert any("under `exclude`" in note["reason"] for note in project.report()["unchecked"])


@pytest.mark.parametrize(
    "entry",
    [
        "resources: ['PATH']",
        "configMapGenerator: [{name: a, files: ['{}/PATH']}]",
        "patchesStrategicMerge: ['{}/PATH']",
        "configMapGenerator: [{name: a, files: [link]}]",
    ],
)
def test_kustomize_is_given_no_file_from_outside(project, tmp_path_factory, entry):
    outside = tmp_path_factory.mktemp("outside") / "claim.yaml"
    outside.write_text(CLAIM)
    # A file beside the overlay's folder lifts Kustomize's own restriction.
    text = "bases: [../claim.yaml]\n" + entry.replace("PATH", f"{'../' * 12}{outside}")
    project.write({"prod/kustomization.yaml": text, "claim.yaml": CLAIM})
    (project.root / "prod/link").symlink_to(outside)
    [note] = project.report()["unchecked"]
    assert (note["file"], note["line"]) == ("prod/kustomization.yaml", 2)


@pytest.mark.parametrize("key", ["$ref", "$schema"])
@pytest.mark.parametrize("is_packed", [False, True])
def test_helm_is_given_no_address(project, address, key, is_packed):
    files = chart(job=JOB) | {"web/values.schema.json": f'{{"{key}": "{address}"}}'}
    outer = {"app/Chart.yaml": CHART.replace("web", "app"), "app/charts/web.tgz": packed(files)}
    assert project.write(outer if is_packed else files).report()["summary"]["resources"] == 1


def reason(project):
    [note] = project.report()["unchecked"]
    return note["reason"]


def test_links_that_multiply_a_chart_meet_a_limit(project):
    project.write(chart(job=JOB) | {f"level{depth}/file": "" for depth in range(9)})
    for depth, folder in enumerate(["web", *(f"level{depth}" for depth in range(8))]):
        for name in range(9):
            (project.root / folder / str(name)).symlink_to(f"../level{depth}")
    assert reason(project) == "the chart has more files than the limit of 20,000"


def test_archives_count_together(project, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 1 << 20)
    inner = packed(chart() | {"web/filler": "a" * 600_000})
    project.write(chart() | {f"web/charts/{name}.tgz": inner for name in "ab"})
    assert reason(project) == "the chart unpacks to more than the limit of 1 MiB"


def test_a_render_that_never_ends_is_stopped(project, monkeypatch):
    monkeypatch.setattr(limits, "RENDER_SECONDS", 1)
    project.write(chart(loop="{{ $a := until 9999 }}" + "{{ range $a }}" * 3 + "{{ end }}" * 3))
    assert "it took more than the limit of 1 seconds" in reason(project)


def test_a_render_gets_only_so_much_memory(project):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("only Linux caps the memory of another process")
    project.write(chart(large='{{ repeat 3000000000 "a" | len }}'))
    assert "it needs more memory than the limit of 2 GiB" in reason(project)

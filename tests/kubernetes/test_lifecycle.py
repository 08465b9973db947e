"""What the deploying tool and the live object change about a verdict."""

import pytest

CHANGE = ("new", "--old", "old")


def manifest(kind, spec, api_version="v1", **metadata):
    head = {"apiVersion": api_version, "kind": kind}
    return head | {"metadata": {"name": "a", **metadata}, "spec": spec}


def job(image, annotations=None, **spec):
    pods = {"restartPolicy": "Never", "containers": [{"name": "app", "image": image}]}
    return manifest(
        "Job", {"template": {"spec": pods}, **spec}, "batch/v1", annotations=annotations
    )


def claim(size, **metadata):
    spec = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": size}}}
    return manifest("PersistentVolumeClaim", spec, **metadata)


def severities(project, old, new, *options):
    project.write({"old/apps/a.json": old, "new/apps/a.json": new})
    return [finding["severity"] for finding in project.report(*CHANGE, *options)["findings"]]


@pytest.mark.parametrize(
    ("annotations", "expected"),
    [
        (None, ["error"]),
        ({"helm.sh/hook": "pre-upgrade"}, []),
        ({"argocd.argoproj.io/hook": "PreSync"}, []),
        ({"argocd.argoproj.io/hook": "Skip"}, ["error"]),
        ({"argocd.argoproj.io/sync-options": "Force=true,Replace=true"}, []),
        ({"argocd.argoproj.io/sync-options": "Replace=true"}, ["error"]),
        ({"kustomize.toolkit.fluxcd.io/force": "enabled"}, []),
        ({"kustomize.toolkit.fluxcd.io/force": "disabled"}, ["error"]),
    ],
)
def test_what_its_tool_recreates_is_not_refused(project, annotations, expected):
    assert severities(project, job("app:1"), job("app:2", annotations)) == expected


@pytest.mark.parametrize(
    ("path", "force", "expected"),
    [("./apps", True, []), ("./apps", False, ["error"]), ("./other", True, ["error"])],
)
def test_a_flux_kustomization_forces_its_folder(project, path, force, expected):
    flux = manifest(
        "Kustomization", {"path": path, "force": force}, "kustomize.toolkit.fluxcd.io/v1"
    )
    project.write({"old/flux.json": flux, "new/flux.json": flux})
    assert severities(project, job("app:1"), job("app:2")) == expected


def test_a_job_that_deletes_itself_may_be_gone(project):
    old, new = (job(image, ttlSecondsAfterFinished=60) for image in ("app:1", "app:2"))
    assert severities(project, old, new) == ["warning"]


@pytest.mark.parametrize(
    ("annotations", "expected"),
    [
        (None, ["error"]),
        ({"helm.sh/resource-policy": "keep"}, []),
        ({"argocd.argoproj.io/sync-options": "Prune=false"}, []),
        ({"kustomize.toolkit.fluxcd.io/prune": "disabled"}, []),
    ],
)
def test_what_its_tool_keeps_is_not_deleted(project, annotations, expected):
    assert severities(project, claim("1Gi", annotations=annotations), "{}") == expected


@pytest.mark.parametrize(
    ("status", "size", "expected"),
    [
        ({"phase": "Pending"}, "20Gi", ["error"]),
        ({"phase": "Bound", "capacity": {"storage": "10Gi"}}, "8Gi", ["error"]),
        ({"phase": "Bound", "capacity": {"storage": "5Gi"}}, "8Gi", []),
        ({"phase": "Bound", "capacity": {"storage": "10Gi"}}, "20Gi", ["warning"]),
    ],
)
def test_the_live_claim_settles_a_resize(project, status, size, expected):
    project.write({"live.json": claim("10Gi") | {"status": status}})
    assert severities(project, claim("10Gi"), claim(size)) == ["warning"]
    assert severities(project, claim("10Gi"), claim(size), "--live", "live.json") == expected


@pytest.mark.parametrize(("address", "expected"), [("10.96.0.7", []), ("10.96.0.8", ["error"])])
def test_the_live_service_settles_a_pinned_address(project, address, expected):
    spec = {"ports": [{"port": 80}]}
    old, new = manifest("Service", spec), manifest("Service", spec | {"clusterIP": address})
    project.write({"live.json": manifest("Service", spec | {"clusterIP": "10.96.0.7"})})
    assert severities(project, old, new) == ["warning"]
    assert severities(project, old, new, "--live", "live.json") == expected


def test_a_restart_policy_that_the_server_drops_is_no_change(project):
    new = job("a")
    new["spec"]["template"]["spec"]["containers"][0]["restartPolicy"] = "Always"
    assert severities(project, job("a"), new) == []


@pytest.mark.parametrize(
    ("source", "files"), [("GitRepository", ["other/apps/job.json"]), ("OCIRepository", [])]
)
def test_a_flux_path_starts_at_the_root_of_its_source(project, source, files):
    spec = {"path": "./apps", "force": True, "sourceRef": {"kind": source, "name": "main"}}
    names = "apps/job.json", "other/apps/job.json"
    project.write({"flux.json": manifest("Kustomization", spec, "kustomize.toolkit.fluxcd.io/v1")})
    project.commit(dict.fromkeys(names, job("app:1"))).write(dict.fromkeys(names, job("app:2")))
    assert [finding["file"] for finding in project.report()["findings"]] == files

"""Server-side apply against a real API server, standing in for the controllers it lacks."""

import functools
import time

NAMESPACE = "shop"
APPLY = "application/apply-patch+yaml"
MERGE = "application/merge-patch+json"


class Cluster:
    def __init__(self, client):
        self.client = client
        self.resources = functools.cache(self._resources)
        self.create({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": NAMESPACE}})
        self.create({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": "default"}})
        self.create(
            {
                "apiVersion": "storage.k8s.io/v1",
                "kind": "StorageClass",
                "metadata": {"name": "fast"},
                "provisioner": "csi.example.com",
                "allowVolumeExpansion": True,
            }
        )

    def _resources(self, root):
        listed = self.client.get(root)["resources"]
        return {entry["kind"]: entry for entry in listed if "/" not in entry["name"]}

    def url(self, manifest):
        version = manifest["apiVersion"]
        root = f"/apis/{version}" if "/" in version else f"/api/{version}"
        resource = self.resources(root)[manifest["kind"]]
        namespace = manifest["metadata"].get("namespace", NAMESPACE)
        scope = f"/namespaces/{namespace}" if resource["namespaced"] else ""
        return f"{root}{scope}/{resource['name']}/{manifest['metadata']['name']}"

    def apply(self, manifest, dry_run=True):
        """The stored object and None, or None and the server's refusal."""
        query = "?fieldManager=test&force=true&fieldValidation=Strict" + dry_run * "&dryRun=All"
        url = self.url(manifest) + query
        status, answer = self.client.send("PATCH", url, manifest, APPLY)
        return (answer, None) if status < 300 else (None, answer["message"])

    def create(self, manifest, status=None):
        stored, refusal = self.apply(manifest, dry_run=False)
        if stored and status:
            self.client.send("PATCH", self.url(manifest) + "/status", {"status": status}, MERGE)
        if stored and manifest["kind"] == "CustomResourceDefinition":
            self._wait(manifest, _is_established)
        return refusal

    def delete(self, manifest):
        url = self.url(manifest)
        options = {"propagationPolicy": "Background", "gracePeriodSeconds": 0}
        self.client.send("DELETE", url, options)
        _, live = self.client.send("PATCH", url, {"metadata": {"finalizers": None}}, MERGE)
        if live["kind"] == "Namespace":
            self.client.send("PUT", url + "/finalize", live | {"spec": {}})
        self._wait(manifest, lambda status, _: status == 404)

    def _wait(self, manifest, reached):
        deadline = time.monotonic() + 30
        while not reached(*self.client.send("GET", self.url(manifest))):
            if time.monotonic() > deadline:
                raise TimeoutError(self.url(manifest))
            time.sleep(0.05)


def _is_established(_, definition):
    conditions = definition["status"].get("conditions") or ()
    return any((one["type"], one["status"]) == ("Established", "True") for one in conditions)

"""Type tokens, and the schemas that they name."""

from changelint.model.values import Json
from changelint.plugins.run import Run

NAME = "pulumi"
PROGRAM_FILES = ("Pulumi.yaml", "Pulumi.yml", "Main.yaml")


def short_token(token: str) -> str:
    """One spelling for all: `aws:s3:Bucket` for `aws:s3/bucket:Bucket`."""
    package, _, rest = token.partition(":")
    module, _, name = rest.rpartition(":")
    folder, _, file = module.rpartition("/")
    module = folder if folder and file.lower() == name.lower() else module
    return f"{package}:{module or 'index'}:{name}"


def kubernetes_kind(token: str) -> tuple[str, str] | None:
    """The apiVersion and kind that a token of the Kubernetes provider stands for."""
    package, api_version, kind = short_token(token).split(":", 2)
    is_tool = api_version.startswith(("helm.sh/", "yaml", "kustomize"))
    if package != "kubernetes" or "/" not in api_version or is_tool:
        return None
    return api_version.removeprefix("core/"), kind.removesuffix("Patch")


def schema_of(token: str, run: Run) -> Json:
    catalog = run.catalog
    if found := kubernetes_kind(token):
        # The provider's own schema does not say how objects merge or what may change.
        api_version, kind = found
        document = catalog.document("kubernetes", f"{api_version}/{kind}")
        group = api_version.rpartition("/")[0]
        return document and run.once(
            (__name__, found), lambda: catalog.schema("kubernetes", group, kind, document).document
        )

    def index() -> dict[str, str]:
        keys = (key for export in catalog.exports(NAME)[::-1] for key in export.types)
        return {short_token(key).lower(): key for key in keys}

    key = run.once(__name__, index).get(token.lower())
    return key and catalog.document(NAME, key)

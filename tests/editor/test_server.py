import shutil
from functools import partial

import pytest
from lsprotocol import types

pytestmark = pytest.mark.asyncio

SCHEMA = {
    "properties": {
        "😀": {"immutable": {"reason": "It names the *bucket*."}},
        "zone": {"immutable": True},
        "id": {"computed": "optional"},
        "stamp": {"ignore": True},
        "token": {"sensitive": True},
    }
}
SETTINGS = "schemas: [{path: schema.json, files: [app.yaml]}]\n"
TEXT = "😀: a\nzone: eu\nid: 1\nstamp: 1\ntoken: hunter-2\nsize: 2\n"
RULE = "summary: Size never drops\nseverity: warning\nat: size\nchanges: [modified]\n"


@pytest.fixture
def app(project):
    project.commit({"schema.json": SCHEMA, "changelint.yaml": SETTINGS, "app.yaml": TEXT})
    return project.root / "app.yaml"


def with_pack(project, rule):
    project.write({"acme/pack.yaml": "{name: acme, version: 1}", "acme/size.yaml": rule})
    project.write({"changelint.yaml": SETTINGS + "packs: [acme]"})


def extent(found):
    start, end = found.range.start, found.range.end
    return start.line, start.character, end.line, end.character


def codes(diagnostics):
    return [diagnostic.code for diagnostic in diagnostics]


@pytest.mark.parametrize(("encoding", "start"), [("utf-16", 4), ("utf-8", 6), ("utf-32", 3)])
async def test_an_unsaved_edit_gets_an_exact_diagnostic(app, open_editor, encoding, start):
    editor = await open_editor(app.parent, encoding=encoding)
    editor.type(app, TEXT)
    assert await editor.diagnostics(app) == []
    editor.type(app, "# note\r\n" + TEXT.replace(": a", ": bb").replace("\n", "\r\n"))
    (found,) = await editor.diagnostics(app)
    assert (found.code, extent(found)) == ("core/immutable-changed", (1, start, 1, start + 2))
    (old,) = found.related_information
    assert (old.location.uri, old.location.range.start.line) == (app.as_uri(), 0)


async def test_typing_ends_in_the_diagnostics_of_the_last_text(app, open_editor):
    editor = await open_editor(app.parent)
    for length in range(len(TEXT)):
        editor.type(app, TEXT[:length] + "[")
    editor.type(app, TEXT + "more: [")
    assert codes(await editor.diagnostics(app)) == ["core/syntax-error"]
    editor.close(app)
    await editor.until(lambda: not editor.published[app.as_uri()].diagnostics)


async def test_a_file_that_is_closed_and_opened_at_once_is_told_again(app, open_editor):
    editor = await open_editor(app.parent)
    for _ in range(2):
        editor.type(app, TEXT.replace("eu", "us"))
        assert codes(await editor.diagnostics(app)) == ["core/immutable-changed"]
        editor.close(app)
        editor.published.clear()


async def test_a_commit_a_switch_and_new_settings_are_noticed(app, project, open_editor):
    editor = await open_editor(app.parent)
    changed = TEXT.replace("eu", "us")
    editor.type(app, changed)
    assert codes(await editor.diagnostics(app)) == ["core/immutable-changed"]
    project.git("branch", "earlier")
    project.commit({"app.yaml": changed})
    await editor.diagnostics(app, lambda found: not found)
    project.git("switch", "earlier")
    await editor.diagnostics(app, lambda found: found)
    project.write({"changelint.yaml": SETTINGS + "rules: {core/immutable-changed: warning}"})
    await editor.diagnostics(app, lambda found: found[0].severity == 2)


async def test_a_broken_pack_is_shown_and_the_server_goes_on(app, project, open_editor):
    with_pack(project, RULE + "require: self >=")
    rule = project.root / "acme/size.yaml"
    editor = await open_editor(app.parent)
    editor.type(app, TEXT.replace("size: 2", "size: 1"))
    await editor.until(lambda: editor.messages)
    assert "acme/size.yaml:5" in editor.messages[0]
    editor.type(rule, RULE + "require: self >= oldSlef")
    (found,) = await editor.diagnostics(rule)
    assert (extent(found)[:2], "oldSlef" in found.message) == ((4, 17), True)
    editor.type(rule, RULE + "require: self >= oldSelf")
    assert await editor.diagnostics(rule) == []
    await editor.diagnostics(app, lambda found: codes(found) == ["acme/size"])


async def test_a_rule_outside_the_settings_and_the_settings_are_checked(app, project, open_editor):
    project.write({"draft/pack.yaml": "{name: draft, version: 1}"})
    editor = await open_editor(app.parent)
    rule, settings = project.root / "draft/new.yaml", project.root / "changelint.yaml"
    editor.type(rule, RULE + "requires: x")
    assert list(map(extent, await editor.diagnostics(rule))) == [(4, 0, 4, 8)]
    editor.type(settings, SETTINGS + "exclud: []")
    assert list(map(extent, await editor.diagnostics(settings))) == [(1, 0, 1, 6)]
    editor.type(settings, SETTINGS)
    assert (await editor.diagnostics(settings), editor.messages) == ([], [])


async def hover_at(editor, file, line, character):
    document = types.TextDocumentIdentifier(file.as_uri())
    params = types.HoverParams(document, types.Position(line, character))
    return (await editor.text_document_hover_async(params)).contents.value


@pytest.mark.parametrize(
    ("keywords", "said"),
    [
        ({"immutable": {"when": "self < oldSelf"}}, ["**Immutable**: some changes are refused."]),
        ({"immutable": {"when": "object.zone == 'eu'"}}, ["**Immutable**: a change is refused."]),
        ({"immutable": {"when": "object.zone == 'us'"}}, []),
        ({"immutable": True, "mutable": "self > 1"}, ["**Immutable**: some changes are refused."]),
    ],
)
async def test_hover_works_conditions_out(app, project, open_editor, keywords, said):
    project.write({"schema.json": {"properties": {"size": keywords}}})
    editor = await open_editor(app.parent)
    editor.type(app, TEXT)
    assert (await hover_at(editor, app, 5, 0)).split("\n\n")[1:-1] == said


async def test_hover(app, open_editor):
    editor = await open_editor(app.parent)
    editor.type(app, TEXT.replace("eu", "us"))
    hover = partial(hover_at, editor, app)
    assert "**Immutable**: a change is refused. It names the \\*bucket\\*." in await hover(0, 4)
    assert 'Old value: `"eu"`' in await hover(1, 1)
    assert "**Computed**" in await hover(2, 0)
    assert "**Ignored**" in await hover(3, 0)
    assert "hunter" not in await hover(4, 0)


async def apply(editor, file, line, title):
    """The text after the code action with this title."""
    at = types.Range(types.Position(line, 0), types.Position(line, 0))
    document = types.TextDocumentIdentifier(file.as_uri())
    params = types.CodeActionParams(document, at, types.CodeActionContext([]))
    actions = await editor.text_document_code_action_async(params)
    (action,) = [action for action in actions if action.title.startswith(title)]
    (edit,) = action.edit.changes[file.as_uri()]
    lines = editor.texts[file].splitlines(keepends=True)
    start, end = edit.range.start, edit.range.end
    before = "".join(lines[: start.line]) + lines[start.line][: start.character]
    return before + edit.new_text + "".join(lines[end.line :])[end.character :]


async def test_code_actions(app, project, open_editor):
    with_pack(project, RULE + "require: self >= oldSelf")
    editor = await open_editor(app.parent)
    editor.type(app, TEXT.replace("size: 2", "size: 1"))
    assert await apply(editor, app, 5, "Restore") == TEXT
    editor.type(app, TEXT.replace("eu", "us"))
    assert await apply(editor, app, 1, "Restore") == TEXT
    editor.type(app, await apply(editor, app, 1, "Allow"))
    assert "\n# changelint: allow core/immutable-changed -- " in editor.texts[app]
    assert await editor.diagnostics(app) == []


WORKLOAD = """\
apiVersion: apps/v1
kind: Deployment
metadata: {name: api}
spec:
  replicas: 2
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec: {containers: [{name: api, image: api}]}
"""
AUTOSCALER = """\
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: api}
spec: {maxReplicas: 3, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: NAME}}
"""


async def test_a_finding_follows_an_edit_to_the_other_file(project, open_editor):
    project.commit({"api.yaml": WORKLOAD, "scale.yaml": AUTOSCALER.replace("NAME", "api")})
    workload, autoscaler = project.root / "api.yaml", project.root / "scale.yaml"
    editor = await open_editor(project.root)
    editor.type(workload, WORKLOAD)
    assert list(map(extent, await editor.diagnostics(workload))) == [(4, 12, 4, 13)]
    editor.type(autoscaler, AUTOSCALER.replace("NAME", "other"))
    await editor.diagnostics(workload, lambda found: not found)


async def test_several_folders_and_a_file_outside_them(app, open_editor, tmp_path_factory):
    second, nowhere = tmp_path_factory.mktemp("second"), tmp_path_factory.mktemp("nowhere")
    editor = await open_editor(app.parent, second)
    editor.type(app, TEXT.replace("eu", "us"))
    for file in (second / "a.yaml", nowhere / "a.yaml"):
        editor.type(file, WORKLOAD.replace("replicas: 2", "replicas: two"))
        assert codes(await editor.diagnostics(file)) == ["core/invalid-value"]
    assert codes(await editor.diagnostics(app)) == ["core/immutable-changed"]


async def offered(editor, file, diagnostic):
    document = types.TextDocumentIdentifier(file.as_uri())
    asked = types.CodeActionParams(document, diagnostic.range, types.CodeActionContext([]))
    return [action.title for action in await editor.text_document_code_action_async(asked)]


async def test_an_edit_shows_what_it_does_in_another_file(project, open_editor):
    variable = 'variable "range" {\n  default = "10.0.0.0/16"\n}\n'
    network = 'resource "aws_vpc" "main" {\n  cidr_block = var.range\n}\n'
    file = project.commit({"variables.tf": variable, "main.tf": network}).root / "variables.tf"
    editor = await open_editor(project.root)
    editor.type(file, variable.replace("10.0", "10.1"))
    (found,) = await editor.diagnostics(file)
    assert (found.code, extent(found)) == ("core/replaced", (1, 12, 1, 25))
    assert found.message.startswith("aws_vpc.main: cidr_block changes")
    assert found.related_information[0].location.uri.endswith("/main.tf")
    assert await offered(editor, file, found) == []


async def test_one_line_that_stands_for_many_resources_is_no_flood(project, open_editor):
    module = 'resource "aws_vpc" "main" {\n  count = 20\n  cidr_block = "10.0.0.0/16"\n}\n'
    file = project.commit({"main.tf": module}).root / "main.tf"
    editor = await open_editor(project.root)
    editor.type(file, module.replace("10.0", "10.1"))
    (found,) = await editor.diagnostics(file)
    assert "recreated (in aws_vpc.main[0] and 19 more)" in found.message
    assert await offered(editor, file, found) == [
        "Restore the old value",
        "Allow core/replaced here, with a reason",
    ]
    editor.type(file, "")
    *shown, rest = await editor.diagnostics(file)
    assert (len(shown), rest.message) == (5, "and 15 more here, which `changelint check` lists")


@pytest.mark.skipif(not shutil.which("helm"), reason="needs helm on the PATH")
async def test_values_show_what_they_break_or_remove_in_a_template(project, open_editor):
    values = "enabled: true\nreplicas: 2\n"
    template = WORKLOAD.replace("replicas: 2", "replicas: {{ .Values.replicas }}")
    project.commit(
        {
            "Chart.yaml": "{apiVersion: v2, name: shop, version: 1.0.0}",
            "values.yaml": values,
            "templates/api.yaml": "{{ if .Values.enabled }}\n" + template + "{{ end }}",
        }
    )
    editor, file = await open_editor(project.root), project.root / "values.yaml"
    editor.type(file, values.replace("2", "two"))
    (found,) = await editor.diagnostics(file)
    assert (found.code, extent(found)) == ("core/invalid-value", (1, 10, 1, 13))
    editor.type(file, values.replace("true", "false"))
    assert codes(await editor.diagnostics(file)) == ["core/removed"]


async def test_a_removal_is_marked_where_the_resource_stood(project, open_editor):
    a, b, c = (f'resource "aws_vpc" "{name}" {{\n  tags = {{}}\n}}\n' for name in "abc")
    file = project.commit({"main.tf": a + b + c}).root / "main.tf"
    editor = await open_editor(project.root)
    for text, line in (("# note\n" + a + c, 4), (a + b, 5)):
        editor.type(file, text)
        (found,) = await editor.diagnostics(file)
        assert (found.code, extent(found)) == ("core/removed", (line, 0, line, 0))


async def test_what_is_not_checked_gets_one_hint(project, open_editor):
    thing = "apiVersion: example.com/v1\nkind: Thing\nmetadata: {name: NAME}\n"
    editor, file = await open_editor(project.commit().root), project.root / "new/a b#ü%.yaml"
    editor.type(file, "---\n".join(thing.replace("NAME", name) for name in "ab"))
    (found,) = await editor.diagnostics(file)
    assert (found.code, found.severity) == ("unchecked", types.DiagnosticSeverity.Hint)
    assert found.message.endswith("--schema is `schemas` in changelint.yaml.")
    assert await offered(editor, file, found) == []


async def test_a_file_changed_outside_before_it_is_opened_is_compared(project, open_editor):
    project.commit({"a/api.yaml": WORKLOAD, "b/notes.yaml": "{}"})
    editor, file = await open_editor(project.root), project.root / "a/api.yaml"
    editor.type(project.root / "b/notes.yaml", "{}")
    await editor.diagnostics(project.root / "b/notes.yaml")
    file.write_text(changed := WORKLOAD.replace("app: api", "app: web"))
    editor.type(file, changed)
    assert codes(await editor.diagnostics(file)) == ["core/immutable-changed"]


async def test_odd_paths_are_compared_and_stop_nothing(project, open_editor):
    project.commit({(name := "caf\udce9.yaml"): WORKLOAD})
    editor = await open_editor(project.root)
    editor.type(project.root / ("long" * 80) / "a.yaml", "")
    editor.type(project.root / name, WORKLOAD.replace("app: api", "app: web"))
    assert codes(await editor.diagnostics(project.root / name)) == ["core/immutable-changed"]


async def test_no_action_holds_a_secret_or_puts_a_comment_in_json(project, open_editor):
    template = (
        '{"Resources": {"A": {"Type": "AWS::DirectoryService::SimpleAD", '
        '"Properties": {"Password": "hunter-2"}}}}'
    )
    file = project.commit({"stack.template": template}).root / "stack.template"
    editor = await open_editor(project.root)
    editor.type(file, template.replace("hunter-2", "hunter-3"))
    (found,) = await editor.diagnostics(file)
    assert await offered(editor, file, found) == []


async def test_a_definition_counts_as_it_is_typed(project, open_editor):
    definition = (
        "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\n"
        "metadata: {name: ws.x.io}\nspec:\n  group: x.io\n  scope: Namespaced\n"
        "  names: {kind: Widgt, plural: ws}\n  versions:\n  - {name: v1, served: true,\n"
        "    storage: true, schema: {openAPIV3Schema: {type: object, required: [spec]}}}\n"
    )
    widget = "apiVersion: x.io/v1\nkind: Widget\nmetadata: {name: w}\n"
    project.commit({"k/kustomization.yaml": "resources: [crd.yaml]", "k/crd.yaml": definition})
    file, crd = project.commit({"w.yaml": widget}).root / "w.yaml", project.root / "k/crd.yaml"
    editor = await open_editor(project.root)
    editor.type(crd, definition)
    editor.type(file, widget)
    (hint,) = await editor.diagnostics(file)
    assert "no schema for Widget" in hint.message
    editor.type(crd, definition.replace("Widgt", "Widget"))
    found = await editor.diagnostics(file, lambda found: found != [hint])
    assert [one.code for one in found] == ["core/invalid-value"]

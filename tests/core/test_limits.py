"""Unkind input and unkind surroundings, in real processes under a cap on memory and time."""

import os
import resource
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from changelint import limits

CHECK = [sys.executable, "-m", "changelint", "check"]
HEAD = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n"
BAD = HEAD + "data: {a: 1}\n"
CPU_SECONDS = 10


def capped():
    resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))


def start(project, *arguments):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    command = [*CHECK, *arguments]
    return subprocess.Popen(command, cwd=project.root, preexec_fn=capped, text=True, **pipes)


def finish(process):
    output = "".join(process.communicate(timeout=60))
    assert "Traceback" not in output
    return process.returncode, output


def laughs():
    levels = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 12)]
    return "\n".join(["l0: &l0 [x]", *levels])


@pytest.mark.parametrize(
    ("name", "text", "limit"),
    [
        ("a.yaml", HEAD + laughs(), "limit of 1,000,000 values"),
        ("a.yaml", HEAD + "a: " + "[" * 100_000 + "]" * 100_000 + "\n", "limit of 256"),
        ("a.yaml", HEAD + "a: " + "{a: " * 100_000 + "}" * 100_000 + "\n", "limit of 256"),
        ("a.yaml", HEAD + "a:\n" + "- " * 100_000 + "x\n", "limit of 256"),
        ("a.yaml", HEAD + "".join(f"{' ' * n}a:\n" for n in range(2000)), "limit of 256"),
        ("a.json", "[" * 100_000 + "]" * 100_000, "limit of 256"),
        ("a.json", '{"a":' * 300 + "1" + "}" * 300, "limit of 256"),
    ],
    ids=["aliases", "flow-list", "flow-map", "block-list", "block-map", "json", "json-300"],
)
def test_a_file_past_a_limit_is_refused_by_name(project, name, text, limit):
    code, output = finish(start(project.write({name: text}), name))
    assert (code, limit in output) == (1, True), output[:500]


def test_nesting_up_to_the_limit_is_compared(project):
    def nested(leaf):
        return '{"a":' * (limits.NESTING - 1) + leaf + "}" * (limits.NESTING - 1)

    schema = {"immutable": True, "properties": {"a": {"anyOf": [{"$ref": "#"}, {"const": 1}]}}}
    project.write({"s.json": schema, "old/a.json": nested("1"), "new/a.json": nested("2")})
    code, output = finish(start(project, "new", "--old=old", "--schema=s.json"))
    assert (code, "changes from 1 to 2" in output) == (1, True), output[:500]


def test_a_huge_file_is_refused_unread(project):
    with (project.root / "huge.yaml").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    code, output = finish(start(project))
    assert (code, "limit of 128 MiB" in output) == (2, True)


def test_an_endless_expression_is_refused(project):
    loops = "self.l.all(a, self.l.all(b, self.l.all(c, a + b + c >= 0)))"
    rule = f"summary: s\nseverity: error\nrequire: {loops}"
    project.write({"p/pack.yaml": "{name: p, version: 1}", "p/r.yaml": rule, "s.json": {}})
    project.write({"a.json": {"l": list(range(2000))}})
    code, output = finish(start(project, "a.json", "--pack=p", "--schema=s.json"))
    assert (code, "limit of 10,000" in output) == (2, True), output


def test_a_schema_that_refers_to_itself_for_ever(project):
    project.write({"s.json": {"allOf": [{"$ref": "#"}], "type": "string"}, "a.yaml": "a: 1"})
    assert finish(start(project, "--schema=s.json"))[0] == 2


@pytest.mark.parametrize("in_repository", [False, True])
def test_links_odd_names_and_binary_files(project, tmp_path_factory, in_repository):
    outside = tmp_path_factory.mktemp("outside") / "secret.yaml"
    outside.write_text(BAD.replace("name: a", "name: outside-secret"))
    odd = ["-a.yaml", "a b\n\x1b[31m.yaml", os.fsdecode(b"\xff.yaml"), ":(glob)*.yaml"]
    project.write(dict.fromkeys(odd, HEAD) | {"binary.yaml": bytes(range(256)) * 9})
    links = {"loop": ".", "self.yaml": "self.yaml", "out.yaml": outside, "dir": outside.parent}
    for name, target in links.items():
        (project.root / name).symlink_to(target)
    if in_repository:
        project.commit()
    os.mkfifo(project.root / "pipe.yaml")
    code, output = finish(start(project.write(dict.fromkeys(odd, BAD)), "--format=concise", "-v"))
    assert (code, output.count("core/invalid-value")) == (1, len(odd)), output
    assert "outside-secret" not in output
    assert "\x1b" not in output
    assert "out.yaml:1:1: unchecked: it is a link" in output


@pytest.mark.skipif(os.geteuid() == 0 and not os.path.exists("/usr/bin/setpriv"), reason="root")
def test_an_unreadable_file_is_no_pass(project):
    (project.write({"a.yaml": HEAD}).root / "a.yaml").chmod(0)
    unprivileged = ["setpriv", "--bounding-set=-all"] if os.geteuid() == 0 else []
    done = subprocess.run([*unprivileged, *CHECK], cwd=project.root, capture_output=True, text=True)
    assert (done.returncode, "cannot read a.yaml" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("more", "code"),
    [({}, 2), ({".gitignore": "data/"}, 0), ({"changelint.yaml": "exclude: [data/]"}, 0)],
)
def test_an_unreadable_folder_that_git_does_not_track_is_no_pass(project, more, code):
    folder = project.commit(more).write({"data/a.yaml": HEAD}).root / "data"
    folder.chmod(0)
    unprivileged = ["setpriv", "--bounding-set=-all"] if os.geteuid() == 0 else []
    done = subprocess.run([*unprivileged, *CHECK], cwd=project.root, capture_output=True, text=True)
    folder.chmod(0o700)
    assert (done.returncode, "cannot read data/" in done.stderr) == (code, bool(code))


def workers_of(process):
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
    while not (found := children.read_text().split()):
        assert process.poll() is None
        time.sleep(0.005)
    return list(map(int, found))


@pytest.fixture
def busy(project):
    return project.write({f"f{n}.yaml": f"{BAD}---\n" * 20 for n in range(600)})


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")
def test_a_killed_worker_is_no_pass(busy):
    process = start(busy, "--jobs=2")
    os.kill(workers_of(process)[0], signal.SIGKILL)
    code, output = finish(process)
    assert (code, "worker process was killed" in output) == (2, True)


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")
@pytest.mark.parametrize("interrupt", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_ends_the_run_and_its_workers(busy, interrupt):
    process = start(busy, "--jobs=2")
    workers = workers_of(process)
    process.send_signal(interrupt)
    assert finish(process) == (130, "")
    assert not any(Path(f"/proc/{worker}").exists() for worker in workers)


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")
def test_a_background_job_can_be_ended(busy):
    # A shell starts it with interrupts ignored.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    process = start(busy, "--jobs=2")
    signal.signal(signal.SIGINT, handler)
    workers_of(process)
    process.terminate()
    assert finish(process) == (130, "")


def test_a_closed_pipe_is_no_pass(project):
    process = start(project.write({"a.yaml": HEAD}))
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == ("", 2)


def test_a_named_pipe_is_no_pass(project):
    os.mkfifo(project.root / "a.yaml")
    code, output = finish(start(project, "a.yaml"))
    assert (code, "a.yaml is a pipe" in output) == (2, True)


def test_settings_that_a_link_takes_out_of_the_repository_are_no_pass(project, tmp_path_factory):
    (project.root / "changelint.yaml").symlink_to(tmp_path_factory.mktemp("outside") / "a.yaml")
    result = project.run("check")
    assert (result.exit_code, "changelint.yaml is a link" in result.stderr) == (2, True)


def test_nothing_of_gits_own_folder_is_read(project):
    project.commit().write({".git/a.yaml": BAD})
    (project.root / "a.yaml").symlink_to(".git/a.yaml")
    assert project.findings() == []
    result = project.write({"changelint.yaml": "schemas: [.git/a.yaml]"}).run("check")
    assert "there is no file or folder .git/a.yaml in this repository" in result.stderr


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_under_the_report_is_named(project):
    with open("/dev/full", "w") as full:
        done = subprocess.run(CHECK, cwd=project.root, stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (
        2,
        b"changelint: in `check`: No space left on device\n",
    )

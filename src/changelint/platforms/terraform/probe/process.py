"""A provider binary, started with an empty environment and no network."""

import re
import shutil
import subprocess
import tempfile
import threading
from pathlib import Path

from changelint.model.problems import CannotCheck

# go-plugin's public handshake constant: it only stops people from running a plugin by accident.
_COOKIE = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2"
_HANDSHAKE = re.compile(r"1\|(?P<protocol>[56])\|(?P<network>unix|tcp)\|(?P<address>[^|]+)\|grpc")
_START_SECONDS = 120


def without_network() -> list[str]:
    """The command prefix that gives a program a network namespace of its own."""
    if unshare := shutil.which("unshare"):
        prefix = [unshare, "--map-root-user", "--net"]
        if subprocess.run([*prefix, "true"], capture_output=True).returncode == 0:
            return prefix
    raise CannotCheck(
        "the provider cannot be cut off from the network here: that needs Linux's `unshare` and "
        "user namespaces. If you trust the binary, pass --set network=allow."
    )


class ProviderProcess:
    def __init__(self, binary: Path, prefix: list[str]) -> None:
        self._home = tempfile.TemporaryDirectory(prefix="changelint-")
        environment = {
            "TF_PLUGIN_MAGIC_COOKIE": _COOKIE,
            "PLUGIN_PROTOCOL_VERSIONS": "5,6",
            "HOME": self._home.name,
            "TMPDIR": self._home.name,
            # Without these the provider formats trace logs for every attribute of every plan.
            "TF_LOG_SDK": "off",
            "TF_LOG_PROVIDER": "off",
        }
        try:
            self._process = subprocess.Popen(
                [*prefix, binary.resolve()],
                env=environment,
                cwd=self._home.name,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        except OSError as problem:
            self._home.cleanup()
            raise CannotCheck(f"{binary} cannot be run: {problem.strerror}") from problem
        handshake = _HANDSHAKE.match(self._first_line())
        if handshake is None:
            self.stop()
            raise CannotCheck(
                f"{binary} did not answer as a Terraform provider with protocol 5 or 6. "
                "Give a binary for this machine, as found under .terraform/providers."
            )
        self.protocol = handshake["protocol"]
        self.target = ("unix:" if handshake["network"] == "unix" else "") + handshake["address"]

    def _first_line(self) -> str:
        assert self._process.stdout is not None
        deadline = threading.Timer(_START_SECONDS, self._process.kill)
        deadline.start()
        try:
            return self._process.stdout.readline(4096).decode(errors="replace")
        finally:
            deadline.cancel()

    def stop(self) -> None:
        with self._process:
            self._process.kill()
        self._home.cleanup()

"""A throw-away kube-apiserver and etcd on loopback, and a small client for them."""

import contextlib
import http.client
import json
import secrets
import socket
import ssl
import subprocess
import tempfile
import time
from pathlib import Path

HOST = "127.0.0.1"
START_SECONDS = 120


class Client:
    def __init__(self, port, token, certificate):
        context = ssl.create_default_context(cafile=certificate)
        self.connection = http.client.HTTPSConnection(HOST, port, context=context, timeout=60)
        self.token = token

    def send(self, method, path, body=None, content_type="application/json"):
        """The status and the decoded answer."""
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": content_type}
        self.connection.request(method, path, None if body is None else json.dumps(body), headers)
        try:
            response = self.connection.getresponse()
        except http.client.RemoteDisconnected:
            return 500, {"message": "the server's handler panicked"}
        answer = response.read()
        return response.status, json.loads(answer) if answer[:1] == b"{" else answer.decode()

    def get(self, path):
        status, answer = self.send("GET", path)
        assert status == 200, answer
        return answer


def free_port():
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


@contextlib.contextmanager
def running(command, folder):
    with (folder / f"{command[0]}.log").open("w") as log:
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
    try:
        yield
    finally:
        process.kill()
        process.wait()


@contextlib.contextmanager
def api_server():
    """Start both programs from PATH, and give a client once the server is ready."""
    with tempfile.TemporaryDirectory() as name:
        folder, token, port = Path(name), secrets.token_hex(16), free_port()
        store = f"http://{HOST}:{free_port()}"
        (folder / "tokens.csv").write_text(f"{token},admin,1,system:masters\n")
        subprocess.run(["openssl", "genrsa", "-out", "sa.key", "2048"], cwd=folder, check=True)
        etcd = [
            "etcd",
            "--unsafe-no-fsync",
            f"--listen-client-urls={store}",
            f"--advertise-client-urls={store}",
            f"--listen-peer-urls=http://{HOST}:{free_port()}",
        ]
        server = [
            "kube-apiserver",
            f"--etcd-servers={store}",
            f"--bind-address={HOST}",
            f"--advertise-address={HOST}",
            f"--secure-port={port}",
            "--endpoint-reconciler-type=none",
            "--cert-dir=certs",
            "--token-auth-file=tokens.csv",
            "--service-account-key-file=sa.key",
            "--service-account-signing-key-file=sa.key",
            f"--service-account-issuer=https://{HOST}:{port}",
            "--service-cluster-ip-range=10.96.0.0/16",
            "--allow-privileged",
            # The server never calls out to an address that a mutated object names.
            "--disable-admission-plugins=MutatingAdmissionWebhook,ValidatingAdmissionWebhook",
        ]
        with running(etcd, folder), running(server, folder):
            yield _ready_client(port, token, folder)


def _ready_client(port, token, folder):
    deadline = time.monotonic() + START_SECONDS
    while time.monotonic() < deadline:
        with contextlib.suppress(OSError):
            client = Client(port, token, folder / "certs" / "apiserver.crt")
            if client.send("GET", "/readyz")[0] == 200:
                return client
        time.sleep(0.25)
    raise TimeoutError((folder / "kube-apiserver.log").read_text()[-2000:])

"""A real `gofish serve` in a process of its own."""

import os
import re
import subprocess
import sys

from tests.no_tunnels import hide_tunnel_programs


class ServerProcess:
    """Starting it again after a kill or a stop keeps the port and the data folder."""

    module = "gofish"

    def __init__(self, home, *flags):
        hide_tunnel_programs()
        self.home = home
        self.flags = [str(flag) for flag in flags]
        if "--lan-address" not in self.flags:  # never open the computer's real addresses
            self.flags += ["--lan-address", "127.0.0.2"]
        self.port = 0
        self.process = None
        self.source = None  # a folder with another version's package, to run in place of ours

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self, **popen):
        command = ["serve", "--no-browser", "--port", str(self.port), *self.flags]
        source = {"PYTHONPATH": str(self.source)} if self.source else {}
        self.process = subprocess.Popen(
            [sys.executable, "-m", self.module, *command],
            env=os.environ | {"GOFISH_HOME": str(self.home)} | source,
            stdout=subprocess.PIPE,
            text=True,
            **popen,
        )
        greeting = self.process.stdout.readline()
        found = re.search(r"http://localhost:(\d+)/", greeting)
        assert found, f"The server didn't start: {greeting!r}"
        self.port = int(found[1])
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def stop(self):
        if self.process.poll() is None:
            self.process.terminate()
            try:
                self.process.communicate(timeout=20)
            except subprocess.TimeoutExpired:
                self.kill()
                raise

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()

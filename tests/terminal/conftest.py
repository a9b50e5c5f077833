import subprocess
import sys

import pytest


class Piped:
    """The real command, on pipes."""

    def __init__(self, *args):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "gofish", *map(str, args)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self.shown = ""

    def until(self, *starts):
        """The next line that starts with one of these."""
        for line in self.process.stdout:
            self.shown += line
            if line.startswith(starts):
                return line
        raise AssertionError(f"It ended first:\n{self.shown}{self.process.stderr.read()}")

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def finish(self, typed=""):
        """Type the rest, end the input, and give the exit status."""
        self.process.stdin.write(typed)
        self.process.stdin.close()
        self.shown += self.process.stdout.read()
        self.errors = self.process.stderr.read()
        return self.process.wait()


@pytest.fixture
def gofish():
    started = []

    def start(*args):
        started.append(Piped(*args))
        return started[-1]

    yield start
    for each in started:
        each.process.kill()
        each.process.wait()

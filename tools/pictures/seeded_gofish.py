"""The `gofish` command with its dice loaded, so that deals, bots and tables' codes repeat."""

import random
import runpy
import secrets

if __name__ == "__main__":
    random.SystemRandom = secrets.SystemRandom = lambda: random.Random(7)
    secrets.choice = random.Random(7).choice
    runpy.run_module("gofish", run_name="__main__")

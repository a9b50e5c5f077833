"""Where saved data lives."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """GOFISH_HOME, or the platform's user data folder. It may not exist yet."""
    chosen = os.environ.get("GOFISH_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("gofish", False)

"""Training the expert for games that ask by family: `python -m gofish.lab.training`."""

"""What every browser test needs: a server, screen sizes and an accessibility check."""

from axe_playwright_python.sync_playwright import Axe

from tests.server.process import ServerProcess

# Not localhost, so pages get only what a phone on plain http gets. Chromium maps it to loopback.
HOST_NAME = "fish.test"
PATIENCE_MS = 30_000

PHONE = {"width": 360, "height": 640}
PHONE_SIDEWAYS = {"width": 640, "height": 360}
DESKTOP = {"width": 1280, "height": 800}


def start_server(home, *flags):
    return ServerProcess(home, "--allow-host", HOST_NAME, *flags).start()


def assert_accessible(page):
    """No axe violations on the page as it stands."""
    if not page.evaluate("'axe' in window"):  # loading it costs more than running it
        page.evaluate(f"{Axe().axe_script};null")
    # Preloading copies style sheets inline, which the content security policy forbids.
    found = page.evaluate(
        """async () => (await axe.run({resultTypes: ["violations"], preload: false})).violations
            .flatMap(({nodes}) => nodes.map(it => `${it.target}: ${it.failureSummary}`))"""
    )
    assert not found, "\n".join(found)

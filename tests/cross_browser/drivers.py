"""Starting each browser, and giving its page an exact size."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver

from tests.cross_browser.install import find

PATIENCE = 30  # only a failing test waits this long
# Firefox stops a service worker that has had no event for this long: a minute, outside tests.
WORKER_SECONDS = 16

# MiniBrowser's toolbar would otherwise keep its window wider than a phone.
_NARROW_TOOLBAR = "button, entry { min-width: 0; padding: 0; margin: 0; border: 0; }"


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = find("firefox-esr")
    options.add_argument("-headless")
    options.enable_bidi = True
    options.set_preference("network.proxy.type", 0)
    for half in ("idle_timeout", "idle_extended_timeout"):
        options.set_preference(f"dom.serviceWorkers.{half}", WORKER_SECONDS * 1000 // 2)
    service = webdriver.FirefoxService(find("geckodriver"), log_output=str(folder / "driver.log"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(folder):
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0" / "gtk.css").write_text(_NARROW_TOOLBAR)
    with _virtual_screen() as display:
        own = {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")}
        service = webdriver.WebKitGTKService(
            find("WebKitWebDriver"),
            log_output=str(folder / "driver.log"),
            env=os.environ | own | {"DISPLAY": display, "GDK_BACKEND": "x11"},
        )
        with webdriver.WebKitGTK(service=service) as driver:
            yield driver


def resize(driver, width, height):
    if isinstance(driver, webdriver.Firefox):  # its window can't be as narrow as a phone
        size = {"width": width, "height": height}
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)
    else:
        toolbar = driver.execute_script("return outerHeight - innerHeight")
        driver.set_window_rect(width=width, height=height + toolbar)


@contextmanager
def _virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()

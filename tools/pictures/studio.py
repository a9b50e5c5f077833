"""Devices to take screenshots on, and the frame that sets them side by side."""

import io

from PIL import Image, ImageDraw

from tests.browser.support import PATIENCE_MS, PHONE

LAPTOP = {"width": 960, "height": 720}
BACKGROUND = "#116e89"
GAP = 16
COLOURS = 128


class Studio:
    def __init__(self, browser, url):
        self.browser, self.url, self._shots = browser, url, []

    def device(self, size=PHONE, **options):
        usual = {"base_url": self.url, "viewport": size, "reduced_motion": "reduce"}
        context = self.browser.new_context(**usual | options)
        context.set_default_timeout(2 * PATIENCE_MS)
        return context.new_page()

    def shoot(self, page, keep_focus=False):
        page.mouse.move(0, 0)
        if not keep_focus:
            page.evaluate("document.activeElement.blur()")
        self._shots.append(Image.open(io.BytesIO(page.screenshot(animations="disabled"))))

    def save(self, path):
        """The shots in a row, with round corners, in few enough colours to be a small file."""
        width = sum(shot.width + GAP for shot in self._shots) + GAP
        height = max(shot.height for shot in self._shots) + 2 * GAP
        row, left = Image.new("RGB", (width, height), BACKGROUND), GAP
        for shot in self._shots:
            corners = Image.new("L", shot.size)
            ImageDraw.Draw(corners).rounded_rectangle((0, 0, *shot.size), GAP, fill=255)
            row.paste(shot, (left, GAP), corners)
            left += shot.width + GAP
        row.quantize(COLOURS, Image.Quantize.FASTOCTREE).save(path, optimize=True)

    def close(self):
        for context in self.browser.contexts:
            context.close()

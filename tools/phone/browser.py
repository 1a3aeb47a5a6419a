"""Headless Chromium on a local file. Thai and emoji need Debian's fonts-noto-core and fonts-noto-color-emoji."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

WIDTH = 375
NARROWEST_WINDOW = 500
"""Chromium lays out no narrower, so the page keeps to `WIDTH` itself and the picture is cropped."""
WINDOW_FRAME = 200
NAMES = ("chromium", "chromium-browser", "google-chrome")
MISSING = "No browser is installed: none of chromium, chromium-browser and google-chrome is on PATH."
FLAGS = (
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--hide-scrollbars"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
)
RUN_SECONDS = 120
_MEASURING = "<script>onload = () => document.title = Math.ceil(document.body.offsetHeight) + 'px'</script>"


def find() -> str | None:
    return next(filter(None, map(shutil.which, NAMES)), None)


def height(browser: str, page: str) -> int:
    """Of the page's body, in CSS pixels."""
    found = re.search(r"<title>(\d+)px</title>", _run(browser, page + _MEASURING, "--dump-dom"))
    if found is None:
        raise RuntimeError(f"{browser} did not lay the page out")
    return int(found[1])


def picture(browser: str, page: str, scale: float) -> Image.Image:
    tall = height(browser, page)
    with tempfile.TemporaryDirectory() as folder:
        shot, window = Path(folder, "page.png"), f"--window-size={NARROWEST_WINDOW},{tall + WINDOW_FRAME}"
        _run(browser, page, f"--screenshot={shot}", window, f"--force-device-scale-factor={scale}")
        with Image.open(shot) as whole:
            return whole.convert("RGB").crop((0, 0, round(WIDTH * scale), round(tall * scale)))


def _run(browser: str, page: str, *flags: str) -> str:
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        file = Path(folder, "page.html")
        file.write_text(page, encoding="utf-8")
        command = [browser, *FLAGS, *as_root, f"--user-data-dir={folder}/profile", *flags, file.as_uri()]
        return subprocess.run(command, capture_output=True, check=True, encoding="utf-8", timeout=RUN_SECONDS).stdout

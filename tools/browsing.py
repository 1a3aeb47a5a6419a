"""Debian's Chromium, driven through its own chromedriver. It can reach nothing but loopback."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from selenium import webdriver

from tools.phone import browser

MISSING = "Chromium and chromedriver are not both on PATH. Debian has them as chromium and chromium-driver."
PHONE, LAPTOP = (375, 740), (1280, 800)


def is_installed() -> bool:
    return bool(browser.find() and shutil.which("chromedriver"))


@contextmanager
def chromium() -> Iterator[webdriver.Chrome]:
    options = webdriver.ChromeOptions()
    options.binary_location = browser.find() or ""
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    only_loopback = ("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server")
    for flag in (*browser.FLAGS, *as_root, *only_loopback, "--disable-dev-shm-usage"):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as driver:
        yield driver


def look_as(driver: webdriver.Chrome, size: tuple[int, int], *, dark: bool = False, scale: float = 1) -> None:
    metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": scale, "mobile": False}
    driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
    scheme = {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}
    driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [scheme]})

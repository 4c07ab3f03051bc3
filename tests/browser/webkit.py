"""WebKitGTK under Selenium: the engine of every iPhone. Its window goes no narrower than 447 px."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from tests.browser.phone import A_LOOK

HOW_TO_GET_IT = "WebKitGTK was not found. On Debian: sudo apt install webkit2gtk-driver xvfb xauth"


class WebKit:
    """Keys are found by CSS selector, since WebDriver knows no roles."""

    def __init__(self, driver):
        self.driver = driver

    def go(self, url):
        self.driver.get(url)
        return self

    def run(self, script, *args):
        return self.driver.execute_script(script, *args)

    def until(self, is_so, what="", seconds=30):
        wait = WebDriverWait(
            self.driver, seconds, poll_frequency=0.1, ignored_exceptions=[WebDriverException]
        )
        return wait.until(lambda _: is_so(), what)

    def find(self, selector, words=""):
        """The first on show that holds these words."""

        def found():
            every = self.driver.find_elements(By.CSS_SELECTOR, selector)
            return next((each for each in every if words in each.text and each.is_displayed()), None)

        return self.until(found, f"no {selector} shows {words!r}")

    def shows(self, words, where="main"):
        self.find(where, words)

    def scores(self, figure):
        self.shows(figure, "body:not(.waiting) #runs")

    def tap(self, selector, words=""):
        """After a look, since a key that has only just appeared takes no taps."""
        self.find(selector, words)
        time.sleep(A_LOOK)
        self.until(lambda: self.find(selector, words).click() or True, f"{selector} took no click")


@contextmanager
def _screen():
    """A display that nobody sees. Xvfb picks a free one, and writes its number when it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def launch():
    """Skips the test where there is no WebKit, except in CI."""
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    driver_path = shutil.which("WebKitWebDriver")
    if not (browser and driver_path and shutil.which("Xvfb")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(HOW_TO_GET_IT)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    direct = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    with _screen() as display, pytest.MonkeyPatch.context() as patch:
        patch.setenv("no_proxy", "localhost,127.0.0.1")
        patch.setenv("SE_OFFLINE", "true")
        service = Service(driver_path, env=direct | {"DISPLAY": display})
        driver = webdriver.WebKitGTK(options=options, service=service)
        try:
            driver.set_window_size(447, 800)
            yield WebKit(driver)
        finally:
            with suppress(WebDriverException):
                driver.quit()

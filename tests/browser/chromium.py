"""Find a Chromium, or install one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

HOW_TO_GET_ONE = (
    "No Chromium was found, and Playwright could not install one. Install Chrome or Chromium "
    "(on Debian: sudo apt install chromium), or set CHROMIUM to its path."
)
# The first line is Chromium's own address bar, which costs a second of CPU for each phone. This flag replaces
# Playwright's, so the rest are those of its choices that the tests rely on.
_UNUSED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,"
    "AimEnabled,PreconnectToSearch"
)
# table.test is plain http and not localhost, as the app is on a home network. No other name resolves.
FLAGS = [
    "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    f"--disable-features={_UNUSED}",
]
_USUAL = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def installed(playwright):
    """Its path; None if this machine has none."""
    own = playwright.chromium.executable_path
    path = next(filter(None, map(shutil.which, (os.environ.get("CHROMIUM", ""), *_USUAL))), own)
    return path if Path(path).exists() else None


def find(playwright):
    """Its path; None if no Chromium can be had."""
    if not installed(playwright):
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], capture_output=True)
    return installed(playwright)


def launch(playwright):
    path = find(playwright)
    return playwright.chromium.launch(executable_path=path, args=FLAGS) if path else None

"""Every test gets its own state folder, default settings, and no way to reach AWS."""

import os
import shutil

import pytest

from workshop import settings

if "WORKSHOP_TEST_AWS" not in os.environ:
    for _name in list(os.environ):
        if _name.startswith(("AWS_", "ANTHROPIC_", "OPENAI_", "OLLAMA_", "GEMINI_", "GOOGLE_")):
            del os.environ[_name]
    os.environ.update(
        AWS_EC2_METADATA_DISABLED="true",
        AWS_ACCESS_KEY_ID="testing",
        AWS_SECRET_ACCESS_KEY="testing",
        AWS_DEFAULT_REGION="us-east-1",
        AWS_ENDPOINT_URL="http://127.0.0.1:9",
    )
# Blank, not absent, so that a learner's own .env cannot fill them in.
_KEPT = {"WORKSHOP_CACHE", "WORKSHOP_THREADS", "WORKSHOP_SAVED_REPLIES"}
os.environ.update(dict.fromkeys(set(settings.NAMES) - _KEPT, ""))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("WORKSHOP_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="module")
def browser():
    """Headless Chromium, with no network."""
    from selenium import webdriver

    binary = next(filter(None, map(shutil.which, ("google-chrome", "chromium", "chromium-browser"))), None)
    if not (binary and (driver := shutil.which("chromedriver"))):
        stop = pytest.fail if os.environ.get("WORKSHOP_TEST_SERVERS") == "required" else pytest.skip
        stop("This test needs chromium and chromedriver on PATH.")
    options = webdriver.ChromeOptions()
    options.binary_location = binary
    for flag in ("--headless", "--disable-gpu", "--disable-dev-shm-usage", "--disable-background-networking"):
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # Chromium will not start as root with its sandbox
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        browser.set_network_conditions(offline=True, latency=0, throughput=0)
        yield browser

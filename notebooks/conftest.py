"""Lets plain `pytest --nbval notebooks/` run on this Python, with the settings that made the outputs."""

import os

from workshop.course.notebooks import SCRUB, default_settings, kernel_environment, lasting
from workshop.models.files import download_all
from workshop.models.local.saved import ONLY_SAVED


def pytest_configure(config):
    kept = {"WORKSHOP_SAVED_REPLIES": os.environ.get("WORKSHOP_SAVED_REPLIES", "")}
    os.environ.update(default_settings() | kernel_environment() | kept)
    if os.environ.get("CI"):  # a request that has changed should fail there, and not wait for the model
        os.environ[ONLY_SAVED] = "1"
    config.option.nbval_sanitize_with = str(SCRUB)


def pytest_itemcollected(item):
    """Only a live reply comes with a status line, so nbval must not compare it."""
    if compare := getattr(item, "compare_outputs", None):
        item.compare_outputs = lambda new, stored: compare(lasting(new), stored)


def pytest_collection_finish(session):
    if any(item.path.suffix == ".ipynb" for item in session.items):
        download_all()  # a progress bar in a cell would count as changed output

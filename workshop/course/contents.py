"""The course's folder as `workshop lab` shows it, which differs from JupyterLab's own view in two ways."""

import re
from typing import Any

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from traitlets import Bool

from workshop.course.copies import FOLDER


class CourseContents(AsyncLargeFileManager):
    """Lists `.env` but no other hidden file, and points a page's links at the learner's own notebooks."""

    allow_hidden = Bool(True)

    def should_list(self, name: str) -> bool:
        return name == ".env" or (not name.startswith(".") and super().should_list(name))  # type: ignore[no-untyped-call]

    async def get(self, path: str, *args: Any, **kwargs: Any) -> Any:
        model = await super().get(path, *args, **kwargs)  # type: ignore[no-untyped-call]
        return _relinked(model, path, "notebooks", FOLDER)

    async def save(self, model: dict[str, Any], path: str = "") -> Any:
        """The file on disk keeps its links, which must also work outside the lab."""
        return await super().save(_relinked(model, path, FOLDER, "notebooks"), path)  # type: ignore[no-untyped-call]


def _relinked(model: dict[str, Any], path: str, old: str, new: str) -> dict[str, Any]:
    """Only the course's own pages: a link in the learner's notes stays as they wrote it."""
    if model.get("format") != "text" or not re.fullmatch(r"/?((module_0\w+/)?README|docs/[\w-]+)\.md", path):
        return model
    return model | {"content": re.sub(rf"(\]\((?:\.\./)?){old}/(?=\d)", rf"\1{new}/", model["content"])}

"""open_storage(): which backend a URL names. No message here repeats a URL, which may hold a password."""

import functools
import re
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit
from urllib.request import url2pathname

from workshop.errors import WorkshopError, did_you_mean
from workshop.settings import home, setting, user_path
from workshop.storage.files import FileStorage
from workshop.storage.in_process import ProcessStorage
from workshop.storage.store import Store

_FORMS = {
    "file": "file:PATH",
    "memory": "memory:",
    "s3": "s3://BUCKET/PREFIX",
    "dynamodb": "dynamodb://TABLE",
    "sqlite": "sqlite:///PATH",
    "postgresql": "postgresql://USER:PASSWORD@HOST/DATABASE",
    "redis": "redis://:PASSWORD@HOST:PORT/NUMBER",
}
_ALIASES = {"postgres": "postgresql", "postgresql+psycopg": "postgresql", "rediss": "redis"}
_EXTRAS = {"dynamodb": "aws", "sqlite": "sql", "postgresql": "sql", "redis": "redis"}
_DISK = (
    "Check that the disk has room and that you may write there, or set WORKSHOP_HOME or the URL elsewhere."
)
_SERVER = "Check that the server is up and that the URL is right, then try again."
_AWS = "Check the name, your AWS credentials and region, and the network, then try again."


def open_storage(url: str | None = None) -> Store:
    """The storage that `url` names. By default WORKSHOP_STORAGE, or else files under WORKSHOP_HOME.

    Nothing is contacted or created until it is first used.
    """
    if url is None:
        return configured(setting("WORKSHOP_STORAGE"))
    scheme, colon, rest = url.strip().partition(":")
    scheme = _ALIASES.get(scheme.lower(), scheme.lower())
    if not colon or scheme not in _FORMS:
        raise WorkshopError(
            f"The storage URL is of no known kind.{did_you_mean(scheme, _FORMS)} "
            f"Use one of: {', '.join(_FORMS.values())}."
        )
    try:
        return _open(scheme, rest, url.strip())
    except ImportError as error:
        if "libpq" in str(error):  # psycopg brings its own, but not on Windows on Arm
            raise WorkshopError(
                "PostgreSQL storage needs libpq. Install PostgreSQL, and put its bin folder on PATH."
            ) from None
        raise WorkshopError(
            f"{scheme} storage needs the package {error.name}. "
            f'In the workshop\'s folder, run: pip install -e ".[{_EXTRAS[scheme]}]"'
        ) from None
    except ValueError:
        raise WorkshopError(
            f"The {scheme} URL is malformed. Write it as {_FORMS[scheme]}"
            + (", with any @ / ? # in the password as %40 %2F %3F %23." if "@" in _FORMS[scheme] else "")
        ) from None


def configured(url: str | None) -> Store:
    """The storage that a setting names: one for the whole process, so that `memory:` is shared too."""
    return _shared(url or f"file:{home() / 'storage'}", home())


@functools.lru_cache(maxsize=8)
def _shared(url: str, _home: Path) -> Store:
    return open_storage(url)


def _open(scheme: str, rest: str, url: str) -> Store:
    if scheme == "memory" and not rest.strip("/"):
        backend = ProcessStorage()
        return Store(backend, f"memory:{id(backend):x}")
    if scheme == "file" and rest:
        path = url2pathname(rest[2:]) if rest.startswith("///") else rest.removeprefix("//")
        folder = user_path(path).resolve()
        return Store(FileStorage(str(folder)), str(folder), _DISK)
    if scheme == "sqlite" and rest.startswith("///") and rest[3:] not in ("", ":memory:"):
        from workshop.storage.sql import SQLStorage

        file = user_path(rest[3:]).resolve()
        return Store(SQLStorage(file), str(file), _DISK)
    if scheme == "s3" and (match := re.fullmatch(r"//([\w.-]+)(?:/([^@?]*))?", rest)):
        from workshop.storage.aws import s3_storage

        return Store(s3_storage(match[1], match[2] or ""), f"s3:{rest.rstrip('/')}", _AWS)
    if scheme == "dynamodb" and (match := re.fullmatch(r"//([\w.-]+)/?", rest)):
        from workshop.storage.aws import dynamodb_storage

        return Store(dynamodb_storage(match[1]), f"dynamodb://{match[1]}", _AWS)
    if scheme in ("postgresql", "redis") and rest.startswith("//"):
        return _open_server(scheme, url)
    raise ValueError


def _open_server(scheme: str, url: str) -> Store:
    parts = urlsplit(url)
    # An unescaped character would move part of the password into the host or path, and so into messages.
    if parts.netloc.count("@") > 1 or "@" in parts.path + parts.query or "#" in url:
        raise ValueError
    location = f"{scheme}://{parts.hostname or ''}{f':{parts.port}' if parts.port else ''}{parts.path}"
    passwords = [parts.password or "", *(value for name, value in parse_qsl(parts.query) if "pass" in name)]
    secrets = [form for password in passwords if password for form in (password, unquote(password))]
    if scheme == "redis":
        from workshop.storage.redis import RedisStorage

        return Store(RedisStorage(url), location, f"{_SERVER} Cluster mode is not supported.", secrets)
    from workshop.storage.sql import SQLStorage

    return Store(SQLStorage(url), location, _SERVER, secrets)

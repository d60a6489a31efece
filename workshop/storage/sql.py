"""A Strands `Storage` on SQLite or PostgreSQL, which Strands lacks: one table of keys and bytes."""

import asyncio
import builtins
import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from sqlalchemy.dialects import postgresql, sqlite
from strands.storage import Storage

from workshop.storage.files import file_lock, make_private, private_folder

_TABLE = sql.Table(
    "workshop_storage_v1",
    sql.MetaData(),
    # Byte order, whatever the database's language, so that a prefix is one range of the index.
    sql.Column("key", sql.Text().with_variant(sql.Text(collation="C"), "postgresql"), primary_key=True),
    sql.Column("data", sql.LargeBinary, nullable=False),
)


class SQLStorage(Storage):
    def __init__(self, where: Path | str) -> None:
        """`where` is an SQLite file or a PostgreSQL URL."""
        self._file = where if isinstance(where, Path) else None
        self._ready = False
        self.locks_across_machines = self._file is None
        if isinstance(where, Path):
            url = sql.URL.create("sqlite", database=str(where))
            self.engine = sql.create_engine(url, connect_args={"timeout": 30})
            # Without this, the bytes of a deleted row stay in the file.
            sql.event.listen(self.engine, "connect", lambda db, _: db.execute("PRAGMA secure_delete = ON"))
        else:
            url = sql.make_url(where).set(drivername="postgresql+psycopg")
            url = url.set(query={"connect_timeout": "5", **url.query})
            # The ping notices a server that restarted. Prepared statements can fail behind a pooler.
            options: Any = {"pool_pre_ping": True, "connect_args": {"prepare_threshold": None}}
            self.engine = sql.create_engine(url, **options)
            # A pool of their own, or locks could take every connection and leave their holders none.
            self._locks = sql.create_engine(url, max_overflow=55, pool_timeout=60, **options)

    async def write(self, key: str, data: bytes) -> None:
        insert = (sqlite if self._file else postgresql).insert(_TABLE).values(key=key, data=data)
        await self._run(insert.on_conflict_do_update(index_elements=["key"], set_={"data": data}))

    async def read(self, key: str) -> bytes | None:
        rows = await self._run(sql.select(_TABLE.c.data).where(_TABLE.c.key == key))
        return rows[0] if rows else None

    async def delete(self, key: str) -> None:
        await self._run(sql.delete(_TABLE).where(_TABLE.c.key == key))

    async def list(self, query: str = "") -> builtins.list[str]:
        # Not LIKE, where % and _ are wildcards and SQLite ignores letter case.
        in_range = (_TABLE.c.key >= query) & (_TABLE.c.key < query + "\U0010ffff")
        return await self._run(sql.select(_TABLE.c.key).where(in_range).order_by(_TABLE.c.key))

    @contextlib.contextmanager
    def lock(self, name: str, seconds: float) -> Iterator[None]:
        """PostgreSQL's advisory lock ends with its transaction, and so also when its holder dies."""
        if self._file:
            with file_lock(Path(f"{self._file}.locks"), name, seconds):
                yield
            return
        try:
            with self._locks.begin() as connection:
                wait = f"{max(1, round(1000 * seconds))}ms"
                limits = {"lock_timeout": wait, "statement_timeout": "0"}  # the server's may be shorter
                connection.execute(sql.select(*(sql.func.set_config(*each, True) for each in limits.items())))
                connection.execute(
                    sql.select(sql.func.pg_advisory_xact_lock(sql.func.hashtextextended(name, 0)))
                )
                yield
        except sql.exc.TimeoutError:  # no connection came free
            raise TimeoutError from None
        except sql.exc.DBAPIError as error:
            if getattr(error.orig, "sqlstate", None) == "55P03":  # lock_not_available
                raise TimeoutError from None
            raise

    async def _run(self, statement: sql.Executable) -> builtins.list[Any]:
        def run() -> builtins.list[Any]:
            if not self._ready:
                self._create_table()
            with self.engine.begin() as connection:
                result = connection.execute(statement)
                return [*result.scalars()] if result.returns_rows else []

        return await asyncio.to_thread(run)

    def _create_table(self) -> None:
        if self._file:
            private_folder(self._file.parent)
            if not self._file.exists():
                self._file.touch(0o600)  # SQLite gives its journal the same permissions
            make_private(self._file)
        with self.engine.connect() as connection:
            try:
                _TABLE.create(connection, checkfirst=True)
                connection.commit()
            except sql.exc.DBAPIError:  # perhaps another process made it at the same moment
                connection.rollback()
                if not sql.inspect(connection).has_table(_TABLE.name):
                    raise
        self._ready = True

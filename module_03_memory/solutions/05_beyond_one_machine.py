"""Exercise 3.5: write a Storage.

Four methods are all that Strands asks of a place to keep sessions. Write them for SQLite:

    async write(key, data)   keep the bytes, in place of any that the key had
    async read(key)          the bytes, or None
    async delete(key)        no error if the key is absent
    async list(query)        the keys that start with exactly `query`, sorted

Check it with `workshop check 3.5`. The check ends by resuming a real agent from your storage.
"""

import sqlite3
from contextlib import closing

from strands.storage import Storage


class SQLiteStorage(Storage):
    def __init__(self, path: str) -> None:
        self.path = path
        self.run("CREATE TABLE IF NOT EXISTS items (key TEXT PRIMARY KEY, data BLOB)")

    def run(self, sql: str, *values: object) -> list[tuple]:
        """Run one statement, with a value for each ? in it, and return its rows."""
        with closing(sqlite3.connect(self.path)) as connection, connection:
            return connection.execute(sql, values).fetchall()

    # --- your code starts here ---
    async def write(self, key: str, data: bytes) -> None:
        self.run("INSERT OR REPLACE INTO items VALUES (?, ?)", key, data)

    async def read(self, key: str) -> bytes | None:
        rows = self.run("SELECT data FROM items WHERE key = ?", key)
        return rows[0][0] if rows else None

    async def delete(self, key: str) -> None:
        self.run("DELETE FROM items WHERE key = ?", key)

    async def list(self, query: str = "") -> list[str]:
        rows = self.run("SELECT key FROM items WHERE substr(key, 1, ?) = ? ORDER BY key", len(query), query)
        return [key for (key,) in rows]

    # --- your code ends here ---

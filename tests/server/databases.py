"""Databases for tests, and ways to make them fail."""

import os
import secrets
from contextlib import contextmanager

import pytest
import sqlalchemy as sa

VARIABLE = "HOLOTABLE_TEST_POSTGRES"
FAILING = {
    "sqlite": [
        "CREATE TRIGGER disk BEFORE INSERT ON {table} {when} BEGIN SELECT RAISE(ABORT, 'the disk is full'); END"
    ],
    "postgresql": [
        "CREATE OR REPLACE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS "
        "$$ BEGIN RAISE 'the disk is full' USING ERRCODE = 'disk_full'; END $$",
        "CREATE TRIGGER disk BEFORE INSERT ON {table} FOR EACH ROW {when} EXECUTE FUNCTION fail()",
    ],
}


def is_postgres(database):
    return database.startswith("postgresql")


def execute(database, statement):
    engine = sa.create_engine(database, isolation_level="AUTOCOMMIT", poolclass=sa.NullPool)
    with engine.connect() as connection:
        result = connection.execute(sa.text(statement))
        return [tuple(row) for row in result] if result.returns_rows else []


@contextmanager
def fresh_postgres():
    """The URL of a new, empty database, which is dropped afterwards."""
    if not (server := os.environ.get(VARIABLE)):
        pytest.skip(f"{VARIABLE} does not name a PostgreSQL server")
    name = f"holotable_test_{secrets.token_hex(6)}"
    execute(server, f"CREATE DATABASE {name}")
    try:
        yield sa.make_url(server).set(database=name).render_as_string(hide_password=False)
    finally:
        execute(server, f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def disk_full(database, table, when=""):
    """Rows for this table are refused meanwhile."""
    for statement in FAILING[sa.make_url(database).get_backend_name()]:
        execute(database, statement.format(table=table, when=when))
    yield
    execute(database, f"DROP TRIGGER disk ON {table}" if is_postgres(database) else "DROP TRIGGER disk")


@contextmanager
def cut_off(database):
    """A test's own PostgreSQL database drops its connections, and takes no new ones meanwhile."""
    server, name = os.environ[VARIABLE], sa.make_url(database).database
    execute(server, f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    execute(server, f"SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname = '{name}'")
    yield
    execute(server, f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")

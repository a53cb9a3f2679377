"""Named players, each known by the hash of a personal key, and what tokens open."""

import sqlalchemy as sa
from msgspec import Struct

from holotable.server.seats import Grant
from holotable.server.store.access import reading, transaction
from holotable.server.store.tables import PEOPLE, TOKENS

UNSAVED = "Your name and address could not be stored"


class Person(Struct):
    hash: str
    name: str
    email: str


def add_person(engine: sa.Engine, person: Person) -> None:
    with transaction(engine, UNSAVED) as connection:
        connection.execute(PEOPLE.insert().values(hash=person.hash, name=person.name, email=person.email))


def change_person(engine: sa.Engine, person: Person) -> None:
    with transaction(engine, UNSAVED) as connection:
        change = PEOPLE.update().where(PEOPLE.c.hash == person.hash)
        connection.execute(change.values(name=person.name, email=person.email))


def find_person(engine: sa.Engine, key_hash: str) -> Person | None:
    with reading(engine) as connection:
        row = connection.execute(PEOPLE.select().where(PEOPLE.c.hash == key_hash)).first()
    return Person(*row) if row else None


def find_grant(engine: sa.Engine, token_hash: str) -> Grant | None:
    with reading(engine) as connection:
        row = connection.execute(TOKENS.select().where(TOKENS.c.hash == token_hash)).first()
    return Grant(*row) if row else None

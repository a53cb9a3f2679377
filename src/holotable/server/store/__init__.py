"""All that is kept in the database. Its calls block, so the server makes them in threads."""

from holotable.server.errors import StoreFailed
from holotable.server.store.access import hashed, reading, transaction
from holotable.server.store.matches import Store

__all__ = ["Store", "StoreFailed", "hashed", "reading", "transaction"]

"""All that is kept in the database. Its calls block, so the server makes them in threads."""

from holotable.server.store.access import StoreFailed, hashed, transaction
from holotable.server.store.matches import Store

__all__ = ["Store", "StoreFailed", "hashed", "transaction"]

"""Matches that a player has taken off their list."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("seats", sa.Column("put_away", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_index("ix_seats_put_away", "seats", ["put_away"])

"""Matches, their seats and tokens, and their records."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    def match_id() -> sa.Column[str]:
        return sa.Column("match_id", sa.String, sa.ForeignKey("matches.id"), primary_key=True)

    op.create_table(
        "matches",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("updated", sa.Float, nullable=False, index=True),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("settings", sa.Text, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("chance_keys", sa.Text, nullable=False),
        sa.Column("resigned", sa.String),
    )
    op.create_table("setups", match_id(), sa.Column("data", sa.LargeBinary, nullable=False))
    op.create_table(
        "seats",
        match_id(),
        sa.Column("seat", sa.String, primary_key=True),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_table(
        "tokens",
        sa.Column("hash", sa.String, primary_key=True),
        sa.Column("match_id", sa.String, sa.ForeignKey("matches.id"), nullable=False),
        sa.Column("seat", sa.String, nullable=False),
    )
    op.create_table(
        "steps",
        match_id(),
        sa.Column("step", sa.Integer, primary_key=True),
        sa.Column("chance_key", sa.Integer, nullable=False),
        sa.Column("counter", sa.Integer, nullable=False),
        sa.Column("state", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "entries",
        match_id(),
        sa.Column("step", sa.Integer, primary_key=True),
        sa.Column("entry", sa.Integer, primary_key=True),
        sa.Column("data", sa.Text, nullable=False),
    )

"""Play between people: the host's key, named players, chat, notices, and when the server must next act."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("matches", sa.Column("affairs", sa.Text, nullable=False, server_default="{}"))
    op.add_column("matches", sa.Column("waiting_for", sa.String))
    op.add_column("matches", sa.Column("forfeited", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("matches", sa.Column("due", sa.Float))
    op.add_column("matches", sa.Column("lease", sa.Float, nullable=False, server_default="0"))
    op.create_index("ix_matches_due", "matches", ["due"])
    op.add_column("seats", sa.Column("person", sa.String))
    op.create_index("ix_seats_person", "seats", ["person"])
    op.add_column("seats", sa.Column("vacancy", sa.String))
    op.create_index("ix_seats_vacancy", "seats", ["vacancy"])
    op.add_column("tokens", sa.Column("tenure", sa.String, nullable=False, server_default=""))
    op.create_index("ix_tokens_match_id", "tokens", ["match_id"])
    op.add_column("entries", sa.Column("revision", sa.Integer, nullable=False, server_default="0"))
    op.create_table("host_keys", sa.Column("hash", sa.String, primary_key=True))
    op.create_table(
        "people",
        sa.Column("hash", sa.String, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("email", sa.Text, nullable=False),
    )
    op.create_table(
        "lines",
        sa.Column("match_id", sa.String, sa.ForeignKey("matches.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_table(
        "notices",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("due", sa.Float, nullable=False, index=True),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )

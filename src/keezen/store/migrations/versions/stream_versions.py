"""Each stream's newest version, and an index that starts with its kind."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("streams", sa.Column("version", sa.Integer, nullable=False, server_default="0"))
    op.execute("UPDATE streams SET version = (SELECT count(*) FROM events WHERE stream = id)")
    op.create_index("ix_streams_kind", "streams", ["kind", "due"])
    op.drop_index("ix_streams_due", "streams")

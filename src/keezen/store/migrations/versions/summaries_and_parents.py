"""Each stream's line in a list, and the tournament that an online table belongs to."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("streams", sa.Column("summary", sa.JSON))
    # Alembic would rebuild a SQLite table to add a foreign key, which SQLite itself does not need.
    key = "REFERENCES streams (id) DEFERRABLE INITIALLY DEFERRED"
    op.execute(f"ALTER TABLE streams ADD COLUMN parent VARCHAR {key}")
    op.create_index("ix_streams_parent", "streams", ["parent"])
    hosted = sa.text("SELECT stream, data FROM events WHERE kind = 'hosted'").columns(data=sa.JSON)
    adopt = "UPDATE streams SET parent = (SELECT id FROM streams WHERE id = :host) WHERE id = :id"
    for stream, data in op.get_bind().execute(hosted).all():
        op.execute(sa.text(adopt).bindparams(id=stream, host=data["tournament"]))

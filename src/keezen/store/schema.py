"""The tables as the newest migration leaves them."""

from sqlalchemy import JSON, Column, Double, ForeignKey, Index, Integer, MetaData, String, Table

REVISION = "3"

metadata = MetaData()

streams = Table(
    "streams",
    metadata,
    Column("id", String, primary_key=True),
    Column("kind", String, nullable=False),
    Column("code", String, nullable=False, unique=True),
    Column("created_at", Double, nullable=False),
    # When the stream next needs the server, so that a restart need not read every stream.
    Column("due", Double),
    Column("version", Integer, nullable=False, server_default="0"),
    # A projection for lists, written with the events. It can be made anew from them.
    Column("summary", JSON),
    Column("parent", String, ForeignKey("streams.id", deferrable=True, initially="DEFERRED")),
    Index("ix_streams_kind", "kind", "due"),
    Index("ix_streams_parent", "parent"),
)

events = Table(
    "events",
    metadata,
    Column("stream", String, ForeignKey("streams.id"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("kind", String, nullable=False),
    Column("at", Double, nullable=False),
    Column("data", JSON, nullable=False),
)

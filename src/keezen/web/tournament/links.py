"""The addresses of a tournament. Keys go after the #, which no server or log sees."""

from keezen.service.streams import Stream
from keezen.service.tournament.access import table_key
from keezen.tournament.state import Tournament


def organiser_path(stream: Stream[Tournament]) -> str:
    return f"/e/{stream.id}/organise#token={stream.state.token}"


def table_path(stream: Stream[Tournament], table: int) -> str:
    return f"/e/{stream.id}?table={table}#key={table_key(stream.state, table)}"


def player_path(stream: Stream[Tournament], token: str) -> str:
    return f"/e/{stream.id}#token={token}"

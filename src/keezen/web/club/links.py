"""The addresses of a club. The key goes after the #, which no server or log sees."""

from keezen.season.state import Club
from keezen.service.streams import Stream


def club_path(stream: Stream[Club]) -> str:
    return f"/c/{stream.id}/organise#token={stream.state.token}"

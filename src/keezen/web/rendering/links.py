"""The addresses that hold a key. It goes after the #, which no server or log sees."""


def organiser_path(tournament_id: str, token: str) -> str:
    return f"/e/{tournament_id}/organise#token={token}"


def table_path(tournament_id: str, table: int, key: str) -> str:
    return f"/e/{tournament_id}?table={table}#key={key}"


def player_path(tournament_id: str, token: str) -> str:
    return f"/e/{tournament_id}#token={token}"


def helper_path(tournament_id: str, job: str, token: str) -> str:
    return f"/e/{tournament_id}/{job}#token={token}"


def club_path(club_id: str, token: str) -> str:
    return f"/c/{club_id}/organise#token={token}"


def seat_path(table_id: str, token: str) -> str:
    return f"/t/{table_id}#token={token}"

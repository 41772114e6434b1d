"""Who a token is, and what each may do."""

import hmac

from keezen.refusal import RefusalError
from keezen.season.state import Club
from keezen.service.keys import key_of
from keezen.tournament.state import Helper, Job, Player, Tournament

ORGANISER_MAY = frozenset(
    {"set-up", "score", "open-sign-up", "announce", "hide-standings", "close"}
    | {"rename", "attend", "remove", "enter-card", "swap", "discard", "publish", "take-back"}
    | {"start", "pause", "add-time", "ring", "decide", "forfeit", "clear"}
    | {"play-remotely", "place", "name-first", "reset", "enter-seat", "undo-substitution"}
    | {"adjust", "remove-adjustment", "call-break", "show-seating", "drop-table", "restore-table"}
    | {"check-in", "pay", "note", "remove-helper", "call-final", "reveal"}
)
HELPER_MAY: dict[Job, frozenset[str]] = {
    "door": frozenset({"check-in", "pay", "note"}),
    "results": frozenset({"decide", "clear", "name-first", "forfeit", "enter-seat"}),
}
PLAYER_MAY = frozenset({"enter-card", "enter-seat", "claim", "confirm", "dispute", "cancel"})


def is_organiser(of: Tournament | Club, token: str | None) -> bool:
    return token is not None and key_of(token) == key_of(of.token)


def player_with(tournament: Tournament, token: str | None) -> Player | None:
    return None if token is None else tournament.by_key.get(key_of(token))


def helper_with(tournament: Tournament, token: str | None) -> Helper | None:
    for number, helper in tournament.helpers.items() if token else ():
        if key_of(token or "") == key_of(helper_token(tournament, number)):
            return helper
    return None


def require_organiser(of: Tournament | Club, token: str | None) -> None:
    if not is_organiser(of, token):
        raise turned_away(token)


def require_player(tournament: Tournament, token: str | None) -> Player:
    player = player_with(tournament, token)
    if player is None:
        raise turned_away(token)
    return player


def turned_away(token: str | None) -> RefusalError:
    if token is None:
        return RefusalError("unauthorized", "no-token")
    return RefusalError("forbidden", "wrong-token")


def table_key(tournament: Tournament, table: int) -> str:
    """In the QR code on a table. It lets those who sit there link their phone to their name."""
    return _derived(tournament, f"table {table}")[:24]


def helper_token(tournament: Tournament, number: int) -> str:
    return _derived(tournament, f"helper {number}")[:48]


def expected_at(tournament: Tournament, table: int) -> list[int]:
    """Who sits at this table now; while real cards are entered, also whoever has no seat yet."""
    draft, current = tournament.draft, tournament.current
    tables = current.seating.tables if current else ()
    seated = list(filter(None, tables[table - 1])) if 1 <= table <= len(tables) else []
    if current and table in current.unnamed:
        seated += sorted(current.unplaced)
    if draft and draft.method == "real" and 1 <= table <= len(draft.tables):
        return list(
            dict.fromkeys([*seated, *filter(None, draft.tables[table - 1]), *draft.unseated])
        )
    return seated


def _derived(tournament: Tournament, purpose: str) -> str:
    """It can be shown again without being stored, and does not give the organiser's token away."""
    return hmac.new(tournament.token.encode(), purpose.encode(), "sha256").hexdigest()

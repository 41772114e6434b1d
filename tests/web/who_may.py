"""Who may do what: at least one row for every route and socket of the application.

`{names}` are filled in from the world of `test_who_may.py`, and `{token}` is the asker's own.
"""

from typing import NamedTuple

from keezen.puzzles.collection import shipped

SEAT, GUEST, OTHER_SEAT = "seat", "guest at that table", "other table's seat"
PLAYER, ONLINE, QR = "player's link", "online player's link", "table's QR code"
ORGANISER, OTHER_ORGANISER, CLUB, OTHER_CLUB = "organiser", "other organiser", "club", "other club"
OWNER, NONSENSE, NO_TOKEN = "owner", "nonsense", "no token"
ALL = {SEAT, GUEST, OTHER_SEAT, PLAYER, ONLINE, QR, ORGANISER, OTHER_ORGANISER, CLUB, OTHER_CLUB}
DOOR, RESULTS, ENDED = "helper at the door", "helper with results", "helper whose link was ended"
ALL |= {OWNER, NONSENSE, NO_TOKEN, DOOR, RESULTS, ENDED}
PROFILE, OLD_PROFILE = "profile", "profile's link that was ended"
ALL |= {PROFILE, OLD_PROFILE}

# No answer holds the token on the left, unless it goes to somebody on the right.
MAY_LEARN = {ORGANISER: {CLUB, OWNER}, QR: {ORGANISER}, DOOR: {ORGANISER}}
MAY_LEARN |= {who: {OWNER} for who in (OTHER_ORGANISER, CLUB, OTHER_CLUB)}
MAY_LEARN |= {SEAT: {PROFILE}, PLAYER: {PROFILE}}


class Row(NamedTuple):
    """With `shows`, everybody gets an answer, and only `may` get one that matches it."""

    request: str
    may: set[str]
    body: object = None
    shows: str | None = None


def _rows(start, may, bodies):
    return [Row(start + end, may, body) for end, body in bodies.items()]


_PAGES = """/ /guide /healthz /openapi.json /static/img/icon.svg /new /organise /club /rules /r
/learn /referee /computer
/manifest.webmanifest
/j/{code} /join?code={code} /t/{table} /r/{record} /api/tables/{record}/record /e/{evening}
/e/{evening}/organise /c/{club} /c/{club}/organise /api/tournaments/{other_evening}/standings"""
_MOVE = {"move": "fold", "version": 10**6}
_ANSWER, _REACTION = {"seat": 3, "name": "Nieuw", "agrees": True}, {"seat": 0, "reaction": "sorry"}
_NAME, _SETTINGS = {"name": "Nieuw"}, {"settings": {"name": "Nieuw"}, "scoring": {}}
_SEASON = {"name": "Winter", "counting": "sum", "best": 5, "minimum": 3}
_DISPUTE = {"pawns": [[-1] * 4] * 4, "seat": 0, "cards": []}
_SERIES, _PUZZLE = {"series": "mixed"}, next(iter(shipped()))
_RESULT = {"home": [1, 2, 3, 0]}
_AT_WOOD = {"number": 1, "table": 2, "version": 0}
_ONE = {"evening": 1, "player": 1}
_EVENING, _CLUB = "/page/tournaments/{evening}/", "/page/clubs/{club}/"

_ORGANISERS_CHANGES = """set-up score open-sign-up announce hide-standings close rename attend
play-remotely remove swap discard publish take-back place start pause add-time ring
reset undo-substitution adjust remove-adjustment call-break show-seating
drop-table restore-table remove-helper call-final reveal"""
_SERVERS_OWN_CHANGES = "lock add link propose relay time-up hand-in withdraw fix-table keep-apart"
_CLUBS_CHANGES = """name-club open-season set-season remove-season set-active unmerge count-evening
move-evening set-format excuse"""

ROWS = [
    *(Row(f"GET {path}", ALL) for path in _PAGES.split()),
    Row("HEAD /openapi.json", ALL),
    Row("POST /page/gone", ALL, {"ids": ["{evening}"]}),
    Row("POST /page/replays/open", ALL, "{record_file}"),
    Row("POST /page/replays/text", ALL, "{record_file}"),
    Row("SOCKET /page/replays/{record}/socket", ALL, shows="progress"),
    Row("POST /page/rules/search", ALL, {"question": "boer"}),
    *_rows("POST /page/referee/", ALL, {"ruling": _DISPUTE, "advice": _DISPUTE}),
    # Puzzles
    *_rows("GET /puzzles", ALL, {"": None, "/today": None}),
    *_rows("POST /page/puzzles/", {PROFILE, NO_TOKEN}, {"overview": None, "open": _SERIES}),
    Row("POST /page/puzzles/try", {PROFILE}, _SERIES | {"task": _PUZZLE, "move": None}),
    # This computer
    Row("POST /page/computer/view", {OWNER}, shows="keezen.sqlite"),
    *_rows(
        "POST /page/computer/",
        {OWNER},
        {"phones": {"wanted": False}, "address": {"ip": "192.0.2.7"}, "forget-wifi": None}
        | {"wifi": {"name": "Zaal", "password": "wachtwoord"}, "backup": None, "upload": b"Nieuw"}
        | {"take-replaced": _NAME, "restore": {"ticket": ""}, "discard": {"ticket": ""}}
        | {"open-folder": None, "stop": None},
    ),
    Row("POST /page/computer/open-tables", {OWNER}, {"wanted": True}),
    Row("POST /page/computer/wifi-code", {OWNER}, shows="wachtwoord"),
    Row("SOCKET /page/tournaments/{other_evening}/socket?page=beamer", set(), shows="wachtwoord"),
    # Tables
    Row("POST /api/tables", ALL, {"seats": ["human"] * 4}),
    Row("POST /page/tables", ALL, {"name": "Nieuw", "pace": 0}),
    Row("POST /page/tables/ended", ALL, {"ids": ["{table}"]}),
    Row("GET /r/{table}", set()),
    Row("GET /api/tables/{table}/record", set()),
    Row("SOCKET /page/replays/{table}/socket", set(), shows="progress"),
    Row("GET /api/tables/{table}", {SEAT, NO_TOKEN}),
    Row("GET /api/tables/{table}", {SEAT}, shows=r'"hand":\["'),
    Row("SOCKET /page/tables/{table}/socket", {SEAT}, shows=r'"hand":\[[^]]'),
    Row("POST /page/tables/{table}/socket", {SEAT}, shows=r'"hand":\[[^]]'),
    Row("POST /api/tables/{table}/moves", {SEAT}, _MOVE),
    *_rows(
        "POST /page/tables/{table}/",
        {SEAT},
        {"move": _MOVE, "throw": {"card": "Ah", "version": 10**6}, "pace": {"pace": 1}}
        | {"bots": {"bot": "greedy"}, "pause": {"paused": True}, "stand-in": {"wanted": True}}
        | {"answer": _ANSWER, "offer-seat": {"seat": 0}, "react": _REACTION}
        | dict.fromkeys(("hint", "come-back", "remove-clock", "rematch")),
    ),
    Row("POST /page/tables/{table}/history", ALL),
    Row("POST /page/tables/{table}/take-seat-in", set(), {"token": "{token}"}, shows="true"),
    Row("POST /page/tables/{table}/knock", ALL, {"name": "Nieuw", "seat": 3}),
    Row("POST /page/tables/{table}/offer-seat", set(), {"seat": 1}),
    Row("POST /page/tables/{lobby}/share-device", {SEAT, GUEST}, {"name": "Erbij", "seat": 2}),
    Row("POST /page/tables/{lobby}/sit", ALL, {"name": "Nieuw", "seat": 3}),
    Row("POST /page/tables/{lobby}/free-seat", {SEAT}, {"seat": 0}),
    Row("POST /page/tables/{lobby}/free-seat", {SEAT, GUEST}, {"seat": 1}),
    Row("POST /page/tables/{lobby}/draw-seats", {SEAT}),
    Row("POST /page/tables/{lobby}/start", {SEAT}),
    # Profiles: the first holds the seat at the table, and plays in the evening that it organises
    Row("GET /me", ALL),
    Row("POST /page/profile/new", ALL),
    *_rows(
        "POST /page/profile/",
        {PROFILE},
        {"take-in": {}, "view": {}, "name": _NAME, "merge": {"token": "{token}"}}
        | dict.fromkeys(("whose", "link", "renew-link", "download", "delete")),
    ),
    Row("POST /page/profile/merge", set(), {"token": "{profile}"}),
    Row("GET /j/{profile_code}", set()),
    # Open tables
    *(
        Row(f"POST /page/tables/{{{table}}}/{command}", may)
        for table, may in (("lobby", {SEAT}), ("online", set()))
        for command in ("open-to-all", "wait-longer", "close-to-all")
    ),
    Row("POST /page/open-tables/join", ALL, {"ticket": "{lobby}", "name": "Nieuw"}),
    Row("SOCKET /page/open-tables/socket", set(), shows="Naam"),
    # A tournament's online table
    Row("SOCKET /page/tables/{online}/socket", {ONLINE}, shows=r'"hand":\[[^]]'),
    Row("POST /api/tables/{online}/moves", {ONLINE}, _MOVE),
    Row("POST /page/tables/{online}/offer-seat", {ONLINE}, {"seat": 0}),
    *_rows(
        "POST /page/tables/{online}/",
        set(),
        {"sit": {"name": "Nieuw", "seat": None}, "free-seat": {"seat": 0}}
        | {"bots": {"bot": "greedy"}, "pause": {"paused": True}, "stand-in": {"wanted": False}}
        | {"knock": {"name": "Nieuw", "seat": 1}, "answer": _ANSWER, "react": _REACTION}
        | dict.fromkeys(("hint", "remove-clock", "rematch", "start", "draw-seats")),
    ),
    # Tournaments
    Row("POST /api/tournaments", ALL, _NAME),
    *_rows(
        "POST /page/tournaments/",
        ALL,
        {"new": _SETTINGS, "demo": None, "example": {"scoring": {}}, "open": "{tournament_file}"},
    ),
    Row("POST /page/tournaments/all", {OWNER}, shows="#token="),
    Row("DELETE /api/tournaments/{evening}", {ORGANISER}),
    Row("POST /api/tournaments/{evening}/rounds", {ORGANISER}, {"draft": True}),
    Row("PUT /api/tournaments/{evening}/rounds/1/tables/2/result", {ORGANISER, RESULTS}, _RESULT),
    Row("PATCH /api/tournaments/{evening}/players/1", {ORGANISER}, {"table": 1}),
    Row("DELETE /api/tournaments/{evening}/rounds/1", {ORGANISER}),
    *_rows(
        "POST /api/tournaments/{evening}/",
        {ORGANISER},
        {"players": _NAME, "adjustments": {"player": 1, "points": 1, "reason": "Nieuw"}}
        | {"rounds/1/clock": {"action": "pause"}, "rounds/1/substitutions": {"out": 1, "in": 1}},
    ),
    Row("GET /api/tournaments/{evening}/standings", {ORGANISER}),
    *(
        Row(f"SOCKET {_EVENING}socket?{query}", may, shows=shows)
        for query, may, shows in (
            ("page=organise&view=settings", {ORGANISER}, "#token="),
            ("page=organise&print=tables", {ORGANISER}, "#key="),
            ("page=player&print=tables&view=settings", set(), "#key=|#token="),
            ("page=player&me={player}", {PLAYER, ONLINE}, "unlink"),
            ("page=organise&view=door", {ORGANISER}, "takings"),
            ("page=door", {DOOR}, "takings"),
            ("page=results", {RESULTS}, "reports"),
            ("page=results&view=door&print=door", set(), "takings"),
            ("page=door&view=settings&print=tables", set(), "#key=|#token="),
            ("page=beamer", ALL, "Ronde 1"),
        )
    ),
    Row(f"POST {_EVENING}socket?me={{player}}", {PLAYER, ONLINE}, shows="unlink"),
    Row(f"POST {_EVENING}socket?page=organise&print=tables", set(), shows="#key=|#token="),
    *(
        Row(f"{method} {_EVENING}whereabouts{query}", may, shows=shows)
        for method in ("SOCKET", "POST")
        for query, may, shows in (
            ("", {PLAYER, ONLINE}, '"known":true'),
            ("?me={player}", ALL, '"known":true'),
            ("?me={player}", {ONLINE}, '"game":"'),
        )
    ),
    *_rows(
        f"POST {_EVENING}",
        {ORGANISER},
        {"settings": _SETTINGS, "add-list": {"names": ["Nieuw"]}, "add-one": _NAME}
        | {"draw": {"number": 2}, "link-anew": {"player": 1}, "preview": b"Nieuw"}
        | {"ask-substitute": {"number": 1}, "substitute": {"number": 1, "out": 1, "into": 1}}
        | {"ask-wishes": {"player": 1}, "wishes": {"player": 1, "table": 1}}
        | {"start-without-names": {"version": 0}, "edit-article": {"text": "Nieuw"}}
        | {"add-helper": {"job": "door", **_NAME}, "show-helper": {"number": 1}}
        | dict.fromkeys(("ask-final", "download/html"))
        | {"next-edition": {}}
        | dict.fromkeys(("delete", "patch", "link-all", "download/keezen", "download/xlsx"))
        | {kind: {} for kind in _ORGANISERS_CHANGES.split()},
    ),
    *_rows(f"POST {_EVENING}", set(), {kind: {} for kind in _SERVERS_OWN_CHANGES.split()}),
    *_rows(
        f"POST {_EVENING}",
        {ORGANISER, DOOR},
        {"let-in": _NAME, "check-in": {}, "pay": {}, "note": {}},
    ),
    *_rows(
        f"POST {_EVENING}",
        {ORGANISER, RESULTS},
        {kind: {} for kind in ("decide", "forfeit", "clear", "name-first")},
    ),
    Row(f"POST {_EVENING}cancel", {PLAYER}, {"player": "{player}", "on": True}),
    Row(f"POST {_EVENING}sign-up", set(), _NAME),
    Row("POST /page/tournaments/{other_evening}/sign-up", ALL, _NAME),
    *(
        Row(f"POST {_EVENING}link-at-table", may, {"table": table, "player": who, "key": "{token}"})
        for table, who, may in ((2, "{partner}", {QR}), (2, "{player}", set()), (1, 1, set()))
    ),
    Row(f"POST {_EVENING}link-partner", {PLAYER, ONLINE}),
    Row(
        f"POST {_EVENING}enter-seat",
        {PLAYER, ORGANISER, RESULTS},
        {"player": "{player}", "table": 1},
    ),
    Row(f"POST {_EVENING}unlink", {PLAYER, ONLINE}),
    Row(f"POST {_EVENING}claim", {PLAYER}, _AT_WOOD | _RESULT),
    Row(f"POST {_EVENING}confirm", {PLAYER}, _AT_WOOD),
    Row(f"POST {_EVENING}dispute", {PLAYER}, _AT_WOOD),
    Row(f"POST {_EVENING}enter-card", {PLAYER, ORGANISER}, {"player": "{player}", "table": 1}),
    # Clubs
    Row("POST /page/clubs/new", ALL, {"club": "Nieuw", **_SEASON}),
    Row("POST /page/clubs/all", {OWNER}, shows="#token="),
    Row(f"SOCKET {_CLUB}socket?page=organise&view=settings", {CLUB}, shows="#token="),
    Row(f"SOCKET {_CLUB}socket?page=organise&view=evenings", {CLUB}, shows="#token="),
    Row(f"SOCKET {_CLUB}socket?page=season&view=evenings", set(), shows="#token="),
    Row(f"POST {_CLUB}download/1/csv", {CLUB, NO_TOKEN}),
    *_rows(
        f"POST {_CLUB}",
        {CLUB},
        {"add-list": {"names": ["Nieuw"]}, "add-one": _NAME, "preview": b"Nieuw", "delete": {}}
        | {"remove-member": {"member": 1}, "merge": {"member": 1, "into": 2}}
        | {"open-evening": {"evening": 2, **_NAME}, "identify": {"member": 0, **_ONE}}
        | {"ask-who": _ONE, "enrol": _ONE, "remove-evening": {"evening": 1}}
        | {"rename-member": {"member": 1, **_NAME}, "take-back-start": {"evening": 1}}
        | {"plan": {"season": 1, "date": "2099-01-09"}, "clear-planned": {"season": 1}}
        | {"set-evening": {"evening": 1, "date": "2099-01-09"}}
        | {"enter-totals": {"season": 1, "date": "2020-01-09", "boxes": {"#1": "5"}}}
        | {kind: {} for kind in _CLUBS_CHANGES.split()},
    ),
    *_rows(f"POST {_CLUB}", set(), {"lock": {}, "add-members": {}, "erase-tournament": {}}),
]

"""A rule's example as the rules page takes it; see `static/js/rules/types.js`."""

from keezen.i18n.texts import Texts
from keezen.referee.examples import Deal, Draw, Example, Script
from keezen.referee.scenes import dealt, drawn, played_out
from keezen.rules.board import SEATS, SUITS
from keezen.rules.cards import Card
from keezen.rules.scoring import Result, Scoring, explain
from keezen.rules.state import State
from keezen.tournament.seating import Seating
from keezen.tournament.table_cards import card_of
from keezen.web.learning.wording import worded
from keezen.web.rendering.shapes import Json, card_shape


def scene_shape(example: Example, t: Texts) -> Json:
    match example:
        case Script():
            scene = played_out(example)
            hand = [card_shape(card) | {"lost": lost} for card, lost in scene.hand]
            return {**worded(scene, t), "hand": hand}
        case Deal():
            return {"rows": _hands(dealt(example), t)}
        case Draw():
            return {"rows": _tables(drawn(example), t)}
        case Result():
            return {"rows": [_points(example, seat, t) for seat in SEATS]}


def _hands(state: State, t: Texts) -> list[Json]:
    return [
        _row(t(f"suit.{SUITS[seat]}"), t("seat.dealer") if seat == state.dealer else "", seat)
        | {"cards": [card_shape(card) for card in hand]}
        for seat, hand in enumerate(state.hands)
    ]


def _tables(seating: Seating, t: Texts) -> list[Json]:
    names, rows = t("rules.names").split(), []
    for number, table in enumerate(seating.tables, start=1):
        cards = [
            card_shape(Card(card_of(number).rank, suit)) | {"holder": names[player]}
            for suit, player in zip(SUITS, table, strict=True)
        ]
        rows.append(_row(t("evening.table", number=number)) | {"cards": cards})
    if seating.jokers:
        note = ", ".join(names[player] for player in seating.jokers)
        total = t("evening.points", points=t.number(Scoring().joker))
        rows.append(_row(t("evening.joker"), note) | {"total": total})
    return rows


def _points(result: Result, seat: int, t: Texts) -> Json:
    scoring = Scoring()
    parts = (
        t(f"rules.worth.{line.reason}", times=line.times, each=t.number(line.each))
        for line in explain(scoring, result, seat)
    )
    total = t.number(scoring.points(result)[seat])
    return _row(t(f"suit.{SUITS[seat]}"), " + ".join(parts), seat) | {"total": total}


def _row(label: str, note: str = "", seat: int | None = None) -> Json:
    return {"label": label, "note": note, "seat": seat, "cards": [], "total": ""}

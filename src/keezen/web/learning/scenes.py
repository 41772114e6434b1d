"""An example played out, as the rules page takes it; see `static/js/rules/types.js`."""

from contextlib import suppress
from random import Random

from keezen.i18n.texts import Texts
from keezen.rules.board import SEATS, SUITS, Pawns, colour_played
from keezen.rules.cards import STEPS, Card
from keezen.rules.choices import choices, obstacle
from keezen.rules.judge import judge
from keezen.rules.move import Move
from keezen.rules.movement import Motion, walk
from keezen.rules.refusals import IllegalMove
from keezen.rules.scoring import Result, Scoring, explain
from keezen.rules.state import State
from keezen.tournament.seating import Seating, shuffle
from keezen.tournament.table_cards import card_of
from keezen.web.learning.examples import Deal, Draw, Example, Play
from keezen.web.rendering.shapes import Json, card_shape, motion_shapes

# Everybody sees the same cards, so that two people can point at one example.
_SEED = 7
_STOPS_A_WALK = {"start-square.blocked", "home-order.blocked", "no-extra-lap.overshoot"}


def scene(example: Example, t: Texts) -> Json:
    match example:
        case Play():
            return _play(example, t)
        case Deal():
            return {"rows": _deal(example, t)}
        case Draw():
            return {"rows": _draw(example, t)}
        case Result():
            return {"rows": [_points(example, seat, t) for seat in SEATS]}


def _play(play: Play, t: Texts) -> Json:
    start = state = play.start
    seat, first = start.turn or 0, play.moves[0]
    hand = start.hands[seat]
    shape: Json = {
        "before": start.position.pawns,
        "card": next((card_shape(card) for card in hand if card.rank is first.rank), None),
        "moves": [],
        "hand": [],
        "stop": None,
        "refusal": None,
    }
    for move in play.moves:
        pawns, seat = state.position.pawns, state.turn or 0
        try:
            state = state.played(move)
        except IllegalMove as refusal:
            shape |= _refused(pawns, seat, move, refusal, t)
            break
        shape["moves"].append(motion_shapes(judge(pawns, seat, move).motions))
    if not first.parts:
        shape["hand"] = [card_shape(card) | {"lost": card in state.pile} for card in hand]
        why = obstacle(choices(start.position.pawns, seat, first.rank or hand[0].rank))
        if why and why.square is not None:
            shape["stop"] = {"colour": why.colour, "square": why.square}
    return shape | {"after": state.position.pawns}


def _refused(pawns: Pawns, seat: int, move: Move, refusal: IllegalMove, t: Texts) -> Json:
    colour = colour_played(pawns, seat)
    stop = {"colour": refusal.colour, "square": refusal.square}
    if refusal.square is None:
        stop = {"colour": colour, "square": move.parts[-1][1]}
    approach = _approach(pawns, colour, move) if refusal.reason in _STOPS_A_WALK else ()
    return {"refusal": t.why(refusal), "stop": stop, "moves": [motion_shapes(approach)]}


def _approach(pawns: Pawns, colour: int, move: Move) -> tuple[Motion, ...]:
    """As much of a refused walk as can be walked."""
    assert move.rank is not None
    steps = STEPS[move.rank]
    for fewer in range(steps, 0, -1 if steps > 0 else 1):
        with suppress(IllegalMove):
            return walk(pawns, colour, move.parts[0][0], fewer).motions[:1]
    return ()


def _deal(deal: Deal, t: Texts) -> list[Json]:
    state, random = State(), Random(_SEED)
    for _ in range(deal.number):
        while state.turn is not None:
            state = state.played(state.legal_moves[0])
        state = state.dealt(state.next_hands(random))
    return [
        _row(t(f"suit.{SUITS[seat]}"), t("seat.dealer") if seat == state.dealer else "", seat)
        | {"cards": [card_shape(card) for card in hand]}
        for seat, hand in enumerate(state.hands)
    ]


def _draw(draw: Draw, t: Texts) -> list[Json]:
    names, random = t("rules.names").split(), Random(_SEED)
    history: list[Seating] = []
    for _ in range(draw.round):
        history.append(shuffle(range(draw.players), history, random))
    tables, jokers = history[-1]
    rows = [
        _row(t("evening.table", number=number))
        | {
            "cards": [
                card_shape(Card(card_of(number).rank, suit)) | {"holder": names[player]}
                for suit, player in zip(SUITS, table, strict=True)
            ]
        }
        for number, table in enumerate(tables, start=1)
    ]
    if jokers:
        note = ", ".join(names[player] for player in jokers)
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

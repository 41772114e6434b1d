"""Works out a verdict: for each card, what may be tried, what comes of it, and by which rule."""

from collections.abc import Iterator
from typing import Literal

from keezen.phrase import Phrase
from keezen.referee.attempts import Attempt, Location, Part, attempts, is_settled, too_early
from keezen.referee.dispute import LARGEST_HAND, Dispute, suit_name
from keezen.referee.rulings import OFFICIAL_NOTES, RULING_NOTES, is_refused_by_a_ruling
from keezen.referee.verdict import (
    Headline,
    JudgedCard,
    LetteredPawn,
    LineGroup,
    Note,
    Verdict,
    VerdictLine,
)
from keezen.rules.board import (
    HOME,
    LAST_HOME,
    SEATS,
    WAITING,
    Pawns,
    all_home,
    colour_played,
    left_of,
    on_track,
    partner_of,
    start_of,
)
from keezen.rules.cards import ENTERS, STEPS, Rank
from keezen.rules.movement import Motion, walk
from keezen.rules.refusals import IllegalMove

# A wooden board has no numbers on its squares, so pawns are told apart by a letter.
# None is a card in either language (A B H J K Q V), or looks like a number or a cross (I O X).
_LETTERS = "CDEFGLMNPRSTUWYZ"
_STARTS = {start_of(seat) for seat in SEATS}


def verdict_on(dispute: Dispute) -> Verdict | None:
    can_be_judged = dispute.ranks and not (dispute.faults or dispute.is_over)
    return _Referee(dispute).verdict() if can_be_judged else None


class _Referee:
    def __init__(self, dispute: Dispute) -> None:
        self._seat, self._ranks = dispute.seat, dispute.ranks
        self._pawns = pawns = dispute.position.pawns
        self._colour = colour = colour_played(pawns, dispute.seat)
        order = (colour, partner_of(colour), left_of(colour), partner_of(left_of(colour)))
        places = [
            Location(seat, square)
            for seat in order
            for square in sorted(pawns[seat], key=lambda square: not on_track(square))
            if square != WAITING
        ]
        # A settled pawn is seldom named, and would leave a gap in the letters that are.
        places.sort(key=lambda pawn: is_settled(pawns, pawn))
        self._letters = dict(zip(places, _LETTERS, strict=False))

    def verdict(self) -> Verdict:
        tried = {rank: attempts(self._pawns, self._seat, rank) for rank in self._ranks}
        can_play = any(attempt.move for some in tried.values() for attempt in some)
        fold = "must-fold" if len(self._ranks) == LARGEST_HAND else "fold-if-all"
        return Verdict(
            must_fold=not can_play,
            hand=self._note("can-play" if can_play else fold),
            letters=[LetteredPawn(*pawn, letter) for pawn, letter in self._letters.items()],
            cards=[self._card(rank, some, can_play) for rank, some in tried.items()],
        )

    def _note(self, key: str) -> Note:
        text = Phrase(f"referee.note.{key}", suit=suit_name(self._seat))
        return Note(text, RULING_NOTES.get(key) or OFFICIAL_NOTES[key], key in RULING_NOTES)

    def _card(self, rank: Rank, tried: list[Attempt], can_play: bool) -> JudgedCard:
        legal = [attempt for attempt in tried if attempt.move]
        notes = ["for-partner"] * (self._colour != self._seat)
        if legal and all(map(_hits_own_team, legal)):
            notes.append("forced-hit")
        elif len({attempt.after for attempt in legal}) == 1:
            notes.append("only-move")
        elif can_play and not legal:
            notes.append("thrown")

        groups = self._by_pawn(tried)
        if early := too_early(self._pawns, self._seat):
            groups.append([early])
        telling = [group for group in groups if not self._is_obvious(group, rank)]
        # A card that cannot be played always shows a reason, however obvious.
        telling = telling or [min(groups, key=self._remoteness)]
        obvious = [group for group in groups if group not in telling]
        listed = [self._group(rank, group, group in obvious) for group in telling + obvious]
        shown = [line for group in listed if not group.obvious for line in group.lines]
        impossible = Headline(Phrase("referee.no", card=_card_name(rank)), "no")
        return JudgedCard(
            rank,
            playable=bool(legal),
            headline=_headline(rank, shown) if legal else impossible,
            notes=[self._note(key) for key in notes],
            groups=listed,
        )

    def _is_obvious(self, tried: list[Attempt], rank: Rank) -> bool:
        """Refused for what the pawn is, so that nobody would count squares to find out."""
        pawn = tried[0].pawn
        if pawn.colour != self._colour:
            return True
        if pawn.square == WAITING:
            return rank not in ENTERS
        if on_track(pawn.square):
            return rank is Rank.KING
        # That a four cannot be used at home is a ruling, and people do argue about it.
        return rank is not Rank.FOUR and (rank not in STEPS or is_settled(self._pawns, pawn))

    def _remoteness(self, tried: list[Attempt]) -> tuple[bool, bool]:
        pawn = tried[0].pawn
        return pawn.colour != self._colour, pawn.square != WAITING

    def _by_pawn(self, tried: list[Attempt]) -> list[list[Attempt]]:
        """In the order of the letters, but with whatever is allowed first."""
        pawns = [*self._letters, Location(self._colour, WAITING)]

        def order(attempt: Attempt) -> tuple[bool, int, list[int]]:
            first, *rest = attempt.parts
            return not attempt.move, first.steps or 0, [pawns.index(part.pawn) for part in rest]

        tried = sorted(tried, key=order)
        groups = [[one for one in tried if one.pawn == pawn] for pawn in pawns]
        return sorted(filter(None, groups), key=lambda group: not group[0].move)

    def _group(self, rank: Rank, tried: list[Attempt], obvious: bool) -> LineGroup:
        pawn, lines = tried[0].pawn, [self._line(attempt, rank) for attempt in tried]
        key = "referee.group.swaps" if rank is Rank.JACK else "referee.group.first"
        title = lines[0].words if pawn.square == WAITING else Phrase(key, pawn=self._name(pawn))
        return LineGroup(*pawn, title, _headline(rank, lines), lines, obvious)

    def _line(self, attempt: Attempt, rank: Rank) -> VerdictLine:
        words, advice = self._words(attempt, rank), None
        if attempt.refusal:
            notes = [Note(attempt.refusal, attempt.refusal.rule, is_refused_by_a_ruling(attempt))]
        else:
            notes = [self._note(key) for key in dict.fromkeys(self._remarks(attempt))]
            key = f"referee.champion.{'enters' if attempt.pawn.square == WAITING else 'plays'}"
            effect = self._effect(attempt.motions)
            advice = Phrase(key, card=_card_name(rank), move=words, effect=effect)
        named = [part.pawn for part in attempt.parts] if attempt.pawn.colour == self._colour else []
        answer: Literal["yes", "no"] = "yes" if attempt.move else "no"
        headline = Headline(Phrase(f"referee.headline.{answer}", move=words), answer)
        return VerdictLine(
            attempt.move, words, headline, advice, notes, named, attempt.motions, attempt.stop
        )

    def _name(self, pawn: Location) -> Phrase:
        key = "referee.pawn.own" if pawn.colour == self._colour else "referee.pawn.other"
        return Phrase(key, letter=self._letters[pawn], suit=suit_name(pawn.colour))

    def _words(self, attempt: Attempt, rank: Rank) -> Phrase:
        first, *rest = attempt.parts
        if first.pawn.colour != self._colour:
            # The partner's pawn may well have a part in a seven or a swap, only not this one.
            use = {Rank.SEVEN: "partner-first", Rank.JACK: "partner-swap"}.get(rank, "partner")
            return Phrase(f"referee.move.{use}")
        if first.pawn.square == WAITING:
            use = "enter" if rank in ENTERS else "swap-waiting" if rank is Rank.JACK else "waiting"
            return Phrase(f"referee.move.{use}", effect=self._effect(attempt.motions))
        name = self._name(first.pawn)
        if rank is Rank.JACK and rest:
            return Phrase("referee.move.swap", pawn=name, other=self._name(rest[0].pawn))
        if first.steps is None:
            return Phrase(f"referee.move.{'swap-any' if rank is Rank.JACK else 'any'}", pawn=name)
        if rank is Rank.SEVEN and not rest and first.steps < STEPS[rank]:
            # The same steps may be allowed as the second part, once another pawn has made room.
            *fewer, most = map(str, range(first.steps, (attempt.up_to or first.steps) + 1))
            steps = Phrase("referee.move.or", fewer=", ".join(fewer), most=most) if fewer else most
            return Phrase("referee.move.first", pawn=name, steps=steps)
        legs = _legs(attempt.motions) if attempt.move else [(), ()]
        walks = [self._walk(part, leg) for part, leg in zip(attempt.parts, legs, strict=False)]
        return Phrase("referee.move.split", first=walks[0], second=walks[1]) if rest else walks[0]

    def _walk(self, part: Part, leg: tuple[Motion, ...]) -> Phrase:
        assert part.steps
        key = "referee.move.forward" if part.steps > 0 else "referee.move.back"
        name = self._name(part.pawn)
        return Phrase(key, pawn=name, steps=abs(part.steps), effect=self._effect(leg))

    def _effect(self, motions: tuple[Motion, ...]) -> Phrase | str:
        match motions:
            case [_, Motion("hit", victim, _)] if victim == self._seat:
                return Phrase("referee.move.hits-own")
            case [_, Motion("hit", victim, _)]:
                return Phrase("referee.move.hits", suit=suit_name(victim))
            case [Motion("walk", _, path)] if on_track(path[0]) and not on_track(path[-1]):
                return Phrase("referee.move.home")
        return ""

    def _remarks(self, attempt: Attempt) -> Iterator[str]:
        """The points of a legal move that people tend to doubt."""
        assert attempt.after
        first, *rest = attempt.parts
        start = start_of(self._colour)
        mover = self._colour
        for kind, colour, path in attempt.motions:
            if kind == "walk":
                mover = colour
            if kind == "hit" and colour in (mover, partner_of(mover)):
                yield "hits-own" if colour == self._seat else "hits-partner"
            if kind in ("hit", "swap") and colour != mover and path[0] in _STARTS:
                yield "other-start"
            if kind == "swap" and colour == mover and path[0] == start:
                yield "off-own-start"
            if kind == "walk" and (first.steps or 0) < 0 and start in path[:-1]:
                yield "back-over-start"
        if rest and rest[0].steps and rest[0].pawn.colour != self._colour:
            yield "partner-rest"
        elif rest and not self._can_go_first(rest[0]):
            yield "in-this-order"
        if not rest and _stops_short(attempt.motions[0], attempt.after):
            yield "stops-short"
        if all_home(attempt.after, mover) and all_home(attempt.after, partner_of(mover)):
            yield "wins"

    def _can_go_first(self, part: Part) -> bool:
        try:
            if part.steps:
                walk(self._pawns, *part.pawn, part.steps)
        except IllegalMove:
            return False
        return True


def _stops_short(motion: Motion, after: Pawns) -> bool:
    end = motion.path[-1]
    return HOME <= end < LAST_HOME and end + 1 not in after[motion.colour]


def _headline(rank: Rank, lines: list[VerdictLine]) -> Headline:
    """Among several moves the referee cannot know which is disputed, so it asks."""
    if len(lines) == 1:
        return lines[0].headline
    if any(line.move for line in lines):
        return Headline(Phrase("referee.headline.depends", card=_card_name(rank)), "depends")
    return Headline(Phrase("referee.headline.not-this-pawn", card=_card_name(rank)), "no")


def _card_name(rank: Rank) -> Phrase | str:
    return rank if rank.isdigit() else Phrase(f"card.name.{rank}")


def _legs(motions: tuple[Motion, ...]) -> list[tuple[Motion, ...]]:
    """Each walk, with the hit that it makes."""
    second = next((at for at, motion in enumerate(motions) if at and motion.kind == "walk"), None)
    return [motions[:second], motions[second:]] if second else [motions]


def _hits_own_team(attempt: Attempt) -> bool:
    team = attempt.motions[0].colour, partner_of(attempt.motions[0].colour)
    return any(kind == "hit" and colour in team for kind, colour, _ in attempt.motions)

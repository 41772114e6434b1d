"""An organiser who gives every command in any order, with a notebook kept beside the tournament."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from keezen.events import accept
from keezen.refusal import RefusalError
from keezen.service import codec
from keezen.service.tournament import archive, commands
from keezen.tournament import draft, evening, players, real_cards, results, substitutes, timing
from keezen.tournament.adjustments import AdjustmentRemoved, PointsAdjusted
from keezen.tournament.dropping import TableDropped, TableRestored
from keezen.tournament.prizes import PrizeGivingSwitched
from keezen.tournament.publishing import Published, TakenBack
from keezen.tournament.standings import standings
from keezen.tournament.state import Tournament
from tests.released.facts import facts_of

PICK = st.integers(0, 999)
CLOCK = [timing.ClockStarted, timing.ClockPaused, timing.BellRung, timing.ClockReset]
SETTINGS = [
    *({"boards": boards} for boards in (0, 1, 2, 3)),
    *({"missed": missed} for missed in ("zero", "fixed", "average")),
    {"missed_points": 7},
    {"joker": 40},
    {"win": 3},
    {"rounds": 3},
    {"rounds": 9},
]
HALL = [
    evening.Announced("Koffie"),
    evening.BreakCalled(10),
    evening.SeatingShown(on=True),
    evening.SecrecySwitched(on=True),
    PrizeGivingSwitched(on=True),
    PrizeGivingSwitched(on=False),
]

has_round = precondition(lambda self: self.state.rounds)
has_draft = precondition(lambda self: self.state.draft)


def one_of(some, pick):
    return sorted(some)[pick % len(some)]


@dataclass
class Page:
    """The notebook's page for one round. A change is (out, into, whether a joker was promised)."""

    started: bool = False
    results: dict = field(default_factory=dict)
    changes: list = field(default_factory=list)

    def is_gone(self, player):
        last = [change for change in self.changes if player in change[:2]][-1:]
        return any(into is None for _, into, _ in last)

    def is_promised(self, player):
        return any(into == player and promised for _, into, promised in self.changes)


class Organiser(RuleBasedStateMachine):
    def __init__(self, format, done):
        super().__init__()
        self.format, self.done = format, done
        self.per_table = 2 if format == "pairs" else 4
        self.state, self.stored, self.pages, self.adjustments = Tournament(), [], [], []

    def does(self, *events):
        """Whether it was allowed. Anything but a refusal fails the test."""
        for event in events:
            try:
                accepted, self.state = accept(self.state, event, len(self.stored))
            except RefusalError:
                return False
            self.stored.append(codec.dump(accepted, len(self.stored)))
            self.done[event.kind] += 1
        return True

    def somebody(self, pick):
        return one_of(self.state.players, pick)

    def some_round(self, pick):
        """Mostly the current one."""
        return self.state.rounds[-1 if pick % 3 else pick // 3 % len(self.state.rounds)]

    @initialize(extra=st.integers(0, 9), seed=PICK, drawn=st.lists(PICK, min_size=1, max_size=4))
    def open(self, extra, seed, drawn):
        self.random = Random(seed)
        names = [f"P{number}" for number in range(2 * self.per_table + extra)]
        chosen = {"name": "T", "rounds": 6, "format": self.format}
        chosen["first_home"] = 0 if self.format == "pairs" else 10
        assert self.does(*commands.opening(chosen, names))
        for method in drawn:
            self.draw(method, publish=True)
            self.clock(timing.ClockStarted)
            self.enter_results(1, skipped=method)

    @rule()
    def add(self):
        assert self.does(players.PlayersAdded((f"New {self.state.last_number}",)))

    @precondition(lambda self: len(self.state.players) > 2)
    @rule(who=PICK)
    def remove(self, who):
        player = self.somebody(who)
        if self.does(players.PlayerRemoved(player)):
            self.adjustments = [one for one in self.adjustments if one[0] != player]

    @rule(who=PICK, attendance=st.sampled_from(["left", "skipping", "present"]))
    def attend(self, who, attendance):
        assert self.does(players.AttendanceChanged(self.somebody(who), attendance))

    @rule(who=PICK, other=PICK, table=st.none() | st.integers(1, 4))
    def wish(self, who, other, table):
        self.does(players.TableFixed(self.somebody(who), table))
        self.does(players.KeptApart(self.somebody(other), (self.somebody(who),)))

    @rule(values=st.sampled_from(SETTINGS))
    def set_up(self, values):
        self.does(*evening.setting(values))

    @rule(event=st.sampled_from(HALL), who=PICK)
    def tell_the_hall(self, event, who):
        self.does(event, players.Renamed(self.somebody(who), f"Renamed {who}"))

    @rule(method=PICK, publish=st.booleans())
    def draw(self, method, publish):
        self.drawing(draft.draw, one_of(self.state.format.methods, method))
        if publish:
            self.publish()

    @has_draft
    @rule(who=PICK)
    def fill_in(self, who):
        self.attend(who, "left" if self.somebody(who) in self.state.present else "present")
        self.drawing(draft.fill_in)

    def drawing(self, how, *method):
        try:
            drawn = how(self.state, *method, self.random)
        except RefusalError:
            return
        assert self.does(drawn)
        if drawn.method != "real":
            self.check_the_draw(self.state.draft.seating)

    def check_the_draw(self, seating):
        present, boards = self.state.present, self.state.settings.boards or 99
        assert sorted(seating.players) == sorted(present)
        assert len(seating.tables) == min(boards, len(present) // self.per_table)
        assert all(len(set(seats)) == self.per_table for seats in seating.tables)
        rounds = list(zip(self.state.rounds, self.pages, strict=True))
        had = {p: sum(self.has_had_joker(p, *one) for one in rounds) for p in present}
        fewest = min(had[player] for player in seating.seated)
        assert all(had[joker] <= fewest for joker in seating.jokers)
        wishes = self.state.wishes.within(len(seating.tables))
        if len(seating.tables) > 2 and len({*wishes.tables, *wishes.apart}) <= 2:
            is_contrary = len(set(wishes.tables.values())) < len(wishes.tables)
            assert is_contrary or not wishes.unmet_in(seating)

    def has_had_joker(self, player, round_, page):
        kept_points = page.is_promised(player) and player in round_.places
        return player in round_.seating.jokers or (kept_points and not page.is_gone(player))

    @has_draft
    @rule(one=PICK, other=PICK)
    def swap(self, one, other):
        self.does(draft.Swapped(self.somebody(one), self.somebody(other)))

    @has_draft
    @rule()
    def discard(self):
        assert self.does(draft.Discarded())

    @precondition(lambda self: self.state.draft and self.state.draft.method == "real")
    @rule(leave_open=st.integers(0, 3))
    def enter_cards(self, leave_open):
        waiting = self.state.draft
        free = [index for index, player in enumerate(waiting.seats) if player is None]
        for index, player in zip(free[leave_open:], waiting.unseated, strict=False):
            assert self.does(real_cards.CardEntered(player, index // 4 + 1, index % 4))

    @precondition(lambda self: any(one.method == "real" for one in self.state.rounds))
    @rule(which=PICK, who=st.none() | PICK, seat=PICK)
    def enter_seat(self, which, who, seat):
        round_ = self.some_round(which)
        table, player = seat // 4 % len(round_.reports) + 1, who and self.somebody(who)
        entered = real_cards.SeatEntered(round_.number, player or None, table, seat % 4)
        if self.does(entered) and player not in round_.places:
            page = self.pages[round_.number - 1]
            page.changes = [one for one in page.changes if one[:2] != (player, None)]

    @has_round
    @rule(which=PICK, pick=PICK)
    def drop_or_restore_a_table(self, which, pick):
        round_ = self.some_round(which)
        table = pick % len(round_.reports) + 1
        if self.does(TableRestored(round_.number, table)):
            assert self.state.round(round_.number).in_use[table] == round_.dropped[table]
            return
        self.does(results.ResultCleared(round_.number, table, round_.reports[table - 1].version))
        self.pages[round_.number - 1].results.pop(table, None)
        if self.does(TableDropped(round_.number, table)):
            now = self.state.round(round_.number)
            assert table not in now.missing
            assert now.players - now.gone == round_.players - round_.gone

    @has_draft
    @rule()
    def publish(self):
        if self.does(Published(names_later=True)):
            self.pages.append(Page())

    @has_round
    @rule()
    def take_back(self):
        number, seen = len(self.pages), self.state.current.reports[0].version
        assert self.does(TakenBack(number))
        self.pages.pop()
        if self.random.random() < 0.5:
            self.publish()
        assert not self.does(results.ResultEntered(number, 1, (1, 2, 3, 0), version=seen))

    @has_round
    @rule(event=st.sampled_from(CLOCK))
    def clock(self, event):
        if self.does(event(len(self.pages))):
            self.pages[-1].started = event is not timing.ClockReset

    @has_round
    @rule(which=PICK, skipped=PICK)
    def enter_results(self, which, skipped):
        round_ = self.some_round(which)
        for table in set(range(1, len(round_.reports) + 1)) - {skipped % 8}:
            home = [self.random.randint(0, 4) for _ in range(4)]
            first = next((seat for seat in range(4) if home[seat] == 4), None)
            counts = (home[0] + home[2], home[1] + home[3]) if self.per_table == 2 else home
            named = first if self.per_table == 4 else None
            if self.does(results.ResultEntered(round_.number, table, tuple(counts), named)):
                self.pages[round_.number - 1].results[table] = home, first

    @has_round
    @rule(which=PICK, seat=st.sampled_from([None, 0, 1]))
    def clear_or_forfeit(self, which, seat):
        round_ = self.some_round(which)
        page, version = self.pages[round_.number - 1], round_.reports[0].version
        if 1 in round_.dropped:
            assert not self.does(results.ResultCleared(round_.number, 1, version))
        elif seat is None:
            assert self.does(results.ResultCleared(round_.number, 1, version))
            page.results.pop(1, None)
        elif self.does(results.Forfeited(round_.number, 1, seat)):
            page.results[1] = [2, 4, 2, 4] if seat == 0 else [4, 2, 4, 2], None

    @has_round
    @rule(which=PICK, out=PICK, into=st.none() | PICK)
    def substitute(self, which, out, into):
        round_ = self.some_round(which)
        page, free = self.pages[round_.number - 1], self.state.players.keys() - round_.places.keys()
        out = self.somebody(out)
        into = one_of(free, into) if free and into is not None else None
        if self.does(substitutes.Substituted(round_.number, out, into)):
            page.changes.append((out, into, page.started and into in round_.seating.jokers))
            now = self.state.round(round_.number)
            assert now.places.get(into or out) == round_.places.get(out)

    @precondition(lambda self: any(page.changes for page in self.pages))
    @rule(which=PICK, pick=PICK)
    def undo_substitution(self, which, pick):
        number = one_of([n for n, page in enumerate(self.pages, 1) if page.changes], which)
        changes = self.pages[number - 1].changes
        out = changes[pick % len(changes)][0]
        if self.does(substitutes.SubstitutionUndone(number, out)):
            del changes[max(at for at, change in enumerate(changes) if change[0] == out)]

    @rule(who=PICK, points=st.sampled_from([-10, -0.5, 0.1, 5]))
    def adjust(self, who, points):
        assert self.does(PointsAdjusted(self.somebody(who), points, "Reden"))
        self.adjustments.append((self.somebody(who), points))

    @precondition(lambda self: self.adjustments)
    @rule()
    def remove_adjustment(self):
        assert self.does(AdjustmentRemoved(max(self.state.adjustments)))
        self.adjustments.pop()

    @invariant()
    def nobody_is_in_two_places(self):
        for round_ in self.state.rounds:
            seated = [p for seats in round_.seating.tables for p in seats[: self.per_table] if p]
            everybody = [*seated, *round_.seating.jokers, *round_.unplaced]
            assert len(everybody) == len(set(everybody))
            assert set(everybody) <= self.state.players.keys()

    @invariant()
    def the_totals_equal_the_notebook(self):
        totals = {line.player: line.points for line in standings(self.state)}
        assert totals == pytest.approx({p: self.total_of(p) for p in self.state.players})

    def total_of(self, player):
        rounds, rules = zip(self.state.rounds, self.pages, strict=True), self.state.settings
        scores = [self.score_of(player, *one) for one in rounds]
        kinds = [kind for kind, _ in scores]
        earned = [points for kind, points in scores if kind in ("played", "joker")]
        missed = 0
        if "played" in kinds and rules.missed != "zero":
            is_fixed = rules.missed == "fixed"
            missed = rules.missed_points if is_fixed else round(sum(earned) / len(earned), 1)
        added = sum(points for who, points in self.adjustments if who == player)
        return sum(earned) + missed * kinds.count("missed") + added

    def score_of(self, player, round_, page):
        rules = self.state.settings
        if player in round_.seating.jokers:
            return "joker", rules.joker
        if player in round_.unplaced:
            return "open", 0
        if player not in round_.places or page.is_gone(player):
            return "missed", 0
        table, seat = round_.places[player]
        if table not in page.results:
            return "open", 0
        home, first = page.results[table]
        team = home[seat] + home[seat - 2]
        points = rules.per_pawn * (team if self.per_table == 2 else home[seat])
        points += rules.win * (team == 8) + rules.first_home * (first == seat)
        return "played", max(points, rules.joker * page.is_promised(player))

    @invariant()
    def saving_and_opening_changes_nothing(self):
        _, opened = archive.read(archive.write(self.stored))
        assert facts_of("tournament", opened) == facts_of("tournament", self.state)
        assert (opened.draft and opened.draft.ahead) == (
            self.state.draft and self.state.draft.ahead
        )


@pytest.mark.slow
@pytest.mark.parametrize("evenings", [10, pytest.param(40, marks=pytest.mark.thorough)])
@pytest.mark.parametrize("format", ["individual", "pairs"])
def test_an_evening_holds_together_whatever_the_organiser_does(format, evenings):
    done = Counter()
    effort = settings(max_examples=evenings, stateful_step_count=50)
    run_state_machine_as_test(lambda: Organiser(format, done), settings=effort)
    assert {"take-back", "reset", "substitute", "undo-substitution", "decide"} <= done.keys()

"""A state as plain facts, so that the frozen examples do not depend on how the code holds it.

Change how a fact is found when the code changes. Never change what it says.
"""

import json
from dataclasses import asdict

from keezen.service.keys import key_of
from keezen.tournament.settings import SETTINGS
from keezen.tournament.standings import standings
from keezen.tournament.waiting_list import waiting_list

_SCORING = ("per_pawn", "first_home", "win", "joker", "pawns")


def facts_of(kind, state):
    finders = {"table": _table, "tournament": _tournament, "club": _club, "profile": _profile}
    return json.loads(json.dumps(finders[kind](state)))


def news(before, after):
    """What an event has changed. A fact that is gone becomes null."""
    return {key: after.get(key) for key in before | after if before.get(key) != after.get(key)}


def _clock(clock):
    return clock and [clock.ends_at, clock.paused_at]


def _on_device(table, key):
    return [fact for p in table.people_with(key) for fact in (p.name, p.seat, p.drew, p.away)]


def _table(table):
    game, direction, settings = table.game, table.direction, table.settings
    last = table.recent[-1] if table.recent else None
    return {
        "settings": [settings.match, settings.minutes, settings.patience, settings.pace],
        "bots": settings.bots,
        **{f"person {p.key[:8]}": _on_device(table, p.key) for p in table.people},
        **{f"knock {p.key[:8]}": [p.name, p.seat] for p in table.knocks},
        **{f"offer {seat}": key[:8] for seat, key in enumerate(table.seat_offers) if key},
        **{f"dismissed {key[:8]}": why for key, why in table.dismissed},
        **{f"reaction {seat}": said.name for seat, said in enumerate(table.reactions) if said},
        "series": asdict(table.series) if table.series.tables else None,
        "listing": table.listing and [table.listing.since, table.listing.until],
        "paused by": table.paused_by,
        "attended at": table.attended_at,
        "deserted at": table.deserted_at,
        "host": table.people[0].key[:8] if table.people else None,
        "started": table.started,
        "version": table.version,
        "clock": _clock(table.clock),
        "waiting since": table.waiting_since,
        "position": str(game.position),
        **{f"hand {seat}": " ".join(map(str, hand)) for seat, hand in enumerate(game.hands)},
        "pile": len(game.pile),
        "deal": game.deal_number,
        "turn": game.turn,
        "thrown": game.thrown and str(game.thrown),
        "result": game.result and [game.result.home, game.result.first, game.result.winner],
        "last": last and [last.number, last.kind, last.seat, last.motions, last.stand_in],
        "stood in": table.stood_in,
        "rematch": table.rematch and [table.rematch.table, table.rematch.asked_by],
        "fixture": table.fixture and list(asdict(table.fixture).values())[:3],
        "attempt": (table.fixture and table.fixture.attempt) or None,
        "directed": direction and [direction.stand_in, direction.pairs, direction.closed],
        "scoring": direction and [getattr(direction.scoring, name) for name in _SCORING],
        "handed in": table.handed_in,
        "secret from": direction and direction.secret_from,
    }


def _tournament(tournament):
    settings, draft = tournament.settings, tournament.draft
    names = [
        "name",
        "rounds",
        "minutes",
        "draw",
        "tie_breaks",
        "format",
        "venue",
        "stand_in",
        "patience",
    ]
    facts = {name: getattr(settings, name) for name in names}
    facts |= {name: getattr(settings.scoring, name) for name in _SCORING}
    later = ("boards", "missed", "missed_points", "beamer_size", "date", "time", "place", "fee")
    later += ("maximum", "contact", "check_in")
    facts |= {n: getattr(settings, n) for n in later if getattr(settings, n) != SETTINGS[n].default}
    facts |= {
        "token": tournament.token,
        "hall": [
            tournament.sign_up,
            tournament.announced.text,
            tournament.hidden,
            tournament.closed,
        ],
        "draft": draft and [draft.method, draft.tables, draft.unseated, dict(draft.venues)],
        "drafts": tournament.drafts,
        "deleted": tournament.deleted or None,
        "break": tournament.break_ends_at,
        "shows seating": tournament.shows_seating or None,
        "adjustments": dict(tournament.adjustments) or None,
        "helpers": dict(tournament.helpers) or None,
        "final": tournament.final and tournament.final.number,
        "revealed to": tournament.revealed_to if tournament.revealed_to > 1 else None,
        "article": tournament.article and tournament.article.paragraphs,
        "not come": sorted(tournament.have_not_come) or None,
        "waiting list": waiting_list(tournament) or None,
        "ahead": [seating.players for seating in tournament.ahead],
    }
    for number, p in tournament.players.items():
        facts[f"player {number}"] = [p.name, p.listed_as, p.attendance, p.members, p.keys, p.remote]
        facts[f"door {number}"] = [p.paid, p.note] if p.paid or p.note else None
        facts[f"wishes {number}"] = (
            [p.table, sorted(p.apart_from)] if p.table or p.apart_from else None
        )
    for line in standings(tournament):
        facts[f"score {line.player}"] = [line.place, line.points_by_round, line.wins, line.pawns]
    for round_ in tournament.rounds:
        name = f"round {round_.number}"
        facts[name] = [round_.seating.tables, round_.seating.jokers, sorted(round_.skipped)]
        facts[f"{name} unplaced"] = sorted(round_.unplaced) or None
        facts[f"{name} substitutions"] = [one[:5] for one in round_.substitutions] or None
        facts[f"{name} newly listed"] = [s.into for s in round_.substitutions if s.is_new] or None
        facts[f"{name} dropped"] = dict(round_.dropped) or None
        facts[f"{name} clock"] = [round_.phase, _clock(round_.clock)]
        facts[f"{name} online"] = [sorted(round_.online), sorted(round_.opened)]
        for table, report in enumerate(round_.reports, 1):
            claim = report.claim
            facts[f"{name} table {table}"] = [
                report.version,
                _result(settings, report.result),
                claim and [_result(settings, claim.result), claim.player, claim.disputed_by],
                report.absent,
                report.stood_in,
            ]
    return facts


def _result(settings, result):
    if result and settings.format == "pairs":
        return [sum(result.home[team::2]) for team in (0, 1)]
    return result and [result.home, result.first]


def _club(club):
    facts = {"name": club.name, "token": club.token, "deleted": club.deleted or None}
    for number, member in club.members.items():
        facts[f"member {number}"] = [member.names, member.active, member.merged_into]
        facts[f"players {number}"] = member.pairings or None
    for one in club.seasons:
        facts[f"season {one.number}"] = [one.name, one.counting, one.best, one.minimum]
        facts[f"excuses {one.number}"] = [one.excused, one.most_excused] if one.excused else None
    for one in club.evenings:
        held = [one.season, one.tournament, one.opened_at, one.last_member, one.counts]
        facts[f"evening {one.number}"] = [*held, dict(one.who)]
        facts |= {f"called {one.number}.{player}": name for player, name in one.called.items()}
        facts[f"date and name {one.number}"] = [one.date, one.name] if one.date else None
        facts[f"totals {one.number}"] = dict(one.totals) or None
        facts[f"excused {one.number}"] = sorted(one.excused) or None
    facts["pairs"] = club.format == "pairs" or None
    facts["to erase"] = club.to_erase or None
    return facts


def _profile(profile):
    """The examples' profiles have one of two links."""
    vault = next(profile.vault(one) for one in ("first", "second") if key_of(one) == profile.key)
    facts = {"key": profile.key[:8], "name": profile.name, "deleted": profile.deleted or None}
    for task, attempt in profile.puzzles.attempts.items():
        facts[f"puzzle {task}"] = [attempt.misses, attempt.verdict, attempt.found]
    facts |= {f"skill {series}": skill for series, skill in profile.puzzles.skills.items()}
    for table, game in profile.games.items():
        result, weighing = game.result, game.weighing
        facts[f"seat {table}"] = [game.token.key[:8], vault.open(game.token)]
        if result:
            facts[f"result {table}"] = [result.ended_at, result.outcome, result.tournament]
            facts[f"own {table}"] = [result.name, result.seats, result.own_turns, result.turns]
            facts[f"sitters {table}"] = [result.level, *(s.bot or s.name for s in result.sitters)]
        if weighing:
            facts[f"choices {table}"] = [weighing.count, weighing.lost, weighing.squares]
            facts[f"reasons {table}"] = dict(weighing.reasons)
            facts[f"mistakes {table}"] = [
                [m.table, m.seat, m.turn, m.cost, m.better, m.reason, m.colour, m.square]
                for m in weighing.mistakes
            ]
    for tournament, own in profile.tournaments.items():
        facts[f"tournament {tournament}"] = [
            own.token and vault.open(own.token),
            own.player,
            own.organises,
        ]
    return facts

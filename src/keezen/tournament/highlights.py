"""The facts of an evening that are worth telling, and the organiser's own telling of them."""

from dataclasses import replace
from typing import NamedTuple

from keezen.refusal import RefusalError
from keezen.tournament.limits import LONGEST_REPORT
from keezen.tournament.standings import Standing, exact, standings
from keezen.tournament.state import Article, Tournament, TournamentEvent


class Best(NamedTuple):
    players: list[int]
    points: float


class ArticleEdited(TournamentEvent, kind="edit-article"):
    """Without any text, the report is made from the facts again."""

    paragraphs: tuple[str, ...]

    def decide(self, tournament: Tournament) -> None:
        if len("\n".join(self.paragraphs)) > LONGEST_REPORT:
            raise RefusalError("malformed", "long-report", limit=LONGEST_REPORT)

    def apply(self, tournament: Tournament, at: float) -> Tournament:
        without = replace(tournament, article=None)
        is_empty = not any(self.paragraphs)
        return without if is_empty else replace(without, article=Article(self.paragraphs, without))


def leaders(tournament: Tournament) -> list[Best]:
    """After each round. Adjustments belong to no round, and count from the last."""
    lines = [line for line in standings(tournament) if line.took_part]
    rounds, depth = len(tournament.scored_rounds), 3 if tournament.settings.tie_breaks else 1
    so_far = {line.player: (0.0, 0, 0) for line in lines}
    found = []
    for index in range(rounds if lines else 0):
        for line in lines:
            score, (points, wins, pawns) = line.rounds[index], so_far[line.player]
            points = line.points if index == rounds - 1 else exact(points + score.points)
            so_far[line.player] = points, wins + score.won, pawns + score.pawns
        best = max(so_far.values())[:depth]
        found.append(Best([n for n, merit in so_far.items() if merit[:depth] == best], best[0]))
    return found


def top_score(tournament: Tournament) -> Best | None:
    """In one game, so a joker does not count."""
    best = {line.player: _best_game(line) for line in standings(tournament)}
    most = max(best.values(), default=0)
    return Best([player for player in best if best[player] == most], most) if most else None


def _best_game(line: Standing) -> float:
    games = (score for score in line.rounds if score.kind == "played" and not score.promised)
    return max((score.points for score in games), default=0)

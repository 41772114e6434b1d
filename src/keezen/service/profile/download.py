"""A profile as a file for its owner: all that is known of them, and no token."""

import json
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any

from keezen.service.profile.state import OwnGame, Profile


def as_file(profile: Profile, origin: str) -> bytes:
    tournaments = [
        {"link": f"{origin}/e/{tournament}", "player": own.player, "organises": own.organises}
        for tournament, own in profile.tournaments.items()
    ]
    games = [_game(table, game, origin) for table, game in profile.games.items()]
    content = {"name": profile.name, "games": games, "tournaments": tournaments}
    puzzles = {"puzzles": asdict(profile.puzzles)} if profile.puzzles.attempts else {}
    return json.dumps({**content, **puzzles}, ensure_ascii=False, indent=2).encode()


def _game(table: str, game: OwnGame, origin: str) -> dict[str, Any]:
    if game.result is None:
        return {"link": f"{origin}/t/{table}"}
    ended_at = datetime.fromtimestamp(game.result.ended_at, UTC).isoformat(timespec="seconds")
    return {
        "link": f"{origin}/r/{table}",
        "record": f"{origin}/api/tables/{table}/record",
        **asdict(game.result),
        "ended_at": ended_at,
        "choices": game.weighing and asdict(game.weighing),
    }

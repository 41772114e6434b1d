import asyncio
import json
import subprocess
import sys
from datetime import date, datetime, timedelta

import pytest
from fastapi.testclient import TestClient

from keezen.puzzles.collection import of_day, shipped
from keezen.service.profile.events import GameWeighed
from keezen.service.profile.state import CostlyMove, Weighing
from keezen.service.table.play import bell
from tests.servers import bearer
from tests.staging import stage_moves, token_of

DAY = date(2027, 3, 1)
# In its third turn hearts walks four back, where the 9 would have hit spades.
HANDS = ("Kh Qh 9h 4h", "As 2s 3s", "Ad 2d 3d", "Ac 2c 3c")
MOVES = """A:w-16 A:w-32 A:w-48 K:w-0    2:16-18 2:32-34 2:48-50 Q:0-12
    3:18-21 3:34-37 3:50-53 4:12-8"""


class Solver:
    def __init__(self, app):
        self.http, self._ledger = (
            TestClient(app, "http://localhost"),
            app.state.site.profiles.ledger,
        )
        self.token = self.http.post("/page/profile/new").json()["token"]
        self.on(DAY)

    def on(self, day):
        self._ledger.now = lambda: datetime(day.year, day.month, day.day, 12).timestamp()

    def post(self, path, **body):
        return self.http.post(f"/page/{path}", json=body, headers=bearer(self.token))

    def open(self, series="today"):
        return self.post("puzzles/open", series=series).json()["puzzle"]

    def tries(self, move, task=DAY, series="today"):
        return self.post("puzzles/try", series=series, task=str(task), move=move and str(move))

    def solves(self, day):
        self.on(day)
        return self.tries(of_day(day).best, day).json()["solution"]


@pytest.fixture
def solver(app):
    return Solver(app)


def test_everybody_gets_the_same_puzzle_and_a_miss_tells_only_its_cost(app, solver):
    stranger = solver.http.post("/page/puzzles/open", json={"series": "today"}).json()["puzzle"]
    assert stranger == solver.open()
    wrong = of_day(DAY).answers[1]
    missed = solver.tries(wrong.move).json()
    fewer = round(100 * wrong.cost)
    assert missed["tried"]["comment"] == f"Daarmee win je {fewer} van de 100 potjes minder."
    assert missed["solution"] is None
    assert solver.tries(wrong.move).json() == solver.open() == missed
    assert Solver(app).open() == stranger


def test_the_line_to_share_has_the_tries_and_the_streak_and_nothing_of_the_puzzle(solver):
    solver.solves(DAY - timedelta(days=1))
    solver.on(DAY)
    assert "stop je reeks" in solver.tries(of_day(DAY).answers[1].move).json()["giveUp"]
    line = "Keezen, zet van de dag, maandag 1 maart 2027: ❌✅ Reeks: 2 dagen."
    assert solver.solves(DAY)["share"] == line
    assert solver.tries(None).json()["solution"]["share"] == line


def test_a_puzzle_can_be_finished_after_midnight_but_not_early_or_days_late(solver):
    for days, status in ((-1, 409), (2, 409), (1, 200)):
        solver.on(DAY + timedelta(days=days))
        assert solver.tries(of_day(DAY).best).status_code == status
    assert solver.open()["solution"] is None


@pytest.mark.parametrize(
    ("attempt", "status", "words"),
    [
        (("fold",), 422, "altijd een kaart"),
        (("vijf",), 422, "vijf"),
        (("K:3-4",), 422, ""),
        ((None, "nothing", "jack"), 404, "bestaat niet"),
        ((None, "nothing-1", "mistakes"), 404, "bestaat niet"),
        ((None, "nothing", "queen"), 422, "series"),
    ],
)
def test_a_bad_try_is_refused_in_words_and_counts_for_nothing(solver, attempt, status, words):
    refused = solver.tries(*attempt)
    assert (refused.status_code, solver.open()["verdict"]) == (status, "")
    assert words in refused.json()["message"]


def test_practice_keeps_its_puzzle_until_that_is_over_and_then_gets_harder(solver):
    for _ in range(2):
        task = solver.open("block")["task"]
        assert (solver.open("block")["task"], shipped()[task].level) == (task, 1)
        solver.tries(shipped()[task].best, task, "block")
    assert shipped()[solver.open("block")["task"]].level == 2
    standing = solver.post("puzzles/overview").json()["standing"]
    assert standing["block"] == "Niveau 2 van 5 · 2 van de 75 opgelost"


def test_the_streak_is_joined_downloaded_and_deleted_with_the_profile(app, solver):
    other = Solver(app)
    other.solves(DAY - timedelta(days=1))
    solver.solves(DAY)
    solver.post("profile/merge", token=other.token).raise_for_status()
    assert "Reeks: 2 dagen" in solver.post("puzzles/overview").json()["daily"]["status"]
    attempts = json.loads(solver.post("profile/download").content)["puzzles"]["attempts"]
    assert attempts[str(DAY)]["verdict"] == "solved"
    solver.post("profile/delete").raise_for_status()
    assert solver.post("puzzles/overview").status_code == 403


def test_own_mistakes_come_costliest_first_until_they_are_solved(app, solver, tmp_path):
    assert "Speel een potje" in solver.post("puzzles/open", series="mistakes").json()["none"]
    table, _ = stage_moves(tmp_path / "keezen.sqlite", HANDS, MOVES)
    site = app.state.site
    site.tables.bots.once_compiled = asyncio.to_thread

    async def review():
        await site.tables.ledger.change(table, lambda state: bell(state.game))
        await site.profiles.take_in(solver.token, "", {table: token_of(0)}, {})
        # The costliest by the review was a forced move, so it makes no puzzle.
        moves = (CostlyMove(table, 0, 3, 0.2, "", ""), CostlyMove(table, 0, 11, 0.1, "", ""))
        weighed = GameWeighed(table, Weighing(2, 0.3, 0.05, {}, moves))
        await site.profiles.change(solver.token, lambda _: [weighed])

    asyncio.run(review())
    task = solver.open("mistakes")["task"]
    assert task == f"{table}-11"
    assert "in het potje ook" in solver.tries("4:12-8", task, "mistakes").json()["verdict"]
    assert Solver(app).tries(None, task, "mistakes").status_code == 404
    solution = solver.tries("9:12-21", task, "mistakes").json()["solution"]
    assert (solution["isSolved"], solution["worse"][0]["whose"]) == (True, "in-game")
    assert "geen fouten" in solver.post("puzzles/open", series="mistakes").json()["none"]


def test_the_pages_import_no_numba():
    script = "import sys; sys.modules['numba'] = None; import keezen.web.puzzles.page"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0

from collections import Counter
from random import Random

from tests.evenings import Evening

CHAMPIONSHIP = {"per_pawn": 2, "first_home": 0, "win": 10}


def test_24_pairs_play_five_rounds(server):
    evening = Evening(server, 24, format="pairs", rounds=5, minutes=50, scoring=CHAMPIONSHIP)
    random, totals, met = Random(5), Counter(), []
    for number in range(1, 6):
        drawn = evening.draw().json()
        strength = [sum(totals[pair] for pair in table["seats"]) for table in drawn["tables"]]
        assert sum(strength[:4]) >= sum(strength[4:8]) >= sum(strength[8:])
        for table in drawn["tables"]:
            red, black, *again = table["seats"]
            assert again == [red, black]
            met.append(frozenset(again))
            home = [random.randint(3, 4), random.randint(0, 4), 4, random.randint(0, 3)]
            ours = [2 * (home[0] + 4) + 10 * (home[0] == 4), 2 * (home[1] + home[3])]
            assert evening.result(number, table["number"], home).json()["points"] == ours * 2
            totals.update({red: ours[0], black: ours[1]})
    assert len(set(met)) == 60
    assert {line["player"]: line["points"] for line in evening.standings().json()} == totals


def test_every_page_and_file_of_a_pairs_event_names_the_pairs(server):
    evening = Evening(server, [], format="pairs", scoring=CHAMPIONSHIP)
    evening.ask("add-list", names=["<i>Duo\tJan\t=Ans", "Trio\t\t"])
    evening.ask("add-one", name="", members=["Els", "Wim"])
    evening.draw()
    assert evening.ask("forfeit", number=1, table=1, seat=1).status_code == 200
    views = ["view=players", "view=round", "view=standings", "view=log", "print=seating"]
    for view in [*(f"organise&{one}" for one in views), "beamer", "player", "player&me=1"]:
        html = evening.html(f"page={view}", evening.token)
        assert "&lt;i&gt;Duo" in html, view
    sheet = evening.ask("download/standings-csv").text
    assert ";<i>Duo;Jan;'=Ans;" in sheet
    assert ";Els & Wim;Els;Wim;" in sheet
    assert "Harten + Ruiten" in evening.ask("download/seating-csv").text
    assert evening.ask("add-list", names=["A\tB"]).status_code == 422
    assert evening.ask("draw", number=2, method="real").status_code == 422

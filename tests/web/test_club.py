import io
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from click.testing import CliRunner
from openpyxl import load_workbook

from keezen.cli.commands import main
from keezen.store.log import EventLog, StoredEvent
from tests.databases import append
from tests.season.clubs import Club, lines_in
from tests.season.seven_evenings import TABLE
from tests.servers import bearer


def test_seven_evenings_best_five_follow_a_correction_and_outlive_a_crash(own_server):
    club = Club(own_server).play()
    assert lines_in(club.html()) == TABLE
    assert "Voorlopig" not in club.html()
    assert club.ask("download/1/csv", None).content.decode("utf-8-sig").splitlines()[1::5] == [
        '1;1;Anna;135;7;30;22;8;22;31;4;30;"A3, A6"',
        ";6;Fons;40;2;;30;;;;10;;",
    ]
    # Anna and Eef won the first game of evening 6, Anna first home: 28 more for her, 16 for Eef.
    club.evenings[5].result(1, 1, [4, 2, 4, 3], first=0).raise_for_status()
    own_server.kill()
    own_server.start()
    assert lines_in(club.html())[::3] == [
        "1 Anna 145 7 30 22 (8) (22) 31 32 30",
        "4 Eef 97 4 31 – – – 10 46 10",
    ]


def test_a_secret_evening_shows_on_no_public_page_until_its_prize_giving(server):
    club = Club(server, minimum=0).play(1)
    evening = club.evening("ABCF")
    evening.ask("hide-standings", on=True)
    evening.play("ACBF", "2434", 3)
    queries = ("view=table", "view=print", "view=member&member=1", "view=member&member=6")

    def public():
        pages = [club.html(f"page=season&{query}") for query in queries]
        return [*pages, club.ask("download/1/csv", None).text]

    before = public()
    evening.result(1, 1, [4, 0, 4, 1], first=0).raise_for_status()
    assert public() == before
    assert "geheim" in before[0]
    assert not any("Fons" in page or evening.id in page or club.token in page for page in before)
    assert lines_in(club.desk("view=table"))[0] == "1 Anna 58 2 30 28"
    evening.ask("close", on=True)
    assert lines_in(club.html())[0] == "1 Anna 58 2 30 28"


@pytest.mark.parametrize(
    ("command", "body"),
    [
        ("name-club", {"name": "X"}),
        ("add-one", {"name": "X"}),
        ("add-list", {"names": ["X"]}),
        ("merge", {"member": 1, "into": 2}),
        ("open-evening", {"evening": 2, "name": "X"}),
        ("ask-who", {"evening": 1, "player": 1}),
        ("preview", {}),
    ],
)
def test_only_the_clubs_own_key_changes_it(server, command, body):
    club = Club(server)
    evening = club.evening("ABCD")
    assert club.ask(command, None, **body).status_code == 401
    assert club.ask(command, evening.token, **body).status_code == 403


def test_the_organisers_views_stay_shut_without_the_key(server):
    club = Club(server)
    club.evening("ABCD")
    for query in ("page=organise", "page=season&view=settings", "page=season&view=evenings"):
        assert "token=" not in club.html(query, "wrong")
    assert club.ask("lock", token=club.token).status_code == 404
    assert server.http.post("/page/clubs/all", headers=bearer(club.token)).json() == []


def test_an_evening_takes_over_the_last_settings_and_starts_only_once(server):
    club = Club(server)
    club.evening("ABCD").ask("set-up", per_pawn=3).raise_for_status()
    club.evening("ABCD").play("ABCD", "3210")
    assert lines_in(club.html())[0] == "1 Anna 9 1 9"
    with ThreadPoolExecutor() as pool:
        twice = pool.map(lambda _: club.ask("open-evening", evening=3, name="Once"), "12")
    assert sorted(answer.status_code for answer in twice) == [200, 409]
    listed = CliRunner().invoke(main, ["tournaments", "--database", str(server.database)])
    assert listed.output.count("Once\t") == 1


def test_a_guest_who_joins_keeps_earlier_evenings_and_can_be_told_apart(server):
    club = Club(server, minimum=0)
    for _ in range(2):
        club.evening("ABCG").play("GABC", "3210")
    assert lines_in(club.html())[0] == "1 Anna 8 2 4 4"
    club.ask("enrol", evening=2, player=4).raise_for_status()
    assert lines_in(club.html())[0] == "1 Gijs 12 2 6 6"
    club.ask("identify", evening=1, player=4, member=6).raise_for_status()
    assert lines_in(club.html())[1:3] == ["2 Fons 6 1 6 –", "2 Gijs 6 1 – 6"]
    for refused in (
        club.ask("identify", evening=1, player=4, member=1),
        club.ask("merge", member=7, into=1),
    ):
        assert "Gijs en Anna zaten allebei aan tafel in ronde 1" in refused.json()["message"]


def test_a_member_who_stops_keeps_their_points_and_only_one_who_never_played_can_go(server):
    club = Club(server).play(1)
    assert "Anna heeft al meegespeeld" in club.ask("remove-member", member=1).json()["message"]
    club.ask("set-active", member=1, on=False).raise_for_status()
    club.ask("remove-member", member=6).raise_for_status()
    ticks = club.desk("view=evenings")
    assert [name in ticks for name in ("Anna", "Bert", "Fons")] == [False, True, False]
    assert "2 Anna 30 1 30" in lines_in(club.html())


def test_a_new_season_keeps_the_members_and_the_old_one_stays_readable(server):
    club = Club(server).play(2)
    rule = {"counting": "sum", "best": 0, "minimum": 0}
    club.ask("open-season", season=2, name="Lente", **rule).raise_for_status()
    assert lines_in(club.html()) == []
    assert "Fons" in club.desk("view=evenings")
    assert lines_in(club.html("page=season&season=1"))[0] == "1 Anna 52 2 30 22"
    club.ask("move-evening", evening=2, season=2).raise_for_status()
    assert lines_in(club.html())[0] == "1 Fons 30 1 30"
    assert club.ask("remove-season", season=2).status_code == 409


def test_an_evening_whose_tournament_is_gone_is_named_and_stops_nothing(own_server):
    club = Club(own_server).play(1)
    gone = {"evening": 2, "season": 1, "tournament": "0" * 16, "members": [1]}
    with closing(EventLog(own_server.database)) as log:
        append(log, club.id, len(log.read(club.id)), [StoredEvent("open-evening", 0, gone)], None)
    for html in (club.html(), club.desk("view=evening&evening=2")):
        assert "avond 2 is verwijderd" in html
    assert lines_in(club.html())[0] == "1 Eef 31 1 31"
    assert "verwijderd" in club.ask("enrol", evening=2, player=1).json()["message"]
    club.ask("merge", member=6, into=1).raise_for_status()
    club.ask("open-evening", evening=3, name="Verder").raise_for_status()
    assert "Verder" in club.desk("view=evenings")
    assert "aan de punten verandert niets" in club.desk("view=evening&evening=2")
    club.ask("remove-evening", evening=2).raise_for_status()
    assert "verwijderd" not in club.html()


def test_a_removed_evening_takes_its_tournament_along_and_leaves_the_others_their_numbers(server):
    club = Club(server).play(3)
    assert "spelerslijst (4), de loting, de uitslagen (2)" in club.desk("view=evening&evening=2")
    club.ask("remove-evening", evening=2).raise_for_status()
    assert [server.http.get(f"/e/{one.id}").status_code for one in club.evenings] == [200, 404, 200]
    assert "Anna 38 2 30 8" in " ".join(lines_in(club.html()))
    assert "<h2>Avond 3</h2>" in club.desk("view=evening&evening=3")
    club.ask("count-evening", evening=3, on=False).raise_for_status()
    assert "2 Anna 30 1 30" in lines_in(club.html())
    club.ask("remove-evening", evening=3).raise_for_status()
    assert club.ask("open-evening", evening=3, name="Oud").status_code == 409
    assert '{"evening": 4}' in club.desk("view=evenings")
    club.ask("open-evening", evening=4, name="Nieuw").raise_for_status()
    again = club.ask("remove-evening", evening=3)
    assert again.json()["message"] == "Deze avond is intussen verwijderd."
    assert "<h2>Nieuw</h2>" in club.desk("view=evening&evening=4")


def test_the_organiser_is_asked_about_a_name_that_was_typed_over_a_member(server):
    club = Club(server, minimum=0)
    evening = club.evening("ABCD")
    evening.play("ABCD", "3210")
    evening.ask("rename", player=1, name="Hans").raise_for_status()
    assert lines_in(club.html()) == ["1 Bert 4 1 4", "2 Cor 2 1 2", "3 Dien 0 1 0"]
    assert "niet duidelijk" in club.desk("view=evenings")
    club.ask("identify", evening=1, player=1, member=1).raise_for_status()
    assert lines_in(club.html())[0] == "1 Anna 6 1 6"
    assert "niet duidelijk" not in club.desk("view=evenings")
    evening.ask("rename", player=1, name="Gijs").raise_for_status()
    assert "niet duidelijk" in club.desk("view=evenings")
    club.ask("enrol", evening=1, player=1).raise_for_status()
    assert lines_in(club.html())[0] == "1 Gijs 6 1 6"
    evening.ask("rename", player=1, name="Eef").raise_for_status()
    assert lines_in(club.html())[0] == "1 Eef 6 1 6"


@pytest.mark.parametrize(("secret", "first"), [(True, []), (False, ["1 Anna 6 1 6"])])
def test_an_evening_takes_over_whether_the_standings_are_secret(server, secret, first):
    club = Club(server, minimum=0)
    club.evening("ABCD").ask("hide-standings", on=secret).raise_for_status()
    club.evenings[0].ask("close", on=True)
    club.evening("ABCD").play("ABCD", "3210")
    assert lines_in(club.html())[:1] == first


def test_names_and_lists_are_refused_as_for_one_evening(server):
    club = Club(server, [f"Lid {n}" for n in range(1, 2000)])
    assert "hooguit 80" in club.ask("add-one", name="x" * 81).json()["message"]
    assert club.ask("add-one", name="lid 1").json()["error"] == "namesake"
    assert club.ask("open-evening", evening=1, name="A", guests="Lid 2").status_code == 409
    club.ask("add-list", names=["Lid 1", "Lid 2"]).raise_for_status()
    club.ask("add-one", name="Lid 1", namesake=True).raise_for_status()
    assert "2001 leden" in club.ask("add-one", name="Nieuw").json()["message"]
    everyone = {"evening": 1, "name": "A", "members": list(range(1, 2001))}
    assert "2001 spelers" in club.ask("open-evening", guests="Gast", **everyone).json()["message"]
    club.ask("open-evening", **everyone).raise_for_status()
    assert "Lid 1 (2000)" in club.desk("view=evening&evening=1")
    rule = {"season": 1, "name": "W", "counting": "sum", "minimum": 0}
    assert "1 tot 100" in club.ask("set-season", best=-1, **rule).json()["message"]
    assert club.ask("set-season", best="5", **rule).status_code == 422


def test_a_name_stays_text_in_pages_and_spreadsheets(server):
    club = Club(server, name="<i>club").play(1)
    club.ask("rename-member", member=5, name="=1+<i>1").raise_for_status()
    for view in ("table", "print", "members", "member&member=5", "evenings", "evening&evening=1"):
        assert "<i>" not in club.desk(f"view={view}")
    assert ";'=1+<i>1;" in club.ask("download/1/csv").text
    cell = load_workbook(io.BytesIO(club.ask("download/1/xlsx").content)).active["C2"]
    assert (cell.value, cell.data_type) == ("=1+<i>1", "s")


def test_the_clubs_link_comes_back_from_the_command_line(server):
    club = Club(server)
    flags = ["tournaments", "--database", str(server.database)]
    assert club.id not in CliRunner().invoke(main, flags).output
    listed = CliRunner().invoke(main, [*flags, "--clubs"]).output
    assert listed.splitlines()[0] == f"De Pion\t{server.origin}{club.organiser}"


def test_members_keep_their_wishes_also_over_an_evening_that_they_miss(server):
    def wishes(evening, name):
        path = f"{evening.api}/players/{evening.names.index(name) + 1}"
        listed = evening.call("PATCH", path, {}).json()
        return listed["table"], [evening.names[other - 1] for other in listed["apart_from"]]

    club = Club(server)
    first = club.evening("ABCD")
    bert, fourth = first.names[1], first.names[3]
    first.ask("wishes", player=2, table=1, apart=[4]).raise_for_status()
    assert wishes(club.evening("BCE"), bert) == (1, [])
    club.evening("ACD")
    again = club.evening("BCD")
    assert wishes(again, bert) == (1, [fourth])
    again.ask("wishes", player=1, table=0).raise_for_status()
    assert wishes(club.evening("ABCD"), bert) == (None, [])

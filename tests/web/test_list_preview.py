import pytest

from keezen.service.list_preview import Corrections, Listing, Preview
from keezen.sheets.lists.layout import Role
from tests.evenings import Evening
from tests.servers import bearer

PLAYERS, PAIRS, MEMBERS = Listing(False, True), Listing(True, True), Listing(False, False)


def shown(text, listing=PLAYERS, **roles):
    changed = {int(column[1:]): Role(role) for column, role in roles.items()}
    view = Preview(text.encode(), [], listing, Corrections(0, changed))
    return [one for row in view.rows for one in row.entrants]


def ticked(*arguments, **roles):
    return [one.name for one in shown(*arguments, **roles) if not one.left_out]


def test_a_list_in_which_no_name_is_found_is_shown_for_her_to_point_at():
    text = "1;007\n2;008"
    assert (ticked(text), ticked(text, c1="name")) == ([], ["007", "008"])


def test_roles_make_pairs_of_rows_or_of_columns():
    text = "Naam;Dorp;Rijdt met\nJan;Urk;Piet\nAns;Urk;Els"
    assert ticked(text, PAIRS, c1="pair", c2="ignore") == ["Urk"]
    assert ticked(text, PAIRS, c2="partner") == ["Jan & Piet", "Ans & Els"]


def test_a_fault_in_one_row_is_shown_and_refuses_no_others():
    _, good, failed, long = shown(f"Naam;Nr\nJan;1\n#REF!;2\n{'a' * 81};3")
    assert (good.left_out, failed.left_out, long.flag) == ("", "formula", "too-long")


def test_a_club_keeps_no_payments_or_notes():
    _, jan = shown("Naam;Betaald;Opmerking\nJan;ja;later", MEMBERS)
    assert (jan.name, jan.paid, jan.note) == ("Jan", False, "")


@pytest.mark.parametrize(
    ("query", "status"),
    [("roles=0:surname,9999:pair,", 200), ("choice=99", 200), ("roles=0:boss,", 422)],
)
def test_odd_corrections_are_passed_over_or_refused(server, query, status):
    evening = Evening(server, 0)
    path = f"/page/tournaments/{evening.id}/preview?{query}"
    answer = server.http.post(path, content=b"Jan\nPiet", headers=bearer(evening.token))
    assert answer.status_code == status

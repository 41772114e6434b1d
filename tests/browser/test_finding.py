from playwright.sync_api import expect

from tests.evenings import Evening

NAMES = ["Özlem van 't Hof", "Anne-Marie d’Hondt", *(f"Speler {n}" for n in range(12))]


def test_a_name_is_found_however_it_is_typed_and_no_match_is_said(visitors, server):
    phone = visitors.new(server.origin)
    phone.goto(f"/e/{Evening(server, NAMES).id}")
    for typed, found in (
        ("van ’t hof", NAMES[:1]),
        ("d'hondt", NAMES[1:2]),
        ("ozlem  van", NAMES[:1]),
        ("Hendrik", []),
        ("Hof, Özlem", NAMES[:1]),
        ("dhondt anne marie", NAMES[1:2]),
    ):
        phone.get_by_label("Zoek een naam").fill(typed)
        expect(phone.locator("#names li:visible")).to_have_text(found)
        expect(phone.get_by_text("Geen naam gevonden")).to_be_visible(visible=not found)

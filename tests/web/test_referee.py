import json
import re

import pytest

from keezen import Position
from tests.rules.setups import HOME, board
from tests.servers import eventually

REST = "/w,w,w,w/w,w,w,w/w,w,w,w"
H1, H4 = 64, 67


def opened(server, query):
    page = server.http.get(f"/referee?{query}")
    assert page.status_code == 200
    return json.loads(re.search(r'id="ruling">(.*?)</script>', page.text)[1])


def verdict(server, position, cards, seat=0):
    return opened(server, f"position={position}&seat={seat}&cards={cards}&lang=en")["verdict"]


def lines_of(card):
    return {line["words"]: line for group in card["groups"] for line in group["lines"]}


def judged(server, position, rank):
    return lines_of(verdict(server, position, rank)["cards"][0])


def rules(line):
    return [note["rule"] for note in line["notes"]]


def stop(line):
    assert line["move"] is None
    return *rules(line), line["stop"]["colour"], line["stop"]["square"]


@pytest.fixture(autouse=True)
def _forget_the_language(server):
    yield
    server.http.cookies.clear()


def test_a_four_cannot_back_over_a_pawn_on_its_start(server):
    line = judged(server, board("18", "16"), "4")["Pawn C goes 4 back"]
    assert stop(line) == ("start-square", 1, 16)
    assert line["motions"][0]["path"] == [18, 17, 16]


def test_a_jack_swaps_off_the_own_start_but_nobody_else_off_theirs(server):
    lines = judged(server, board("0", "30,16"), "J")
    allowed = lines["Pawn C swaps with pawn D of spades"]
    assert (allowed["move"], rules(allowed)) == ("J:0x30", ["jack"])
    assert stop(lines["Pawn C swaps with pawn E of spades"]) == ("start-square", 1, 16)


def test_a_jack_with_only_safe_pawns_to_swap_names_each(server):
    lines = judged(server, board("5", "16", "", "48"), "J")
    assert {words: stop(line) for words, line in lines.items()} == {
        "Pawn C swaps with pawn D of spades": ("start-square", 1, 16),
        "Pawn C swaps with pawn E of clubs": ("start-square", 3, 48),
        "Swapping a pawn that is still waiting": ("jack", 0, -1),
    }


def test_the_rest_of_a_seven_is_for_the_partner_only_after_the_last_pawn_is_home(server):
    lines = judged(server, board("h4,h3,h2,61", "", "40"), "7")
    allowed = lines["Pawn C goes 3 forward (gets home), and pawn D of diamonds goes 4 forward"]
    assert (allowed["move"], rules(allowed)) == ("7:61-h1,40-44", ["seven"])
    assert rules(lines["Pawn C first goes 1 or 2 forward"]) == ["seven"]
    assert stop(lines["Pawn C first goes 4, 5 or 6 forward"]) == ("home-order", 0, H1 + 1)
    assert stop(lines["Starting with one of the partner's pawns"]) == ("partner", 2, 40)


def test_either_part_of_a_seven_has_its_own_stop(server):
    lines = judged(server, board("46,13", "16", "", "48"), "7")
    assert not any(line["move"] for line in lines.values())
    assert stop(lines["Pawn D first goes 3, 4, 5, 6 or 7 forward"]) == ("start-square", 1, 16)
    second = lines["Pawn D goes 2 forward, and pawn C goes 5 forward"]
    assert stop(second) == ("start-square", 3, 48)
    assert [motion["path"] for motion in second["motions"]] == [[13, 14, 15], [46, 47, 48]]


def test_the_only_move_is_made_even_if_it_hits_an_own_pawn(server):
    (card,) = verdict(server, board("15,10", "16"), "5")["cards"]
    assert "must hit a pawn of their own team" in card["notes"][0]["text"]
    assert rules(card) == ["turn"]
    assert rules(lines_of(card)["Pawn D goes 5 forward (hits their own pawn)"]) == ["hit"]


def test_overshooting_is_stopped_at_the_end_of_the_home(server):
    line = judged(server, board("62"), "6")["Pawn C goes 6 forward"]
    assert stop(line) == ("no-extra-lap", 0, H4)


@pytest.mark.parametrize(
    ("position", "rank", "words", "rule"),
    [
        (board("2"), "4", "Pawn C goes 4 back", "four"),
        (board("", "0"), "K", "Entering a pawn (hits spades)", "start-square"),
        (board("3", "", "5"), "2", "Pawn C goes 2 forward (hits diamonds)", "hit"),
        (board(HOME, "", "h4,h3,h2,31"), "A", "Pawn C goes 1 forward (gets home)", "end"),
    ],
)
def test_a_legal_move_that_people_doubt_names_its_rule(server, position, rank, words, rule):
    line = judged(server, position, rank)[words]
    assert line["move"]
    assert rules(line) == [rule]


@pytest.mark.parametrize(
    ("position", "rank", "shown"),
    [
        (board("h4,h3,10", "", "40"), "5", ["Pawn C goes 5 forward"]),
        (board("h1,10"), "5", ["Pawn C goes 5 forward", "Pawn D goes 5 forward"]),
        (board("h1,10"), "4", ["Pawn C goes 4 back", "Pawn D goes 4 back"]),
        (board("h4,10"), "K", ["Entering a pawn"]),
        (board("h4,h3", "", "40"), "5", ["Walking a pawn that is still waiting"]),
        (board("h4,3,2,1"), "K", ["Walking pawn C"]),
    ],
)
def test_an_obvious_refusal_is_set_aside_unless_it_is_the_reason(server, position, rank, shown):
    groups = verdict(server, position, rank)["cards"][0]["groups"]
    assert [*lines_of({"groups": [group for group in groups if not group["obvious"]]})] == shown


@pytest.mark.parametrize(
    ("position", "rank", "answer", "text"),
    [
        (board("40,18", "16"), "4", "depends", "Which move with the 4 do you mean? Tap it."),
        (board("h4,40"), "4", "depends", "Which move with the 4 do you mean? Tap it."),
        (board("40"), "4", "yes", "Yes, this is allowed: pawn C goes 4 back."),
        (board("18", "16"), "4", "no", "No, the 4 cannot be played."),
    ],
)
def test_a_headline_says_yes_only_about_one_named_move(server, position, rank, answer, text):
    (card,) = verdict(server, position, rank)["cards"]
    assert card["headline"] == {"answer": answer, "text": text}


@pytest.mark.parametrize(
    ("position", "rank", "words", "ours"),
    [
        (board("14", "16"), "5", "Pawn C goes 5 forward", False),
        (board("18", "16"), "4", "Pawn C goes 4 back", True),
        (board("h1"), "4", "Pawn C goes 4 back", True),
        (board("0"), "K", "Entering a pawn", True),
        (board("5"), "J", "Swapping pawn C", True),
        (board("62"), "6", "Pawn C goes 6 forward", False),
        (board("62"), "3", "Pawn C goes 3 forward (gets home)", True),
        (board("2"), "4", "Pawn C goes 4 back", False),
        (board("3", "", "5"), "2", "Pawn C goes 2 forward (hits diamonds)", True),
        (board("h1,61"), "7", "Pawn D goes 3 forward, and pawn C goes 4 forward (gets home)", True),
    ],
)
def test_our_own_rulings_are_marked(server, position, rank, words, ours):
    assert [note["ruling"] for note in judged(server, position, rank)[words]["notes"]] == [ours]


def test_swaps_are_in_the_order_of_letters_that_no_card_has(server):
    full = board("1,2,3,4", "17,18,19,20", "33,34,35,36", "49,50,51,52")
    answer = verdict(server, full, "J")
    letters = [pawn["letter"] for pawn in answer["letters"]]
    assert (letters, len(letters)) == (sorted(set(letters) - set("ABHJKQVIOX")), 16)
    first, *_, partner = answer["cards"][0]["groups"]
    assert [line["words"].split()[5] for line in first["lines"]] == letters[4:]
    assert partner["lines"][0]["words"].endswith("with an opponent's")


def test_advice_is_one_sentence(server):
    assert [line["advice"] for line in judged(server, board("5", "0"), "A").values()] == [
        "The Champion plays the Ace: pawn C goes 1 forward.",
        "The Champion enters a pawn with the Ace (hits spades).",
    ]


def test_a_hand_must_be_folded_only_if_no_card_can_be_played(server):
    stuck = verdict(server, board("15", "16"), "2,2,9,Q,J")
    assert (stuck["mustFold"], stuck["hand"]["rule"]) == (True, "fold")
    assert stuck["hand"]["text"] == "No card can be played: hearts must fold."
    assert "If this is the whole hand" in verdict(server, board("15", "16"), "2,9")["hand"]["text"]
    free = verdict(server, board("15", "16"), "2,4")
    assert not free["mustFold"]
    assert rules(free["cards"][0]) == ["thrown-is-thrown"]


@pytest.mark.parametrize(
    "query",
    [
        "position=0,W,H1,12/w,w,20,w/w,w,w,w/w,w,w,w&seat=1&cards=a,k,q,j,10",
        "Position= h1, 12, 00, w / 20 w w w / w,w,w,w / w,w,w,w/&SEAT= 1&cards=A H V B 10.",
        "cards=aas;Heer;queen;boer;10,&seat=Schoppen&position=h1,12,0,w%2F20,w,w,w/w,w,w,w/w,w,w,w",
    ],
)
def test_a_link_is_read_however_it_was_typed(server, query):
    tidy = "position=h1,12,0,w/20,w,w,w/w,w,w,w/w,w,w,w&seat=1&cards=A,K,Q,J,10"
    ruling = opened(server, query)
    assert (ruling["query"], ruling["faults"]) == (tidy, [])
    assert ruling == opened(server, tidy)


@pytest.mark.parametrize(
    ("query", "dutch", "english", "kept"),
    [
        ("position=5,w,w,w/9,5,w,w/w,w,w,w/w,w,w,w", "als een pion", "share a", board("5", "9")),
        (f"position=h1,h1,w,w{REST}", "twee pionnen van harten", "two pawns of", board("h1")),
        (f"position=1,2,3,4,5{REST}", "vijfde pion", "fifth pawn", board("1,2,3,4")),
        (f"position=7,w{REST}", "ontbreken pionnen", "are missing", board("7")),
        (f"position=7,64,w,w{REST}", "‘64’ bij harten", "‘64’ for hearts", board("7")),
        ("position=7,w,w,w/20,w,w,w", "heeft er 2", "has 2", board("7", "20")),
        (f"position=7,w,w,w{REST}&seat=4", "‘4’ is geen speler", "not a player", board("7")),
        ("cards=11,7", "‘11’ is geen kaart", "not a card", Position()),
        ("cards=2,3,4,5,6,7", "meer dan vijf", "more than five", Position()),
        ("cards=7,7,7,7,7", "maar vier", "only four", Position()),
    ],
)
def test_an_impossible_link_says_what_is_wrong_and_keeps_the_rest(
    server, query, dutch, english, kept
):
    for language, words in (("nl", dutch), ("en", english)):
        ruling = opened(server, f"cards=7&{query}&lang={language}")
        (fault,) = ruling["faults"]
        assert words in fault
        assert ruling["query"].startswith(f"position={kept}&")
        assert ruling["question"]["cards"]
        assert ruling["verdict"] is None


def test_nonsense_in_a_link_stays_short_and_stays_text(server):
    query = f"seat=</script><b>&position={'x' * 5000}&cards={','.join(map(str, range(11, 999)))}"
    assert "</script><b>" not in server.http.get(f"/referee?{query}").text
    assert len("".join(opened(server, query)["faults"])) < 400


def test_a_game_that_is_over_is_shown_but_not_judged(server):
    ruling = opened(server, f"position={board('3', HOME, '', HOME)}&cards=5")
    assert (ruling["over"], ruling["verdict"], ruling["question"]["pawns"][0][0]) == (True, None, 3)


def advice(server, position, cards):
    question = {"pawns": position, "seat": 0, "cards": cards}
    return server.http.post("/page/referee/advice", json=question)


@pytest.mark.parametrize("cards", [["7"], ["7", "4"], ["2", "7", "7", "J", "K"]])
def test_the_champion_advises_a_legal_move(server, cards):
    position = board("60,12", "14,20", "40", "50")
    move = eventually(lambda: advice(server, position.pawns, cards).json().get("move"), 240)
    assert move in [str(legal) for rank in cards for legal in position.moves(0, rank)]


@pytest.mark.parametrize(
    ("pawns", "cards", "words"),
    [
        ([[5], [5], [], []], ["7"], "op hetzelfde vak"),
        (board(HOME, "", HOME).pawns, ["7"], "afgelopen"),
        ([[5], [], [], []], [], "Kies eerst een kaart"),
        ([[68], [], [], []], ["7"], "klopt niet"),
        ([[5]], ["7"], "klopt niet"),
        ([[5], [], [], []], ["1"], "klopt niet"),
    ],
)
def test_the_champion_is_not_asked_about_what_cannot_be(server, pawns, cards, words):
    answer = advice(server, pawns, cards)
    assert answer.is_client_error
    assert words in answer.json()["message"]

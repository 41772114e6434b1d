import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keezen import Game, Record, RecordError, make_bot


def played(seed, turns=10_000):
    game, bot = Game(seed), make_bot("greedy", seed)
    for _ in range(turns):
        if not game.is_over:
            game.play(bot.choose(game.view(game.turn)))
    if not game.is_over:
        game.ring_bell()
    return game


SHORT = """Keezen record 1
player hearts Zoë de Vries

deal 2d 3h 5h 7c 8d / Ah 2c 10h Js Qs / As 7h 8c Qh Kh / 2h 4s 5s 8h Jd
spades Ah A:w-16
diamonds Qh Q:dead
clubs fold
hearts fold
spades Qs Q:16-28
bell

result 0 0 0 0
"""


def fault(text):
    """Why the text is refused, or None."""
    try:
        Record.parse(text)
    except RecordError as error:
        return error


@pytest.mark.parametrize("turns", [*range(22), 10_000])
def test_a_game_opens_again_from_its_text_wherever_it_ended(turns):
    game = played(1, turns)
    record = Record.parse(str(game.record()))
    assert record == game.record()
    assert (record.result, record.positions[-1]) == (game.result, game.position)


def test_there_is_no_record_before_the_end():
    with pytest.raises(ValueError, match="not over"):
        Game(1).record()


@pytest.mark.parametrize(
    "saved",
    [
        SHORT.replace("\n", "\r\n"),
        SHORT.replace("\n", "\r"),
        SHORT.replace("\n", "\n \n\t").replace("A:w", "A : w"),
        "\ufeff\n# a remark\n" + SHORT,
        SHORT.encode("utf-8-sig"),
        SHORT.encode("utf-16"),
        SHORT.encode("cp1252"),
        SHORT.upper().replace("ZOË DE VRIES", "Zoë de Vries"),
        SHORT.replace("Ah A:", "A:").replace("result 0 0 0 0", ""),
    ],
)
def test_how_it_was_saved_does_not_matter(saved):
    assert str(Record.parse(saved)) == SHORT


@pytest.mark.parametrize(
    ("old", "new", "line", "problem"),
    [
        ("record 1", "record 2", 1, "newer"),
        ("Keezen", "Ludo", 1, "foreign"),
        ("player hearts", "player cups", 2, "player"),
        ("2d 3h", "2d", 4, "hands"),
        ("2d 3h", "2d 2d", 4, "card"),
        ("2d 3h", "2d 1x", 4, "card"),
        ("deal 2d", "# 2d", 5, "no-deal"),
        ("spades Ah", "spades Ac", 5, "card"),
        ("A:w-16", "A:w", 5, "notation"),
        ("clubs fold", "hearts fold", 7, "turn"),
        ("clubs fold", "pass", 7, "unknown"),
        ("clubs fold", "deal", 7, "early-deal"),
        ("16-28", "16-29", 9, "illegal"),
        ("bell", "bell\nbell", 11, "illegal"),
        ("bell", "", 12, "unfinished"),
        ("result 0", "result 1", 12, "result"),
    ],
)
def test_the_first_bad_line_is_named(old, new, line, problem):
    error = fault(SHORT.replace(old, new))
    assert (error.line, error.problem) == (line, problem)
    assert re.match(f"line {line}[: ]", str(error))


@pytest.mark.parametrize("names_cards", [True, False])
def test_a_damaged_deal_is_named_wherever_the_damage_comes_to_light(names_cards):
    text = str(played(3, 60).record())
    lines = (text if names_cards else re.sub(r" \w+(?= \w+:)", "", text)).split("\n")
    noticed_later = set()
    for number, line in enumerate(lines, 1):
        for card in re.findall(r" \w+", line) if line.startswith("deal") else ():
            for other in (" Ah", " 9c"):
                damaged = [*lines[: number - 1], line.replace(card, other), *lines[number:]]
                if error := fault("\n".join(damaged)):
                    assert number in (error.line, error.deal_line), error
                    if error.line != number:
                        assert f"the deal on line {number} " in str(error)
                        noticed_later.add(error.rule or lines[error.line - 1].split()[0])
    assert {"deal", "hearts" if names_cards else "turn"} <= noticed_later


def test_a_lost_card_that_a_damaged_deal_makes_illegal_names_that_deal():
    error = fault(SHORT.replace("As 7h 8c Qh Kh", "9s 7h 8c Qh 9h"))
    assert (error.line, error.rule, error.deal_line) == (6, "fold", 4)


@pytest.mark.parametrize(
    ("old", "new"), [("16-28", "16-29"), ("Qs Q:", "Qs 5:"), ("2d 3h", "2d 2d")]
)
def test_a_line_that_is_wrong_by_itself_blames_no_earlier_deal(old, new):
    assert fault(SHORT.replace(old, new)).deal_line is None


def test_an_illegal_move_names_its_rule():
    assert fault(SHORT.replace("A:w-16", "A:w-17")).rule == "enter"


def test_over_one_megabyte_is_refused():
    assert str(Record.parse(SHORT.encode().ljust(2**20))) == SHORT
    assert fault(SHORT.encode().ljust(2**20 + 1)).problem == "large"
    assert fault(SHORT + "#" + "é" * 2**19).problem == "large"


@given(st.data())
def test_a_damaged_record_is_refused_or_opens_again(data):
    text = str(played(2, 30).record()).encode()
    at = data.draw(st.integers(0, len(text)))
    filler = st.binary(max_size=4) | st.text("0479AJKhsdcw:-x,/ \n", max_size=4).map(str.encode)
    try:
        record = Record.parse(
            text[:at] + data.draw(filler) + text[at + data.draw(st.integers(0, 4)) :]
        )
    except RecordError:
        return
    assert Record.parse(str(record)) == record


def test_a_record_of_the_first_format_still_opens():
    record = Record.parse(Path(__file__).with_name("version-1-record.txt").read_bytes())
    assert (record.names[0], len(record.moves), record.result.winner) == ("Zoë", 254, "red")

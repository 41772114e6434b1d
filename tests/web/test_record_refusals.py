from tests.rules.test_record import SHORT


def test_a_card_that_was_not_dealt_names_both_lines(server):
    answer = server.http.post("/page/replays/open", content=SHORT.replace("/ Ah", "/ Ad"))
    message = answer.json()["message"]
    assert message.startswith("Regel 5: Ah ")
    assert message.endswith("de kaarten die op regel 4 zijn gedeeld.")

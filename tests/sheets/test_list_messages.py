from keezen.sheets.lists import read_list


def test_in_a_conversation_the_senders_are_offered_first():
    chat = "[12-03-2026 19:01] Jan: ik doe mee\n[12-03-2026 19:02] Els Bos: ik ook\n"
    found = read_list((chat + "[12-03-2026 19:03] Jan: gezellig").encode())
    assert (found.ambiguous, found.readings[0].names) == (True, ("Jan", "Els Bos"))


def test_mail_recipients_lose_their_quotes_and_addresses():
    found = read_list(b'"Vries, Piet de" <p@example.org>\n"Els Bos" <e@example.org>\n')
    assert found.readings[0].names == ("Vries, Piet de", "Els Bos")

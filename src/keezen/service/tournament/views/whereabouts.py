"""Where a player should be now, for whichever page they have open."""

from keezen.service.streams import Stream
from keezen.service.tournament.views.player import PhoneView
from keezen.service.views import Asked, View
from keezen.tournament.state import Tournament


class Whereabouts(View):
    """The place is the online table `game`, or else the player's own page.

    `news` names what calls them there. A page goes once for each new name, and not for None.
    """

    def __init__(self, stream: Stream[Tournament], token: str | None, asked: Asked) -> None:
        phone, round_ = PhoneView(stream, token, asked), stream.state.current
        self.game, self.over = phone.online_game, phone.over
        self.known = phone.me is not None
        self.news: str | None = None
        if phone.me is None:
            return
        if phone.over:
            self.news = "podium"
        elif phone.online_game:
            # A pause calls nobody, so that its end is news again.
            if phone.phase in ("waiting", "running"):
                self.news = f"{phone.online_game} {phone.phase}"
        elif phone.seat:
            # An online table that is not open has yet to come, or is showing how its game ended.
            if not (phone.seat.online and phone.linked):
                self.news = f"round {phone.round} table {phone.seat.table.number}"
        elif round_ and phone.me.number in round_.seating.jokers:
            self.news = f"round {phone.round} joker"

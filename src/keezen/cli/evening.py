"""The commands for an organiser."""

import json
from pathlib import Path
from random import Random, SystemRandom
from typing import Literal

import click

from keezen.cli.players import column_option, names_in
from keezen.tournament.limits import MOST_ROUNDS

database_option = click.option(
    "--database",
    metavar="PATH_OR_URL",
    envvar="KEEZEN_DATABASE",
    show_envvar=True,
    help="Where everything is kept: a SQLite file, or postgresql://user@host/name.",
)


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--rounds", type=click.IntRange(1, MOST_ROUNDS), required=True)
@click.option("--method", type=click.Choice(["cards", "mixed"]), default="cards", show_default=True)
@click.option("--seed", type=int, help="The same seed gives the same draw.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for a script.")
@column_option
def draw(
    file: Path,
    rounds: int,
    method: Literal["cards", "mixed"],
    seed: int | None,
    as_json: bool,
    column: int | None,
) -> None:
    """Print a seating for the players in FILE."""
    from keezen.cli.home import terminal_texts
    from keezen.events import after
    from keezen.refusal import RefusalError
    from keezen.tournament import draft
    from keezen.tournament.evening import SettingsChanged
    from keezen.tournament.players import PlayersAdded
    from keezen.tournament.publishing import Published
    from keezen.tournament.state import Tournament
    from keezen.tournament.table_cards import card_of

    t, random = terminal_texts(), SystemRandom() if seed is None else Random(seed)
    try:
        players = PlayersAdded(tuple(names_in(file, column)))
        evening = after(Tournament(), SettingsChanged({"rounds": rounds}), players)
        for _ in range(rounds):
            evening = after(evening, draft.draw(evening, method, random), Published())
    except RefusalError as error:
        raise click.ClickException(t(f"refused.{error.reason}", **error.details)) from None

    names, seatings = evening.labels, [round_.seating for round_ in evening.rounds]
    if as_json:
        named = [
            {
                "tables": [[names[player] for player in table] for table in tables],
                "jokers": [names[player] for player in jokers],
            }
            for tables, jokers in seatings
        ]
        click.echo(json.dumps(named, ensure_ascii=False))
        return
    for number, (tables, jokers) in enumerate(seatings, 1):
        click.secho(t("evening.round", number=number), bold=True)
        for table, seated in enumerate(tables, 1):
            rank = card_of(table).rank
            heading = t("terminal.table", number=table, card=t(f"ranks.{rank}"))
            seats = (f"{sign} {names[player]}" for sign, player in zip("♥♠♦♣", seated, strict=True))
            click.echo(f"  {heading}: {'  '.join(seats)}")
        if jokers:
            click.echo(f"  {t('evening.joker')}: {', '.join(names[player] for player in jokers)}")


@click.command()
@database_option
@click.option("--clubs", is_flag=True, help="List the clubs instead.")
@click.option(
    "--domain",
    metavar="NAME",
    envvar="KEEZEN_DOMAIN",
    show_envvar=True,
    help="Begin the links with https://NAME.",
)
def tournaments(database: str | None, clubs: bool, domain: str | None) -> None:
    """Print each tournament's name, a tab, and the organiser's link."""
    import asyncio
    from contextlib import closing

    from keezen.cli.home import explained, noted_address, open_log, terminal_texts
    from keezen.cli.network import USUAL_PORT
    from keezen.service.club.clubs import Clubs
    from keezen.service.table.tables import Tables
    from keezen.service.tournament.tournaments import Tournaments
    from keezen.web.computer.addresses import origin
    from keezen.web.rendering.links import club_path, organiser_path

    t = terminal_texts()
    log, path = open_log(database, t, must_exist=bool(database))
    with closing(log), explained(path, t):
        evenings = Tournaments(Tables(log))
        found = asyncio.run((Clubs(evenings) if clubs else evenings).ledger.summaries())
    address = (
        (domain and f"https://{domain}") or noted_address(log) or origin("127.0.0.1", USUAL_PORT)
    )
    for id_, summary in found.items():
        link = (club_path if clubs else organiser_path)(id_, summary["token"])
        click.echo(f"{summary['name']}\t{address}{link}")
    if not found:
        click.echo(t(f"terminal.no-{'clubs' if clubs else 'tournaments'}", path=path), err=True)

"""`keezen puzzles`."""

import json

import click


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for a script.")
def puzzles(as_json: bool) -> None:
    """Print the puzzles that come with Keezen: id, position, seat, hand, best move and theme."""
    from keezen.puzzles.collection import public_json, shipped

    rows = [public_json(puzzle) for puzzle in shipped().values()]
    if as_json:
        click.echo(json.dumps(rows))
        return
    for row in rows:
        click.echo("\t".join(map(str, (row | {"hand": " ".join(row["hand"])}).values())))

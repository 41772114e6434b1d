"""`python -m keezen.puzzles` makes the collection anew. Run it again to go on after a break."""

import json
from itertools import count
from pathlib import Path

import click

from keezen.puzzles.arranging import arranged
from keezen.puzzles.collection import FILE, from_json, to_json
from keezen.puzzles.making import QUOTAS, Maker


@click.command()
@click.option("--seed", type=click.IntRange(0), default=1, show_default=True)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=FILE)
def main(seed: int, out: Path) -> None:
    """Make puzzles from self-play, and write them to the shipped file or to --out."""
    checkpoint = out.with_name(f"{out.stem}.checkpoint-{seed}.json")
    done = json.loads(checkpoint.read_bytes()) if checkpoint.exists() else {}
    found = [from_json(puzzle) for puzzle in done.get("found", [])]
    maker = Maker(seed, found)
    wanted = sum(quota.puzzles for quota in QUOTAS.values())
    for game in count(done.get("games", 0)):
        if maker.is_done:
            break
        if new := list(maker.puzzles_in(game)):
            found += new
            _write(checkpoint, json.dumps({"games": game + 1, "found": [*map(to_json, found)]}))
            click.echo(f"{len(found)} of {wanted} after {game + 1} games", err=True)
    lines = (json.dumps(to_json(one), separators=(",", ":")) for one in arranged(found, seed))
    _write(out, "".join(f"{line}\n" for line in lines))
    checkpoint.unlink()


def _write(path: Path, text: str) -> None:
    """A break in the middle of writing leaves the old file whole."""
    unfinished = path.with_name(f"{path.name}.part")
    unfinished.write_text(text, encoding="utf-8", newline="\n")
    unfinished.replace(path)


if __name__ == "__main__":
    main()

"""The command line."""

import sys
from pathlib import Path

import click
from msgspec import json

from companion import match_file
from companion.games.game import Refusal
from companion.match import Misfit


@click.group()
def main() -> None:
    """Keep the score of Ten Wickets and Playing Card Cricket."""


@main.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True)
def score(file: Path, as_json: bool) -> None:
    """Print each match's score."""
    refused = False
    for raw in match_file.open_file(file.read_bytes()).matches:
        try:
            line = match_file.read_match(raw).score
        except Refusal as why:
            refused = True
            line = {"error": {"entry": why.number if isinstance(why, Misfit) else None, "message": str(why)}}
        click.echo(json.encode(line))
    sys.exit(refused)

"""The command line. Flask, SQLite and ReportLab load only for the commands that use them."""

import io
import re
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from msgspec import json

from companion import limits
from companion.errors import Refusal, Unavailable
from companion.games import GAMES
from companion.host.whole_file import write_whole
from companion.matches.match import Match, RefusedEntry
from companion.matches.names import read_name
from companion.sharing import text
from companion.transfer import match_file

if TYPE_CHECKING:
    from companion.store import Store
    from companion.transfer.import_report import Report

FILE = click.Path(path_type=Path)


class _Program(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # a name need not fit the terminal's encoding
        try:
            return super().invoke(ctx)
        except (Refusal, Unavailable) as why:
            raise click.ClickException(str(why)) from None
        except OSError as error:
            if isinstance(error, BrokenPipeError):  # click ends quietly, as `| head` expects
                raise
            where = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{where}{error.strerror or error}.") from None

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Parse the arguments, taking the command to be `serve` if none is given."""
        bare = not args or (args[0].startswith("--") and args[0] != "--help")
        return super().parse_args(ctx, ["serve", *args] if bare else args)


@click.group(cls=_Program)
def main() -> None:
    """Keep the score of Ten Wickets and Playing Card Cricket. With no command, serve the app.

    COMPANION_DATA names the data folder.
    """


def _store() -> "Store":
    from companion.store import data_folder
    from companion.transfer.old_jobs import open_book

    return click.get_current_context().with_resource(closing(open_book(data_folder())))


def _read(file: Path, most: int) -> bytes:
    try:
        text.check_size(size := file.stat().st_size, most)
        with file.open("rb") as opened:
            return opened.read(size or most + 1)  # a pipe has no size
    except OSError as error:
        raise Refusal(f"Cannot read {file}: {error.strerror}.") from None


def _write(file: Path, parts: Iterable[bytes]) -> None:
    from companion.store import data_folder, files

    if file.resolve() == (data_folder() / files.DATABASE).resolve():
        raise Refusal(f"{file} is the database itself. Choose another name.")
    try:
        write_whole(file, parts)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Unavailable(f"{file} cannot be written, and is as it was: {error.strerror}.") from None


@main.command()
@click.option("--host", default="0.0.0.0", help="The address to listen on. The default is every network.")
@click.option("--port", type=click.IntRange(0, 65535), help="The default is 8642, or the next one free.")
@click.option("--no-browser", is_flag=True, help="Do not open this machine’s browser.")
@click.option("--public-url", default="", help="The address of an HTTPS proxy in front of the app.")
def serve(host: str, port: int | None, no_browser: bool, public_url: str) -> None:
    """Serve the app to the phones on this network."""
    from companion.host import server

    address = public_url and _public_address(public_url)
    server.serve(_store(), host, port, address, open_browser=not no_browser)


def _public_address(typed: str) -> str:
    """Check the --public-url option, and return it as a browser would write it."""
    parts = re.fullmatch(r"(https://[\w.:\[\]-]+)((?:/[\w~-][\w.~-]*)*)/?", typed, re.ASCII | re.IGNORECASE)
    if not parts:
        raise click.BadParameter("use https://NAME, or https://NAME/PATH.", param_hint="--public-url")
    return parts[1].lower().removesuffix(":443") + parts[2]


@main.command()
@click.argument("file", type=FILE)
@click.option("--json", "as_json", is_flag=True, help="One line of JSON for each match.")
def score(file: Path, as_json: bool) -> None:
    """Print the scorecard of each match in a match file."""
    try:
        matches = match_file.open_file(_read(file, limits.FILE_BYTES)).matches
    except Refusal as why:
        click.echo(f"Error: {why}", err=True)
        sys.exit(2)
    refused = False
    for number, raw in enumerate(matches, 1):
        try:
            match = match_file.read_match(raw)
            click.echo(json.encode(match.score) if as_json else _scorecard(match))
        except Refusal as why:
            refused = True
            error = {"entry": why.number if isinstance(why, RefusedEntry) else None, "message": str(why)}
            click.echo(
                json.encode({"error": error}) if as_json else f"{match_file.fault(number, raw, why)}\n"
            )
    sys.exit(int(refused))


def _scorecard(match: Match) -> str:
    title = f"{match.game.title}: {' v '.join(match.players)}"
    return "\n".join([title, *match.game.scorecard(match.history), match.verdict, ""])


@main.command("print")
@click.argument("game", type=click.Choice(list(GAMES)))
@click.option("-o", "--output", type=FILE, required=True, help="The PDF to write.")
@click.option(
    "--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), help="The default is the last used."
)
@click.option("--copies", type=click.IntRange(1, limits.COPIES), default=1)
@click.option("--names", nargs=2, default=("", ""), help="The two players.")
@click.option("--overs", type=int, help="Playing Card Cricket: overs in an innings.")
@click.option("--innings", type=int, help="Playing Card Cricket: innings for each side.")
@click.option("--four-up", is_flag=True, help="Ten Wickets: four sheets to a page, with cut marks.")
@click.option("--rules-card", is_flag=True, help="The one-page rules card instead of a score sheet.")
def print_sheet(
    game: str,
    output: Path,
    paper: str | None,
    copies: int,
    names: tuple[str, str],
    four_up: bool,
    rules_card: bool,
    **rules: int | None,
) -> None:
    """Write a game's blank score sheet, with your saved figures."""
    from companion.sharing import printing

    settings = _store().settings
    chosen = {name: value for name, value in rules.items() if value is not None} | settings.figures(game)
    job = printing.Job(paper or settings.get("paper", "a4"), copies, four_up)
    if rules_card:
        pdf = printing.rules_card(GAMES[game], chosen, job)
    else:
        pdf = printing.blank_sheet(GAMES[game], chosen, (read_name(names[0]), read_name(names[1])), job)
    _write(output, [bytes(pdf)])
    settings.put("paper", job.paper)


@main.command("runs-table")
@click.argument("file", type=FILE)
def runs_table(file: Path) -> None:
    """Read a runs table saved from a spreadsheet, and print it as the runs_table rule."""
    saved = text.as_utf8(_read(file, limits.RUNS_TABLE_BYTES), limits.RUNS_TABLE_BYTES)
    if sheet := GAMES["card-cricket"].paper.figures_file:
        click.echo(json.encode(sheet.read(saved)))


@main.command("import")
@click.argument("file", type=FILE)
def import_matches(file: Path) -> None:
    """Add the matches of a match file: all of them, or none."""
    from companion.transfer import export_import

    def progress(report: "Report") -> None:
        if report.checked % 500 == 0:
            click.echo(f"Checked {report.checked:,} of {report.total:,} matches", err=True)

    click.echo(export_import.import_file(_store(), _read(file, limits.FILE_BYTES), progress))


@main.command()
@click.option("-o", "--output", type=FILE, required=True, help="The match file to write.")
def export(output: Path) -> None:
    """Write every match, and your house rules, to a match file."""
    from companion.transfer import export_import

    unreadable: list[str] = []

    def parts() -> Iterator[bytes]:
        yield from export_import.export(_store(), unreadable)
        if unreadable and output.is_file():
            raise Unavailable(f"The database is damaged, so {output} is as it was. Export to a new file.")

    _write(output, parts())
    if unreadable:
        raise Unavailable(
            f"The database is damaged. {output} has every match but these: {', '.join(unreadable)}."
        )


@main.command()
@click.argument("backup", required=False)
def restore(backup: str | None) -> None:
    """List the backups, or bring one back by its name or path."""
    from companion.store import backups, data_folder, restoring

    folder = data_folder()
    kept = {each.path.name: each.path for each in backups.kept_in(folder)}
    if not backup:
        click.echo(
            "\n".join(["Give restore one of these, newest first:", *kept]) if kept else "No backups yet."
        )
        return
    source = kept.get(backup, Path(backup))
    if not source.is_file():
        raise Refusal(f"There is no backup called {backup}. With no name, restore lists them.")
    # Ctrl-C is heard for as long as "Aborted!" would be true.
    replaced = restoring.restore(
        folder, source, committed=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN)
    )
    _store()  # opening it finishes whatever an earlier release had left half done
    click.echo(f"Restored {source.name}." + (f" What it replaced is kept as {replaced}." if replaced else ""))


@main.command()
@click.option("-o", "--output", type=FILE, required=True, help="The folder to write the site in.")
def pocket(output: Path) -> None:
    """Build the pocket edition: a static site that scores on a phone alone."""
    from companion.pocket.build import build

    click.echo(build(output, say=lambda step: click.echo(step, err=True)))


@main.command()
def key() -> None:
    """Print the host's key, for /join/KEY or Authorization: Bearer KEY."""
    from companion.store.table_key import TableKey

    click.echo(TableKey.of(_store()).host)


@main.command("reset-key")
def reset_key() -> None:
    """Sign every device out, end the host's key and every link, and make a new code."""
    from companion.store.table_key import TableKey

    click.echo(f"Every device is signed out. The new code is {TableKey.reset(_store()).code}.")


@main.command()
def rebuild() -> None:
    """Work out history and records afresh from every match's log."""
    _store().rebuild()
    click.echo("History and records are rebuilt.")

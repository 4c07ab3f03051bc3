"""Tell the players where the app is."""

import sys
from pathlib import Path

import click
import segno

from companion.store.table_key import TableKey

_HALVES = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}  # by whether top and bottom are dark


def announce(here: str, for_phones: list[str], key: TableKey, folder: Path, proxied_port: int | None) -> None:
    click.echo(f"Cricket Companion is running at {here}")
    if proxied_port:
        click.echo(f"Your proxy must pass requests to port {proxied_port}")
    # Over SSH, the host's browser is on another machine, and needs the address that a phone does.
    links = [f"{address}/join/{key.host}" for address in dict.fromkeys([here, *for_phones[:1]])]
    click.echo(f"The host's link, to keep to yourself: {links[0]}")
    for link in links[1:]:
        click.echo(f"or from another computer: {link}")
    if for_phones:
        click.echo("On each phone, scan this:")
        for line in qr_lines(f"{for_phones[0]}/join/{key.invitation}", sys.stdout.encoding):
            click.echo(line, color=True)  # a pipe may still end in a terminal, as in Git Bash
        click.echo(f"or open {' or '.join(for_phones)} and type the code {key.code}")
    else:
        click.echo("Phones cannot reach it: it is serving this machine alone, or there is no network.")
        click.echo(f"A player's browser joins with the code {key.code}")
    click.echo(f"Data is in {folder}. Ctrl-C stops it.")


def qr_lines(url: str, encoding: str) -> list[str]:
    """Draw a URL's QR code as lines for the terminal, black on white whatever the terminal's colours."""
    rows = [tuple(row) for row in segno.make(url).matrix_iter()]
    try:
        "".join(_HALVES.values()).encode(encoding)
    except UnicodeError:  # without block characters, it is drawn in coloured spaces, twice the size
        return [
            "".join(click.style("  ", bg="black" if dark else "bright_white") for dark in row) for row in rows
        ]
    pairs = zip(rows[::2], [*rows[1::2], rows[0]], strict=True)  # the height is odd, and row 0 is border
    lines = ("".join(_HALVES[halves] for halves in zip(*pair, strict=True)) for pair in pairs)
    return [click.style(line, fg="bright_white", bg="black") for line in lines]

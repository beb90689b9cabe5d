"""``amr-coref download``."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from functools import partial

from ..parser.released.catalog import RELEASES, release_folder
from ..parser.released.download import MIRROR_VARIABLE, Transfer, download_parser
from .console import clock, progress, say
from .options import add_quiet_option, path


def add_commands(parser: ArgumentParser) -> None:
    """Add the command's arguments."""
    names = ", ".join(f"{name} ({release.size})" for name, release in RELEASES.items())
    parser.add_argument("name", metavar="NAME", help=names)
    parser.add_argument(
        "--url",
        type=_address,
        help=f"the address or path of its .tar.gz (default: on GitHub, or in ${MIRROR_VARIABLE})",
    )
    parser.add_argument("--sha256", type=_checksum, metavar="HEX", help="the archive's checksum")
    parser.add_argument("--force", action="store_true", help="replace an installed copy")
    add_quiet_option(parser)
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    name, transfer = options.name, Transfer()
    with progress(partial(_describe, transfer), quiet=options.quiet):
        is_new = download_parser(
            name, url=options.url, sha256=options.sha256, force=options.force, transfer=transfer
        )
    if not is_new:
        say(f"{name} is installed already, and was left as it is; --force replaces it")
    elif not options.quiet:
        say(f"installed {transfer.received / 1e6:,.0f} MB; use it with --parser {name}")
    print(release_folder(name))


def _describe(transfer: Transfer, seconds: float) -> str:
    received, total = transfer.received, transfer.total
    if not received:
        return f"{clock(seconds)}, waiting for the server, or for another download of this parser"
    line = f"{clock(seconds)}, {received / 1e6:,.0f} MB"
    if total:
        left = max(0, total - received) * seconds / received
        line += f" of {total / 1e6:,.0f} MB, {received / total:.0%}, about {clock(left)} left"
    return line


def _address(text: str) -> str:
    path(text)
    return text


def _checksum(text: str) -> str:
    if not re.fullmatch("[0-9a-fA-F]{64}", text):
        raise ArgumentTypeError(f"expected 64 hexadecimal digits, not {text!r}")
    return text

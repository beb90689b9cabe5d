"""The amr-coref command.

Each command is a module with ``add_commands(parser)``. That function adds the command's arguments
and sets ``run``, which takes the parsed arguments and gives the exit status, or None for 0.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

from ..errors import AmrCorefError
from .console import PROGRAM, say, shown_logs

# Only the module of the command that runs is imported.
COMMANDS = {
    "resolve": "text or sentence AMRs in, document AMR out",
    "parse": "text in, sentence AMRs out",
    "convert": "change the format or the representation, with no model",
    "evaluate": "score chains or graphs against gold ones",
    "summarize": "a summary of each document, by way of its graph",
    "download": "get one of amrlib's released parsers",
    "ucoref": "the UCCA coreference layer",
}
# A shell gives these to a program that SIGINT or SIGPIPE ended.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and give its exit status. Bad options, ``--help`` and ``--version`` exit."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    try:
        with shown_logs():
            options = _parser(arguments[:1]).parse_args(arguments)
            status = options.run(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return _PIPE_CLOSED
    except AmrCorefError as error:
        say(f"error: {error}")
        return 1
    except OSError as error:
        say(f"error: {error.filename or 'cannot write the output'}: {error.strerror or error}")
        _drop_output()
        return 1
    return status or 0


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        say(f"error: {message}; see {self.prog} --help")
        self.exit(2)


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(PROGRAM, version("amr_coref_pipe"))
        parser.exit()


def _parser(chosen: Sequence[str]) -> argparse.ArgumentParser:
    parser = _Parser(PROGRAM, description="Turn a text into one AMR for the whole document.")
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{name}: {summary}")
        if name in chosen:
            import_module(f".{name}", __name__).add_commands(command)
    return parser


def _drop_output() -> None:
    """Python flushes standard output as it exits, and would complain a second time."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

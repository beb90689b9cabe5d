import io
from contextlib import redirect_stderr

from amr_coref_pipe.cli import main


def run(*arguments):
    """The exit status of `amr-coref ucoref ...`."""
    return main(["ucoref", *map(str, arguments)])


def refusal(*arguments):
    """The one line with which the command fails."""
    with redirect_stderr(io.StringIO()) as messages:
        assert run(*arguments) == 1
    (line,) = messages.getvalue().splitlines()
    return line

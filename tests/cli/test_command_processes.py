"""What only real processes show: signals, pipes, locales and imports. All use ``convert``."""

import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

COMMAND = [sys.executable, "-m", "amr_coref_pipe"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs signals and /proc")


@contextmanager
def started(line, **options):
    # A shell's background jobs ignore Ctrl-C, and their children would inherit that.
    options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([*COMMAND, *line.split()], **PIPES, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def workers_of(process):
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    return [int(n) for n in children if b"spawn_main" in Path(f"/proc/{n}/cmdline").read_bytes()]


@pytest.fixture
def stalling(trip, write):
    """A corpus whose errors overfill a pipe, so a run stalls midway until they are read."""
    noise = {"sentences": [{"amr": "(c / cat)", "alignments": {"x" * 2000: [0, 0]}}]}
    good = [trip | {"id": f"trip{number}"} for number in range(600)]
    write("corpus.jsonl", [*good[:100], noise, *good[100:200], *[noise] * 600, *good[200:]])
    return "convert corpus.jsonl --to triples --quiet"


@pytest.mark.parametrize(("stop", "first", "then"), [("KILL", 1, 2), ("KILL", 2, 1), ("INT", 2, 1)])
def test_a_stopped_run_goes_on_with_nothing_lost_or_repeated(run, stalling, stop, first, then):
    whole = run(stalling)
    line = f"{stalling} -o out.tsv"
    with started(f"{line} --workers {first}", start_new_session=True) as process:
        # The second error comes a few batches after the first.
        for _ in range(2):
            assert b"corpus.jsonl" in process.stderr.readline()
        if first == 1:
            assert run(f"{line} --resume").refused("another run")
        (os.killpg if stop == "INT" else os.kill)(process.pid, signal.Signals[f"SIG{stop}"])
        # The pipes close only once every worker has ended too.
        assert b"Traceback" not in process.communicate(timeout=60)[1]
        assert process.returncode == (130 if stop == "INT" else -9)
    assert not Path("out.tsv").exists()

    assert run(f"{line} --resume --representation no-merge").refused("options", "changed")
    assert run(f"{line.replace('corpus', 'trip')} --resume").refused("inputs", "changed")
    # A mark on a stored result shows that it is not made again.
    database = sqlite3.connect(".out.tsv.resume")
    with database:
        database.execute("UPDATE results SET text = 'kept' || text WHERE id = 'trip0'")
    database.close()
    assert run(f"{line} --resume --workers {then}") == (3, "", whole.err)
    assert Path("out.tsv").read_text(encoding="utf-8") == whole.out.replace("trip0", "kepttrip0", 1)
    assert not list(Path().glob(".*"))


def test_an_edited_input_cannot_be_resumed_but_can_be_started_again(run, stalling, write, trip):
    with started(f"{stalling} -o out.tsv") as process:
        for _ in range(2):
            process.stderr.readline()
    write("corpus.jsonl", [trip])
    assert run(f"{stalling} -o out.tsv --resume").refused("inputs have changed")
    assert "starting again" in run(f"{stalling} -o out.tsv").err
    assert Path("out.tsv").read_text(encoding="utf-8") == run(stalling).out
    assert "no unfinished run" in run(f"{stalling} -o out.tsv --resume").err


def test_the_death_of_a_worker_is_an_error(stalling):
    with started(f"{stalling} -o out.tsv --workers 2") as process:
        process.stderr.readline()
        for worker in workers_of(process):
            os.kill(worker, signal.SIGKILL)
        errors = process.communicate(timeout=60)[1].decode()
    assert process.returncode == 1 and "a worker died" in errors.splitlines()[-1]
    assert not Path("out.tsv").exists()


def test_output_streams_and_a_closed_pipe_is_quiet(trip):
    line = Path("trip.jsonl").read_bytes()
    with started("convert - --from jsonl --to linear --quiet") as process:
        process.stdin.write(line * 33)
        process.stdin.flush()
        assert process.stdout.readline().startswith(b"( document")
        process.stdout.close()
        process.stdin.close()
        assert (process.wait(60), process.stderr.read()) == (141, b"")


def test_long_work_shows_progress_in_plain_lines(trip):
    with started("convert - --from jsonl") as process:
        line = process.stderr.readline()
        assert line.startswith(b"amr-coref: 0:") and line.endswith(b"working\n")
        assert process.communicate(Path("trip.jsonl").read_bytes())[0].startswith(b"# ::id trip")


def test_output_is_utf8_in_any_locale_and_is_not_read_back(run, write):
    write("corpus/trip.amr", Path("trip.amr").read_text(encoding="utf-8"))
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    with Path("corpus/z.amr").open("wb") as output:
        command = [*COMMAND, "convert", "corpus"]
        subprocess.run(command, stdout=output, env=os.environ | locale, check=True)
    assert Path("corpus/z.amr").read_bytes() == run("convert trip.amr").out.encode()


def test_only_a_model_imports_torch_or_spacy(trip):
    script = """
import sys
from amr_coref_pipe.cli import main
for line, expected in [
    ("--help", 0), ("--version", 0), ("resolve --help", 0), ("convert trip.jsonl", 0), ("other", 2),
    ("convert trip.jsonl --to text", 0), ("evaluate trip.jsonl trip.jsonl", 0),
    ("evaluate trip.amr trip.amr", 0), ("resolve trip.txt absent.txt", 1),
    ("resolve trip.txt --from amr", 1), ("resolve trip.txt -o absent/out", 1),
]:
    try:
        status = main(line.split())
    except SystemExit as exit:
        status = exit.code
    assert status == expected, line
    if line == "convert trip.jsonl":
        assert "numpy" not in sys.modules
assert not {"torch", "spacy"} & set(sys.modules)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    assert "\namr-coref 0." in result.stdout

"""Wall time and peak memory of every command and Python entry point, each in a new process.

The text is GUM test. A command's time includes its start-up. A Python call is timed after the
pipeline has loaded and run once; that wait is the row `spacy.load and first call`.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from amr_coref_pipe.corpora.assets import data_folder
from amr_coref_pipe.corpora.gum import read_gum

Case = tuple[str, int, list[str]]
"""A name, a number of sentences, and a command."""

_CALL = """
import json, time
start = time.perf_counter()
import spacy
from amr_coref_pipe import *
nlp = spacy.load("amr_coref_pipe")
nlp("Ana ran. She fell.")._.amr
{setup}
{call}
print(time.perf_counter() - start)
"""
_COMMAND = [sys.executable, "-m", "amr_coref_pipe"]


def python(name: str, size: int, setup: str, call: str) -> Case:
    timed = setup and setup + "; start = time.perf_counter()"
    return name, size, [sys.executable, "-c", _CALL.format(setup=timed, call=call)]


def command(line: str, size: int) -> Case:
    return "amr-coref " + line.partition(" -o ")[0], size, [*_COMMAND, *line.split()]


def cases(folder: Path) -> Iterator[Case]:
    """Later cases read what earlier ones wrote."""
    texts = [s.text for document in read_gum(data_folder(), "test") for s in document.sentences]
    (folder / "one.txt").write_text(texts[10], encoding="utf-8")
    yield command("--help", 0)
    yield python("spacy.load and first call", 0, "", "")
    yield python("nlp(text), one sentence", 1, f"text = {texts[10]!r}", "nlp(text)._.amr")
    yield command("resolve one.txt", 1)
    for size in (100, 1000):
        long, short, done = f"long-{size}.txt", f"short-{size}.jsonl", f"resolved-{size}.jsonl"
        (folder / long).write_text("\n\n".join(texts[:size]), encoding="utf-8")
        pairs = islice(cycle(zip(texts[::2], texts[1::2], strict=False)), size)
        lines = (json.dumps({"text": " ".join(pair)}) + "\n" for pair in pairs)
        (folder / short).write_text("".join(lines), encoding="utf-8")
        setup = f"text = open({long!r}, encoding='utf-8').read()"
        yield python("nlp(text), one document", size, setup, "nlp(text)._.amr")
        setup = f"texts = [json.loads(line)['text'] for line in open({short!r})]"
        yield python("nlp(text), short documents", 2 * size, setup, "[nlp(t)._.amr for t in texts]")
        call = "[doc._.amr for doc in nlp.pipe(texts)]"
        yield python("nlp.pipe, short documents", 2 * size, setup, call)
        yield command(f"resolve {short}", 2 * size)
        yield command(f"resolve {long} --to jsonl -o {done}", size)
        yield command(f"parse {long}", size)
        yield command(f"convert {done}", size)
        yield command(f"convert {done} --to html", size)
        yield command(f"evaluate {done} {done}", size)
        yield command(f"evaluate {done} {done} --metric smatch", size)
        yield command(f"summarize {done}", size)
        setup = f"rows = json.load(open({done!r}, encoding='utf-8'))['sentences']"
        graphs = "make_doc(nlp, [r['text'] for r in rows], [r['amr'] for r in rows])"
        yield python(
            "nlp(make_doc), given graphs", 5 * size, setup + " * 5", f"nlp({graphs})._.amr"
        )
        setup = "from amr_coref_pipe.formats.jsonl import document_from_json as read"
        setup += f"; doc = from_document(nlp, read(json.load(open({done!r}, encoding='utf-8'))))"
        yield python("summarize_doc", size, setup, "summarize_doc(doc)")
        yield python("view", size, setup, "view(doc)")
    passages = iter(sorted((data_folder() / "ucca").glob("*.xml")))
    for size in (9, 90):
        files = " ".join(Path(shutil.copy(path, folder)).name for path in islice(passages, size))
        for line in ("resolve {} -o ./", "candidates {}", "validate {}", "stats {}"):
            *_, arguments = command("ucoref " + line.format(files), size)
            yield "amr-coref ucoref " + line.split()[0], size, arguments


def measure(arguments: list[str], folder: Path) -> tuple[float, float]:
    """Seconds, and peak megabytes."""
    start = time.perf_counter()
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        process = subprocess.Popen(arguments, cwd=folder, stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        output.seek(0)
        errors.seek(0)
        if status:
            sys.exit(errors.read().decode())
        return float(output.read()) if "-c" in arguments else seconds, usage.ru_maxrss / 1024


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--only", default="", metavar="REGEX", help="run only these rows")
    args = arguments.parse_args()
    print("| call | sentences | seconds | sentences a second | peak MB |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for name, size, line in cases(Path(folder)):
            if re.search(args.only, f"{name} {size}"):
                seconds, megabytes = measure(line, Path(folder))
                rate = f"{size / seconds:,.0f}" if size > 1 else ""
                row = f"`{name}` | {size or ''} | {seconds:.2f} | {rate} | {megabytes:,.0f}"
                print(f"| {row} |", flush=True)


if __name__ == "__main__":
    main()

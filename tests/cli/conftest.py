import io
import json
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from amr_coref_pipe.cli import main

TRIP_AMR = """# ::id trip.1
# ::snt Zoë left for Paris.
(l / leave-11 :ARG0 (p / person :wiki - :name (n / name :op1 "Zoë"))
    :ARG2 (c / city :wiki "Paris" :name (n2 / name :op1 "Paris")))

# ::id trip.2
# ::snt She arrived at noon.
(a / arrive-01 :ARG1 (s / she) :time (n / noon))
"""
TRIP_XML = """<document>
  <sentences docid="trip"><amr id="trip.1" order="1"/><amr id="trip.2" order="2"/></sentences>
  <relations><identity>
    <identchain relationid="rel-0">
      <mention id="trip.1" variable="p"/><mention id="trip.2" variable="s"/>
    </identchain>
    <identchain relationid="rel-1">
      <mention id="trip.1" variable="c"/>
      <implicitrole id="trip.2" parentvariable="a" argument="ARG4"/>
    </identchain>
  </identity></relations>
</document>
"""


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def documents(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def ids(self):
        return [document["id"] for document in self.documents]

    def refused(self, *words):
        """Whether the run failed with no output and one line that holds the words."""
        lines = self.err.splitlines()
        failed = self.status and not self.out and len(lines) == 1
        return bool(failed) and all(word in lines[0] for word in words)


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs a command line in this process, in a folder with trip.txt, trip.amr and trip.xml."""
    monkeypatch.chdir(tmp_path)
    Path("trip.txt").write_text("Zoë left for Paris. She arrived at noon.\n", encoding="utf-8")
    Path("trip.amr").write_text(TRIP_AMR, encoding="utf-8")
    Path("trip.xml").write_text(TRIP_XML, encoding="utf-8")

    def run(line, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        try:
            status = main([*line.split(), "--quiet"])
        except SystemExit as exit:
            status = exit.code
        return Run(status, *capsys.readouterr())

    return run


@pytest.fixture
def write(run):
    """Writes a text, or documents as JSON Lines, making the folders on the way."""

    def write(name, content):
        if not isinstance(content, str):
            content = "".join(f"{c if isinstance(c, str) else json.dumps(c)}\n" for c in content)
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(content, encoding="utf-8")

    return write


@pytest.fixture
def trip(run):
    """The trip with its chains, as plain data and as trip.jsonl."""
    run("convert trip.amr --links trip.xml --to jsonl -o trip.jsonl")
    return json.loads(Path("trip.jsonl").read_text(encoding="utf-8"))

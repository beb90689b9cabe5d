import io
import os
import random
from pathlib import Path

import pytest
from graph.made_documents import random_document

from amr_coref_pipe.errors import InputError
from amr_coref_pipe.formats.amr import read_amr
from amr_coref_pipe.formats.conll import read_conll
from amr_coref_pipe.formats.files import atomic_output, read_text
from amr_coref_pipe.formats.jsonl import read_documents, read_jsonl
from amr_coref_pipe.formats.msamr import apply_links
from amr_coref_pipe.formats.text import read_text_document
from amr_coref_pipe.formats.writers import WRITERS, format_documents
from amr_coref_pipe.graph import Document, limits


def test_text_file_as_windows_saves_it(tmp_path):
    (tmp_path / "note.txt").write_bytes("\ufeffZoë  ran.\r\nShe fell.\r\n".encode())
    expected = Document("note", text="Zoë  ran.\nShe fell.\n")
    assert read_text_document(tmp_path / "note.txt") == expected


def test_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("Zoë".encode()), "ascii"))
    assert read_text_document(Path("-")) == Document("stdin", text="Zoë")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a\nZoë".encode("latin-1"), "line 2: this is not UTF-8"),
        ("a".encode("utf-16"), "line 1: this is not UTF-8"),
        ("a".encode("utf-16-le"), "it holds NUL bytes, so this is not UTF-8"),
        (b"a\n" * 9000 + b"\xff", "line 9001: this is not UTF-8"),
        (None, "cannot read the file"),
    ],
    ids=lambda value: f"{value!r:.20}",
)
def test_unreadable_files(tmp_path, content, message):
    if content:
        (tmp_path / "in.txt").write_bytes(content)
    with pytest.raises(InputError, match=rf"in\.txt: {message}"):
        read_text(tmp_path / "in.txt")


def test_oversized_files(tmp_path):
    path = tmp_path / "big"
    path.write_bytes(b"a" * (limits.MAX_DOCUMENT_CHARACTERS + 1))
    with pytest.raises(InputError, match="limit of 20,000,000 characters"):
        read_text_document(path)
    os.truncate(path, limits.MAX_FILE_BYTES + 5)
    with pytest.raises(InputError, match="limit of 250,000,000 bytes in a file"):
        read_amr(path)
    with path.open("ab") as stream:
        stream.write(b'\n{"text": "a"}')
    error, document = read_jsonl(path)
    assert "bytes in a line" in str(error) and document.id == "big-2"


def test_output_is_whole_or_untouched(tmp_path):
    path, link = tmp_path / "out", tmp_path / "link"
    path.write_text("old")
    path.chmod(0o600)
    link.symlink_to(path)
    with pytest.raises(KeyboardInterrupt), atomic_output(path) as stream:
        stream.write("half")
        raise KeyboardInterrupt
    assert path.read_text() == "old"
    with atomic_output(link) as stream:
        stream.write("Zoë\n")
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == ("Zoë\n".encode(), 0o600)
    assert sorted(tmp_path.iterdir()) == [link, path]


def test_unwritable_output(tmp_path):
    for path in (tmp_path, tmp_path / "absent/out"):
        with pytest.raises(InputError, match="cannot write the file"), atomic_output(path):
            pass


READERS = {
    "amr": lambda path, _: [read_amr(path)],
    "jsonl": lambda path, _: list(read_documents(path)),
    "msamr": lambda path, document: [apply_links(document, path)],
    "conll": lambda path, _: list(read_conll(path)),
}
DAMAGE = [b"", *(bytes([c]) for c in b'()"\\/:~#<>-|9\n \t\xff'), b"::", b"~e.99", b"\xe2\x80\xa8"]


@pytest.mark.parametrize("name", READERS)
def test_damaged_files_are_usable_or_refused_in_one_line(tmp_path, name):
    rng, path, outcomes = random.Random(0), tmp_path / "damaged", set()
    for document in map(random_document, range(15)):
        clean = "".join(format_documents([document], name)).encode()
        for _ in range(10):
            at = rng.randrange(len(clean))
            path.write_bytes(clean[:at] + rng.choice(DAMAGE) + clean[at + rng.randint(0, 3) :])
            try:
                found = READERS[name](path, document)
            except InputError as error:
                assert str(error).startswith(str(path)) and len(str(error).splitlines()) == 1
                outcomes.add("refused")
            else:
                outcomes.add("read")
                if name != "conll":
                    assert "".join(format_documents(found, rng.choice(sorted(WRITERS))))
    assert outcomes == {"read", "refused"}

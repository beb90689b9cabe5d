import hashlib
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from amr_coref_pipe.corpora.assets import MANIFEST
from amr_coref_pipe.corpora.fetching import read_manifest, verify
from amr_coref_pipe.errors import InputError

FILES = {"a.txt": b"alpha\r\n", "deep/b.bin": bytes(range(256)) * 1000}
HEADER = "path\tsha256\turl\n"
ROW = f"a.txt\t{'a' * 64}\thttp://127.0.0.1/a.txt\n"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path[1:]
        self.server.requests.append(name)
        if name not in self.server.files:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Length", str(len(self.server.files[name])))
        self.end_headers()
        self.wfile.write(self.server.files[name][: self.server.cut_at])

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.requests, server.cut_at = dict(FILES), [], None
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def fetch(server, script, write):
    rows = (
        f"{name}\t{hashlib.sha256(content).hexdigest()}"
        f"\thttp://127.0.0.1:{server.server_port}/{name}\n"
        for name, content in FILES.items()
    )
    manifest = write("manifest.tsv", HEADER + "".join(rows))
    return lambda *args, **options: script(
        "fetch_assets.py", "--manifest", manifest, *args, **options
    )


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_files_are_downloaded_once_with_progress(fetch, server, tmp_path):
    result = fetch()
    assert result.failure is None and "2/2" in result.err
    assert contents(tmp_path / "assets/data") == FILES
    assert fetch().failure is None
    assert sorted(server.requests) == sorted(FILES)


def test_a_changed_file_is_replaced(fetch, write, tmp_path):
    write("out/a.txt", "damaged")
    assert fetch("--to", "out").failure is None
    assert contents(tmp_path / "out") == FILES


@pytest.mark.parametrize(
    ("fault", "message"), [("changed", "sha256"), ("gone", "404"), ("cut", "sha256")]
)
def test_a_failed_download_leaves_nothing_and_spares_the_rest(
    fetch, server, tmp_path, fault, message
):
    if fault == "changed":
        server.files["deep/b.bin"] = b"other"
    elif fault == "gone":
        del server.files["deep/b.bin"]
    else:
        server.cut_at = 100_000
    first, last = fetch("--to", "out").failure.splitlines()
    assert "b.bin" in first and message in first and last == "1 of 2 files failed"
    assert contents(tmp_path / "out") == {"a.txt": FILES["a.txt"]}


def test_a_failed_download_keeps_the_old_file(fetch, server, write):
    old = write("out/a.txt", "edited")
    server.files["a.txt"] = b"other"
    assert fetch("--to", "out").failure
    assert old.read_text() == "edited"


def test_a_server_that_is_down_gives_one_line(fetch, server, tmp_path):
    server.shutdown()
    server.server_close()
    [line] = fetch("--to", "out").failure.splitlines()
    assert line.startswith("cannot reach http://127.0.0.1")
    assert contents(tmp_path / "out") == {}


def test_a_mirror_is_only_verified(fetch, server, tmp_path, write):
    fetch("--to", "mirror")
    server.requests.clear()
    assert fetch(mirror="mirror").failure is None
    write("mirror/a.txt", "damaged")
    (tmp_path / "mirror/deep/b.bin").unlink()
    changed, missing, _ = fetch(mirror="mirror").failure.splitlines()
    assert "a.txt: the file's sha256" in changed and "b.bin: the file is missing" in missing
    assert contents(tmp_path / "mirror") == {"a.txt": b"damaged"}
    assert "not a folder" in fetch(mirror="absent").failure
    assert not server.requests and not (tmp_path / "assets").exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "expected the header"),
        (ROW, "expected the header"),
        (HEADER + "a.txt\n", "line 2: expected a path"),
        (HEADER + "../" + ROW, "line 2: the path .* inside the folder"),
        (HEADER + "/" + ROW, "line 2: the path .* inside the folder"),
        (HEADER + ROW.replace("aaaa", "", 1), "line 2: a sha256"),
        (HEADER + ROW.replace("http://", ""), "line 2: the URL"),
        (HEADER + ROW + ROW.replace("aaaa", "bbbb"), "line 3: a.txt is listed twice"),
    ],
)
def test_a_bad_manifest_is_refused(write, text, message):
    with pytest.raises(InputError, match=message):
        read_manifest(write("manifest.tsv", text))


def test_a_manifest_saved_on_windows_reads_the_same(write):
    saved = "\ufeff" + (HEADER + ROW + "\n").replace("\n", " \r\n").replace("a" * 64, "A" * 64)
    assert read_manifest(write("saved.tsv", saved)) == read_manifest(write("m.tsv", HEADER + ROW))


def test_our_manifest_describes_the_corpora(root, data):
    assert verify(read_manifest(root / MANIFEST), data) == []


def test_the_frame_table_is_the_one_that_the_script_writes(script, root, fetched, tmp_path):
    assert script("write_frame_table.py", "--to", "frames.tsv", mirror=fetched).failure is None
    shipped = root / "amr_coref_pipe/lexicon/frames.tsv"
    assert (tmp_path / "frames.tsv").read_bytes() == shipped.read_bytes()


def test_the_frame_table_survives_a_missing_lexicon(script, write):
    table = write("frames.tsv", "old")
    assert "propbank-amr-frames" in script("write_frame_table.py", "--to", table).failure
    assert table.read_text() == "old"

import hashlib
import io
import json
import random
import subprocess
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest

from amr_coref_pipe.cli import main
from amr_coref_pipe.errors import ModelError
from amr_coref_pipe.parser.models import find_parser
from amr_coref_pipe.parser.released.download import Transfer, download_parser

NAME = "parse_xfm_bart_base"
ADDRESS = "/parse_xfm_bart_base-v0_1_0/model_parse_xfm_bart_base-v0_1_0.tar.gz"
META = json.dumps(
    {"inference_module": ".parse_xfm.inference", "inference_class": "Inference", "model_fn": ""}
).encode()
WEIGHTS = random.Random(0).randbytes(400_000)


def archive(*extra, top="model-v0_1_0/", meta=META, weights=WEIGHTS):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz", compresslevel=1) as tar:
        for name, content in (("amrlib_meta.json", meta), ("pytorch_model.bin", weights)):
            if content:
                tar.addfile(member(top + name, size=len(content)), io.BytesIO(content))
        for each in extra:
            tar.addfile(each)
    return buffer.getvalue()


def member(name, **attributes):
    info = tarfile.TarInfo(name)
    for key, value in attributes.items():
        setattr(info, key, value)
    return info


GOOD = archive()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.requests.append(self.path)
        if self.path == "/moved":
            self.send_response(302)
            self.send_header("Location", ADDRESS)
            self.end_headers()
        elif self.path != ADDRESS:
            self.send_error(404)
        else:
            self.send_response(200)
            self.send_header("Content-Length", str(server.length or len(server.body)))
            self.end_headers()
            self.wfile.write(server.body)
            server.may_close.wait()

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def server(monkeypatch, tmp_path):
    """A mirror on loopback, and an empty cache."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.body, server.length, server.requests, server.may_close = GOOD, None, [], Event()
    server.may_close.set()
    server.url = f"http://127.0.0.1:{server.server_port}"
    monkeypatch.setenv("AMR_COREF_PARSER_MIRROR", server.url + "/")
    monkeypatch.setenv("AMR_COREF_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.chdir(tmp_path)
    Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield server
    server.may_close.set()
    server.shutdown()
    server.server_close()


def installed_weights():
    return (find_parser(NAME) / "pytorch_model.bin").read_bytes()


def leftovers(tmp_path):
    return [path for path in tmp_path.rglob("*") if path.is_file() and path.suffix != ".lock"]


def test_a_missing_parser_names_the_command_that_gets_it(capsys, server, tmp_path):
    (tmp_path / "a.txt").write_text("Rain fell.")
    assert main(["parse", "a.txt", "--parser", NAME]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert main(line.split("amr-coref ")[-1].split()) == 0
    assert capsys.readouterr().out == f"{find_parser(NAME)}\n"
    assert installed_weights() == WEIGHTS
    assert server.requests == [ADDRESS]


def test_an_unknown_name_lists_the_known_ones(capsys, server):
    assert main(["download", "../bart"]) == 1
    assert NAME in capsys.readouterr().err
    with pytest.raises(ModelError, match=NAME):
        find_parser("bart")
    assert not server.requests


def test_only_a_whole_forced_download_replaces_a_parser(capsys, server):
    assert download_parser(NAME)
    server.body = archive(weights=b"newer")
    assert main(["download", NAME]) == 0
    assert "--force" in capsys.readouterr().err
    assert main(["download", NAME, "--force", "--sha256", "0" * 64]) == 1
    assert installed_weights() == WEIGHTS
    checksum = hashlib.sha256(server.body).hexdigest().upper()
    assert main(["download", NAME, "--force", "--sha256", checksum]) == 0
    assert installed_weights() == b"newer"


def test_a_parser_that_lost_its_meta_file_is_fetched_again():
    download_parser(NAME)
    (find_parser(NAME) / "amrlib_meta.json").unlink()
    assert download_parser(NAME)
    assert installed_weights() == WEIGHTS


def test_another_address_or_a_file_can_be_given(server, tmp_path):
    assert main(["download", NAME, "--url", server.url + "/moved"]) == 0
    assert server.requests == ["/moved", ADDRESS]
    (tmp_path / "my copy.tar.gz").write_bytes(archive(top="", weights=b"flat"))
    assert main(["download", NAME, "--force", "--url", "my copy.tar.gz"]) == 0
    assert installed_weights() == b"flat"


def test_the_bytes_are_counted():
    transfer = Transfer()
    download_parser(NAME, transfer=transfer)
    assert transfer.received == transfer.total == len(GOOD)


BAD_ARCHIVES = {
    "ends too soon": GOOD[:200_000],
    "too soon; try again": GOOD[:-4],
    "CRC": GOOD[:200_000] + bytes([GOOD[200_000] ^ 1]) + GOOD[200_001:],
    "no intact .tar.gz": b"<html>Sign in</html>",
    "one folder with an amrlib_meta.json": archive(meta=None),
    "not valid JSON": archive(meta=b"{"),
    "no parser": archive(meta=META.replace(b"{", b'{"model_type": "gtos", ')),
    "outside the destination": archive(member("../../../../escaped")),
    "'link', which is no plain file": archive(member("link", type=tarfile.SYMTYPE, linkname="..")),
    "'pipe', which is no plain file": archive(member("pipe", type=tarfile.FIFOTYPE)),
    "holds over": archive(member("huge", size=10**12)),
}


@pytest.mark.parametrize("cause", BAD_ARCHIVES)
def test_a_bad_archive_gives_one_line_and_installs_nothing(cause, capsys, server, tmp_path):
    server.body = BAD_ARCHIVES[cause]
    assert main(["download", NAME, "--quiet"]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err and server.url in err
    assert not leftovers(tmp_path)


def test_a_wrong_address_or_cache_is_named(server, monkeypatch, tmp_path):
    with pytest.raises(ModelError, match="/other.*404"):
        download_parser(NAME, url=server.url + "/other")
    with pytest.raises(ModelError, match="absent.tar.gz.*No such file"):
        download_parser(NAME, url="absent.tar.gz")
    (tmp_path / "file").touch()
    monkeypatch.setenv("AMR_COREF_CACHE", "file")
    with pytest.raises(ModelError, match="cannot write.*AMR_COREF_CACHE"):
        download_parser(NAME)


def test_a_download_shows_progress_and_can_be_killed(server, tmp_path):
    server.body, server.length = GOOD[:300_000], len(GOOD)
    server.may_close.clear()
    command = [sys.executable, "-m", "amr_coref_pipe", "download", NAME]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        shown = next((line for line in process.stderr if "%" in line), "")
        process.kill()
    assert "MB of" in shown and leftovers(tmp_path)
    with pytest.raises(ModelError, match="not installed"):
        find_parser(NAME)
    server.body = GOOD
    assert download_parser(NAME)
    assert sorted(leftovers(tmp_path)) == sorted(find_parser(NAME).iterdir())


def test_downloads_at_the_same_time_fetch_once(server):
    with ThreadPoolExecutor(3) as pool:
        assert sorted(pool.map(download_parser, [NAME] * 3)) == [False, False, True]
    assert server.requests == [ADDRESS]

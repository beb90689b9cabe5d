import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest


@pytest.mark.skipif(not find_spec("ray"), reason="the ray extra is not installed")
def test_ray_gives_what_one_process_gives(run, trip, write):
    odd = {"id": "odd", "sentences": [{"amr": "(s / see-01 :ARG0 x)"}]}
    # One document to a batch, and more batches than one dataset takes.
    padded = [trip | {"id": f"trip{number}", "padding": " " * 32_000} for number in range(35)]
    write("corpus.jsonl", [*padded, "{", odd])
    # Ray's sockets need a shorter path than pytest's folders have.
    with TemporaryDirectory() as home:
        # Without this file, Ray asks the cloud providers' metadata servers where it runs.
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        local_only = {
            "HOME": home,
            "RAY_TMPDIR": home,
            "RAY_USAGE_STATS_ENABLED": "0",
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # On any system, this means loopback only.
            "RAY_OVERRIDE_RESOURCES": '{"CPU": 1, "object_store_memory": 100000000}',
        }
        result = subprocess.run(
            [
                sys.executable,
                "-m",
                "amr_coref_pipe",
                "convert",
                "corpus.jsonl",
                "--ray",
                "local",
                "-q",
            ],
            env=os.environ | local_only,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
    alone = run("convert corpus.jsonl")
    assert (result.returncode, result.stdout) == (3, alone.out), result.stderr
    assert [line for line in result.stderr.splitlines() if line.startswith("amr-coref:")] == [
        *alone.err.splitlines()
    ]

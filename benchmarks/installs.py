"""Installs a built wheel and the checkout's git URL elsewhere, and compares their output.

Both get the dependencies of the running environment, so that torch is not installed again.
"""

import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TEXT = ROOT / "examples/lighthouse.txt"


def run(*arguments: str | Path, folder: Path) -> str:
    command = list(map(str, arguments))
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def output_of(source: str | Path, folder: Path) -> str:
    python = folder / "bin/python"
    run(sys.executable, "-m", "venv", folder, folder=ROOT)
    run(python, "-m", "pip", "install", "--quiet", "--no-deps", source, folder=folder)
    # A path in a .pth file comes last, and that folder's own editable install is not followed.
    [packages] = folder.glob("lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    code = "import amr_coref_components as c, amr_coref_pipe as p; print(c.__file__, p.__file__)"
    if not all(
        path.startswith(str(folder)) for path in run(python, "-c", code, folder=folder).split()
    ):
        sys.exit(f"{source} was not imported from {folder}")
    return run(folder / "bin/amr-coref", "resolve", TEXT, "--to", "jsonl", folder=folder)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        run("git", "clone", "--quiet", ROOT, "clone", folder=folder)
        run(sys.executable, "-m", "build", "--wheel", "--outdir", ".", "clone", folder=folder)
        [wheel] = folder.glob("*.whl")
        print(f"{wheel.name}: {wheel.stat().st_size / 1e6:.1f} MB")
        resolve = [sys.executable, "-m", "amr_coref_pipe", "resolve", TEXT, "--to", "jsonl"]
        expected = run(*resolve, folder=ROOT)
        for kind, source in (("wheel", wheel), ("git", f"git+{ROOT.as_uri()}")):
            if output_of(source, folder / kind) != expected:
                sys.exit(f"the {kind} install gives another result than the checkout")
            print(f"the {kind} install gives the same result as the checkout")


if __name__ == "__main__":
    main()

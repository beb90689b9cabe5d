"""Photograph the viewer on the first document of a JSON Lines file. Needs Chromium on the PATH.

amr-coref resolve examples/lighthouse.txt --to jsonl -o lighthouse.jsonl
python scripts/screenshot.py lighthouse.jsonl docs/images/viewer.png --point She
"""

import argparse
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from amr_coref_pipe import view
from amr_coref_pipe.formats.jsonl import read_documents
from amr_coref_pipe.graph.builder import REPRESENTATIONS

# Playwright's own flags already turn off updates, sync and background networking.
_FLAGS = ["--disable-gpu", "--disable-quic"]


@contextmanager
def chromium() -> Iterator[Browser]:
    """The Chromium on the PATH, without a window."""
    if (path := shutil.which("chromium")) is None:
        raise SystemExit("there is no chromium on the PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        yield browser
        browser.close()


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("documents", type=Path, help="JSON Lines, with graphs and chains")
    parser.add_argument("picture", type=Path, help="the PNG file to write")
    parser.add_argument("--point", metavar="WORDS", help="point at the first mention of these")
    parser.add_argument("--representation", choices=REPRESENTATIONS, default="docAMR")
    parser.add_argument("--size", type=int, nargs=2, default=[1440, 860], metavar=("W", "H"))
    parser.add_argument("--scale", type=float, default=1.5, help="pixels to a CSS pixel")
    parser.add_argument("--dark", action="store_true")
    options = parser.parse_args()
    document = next(read_documents(options.documents))
    with chromium() as browser:
        page = browser.new_page(
            viewport={"width": options.size[0], "height": options.size[1]},
            device_scale_factor=options.scale,
            color_scheme="dark" if options.dark else "light",
        )
        page.set_content(view(document, options.representation).html)
        if options.point:
            words = re.compile(f"^{re.escape(options.point)}$")
            if not (mentions := page.locator(".text .mention", has_text=words)).count():
                raise SystemExit(f"no mention reads {options.point!r}")
            mentions.first.hover()
        page.wait_for_timeout(1000)  # The other panes follow the pointer, and are then drawn.
        page.screenshot(path=options.picture)


if __name__ == "__main__":
    main()

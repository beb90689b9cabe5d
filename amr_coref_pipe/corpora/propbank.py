"""The PropBank frame list, and the table of role numbers that ships in its place."""

import re
from pathlib import Path


def read_frames(data: Path) -> dict[str, dict[str, str]]:
    """Each frame's roles and their descriptions, as ``{"go-02": {"ARG0": "goer", ...}}``."""
    text = (data / "lexicon/propbank-amr-frames-arg-descr.txt").read_text(encoding="utf-8-sig")
    frames = {}
    for line in text.splitlines():
        frame, *fields = re.split(r"\s+(ARG\w+):", line.strip())
        frames[frame] = {
            role: description.strip()
            for role, description in zip(fields[::2], fields[1::2], strict=True)
            if role[3:].isdecimal()
        }
    return frames


def format_role_table(frames: dict[str, dict[str, str]]) -> str:
    """The content of ``lexicon/frames.tsv``."""
    credit = (
        "# Role numbers of the PropBank frames (Palmer et al. 2005), as listed for AMR by ISI.\n"
    )
    rows = (f"{frame}\t{''.join(role[3:] for role in roles)}\n" for frame, roles in frames.items())
    return credit + "".join(rows)

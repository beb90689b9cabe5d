"""Have a large parser write graphs of the training texts, for the bundled one to learn."""

import argparse
import lzma
from pathlib import Path

from amr_coref_pipe.corpora.assets import TEACHER_GRAPHS
from amr_coref_pipe.formats.jsonl import read_documents
from amr_coref_pipe.graph.penman_text import one_line
from amr_coref_pipe.parser.models import find_parser, load_parser
from amr_coref_pipe.parser.parsing import parse_sentences

LONGEST = 55


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("parser")
    arguments.add_argument("texts", nargs="+", type=Path, help="JSON Lines of training documents")
    arguments.add_argument("--output", type=Path, default=TEACHER_GRAPHS)
    arguments.add_argument("--gpu-id", type=int, default=-1)
    args = arguments.parse_args()
    device = f"cuda:{args.gpu_id}" if args.gpu_id >= 0 else "cpu"
    sentences = {
        sentence.text: sentence
        for path in args.texts
        for document in read_documents(path)
        for sentence in document.sentences
        if 1 < len(sentence.text.split()) <= LONGEST
    }
    parser = load_parser(find_parser(args.parser), device=device)
    blocks = [
        f"# ::id {s.id}\n# ::snt {one_line(s.text)}\n{' '.join(str(s.amr).split())}\n"
        for s in parse_sentences(parser, list(sentences.values()))
        if not s.failed
    ]
    args.output.write_bytes(lzma.compress("\n".join(blocks).encode()))


if __name__ == "__main__":
    main()

"""``amr-coref ucoref``: the coreference layer over UCCA."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from . import options

if TYPE_CHECKING:
    from ..ucoref import Layer, Passage
    from ..ucoref.statistics import Counts

_PASSAGES = "UCCA XML files, or folders of them"
_ANNOTATED = f"{_PASSAGES}; each one's JSON file is found beside it, unless named here"


def add_commands(parser: argparse.ArgumentParser) -> None:
    """Add the subcommands to the ``ucoref`` parser."""
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def add(run: Callable[[argparse.Namespace], int | None], files: str) -> argparse.ArgumentParser:
        summary = run.__doc__
        command = commands.add_parser(run.__name__.lstrip("_"), help=summary, description=summary)
        command.add_argument("files", nargs="+", type=options.path, metavar="FILE", help=files)
        command.set_defaults(run=run)
        return command

    resolve, convert = add(_resolve, _PASSAGES), add(_convert, _ANNOTATED)
    add(_candidates, _PASSAGES)
    validate, stats = add(_validate, _ANNOTATED), add(_stats, _ANNOTATED)
    compare = add(_compare, f"{_ANNOTATED}; and the same texts as WebAnno .tsv or .conll files")
    for command in (convert, validate, stats, compare):
        command.add_argument(
            "--variant",
            choices=["max", "max.imp", "min", "min.imp"],
            default="max",
            help="which JSON file to read: whole spans or heads, with implicit units (imp) or "
            "without (default: max)",
        )
    layer_formats = ["json", "conll", "html"]
    for command, formats in ((resolve, layer_formats), (convert, [*layer_formats, "xml"])):
        command.add_argument("--to", choices=formats, default="json", help="default: json")
        command.add_argument("-o", "--output", metavar="PATH", help="a file or a folder")
        command.add_argument("--no-implicit", action="store_true", help="leave out implicit units")
    for command in (resolve, convert, compare):
        command.add_argument("--min-spans", action="store_true", help="use each mention's head")
    for command in (stats, compare):
        command.add_argument("--json", action="store_true", help="print one JSON object")
    options.add_model_options(resolve)
    validate.add_argument("--strict", action="store_true", help="fail on warnings too")
    compare.add_argument(
        "--threshold",
        type=float,
        default=0.0,
        metavar="DICE",
        help="the least Dice score of a fuzzy match, from 0 (any overlap, the default) to 1",
    )


def _resolve(args: argparse.Namespace) -> None:
    """Predict the coreference layer of passages that have their words."""
    from ..pipeline.jobs.models import load_pipeline
    from ..ucoref import read_passage
    from ..ucoref.inputs import sort_inputs
    from ..ucoref.outputs import output_paths
    from ..ucoref.text import readable_text

    paths = sort_inputs(args.files, layers=False).passages
    targets = output_paths(paths, args.output, args.to, inputs=paths)
    # Bad input is refused before the models take their time to load.
    passages = [readable_text(read_passage(path)).passage for path in paths]
    nlp = load_pipeline(options.models_of(args))

    from ..ucoref.resolver import resolve

    _write(((passage, resolve(nlp, passage)) for passage in passages), targets, args)


def _convert(args: argparse.Namespace) -> None:
    """Write passages or their layers in another form."""
    from ..ucoref import format_passage, read_passage
    from ..ucoref.inputs import sort_inputs
    from ..ucoref.outputs import output_paths, write_outputs

    inputs = sort_inputs(args.files)
    if args.to == "xml":
        texts = [format_passage(read_passage(path)) for path in inputs.passages]
        write_outputs(
            texts, output_paths(inputs.passages, args.output, "xml", inputs=inputs.layers)
        )
        return
    pairs = inputs.annotated(args.variant)
    read = [path for pair in pairs for path in pair]
    _write(_read(pairs), output_paths(inputs.passages, args.output, args.to, inputs=read), args)


def _candidates(args: argparse.Namespace) -> None:
    """List the units that are mentions, or that need a decision."""
    from ..formats.tables import format_rows
    from ..ucoref import find_candidates, read_passage
    from ..ucoref.inputs import sort_inputs

    passages = [read_passage(path) for path in sort_inputs(args.files, layers=False).passages]
    rows = [
        (passage.id, unit.id, tag, status, passage.text(unit), passage.text(unit.head))
        for passage in passages
        for unit, tag, status, _ in find_candidates(passage)
    ]
    sys.stdout.write(format_rows([("passage", "unit", "tag", "status", "max", "min"), *rows]))


def _validate(args: argparse.Namespace) -> int:
    """Check coreference layers against their passages."""
    from ..ucoref import read_layer, read_passage, validate
    from ..ucoref.inputs import sort_inputs

    failed = False
    for passage_path, path in sort_inputs(args.files).annotated(args.variant):
        problems = validate(read_passage(passage_path), read_layer(path))
        for message, is_error in problems:
            print(f"{path}: {'error' if is_error else 'warning'}: {message}")
            failed = failed or is_error or args.strict
        if not problems:
            print(f"{path}: valid")
    return int(failed)


def _stats(args: argparse.Namespace) -> None:
    """Count tokens, units, mentions and referents: Tables 1 and 2 of Prange et al. (2019)."""
    from ..ucoref.inputs import sort_inputs
    from ..ucoref.statistics import file_counts
    from ..ucoref.tables import format_table

    inputs = sort_inputs(args.files)
    counts = [file_counts(*pair, args.variant) for pair in inputs.annotated(args.variant)]
    first, second = (_with_total(inputs.passages, table) for table in zip(*counts, strict=True))
    if args.json:
        print(json.dumps({"table_1": first, "table_2": second}))
    else:
        print(format_table("Table 1", first), format_table("Table 2", second), sep="\n", end="")


def _compare(args: argparse.Namespace) -> None:
    """Match mentions and referents with another scheme's: Table 3, and its part of Table 2."""
    from ..ucoref import passage_text
    from ..ucoref.comparison import compare, total_scores
    from ..ucoref.inputs import sort_inputs
    from ..ucoref.native import excerpt
    from ..ucoref.statistics import native_counts
    from ..ucoref.tables import format_table, score_columns

    inputs = sort_inputs(args.files, native=True)
    documents, counts, rows = inputs.native_documents(), [], []
    for passage, layer in _read(inputs.annotated(args.variant)):
        native = excerpt(passage_text(passage, layer), documents)
        counts.append(native_counts(native))
        rows.append(
            compare(passage, layer, native, threshold=args.threshold, minimum_spans=args.min_spans)
        )
    second, third = _with_total(inputs.passages, counts), total_scores(rows)
    if args.json:
        scores = {row: score.as_dict() for row, score in third.items()}
        print(json.dumps({"table_2": second, "table_3": scores}))
    else:
        print(format_table("Table 2, native", second))
        print(format_table("Table 3", score_columns(third)), end="")


def _read(pairs: Iterable[tuple[Path, Path]]) -> list[tuple["Passage", "Layer"]]:
    from ..ucoref import read_passage
    from ..ucoref.validation import read_checked_layer

    passages = ((read_passage(passage_path), path) for passage_path, path in pairs)
    return [(passage, read_checked_layer(passage, path)) for passage, path in passages]


def _write(
    annotated: Iterable[tuple["Passage", "Layer"]],
    targets: Sequence[Path | None],
    args: argparse.Namespace,
) -> None:
    from ..ucoref.outputs import format_annotated, write_outputs

    spans = {"minimum_spans": args.min_spans, "implicit": not args.no_implicit}
    write_outputs((format_annotated(*pair, args.to, **spans) for pair in annotated), targets)


def _with_total(paths: Sequence[Path], columns: Sequence["Counts"]) -> dict[str, "Counts"]:
    from ..ucoref.statistics import total
    from ..ucoref.ucca_xml import passage_name

    names = [passage_name(path) for path in paths]
    if len({*names, "total"}) <= len(names):
        names = [str(path) for path in paths]
    return dict(zip(names, columns, strict=True)) | {"total": total(columns)}

"""``amr-coref evaluate``."""

import json
from argparse import ArgumentParser, Namespace

from ..pipeline.jobs import scoring
from ..pipeline.jobs.comparison_page import ComparisonPage
from . import options as shared
from .console import clock, progress
from .score_table import format_scores


def add_commands(parser: ArgumentParser) -> None:
    """Add the command's arguments."""
    for side in ("gold", "predicted"):
        parser.add_argument(
            side, type=shared.path, metavar=side.upper(), help="a file, a folder, or - for stdin"
        )
    parser.add_argument(
        "--metric",
        choices=["coref", "smatch"],
        help="default: smatch for AMR files, and else coref",
    )
    parser.add_argument(
        "--from",
        dest="input_format",
        choices=sorted(set(scoring.SCORED_FORMATS.values())),
        help="the format of both sides (default: by extension, and else amr)",
    )
    parser.add_argument(
        "--graphs",
        action="append",
        default=[],
        type=shared.path,
        metavar="INPUT",
        help="the sentence graphs that MS-AMR files refer to; may be repeated",
    )
    parser.add_argument("--json", action="store_true", help="print one object, with fractions")
    parser.add_argument(
        "--html", type=shared.path, metavar="PATH", help="also write a page of both sides' chains"
    )
    shared.add_representation_option(parser)
    shared.add_quiet_option(parser)
    coref = parser.add_argument_group("for --metric coref")
    coref.add_argument("--singletons", action="store_true", help="keep one-member chains")
    coref.add_argument(
        "--lenient", action="store_true", help="add the count of Fu et al.'s released code"
    )
    smatch = parser.add_argument_group("for --metric smatch")
    smatch.add_argument("--no-wiki", dest="wiki", action="store_false", help="ignore :wiki")
    smatch.add_argument(
        "--subscores", action="store_true", help="break down the score of the sentence graphs"
    )
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    sides = scoring.find_sides(
        options.gold, options.predicted, options.input_format, options.graphs
    )
    if page := options.html and ComparisonPage.planned(options.html, *sides):
        sides = page.sides
    with progress(lambda seconds: f"{clock(seconds)}, scoring", quiet=options.quiet):
        if (options.metric or scoring.default_metric(*sides)) == "coref":
            scores = scoring.score_coref(
                *sides, singletons=options.singletons, lenient=options.lenient
            )
        else:
            scores = scoring.score_smatch(
                *sides,
                representation=options.representation,
                wiki=options.wiki,
                subscores=options.subscores,
            )
    print(json.dumps(scores) if options.json else format_scores(scores))
    if page:
        page.write(options.representation, singletons=options.singletons)

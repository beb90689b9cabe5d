"""Small invented documents, with their graphs and chains."""

import json

from amr_coref_pipe.formats.jsonl import document_to_json
from amr_coref_pipe.graph import Document, Mention, Sentence

MARA = '(p / person :name (n / name :op1 "Mara" :op2 "Lind"))'
# Too long for any budget in the tests, so that a summary has to leave it out.
LONG = " ".join(["and then once more"] * 12)


def document(sentences, chains=(), **extra):
    """From (text, graph) or (text, graph, speaker), and chains of (sentence, variable)."""
    clusters = [[Mention(*member) for member in chain] for chain in chains]
    return Document("story", [Sentence(*sentence) for sentence in sentences], clusters, extra=extra)


def bakery(**extra):
    return document(
        [
            (
                "Mara Lind, a baker, opened a bakery in Orsa.",
                '(o / open-01 :ARG0 (p / person :name (n / name :op1 "Mara" :op2 "Lind")'
                " :ARG0-of (b2 / bake-01)) :ARG1 (b / bakery)"
                ' :location (c / city :name (n2 / name :op1 "Orsa")))',
            ),
            ("Rain fell all day.", "(r / rain-01 :duration (d / day :mod (a / all)))"),
            (
                "She sells rye bread at the bakery.",
                "(s / sell-01 :ARG0 (s2 / she) :ARG1 (b / bread :mod (r / rye))"
                " :location (b2 / bakery))",
            ),
            ("A dog barked somewhere.", "(b / bark-01 :ARG0 (d / dog) :location (s / somewhere))"),
            (
                "The bakery won a national prize.",
                "(w / win-01 :ARG0 (b / bakery) :ARG1 (p / prize :mod (n / nation)))",
            ),
        ],
        [[(0, "p"), (2, "s2")], [(0, "b"), (2, "b2"), (4, "b")]],
        **extra,
    )


def as_lines(*documents):
    return "".join(json.dumps(document_to_json(each, None)) + "\n" for each in documents)

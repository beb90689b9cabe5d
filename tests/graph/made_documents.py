"""Documents for the tests of graphs and formats, written briefly or drawn at random."""

import random
import re

from amr_coref_pipe.graph import Bridge, Document, Mention, Sentence

CONCEPTS = ["person", "buy-01"] * 2 + ["company", "city", "he", "she", "i", "most", "car", "and"]
ROLES = [":ARG0", ":ARG1", ":ARG0-of", ":mod", ":poss", ":op1", ":consist-of", ":part-of"]
CONSTANTS = [":polarity -", ":quant 3", ":wiki -", ':wiki "Q"', ':value "~5 :-) #2 \\"a/b\\""']
WORDS = ["Zoë", "ran", "=1+1", "a::b", "<i>", '"', "(", "#", "&", "😀", "he's"]
GAPS = [" ", " ", " ", "  ", "\n", "\r\n  ", "\u2028", "\t"]


def mention(text):
    """``1.p`` or ``1.a:ARG4``, with sentences counted from 0."""
    sentence, variable, role = re.fullmatch(r"(\d+)\.(\w+)(?::(\w+))?", text).groups()
    return Mention(int(sentence), variable, role)


def make(*sentences, chains=()):
    """A document of graphs, or of (text, graph) pairs whose text marks nodes as ``[He|h]``."""
    pairs = [("", each) if isinstance(each, str) else each for each in sentences]
    clusters = [list(map(mention, chain.split())) for chain in chains]
    return Document("doc", [_marked_sentence(*pair) for pair in pairs], clusters)


def _marked_sentence(marked, amr):
    text, alignments = "", {}
    for plain, words, variables in re.findall(r"([^\[]*)(?:\[([^|]*)\|(.*?)\])?", marked):
        start = len(text + plain)
        text += plain + words
        alignments |= dict.fromkeys(variables.split(), (start, len(text)))
    return Sentence(text, amr, alignments=alignments or None)


def random_document(seed):
    """Small, but full of what is hard: cycles, inverted roles, tops and parents in chains."""
    rng = random.Random(seed)
    sentences = [_random_sentence(rng, f"x.{n}") for n in range(rng.randint(1, 5))]
    nodes = [(n, v) for n, sentence in enumerate(sentences) for v in sentence.graph.concepts]
    pool = [Mention(*node) for node in nodes if rng.random() < 0.5]
    pool += [Mention(*node, f"ARG{rng.randint(0, 2)}") for node in nodes if rng.random() < 0.1]
    rng.shuffle(pool)
    chains = []
    while pool:
        size = rng.randint(1, 5)
        chains.append(pool[:size])
        del pool[:size]
    bridging = [
        Bridge(rng.choice(["part", "subset"]), ends[0][0], [chain[0] for chain in ends[1:]])
        for ends in (rng.sample(chains, 3) for _ in range(2 if len(chains) > 2 else 0))
    ]
    return Document(f"random{seed}", sentences, chains, bridging)


def _random_sentence(rng, name):
    variables = []

    def node(depth):
        variable = rng.choice("dpx") + str(len(variables) or "")
        variables.append(variable)
        parts = [f"{variable} / {rng.choice(CONCEPTS)}"]
        if rng.random() < 0.3:
            parts.append(f':name ({variable}n / name :op1 "{rng.choice(["Ivo", "Mara"])}")')
        parts += rng.sample(CONSTANTS, rng.choice([0, 0, 0, 1, 2]))
        for _ in range(rng.randint(0, 3 - depth)):
            target = rng.choice(variables) if rng.random() < 0.25 else node(depth + 1)
            parts.append(f"{rng.choice(ROLES)} {target}")
        return f"({' '.join(parts)})"

    amr, text, spans = node(0), "", []
    for word in rng.choices(WORDS, k=rng.randint(1, 8)):
        text += rng.choice(GAPS)
        spans.append((len(text), len(text) + len(word)))
        text += word
    alignments = {variable: rng.choice(spans) for variable in variables if rng.random() < 0.8}
    return Sentence(text, amr, rng.choice([None, "Ann", 'A <&> "B"']), alignments, id=name)

"""The text of the chosen parts."""

from itertools import groupby

from ..graph import Mention
from ..graph.concepts import is_pronoun
from .excerpts import Excerpt, excerpt_graph
from .outline import Choice, Line, Outline
from .pronouns import Pronoun
from .tokens import join_kept, with_stop


def excerpts_of(outline: Outline, choice: Choice) -> list[Excerpt]:
    """The chosen parts of each sentence, in the document's order.

    A pronoun stays if the summary has named its referent, with no sentence left out since, or if
    that referent opens the summary's previous sentence. Otherwise it is replaced.
    """
    excerpts = []
    known: set[int | None] = set()
    topic = None
    for number, kept in sorted(choice.items()):
        line = outline.lines[number]
        if number - 1 not in choice:
            known &= {topic}
        replaced, topic = _replacements(outline, line, kept, known)
        texts = [token.text for token in line.tokens]
        for pronoun in replaced:
            texts[pronoun.position] = str(pronoun.replacement)
        text = join_kept(texts, [part in kept for part in line.parts])
        nodes = {node for node, part in line.node_parts.items() if part in kept}
        amr = excerpt_graph(outline, number, nodes, [pronoun.variable for pronoun in replaced])
        excerpts.append(Excerpt(number, text, amr))
    return excerpts


def _replacements(
    outline: Outline, line: Line, kept: set[int], known: set[int | None]
) -> tuple[list[Pronoun], int | None]:
    """The pronouns to replace, and the line's first chain. ``known`` gains the chains it names."""
    concepts = outline.document.sentences[line.number].graph.concepts
    pronouns = {pronoun.variable: pronoun for pronoun in line.pronouns}
    positions = {node: tokens.start for node, tokens in line.anchors.items() if tokens}
    positions |= {node: pronoun.position for node, pronoun in pronouns.items()}
    replaced, chains = [], []
    for node in sorted(positions, key=positions.__getitem__):
        chain = outline.referents.chain_of.get(Mention(line.number, node))
        if chain is None or line.parts[positions[node]] not in kept:
            continue
        chains.append(chain)
        if node in pronouns and pronouns[node].replacement and chain not in known:
            replaced.append(pronouns[node])
            known.add(chain)
        elif not is_pronoun(concepts[node]):
            known.add(chain)
    return replaced, chains[0] if chains else None


def running_text(outline: Outline, excerpts: list[Excerpt]) -> str:
    """The excerpts as one paragraph. Quotations are closed, and speech names its speaker."""
    pieces: list[str] = []
    for speaker, turn in groupby(excerpts, lambda e: outline.lines[e.sentence].speaker):
        texts = {excerpt.sentence: excerpt.text for excerpt in turn}
        for number in texts:
            line = outline.lines[number]
            if number != excerpts[-1].sentence:
                texts[number] = with_stop(texts[number])
            if line.starts_quoted and number - 1 not in texts:
                texts[number] = f"“{texts[number]}"
            if line.tokens[-1].quoted and number + 1 not in texts:
                texts[number] += "”"
        text = " ".join(texts.values())
        pieces.append(f"{speaker}: “{text}”" if speaker else text)
    return " ".join(pieces)

"""Which runs of a sentence's words may go without changing what the rest states.

A run must be a whole subtree of the graph, and the words around it must show the same boundary.
A parser's mistake then mostly costs a chance to shorten, and not the sense.
"""

import re
from collections.abc import Iterator

from ..graph import Sentence
from ..graph.naming import mention_span
from ..graph.sentence_graph import Edge, Variable
from ..lexicon.stems import is_frame, without_sense
from .tokens import Tokenized, pause

_NEGATIONS = r"not?|never|none|nor|neither|nothing|nobody|without|cannot|\w+n't|n't|hardly|barely"
_MODALS = (
    r"can|could|may|might|must|shall|should|would|if|when(?:ever)?|unless|whether|except|until"
    r"|perhaps|maybe|possibl[ey]|probabl[ey]|(?:un)?likely|seem(?:s|ed|ingly)?|apparently|supposedly"
)
_ATTRIBUTIONS = (
    r"according|per|says?|said|saying|tells?|told|wrote|writes|stated|add(?:s|ed)|thinks?|thought"
    r"|(?:claim|report)(?:s|ed|ing|edly)?|(?:alleg|argu|believ|estimat)(?:e|es|ed|ing|edly)"
    r"|opinion|view"
)
_MUST_STAY = re.compile(f"{_NEGATIONS}|{_MODALS}|{_ATTRIBUTIONS}")
_CONCEPTS_THAT_STAY = {"possible", "obligate", "recommend", "permit", "say", "have-condition"}
# Beside these, a time or a place limits the claim: "the first to win in Paris".
_LIMITED_BY_ADJUNCTS = re.compile(
    rf"{_NEGATIONS}|{_MODALS}|only|all|every\w*|each|any\w*|always|few|first|second|third|last"
    r"|[\w-]*most|least|best|worst|\w{3,}est|than|both|either|between|bans?|banned"
    r"|(?:fail|stopp|refus|prohibit|forbid|prevent|avoid|illegal|den[yi])\w*"
)
_OPENERS = re.compile(
    r"in|on|at|during|after|before|since|while|near|throughout|across|with|by|for|to|through"
    r"|because|as|such|including|like|using|within|following|due"
)
_ADJUNCT_ROLES = re.compile(
    r":(?:time|location|manner|purpose|instrument|accompanier|medium|example|beneficiary|cause)"
)
_ASIDE_ROLES = re.compile(r":(?:mod|location|example|poss|age|domain-of|part-of|ARG\d-of)")
_CLAUSE_ROLES = re.compile(r":op2|:snt[2-9]")
_OPENS_NO_ASIDE = re.compile(r"i|you|he|she|it|we|they|there|is|are|was|were|ha[sd]|have|will|of")
_JOINERS = ("and", "multi-sentence")

_CITATION = re.compile(r"\[\d+(?:[,–-]\d+)*\][.,;:]?")
_FILLER = re.compile(r"(?:[Uu][hm]|[Ee]rm|[Mm]m)[.,]?")
_LEAD_IN = re.compile(
    r"[-*•‣]|#+|(?:And|But|Yeah|Okay|Oh|Um|Uh),?|(?:However|Moreover|Furthermore|Also|Well|So|Yes"
    r"|Additionally|Meanwhile|Nevertheless|Thus|Therefore|Indeed|Now|Anyways?|Finally),"
)
_CLOSING_BRACKET = re.compile(r"\)[.,;:!?]*$")
_FEWEST_KEPT = 5


class Trimmer:
    """``anchors`` gives the tokens of each node, and ``reach`` those of its whole subtree."""

    def __init__(self, sentence: Sentence, tokenized: Tokenized) -> None:
        self._graph, self._tokenized = sentence.graph, tokenized
        self._tokens = tokenized.tokens
        self._words = [token.word for token in self._tokens]
        spans = {node: mention_span(sentence, node) for node in self._graph.concepts}
        self.anchors = {node: tokenized.at(span) for node, span in spans.items() if span}
        self._nodes_at: list[set[Variable]] = [set() for _ in self._tokens]
        for node, positions in self.anchors.items():
            for position in positions:
                self._nodes_at[position].add(node)
        self._subtrees = {node: {node} for node in self._graph.concepts}
        self.reach = {node: set(self.anchors.get(node, ())) for node in self._graph.concepts}
        for node, edge in reversed(self._graph.definitions.items()):
            self._subtrees[edge.source] |= self._subtrees[node]
            self.reach[edge.source] |= self.reach[node]
        self.noise = self._noise()
        content = [p for p in range(len(self._tokens)) if p not in self.noise] or [0]
        self._first, self._end = content[0], content[-1] + 1
        self._is_limited = any(map(_LIMITED_BY_ADJUNCTS.fullmatch, self._words))

    def optional_runs(self) -> list[range]:
        """The runs that may go, each before those that it holds. No two cross."""
        found = list(self._bracketed())
        ends = {self._end, *(run.start for run in found)}
        edges = [edge for edge in self._graph.definitions.values() if self.reach[edge.target]]
        aside_stops: dict[int, int] = {}
        # From the right, since a phrase may end where another optional one begins.
        for edge in sorted(edges, key=lambda edge: -min(self.reach[edge.target])):
            if (run := self._run_of(edge, ends)) and self._is_optional(edge, run):
                if run.start > self._first and self._breaks(run.start):
                    # The next aside may describe this one's last noun, and so must go with it.
                    run = range(run.start, aside_stops.get(run.stop, run.stop))
                    aside_stops[run.start] = run.stop
                found.append(run)
                ends.add(run.start)
        runs: list[range] = []
        core = set(range(len(self._tokens))) - self.noise
        for run in sorted(set(filter(self._is_safe, found)), key=lambda r: (r.start, -r.stop)):
            crosses = any(run.start < other.stop < run.stop for other in runs)
            if not crosses and len(rest := core.difference(run)) >= _FEWEST_KEPT:
                runs.append(run)
                core = rest
        return runs

    def _noise(self) -> set[int]:
        """Citation marks, fillers, and a first word that leans on the sentence before."""
        texts = [token.text for token in self._tokens]
        noise = {p for p, t in enumerate(texts) if _CITATION.fullmatch(t) or _FILLER.fullmatch(t)}
        for position, text in enumerate(texts):
            if position not in noise and not _LEAD_IN.fullmatch(text):
                return noise | set(range(position))
        return set()

    def _bracketed(self) -> Iterator[range]:
        """The remarks in round brackets, which need no graph to be seen."""
        opened: list[int] = []
        for position, token in enumerate(self._tokens):
            if token.text[0] == "(":
                opened.append(position)
            if opened and _CLOSING_BRACKET.search(token.text):
                run = range(opened.pop(), position + 1)
                if not any(_LIMITED_BY_ADJUNCTS.fullmatch(self._words[p]) for p in run):
                    yield run

    def _run_of(self, edge: Edge, ends: set[int]) -> range | None:
        """The subtree's words, with the function words around them, if no other node is there."""
        own = self._subtrees[edge.target]
        if self._graph.concepts[edge.source] in _JOINERS:
            own = own | {edge.source}
        start, end = min(self.reach[edge.target]), max(self.reach[edge.target]) + 1
        while start > self._first and not self._breaks(start) and self._nodes_at[start - 1] <= own:
            start -= 1
        while end < self._end and end not in ends and not self._breaks(end):
            end += 1
        is_alone = all(nodes <= own for nodes in self._nodes_at[start:end])
        return range(start, end) if is_alone else None

    def _breaks(self, position: int) -> bool:
        """Whether a phrase ends before a token. The comma of "May 5, 2020" ends none."""
        mark = pause(self._tokens[position - 1].text)
        return mark == ";" or (mark == "," and not self._words[position].isdecimal())

    def _is_optional(self, edge: Edge, run: range) -> bool:
        graph, first = self._graph, self._words[run.start]
        parent, subtree = graph.concepts[edge.source], self._subtrees[edge.target]
        if not self._can_lose(subtree):
            return False
        is_adjunct = not self._is_limited and bool(
            _ADJUNCT_ROLES.fullmatch(edge.role) and _OPENERS.fullmatch(first)
        )
        if run.start == self._first:
            is_fronted = run.stop < self._end and self._breaks(run.stop)
            # Anything but a time tends to set the scope of what follows: "In Peru, rain is rare".
            return edge.role == ":time" and is_fronted and is_adjunct
        before = self._tokens[run.start - 1].text
        if _CLAUSE_ROLES.fullmatch(edge.role):
            joins_clauses = edge.source == graph.top and parent in _JOINERS
            is_last = run.stop == self._end and is_frame(graph.concepts[edge.target])
            is_joined = (first == "and" and not self._is_limited) or pause(before) == ";"
            return joins_clauses and is_last and is_joined
        if self._breaks(run.start):
            return self._is_aside(edge, run)
        # "She lives" and "he was born" need the phrase that follows them.
        completes_verb = is_frame(parent) and edge.source in self._nodes_at[run.start - 1]
        return is_adjunct and not completes_verb

    def _can_lose(self, subtree: set[Variable]) -> bool:
        """Not if it negates, hedges or attributes, nor if the rest refers to a node of it."""
        graph = self._graph
        return not (
            any((node, "polarity") in graph.filled_roles for node in subtree)
            or any(without_sense(graph.concepts[node]) in _CONCEPTS_THAT_STAY for node in subtree)
            or any(
                edge.target in subtree
                and edge.source not in subtree
                and graph.definitions[edge.target] != edge
                for edge in graph.written_edges
            )
        )

    def _is_aside(self, edge: Edge, run: range) -> bool:
        """Whether a run that follows a comma is a remark, and not the sentence's main clause."""
        graph = self._graph
        top = graph.concepts[graph.top]
        is_clause = is_frame(top) or top in _JOINERS or (graph.top, "domain") in graph.filled_roles
        follows_fronted = _OPENERS.fullmatch(self._words[self._first]) and not any(
            map(self._breaks, range(self._first + 1, run.start))
        )
        if run.stop == self._end and (follows_fronted or not is_clause):
            return False
        if run.stop < self._end and not self._breaks(run.stop):
            return False
        if _OPENS_NO_ASIDE.fullmatch(self._words[run.start]):
            return False
        describes_noun = _ASIDE_ROLES.fullmatch(edge.role) and not _OPENERS.fullmatch(
            self._words[run.start]
        )
        is_modifier = _ADJUNCT_ROLES.fullmatch(edge.role) or _ASIDE_ROLES.fullmatch(edge.role)
        return bool(describes_noun or (is_modifier and not self._is_limited))

    def _is_safe(self, run: range) -> bool:
        """A run holds no word that must stay, and cuts into no quotation and no brackets."""
        text = "".join(self._tokens[position].text for position in run)
        return not (
            any(_MUST_STAY.fullmatch(self._words[position]) for position in run)
            or self._tokenized.quoted_before(run.start)
            or self._tokenized.quoted_before(run.stop)
            or text.count("(") != text.count(")")
            or text.count("[") != text.count("]")
        )

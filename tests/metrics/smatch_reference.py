"""Random graphs, and an exact Smatch that shares no code with the package."""

import itertools

import penman
from scipy.optimize import milp
from scipy.sparse import dok_array

CONCEPTS = ["he", "cat", "see-01", "go-02", "thing"]
ROLES = [":ARG0", ":ARG1", ":ARG1-of", ":time"]


def random_tree(rng, size, prefix="v", outside=()):
    """A PENMAN node with few concepts and roles, so that many mappings are nearly as good."""
    nodes = [(f"{prefix}{n}", [("/", rng.choice(CONCEPTS))]) for n in range(size)]
    for n, node in enumerate(nodes[1:], 1):
        rng.choice(nodes[:n])[1].append((rng.choice(ROLES), node))
    for _, branches in nodes:
        if rng.random() < 0.2:
            branches.append((":polarity", "-"))
        if rng.random() < 0.25:
            branches.append((rng.choice(ROLES), rng.choice([*dict(nodes), *outside])))
    return nodes[0]


def random_graph(rng, size):
    return penman.format(random_tree(rng, size), indent=None)


def random_document(rng, n_sentences, size):
    sentences = [
        (f":snt{n}", random_tree(rng, size, f"s{n}.", [f"s{m}.1" for m in range(1, n)]))
        for n in range(1, n_sentences + 1)
    ]
    return penman.format(("d", [("/", "document"), *sentences]), indent=None)


def disguise(amr, rng):
    """The same graph with other variables, and its branches in another order."""
    tree = penman.parse(amr)
    variables = [variable for variable, _ in tree.nodes()]
    numbers = rng.sample(range(len(variables)), len(variables))
    names = {variable: f"z{n}" for variable, n in zip(variables, numbers, strict=True)}

    def copy(target):
        if not isinstance(target, tuple):
            return names.get(target, target)
        variable, (concept, *branches) = target
        rng.shuffle(branches)
        return names[variable], [concept, *((role, copy(child)) for role, child in branches)]

    return penman.format(copy(tree.node), indent=None)


def _read(amr):
    tree = penman.parse(amr)
    variables = {variable for variable, _ in tree.nodes()}
    labels, edges, steps, tops = {(tree.node[0], "top", "top")}, set(), set(), []
    for source, branches in tree.nodes():
        for role, target in branches:
            target = target[0] if isinstance(target, tuple) else target
            if role == "/" or target not in variables:
                labels.add((source, role, target))
                continue
            inverted = role.endswith("-of")
            edges.add((target, role[:-3], source) if inverted else (source, role, target))
            steps |= {(source, target), (target, source)} if inverted else {(source, target)}
            if role.startswith(":snt"):
                tops.append((role, target))
    sentences = {variable: set() for variable in variables}
    while tops:
        role, node = tops.pop()
        if role not in sentences[node]:
            sentences[node].add(role)
            tops += [(role, target) for source, target in steps if source == node]
    return labels, edges, {variable: found or {None} for variable, found in sentences.items()}


def exact_matches(gold, predicted):
    """The most triples that any mapping matches, for graphs made by this module."""
    our_labels, our_edges, ours = _read(gold)
    their_labels, their_edges, theirs = _read(predicted)
    pairs = [(a, b) for a in sorted(ours) for b in sorted(theirs) if ours[a] & theirs[b]]
    column = {pair: number for number, pair in enumerate(pairs)}
    gains = [sum((b, *rest) in their_labels for n, *rest in our_labels if n == a) for a, b in pairs]
    rows = [({column[p]: 1 for p in pairs if p[0] == a}, 1) for a in ours]
    rows += [({column[p]: 1 for p in pairs if p[1] == b}, 1) for b in theirs]
    for (a, role, b), (c, other, d) in itertools.product(sorted(our_edges), sorted(their_edges)):
        if role == other and (a, c) in column and (b, d) in column:
            rows += [({len(gains): 1, column[end]: -1}, 0) for end in ((a, c), (b, d))]
            gains.append(1)
    matrix = dok_array((len(rows), len(gains)))
    for number, (cells, _) in enumerate(rows):
        for position, value in cells.items():
            matrix[number, position] = value
    constraints = matrix, -float("inf"), [limit for _, limit in rows]
    result = milp([-gain for gain in gains], integrality=1, bounds=(0, 1), constraints=constraints)
    return round(-result.fun)

import penman
import pytest
from graph.made_documents import make, mention, random_document
from penman.models.amr import model

from amr_coref_pipe.errors import InputError
from amr_coref_pipe.graph import Bridge, Document, Mention, Sentence, limits
from amr_coref_pipe.graph.builder import (
    REPRESENTATIONS,
    document_graph,
    format_document_graph,
    merged_graph,
)
from amr_coref_pipe.graph.concepts import is_pronoun
from amr_coref_pipe.graph.sentence_graph import read_graph

IVO = '(p / person :name (n / name :op1 "Ivo") {})'


def text(document, representation="docAMR"):
    return format_document_graph(document, representation, None, metadata=False)


def triples(document, representation="docAMR"):
    return set(document_graph(document, representation).triples)


def count(document, concept, representation="docAMR"):
    return [c for _, _, c in document_graph(document, representation).instances()].count(concept)


@pytest.mark.parametrize(
    ("representation", "expected"),
    [
        ("docAMR", ":snt1 (s1.r / run-02 :ARG0 (s1.c / cat)) :snt2 (s2.f / fall-01 :ARG1 s1.c)"),
        (
            "no-merge",
            ":snt1 (s1.r / run-02 :ARG0 (s1.c / cat :coref-of (rel-0 / coref-entity)))"
            " :snt2 (s2.f / fall-01 :ARG1 (s2.i / it :coref-of rel-0))",
        ),
        (
            "merge-all",
            ":snt1 (s1.r / run-02 :ARG0 (s1.c / cat :additional-type (s2.i / it)))"
            " :snt2 (s2.f / fall-01 :ARG1 s1.c)",
        ),
    ],
)
def test_representations(representation, expected):
    graphs = "(r / run-02 :ARG0 (c / cat))", "(f / fall-01 :ARG1 (i / it))"
    assert text(make(*graphs, chains=["0.c 1.i"]), representation) == f"(d / document {expected})"


def test_empty_document():
    for document in (Document("e"), Document("e", text=" \n")):
        assert penman.encode(document_graph(document)) == "# ::id e\n# ::tok\n(d / document)"


def test_unusable_documents_are_refused():
    for document, message in [
        (Document("e", text="Ivo ran."), "parse it first"),
        (Document("e", [Sentence("Ivo ran.")]), r"sentences\[0\].*no graph"),
        (make("(c / cat)", chains=["0.c 0.x"]), "no variable 'x'"),
        (make("(c / cat)", chains=["0.c 1.c"]), "there are 1 sentences"),
    ]:
        with pytest.raises(InputError, match=message):
            document_graph(document)
    with pytest.raises(InputError, match="choose from docAMR"):
        document_graph(Document("e"), "docamr")


def test_placeholder_keeps_its_slot_and_metadata_is_on_one_line():
    document = make(("Ivo\r\n  ran\u2028home.", "(r / run-02)"), ("* * *", "(a / amr-empty)"))
    document.sentences[1].failed = "no words"
    graph = penman.decode(format_document_graph(document))
    assert graph.metadata == {"id": "doc", "tok": "Ivo ran home. <next_sent> * * *"}
    assert ("d", ":snt2", "s2.a") in graph.triples


@pytest.mark.parametrize("name", ["x", "d", "s1.x"])
def test_undefined_variable_is_reported_and_never_bound(name, caplog):
    graph = document_graph(make("(x / cat)", f"(s / see-01 :ARG0 {name} :mode imperative)"))
    assert {a.target for a in graph.attributes()} == {f'"{name}"', "imperative"}
    assert caplog.messages == [f"doc.2: the variable {name} is undefined; it stays a constant"]


@pytest.mark.parametrize("name", ["pro", "rel-0"])
def test_constant_spelt_like_a_chain_node_stays_a_constant(name):
    document = make("(h / he)", f"(h / he :value {name})", chains=["0.h 1.h"])
    for representation in ("docAMR", "no-merge"):
        assert [a.role for a in document_graph(document, representation).attributes()] == [":value"]


def test_repeated_edges_are_written_once():
    document = make("(s / see-01 :ARG0 c :ARG0 (c / cat :ARG0-of s) :ARG0 (i / it))")
    document.clusters = [[mention("0.c"), mention("0.i")]]
    assert text(document) == "(d / document :snt1 (s1.s / see-01 :ARG0 (s1.c / cat)))"


def test_implicit_roles_without_an_explicit_member():
    chains = ["0.g:ARG0 1.g:ARG0", "0.g:ARG1", "0.g:ARG2"]
    assert text(make("(g / give-01 :time (gi / now))", "(g / go-02)", chains=chains)) == (
        "(d / document :snt1 (s1.g / give-01 :time (s1.gi / now) :ARG0 (rel-0 / coref-entity)"
        " :ARG1 (s1.gi2 / implicit-role) :ARG2 (s1.gi3 / implicit-role))"
        " :snt2 (s2.g / go-02 :ARG0 rel-0))"
    )


@pytest.mark.parametrize(
    ("first", "second", "joint"),
    [("he", "he", "he"), ("it", "that", "that"), ("we", "you", "interlocutor-entity")],
)
def test_chain_of_pronouns(first, second, joint):
    document = make(f"(x / {first})", f"(x / {second})", chains=["0.x 1.x"])
    assert text(document) == f"(d / document :snt1 (pro / {joint}) :snt2 pro)"


def test_real_wiki_replaces_the_empty_one():
    for wikis in (["-", '"Ivo"'], ['"Ivo"', "-"]):
        document = make(*(IVO.format(f":wiki {wiki}") for wiki in wikis), chains=["0.p 1.p"])
        assert [t for _, role, t in triples(document) if role == ":wiki"] == ['"Ivo"']


def test_mention_in_two_chains_stays_in_the_first(caplog):
    document = make("(a / cat)", "(b / cat)", "(c / cat)", chains=["0.a 1.b", "1.b 2.c"])
    assert {t for _, role, t in triples(document) if role == ":coref"} == {"s1.a", "s2.b"}
    assert "two chains" in caplog.text


class TestFaultsOfTheReferenceTool:
    def test_constants_keep_their_own_quotes(self):
        assert ':polarity - :quant 3 :mod "B"' in text(
            make('(g / go :polarity - :quant 3 :mod "B")')
        )

    @pytest.mark.parametrize("word", ["most", "few", "nobody", "everyone"])
    def test_quantifier_is_not_dropped(self, word):
        assert count(make("(c / cat)", f"(q / {word})", chains=["0.c 1.q"]), word) == 1

    @pytest.mark.parametrize(
        ("first", "second", "purchases"),
        [
            (":ARG1 (c / car)", ":ARG1 (h / house)", 2),
            (":ARG1 (c / car)", ":time (y / yesterday)", 2),
            (":ARG1 (c / car :mod (r / red))", ":ARG1 (c / car :mod (r / blue))", 2),
            (":ARG1 (c / car)", ":ARG1 (c / car) :polarity -", 2),
            (":ARG1 (c / car)", ":ARG1 (c / car)", 1),
            (":ARG1 (c / car)", ":ARG1 (c / car) :time (y / yesterday)", 1),
        ],
    )
    def test_different_events_are_not_fused(self, first, second, purchases):
        graphs = (IVO.format(f":ARG0-of (b / buy-01 {rest})") for rest in (first, second))
        assert count(make(*graphs, chains=["0.p 1.p"]), "buy-01") == purchases

    def test_members_of_different_chains_are_not_fused(self):
        graphs = [IVO.format(":poss (c / cat)")] * 2 + ["(c / cat)"] * 2
        document = make(*graphs, chains=["0.p 1.p", "0.c 2.c", "1.c 3.c"])
        assert count(document, "cat", "merge-all") == 2

    def test_bridge_keeps_all_members(self):
        document = make("(t / team)", "(a / and :op1 (b / boy) :op2 (g / girl))")
        document.bridging = [Bridge("subset", mention("0.t"), [mention("1.b"), mention("1.g")])]
        assert {("s1.t", ":subset", "s2.b"), ("s1.t", ":subset", "s2.g")} <= triples(document)

    def test_named_members_of_unlisted_types(self):
        graphs = (IVO.format("").replace("person", concept) for concept in ("robot", "toy"))
        assert text(make(*graphs, chains=["0.p 1.p"])) == (
            '(d / document :snt1 (s1.p / robot :name (s1.n / name :op1 "Ivo")'
            " :additional-type (s2.p / toy)) :snt2 s1.p)"
        )

    def test_one_sentence_has_a_root_and_may_have_a_chain(self):
        document = make("(s / see-01 :ARG0 (c / cat) :ARG1 (i / it))", chains=["0.c 0.i"])
        assert (
            text(document) == "(d / document :snt1 (s1.s / see-01 :ARG0 (s1.c / cat) :ARG1 s1.c))"
        )

    def test_constant_on_a_dropped_pronoun_is_kept(self):
        document = make("(c / cat)", "(p / pet)", "(i / it :polarity -)", chains=["0.c 1.p 2.i"])
        assert ("rel-0", ":polarity", "-") in triples(document)


def test_sources_of_nodes_and_edges():
    document = make(IVO.format(""), "(h / he :ARG0-of (g / go-02))", chains=["0.p 1.h 1.g:ARG4"])
    graph = merged_graph(document)
    assert graph.nodes["s1.p"].sources == [mention("0.p"), mention("1.h")]
    assert graph.variables[mention("1.g:ARG4")] == graph.variables[mention("1.h")] == "s1.p"
    assert graph.edges["s2.g", ":ARG0", "s1.p"] == [("sentence", 1, mention("1.g"), mention("1.h"))]
    assert graph.edges["s2.g", ":ARG4", "s1.p"] == [("implicit", 1, mention("1.g"), None)]
    network = graph.to_networkx()
    assert network.nodes["s1.p"]["sources"] == [(0, "p"), (1, "h")]
    assert network.nodes["s1.n"]["constants"] == [(":op1", "Ivo")]
    assert set(network["s2.g"]["s1.p"]) == {":ARG0", ":ARG4"}


def test_merged_nodes_do_not_hang_ever_deeper():
    """Each person knows the next, so writing each at its first mention would nest 1,200 deep."""
    graph = (
        '(s / say-01 :ARG0 (p / person :name (n / name :op1 "P{}")'
        ' :ARG0-of (k / know-01 :ARG1 (q / person :name (m / name :op1 "P{}")))))'
    )
    graphs = [graph.format(n, n + 1) for n in range(600)]
    document = make(*graphs, chains=[f"{n}.q {n + 1}.p" for n in range(599)])
    written = read_graph(penman.encode(document_graph(document)))
    assert max(written.depths.values()) < 30
    assert all(written.depths[f"s{n}.s"] == 2 for n in range(1, 601))


def test_chain_of_thousands():
    graphs = [IVO.format(f":ARG0-of (b / buy-01 :ARG1 (t / toy :quant {n}))") for n in range(2000)]
    document = make(*graphs, chains=[" ".join(f"{n}.p" for n in range(2000))])
    written = text(document)
    assert (written.count("/ person"), written.count("/ name"), written.count("/ toy")) == (
        1,
        1,
        2000,
    )


def test_deepest_sentence_reads_back_and_a_deeper_one_is_refused():
    def nested(depth):
        return "".join(f"(v{n} / a :mod " for n in range(depth)) + "1" + ")" * depth

    document = make(*[nested(limits.MAX_NESTING)] * 2, chains=["0.v0 1.v0"])
    written = penman.encode(document_graph(document, "merge-all"))
    assert len(read_graph(written).concepts) == limits.MAX_NESTING + 1
    for depth in (limits.MAX_NESTING + 1, 50_000):
        with pytest.raises(InputError, match="levels of nesting"):
            document_graph(make(nested(depth)))


def test_oversized_documents_are_refused():
    sentence = Sentence("a" * limits.MAX_SENTENCE_CHARACTERS, "(a / a)")
    for sentences, message in [
        ([Sentence("", "(a / a)")] * (limits.MAX_SENTENCES + 1), "sentences in a document"),
        ([sentence] * 201, "characters in a document"),
        ([Sentence(sentence.text + "a", "(a / a)")], "characters in a sentence"),
    ]:
        with pytest.raises(InputError, match=message):
            document_graph(Document("big", sentences))


@pytest.mark.parametrize("representation", REPRESENTATIONS)
def test_random_documents_read_back_and_lose_no_fact(representation):
    for document in map(random_document, range(60)):
        merged = merged_graph(document, representation)
        graph = merged.to_penman()
        assert len(set(graph.triples)) == len(graph.triples)
        assert (
            read_graph(penman.encode(graph, model=model)).definitions
            == read_graph(penman.format(merged.tree)).definitions
        )
        assert penman.decode(penman.format(merged.tree), model=model) == graph
        tree = penman.parse(penman.encode(graph))
        tops = [target[0] if isinstance(target, tuple) else target for _, target in tree.node[1]]
        assert tops[1:] == [
            merged.variables[Mention(n, s.graph.top)] for n, s in enumerate(document.sentences)
        ]
        check_facts(document, set(graph.triples), merged.variables, representation)


def check_facts(document, stated, variables, representation):
    concepts = {source: target for source, role, target in stated if role == ":instance"}
    types = set(concepts.items())
    types |= {(source, concepts[t]) for source, role, t in stated if role == ":additional-type"}
    for n, sentence in enumerate(document.sentences):
        node = {variable: variables[Mention(n, variable)] for variable in sentence.graph.concepts}
        for variable, concept in sentence.graph.concepts.items():
            dropped = representation == "docAMR" and is_pronoun(concept)
            assert dropped or (node[variable], concept) in types
        for source, role, target in sentence.graph.edges:
            merged = source != target and node[source] == node[target]
            assert merged or (node[source], role, node[target]) in stated
        for source, role, value in sentence.graph.attributes:
            assert (role, value) == (":wiki", "-") or (node[source], role, value) in stated
    entities = {target: source for source, role, target in stated if role == ":coref"}
    referent = {m: entities.get(variables[m], variables[m]) for c in document.clusters for m in c}
    assert all(len({referent[m] for m in chain}) == 1 for chain in document.clusters)
    assert len(set(referent.values())) == len(document.clusters)
    for m in filter(lambda m: m.role, referent):
        predicate = variables[Mention(m.sentence, m.variable)]
        assert predicate == referent[m] or (predicate, f":{m.role}", referent[m]) in stated
    for bridge in document.bridging:
        for member in bridge.members:
            assert (referent[bridge.whole], f":{bridge.kind}", referent[member]) in stated

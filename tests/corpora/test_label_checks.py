"""Every check of the validator can fail."""

import pytest
from made_corpora import amr_file, conllu_block, gum_splits, links_file, umr_block

from amr_coref_pipe.corpora.counts import Counts, count_labels
from amr_coref_pipe.corpora.label_folder import LabelFolder
from amr_coref_pipe.corpora.labelling import read_chains, save
from amr_coref_pipe.formats.amr import read_amr
from amr_coref_pipe.formats.msamr import apply_links

SENTENCES = [
    ("s1", "Chapter 1", "(c / chapter :mod 1)"),
    (
        "s2",
        "Ola left for a port.",
        '(l / leave-11 :ARG0 (p / person :name (n / name :op1 "Ola")) :ARG2 (p2 / port))',
    ),
    ("s3", "She, who arrived.", "(s / she :ARG1-of (a / arrive-01))"),
]
IDS = ["s1", "s2", "s3"]
OLA, SHE, PORT = ("s2", "p", "person"), ("s3", "s", "she"), ("s2", "p2", "port")
ARRIVE = ("s3", "a", "arrive-01")
CHAINS = [[OLA, SHE], [PORT, (*ARRIVE, "ARG4")]]
GUM = "GUM_news_port"


@pytest.fixture
def data(write, tmp_path):
    write("data/little-prince/amr-bank-struct-v3.0.txt", amr_file(*SENTENCES))
    write("data/gum/splits.md", gum_splits(train=[GUM]))
    write(f"data/gum/{GUM}.conllu", "".join(conllu_block(name, "Hi") for name in IDS))
    return tmp_path / "data"


@pytest.fixture
def label(write):
    def run(name, chains=CHAINS, ids=IDS):
        if name.startswith("GUM"):
            write(f"labels/{name}.amr", amr_file(*SENTENCES))
        return write(f"labels/{name}.xml", links_file(name, ids, chains)).parent

    return run


def only(faults):
    [fault] = faults
    return fault


def test_good_labels_pass(label, data):
    labels = LabelFolder(label("lpp_01"), data)
    assert [*labels.file_faults(), *labels.coverage_faults(), *labels.rate_faults()] == []


@pytest.mark.parametrize(
    ("chains", "message"),
    [
        ([[OLA, SHE], [PORT, SHE]], "3.s is a member 2 times"),
        ([[OLA, SHE, SHE]], "3.s is a member 2 times"),
        ([[OLA]], "[2.p] needs two members"),
        ([[(*ARRIVE, "ARG3"), (*ARRIVE, "ARG4")]], "one of them explicit"),
        ([[PORT, (*ARRIVE, "ARG0")]], "3.a:ARG0: the role is not in the frame of arrive-01"),
        ([[PORT, (*SHE, "ARG1")]], "not in the frame of she"),
        ([[SHE, ("s2", "n", "name")]], "a name node is never a mention"),
        ([[OLA, ("s3", "s", "")]], "no concept is stated"),
        ([[OLA, ("s4", "s", "she")]], "s4 is not listed"),
    ],
)
def test_faults_that_need_no_graphs(label, chains, message):
    fault = only(LabelFolder(label("lpp_01", chains), None).file_faults())
    assert "lpp_01.xml: " in fault and message in fault


@pytest.mark.parametrize(
    ("chains", "ids", "message"),
    [
        ([[OLA, ("s3", "x", "she")]], IDS, "3.x: no such variable"),
        ([[OLA, ("s3", "s", "he")]], IDS, "the graph has she, not he"),
        ([[PORT, ("s3", "a", "go-02", "ARG4")]], IDS, "the graph has arrive-01, not go-02"),
        ([[SHE, ("s2", "l", "leave-11", "ARG0")]], IDS, "the graph fills the role"),
        ([[OLA, (*ARRIVE, "ARG1")]], IDS, "the graph fills the role"),
        (CHAINS, IDS[1:], "s1 is left out"),
        (CHAINS, [*IDS, "s4"], "has no sentence s4"),
        (CHAINS, IDS[::-1], "not in the source's order"),
    ],
)
def test_faults_that_need_graphs(label, data, chains, ids, message):
    folder = label("lpp_01", chains, ids)
    assert list(LabelFolder(folder, None).file_faults()) == []
    assert message in only(LabelFolder(folder, data).file_faults())
    (folder / "lpp_01.xml").unlink()
    assert message in only(LabelFolder(label(GUM, chains, ids), None).file_faults())


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("lpp_02.xml", "<document>", "expected MS-AMR XML"),
        ("lpp_02.xml", links_file("lpp_03", ["t1"]), "docid lpp_03 is not the file's name"),
        ("lpp_02.xml", links_file("lpp_02", []), "no sentence is listed"),
        ("lpp_02.xml", links_file("lpp_02", ["t1", "t1"]), "2 sentences have the id t1"),
        ("lpp_02.xml", links_file("lpp_02", ["s2"]), "s2 is in lpp_01.xml too"),
        (f"{GUM}.xml", links_file(GUM, ["t1"]), f"no readable {GUM}.amr"),
        (f"{GUM}.amr", "(a / open", "closing bracket"),
    ],
)
def test_faulty_files(label, write, name, text, message):
    write(f"labels/{name}", text)
    fault = only(LabelFolder(label("lpp_01"), None).file_faults())
    assert name in fault and message in fault


def test_a_document_that_no_source_has(label, data):
    assert "no source has this" in only(LabelFolder(label("lpp_28"), data).file_faults())


def test_which_documents_must_be_labelled(label, write, data):
    for number, size in (("0001", 2), ("0002", 3), ("0007", 3)):
        blocks = (umr_block(f"t.{n}", "Hi", "(h / hi)") for n in range(size))
        write(f"data/umr/english_umr-{number}.umr", "".join(blocks))
    folder = label(GUM)
    (folder / f"{GUM}.xml").unlink()
    assert list(LabelFolder(folder, data).coverage_faults()) == [
        f"{folder / name}.xml: the document is not labelled" for name in ("lpp_01", "umr_0002", GUM)
    ]


@pytest.mark.parametrize(
    ("name", "message"), [("umr_0007", "people labelled"), ("GUM_whow_tea", "non-commercial")]
)
def test_documents_that_must_stay_out(label, name, message):
    assert message in only(LabelFolder(label(name), None).coverage_faults())


def test_gum_graphs_must_be_a_whole_document_of_gum(label, write, data):
    label("lpp_01")
    label("GUM_news_other")
    write(f"data/gum/{GUM}.conllu", "".join(conllu_block(name, "Hi") for name in [*IDS, "s4"]))
    unknown, cut = LabelFolder(label(GUM), data).coverage_faults()
    assert "no such document" in unknown and "s4 is left out" in cut


@pytest.mark.parametrize(
    ("n_gum", "n_other", "expected"),
    [
        (1700, 3300, []),
        (1700, 3299, ["4,999 sentences are fewer than 5,000"]),
        (1699, 3301, ["1,699 GUM sentences are fewer than 1,700"]),
    ],
)
def test_the_bounds_on_size(label, n_gum, n_other, expected):
    label(GUM, [], range(n_gum))
    folder = label("lpp_01", [], range(n_gum, n_gum + n_other))
    assert list(LabelFolder(folder, None).size_faults()) == [f"{folder}: {e}" for e in expected]


@pytest.mark.parametrize(
    ("n_chains", "n_roles", "message"),
    [(20, 12, ""), (50, 45, ""), (19, 12, "0.190 chains"), (20, 11, "0.110"), (50, 46, "0.460")],
)
def test_the_bounds_on_rates(label, n_chains, n_roles, message):
    chains = [
        [(n, "s", "she"), (n, "a", "arrive-01", "ARG4" if n < n_roles else None)]
        for n in range(n_chains)
    ]
    faults = list(LabelFolder(label("lpp_01", chains, range(100)), None).rate_faults())
    assert message in only(faults) if message else faults == []


def test_the_script(script, label, data):
    folder = label("lpp_01", [[OLA, ("s3", "x", "she")]])
    unchecked = script("validate_labels.py", folder, "--partial")
    assert unchecked.failure is None and "is absent" in unchecked.out
    checked = script("validate_labels.py", folder, "--partial", mirror=data)
    assert checked.failure == f"{folder}/lpp_01.xml: 3.x: no such variable"
    assert "fewer than 5,000" in script("validate_labels.py", folder).failure
    assert "is not a folder" in script("validate_labels.py", "--partial").failure


@pytest.mark.parametrize(
    ("chains", "message"),
    [
        ("Ola = 2.p 4.s", "no such sentence"),
        ("Ola = 2.p 3.x", "no such variable"),
        ("Ola = 2.n 3.s", "never a mention"),
        ("Ola = 2.p 3.a:ARG1", "fills the role"),
        ("Ola = 2.p 3.a:ARG0", "not in the frame"),
        ("Ola = 2.p", "needs two members"),
    ],
)
def test_faulty_labels_are_not_saved(write, tmp_path, chains, message):
    document = read_amr(write("port.amr", amr_file(*SENTENCES)))
    assert message in only(save(document, read_chains(chains), tmp_path))
    assert not (tmp_path / "port.xml").exists()


def test_saved_labels_are_valid_and_counted(write, tmp_path):
    document = read_amr(write("port.amr", amr_file(*SENTENCES)))
    list(save(document, read_chains("Ola = 2.p 3.s\nport = 2.p2 3.a:ARG4 1.c"), tmp_path))
    assert list(LabelFolder(tmp_path, None).file_faults()) == []
    assert count_labels([apply_links(document, tmp_path / "port.xml")]) == Counts(
        documents=1, sentences=3, links=3, nodes=7, chains=2, implicit_roles=1
    )

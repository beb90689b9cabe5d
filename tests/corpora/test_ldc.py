import csv
import hashlib
import shutil

import pytest
from made_corpora import amr_file, conllu_block, gum_splits, links_file, litbank_file, umr_block

from amr_coref_pipe.corpora.ldc import read_ldc
from amr_coref_pipe.errors import InputError
from amr_coref_pipe.formats.jsonl import read_documents
from amr_coref_pipe.graph import Mention


def dfa(numbers):
    return [f"msamr_dfa_{number}" for number in numbers.split()]


TEST = dfa("007 027 041 063 077 081 093 095 134")
FU_DEV = dfa("006 029 042 064 078 082 094 096 135")
OTHERS = ["msamr_dfa_001", "msamr_dfb_007", "msamr_wb_006"]
NAMES = sorted(TEST + FU_DEV + OTHERS + dfa("009 028"))
TWICE = ["msamr_dfa_006", "msamr_wb_006"]
LABELS = "release/data/multisentence/ms-amr-unsplit"
GRAPHS = "release/data/amrs/unsplit/amr-release-3.0-amrs-dfa.txt"
ALIGNMENTS = "release/data/alignments/unsplit/amr-release-3.0-alignments-dfa.txt"
HEADER = "# AMR release; corpus: dfa (invented); number of AMRs: 70\n\n"
# The last sentence of some test documents.
ENDINGS = {
    "msamr_dfa_007": "The kettle isn't hot.",
    "msamr_dfa_027": "Rain fell on the quay.",
    "msamr_dfa_041": "Thanks!",
    "msamr_dfa_063": "A sentence of a dev split.",
    "msamr_dfa_077": "Who keeps the bees?",
    "msamr_dfa_081": "...",
}


def labels(name, goal="ARG4", details='speaker="unk" post="p3"'):
    ids = [f"{name}.{n}" for n in (1, 2, 3)]
    chain = [(ids[0], "p", "port"), (ids[1], "a", "arrive-01", goal)]
    return links_file("0f3a", ids, [chain], details)


@pytest.fixture
def release(write, tmp_path):
    graphs, aligned = HEADER, HEADER
    for name in reversed(NAMES):
        write(f"{LABELS}/{name}.xml", labels(name))
        graphs += amr_file(
            (f"{name}.1 ::date 2014", "A port, a harbour.", "(p / port)"),
            (f"{name}.2", "She arrived.", "(a / arrive-01\n      :ARG1 (s / she))"),
            (f"{name}.3", ENDINGS.get(name, "Time passed."), "(t / time)"),
        )
        aligned += f"# ::id {name}.1\n# ::tok A port , a harbour .\n(p / port~e.4)\n\n"
    write(GRAPHS, graphs + amr_file(("unused.1", "Twice.", "(a / and :op1 (a / and))")))
    write(ALIGNMENTS, aligned)
    for name in TWICE:
        folder = "release/data/multisentence/ms-amr-double-annotations"
        write(f"{folder}/{name}.alternative.xml", labels(name, "ARG3"))
    return tmp_path / "release"


def by_id(documents):
    return {document.id: document for document in documents}


def test_both_splits(release):
    assert {name: [d.id for d in documents] for name, documents in read_ldc(release).items()} == {
        "fu.train": OTHERS,
        "fu.dev": FU_DEV,
        "fu.test": TEST,
        "docamr.train": [name for name in NAMES if name not in TEST + TWICE],
        "docamr.dev1": TWICE,
        "docamr.dev2": TWICE,
        "docamr.test": TEST,
    }


def test_the_two_dev_sets_are_the_two_labellings(release):
    sets = read_ldc(release)
    assert sets["docamr.dev1"][0].clusters == [[Mention(0, "p"), Mention(1, "a", "ARG4")]]
    assert sets["docamr.dev2"][0].clusters == [[Mention(0, "p"), Mention(1, "a", "ARG3")]]


def test_the_post_stands_in_for_a_missing_speaker_in_dfa_only(release, write):
    named = labels("msamr_dfa_009", details='speaker="kim" post="p3"')
    write(f"{LABELS}/msamr_dfa_009.xml", named)
    documents = by_id(read_ldc(release)["docamr.train"])
    names = ("msamr_dfa_001", "msamr_dfa_009", "msamr_dfb_007")
    assert [documents[name].sentences[0].speaker for name in names] == ["p3", "kim", None]


def test_the_release_s_alignments_count_characters_of_the_sentence(release):
    first, second, _ = read_ldc(release)["fu.test"][0].sentences
    assert (first.amr, first.text[slice(*first.alignments["p"])]) == ("(p / port)", "harbour")
    assert second.alignments is None


@pytest.mark.parametrize("amr", ["(q / port~e.4)", "(p / port~e.4 :mod (p / port))", None])
def test_alignments_that_are_absent_or_of_another_graph_are_not_used(release, write, amr):
    shutil.rmtree(release / "data/alignments")
    if amr:
        write(ALIGNMENTS, f"# ::id {TEST[0]}.1\n# ::tok A port , a harbour .\n{amr}\n")
    assert read_ldc(release)["fu.test"][0].sentences[0].alignments is None


def test_hidden_files_are_passed_over(release, write):
    write("release/data/amrs/unsplit/._amr-release-3.0-amrs-dfa.txt", "\0")
    assert len(read_ldc(release)["fu.test"]) == 9


def test_what_is_missing_is_named(release, tmp_path):
    with pytest.raises(InputError, match="give the unpacked amr_annotation_3.0"):
        read_ldc(release / "data")
    (tmp_path / GRAPHS).unlink()
    with pytest.raises(InputError, match=r"no graph has the id msamr_dfa_001.1 .*amrs/unsplit"):
        read_ldc(release)
    (tmp_path / LABELS / "msamr_dfa_027.xml").unlink()
    with pytest.raises(InputError, match="msamr_dfa_027.xml, which is missing"):
        read_ldc(release)


@pytest.fixture
def assets(write):
    """Training data that shares a sentence with five of the test documents."""
    book = write("assets/data/little-prince/amr-bank-struct-v3.0.txt", "")
    write("assets/data/wiser/a.penman", amr_file(("w", "the kettle is n't hot", "(k / kettle)")))
    write("assets/data/gum/splits.md", gum_splits(train=["GUM_news_a"], dev=["GUM_news_b"]))
    rain = conllu_block("a-1", ENDINGS["msamr_dfa_027"]) + conllu_block("a-2", "?")
    write("assets/data/gum/GUM_news_a.conllu", rain)
    write("assets/data/gum/GUM_news_b.conllu", conllu_block("b-1", ENDINGS["msamr_dfa_063"]))
    write("assets/data/litbank/1_book.conll", litbank_file("Thanks ."))
    write("assets/graphs/a.amr", amr_file(("m", "Who keeps the bees?", "(b / bee)")))
    write("assets/data/umr/english_umr-0001.umr", umr_block("msamr_dfa_093.3", "Tme", "(t / time)"))
    write("assets/labels/umr_0001.xml", links_file("umr_0001", ["umr_0001.msamr_dfa_093.3"]))
    row = f"little-prince/{book.name}\t{hashlib.sha256().hexdigest()}\thttp://127.0.0.1/a\n"
    write("assets/manifest.tsv", "path\tsha256\turl\n" + row)
    return book


def test_the_script_writes_aligned_sets_and_the_overlap(script, release, assets, tmp_path):
    assert script("build_ldc_corpus.py", release, "out").failure is None
    sets = {path.stem: list(read_documents(path)) for path in tmp_path.glob("out/*.jsonl")}
    assert [d.id for d in sets.pop("clean.test")] == dfa("063 081 095 134")
    expected = read_ldc(release)
    assert sets.keys() == expected.keys()
    for name, documents in sets.items():
        assert [(d.id, d.clusters) for d in documents] == [
            (d.id, d.clusters) for d in expected[name]
        ]
    given, computed, _ = sets["fu.train"][0].sentences
    assert (given.alignments, given.speaker) == ({"p": (10, 17)}, "p3")
    assert computed.alignments == {"a": (4, 11), "s": (0, 3)}
    lines = (tmp_path / "out/overlap.tsv").read_text(encoding="utf-8").splitlines()
    assert {r["sentence"]: r["training_sets"] for r in csv.DictReader(lines, delimiter="\t")} == {
        "msamr_dfa_007.3": "parser.wiser",
        "msamr_dfa_027.3": "gum.train",
        "msamr_dfa_041.3": "litbank.train",
        "msamr_dfa_077.3": "parser.model-labelled",
        "msamr_dfa_093.3": "forum.train parser.forum",
    }


def test_a_short_overlap_can_be_excused(script, release, assets, tmp_path):
    result = script("build_ldc_corpus.py", release, "out", "--min-words", 2)
    assert "5 test sentences" in result.out
    clean = read_documents(tmp_path / "out/clean.test.jsonl")
    assert [document.id for document in clean] == dfa("041 063 081 095 134")


def test_no_test_set_is_called_clean_without_the_training_data(script, release, assets, tmp_path):
    assets.unlink()
    assert "fetch_assets.py" in script("build_ldc_corpus.py", release, "out").failure
    assert not (tmp_path / "out").exists()

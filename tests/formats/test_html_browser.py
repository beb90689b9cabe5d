"""The viewer in Chromium. Any script error, console message or request fails the test."""

import runpy
import shutil
from dataclasses import replace
from itertools import combinations, count
from pathlib import Path

import pytest
from graph.made_documents import make, mention, random_document

from amr_coref_pipe import view, view_comparison
from amr_coref_pipe.graph import Document, Sentence
from amr_coref_pipe.graph.builder import format_document_graph

TRIP = make(
    (
        "😀 [Zoë|p] [left|l] for [Paris|c].",
        '(l / leave-11 :ARG0 (p / person :name (n / name :op1 "Zoë"))'
        ' :ARG2 (c / city :name (n2 / name :op1 "Paris")))',
    ),
    ("[She|s] [arrived|a] at [noon|n].", "(a / arrive-01 :ARG1 (s / she) :time (n / noon))"),
    ("[Her|s] [cat|c] [slept|l].", "(l / sleep-01 :ARG0 (c / cat :poss (s / she)))"),
    chains=["0.p 1.s 2.s", "0.c 1.a:ARG4"],
)


@pytest.fixture(scope="module")
def page():
    pytest.importorskip("playwright")
    if not shutil.which("chromium"):
        pytest.skip("there is no chromium on the PATH")
    chromium = runpy.run_path(str(Path(__file__).parents[2] / "scripts/screenshot.py"))["chromium"]
    with chromium() as browser:
        yield browser.new_page(viewport={"width": 1280, "height": 720})


@pytest.fixture
def show(page, tmp_path):
    """Opens a page's text as a file, and gives the browser's page."""
    problems, opened, numbers = [], [], count()
    listeners = {
        "pageerror": lambda error: problems.append(error),
        "console": lambda message: problems.append(message.text),
        "request": lambda request: request.url in opened or problems.append(request.url),
    }

    def show(html):
        path = tmp_path / f"{next(numbers)}.html"
        path.write_text(html, encoding="utf-8")
        opened.append(path.as_uri())
        page.mouse.move(0, 0)
        page.goto(path.as_uri())
        return page

    for event, listener in listeners.items():
        page.on(event, listener)
    yield show
    for event, listener in listeners.items():
        page.remove_listener(event, listener)
    assert not problems


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def press(page, keys):
    """The text of what has the focus after the keys."""
    for key in keys.split():
        page.keyboard.press(key)
    return page.evaluate("document.activeElement.textContent")


def test_words_nodes_and_chains_light_each_other(show):
    page = show(view(TRIP).html)
    page.wait_for_selector(".waiting", state="detached")
    assert not texts(page, ".lit")
    for selector in (".text .mention", ".node.chained", ".chains .entry"):
        page.locator(selector).first.hover()
        assert texts(page, ".text .lit") == ["Zoë", "She", "Her"]
        assert texts(page, ".node.lit:has(.stack) .line") == ["“Zoë”"] * 3
        assert texts(page, ".entry.lit bdi") == ["Zoë"]
    page.locator(".word", has_text="noon").hover()
    assert texts(page, ".text .lit") == texts(page, ".node.lit") == ["noon"]
    page.locator(".roles .entry").click()
    page.mouse.move(0, 0)
    assert texts(page, ".text .lit:not(.implicit)") == ["Paris", "arrived"]
    assert texts(page, ".implicit-link.lit") == ["ARG4"]
    assert "implicit ARG4 of “arrived”" in page.inner_text("#status")


@pytest.mark.parametrize("representation, pronouns", [("docAMR", 0), ("no-merge", 2)])
def test_the_drawing_and_the_penman_follow_the_representation(show, representation, pronouns):
    page = show(view(TRIP, representation).html)
    page.wait_for_selector(".waiting", state="detached")
    assert texts(page, ".node .concept").count("she") == pronouns
    page.click("text=PENMAN")
    page.locator(".penman .item", has_text="s3.c").hover()
    assert texts(page, ".text .lit") == ["cat"]
    written = format_document_graph(TRIP, representation, 2, metadata=False)
    assert "\n".join(texts(page, ".penman pre")) == written


def test_the_keyboard_reaches_everything(show):
    page = show(view(TRIP).html)
    assert press(page, "Tab") == "Zoë"
    assert texts(page, ".text .lit") == ["Zoë", "She", "Her"]
    assert [press(page, key) for key in "nnnp"] == ["She", "Her", "Zoë", "Her"]
    assert press(page, "Home ArrowDown ArrowRight") == "arrived"
    assert press(page, "Tab Tab Tab") == "arrive-01"
    press(page, "Enter ArrowDown")
    assert texts(page, ".text .lit") == ["arrived"]
    press(page, "Escape")
    assert texts(page, ".text .lit") == ["slept"]
    assert press(page, "Shift+Tab Enter Tab End") == "s1.p"
    assert press(page, "Tab ArrowDown").startswith("Paris")
    assert "ARG4" in press(page, "Tab")


def test_a_long_document_is_drawn_as_it_comes_into_view(show):
    chain = [mention("0.p"), *(mention(f"{n}.s") for n in range(1, 200))]
    sentences = [TRIP.sentences[0], *[TRIP.sentences[2]] * 198, TRIP.sentences[1]]
    page = show(view(Document("long", sentences, [chain])).html)
    assert press(page, "Tab p") == "She"
    page.wait_for_timeout(100)
    assert page.locator(".canvas svg").count() < 50
    node = page.locator("figure").last.locator(".node.lit").bounding_box()
    assert 0 < node["y"] < 720 - node["height"]


def test_text_stays_text(show):
    words = "</script><!--<script><b id=x>\"'&amp; {style} ${x} \u2028𝔘"
    amr = '(p / <i>&lt; :<u> "</script><b>" :name (n / name :op1 "<b>\'"))'
    sentence = Sentence(words, amr, speaker=words, alignments={"p": (0, 9)}, failed=words)
    document = Document(words, [sentence], [[mention("0.p"), mention("0.p:ARG0")]])
    page = show(view(document).html)
    page.locator(".text .mention").first.hover()
    assert texts(page, "h1") == texts(page, ".words") == texts(page, ".speaker") == [words]
    assert texts(page, ".node text") == ["<i>&lt;", "1", "“<b>'”", "<u> </script><b>"]
    assert texts(page, "figure .warning") == [f"Not parsed: {words}"]
    assert not page.locator("b, u, #x").count()


def test_several_documents_share_a_page_however_bare(show):
    bare = make("(c / cat)", "(i / it :mod i)", chains=["0.c 1.i"])
    star = f"(a / and {' '.join(f':op{n} (x{n} / cat)' for n in range(1, 400))})"
    huge = Document("huge", [Sentence("Cats.", star, alignments={})])
    page = show(view([Document("empty"), bare, huge]).html)
    assert page.title() == "empty" and "no text" in page.inner_text(".text")
    press(page, "Tab ArrowDown")
    assert page.title() == "doc" and page.locator(".unaligned").count() == 2
    press(page, "ArrowDown")
    assert "too large" in page.inner_text(".graph")
    assert show(view([]).html).inner_text("h1") == "No documents"


def test_no_boxes_or_labels_overlap(show):
    sentences = [sentence for seed in range(8) for sentence in random_document(seed).sentences]
    page = show(view(Document("random", sentences)).html)
    page.add_style_tag(content="body { height: auto }")
    page.wait_for_selector(".waiting", state="detached")
    drawings = page.locator(".canvas svg").evaluate_all(
        """all => all.map(svg => [...svg.querySelectorAll(".box, .link text")]
            .map(each => each.getBoundingClientRect().toJSON()))"""
    )
    assert len(drawings) == len(sentences)
    sides = ("left", "right"), ("top", "bottom")
    for boxes in drawings:
        for one, other in combinations(boxes, 2):
            assert any(one[end] <= other[at] or other[end] <= one[at] for at, end in sides)


def test_a_comparison_shows_where_a_chain_went(show):
    predicted = replace(TRIP, clusters=make(chains=["0.p 1.s", "2.s 2.c"]).clusters)
    page = show(view_comparison(TRIP, predicted).html)
    assert texts(page, ".text [data-verdict=missed]:not(.implicit)") == ["Paris"]
    assert texts(page, ".text [data-verdict=extra]") == ["cat"]
    page.locator(".chains .entry").first.click()
    assert texts(page, ".text .cell + .cell .lit") == ["Zoë", "She", "Her"]
    page.click("button:text('Graphs')")
    page.wait_for_selector(".waiting", state="detached")
    assert texts(page, ".cell + .cell .node.lit .concept") == ["person"] * 2


def test_views_in_a_notebook_keep_to_themselves(show):
    frames = view(TRIP)._repr_html_() + view(TRIP, height=300)._repr_html_()
    page = show(f"<meta charset=utf-8><style>.mention {{ display: none }}</style>{frames}")
    first, second = (page.locator("iframe").nth(index).content_frame for index in (0, 1))
    first.locator(".text .mention").first.focus()
    assert texts(first, ".text .lit") == ["Zoë", "She", "Her"]
    assert texts(second, ".text .mention")[0] == "Zoë" and not texts(second, ".lit")


def test_dark_mode(show):
    page = show(view(TRIP).html)
    shades = []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        colour = page.evaluate("getComputedStyle(document.body).backgroundColor")
        shades.append(int(colour.removeprefix("rgb(").split(",")[0]))
    assert shades[0] < 50 < 200 < shades[1]

import copy
import json
import random

import pytest
from graph.made_documents import random_document

from amr_coref_pipe.errors import InputError
from amr_coref_pipe.formats.jsonl import (
    document_from_json,
    document_to_json,
    format_jsonl,
    read_documents,
    read_jsonl,
)
from amr_coref_pipe.graph import Document

CAT, IT = {"sentence": 0, "variable": "c"}, {"sentence": 1, "variable": "i"}
FULL = {
    "version": 1,
    "id": "pets",
    "text": "A cat. It ran. * *",
    "sentences": [
        {"text": "A cat.", "amr": "(c / cat)", "speaker": "Ann", "start": 0, "id": "a", "page": 3},
        {
            "text": "It ran.",
            "amr": "(r / run-02 :ARG0 (i / it))",
            "speaker": None,
            "alignments": {"i": [0, 2]},
        },
        {"text": "* *", "amr": "(a / amr-empty)", "speaker": None, "failed": "no words"},
    ],
    "clusters": [[CAT, IT | {"score": 0.5, "note": "x"}, IT | {"variable": "r", "role": "ARG1"}]],
    "bridging": [{"kind": "part", "whole": CAT, "members": [IT | {"variable": "r"}], "by": "me"}],
    "source": {"url": None, "tags": ["a"]},
}


def changed(path, value):
    data = parent = copy.deepcopy(FULL)
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = value
    return data


def test_every_key_survives_and_the_graph_is_made_anew():
    document = document_from_json(FULL | {"amr": "(stale)"})
    assert document_to_json(document, None) == FULL
    assert document_to_json(document)["amr"].startswith("(d / document :snt1 (s1.c / cat")


def test_lists_may_be_tuples_as_after_docbin():
    def tupled(value):
        if isinstance(value, dict):
            return {key: tupled(each) for key, each in value.items()}
        return tuple(map(tupled, value)) if isinstance(value, list) else value

    data = FULL | {"source": None}
    assert document_from_json(tupled(data)) == document_from_json(data)


def test_whole_numbers_may_have_a_point():
    document = document_from_json(changed(["clusters", 0, 1, "sentence"], 1.0))
    assert format_jsonl(document) == format_jsonl(document_from_json(FULL))


def test_partial_documents():
    assert document_from_json({"id": "a", "text": "Hi."}) == Document("a", text="Hi.")
    for data in ({"id": "a", "text": "Hi."}, {"id": "a", "sentences": [{"text": "Hi."}]}):
        assert not {"amr", "clusters"} & document_to_json(document_from_json(data)).keys()
    resolved = document_from_json({"id": 7, "sentences": [], "clusters": []})
    assert (resolved.id, document_to_json(resolved)["clusters"]) == ("7", [])


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["version"], 2, "version 2, and this reads 1; upgrade"),
        (["sentences"], "Hi.", '"sentences" must be a list'),
        (["sentences", 1], "Hi.", r"sentences\[1\]: a sentence must be an object"),
        (["sentences", 0, "amr"], "(c / cat) (d / dog)", r"sentences\[0\].*follows the graph"),
        (["sentences", 0, "amr"], "(c / cat :mod (c / big))", "c is defined twice"),
        (["sentences", 0, "amr"], "", "the graph is missing"),
        (["sentences", 0, "amr"], None, "has no graph"),
        (["sentences", 0, "start"], 99, "outside the text"),
        (["sentences", 1, "alignments", "i"], [0, 99], "outside the text"),
        (["sentences", 1, "alignments", "z"], [0, 1], "'z', which is not in the graph"),
        (["clusters", 0], [], "needs a mention"),
        (["clusters", 0, 1, "sentence"], -1, "counted from 0"),
        (["clusters", 0, 1, "sentence"], True, "must be a whole number"),
        (["clusters", 0, 1, "variable"], "z", r"clusters\[0\], sentence 1: .* no variable 'z'"),
        (["clusters", 0, 1, "role"], "ARG0 (x / y)", "reads like ARG1"),
        (["clusters", 0, 1, "score"], float("nan"), "from 0 to 1"),
        (["bridging", 0, "kind"], "owner", '"part" or "subset"'),
    ],
)
def test_faults_are_named(path, value, message):
    with pytest.raises(InputError, match=message):
        document_from_json(changed(path, value))


def test_bad_lines_do_not_stop_the_rest(tmp_path):
    path = tmp_path / "in.jsonl"
    bad = [b"Ivo ran.", b'{"text": "\xff"}', b'{"text": "\\ud800"}', b"[" * 99999, b'{"id": "a"}']
    path.write_bytes(b"\r\n".join([b'\xef\xbb\xbf{"text": "a"}', b" ", *bad, b'{"text": "b"}']))
    first, *errors, last = read_jsonl(path)
    assert (first, last) == (Document("in-1", text="a"), Document("in-8", text="b"))
    causes = ["--from", "UTF-8", "half of a character", "nested", '"text" or "sentences"']
    for number, (error, cause) in enumerate(zip(errors, causes, strict=True), 3):
        assert str(error).startswith(f"{path}: line {number}: ") and cause in str(error)
    with pytest.raises(InputError, match="line 3"):
        list(read_documents(path))


def test_mention_in_two_chains(caplog):
    document = document_from_json(FULL | {"clusters": [[CAT, IT], [IT]]})
    assert document_to_json(document)["clusters"] == [[CAT, IT]]
    assert "stays in the first" in caplog.text


def test_random_documents_survive_a_round_trip():
    for document in map(random_document, range(60)):
        [line] = format_jsonl(document).splitlines()
        assert document_from_json(json.loads(line)) == document


def test_any_value_anywhere_is_read_or_refused():
    def paths(value, path):
        if isinstance(value, dict | list):
            for key in value if isinstance(value, dict) else range(len(value)):
                yield [*path, key]
                yield from paths(value[key], [*path, key])

    rng, refused = random.Random(0), 0
    for path in paths(FULL, []):
        for value in rng.sample([None, True, -1, 1.5, 10**30, "", "(", [], [[]], {}, [None]], 6):
            try:
                format_jsonl(document_from_json(changed(path, value)))
            except InputError:
                refused += 1
    assert refused > 100

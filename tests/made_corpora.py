"""Invented text in the formats of the corpora."""


def amr_file(*sentences):
    return "".join(f"# ::id {name}\n# ::snt {text}\n{amr}\n\n" for name, text, amr in sentences)


def links_file(docid, ids, chains=(), details=""):
    """A member is (sentence id, variable, concept), and then a role if it is implicit."""

    def member(name, variable, concept, role=None):
        if role is None:
            return f'<mention id="{name}" variable="{variable}" concept="{concept}"/>'
        predicate = f'parentvariable="{variable}" parentconcept="{concept}"'
        return f'<implicitrole id="{name}" {predicate} argument="{role}"/>'

    listed = "".join(f'<amr id="{name}" order="{n}" {details}/>' for n, name in enumerate(ids, 1))
    identity = "".join(
        f'<identchain relationid="rel-{n}">{"".join(member(*m) for m in chain)}</identchain>'
        for n, chain in enumerate(chains)
    )
    return (
        f'<document><sentences docid="{docid}">{listed}</sentences>'
        f"<relations><identity>{identity}</identity></relations></document>"
    )


def umr_block(name, words, graph, alignment="", links=""):
    return (
        f"{'#' * 80}\n# meta-info :: sent_id = {name}\n# :: snt1\nWords: {words}\n\n"
        f"# sentence level graph:\n{graph}\n\n# alignment:\n{alignment}\n\n"
        f"# document level annotation:\n{links}\n\n"
    )


def conllu_block(name, text, rows="", notes=""):
    """A row gives a token's id, form, head and last column."""
    tokens = (line.split() for line in rows.strip().splitlines())
    lines = "".join(
        f"{number}\t{form}\t_\t_\t_\t_\t{head}\t_\t_\t{misc}\n"
        for number, form, head, misc in tokens
    )
    return f"{notes}# sent_id = {name}\n# text = {text}\n{lines}\n"


def gum_splits(**splits):
    sections = {name: [] for name in ("dev", "test", "test2", "train")} | splits
    return "# Splits\n\n" + "".join(
        f"## {split}\n\n" + "".join(f"  * {name}\n" for name in names) + "\n"
        for split, names in sections.items()
    )


def litbank_file(*sentences):
    """A token is a word, or a word, a slash and its last column."""
    blocks = (
        "".join(
            "\t".join(["book", "0", str(n), word, *"________", marks]) + "\n"
            for n, (word, _, marks) in enumerate(token.partition("/") for token in text.split())
        )
        for text in sentences
    )
    return "#begin document (book); part 0\n" + "\n".join(blocks) + "\n#end document\n"

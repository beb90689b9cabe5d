"""Building chains from links."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

Member = TypeVar("Member", bound=Hashable)


def join_pairs(pairs: Iterable[tuple[Member, Member]]) -> list[list[Member]]:
    """The groups that the pairs connect, groups and members in order of first appearance."""
    parents: dict[Member, Member] = {}

    def root(member: Member) -> Member:
        while parents.setdefault(member, member) != member:
            parents[member] = parents[parents[member]]
            member = parents[member]
        return member

    for first, second in pairs:
        kept = root(first)
        parents[root(second)] = kept
    groups: dict[Member, list[Member]] = {}
    for member in parents:
        groups.setdefault(root(member), []).append(member)
    return list(groups.values())

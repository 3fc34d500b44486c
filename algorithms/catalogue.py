"""Every inference method, selector and ordering method, by name."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from inspect import getdoc
from math import inf
from numbers import Real
from typing import Generic, TypeVar

from algorithms.errors import InputError, suggestion
from algorithms.fit import Fit
from algorithms.inference import likelihood
from algorithms.kinds import Kind
from algorithms.parameters import Params, checked, defaults
from algorithms.selection import baselines
from algorithms.selection.situation import Question

Result_co = TypeVar("Result_co", covariant=True)
Kinds = Iterable[str] | Mapping[str, float]
"""Kinds of question by name, or each with its price relative to the others."""

COMPARE = (Kind.COMPARE,)
UNRATED = (Kind.COMPARE, Kind.ORDER)
EVERY_KIND = tuple(Kind)


@dataclass(frozen=True)
class Entry(Generic[Result_co]):
    """A named algorithm. `kinds` are the answers that it uses, or the questions that it asks."""

    name: str
    function: Callable[..., Result_co]
    citation: str
    kinds: tuple[Kind, ...] = UNRATED
    max_items: int | None = None

    @property
    def summary(self) -> str:
        return (getdoc(self.function) or "").partition("\n")[0]

    @property
    def parameters(self) -> dict[str, object]:
        """The parameters that can be set, with their defaults."""
        return defaults(self.function)

    def arguments(self, params: Params | None) -> dict[str, object]:
        """`params`, checked by name, type and range, and converted from text."""
        return checked(self.name, self.function, params)

    def check_size(self, n_items: int) -> None:
        if self.max_items is not None and n_items > self.max_items:
            raise InputError(
                f"{self.name} handles at most {self.max_items:,} items, and there are "
                f"{n_items:,}. The defaults, bayes and boundary, have no such limit."
            )


Method = Entry[Fit]


@dataclass(frozen=True)
class Selector(Entry[list[Question]]):
    """A selector.

    Attributes:
        default_kinds: what it asks unless told otherwise.
        needs: kinds that it cannot work without.
        model: the method whose fit it reads, if not the one that the user chose.
    """

    kinds: tuple[Kind, ...] = COMPARE
    default_kinds: tuple[Kind, ...] = COMPARE
    needs: tuple[Kind, ...] = ()
    model: str | None = None


Named = TypeVar("Named", bound=Entry[object])


def _by_name(*entries: Named) -> dict[str, Named]:
    return {entry.name: entry for entry in entries}


METHODS: dict[str, Method] = _by_name(
    Entry("bradley-terry", likelihood.bradley_terry, "Bradley and Terry 1952"),
)

SELECTORS: dict[str, Selector] = _by_name(
    Selector("halving", baselines.halving, "crowdtopk", UNRATED),
    Selector("random", baselines.random, "Zhang, Li and Feng 2016", EVERY_KIND),
)

ORDERING_METHODS: dict[str, Method] = {}


def look_up(table: Mapping[str, Named], name: str, what: str) -> Named:
    """The entry called `name`; `what` says in an error what was looked for."""
    if not isinstance(name, str) or name not in table:
        raise InputError(f"There is no {what} {name!r}. {suggestion(str(name), table)}")
    return table[name]


def default_kinds(selector: str) -> tuple[Kind, ...]:
    """The kinds of question that a selector asks unless it is told otherwise."""
    return look_up(SELECTORS, selector, "selector").default_kinds


def kind_costs(selector: str, kinds: Kinds | None) -> dict[Kind, float]:
    """The kinds to ask, each with its relative price. None stands for the selector's default."""
    if kinds is None:
        kinds = default_kinds(selector)
    if isinstance(kinds, str) or not isinstance(kinds, Iterable):
        kinds = [kinds]
    costs = dict(kinds) if isinstance(kinds, Mapping) else dict.fromkeys(kinds, 1.0)
    if not costs:
        raise InputError(f"kinds is empty. Choose from: {', '.join(Kind)}.")
    for name, cost in costs.items():
        if name not in EVERY_KIND:
            hint = suggestion(str(name), map(str, Kind))
            raise InputError(f"There is no kind of question {name!r}. {hint}")
        if not isinstance(cost, Real) or not 0 < float(cost) < inf:
            raise InputError(f"The cost of {name} must be a number above 0, not {cost!r}.")
    return {kind: float(costs[kind]) for kind in Kind if kind in costs}


def check_choice(
    method: str,
    selector: str,
    kinds: Kinds | None = None,
    params: Params | None = None,
    selector_params: Params | None = None,
    n_items: int = 0,
) -> None:
    """Raise InputError, with the reason, unless these can run a search together."""
    inference = look_up(METHODS, method, "method")
    selection = look_up(SELECTORS, selector, "selector")
    inference.arguments(params)
    selection.arguments(selector_params)
    inference.check_size(n_items)
    selection.check_size(n_items)
    costs = kind_costs(selector, kinds)
    for kind in selection.needs:
        if kind not in costs:
            raise InputError(f"The selector {selector} needs {kind} questions. Add them to kinds.")
    for kind in costs:
        if kind not in selection.kinds:
            raise InputError(
                f"The selector {selector} cannot ask {kind} questions. "
                f"Choose from: {names_for(kind, SELECTORS)}."
            )
        if kind not in inference.kinds:
            raise InputError(
                f"The selector {selector} would buy {kind} questions, whose answers the method "
                f"{method} cannot use. Choose a method from: {names_for(kind, METHODS)}."
            )


def names_for(kind: Kind, table: Mapping[str, Entry[object]]) -> str:
    """The names of the entries that handle a kind of question, for a message."""
    return ", ".join(name for name, entry in table.items() if kind in entry.kinds)

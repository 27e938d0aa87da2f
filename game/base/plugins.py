"""How behaviours plug into an engine that does not know them.

A rulebook is made from a list of modules. What they define in public is found by its type and name, and
their functions are called through the hooks that they have been added to.
"""

import pkgutil
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from itertools import chain
from types import ModuleType
from typing import Any, ClassVar, Generic, ParamSpec, TypeVar, dataclass_transform

from pydantic import GetPydanticSchema, TypeAdapter, ValidationInfo
from pydantic_core import core_schema

P = ParamSpec("P")
R = TypeVar("R")
T = TypeVar("T")


@dataclass_transform(kw_only_default=True)
class Part:
    """A dataclass that a save knows by its `name`: a goal, a query or a piece of state."""

    name: ClassVar[str]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclass(kw_only=True)(cls)


class Rulebook:
    def __init__(self, names: Iterable[str]) -> None:
        """Each name is a module's, or a package's for all of its modules. Hooks are called in this order."""
        modules = [module for name in names for module in _modules_in(import_module(name))]
        self._order = {module.__name__: rank for rank, module in enumerate(modules)}
        self._values = [value for module in modules for name, value in vars(module).items() if name[0] != "_"]
        self._named: dict[type, dict[str, Any]] = {}
        self._handlers: dict[Hook[Any, Any], list[Callable[..., Any]]] = {}

    def instances(self, kind: type[T]) -> dict[str, T]:
        """By name, such as all the verbs."""
        return self._find(kind, lambda value: isinstance(value, kind))

    def classes(self, base: type[Any]) -> dict[str, Any]:
        """Those subclasses of a `Part` that have a name of their own."""
        return self._find(
            base, lambda value: isinstance(value, type) and base in value.__mro__ and "name" in vars(value)
        )

    def handlers(self, hook: "Hook[P, R]") -> list[Callable[P, R]]:
        if hook not in self._handlers:
            self._handlers[hook] = self.in_order(hook.handlers)
        return self._handlers[hook]

    def in_order(self, functions: Iterable[Callable[P, R]]) -> list[Callable[P, R]]:
        """Those that belong to this rulebook, in the order of its modules."""
        ours = (each for each in functions if each.__module__ in self._order)
        return sorted(ours, key=lambda each: self._order[each.__module__])

    def _find(self, kind: type, fits: Callable[[Any], bool]) -> dict[str, Any]:
        if kind not in self._named:
            found: dict[str, Any] = {}
            for value in filter(fits, self._values):
                if found.setdefault(value.name, value) is not value:
                    raise ValueError(f"There is another {kind.__name__} called {value.name!r}. Rename one.")
            self._named[kind] = found
        return self._named[kind]


class Hook(Generic[P, R]):
    """A moment at which the engine calls on behaviours. Its first argument has the town's `rulebook`."""

    def __init__(self) -> None:
        self.handlers: list[Callable[P, R]] = []

    def add(self, handler: Callable[P, R]) -> Callable[P, R]:
        """A decorator."""
        self.handlers.append(handler)
        return handler

    def each(self, *args: P.args, **kwargs: P.kwargs) -> Iterator[R]:
        """Calls a handler only once its result is wanted."""
        subject: Any = args[0]
        return (handler(*args, **kwargs) for handler in subject.rulebook.handlers(self))

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> list[R]:
        return list(self.each(*args, **kwargs))

    def first(self, *args: P.args, **kwargs: P.kwargs) -> R | None:
        """The first result that is not empty."""
        return next(filter(None, self.each(*args, **kwargs)), None)

    def joined(self: "Hook[P, Iterable[T]]", *args: P.args, **kwargs: P.kwargs) -> list[T]:
        return list(chain.from_iterable(self.each(*args, **kwargs)))


def saved_by_name(kind: type[Any]) -> GetPydanticSchema:
    """For a field that holds one of the rulebook's instances. The rulebook is the validation's context."""
    return _saved(lambda value: value.name, lambda name, rulebook: rulebook.instances(kind)[name])


def saved_with_name(base: type[Any]) -> GetPydanticSchema:
    """For a field that holds any subclass of a `Part`. It is saved as its fields and its `name`."""
    return _saved(
        lambda part: {"name": part.name, **_adapter(type(part)).dump_python(part, mode="json")},
        lambda data, rulebook: _adapter(rulebook.classes(base)[data["name"]]).validate_python(
            data, context=rulebook
        ),
    )


def _saved(write: Callable[[Any], Any], read: Callable[[Any, Rulebook], Any]) -> GetPydanticSchema:
    def validate(data: Any, info: ValidationInfo) -> Any:
        assert isinstance(info.context, Rulebook)
        return read(data, info.context)

    writing = core_schema.plain_serializer_function_ser_schema(write)
    return GetPydanticSchema(
        lambda *_: core_schema.with_info_plain_validator_function(validate, serialization=writing)
    )


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def _modules_in(module: ModuleType) -> list[ModuleType]:
    inner = pkgutil.walk_packages(getattr(module, "__path__", []), f"{module.__name__}.")
    return [module, *(import_module(each.name) for each in inner)]

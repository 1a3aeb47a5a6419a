"""How a model lies in parts. Each field of a `Folder` is a part, and so is each sheet and each value of a `Shelf`."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Annotated, Any, ClassVar, Self, get_args, get_origin

from pydantic import BaseModel, TypeAdapter, create_model
from pydantic.fields import FieldInfo

from engine.errors import BoundsReason, LimitError
from engine.lazy import Lazy, read, require_readable
from engine.parts import Key, Parts
from engine.shelf import APART, OpenShelf

Written = Iterator[tuple[Key, str | None, Callable[[str], None]]]
"""Parts as they now are, each with the check that it must pass if it has changed."""

_KEYS = TypeAdapter(list[str])


class Filed(Lazy):
    """One of a list, such as a sheet. Its `BRIEF` fields lie in the list's part, and the rest in one of its own."""

    __slots__ = ()

    BRIEF: ClassVar[frozenset[str]] = frozenset({"name"})

    name: str

    @property
    def is_read(self) -> bool:
        return len(self.__dict__) > len(self.BRIEF)

    def _read(self, name: str) -> None:
        parts, key = self.origin
        fields = read(_halves(type(self))[1], parts.get(key)).__dict__ | self.__dict__
        object.__setattr__(self, "__dict__", {name: fields[name] for name in type(self).model_fields} | fields)


@cache
def _halves(kind: type[Filed]) -> tuple[TypeAdapter[list[Any]], TypeAdapter[BaseModel]]:
    """Readers of a list of briefs, and of the rest of one."""
    fields: dict[str, Any] = {name: (each.annotation, each) for name, each in kind.model_fields.items()}
    brief = create_model("Brief", __base__=Filed, **{name: fields[name] for name in fields if name in kind.BRIEF})
    rest = create_model("Rest", **{name: fields[name] for name in fields if name not in kind.BRIEF})
    return TypeAdapter(list[brief]), TypeAdapter(rest)


def _default(info: FieldInfo) -> Any:
    factory: Any = info.default_factory
    return factory() if factory else info.default


class _Field:
    """A field that is one part. At its default it is none."""

    def __init__(self, owner: type[BaseModel], name: str) -> None:
        self.name, self.info = name, owner.model_fields[name]
        kind: Any = Annotated[self.info.annotation, None, *self.info.metadata]
        self.adapter: TypeAdapter[Any] = TypeAdapter(kind)
        self._default = _default(self.info)

    def opened(self, parts: Parts, folder: str, table: Any) -> Any:
        text = parts.get((folder, self.name))
        return _default(self.info) if text is None else read(self.adapter, text)

    def written(self, value: Any, parts: Parts, folder: str) -> Written:
        text = None if value == self._default else self.adapter.dump_json(value).decode()
        yield (folder, self.name), text, partial(require_readable, self.adapter)


class _Index(_Field):
    """A field whose part lists further ones, which lie in a folder of their own."""

    def _listed(
        self, text: str | None, names: Collection[str], parts: Parts, folder: str, check: Callable[[str], None]
    ) -> Written:
        if text != parts.get((folder, self.name)):
            if any(len(names) > getattr(each, "max_length", len(names)) for each in self.info.metadata):
                raise LimitError(BoundsReason.PAST_THE_LIMITS)
            yield (folder, self.name), text, check
            inner = f"{folder}.{self.name}"
            yield from (((inner, name), None, check) for name in parts.names(inner).difference(names))


class _Shelved(_Index):
    def opened(self, parts: Parts, folder: str, table: Any) -> Any:
        inner, keys = f"{folder}.{self.name}", read(_KEYS, parts.get((folder, self.name)) or "[]")
        return OpenShelf(keys, lambda key: read(self.adapter, parts.get((inner, key)))[key])

    def written(self, value: Mapping[str, Any], parts: Parts, folder: str) -> Written:
        keys = _KEYS.dump_json(list(value)).decode() if value else None
        yield from self._listed(keys, value, parts, folder, lambda text: None)
        check = partial(require_readable, self.adapter)
        for key, each in (value.read if isinstance(value, OpenShelf) else value).items():
            yield (f"{folder}.{self.name}", key), self.adapter.dump_json({key: each}).decode(), check


class _Roster(_Index):
    def __init__(self, owner: type[BaseModel], name: str) -> None:
        super().__init__(owner, name)
        self._kind: type[Filed] = get_args(self.info.annotation)[0]
        self._briefs, self._whole = _halves(self._kind)[0], TypeAdapter(self._kind)

    def opened(self, parts: Parts, folder: str, table: Any) -> Any:
        inner, found = f"{folder}.{self.name}", read(self._briefs, parts.get((folder, self.name)) or "[]")
        for each in found:
            object.__setattr__(each, "__class__", self._kind)
            each.place(table, (parts, (inner, each.name)))
        return found

    def written(self, value: Sequence[Filed], parts: Parts, folder: str) -> Written:
        inner, brief, names = f"{folder}.{self.name}", set(self._kind.BRIEF), {each.name for each in value}
        if len(names) < len(value):
            raise LimitError(BoundsReason.PAST_THE_LIMITS)
        briefs = self.adapter.dump_json(value, include={"__all__": brief}).decode() if value else None
        yield from self._listed(briefs, names, parts, folder, partial(require_readable, self._briefs))
        for each in value:
            if each.is_read or each.origin[0] is not parts or each.origin[1] != (inner, each.name):
                yield (inner, each.name), each.model_dump_json(exclude=brief), partial(self._check, each)

    def _check(self, sheet: Filed, text: str) -> None:
        require_readable(self._whole, sheet.model_dump_json())


@cache
def _field(owner: type[BaseModel], name: str) -> _Field:
    info = owner.model_fields[name]
    if APART in info.metadata:
        return _Shelved(owner, name)
    item = get_args(info.annotation)[0] if get_origin(info.annotation) is list else None
    return (_Roster if isinstance(item, type) and issubclass(item, Filed) else _Field)(owner, name)


class Folder(Lazy):
    """A game's state, the campaign or the like. Its parts are fetched together, and each is read on need."""

    __slots__ = ()

    RECENT: ClassVar[frozenset[str]] = frozenset()
    """Fields that only remember recent rolls. A change to them alone is no step for `/undo`."""

    @classmethod
    def opened(cls, parts: Parts, folder: str, table: Any) -> Self:
        made = cls.__new__(cls)
        made.__setstate__({"__dict__": {}, "__pydantic_fields_set__": set()})
        made.place(table, (parts, folder))
        return made

    def _read(self, name: str) -> None:
        (parts, folder), info = self.origin, type(self).model_fields[name]
        if info.exclude:
            self.__dict__[name] = _default(info)
        else:
            parts.found.folder(folder)
            self.__dict__[name] = _field(type(self), name).opened(parts, folder, self.table)

    def _filed(self) -> Iterator[Filed]:
        lists = (each for each in self.__dict__.values() if isinstance(each, list))
        return (each for items in lists if items and isinstance(items[0], Filed) for each in items)

    def read_all(self) -> None:
        super().read_all()
        self.__dict__.update({name: dict(each) for name, each in self.__dict__.items() if isinstance(each, OpenShelf)})
        for each in self._filed():
            each.read_all()

    def place(self, table: Any, origin: Any = None) -> None:
        super().place(table, origin)
        for each in self._filed():
            each.place(table)

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        shelves = {name: each for name, each in self.__dict__.items() if isinstance(each, OpenShelf)}
        self.__dict__.update({name: dict(each) for name, each in shelves.items()})
        return super().__deepcopy__(memo)

    def written(self, parts: Parts, folder: str) -> Written:
        """Those of its parts that can differ from `parts`."""
        if self.origin is None or self.origin[0] is not parts:
            self.read_all()
        for name, info in type(self).model_fields.items():
            if name in self.__dict__ and not info.exclude:
                yield from _field(type(self), name).written(self.__dict__[name], parts, folder)

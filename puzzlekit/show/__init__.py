"""Pictures and animations of boards. Matplotlib is loaded on first use: a game does not need it."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from puzzlekit.show.movie import animate
    from puzzlekit.show.picture import Picture

__all__ = ["Picture", "animate"]
_MODULES = {"Picture": "picture", "animate": "movie"}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]

"""Loads pygame and platformdirs without the modules that they import and a launch never uses."""

import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import ModuleType

# Together they would take a sixth of the launch.
_PUT_OFF = [
    *("difflib", "importlib.resources", "platform", "tempfile"),
    *("pygame._data_classes", "pygame._debug", "pygame.mixer", "pygame.mixer_music"),
    *("pygame.sprite", "pygame.system", "pygame.typing"),
]


class _StandIn(ModuleType):
    """Each of its functions loads the real module when it is called."""

    def __getattr__(self, name: str) -> Callable[..., object]:
        def call(*arguments: object, **keywords: object) -> object:
            self.withdraw()
            return getattr(import_module(self.__name__), name)(*arguments, **keywords)

        if name.startswith("__"):
            raise AttributeError(name)
        return call

    def withdraw(self) -> None:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]


def import_libraries() -> None:
    """Any later `import` of a module that was put off gets the real one."""
    stand_ins = {name: _StandIn(name) for name in _PUT_OFF if name not in sys.modules}
    sys.modules.update(stand_ins)
    import platformdirs  # noqa: F401
    import pygame.pkgdata

    for stand_in in stand_ins.values():
        stand_in.withdraw()
    # Each new window asks for pygame's icon, which would load importlib.resources and zipfile.
    vars(pygame.pkgdata)["files"] = lambda _package: Path(pygame.__file__).parent

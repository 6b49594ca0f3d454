"""What only the Linux download needs, with binutils and a C compiler."""

import re
import subprocess
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path, PurePath

from download import BUILD, BuildError
from download.contents import Entry, is_unused_codec

_STUB = "libleft_out.so"
_DEBUG_SECTION = re.compile(r"\.debug_\w+ +(\w+) +\w+ +\w+ +(\w+)")  # its size and its offset
Version = tuple[int, ...]


def codec_stubs(found: Iterable[Entry], kept: Iterable[Entry]) -> list[Entry]:
    """A library does not load without the codecs that it is linked to, even if it calls none.

    So their names become links to a stub, whose functions only abort.
    """
    codecs = {
        PurePath(name).name: (PurePath(name).parent, source)
        for name, source, kind in found
        if kind == "BINARY" and is_unused_codec(source)
    }
    users = [source for _name, source, kind in kept if kind in ("BINARY", "EXTENSION")]
    needed = re.findall(r"NEEDED +(\S+)", _output("objdump", "-p", *users))
    linked = defaultdict(list)
    for name in sorted(codecs.keys() & set(needed)):
        folder, source = codecs[name]
        linked[folder].append(source)
    entries = []
    # Each wheel has its own stub, as one's unused codec may be another's used one.
    for folder, sources in linked.items():
        stub = _compile_stub(BUILD / "stubs" / folder, _symbols(sources))
        entries.append((str(folder / _STUB), str(stub), "BINARY"))
        entries += [(str(folder / PurePath(each).name), _STUB, "SYMLINK") for each in sources]
    return entries


def drop_debugging_symbols(folder: Path) -> None:
    """The wheels' libraries do not survive `strip`, so theirs become zeros, which pack away."""
    if pythons := [*folder.glob("libpython*"), *folder.glob("**/lib-dynload/*.so")]:
        _output("strip", "--strip-unneeded", *pythons)
    for file in filter(_is_elf, folder.rglob("*")):
        sections = _DEBUG_SECTION.findall(_output("objdump", "-h", file))
        with file.open("r+b") as stream:
            for size, offset in sections:
                stream.seek(int(offset, 16))
                stream.write(bytes(int(size, 16)))


def needed_glibc(folder: Path, newest: str | None = None) -> str:
    """The oldest glibc that all of the folder runs on. Raises BuildError if that is too new."""
    needs = {file: _glibc_of(file) for file in folder.rglob("*") if _is_elf(file)}
    if newest and (late := [f for f, version in needs.items() if version > _version(newest)]):
        names = sorted(str(file.relative_to(folder)) for file in late)
        raise BuildError("\n  ".join([f"these need a glibc newer than {newest}:", *names]))
    return ".".join(map(str, max(needs.values())))


def _symbols(files: Iterable[str]) -> set[tuple[str, str]]:
    """Each with its version, if it has one."""
    listing = _output("nm", "--dynamic", "--defined-only", *files)
    return set(re.findall(r" [TDRB] ([A-Za-z]\w*)(?:@+(\S+))?$", listing, re.M))


def _compile_stub(folder: Path, symbols: set[tuple[str, str]]) -> Path:
    folder.mkdir(parents=True)
    code, script = folder / "stub.c", folder / "versions"
    aliases = (f'void {n}(void) __attribute__((alias("left_out")));' for n in sorted(dict(symbols)))
    code.write_text("\n".join(["static void left_out(void) { __builtin_abort(); }", *aliases]))
    versions = defaultdict(list)
    for name, version in sorted(symbols):
        versions[version or "UNVERSIONED"].append(f"{name};")
    script.write_text("".join(f"{v} {{ {' '.join(names)} }};\n" for v, names in versions.items()))
    stub = folder / _STUB
    _output("cc", "-shared", "-fPIC", "-s", f"-Wl,--version-script={script}", "-o", stub, code)
    return stub


def _is_elf(file: Path) -> bool:
    if file.is_symlink() or not file.is_file():
        return False
    with file.open("rb") as stream:
        return stream.read(4) == b"\x7fELF"


def _glibc_of(file: Path) -> Version:
    references = _output("objdump", "-p", file).partition("Version References:")[2]
    return max(map(_version, re.findall(r"\bGLIBC_([\d.]+)", references)), default=())


def _version(text: str) -> Version:
    return tuple(map(int, text.split(".")))


def _output(*command: str | Path) -> str:
    try:
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    except FileNotFoundError:
        raise BuildError(f"{command[0]} is not installed") from None

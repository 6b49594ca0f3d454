"""Card sets and pictures, made for the tests."""

import base64
import io
import struct
import tarfile
import zipfile
import zlib

from PIL import Image, ImageDraw

from solitaire.cards import CardDeck

SUITS = {"S": "spade", "H": "heart", "D": "diamond", "C": "club"}
COURTS = {11: "jack", 12: "queen", 13: "king"}
RED, BLUE, MAGENTA = (220, 0, 0), (0, 0, 220), (255, 0, 255)


def colour_of(card):
    return 18 * card.face, 60 * "SHDC".index(card.suit), 90


def drawing(style="KDE", height=150, extra="", without=(), back=""):
    """A card set whose cards are each of one colour, and reach their shape through `use`."""
    cards = {"back": BLUE}
    for card in CardDeck():
        rank, suit = COURTS.get(card.face, card.face), SUITS[card.suit]
        cards[f"{rank}_{suit}" if style == "KDE" else f"{suit}_{rank}"] = colour_of(card)
    body = "".join(
        f'<g id="{name}" transform="translate({110 * (n % 13)} {300 * (n // 13)})">'
        f'<use xlink:href="#blank" fill="rgb{colour}"/>{extra}{back * (not n)}</g>'
        for n, (name, colour) in enumerate(cards.items())
        if name not in without
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        ' viewBox="0 0 1500 1500"><!-- Copyright (C) 2020 The Test Suite -->'
        f'<defs><rect id="blank" width="100" height="{height}"/></defs>{body}</svg>'
    ).encode()


def is_near(colour, other, within=12):
    return all(abs(a - b) <= within for a, b in zip(colour, other, strict=True))


def as_data(kind, content):
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def linking_to(link):
    return f'<image width="100" height="150" preserveAspectRatio="none" xlink:href="{link}"/>'


def photograph(path, size=(600, 400), rotation=1):
    """As the camera stored it: red at the left, blue at the right."""
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    exif = Image.Exif()
    exif[0x0112] = rotation
    image.save(path, exif=exif)
    return path


def huge_png():
    """Only its header: it is refused before anything is decoded."""
    Image.new("1", (1, 1)).save(small := io.BytesIO(), "PNG")
    header = b"IHDR" + struct.pack(">II", 12_000, 10_000) + small.getvalue()[24:29]
    return (
        small.getvalue()[:12]
        + header
        + struct.pack(">I", zlib.crc32(header))
        + small.getvalue()[33:]
    )


def picture(colour, form="PNG", size=(50, 70)):
    Image.new("RGB", size, colour).save(file := io.BytesIO(), form)
    return file.getvalue()


def card_files(name=lambda card: f"{card}.png", content=picture):
    return {name(card): content(colour_of(card)) for card in CardDeck()}


def printed(card, index_at=(6, 4), size=(100, 140), radius=6):
    """A white card with an edge, and an index of 20 by 16 pixels in a colour of its own."""
    image = Image.new("RGBA", size)
    pen, (x, y) = ImageDraw.Draw(image), index_at
    pen.rounded_rectangle((0, 0, size[0] - 1, size[1] - 1), radius, "white", "black")
    ink = [100 * (card.face % 3), 60 * (card.face // 3), 70 * "SHDC".index(card.suit)]
    pen.rectangle((x, y, x + 19, y + 15), tuple(ink))
    return image


def on_a_page(image, colour):
    page = Image.new("RGBA", (420, 594), colour)
    page.alpha_composite(image, (90, 200))
    return page


def printed_files(draw=printed, suffix="png"):
    files = {}
    for card in CardDeck():
        image = draw(card) if suffix == "png" else draw(card).convert("RGB")
        image.save(file := io.BytesIO(), suffix)
        files[f"{card}.{suffix}"] = file.getvalue()
    return files


def as_folder(path, files):
    for name, content in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(content)
    return path


def as_zip(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def as_tar(path, files):
    with tarfile.open(path, "w:gz", compresslevel=1) as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(f"./{name}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return path

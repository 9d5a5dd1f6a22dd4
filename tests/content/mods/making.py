"""Small mods for tests."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import ExifTags, Image

from game.paths import EXAMPLE_MOD

CHAPEL = (EXAMPLE_MOD / "fortress" / "sunken_chapel.tmx").read_text().replace('"fen"', '"crypt"')


def member(key="newt", name="Newt", more="", do="gold"):
    return (
        f'game = "crystal"\n[member.{key}]\nname = "{name}"\nrarity = "common"\nnumbers = [3]\n'
        f'effects = [{{ do = "{do}", amount = 1 }}]\n{more}\n'
    )


def encoded(image, kind="PNG", **options):
    image.save(data := BytesIO(), kind, **options)
    return data.getvalue()


def png(colour="red", size=(8, 8)):
    return encoded(Image.new("RGB", size, colour))


def tagged_photo(kind="JPEG"):
    """16 by 8, taken with the camera on its side."""
    tags = Image.Exif()
    tags[ExifTags.Base.Model], tags[ExifTags.Base.Orientation] = "Snapomatic", 6
    tags[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (51.0, 30.0, 0.0)}
    return encoded(Image.new("RGB", (16, 8), "red"), kind, exif=tags)


def svg(body='<circle cx="5" cy="5" r="4"/>', head='viewBox="0 0 10 10"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {head}>{body}</svg>"


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def zipped(files):
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def example():
    """The example mod's text files, by their names."""
    files = (path for path in sorted(EXAMPLE_MOD.rglob("*.*")) if path.suffix != ".png")
    return {path.relative_to(EXAMPLE_MOD).as_posix(): path.read_text("utf-8") for path in files}


def as_toml(fields):
    def value(it):
        if isinstance(it, dict):
            return f"{{ {', '.join(as_toml({key: it[key]}) for key in it)} }}"
        if isinstance(it, list):
            return f"[{', '.join(map(value, it))}]"
        return json.dumps(it, ensure_ascii=False).replace("\x7f", "\\u007f")

    return "\n".join(f"{value(key)} = {value(it)}" for key, it in fields.items())

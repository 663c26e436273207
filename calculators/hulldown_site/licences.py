"""The licences of everything that ships with the site, as one text file."""

from importlib.metadata import distribution

from hulldown_site.tools import NODE_MODULES, PACKAGE, PROJECT

_FROM_NPM = ["idiomorph", "idb", "clipboard-copy", "workbox-core"]


def licences() -> bytes:
    texts = {"Hull Down": (PROJECT / "LICENSE").read_text("utf-8")}
    for path in sorted((PACKAGE / "licences").iterdir()):
        texts[path.stem] = path.read_text("utf-8")
    for name in _FROM_NPM:
        for path in (NODE_MODULES / name).glob("[Ll][Ii][Cc][Ee][Nn][SsCc][Ee]*"):
            texts[name.removesuffix("-core")] = path.read_text("utf-8")
    for file in distribution("mkdocs-material").files or ():
        if file.name == "LICENSE" and (".icons" not in file.parts or "material" in file.parts[2:]):
            name = "Material Design Icons" if ".icons" in file.parts else "Material for MkDocs"
            texts[name] = file.read_text()
    return "\n\n\n".join(
        f"===== {name} =====\n\n{text.strip()}" for name, text in texts.items()
    ).encode()

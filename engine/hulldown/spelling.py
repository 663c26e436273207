"""Pasted text, reduced to the characters that the parsers know."""

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("‐‑‒–—―−﹣－", "-"),
        **dict.fromkeys("×✕✖¥⨯", "x"),
        **dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad", ""),
        **dict.fromkeys("”“″", '"'),
        **dict(zip("＋（）［］，∗⁄", "+()[],*/", strict=True)),
        "¼": " 1/4",
        "½": " 1/2",
        "¾": " 3/4",
    }
)


def plain(text: str) -> str:
    """Lower case, single spaces, one kind of dash and of times sign, nothing invisible."""
    return " ".join(text.translate(_PLAIN).lower().split())

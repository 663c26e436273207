"""Build-time code: the Markdown extensions, the MkDocs hook and the browser runtime."""

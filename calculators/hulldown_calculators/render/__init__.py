"""Reports as HTML, SVG, text and data. Everything that a user typed is escaped here."""

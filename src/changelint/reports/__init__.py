"""Formats of the report. They only present what the engine found."""

FORMATS = ("text", "concise", "json", "sarif", "github", "gitlab", "junit", "markdown")

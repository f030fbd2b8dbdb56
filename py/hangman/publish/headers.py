"""The response headers of netlify.toml, so that local servers send what the host will."""

import tomllib
from fnmatch import fnmatchcase
from pathlib import Path

Rules = dict[str, dict[str, str]]
"""Headers by path pattern, in the file's order."""


def read_rules(path: Path) -> Rules:
    """Read the header rules of a netlify.toml."""
    config = tomllib.loads(path.read_text("utf-8"))
    return {rule["for"]: rule["values"] for rule in config["headers"]}


def headers_for(path: str, rules: Rules) -> dict[str, str]:
    """Return the headers for a URL path, starting from Netlify's default cache lifetime."""
    headers = {"Cache-Control": "public, max-age=0, must-revalidate"}
    for pattern, values in rules.items():
        if fnmatchcase(path, pattern):
            headers |= values
    return headers

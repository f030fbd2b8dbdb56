"""Read the model-labelled decisions in labels/."""

from pathlib import Path

_FOLDER = Path(__file__).parent / "labels"


def labelled(name: str) -> frozenset[str]:
    """Return the items of labels/<name>.txt, which white space separates."""
    lines = (_FOLDER / f"{name}.txt").read_text("ascii").splitlines()
    return frozenset(item for line in lines if not line.startswith("#") for item in line.split())

"""How a teacher has chosen to play a list. The choices are kept with the list."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from hangman.engine.rules import DEFAULT_MISSES, MISSES_RANGE
from hangman.links.link import PICTURES
from hangman.teach.homework.link import ORDERS
from hangman.teach.teams.link import TEAM_COUNTS, team_name
from hangman.variants.setup import Setup, allowance_for
from hangman.variants.table import GAMES


class Options(NamedTuple):
    """The choices of the form, whose fields have the same names."""

    game: str = "plain"
    misses: int = DEFAULT_MISSES
    picture: str = "snowman"
    order: str = ORDERS[0]
    clues: bool = True
    teams: int = 2
    names: tuple[str, ...] = ("",) * len(TEAM_COUNTS)

    @classmethod
    def of(cls, values: Mapping[str, str]) -> "Options":
        """Read a form's fields. One that is missing or impossible has its usual value."""
        usual = cls()

        def pick(name: str, choices: Sequence[object]) -> str:
            """Return a field's value if it is among the choices."""
            value = values.get(name, "")
            return value if value in map(str, choices) else str(getattr(usual, name))

        return cls(
            game=pick("game", [game for game in GAMES if not GAMES[game].opponent.cheats]),
            misses=int(pick("misses", MISSES_RANGE)),
            picture=pick("picture", PICTURES),
            order=pick("order", ORDERS),
            clues=bool(values.get("clues")),
            teams=int(pick("teams", TEAM_COUNTS)),
            names=tuple(team_name(values.get(f"name{team}", "")) for team in TEAM_COUNTS),
        )

    @classmethod
    def parse(cls, text: str) -> "Options":
        """Read what `str` wrote, or give the usual choices for no text."""
        return cls.of(dict(parse_qsl(text))) if text else cls()

    @property
    def fields(self) -> dict[str, str]:
        """Return the choices as a form would send them."""
        values = self._asdict() | {"clues": "on" * self.clues}
        names = {f"name{team}": name for team, name in enumerate(values.pop("names"), 1)}
        return {key: str(value) for key, value in (values | names).items()}

    def __str__(self) -> str:
        """Write the choices."""
        return urlencode({key: value for key, value in self.fields.items() if value})

    def revised(self, name: str, value: str) -> "Options":
        """Change one field."""
        return self.of(self.fields | {name: value})

    def as_game(self, *, is_spelling: bool) -> "Options":
        """Choose spelling or guessing, and keep the rules if they are of that game already."""
        game = "spell" if is_spelling else "plain"
        return self if is_spelling == self.is_spelling else self._replace(game=game)

    @property
    def is_spelling(self) -> bool:
        """Tell whether words are spelt, and not guessed."""
        return GAMES[self.game].rules.is_spelling

    @property
    def setup(self) -> Setup:
        """Return the rules and the misses."""
        return Setup(self.game, misses=allowance_for(self.game, self.misses))

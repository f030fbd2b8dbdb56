"""The games that are played through a solution.

Each course's are in order: short before long, and a rule on its own before it is mixed with others.
So the first game to go wrong points at one rule.
"""

from typing import NamedTuple

from hangman.engine.letters import GAP

HELP = "!"


class Script(NamedTuple):
    """A game, and what the player types in it."""

    secret: str
    """The word, or for a cheater, a gap for each letter."""
    moves: tuple[str, ...] = ()
    option: bool = False
    """Whether the course's extra is switched on: help, or testing mode."""
    misses: int = 0
    """The misses to ask for, where the player chooses."""


def _games(text: str, *, option: bool = False) -> tuple[Script, ...]:
    """Read games written as "secret:moves", where a move is a character or else (in brackets)."""
    games = (game.split(":") for game in text.split())
    return tuple(Script(secret, _moves(typed), option) for secret, typed in games)


def _moves(typed: str) -> tuple[str, ...]:
    """Split what is typed into lines."""
    before, _, rest = typed.partition("(")
    inside, _, after = rest.partition(")")
    return (*before, inside, *_moves(after)) if inside else tuple(before)


def _cheats(text: str, *, option: bool = False) -> tuple[Script, ...]:
    """Read games written as "length:misses:moves"."""
    games = (game.split(":") for game in text.split())
    return tuple(Script(GAP * int(n), _moves(typed), option, int(m)) for n, m, typed in games)


_LETTERS = _games(
    "tact:t dolphin:dp assess:sa tact:b tact:e "
    "jolly:a tact:i tact:o tact:u tact:y tact:bta apple:pbai "
    # Every consonant is missed once.
    "tact:dfgh tact:jklm tact:npqr tact:svwx jolly:zct"
)
_WINS = _games("tact:tac assess:sea dolphin:dolphin apple:bpalie banana:ndaeb quartz:zbtrauq")
_CAPITALS = _games("tact:TA tact:Bc tact:Ec tact:TAC")
_REPEATS = _games(
    "tact:ttb tact:bbc tact:eeb tact:bdbc tact:tatb tact:tbtd tact:ebec tact:ttac jolly:lalajoy"
)

MIT = (
    *_LETTERS,
    *_games("tact:eio tact:eibd tact:bdfghj apple:ubdfi jolly:jbdfghk dolphin:dolphaeu"),
    *_WINS,
    *_games("tact:eibtac apple:bdfghaple tact:taeibc"),
    *_CAPITALS,
    *_games("tact:$b tact:2t tact:t$2?b tact:$b#t%d tact:$$$$b tact:$2?#@_c tact:$$$$$$$$$"),
    *_games("jolly:a$2?#yjol tact:$$$$e$$$"),
    *_REPEATS,
    *_games("tact:tTb tact:Bbc tact:t$t$tb tact:ttttttac tact:bbbbbdfgh tact:$$$eeb"),
    *_games("tact:aAs$teeec tact:tttttttttt mitten:t$tmb?bi#en"),
)
NO_HINTS = _games("tact:t*b tact:t****ac")
HINTS = _games(
    "tact:t*b tact:*t ample:apl*m tact:t*a*c tact:te*b lunch:nch*b*u tact:b*t catch:ct*h* "
    "tact:t*$b tact:t****$$$$b tact:t$$$*b tact:t*tb tact:t*bdfghj ample:apl****me tact:eibt*ac"
)
REPEAT_PROBES = _games("tact:ttttt$b tact:bbbbb$t")
"""Games that go one way if repeats are free, and another if they are not."""

EDX = (
    *_LETTERS,
    *_games("tact:bdfghjkl tact:eioubdfg jolly:jbdfghkae dolphin:dolphiaeubcfgj"),
    *_WINS,
    *_games("tact:eioubdftac apple:aplbdfghjke"),
    *_REPEATS,
    *_games("tact:ttttttttttac tact:bbbbbbbbbdfghjkl"),
)

MIT_100L = (
    *_LETTERS,
    *_games("tact:eioubd tact:bdfghjklmn tact:beioud jolly:jbaeiuc apple:bdfgiouh tact:bdfeiou"),
    *_WINS,
    *_games("tact:eioubtac asleep:bcdfaslep"),
    *_CAPITALS,
    *_games("tact:$b tact:2t tact:(hi)b tact:(ab)t tact:(ta)b tact:t$2?#@b tact:$tac"),
    *_REPEATS,
    *_games("tact:tTb tact:Bbc tact:tttttb tact:!b tact:t!!b"),
    *_games("tact:tb tact:$eb tact:ttbb tact:bdfghjklmn tact:btac", option=True),
    *_games(
        "tact:!b assess:!b banana:b!d dolphin:!!!b dolphin:dolph!b dolphin:hinpo!b "
        "dolphin:dlphin! tact:ta! tact:tc! assess:ae! apple:aple tact:!!! "
        "dolphin:aeub! dolphin:aeu!b dolphin:aeubc!f dolphin:aeubcf!d dolphin:!!!!!b",
        option=True,
    ),
)

DUKE = (
    *_cheats("5:8:z 6:7:e 5:9:aeiou 6:12:eaiou 5:12:lycht 6:12:tlker 5:12:hcytd 7:9:aoeil"),
    *_cheats("5:12:eyulo 6:11:ltebd 5:12:uioae 6:12:rnmpe 4:7:taoun 3:6:cabou 6:12:eltcko"),
    *_cheats("5:2:zxq 6:1:zx 5:3:aeiouy 5:4:zyxwvuts 6:8:zxqjvwfygmshu"),
    *_cheats("5:7:zza 6:7:eea 5:7:zxza 6:9:eaea 5:2:zza 3:4:ccca"),
    *_cheats("5:7:z(+zebra) 6:7:z(+puzzle) 5:7:ae(+apple)"),
    *_cheats("5:9:aeiou 6:12:eltko 5:12:lycht", option=True),
)
CLEVER = _cheats("6:0:zxqjvwfygmshuinopdbca 5:0:zxqvwksrnmgbfjpdt")
"""Games that are lost even when a level allows many misses."""

"""Time and memory of the list reader at a course list's size, and at ten times that.

Run with `python -m benchmarks.lists`. Linear growth is a ratio near 10.
"""

import time
import tracemalloc
from collections.abc import Callable, Sequence
from itertools import cycle, islice, pairwise

import hangman
from hangman.lists.entries import MAX_BYTES, MAX_ENTRIES, ListError
from hangman.lists.reader import reading_steps

COURSE_SIZE = 55_900
FORMS: dict[str, Callable[[Sequence[str]], str]] = {
    "a word a line": "\n".join,
    "one line": " ".join,
    "accented": lambda words: "é\n".join(words),
    "word - clue": lambda words: "".join(f"{word} - a b\n" for word in words),
    "quoted CSV": lambda words: "".join(f'{word},"a, b"\n' for word in words),
}


def distinct_words(count: int) -> list[str]:
    """Make any number of words of one mean length, by giving shipped words a first letter."""
    stems = [word for word in hangman.load_words() if len(word) < 10]
    places = enumerate(islice(cycle(stems), count))
    return [chr(ord("a") + place // len(stems)) + stem for place, stem in places]


def timing(data: bytes) -> tuple[float, float]:
    """Return the processor seconds that a reading takes, and those of its longest step."""
    times = [time.process_time()]
    times += (time.process_time() for _ in reading_steps(data))
    times.append(time.process_time())
    return times[-1] - times[0], max(later - earlier for earlier, later in pairwise(times))


def peak_memory(data: bytes) -> int:
    """Return the most bytes held during a reading."""
    tracemalloc.start()
    for _ in reading_steps(data):
        pass
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def refusal_time(data: bytes) -> float:
    """Return the processor seconds until a list past a limit is refused."""
    start = time.process_time()
    try:
        timing(data)
    except ListError:
        return time.process_time() - start
    raise AssertionError("the list was accepted")


def main() -> None:
    """Print a row for each form of list."""
    sizes = [distinct_words(COURSE_SIZE), distinct_words(10 * COURSE_SIZE)]
    print(f"{'form':14}{'1x':>9}{'time ratio':>12}{'1x':>9}{'memory ratio':>14}  longest step")
    for name, form in FORMS.items():
        small, large = (form(words).encode() for words in sizes)
        seconds, step = min(timing(small) for _ in range(3))
        large_seconds, large_step = timing(large)
        memory = peak_memory(small)
        print(
            f"{name:14}{seconds * 1000:6.0f} ms{large_seconds / seconds:12.1f}"
            f"{memory / 1e6:6.1f} MB{peak_memory(large) / memory:14.1f}"
            f"  {step * 1000:.0f} ms at 1x, {large_step * 1000:.0f} ms at 10x"
        )
    print(f"too many bytes: refused in {refusal_time(b'a' * (MAX_BYTES + 1)) * 1000:.0f} ms")
    lines = b"word\n" * 2 * MAX_ENTRIES
    print(f"too many entries: refused in {refusal_time(lines) * 1000:.0f} ms")


if __name__ == "__main__":
    main()

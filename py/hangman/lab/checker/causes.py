"""Names the usual causes of a function's failure, which say more than its symptom does."""

import ast
from dataclasses import replace

from hangman.lab.checker.solution import GAMES, Solution
from hangman.lab.events import Finding, Verdict


def explained(solution: Solution, finding: Finding) -> Finding:
    """Put a changed signature or an unused argument in place of what it led to."""
    name, wanted = finding.function, _parameters(solution, finding.function)
    if not finding.is_failure or not wanted:
        return finding
    given = list(solution.parameters_of(name))
    is_miscalled = finding.came.startswith("TypeError") and not finding.lines
    if (is_miscalled and "argument" in finding.came) or given[:2] == wanted[::-1] != wanted:
        signature = f"{name}({', '.join(wanted)})"
        return replace(finding, verdict=Verdict.SIGNATURE, expected=signature)
    if finding.verdict is Verdict.RESULT:
        unused = (each for each in given[: len(wanted)] if _is_unused(solution, name, each))
        if ignored := next(unused, ""):
            return replace(finding, verdict=Verdict.IGNORES, expected=ignored)
    return finding


def _parameters(solution: Solution, name: str) -> list[str]:
    """Return the parameters that the assignment gives a function."""
    course = solution.course
    if name not in course.functions:
        return []
    word, guesses = course.parameters
    if name in GAMES:
        return [word, "with_help"] if course.has("help") else [word]
    return {
        "is_guessed": [word, guesses],
        "progress": [word, guesses],
        "available": [guesses],
        "match": ["my_word", "other_word"],
        "matches": ["my_word"],
    }[next(rule.key for rule in course.rules if rule.function == name)]


def _is_unused(solution: Solution, name: str, parameter: str) -> bool:
    """Tell whether a function never reads a parameter, or overwrites it first."""
    functions = {f.name: f for f in solution.program.tree.body if isinstance(f, ast.FunctionDef)}
    if name not in functions:
        return False
    for statement in functions[name].body:
        uses = [n.ctx for n in ast.walk(statement) if isinstance(n, ast.Name) and n.id == parameter]
        if uses:
            is_read = any(isinstance(use, ast.Load) for use in uses)
            return isinstance(statement, ast.Assign) and not is_read
    return True

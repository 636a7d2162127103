"""Steps as terms, so that one walk rewrites both them and their values."""

from playset.language.optimiser.terms import TRUE, Term

BLOCK, LET, RETURN, WHEN, FOR, WHILE = STEPS = (
    "steps",
    "let be",
    "give back",
    "when so",
    "for each",
    "while so",
)


def block(*steps: Term) -> Term:
    """Blocks among the steps are spread out in it."""
    spread = (inner for step in steps for inner in (step.parts if step.head == BLOCK else (step,)))
    return Term(BLOCK, tuple(spread))


NOTHING = block()


def let(variable: Term, value: Term) -> Term:
    return Term(LET, (variable, value))


def give(value: Term) -> Term:
    return Term(RETURN, (value,))


def when(condition: Term, then: Term, otherwise: Term = NOTHING) -> Term:
    return then if condition == TRUE else Term(WHEN, (condition, block(then), block(otherwise)))


def loop(member: Term, source: Term, body: Term, place: Term) -> Term:
    return Term(FOR, (member, source, block(body), place))


def guard_of(body: Term) -> tuple[Term, Term]:
    """The condition under which a block does anything, and what it then does."""
    if len(body.parts) == 1 and body.parts[0].head == WHEN:
        condition, then, otherwise = body.parts[0].parts
        if otherwise == NOTHING:
            return condition, then
    return TRUE, body

"""Cards in piles. A set of cards is as wide as a set of sites.

From CARD_NUMBERS the state has each card's pile, then the card below each, then CARD_FIELDS runs of
the cards' own numbers. TOPS has each pile's top card. The first PILES piles are off the board, and
each keeps its set from PILE_SETS on. The cards' flags lie between UNSEEN and there.
"""

from playset.language.kernel.chance import SHUFFLES, below, on_tape
from playset.language.kernel.guards import a_card, fail, spend
from playset.language.kernel.layout import (
    ALL_PILES,
    CARD_FIELDS,
    CARD_MOVED,
    CARD_NUMBERS,
    CARDS,
    DRAWS,
    EMPTY_PILE,
    HOLDERS,
    NO_CARD,
    NONE,
    PILE_SETS,
    PILES,
    PLAYERS,
    SHUFFLED,
    SITES,
    TAPED,
    TOPS,
    TRAIT_NUMBERS,
    TRAIT_SETS,
    TRAITS,
    UNSEEN,
    Ints,
    Sites,
)
from playset.language.kernel.primitives import (
    each,
    first,
    has,
    load,
    nth,
    only,
    record,
    size,
    store,
)


def all_cards(b: Ints) -> Sites:
    return load(b, b[TRAIT_SETS])


def with_trait(b: Ints, value: int) -> Sites:
    return load(b, b[TRAIT_SETS] + 1 + value) if value >= 0 else only(NONE)


def trait_number(b: Ints, value: int) -> int:
    return b[b[TRAIT_NUMBERS] + value] if value >= 0 else 0


def trait_of(b: Ints, trait: int, card: int) -> int:
    return b[b[TRAITS] + trait * b[CARDS] + card]


def pile_of(s: Ints, b: Ints, card: int) -> int:
    return s[b[CARD_NUMBERS] + card] if card >= 0 else NONE


def top_of(s: Ints, b: Ints, pile: int) -> int:
    return s[b[TOPS] + pile] if pile >= 0 else NONE


def _link(b: Ints, card: int) -> int:
    return b[CARD_NUMBERS] + b[CARDS] + card


def card_below(s: Ints, b: Ints, card: int) -> int:
    return s[_link(b, card)] if card >= 0 else NONE


def holder_of(b: Ints, pile: int) -> int:
    return b[b[HOLDERS] + pile] if 0 <= pile < b[PILES] else NONE


def site_of_pile(b: Ints, pile: int) -> int:
    return (pile - b[PILES]) % b[SITES] if pile >= b[PILES] else NONE


def _down_to(s: Ints, b: Ints, pile: int, last: int) -> Sites:
    """From the top, short of that card."""
    cards = only(NONE)
    card = top_of(s, b, pile)
    while card != last:
        cards = cards | only(card)
        card = s[_link(b, card)]
    return cards


def cards_in(s: Ints, b: Ints, pile: int) -> Sites:
    if 0 <= pile < b[PILES]:
        return load(s, b[PILE_SETS] + pile)
    return _down_to(s, b, pile, NONE)


def cards_above(s: Ints, b: Ints, card: int) -> Sites:
    return _down_to(s, b, pile_of(s, b, card), card)


def lowest_of(s: Ints, b: Ints, pile: int, among: Sites) -> int:
    lowest = NONE
    card = top_of(s, b, pile)
    while card != NONE:
        lowest = card if has(among, card) else lowest
        card = s[_link(b, card)]
    return lowest


def _lay(s: Ints, b: Ints, card: int, pile: int) -> None:
    s[b[CARD_NUMBERS] + card] = pile
    s[_link(b, card)] = s[b[TOPS] + pile]
    s[b[TOPS] + pile] = card


def _toggle(s: Ints, b: Ints, card: int, pile: int) -> None:
    if pile < b[PILES]:
        store(s, b[PILE_SETS] + pile, load(s, b[PILE_SETS] + pile) ^ only(card))


def move_card(s: Ints, b: Ints, w: Ints, place: int, card: int, pile: int) -> None:
    origin = pile_of(s, b, a_card(w, place, card))
    if pile < 0:
        fail(w, place, NO_CARD, 0)
    record(w, CARD_MOVED, place, card, origin, pile, 0)
    link = b[TOPS] + origin
    while s[link] != card:
        link = _link(b, s[link])
    s[link] = s[_link(b, card)]
    _toggle(s, b, card, origin)
    _toggle(s, b, card, pile)
    _lay(s, b, card, pile)


def move_cards(s: Ints, b: Ints, w: Ints, place: int, cards: Sites, pile: int) -> None:
    """Pile by pile, in the order of their numbers, which no secret can change."""
    spend(w, place, size(cards))
    while cards:
        origin = b[ALL_PILES]
        for one in each(cards):
            origin = min(origin, pile_of(s, b, one))
        card = lowest_of(s, b, origin, cards)
        cards = cards & ~only(card)
        move_card(s, b, w, place, card, pile)


def draw_cards(s: Ints, b: Ints, w: Ints, place: int, origin: int, pile: int, count: int) -> None:
    spend(w, place, count)
    for _ in range(count):
        card = top_of(s, b, origin)
        if card == NONE:
            fail(w, place, EMPTY_PILE, 0)
        move_card(s, b, w, place, card, pile)


def deal_cards(s: Ints, b: Ints, w: Ints, place: int, origin: int, hands: int, count: int) -> None:
    for _ in range(count):
        for seat in range(b[PLAYERS]):
            draw_cards(s, b, w, place, origin, hands + seat, 1)


def shuffle(s: Ints, b: Ints, w: Ints, place: int, pile: int) -> None:
    cards = cards_in(s, b, pile)
    if not cards:
        return
    spend(w, place, size(cards))
    record(w, SHUFFLED, place, pile, 0, 0, 0)
    s[b[TOPS] + pile] = NONE
    for left in range(size(cards), 0, -1):
        card = _next_on_tape(w, cards) if w[TAPED] else nth(cards, below(s, left))
        cards = cards & ~only(card)
        _lay(s, b, card, pile)
    if w[TAPED]:
        w[DRAWS] += b[CARDS]


def _next_on_tape(w: Ints, cards: Sites) -> int:
    """Each card has a key there, so two change places when their keys do."""
    least = first(cards)
    for card in each(cards):
        least = card if w[on_tape(w[DRAWS] + card)] < w[on_tape(w[DRAWS] + least)] else least
    w[SHUFFLES + least] = w[DRAWS]
    return least


def disguise(s: Ints, b: Ints, truth: Ints, unseen: Sites, at_random: bool) -> None:
    """Deals the unseen cards to their places again, in an order that tells nothing of the truth."""
    store(s, b[UNSEEN], unseen)
    for slot in range(b[UNSEEN] + 1, b[PILE_SETS] + b[PILES]):
        store(s, slot, load(truth, slot) & ~unseen)
    left = unseen
    for pile in range(b[ALL_PILES]):
        link = b[TOPS] + pile
        card = truth[link]
        while card != NONE:
            s[link] = card
            if has(unseen, card):
                s[link] = nth(left, below(s, size(left))) if at_random else first(left)
                left = left & ~only(s[link])
                _stand_in(s, b, truth, s[link], card)
            link = _link(b, s[link])
            card = truth[_link(b, card)]
        s[link] = NONE


def _stand_in(s: Ints, b: Ints, truth: Ints, double: int, card: int) -> None:
    pile = pile_of(truth, b, card)
    s[b[CARD_NUMBERS] + double] = pile
    _toggle(s, b, double, pile)
    for run in range(2, 2 + b[CARD_FIELDS]):
        start = b[CARD_NUMBERS] + run * b[CARDS]
        s[start + double] = truth[start + card]
    for slot in range(b[UNSEEN] + 1, b[PILE_SETS]):
        if has(load(truth, slot), card):
            store(s, slot, load(s, slot) | only(double))


def same_place(s: Ints, b: Ints, other: Ints, card: int) -> int:
    """The card that lies in the other state where this one lies in `s`."""
    pile = pile_of(s, b, card)
    here = top_of(s, b, pile)
    there = top_of(other, b, pile)
    while here != card:
        here = card_below(s, b, here)
        there = card_below(other, b, there)
    return there

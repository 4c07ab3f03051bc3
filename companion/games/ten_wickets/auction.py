"""The table: three wickets on offer, the bids, good balls and hands."""

from msgspec.structs import replace

from companion.errors import Refusal
from companion.games.ten_wickets.entries import HIGHEST_CARD, Batter, Bid, Deal, Draw, FixTable, FixWicket
from companion.games.ten_wickets.sheet import Sheet
from companion.games.values import Players, Value, with_item
from companion.games.words import count

GOOD_BALLS = 6
MOST_GOOD_BALLS_HELD = 3
GOOD_BALL_RUNS = 10
FULL_HAND = 8


class Offer(Value, frozen=True):
    batter: Batter
    printed_minimum: int
    good_balls: int = 0
    bids: tuple[int | None, int | None] = (None, None)
    cards: tuple[int | None, int | None] = (0, 0)  # in each bid; None where not counted

    @property
    def minimum(self) -> int:
        return max(1, self.printed_minimum - GOOD_BALL_RUNS * self.good_balls)

    @property
    def leader(self) -> int | None:
        first, second = self.bids[0] or 0, self.bids[1] or 0
        return None if first == second else int(second > first)

    def helped(self, good_balls: int) -> "Offer":
        return replace(self, good_balls=self.good_balls + good_balls)

    def with_bid(self, player: int, runs: int | None, cards: int | None) -> "Offer":
        return replace(
            self, bids=with_item(self.bids, player, runs), cards=with_item(self.cards, player, cards)
        )

    def least_bid(self, player: int) -> int:
        rival = self.bids[1 - player] or 0
        return max(self.minimum, rival + (self.leader == player))


class Table(Value, frozen=True):
    players: Players
    turn: int = 0
    slots: tuple[Offer | None, ...] = (None, None, None)
    good_balls: tuple[int | None, int | None] = (0, 0)  # None, like a hand, where not known
    hands: tuple[int | None, int | None] = (6, 6)

    @property
    def name(self) -> str:
        """The name of the player whose turn it is."""
        return self.players[self.turn]

    def leads(self, player: int) -> list[Offer]:
        return [offer for offer in self.slots if offer and offer.leader == player]

    def taker(self, slot: int) -> int:
        """Return the leader on a slot's wicket, or with none the player to move, whom the rules refuse."""
        offer = self.slots[slot]
        return self.turn if not offer or offer.leader is None else offer.leader

    def leads_on_two(self, player: int) -> bool:
        return len(self.leads(player)) >= 2

    @property
    def must_take(self) -> bool:
        return self.leads_on_two(self.turn)

    @property
    def supply(self) -> int:
        """How many good balls are in the supply, counting any in a hand that is not known."""
        return GOOD_BALLS - self.good_balls_held - sum(offer.good_balls for offer in self.slots if offer)

    @property
    def has_untapped(self) -> bool:
        """Whether either player's count of good balls is unknown, as after a turn that nobody entered."""
        return None in self.good_balls

    @property
    def good_balls_held(self) -> int:
        return sum(filter(None, self.good_balls))

    @property
    def gives_good_ball(self) -> bool:
        return self.supply > 0 and (self.good_balls[self.turn] or 0) < MOST_GOOD_BALLS_HELD

    @property
    def empty_slot(self) -> int | None:
        return self.slots.index(None) if None in self.slots else None

    def good_balls_for(self, offer: Offer) -> int:
        """Return how many good balls the player whose turn it is may add to a bid on this offer."""
        held = self.good_balls[self.turn]
        return 0 if any(offer.bids) else min(MOST_GOOD_BALLS_HELD, self.supply) if held is None else held

    def uncounted(self, player: int) -> "Table":
        """Return the table with this player's count of good balls marked as unknown."""
        return replace(self, good_balls=with_item(self.good_balls, player, None))


def deal(table: Table, entry: Deal) -> Table:
    if table.slots[entry.slot]:
        raise Refusal("That place already has a wicket on offer.")
    return replace(table, slots=with_item(table.slots, entry.slot, Offer(entry.batter, entry.minimum)))


def check_turn(table: Table, player: int, taking: bool = False) -> None:
    if table.empty_slot is not None:
        raise Refusal("Three wickets must be on offer.", "Enter the new batter and minimum first.")
    if player != table.turn:
        raise Refusal(f"It is {table.name}’s turn.")
    if table.must_take and not taking:
        raise Refusal(f"{table.name} leads on two wickets, so must take one.")


def end_turn(table: Table) -> Table:
    return replace(table, turn=1 - table.turn)


def why_hand_cannot_draw(table: Table, good_ball: bool) -> str:
    hand = table.hands[table.turn]
    if hand is not None and hand >= FULL_HAND:
        return f"{table.name} holds {hand} cards. With eight or more you may not get runs."
    if hand == 0 and not good_ball:
        return f"{table.name} has no card to discard. Draw one with a good ball instead."
    return ""


def draw(table: Table, entry: Draw) -> Table:
    check_turn(table, entry.player)
    if not entry.uncounted and (why := why_hand_cannot_draw(table, entry.good_ball)):
        raise Refusal(why)
    player, hand = table.turn, None if entry.uncounted else table.hands[table.turn]
    held = table.good_balls[player]
    if held is not None and entry.good_ball and table.gives_good_ball:
        may_be_none_left = table.has_untapped and table.supply <= MOST_GOOD_BALLS_HELD
        held = None if may_be_none_left else held + 1
    hands = with_item(table.hands, player, None if hand is None else hand + 1)
    return end_turn(replace(table, hands=hands, good_balls=with_item(table.good_balls, player, held)))


def untapped(table: Table, player: int) -> Table:
    """End a turn in which the player got runs that were not entered, so that their hand is now unknown."""
    check_turn(table, player)
    return end_turn(replace(table.uncounted(player), hands=with_item(table.hands, player, None)))


def bid(table: Table, entry: Bid) -> Table:
    check_turn(table, entry.player)
    table = table.uncounted(entry.player) if entry.uncounted else table
    player, offer, held = table.turn, table.slots[entry.slot], table.good_balls[table.turn]
    assert offer
    if entry.good_balls > table.good_balls_for(offer):
        if any(offer.bids):
            raise Refusal("Good balls go only with the very first bid on a wicket.")
        holds = "can hold only" if held is None else "holds"
        raise Refusal(f"{table.name} {holds} {count(table.good_balls_for(offer), 'good ball')}.")
    offer = offer.helped(entry.good_balls)
    if entry.runs < offer.least_bid(player):
        raise Refusal(why_too_low(table, offer, entry.runs))
    hand = _hand_after(table, offer, entry)
    return replace(
        end_turn(table),
        slots=with_item(table.slots, entry.slot, offer.with_bid(player, entry.runs, entry.cards)),
        good_balls=with_item(table.good_balls, player, held and held - entry.good_balls),
        hands=with_item(table.hands, player, hand),
    )


def why_too_low(table: Table, offer: Offer, runs: int) -> str:
    rival = f"{table.players[1 - table.turn]}’s {offer.bids[1 - table.turn]}"
    if runs < offer.minimum:
        return f"A bid must reach the minimum, which is {offer.minimum} here."
    if offer.leader == table.turn:
        return f"{table.name} was leading, so must stay ahead of {rival}."
    return f"A bid must equal or beat {rival}."


def check_cards(cards: int, runs: int) -> None:
    if not cards <= runs <= cards * HIGHEST_CARD:
        raise Refusal(
            f"{count(cards, 'card')} cannot make {runs}: each is worth 1 to {HIGHEST_CARD}. "
            "Enter every card of the bid."
        )


def _hand_after(table: Table, offer: Offer, entry: Bid) -> int | None:
    if entry.cards is None:
        return None
    check_cards(entry.cards, entry.runs)
    hand, taken_back = table.hands[table.turn], offer.cards[table.turn]
    if hand is None or taken_back is None:
        return None
    if entry.cards > hand + taken_back:
        raise Refusal(f"{table.name} has {count(hand + taken_back, 'card')} to bid with, not {entry.cards}.")
    return hand + taken_back - entry.cards


def take(table: Table, player: int, slot: int, sheet: Sheet) -> tuple[Table, Offer]:
    """Lift a wicket from the table. `sheet` is the opponent's, whose columns limit the taker."""
    check_turn(table, player, taking=True)
    offer = table.slots[slot]
    assert offer
    if offer.leader != player:
        raise Refusal(f"{table.name} does not lead on that wicket, so cannot take it.")
    if sheet.is_full_for(offer.batter):
        full = f"{table.players[1 - player]}’s {offer.batter} column is full"
        if not table.must_take:
            raise Refusal(f"{full}, so this wicket cannot be taken by choice.")
        if not all(sheet.is_full_for(lead.batter) for lead in table.leads(player)):
            raise Refusal(f"{full}, so {table.name} must take the other wicket.")
    return replace(end_turn(table), slots=with_item(table.slots, slot, None)), offer


def fix(table: Table, entry: FixTable | FixWicket) -> Table:
    """Return the table as a fix entry says that it really lies, without asking how that came about."""
    if isinstance(entry, FixTable):
        good_balls, hands = (entry.good_balls0, entry.good_balls1), (entry.hand0, entry.hand1)
        table = replace(table, turn=entry.turn, good_balls=good_balls, hands=hands)
    else:
        table = replace(table, slots=with_item(table.slots, entry.slot, offer_of(entry)))
    check_supply(table)
    return table


def offer_of(entry: FixWicket) -> Offer:
    cards = (entry.cards0 if entry.bid0 else 0, entry.cards1 if entry.bid1 else 0)
    return Offer(entry.batter, entry.minimum, entry.good_balls, (entry.bid0, entry.bid1), cards)


def check_supply(table: Table) -> None:
    if table.supply < 0:
        raise Refusal(
            f"That makes {GOOD_BALLS - table.supply} good balls in hands and on wickets, and there are six."
        )

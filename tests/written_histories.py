"""Random legal hands, with at most one planted fault, written in each site's format."""

from floorcall import Hand
from floorcall.books import site_rules

NAMES = ["Ann", "Raj: calls 5", "Lee (2)", "Zoë", "=Tom", "Mia B", "Kit"]
STREETS = ["preflop", "flop", "turn", "river"]
DEALS = {"N": Hand.no_limit, "P": Hand.pot_limit, "F": Hand.fixed_limit}


class Story:
    """One hand at 10/20. `planted` is the index of the event that holds the fault, if any."""

    def __init__(self, rng, site, limit, fault=None):
        self.limit, self.ante = limit, rng.choice([0, 0, 2])
        self.stacks = [rng.randint(23, rng.choice([70, 900])) for _ in range(rng.randint(2, 7))]
        self.names = NAMES[: len(self.stacks)]
        self.blinds = (1, 0) if len(self.stacks) == 2 else (0, 1)
        self.events = []  # Street, seat, action, street total, chips added, all-in.
        self.planted = None
        hand = DEALS[limit](self.stacks, (10, 20), ante=self.ante, rules=site_rules(site))
        while hand.actor is not None and self.planted is None:
            if not (fault and rng.random() < 0.5 and self.plant(hand, fault)):
                self.play(hand, rng)
        if self.planted is None:
            self.returned = hand.returned
            self.won = hand.awards([[seat] for seat in rng.sample(hand.live, len(hand.live))])
            self.pot = hand.pot
            if fault == "wrong-payout":
                self.mispay(hand, rng)
        else:
            self.give_up(hand)

    def note(self, hand, seat, action, total):
        added = total - hand.wagers[seat]
        self.events.append((hand.street, seat, action, total, added, added == hand.stacks[seat]))

    def play(self, hand, rng):
        before, legal, roll = hand.copy(), hand.legal, rng.random()
        if legal.min_raise_to and roll < (0.75 if self.limit == "F" else 0.35):
            hand.raise_to(rng.choice([legal.min_raise_to, legal.max_raise_to]))
        elif legal.to_call and roll > 0.8:
            hand.fold()
        else:
            hand.call()
        self.note(before, *hand.log[-1][1:])

    def plant(self, hand, fault):
        seat, legal = hand.actor, hand.legal
        least, most = legal.min_raise_to, legal.max_raise_to
        everything = hand.wagers[seat] + hand.stacks[seat]
        others = [s for s in hand.live if s != seat and hand.stacks[s]]
        action, total = "raise" if legal.call_to else "bet", None
        if fault == "under-minimum" and least and legal.call_to + 1 < least:
            total = least - 1
        elif fault == "over-pot" and most and most < everything:
            total = most + 1
        elif fault == "over-cap" and legal.closed == "capped":
            total = min(everything, legal.call_to + (40 if hand.street in STREETS[2:] else 20))
        elif fault == "not-reopened" and legal.closed == fault:
            total = everything
        elif fault == "over-stack" and least:
            total = everything + 1
        elif fault == "wrong-call" and legal.to_call > 1 and others:
            action, total = "call", legal.call_to - 1
        elif fault == "out-of-turn" and others:
            seat = others[0]
            action, total = "fold", hand.wagers[seat]
        if total is not None:
            self.planted = len(self.events)
            self.note(hand, seat, action, total)
        return total is not None

    def give_up(self, hand):
        """After a fault everyone with chips folds, and its author takes the pot."""
        street, author, _, _, added, _ = self.events[-1]
        size = len(self.stacks)
        for seat in ((author + step) % size for step in range(1, size)):
            if seat in hand.live and hand.stacks[seat]:
                self.events.append((street, seat, "fold", hand.wagers[seat], 0, False))
        paid = [start - now for start, now in zip(self.stacks, hand.stacks, strict=True)]
        paid[author] += added
        back = max(0, paid[author] - max(paid[:author] + paid[author + 1 :]))
        self.pot = sum(paid) - back
        self.returned = [back * (seat == author) for seat in range(size)]
        self.won = [self.pot * (seat == author) for seat in range(size)]

    def mispay(self, hand, rng):
        """A chip too many, or the whole pot to a player who could not win it all."""
        self.planted = len(self.events)
        outsiders = [s for s in range(len(self.stacks)) if s not in hand.pots[-1].eligible]
        if outsiders and rng.random() < 0.7:
            lucky = rng.choice(outsiders)
            self.won = [self.pot * (seat == lucky) for seat in range(len(self.stacks))]
        else:
            self.won[self.won.index(max(self.won))] += 1

    def by_street(self):
        """The events, with a street's name before its first one."""
        dealt = "preflop"
        for event in self.events:
            if event[0] != dealt:
                yield (dealt := event[0])
            yield event

    def paid(self, seat):
        posted = self.ante + dict(zip(self.blinds, (10, 20), strict=True)).get(seat, 0)
        return posted + sum(event[4] for event in self.events if event[1] == seat)


def phh(story, number):
    size = len(story.stacks)
    actions = [f"d dh p{seat + 1} ????" for seat in range(size)]
    for event in story.by_street():
        if isinstance(event, str):
            actions.append("d db ??")
        else:
            _, seat, action, total, _, _ = event
            code = {"fold": "f", "check": "cc", "call": "cc"}.get(action, f"cbr {total}")
            actions.append(f"p{seat + 1} {code}")
    ends = [story.stacks[s] - story.paid(s) + story.returned[s] + story.won[s] for s in range(size)]
    return "\n".join(
        [
            f"[{number}]",
            f"variant = '{ {'N': 'NT', 'P': 'PO', 'F': 'FT'}[story.limit] }'",
            "ante_trimming_status = true",
            f"antes = {[story.ante] * size}",
            f"blinds_or_straddles = {[10, 20] + [0] * (size - 2)}",
            "small_bet = 20\nbig_bet = 40" if story.limit == "F" else "min_bet = 20",
            f"starting_stacks = {story.stacks}",
            f"actions = {actions}",
            f"players = {story.names}",
            f"finishing_stacks = {[max(0, end) for end in ends]}\n\n",
        ]
    )


def _client(story, header, colon, winamax=False):
    names, size = story.names, len(story.stacks)
    lines = [header, f"Table 'Oak' 9-max Seat #{size} is the button"]
    lines += [
        f"Seat {seat + 1}: {names[seat]} ({stack}{'' if winamax else ' in chips'})"
        for seat, stack in enumerate(story.stacks)
    ]
    ante = "posts ante" if winamax else "posts the ante"
    lines += [f"{name}{colon} {ante} {story.ante}" for name in names if story.ante]
    lines.append(f"{names[story.blinds[0]]}{colon} posts small blind 10")
    lines += [f"{names[story.blinds[1]]}{colon} posts big blind 20", "*** HOLE CARDS ***"]
    level = 20
    for event in story.by_street():
        if isinstance(event, str):
            lines.append(f"*** {event.upper()} *** [2c 7d 9h]")
            level = 0
            continue
        _, seat, action, total, added, all_in = event
        did = {
            "call": f"calls {added}",
            "bet": f"bets {added}",
            "raise": f"raises {total - level} to {total}",
        }
        lines.append(
            f"{names[seat]}{colon} {did.get(action, action + 's')}{' and is all-in' * all_in}"
        )
        level = max(level, total)
    won, pot = story.won, story.pot
    if winamax:  # An uncalled bet stays in the pot, and is collected.
        won = [sum(pair) for pair in zip(won, story.returned, strict=True)]
        pot += sum(story.returned)
    else:
        lines += [
            f"Uncalled bet ({n}) returned to {names[s]}" for s, n in enumerate(story.returned) if n
        ]
    lines += [f"{names[seat]} collected {n} from pot" for seat, n in enumerate(won) if n]
    return "\n".join([*lines, "*** SUMMARY ***", f"Total pot {pot} | Rake 0\n\n\n"])


def pokerstars(story, number):
    game = {
        "N": "Hold'em No Limit (10/20)",
        "P": "Omaha Pot Limit (10/20)",
        "F": "Hold'em Limit (20/40)",
    }
    return _client(
        story, f"PokerStars Hand #{number}:  {game[story.limit]} - 2026/03/01 20:00:00 ET", ":"
    )


def ggpoker(story, number):
    game = {"N": "Hold'em No Limit", "P": "PLO"}[story.limit]
    return _client(story, f"Poker Hand #HD{number}: {game} (10/20) - 2026/03/01 20:00:00", ":")


def winamax(story, number):
    game = {"N": "Holdem no limit", "P": "Omaha pot limit"}[story.limit]
    header = f"Winamax Poker - CashGame - HandId: #{number}-1-1 - {game} (10/20) - 2026/03/01"
    return _client(story, header, "", winamax=True)


def pokernow(story, number):
    """One hand's rows, newest first, with no heading."""
    names = [f'"{name} @ id{seat}"' for seat, name in enumerate(story.names)]
    game = {"N": "No Limit Texas Hold'em", "P": "Pot Limit Omaha Hi"}[story.limit]
    stacks = " | ".join(f"#{s + 1} {names[s]} ({stack})" for s, stack in enumerate(story.stacks))
    rows = [f"-- starting hand #{number} (id: h{number})  ({game}) (dealer: {names[-1]}) --"]
    rows += [f"Player stacks: {stacks}"]
    rows += [f"{name} posts an ante of {story.ante}" for name in names if story.ante]
    rows.append(f"{names[story.blinds[0]]} posts a small blind of 10")
    rows.append(f"{names[story.blinds[1]]} posts a big blind of 20")
    for event in story.by_street():
        if isinstance(event, str):
            rows.append(f"{event.capitalize()}:  [2♣, 7♦, 10♥]")
            continue
        _, seat, action, total, _, all_in = event
        did = {"call": f"calls {total}", "bet": f"bets {total}", "raise": f"raises to {total}"}
        rows.append(f"{names[seat]} {did.get(action, action + 's')}{' and go all in' * all_in}")
    rows += [
        f"Uncalled bet of {n} returned to {names[s]}" for s, n in enumerate(story.returned) if n
    ]
    rows += [f"{names[seat]} collected {n} from pot" for seat, n in enumerate(story.won) if n]
    rows.append(f"-- ending hand #{number} --")
    cells = [row.replace('"', '""') for row in rows]
    lines = [
        f'"{cell}",2026-03-01T20:00:00.000Z,{number * 1000 + n}\n' for n, cell in enumerate(cells)
    ]
    return "".join(reversed(lines))


WRITERS = {writer.__name__: writer for writer in (phh, pokerstars, ggpoker, winamax, pokernow)}


def limits(site):
    return "NPF" if site in ("phh", "pokerstars") else "NP"


def history(site, stories):
    hands = [WRITERS[site](story, number) for number, story in enumerate(stories, 1)]
    return "entry,at,order\n" + "".join(reversed(hands)) if site == "pokernow" else "".join(hands)


def legal_history(site, rng, count):
    return history(site, [Story(rng, site, rng.choice(limits(site))) for _ in range(count)])

# SPDX-License-Identifier: MIT
"""Golf, Dominoes and the screens around them, used with nothing but AT-SPI."""

import re
import unittest

import desktop
from desktop import Reader, until

COLUMNS = """Foundations: TH
JD 5H KH AS 4H
2D KD 3H AH AC
9H KC 2S 3C 4D
JC 9S KS 4C 7S
5D 5S 9D 5C 3S
7H AD QD TS TD
7C QC JS QH 4S"""
STOCK = "8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H".split()
CARD = re.compile(r"\w+ of (?:clubs|diamonds|hearts|spades)")
TILE = re.compile(r"\b[0-6]-[0-6]\b")
# South has no six, and so must pass or draw at once.
HANDS = [["6-6", "0-1", "1-2", "2-3", "4-6", "5-6", "0-6"],
         ["4-5", "0-2", "1-3", "2-4", "3-5", "3-4", "1-5"]]
BONEYARD = "0-0 1-6 1-1 2-2 0-3 3-3 0-4 1-4 4-4 0-5 2-5 5-5 2-6 3-6".split()


def golf(stock):
    return Reader(record={"game": "golf", "board": f"Talon: {' '.join(stock)}\n{COLUMNS}"})


def dominoes(*players, rules="classic"):
    seats = [{"name": name, "player": player} for name, player in zip(("North", "South"), players)]
    return Reader(record={"game": "dominoes", "rules": rules, "hands": HANDS,
                          "boneyard": BONEYARD, "seats": seats})


def open_team():
    """North and South are partners, and West and East share the tiles that would be the boneyard."""
    seats = [{"name": name, "player": player} for name, player in
             zip(("North", "West", "South", "East"), ("human", "heaviest") * 2)]
    return Reader(record={"game": "dominoes", "partners": True, "open": True, "seats": seats,
                          "hands": [HANDS[0], BONEYARD[:7], HANDS[1], BONEYARD[7:]]})


def tiles_in(words):
    return {"-".join(sorted(tile.split("-"))) for tile in TILE.findall(str(words))}


class Golf(unittest.TestCase):
    def test_a_deal_is_played_to_its_end_and_every_move_is_spoken(self):
        with golf(STOCK) as reader:
            reader.button("Stock")
            cards = [thing for thing in reader.things() if CARD.fullmatch(thing.name)]
            self.assertEqual(len({card.name for card in cards}), 36)
            self.assertTrue(all(card.detail and card.place().width > 0 for card in cards))
            self.assertIn("four of hearts", reader.press(reader.button("four of hearts")).lower())

            turned = []
            while not re.search("deal is lost|You won", reader.spoken[-1]):
                card = reader.find(lambda thing: "playable" in thing.detail and thing.is_button)
                said = reader.press(card or reader.button("Stock"))
                if card:
                    self.assertIn(f"Played the {card.name}", said)
                else:
                    turned += re.findall(f"Turned the ({CARD.pattern})", said)
            self.assertEqual(len(set(turned)), len(STOCK))
            self.assertFalse(set(turned) & {card.name for card in cards})
            self.assertIsNone(reader.find(lambda t: t.is_enabled and t.name == "Stock"))

    def test_a_move_is_heard_although_the_next_is_made_before_the_reader_asks(self):
        with golf(STOCK) as reader:
            reader.take_keyboard()
            reader.type("0", "0", "0")  # nothing is asked of the game meanwhile
            until(lambda: " ".join(reader.spoken).count("Turned the") == 3,
                  lambda: f"three turns in {reader.spoken}")

    def test_the_order_of_the_stock_cannot_be_read(self):
        def all_that_is_told(stock):
            with golf(stock) as reader:
                reader.button("Stock")
                reader.take_keyboard()
                until(lambda: reader.find(lambda thing: thing.name == "ten of hearts"), "the board")
                reader.type("F2")
                until(lambda: reader.find(lambda thing: "Pile: " in thing.name), "the description")
                return str(reader.things())

        told = all_that_is_told(STOCK)
        self.assertEqual(told, all_that_is_told(STOCK[::-1]))
        self.assertEqual(len(set(CARD.findall(told))), 36)


class Dominoes(unittest.TestCase):
    def play_out(self, reader, check):
        """Lays the first tile that fits, or passes. `check` sees the table before each press."""
        def next_button(before):
            things = reader.things()
            if str(things) == before:
                return None  # the last press has not worked yet
            # The bar keeps its Pass between turns. The one that takes the focus is for this turn.
            usable = [thing for thing in things if thing.is_button and thing.is_enabled
                      and (thing.is_focusable or thing.name not in ("Pass", "Draw"))]
            for wanted in (r"^Another hand", r"^Show my tiles", r"^Lay \d", r", which fits", r"^Pass", r"^Draw"):
                for thing in usable:
                    if re.search(wanted, f"{thing.name} {thing.detail}"):
                        return thing, things
            return None

        things = None
        while True:
            button, things = until(lambda: next_button(str(things)), lambda: f"a turn at {reader.things()}")
            if button.name == "Another hand":
                return until(lambda: re.search("wins?!|Nobody wins", " ".join(reader.spoken)), "the result")
            check(things)
            button.act("Press")

    def test_a_hand_against_the_computer_whose_tiles_cannot_be_read(self):
        def check(things):
            laid = tiles_in([thing for thing in things if "In the line" in thing.detail])
            self.assertEqual(tiles_in(things), laid | set(HANDS[0]))

        with dominoes("human", "heaviest") as reader:
            self.play_out(reader, check)
            laid = tiles_in(reader.things(lambda thing: "In the line" in thing.detail))
            self.assertTrue(laid & set(HANDS[1]))
            # The opening may have been spoken before anyone listened.
            self.assertEqual(tiles_in(reader.spoken) & set(HANDS[1]), laid & set(HANDS[1]))

    def test_partners_with_open_hands_read_both_racks_and_no_other(self):
        def check(things):
            laid = tiles_in([thing for thing in things if "In the line" in thing.detail])
            self.assertEqual(tiles_in(things), laid | set(HANDS[0] + HANDS[1]))
            self.assertNotIn("Show my tiles", [thing.name for thing in things])

        with open_team() as reader:
            self.play_out(reader, check)
            laid = tiles_in(reader.things(lambda thing: "In the line" in thing.detail))
            self.assertLessEqual(tiles_in(reader.spoken) & set(BONEYARD), laid)

    def test_two_humans_read_only_their_own_tiles_and_only_once_ready(self):
        for rules in ("classic", "draw"):
            with self.subTest(rules), dominoes("human", "human", rules=rules) as reader:
                self.watch_two_humans(reader, rules)

    def watch_two_humans(self, reader, rules):
        hands = [set(hand) for hand in HANDS]
        turns = 0  # North's 6-6 opens, so the odd ones are South's
        drawn = []

        def check(things):
            nonlocal turns
            laid = tiles_in([thing for thing in things if "In the line" in thing.detail])
            held = tiles_in(things) - laid
            if any(thing.name == "Show my tiles" for thing in things):
                turns += 1
                self.assertEqual(held, set())
                return
            self.assertEqual(held, hands[turns % 2] - laid, things)
            if any(thing.is_button and thing.name == "Draw" for thing in things):
                drawn.append(BONEYARD[len(drawn)])
                hands[turns % 2].add(drawn[-1])

        self.play_out(reader, check)
        self.assertGreater(turns, 4)
        self.assertEqual(bool(drawn), rules == "draw")
        # A tile is spoken when it is laid, or to whoever draws it.
        private = [words for words in reader.spoken
                   if TILE.search(words) and not re.search(r"laid|had to open", words)]
        self.assertEqual(private, [f"You drew {tile}." for tile in drawn])


class Focus(unittest.TestCase):
    def test_the_focus_is_followed_from_the_home_screen_into_a_game(self):
        def focused(name):
            until(lambda: reader.find(lambda t: t.name == name and t.is_focused), f"focus on {name}")

        with Reader() as reader:
            reader.take_keyboard()
            focused("Golf")
            reader.type("Right")
            focused("Dominoes")
            reader.button("Golf").act("SetFocus")
            focused("Golf")
            self.assertIn("Pile: ", reader.hearing(lambda: reader.type("Return")))


class Screens(unittest.TestCase):
    def check(self, reader, said, words):
        self.assertIn(words, said)
        sentences = re.split(r"(?<=[.!?]) ", said)
        self.assertEqual(len(sentences), len(set(sentences)), f"Something is said twice in: {said}")
        for thing in reader.things():
            self.assertRegex(thing.name, r"\w" if thing.is_focusable else r".", f"{thing} after: {said}")

    def test_each_is_spoken_once_and_names_whatever_takes_the_focus(self):
        def step(key, words):
            heard = len(reader.spoken)
            reader.type(key)
            said = until(lambda: next((each for each in reader.spoken[heard:] if words in each), None),
                         lambda: f"{words} in {reader.spoken[heard:]}")
            self.check(reader, said, words)

        def choose(name):
            reader.button(name).act("Press")
            until(lambda: reader.find(lambda t: t.name == name and t.is_focused), f"focus on {name}")

        with Reader() as reader:
            reader.take_keyboard()
            self.check(reader, reader.spoken[0], "Home")
            for key, words in (("c", "Daily games"), ("o", "Preferences"), ("F1", "Rules"),
                               ("d", "Demonstration")):
                step(key, words)
                step("Escape", "Home")
            reader.type("p")
            reader.button("Medals")
            step("m", "medals")
            step("Escape", "Home")
            step("t", "Golf")
            choose("Courses")
            step("Return", "Meadow course")
            step("ctrl+2", "Dominoes")
            for name, words in (("House rules", "House rules"), ("Player 1", "Seat 1")):
                self.check(reader, reader.press(reader.button(name)), words)
                step("Escape", "Dominoes")
            step("ctrl+3", "Jacks")
            choose("Puzzle")
            step("Return", "Plainsies")

    def test_a_challenge_says_the_score_to_beat_and_progress_says_its_figures(self):
        moves = "0" * len(STOCK)
        with Reader("--game", "golf", "--deal", "1") as reader:
            reader.take_keyboard()
            reader.play_golf(moves, moves)
            while "deal is lost" not in reader.spoken[-1]:
                reader.press(reader.find(lambda t: "playable" in t.detail and t.is_button))
            reader.press(reader.button("Challenge a friend"))
            self.check(reader, reader.hearing(lambda: reader.type("ctrl+v")), "To beat: ")
            reader.type("ctrl+i")
            until(lambda: "You have won" in reader.spoken[-1], lambda: f"Progress in {reader.spoken}")
            self.assertIn("Played. 1.", reader.hearing(lambda: reader.type("F2")))


if __name__ == "__main__":
    desktop.main()

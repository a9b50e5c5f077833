"""Running games in the terminal: whose move it is, whose hand shows, and when to save."""

from contextlib import suppress

from gofish.engine.errors import GoFishError
from gofish.engine.moves import Claim, Move
from gofish.engine.view import View
from gofish.terminal.claiming import guide_claim
from gofish.terminal.keyboard import TimeUp
from gofish.terminal.meta import earlier_wins, to_record
from gofish.terminal.practice import await_step
from gofish.terminal.prompts import MovedOn, Prompts, Quit, why_not
from gofish.terminal.saves import SaveFile
from gofish.terminal.screen import Screen
from gofish.terminal.summary import final_scores, tallies
from gofish.terminal.table import LocalTable
from gofish.terminal.typed_moves import MoveReader
from gofish.text.keywords import keyword
from gofish.text.lexicon import split_words
from gofish.text.lexicons import player_lexicon
from gofish.text.messages import Message, sentences
from gofish.text.parse_claim import ClaimDraft


class Sitting:
    """One game after another at a table, until somebody leaves."""

    def __init__(self, table: LocalTable, save: SaveFile, screen: Screen) -> None:
        self.table = table
        self.save = save
        self._screen = screen
        self._shares_screen = len(table.humans) > 1
        self._viewer = table.lone_human
        self._prompts, self._reader = Prompts(table, screen), MoveReader()

    def run(self) -> None:
        """Play until quit, Ctrl-C or the end of input, and leave the game saved."""
        try:
            self._play_game()
            while self.table.humans and self._wants_rematch():
                save = SaveFile.for_new_game(self.save.path if self.save.chosen else None)
                self.table.deal_again()
                self.save = save
                self._store()
                self._play_game()
        except (Quit, EOFError, KeyboardInterrupt):
            pass
        finally:
            self._screen.close()
        # Ctrl-C may have come between a move and its save, or the last save may have failed.
        self.save.write(to_record(self.table), over=self.table.game.over)

    @property
    def _view(self) -> View:
        return self.table.game.view(self._viewer)

    def _play_game(self) -> None:
        table, game = self.table, self.table.game
        self._screen.begin(table, self._view)
        while not game.over:
            moves = game.move_count
            table.shown(hand=None)
            with suppress(MovedOn):
                self._next_move()
            if game.move_count == moves:
                continue  # a bot had nothing to say out of turn
            self._store()
            self._screen.follow(self._view)
            if self._viewer != game.turn or game.over:
                self._hide_hand()
        self._announce_result()

    def _next_move(self) -> None:
        table = self.table
        asked, table.thinking = table.thinking, None
        outcome = asked and table.think(asked)
        offers_claim = outcome and table.bots[table.game.turn] and not table.awaits_step
        if asked is None and table.awaits_step:
            self._step()
        elif asked is None:
            table.play(*self._human_move())
        elif offers_claim and (claim := self._claim_out_of_turn()):
            table.play(*claim)
        else:
            left = table.left_claims
            table.do(table.model.thought, asked, outcome)
            self._screen.tell(*(each["text"] for each in table.left_claims if each not in left))
        while table.complaints:
            self._screen.tell(table.complaints.pop(0))

    def _step(self) -> None:
        typed = await_step(self.table, self._view, self._screen, self._answer)
        if typed and (claim := self._take_claim(typed)):
            self.table.play(*claim)

    def _store(self) -> None:
        try:
            self.save.write(to_record(self.table), over=self.table.game.over)
        except GoFishError as error:
            self._screen.tell(Message("terminal-play-goes-on", error=error.message))

    def _human_move(self) -> tuple[int, Move]:
        seat = self.table.game.turn
        while self._shares_screen and self._viewer != seat:
            prompt: str = Message("terminal-hand-over", name=self.table.names[seat])
            if others := self._may_claim_off_turn():
                prompt = sentences([prompt, Message("terminal-others-may-claim")])
            typed = self._answer(prompt)
            if not others or not self._prompts.is_claim(typed):
                break
            if claim := self._take_claim(typed):
                return claim
        self._show_hand(seat)
        while True:
            if move := self._read_move(self._answer(self._prompts.for_turn(self._view)), seat):
                return seat, move

    def _read_move(self, typed: str, seat: int) -> Move | None:
        """The allowed move that was typed, or None once the player has been told what is wrong."""
        if not typed:
            return None
        view = self.table.game.view(seat)
        try:
            move = self._reader.read(typed, view, self.table.names, self.table.language)
            if isinstance(move, ClaimDraft):
                return self._claim(seat, move)
            self.table.check(move, seat)
        except GoFishError as error:
            self._screen.tell(why_not(error))
            return None
        return move

    def _claim(self, seat: int, draft: ClaimDraft) -> Claim | None:
        """The timer waits while a claim is being made."""
        table, model = self.table, self.table.model
        if table.settings["turn_seconds"]:
            with suppress(GoFishError):  # the guide says what is wrong with a claim
                table.do(model.hold, table.key(seat))
        claim = guide_claim(table, table.game.view(seat), draft, self._screen, self._answer)
        if claim is None:
            table.do(model.release, table.key(seat))
        return claim

    def _may_claim_off_turn(self) -> list[int]:
        game = self.table.game
        if game.rules.claim_when != "any-time":
            return []
        return [
            seat for seat in self.table.humans if seat != game.turn and game.view(seat).claimable
        ]

    def _claim_out_of_turn(self) -> tuple[int, Move] | None:
        while self._may_claim_off_turn() and (typed := self._screen.offer_claim().strip()):
            if self._prompts.obey(typed, self._view):
                continue
            if not self._prompts.is_claim(typed):
                self._screen.tell(Message("terminal-only-claim"))
            elif claim := self._take_claim(typed):
                return claim
        return None

    def _take_claim(self, typed: str) -> tuple[int, Move] | None:
        seats = self._may_claim_off_turn()
        if len(seats) > 1:
            names = self.table.names
            reply = self._answer(Message("terminal-who-claims", names=[names[s] for s in seats]))
            named = player_lexicon(names, self.table.language).find(split_words(reply)).meanings
            seats = [seat for seat in named if seat in seats]
        if len(seats) != 1:
            self._screen.tell(Message("terminal-not-a-claimer"))
            return None
        seat = seats[0]
        if self._shares_screen:
            self._answer(Message("terminal-look-alone", name=self.table.names[seat]))
        self._show_hand(seat)
        if claim := self._read_move(typed, seat):
            return seat, claim
        self._hide_hand()
        return None

    def _show_hand(self, seat: int) -> None:
        self._viewer = seat
        self._screen.reveal(self._view)
        self.table.shown(hand=seat)

    def _hide_hand(self) -> None:
        if self._shares_screen and self._viewer is not None:
            self.table.shown(hand=None)
            if not self.table.game.over:
                self._answer(Message("terminal-hide-cards"))
            self._viewer = None
            self._screen.conceal(self._view)

    def _announce_result(self) -> None:
        table, view = self.table, self._view
        self._screen.tell(*(line.text for line in table.narrator(view.seat).result(view)))
        if any(earlier_wins(table)):
            wins = tallies(table.names, (player.wins for player in table.model.state.players))
            self._screen.tell(Message("terminal-games-won", tallies=wins))

    def _wants_rematch(self) -> bool:
        while True:
            words = split_words(self._answer(Message("terminal-play-again")))
            if reply := keyword(words, ["yes", "rematch", "no"], self.table.language):
                return reply != "no"

    def _answer(self, prompt: str) -> str:
        """What was typed at a prompt, after any commands have been obeyed."""
        table, moves = self.table, self.table.game.move_count
        while True:
            try:
                deadline = table.wake_at if table.settings["turn_seconds"] else None
                typed = self._screen.ask(prompt, deadline).strip()
                if not self._prompts.obey(typed, self._view):
                    return typed
            except TimeUp:
                table.do(table.model.wake)
                if table.game.move_count != moves:
                    raise MovedOn from None

    def final_scores(self) -> list[str]:
        return final_scores(self.table, self._view)

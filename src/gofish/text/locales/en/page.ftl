### What every page uses.

page-language = Language
# Separate facts about one thing, as a screen reader says them.
page-facts = { LIST($facts, separator: ", ") }
page-name = Go Fish
page-front = Front page
page-brand = Go Fish: front page
page-pages = Pages
page-to-light = Switch to light
page-to-dark = Switch to dark
page-close = Close
page-cancel = Cancel
page-save = Save
page-back = Back
page-dismiss = Dismiss
page-try-again = Try again
# The heading of an error page: an angler's excuse.
page-problem = That one got away
page-offline = Can't reach the game. Check the connection and try again.
page-failed = The server couldn't do that (error { $status }).
page-dropped = The connection dropped. Your game is safe.
# A review or the like is waiting its turn, and will come by itself. $ahead counts those before it.
page-in-line =
    { $ahead ->
        [0] Waiting for the server…
       *[other] The server is busy, so you're in line. Ahead of you: { $ahead }.
    }
page-hold-down = Grown-ups: hold that button down.
# On the joker cards.
page-joker-red = RED JOKER
page-joker-black = BLACK JOKER
page-decks = Decks
page-review = Review
# A page's title in the browser.
page-window = { $title } · Go Fish
# Separate facts about one thing, in small print.
page-notes = { CAPITAL(LIST($notes, separator: " · ")) }
page-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
page-file-unopened = That can't be opened as a file. Choose it again, or choose another.

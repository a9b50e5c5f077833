### Learning to play. The guide's own words are in tutorials.ftl.

learn-title = Learn to play
learn-go-fish = Go Fish
learn-go-fish-detail = A whole short game, with a guide who shows you every move. It takes two or three minutes.
learn-literature = Literature
learn-literature-detail = The team game, up to your first deduction and your first claim. It takes about two minutes.
learn-voice-detail = Read the guide and the table's talk aloud.
# For screen readers: the box with the guide's words.
learn-guide = The guide
learn-next = Next
learn-real-game = Play a real game
learn-more = Tips and lessons
learn-again = Start the lesson again

## Advice. docs/measurements/strategy.md has the measurements.

tips-winning = How to win more often
tips-winning-listen = Ask back at once. If someone asks for a rank that you hold too, ask them for it on your next turn.
tips-winning-switch = After a miss, it usually pays to switch to another rank.
tips-winning-hands = If you have lost track, ask whoever has the most cards. It helps a little.
tips-winning-most = With three of a kind, only one card is left to find. Ask the same player again only after they have drawn. A hint may advise that: it will probably miss, but it shows nothing new.
tips-winning-first = Going first hardly matters. All this was tested in thousands of games between bots.
tips-children = Tips for children
tips-children-listen = Listen! Whoever asks for sevens has a seven.
tips-children-none = Whoever says “Go fish” to kings has no kings, until they get more cards.
tips-children-known = Everyone hears what you ask for, so finish the books that they already know about.
tips-children-small = Too young to read? Little Fish, on the front page, talks and shows where to tap.
tips-mistakes = Common mistakes
tips-mistakes-hit = Stopping after a hit. It is still your turn.
tips-mistakes-all = Handing over one card when you hold two. Give them all.
tips-mistakes-hold = Asking for a rank that you don't hold.
tips-mistakes-book = Going again because a fished card made a book. Only fishing what you asked for keeps the turn.
tips-mistakes-top-up = Topping up your hand after a book. You draw a new hand only when yours is empty.
tips-literature = In Literature
tips-literature-most = Ask in the half-suit of which you hold most. No other habit that was tested wins as often.
tips-literature-shown = Stay in half-suits that the table already knows you hold, and ask opponents who have asked for them.
tips-literature-claim = Claim as soon as you are sure where each card is. It isn't enough that your team has them all.

### The guided first games. Their deals are fixed, so the cards are named outright.
### $finn, $coral, $marlin, $pearl and $gill are bots' names, with their forms.
### Each text has about four lines on a phone, and the move to make is said after it.

tutorial-unknown = There is no lesson called { $given }.
# $move is as in talk-move-ask or talk-move-claim.
tutorial-task = { CAPITAL($move) }.
# After a tap that may be allowed in a real game. The move to make is said next.
tutorial-slip = This lesson needs a different move.
# After a wrong answer to a question.
tutorial-wrong = Not quite.

## Go Fish

tutorial-go-fish-title = Learn Go Fish
tutorial-go-fish-aim = Collect books: all four cards of one rank. Most books wins.
tutorial-go-fish-hold = You may ask only for a rank that you hold.
tutorial-go-fish-hit = A hit! When given cards, you ask again.
tutorial-go-fish-book = Four sevens make a book. Ask again.
tutorial-go-fish-lucky = “Go fish” means draw a card. You drew what you asked for, so go again!
tutorial-go-fish-miss = You drew a four, not an ace, so your turn ends. Now listen.
tutorial-go-fish-overheard = { $finn } heard you ask for aces, and took all three!
tutorial-go-fish-fished = You now hold a four.
tutorial-go-fish-fours-question = Who has fours? Ask them.
tutorial-go-fish-fours-answer = { $coral } has just asked for fours, and you can ask only for what you hold.
tutorial-go-fish-remember = Misses are clues, too.
tutorial-go-fish-threes-question = Who is likelier to have a three? Ask them.
tutorial-go-fish-threes-answer = { $finn } had no threes, and has drawn only one card since.
tutorial-go-fish-refill = Your hand was empty, so you drew a new one.
tutorial-go-fish-sit-out = You have no cards and the pond is empty, so you sit out.
tutorial-go-fish-end = Four books to three! Remember: ask for what you hold, and listen.

## Literature

tutorial-literature-title = Learn Literature
tutorial-literature-teams = Your teammates are { $coral } and { $pearl }. You can't see or discuss each other's cards.
tutorial-literature-half-suits = Two teams compete for six-card half-suits. Low is two to seven, and high is nine to ace. There are no eights.
tutorial-literature-hold = Ask an opponent for one card that you lack, from a half-suit that you hold, such as low hearts.
tutorial-literature-hit = A hit, so ask again. You have the two, three and four of hearts.
tutorial-literature-miss = A miss gives the turn to whoever you asked. Now listen for the five, six and seven of hearts.
tutorial-literature-noted = Your teammate { $coral } took the five of hearts. That leaves the six and seven.
tutorial-literature-deduce = { $marlin } asked for the six of hearts, so lacks it, but holds another low heart.
tutorial-literature-seven-question = Which one must it be? Ask for it.
tutorial-literature-seven-answer = You have the two, three and four, { $coral } has the five, and { $marlin } lacks the six. Only the seven is left.
tutorial-literature-claim = Right! To win a half-suit, claim it: say who on your team has each card. One mistake, and you don't score.
tutorial-literature-partner = To ask for the five, { $coral } needed a low heart already.
tutorial-literature-holders-question = So who has the five and the six? Claim the low hearts.
tutorial-literature-holders-answer = The only other low heart that { $coral } could hold is the six.
tutorial-literature-end = A point for your team! Most half-suits wins. Play on, or start afresh.

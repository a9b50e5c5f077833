### Why a table or the server can't do as it was asked. A player's gender is never known.

## Names and pictures

refusal-name-blank = A name needs at least one letter, digit or symbol.
refusal-name-too-long = A name can have at most { $most } characters.
# $name comes with quotation marks.
refusal-name-unprintable = A name can't hold control characters: { $name }.
refusal-bad-picture = Choose one of the pictures that are on offer.

## Setting a table up

# $given is what was typed, with quotation marks, and $names lists the English ids that can be.
refusal-unknown-bot = There is no bot called { $given }. The bots are: { $names }.
# A saved game's cards are being dealt again.
refusal-deal-players = That deal is for { $players } players, not { $count }.
refusal-unseats = That would leave { $name } without a seat.
refusal-teacher-only = Only the teacher can change a class's game.
refusal-class-too-large = A class can have at most { $most } tables.
refusal-seats-empty =
    { $count ->
        [one] The table has { $count } empty seat. Wait for players, or add bots.
       *[other] The table has { $count } empty seats. Wait for players, or add bots.
    }
refusal-already-started = The game at this table has already started.

## Who may do what. The host is the player who runs a table.

refusal-host-only = Only the host can do that.
refusal-present-only = Only someone who is at the table can do that.
refusal-seated-only = Only a seated player can do that.
refusal-own-seat-only = Only that seat's own player can do that.
# The computer that the server runs on.
refusal-hosting-computer-only = Only someone at the hosting computer can do that.

## Seats

refusal-table-full = Every seat at this table is taken.
refusal-no-seat = There is no such seat at this table.
refusal-seat-taken = That seat is taken.
refusal-nobody-there = No person has that seat.
refusal-queue-full = Too many people are already asking for a seat.
# "They" is one person, whose request the host was answering.
refusal-no-longer-asking = They are no longer asking for a seat.
refusal-no-room = This game has no room for another player.
# So a bot can't play for them.
refusal-still-here = { $name } is still here.
# Handed over to a newcomer.
refusal-not-a-bot = Only a bot's seat can be handed over.
refusal-not-until-next-game = That seat can't be handed over until the next game.

## Moving a seat to another device, and losing one

refusal-transfer-pending = Someone is already asking for that seat.
refusal-transfer-lapsed = That request for a seat has lapsed.
refusal-another-must-answer = Another player must answer that request.
# "They" is $name.
refusal-only-they-can-answer = Until { $name } has been away for { $seconds } seconds, only they can answer.
refusal-device-has-no-place = This device has no place at this table any more.
refusal-seat-moved = { $name }'s seat has moved to another device.
refusal-not-approved = Your request for a seat wasn't approved.
refusal-removed = You no longer have a place at this table.
refusal-too-many-windows = This seat is open in too many windows.

## Playing

refusal-not-started = The game hasn't started yet.
refusal-not-over = The game isn't over yet.
refusal-deal-unfinished = Only a finished game's deal can be played again.
refusal-moved-on = Play has moved on. Look again, and then move.
refusal-cannot-claim = You can't claim just now.
refusal-held = { $name } is making a claim. Play goes on in a moment.
# To hold the table is to make everyone wait while you prepare a claim.
refusal-hold-used = Your time to hold the table is up, but you can still claim.
refusal-hints-off = This table plays without hints.
# A record is a saved game's file.
refusal-no-record-yet = There is no record until the game is over.
refusal-no-record = This table has no such finished game.
# The command stays as it is.
refusal-too-long-to-review = This game is too long to review in the browser. Try `gofish review FILE`.

## Reaching a table

refusal-not-found = There is nothing at that address.
refusal-no-table = There is no table with that code. Tables close after { $days } days without play.
refusal-damaged-table = This table's saved game is damaged, and can't be opened.
refusal-connection-closed = That connection to the table has closed.
# Letting phones join is a button on the hosting computer's page.
refusal-no-invitation = Guests can't reach this server until phones may join.
refusal-no-network = This computer isn't on a network. Join the Wi-Fi, and try again.
# $name is a host name, with quotation marks. The two flags stay as they are.
refusal-bad-host = This server doesn't answer to the name { $name }. Whoever runs it can allow that with --allow-host or --public-url.
refusal-bad-origin = Pages from other sites can't use this server.

## The server's limits and faults. "Here" and "this address" are the caller's place on the network.

refusal-too-many-requests = Too many requests at once. Wait a moment, and try again.
refusal-too-many-openings = Too many tables were opened from here. Wait a little, and try again.
refusal-too-many-guesses = Too many wrong codes were tried from here. Wait a little, and try again.
refusal-too-many-pages = Too many pages are open from this address.
refusal-too-many-players = This server has as many players as it can take.
refusal-too-many-tables = This server has as many tables as it can take. Try later.
# Said of a new table, class, photo or game. Keep storage_mb, which is a setting's name, as it is.
refusal-storage-limit =
    This server is short of room: it holds { $games ->
        [one] one game
       *[other] { NUMBER($games) } games
    }, and its limit (storage_mb) is { $limit } MB. Games under way go on. Tell whoever runs it.
refusal-too-many-onlookers = This table has as many onlookers as it can take.
# A file, or anything else that was sent.
refusal-too-large = That is too large: the limit is { NUMBER($limit) } KiB.
refusal-too-slow = The request took too long to arrive.
refusal-too-much-work = That was more work than the server allows.
refusal-busy = The server is busy. Try again in a moment.
refusal-too-busy-for-a-table = The server is too busy for another table. Try again in a minute.
# $cause, here and below, is in the operating system's words.
refusal-worker-unstarted = The server's worker process couldn't start ({ $cause }). Try again.
refusal-worker-died = The server's worker process died with exit code { $code }. Try again.
refusal-storage-failed = The server's storage failed ({ $cause }), so nothing was changed. Tell whoever runs it, and try again.
refusal-server-error = Something went wrong in the server.

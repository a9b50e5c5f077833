### Your games, and the standings. The terminal uses some of these too.

page-games = Your games
page-games-tab = Your games · { page-name }
page-games-about = These games are kept in this browser alone. To move them to another device, or to hand them to your club, save them to a file.
page-games-loading = Finding your games…
page-games-none = Each game that you finish will be here, with its review.
page-games-play = Play a game
page-games-add = Add from files
page-games-save-all = Save all
page-games-list = Games
page-games-standings = Standings
page-games-game = Game
page-games-all = All games
page-games-since = Since
page-games-none-match = No games were played in that time.
page-games-more = Show earlier games
page-games-undated = No date
page-games-won = Won
page-games-review = Review: { $game }, { $date }
page-games-review-file = Review a game from a file
page-games-save = Save to a file: { $game }, { $date }
page-games-remove = Remove: { $game }, { $date }
page-games-remove-title = Remove this game?
page-games-remove-text = It will be gone from this device and from the standings. Only a saved file can bring it back.
page-games-remove-yes = Remove
page-games-added =
    { $count ->
        [0] No games were added.
        [one] Added 1 game.
       *[other] Added { $count } games.
    }
page-games-repeats =
    { $count ->
        [one] 1 was here already, and counts once.
       *[other] { $count } were here already, and count once.
    }
page-games-left-out = Left out of { $file }: { $why }
page-games-too-large = It is too large to open here.
page-games-unknown-file = This file of games is damaged, or comes from a newer version.
page-games-storage-blocked = This browser isn't letting us keep games. It may be in private mode.
page-games-storage-full = This device has no room for more games. Save them to a file, and then remove some.
page-games-gone = That game isn't kept on this device.
page-games-after =
    { $count ->
        [one] After 1 game
       *[other] After { $count } games
    }
page-games-only-bots = Only bots played these games, and they aren't listed.
page-games-column-name = Player
page-games-column-games = Games
page-games-column-wins = Wins
page-games-column-claims-right = Claims right
page-games-column-claims-wrong = Claims wrong
page-games-column-rating = Rating
page-games-on-ratings = Everyone starts at 1000. A win counts for more against stronger players, and a rating is cautious until it rests on many games.

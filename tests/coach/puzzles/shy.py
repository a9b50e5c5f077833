from gofish import Claim, Game, make_bot


def leaving_claims_to_others(rules, players, seed):
    """A game of regular players, in which seat 0 asks whenever it can."""
    game = Game(rules, players, seed=seed)
    bots = [make_bot("regular", seed * 8 + seat) for seat in range(players)]
    while not game.over and game.move_count < 400:
        view = game.view(game.turn)
        move = bots[game.turn].choose(view)
        if game.turn == 0 and isinstance(move, Claim) and view.legal_moves:
            move = view.legal_moves[game.move_count % len(view.legal_moves)]
        game.play(move)
    return game

step-not-alone = Le pas à pas est réservé à qui ne joue qu'avec des robots.
check-not-now = Les tests se font en pas à pas, pendant le tour des robots, dans les jeux où l'on demande une carte précise et où les conseils sont permis.
check-own-turn = C'est à toi de jouer. Pour un test, attends le tour d'un robot.
check-question = Qui a { $card } ?
check-answer = { $name } a { $card }.
check-out = { $name } n'a plus de cartes.
check-own = Tu as { $cards }.
check-last-hand = Tu n'as pas cette carte non plus : il ne reste qu'une main possible.
check-last-card =
    { $unit ->
        [half-suit] Pour demander, il faut avoir une carte de la demi-couleur, et il n'en reste pas d'autre.
       *[family] Pour demander, il faut avoir une carte de la famille, et il n'en reste pas d'autre.
    }
left-claim-told = { $name } pourrait annoncer à coup sûr, et laisse faire son équipe : { $family }.
left-claim-none = Personne dans ton équipe ne t'a laissé cette annonce.
typing-words-step = pause
typing-words-check = test
typing-words-partner = équipe
step-help = { typing-words-step } : faire attendre les robots avant chaque coup, ou arrêter.
step-on = Les robots t'attendent avant chaque coup. Pour arrêter, retape { typing-words-step }.
step-off = Les robots ne t'attendent plus.
step-prompt = Appuie sur Entrée pour continuer.
step-prompt-check = Tape { typing-words-check } pour chercher qui a une carte.
step-prompt-claim = Tu peux aussi taper { typing-words-claim }.
check-choices = { $question } ({ LIST($names, type: "or") })
check-type-a-name = Tape un des noms, ou appuie juste sur Entrée pour voir la réponse.
left-claim-prompt = À toi d'annoncer : { $families }. Si tu ne sais pas où sont les cartes, tape { typing-words-partner }.
left-claim-which = Précise laquelle, par exemple : { typing-words-partner } { $family }
signal-pointer = Le robot expert de ton équipe fait des appels par ses demandes. Pour savoir comment, tape { typing-words-rules }.

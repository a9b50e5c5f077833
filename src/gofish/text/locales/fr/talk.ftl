talk-addressed = { $name }, { $question }
talk-question-family = as-tu des { FORM($family, "plural") } ?
talk-question-card =
    { FORM($card, "kind") ->
        [member] { FORM($card, "asked") }.
       *[other] as-tu { $card } ?
    }
talk-question-word = as-tu { $word } ?
talk-go-fish = Pioche !
talk-sorry = Eh non !
talk-here-you-are = Oui, tiens !
talk-here-are =
    { $count ->
        [one] Oui, voilà une carte.
       *[other] Oui, en voilà { count-in-words }.
    }
talk-claim = J'annonce { $family }.
talk-written = { $name } : { $text }

talk-bare-no = Non.
talk-bare-yes = Oui.
talk-bare-count = { CAPITAL(count-in-words) }.
talk-bare-foul = Faute.

dialogue-question = As-tu { "{}" } ?
dialogue-yes = Oui, tiens !
dialogue-no = Non, je regrette.
dialogue-go-fish = Non. Pioche !

talk-turn =
    { $player ->
        [you] À toi de jouer.
       *[other] À { $player } de jouer.
    }
talk-turn-again =
    { $player ->
        [you] Encore à toi.
       *[other] Encore à { $player }.
    }
talk-timeout =
    { $player ->
        [you] Ton temps est écoulé.
       *[other] Temps écoulé pour { $player }.
    }
talk-pass =
    { $player ->
        [you] Tu passes le tour à { $target }.
       *[other]
            { $target ->
                [you] { $player } te passe le tour.
               *[other] { $player } passe le tour à { $target }.
            }
    }
talk-foul =
    { $player ->
        [you] Faute ! Tu n'as { $none } : le tour passe à gauche.
       *[other] Faute ! { $player } n'a { $none } : le tour passe à gauche.
    }
talk-dealt-you =
    { $count ->
        [one] Tu reçois { $count } carte.
       *[other] Tu reçois { $count } cartes.
    }
talk-dealt = Les cartes sont distribuées.
talk-some-cards =
    { $count ->
        [one] une carte
       *[other] { count-in-words } cartes
    }
talk-draw =
    { $player ->
        [you] Tu pioches { $cards }.
       *[other] { $player } pioche { $cards }.
    }
talk-refill =
    { $player ->
        [you] Tu n'as plus de cartes : tu pioches { $cards }.
       *[other] { $player } n'a plus de cartes et pioche { $cards }.
    }
talk-lucky =
    { $player ->
        [you] Bonne pioche ! Tu tires justement { $cards }.
       *[other] Bonne pioche ! { $player } tire justement { $cards }.
    }
talk-lay =
    { $player ->
        [you] Tu poses { $book }
       *[other] { $player } pose { $book }
    }{ talk-with-jokers } !
talk-lay-for-points =
    { $player ->
        [you] Tu poses { $book }
       *[other] { $player } pose { $book }
    }{ talk-with-jokers }, { $points ->
        [0] sans marquer de point
        [one] pour { $points } point
       *[other] pour { $points } points
    } !
talk-book-of =
    { $pair ->
        [yes] une paire { FORM($family, "de") }
       *[no] la famille { FORM($family, "some") }
    }
talk-book-named =
    { $pair ->
        [yes] une paire : { $family }
       *[no] une famille : { $family }
    }
talk-with-jokers =
    { $jokers ->
        [0] { "" }
        [1] , avec un joker
       *[other] , avec les deux jokers
    }
talk-spare =
    { $player ->
        [you] Tu ajoutes { $cards } à la famille du joker, sans marquer.
       *[other] { $player } ajoute { $cards } à la famille du joker, sans marquer.
    }
talk-skip =
    { $player ->
        [you] Tu n'as personne à qui demander : le tour passe à gauche.
       *[other] { $player } n'a personne à qui demander : le tour passe à gauche.
    }

talk-claim-was = L'annonce : { LIST($holdings, separator: " ; ") }.
talk-claim-held = { LIST($holdings, separator: " ; ") }.
talk-claim-in-fact = En fait, { LIST($holdings, separator: " ; ") }.
talk-has =
    { $player ->
        [you] tu as { $cards }
       *[other] { $player } a { $cards }
    }
talk-had =
    { $player ->
        [you] tu avais { $cards }
       *[other] { $player } avait { $cards }
    }
talk-claim-right = Exact !
talk-claim-misplaced = Raté : l'équipe avait toutes les cartes, mais pas comme annoncé.
talk-claim-wrong = Raté : l'équipe adverse en avait.
talk-nobody-scores = Personne ne marque.
talk-team-scores =
    { $team ->
        [0] Les Étoiles marquent.
       *[1] Les Lunes marquent.
    }
talk-team-double =
    { $team ->
        [0] Les Étoiles marquent deux points.
       *[1] Les Lunes marquent deux points.
    }

talk-move-ask = demander { FORM($what, "some") } à { $target }
talk-move-pass = passer le tour à { $target }
talk-move-claim = annoncer { $family } : { LIST($holdings, separator: " ; ") }

talk-end-all-books = Tout est posé : la partie est finie.
talk-end-pond-and-hand = La pioche et une main sont vides : la partie est finie.
talk-end-first-out = Une main est vide : la partie est finie.
talk-end-stall = Rien n'a été pioché ni posé en { NUMBER($asks) } demandes : la partie est finie.
talk-end-claimed = Tout est annoncé : la partie est finie.
talk-end-majority = Une équipe a plus de la moitié des points : la partie est finie.
talk-teams-level = Égalité, { $score } partout : les deux équipes gagnent.
talk-team-beat =
    { $team ->
        [0] Les Étoiles battent les Lunes { $high } à { $low } !
       *[1] Les Lunes battent les Étoiles { $high } à { $low } !
    }
talk-win =
    { $player ->
        [you] Tu gagnes avec { $score } !
       *[other] { $player } gagne avec { $score } !
    }
talk-shared-win =
    { $you ->
        [yes] { $players }, vous gagnez à égalité, avec { $score } !
       *[no] { $players } gagnent à égalité, avec { $score } !
    }
talk-tie-break = À score égal, le nombre de cartes en main a décidé : { $counts }.
talk-tally = { $what } { $count }
talk-points =
    { $player ->
        [you] Tu marques { talk-points-scored }.
       *[other] { $player } marque { talk-points-scored }.
    }
talk-points-for =
    { $player ->
        [you] Tu marques { talk-points-scored } : { $books }.
       *[other] { $player } marque { talk-points-scored } : { $books }.
    }
talk-points-scored =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
score-books =
    { $count ->
        [one] { $count } famille
       *[other] { $count } familles
    }
score-pairs =
    { $count ->
        [one] { $count } paire
       *[other] { $count } paires
    }
score-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
teams-line = Équipes : { $stars } (Étoiles) contre { $moons } (Lunes).

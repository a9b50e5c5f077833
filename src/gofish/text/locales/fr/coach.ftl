hint-word-cards = cartes « { $word } »
    .some = des cartes « { $word } »
    .de = de cartes « { $word } »
hint-the-word-cards = les cartes « { $word } »
hint-at-least = au moins { $held }
hint-percent =
    { $bound ->
        [under] moins de { NUMBER($chance, style: "percent") }
        [over] plus de { NUMBER($chance, style: "percent") }
        [about] environ { NUMBER($chance, style: "percent") }
       *[exact] { NUMBER($chance, style: "percent") }
    }

hint-suggestion = { CAPITAL($move) }.
hint-holds-asked = { $player } a demandé { FORM($family, "some") } et n'en a pas donné depuis.
hint-holds-asked-card = { $player } a demandé une carte parmi { $all } et n'en a pas donné depuis.
hint-holds-won = { $player } a obtenu { FORM($family, "some") } en demandant, et a { $held }.
hint-holds-fished = { $player } a fait une bonne pioche en demandant { FORM($family, "some") }, et a { $held }.
hint-holds-deduced = Les coups joués montrent ceci : { $player } a { $held }.
hint-has-won = { $player } a obtenu { $cards } en demandant, et a toujours { hint-those-cards }.
hint-has-fished = { $player } a pioché { $cards }, et a toujours { hint-those-cards }.
hint-those-cards =
    { $count ->
        [one] cette carte
       *[other] ces cartes
    }
hint-has-deduced = Par élimination, { $player } a { $cards }.
hint-lacks-gave-card = { $player } a donné { $card }, { hint-card-since }.
hint-lacks-gave = { $player } a donné { $all } de sa main, { hint-family-since }.
hint-lacks-foul = { $player } a fait une faute en demandant { FORM($family, "some") } sans en avoir, { hint-family-since }.
hint-lacks-asked-card = { $player } a demandé { $card }, { hint-card-since }.
hint-lacks-denied-card = { $player } a dit ne pas avoir { $card }, { hint-card-since }.
hint-lacks-denied = { $player } a dit ne pas avoir { FORM($family, "de") }, { hint-family-since }.
hint-card-since =
    { $drawn ->
        [0] et n'a pas reçu cette carte depuis
       *[other] mais a pioché depuis { hint-unseen-cards }
    }
hint-family-since =
    { $drawn ->
        [0] et n'en a pas reçu depuis
       *[other] mais a pioché depuis { hint-unseen-cards }
    }
hint-unseen-cards =
    { $drawn ->
        [one] { $drawn } carte cachée
       *[other] { $drawn } cartes cachées
    }
hint-own = Tu as { $held }.
hint-own-book =
    { $pair ->
        [yes] Tu as { $held } : si la demande réussit, tu fais une paire.
       *[no] Tu as { $held } : si la demande réussit, tu complètes la famille.
    }
hint-chance = La demande a { $chance } de chances de réussir.
hint-best-chance = La demande a { $chance } de chances de réussir, et aucune autre ne fait mieux.
hint-poor-chance = La demande va sans doute échouer : elle a { $chance } de chances de réussir.
hint-best-poor-chance = La demande va sans doute échouer : elle a { $chance } de chances de réussir, mais aucune autre ne fait mieux.
hint-sure-to-hit = C'est un coup sûr.
hint-longest = Tu as { $held }, et aucune autre famille n'est plus fournie dans ta main.
hint-draws = Même si elle échoue, tu pioches une carte.
hint-draws-quietly = Même si elle échoue, tu pioches une carte, et ta demande ne révèle rien de nouveau.
hint-draws-book =
    Cette carte a { $chance } de chances de compléter la { $pair ->
        [yes] paire
       *[no] famille
    }.
hint-exposed = On sait déjà que tu as { FORM($family, "some") } : cette demande ne révèle pas grand-chose.
hint-would-show = Demander { FORM($what, "some") } à { $target } a { $chance } de chances de réussir, mais tout le monde saurait que tu as { FORM($family, "some") }, et on pourrait venir te les prendre.
hint-hands-over = Demander { FORM($what, "some") } à { $target } a { $chance } de chances de réussir, mais un échec donnerait le tour à { $target }.
hint-taken-back = Demander { FORM($what, "some") } à { $target } est un coup sûr, mais si la famille reste incomplète, n'importe qui pourra tout te reprendre.
hint-could-take = À son tour, { $player } pourrait prendre { $cards } à coup sûr.
hint-no-hit = Aucune de tes demandes ne peut réussir.
hint-signal =
    { $unit ->
        [half-suit] Cette demande dit à tout le monde que tu n'as pas { $card }, mais une autre carte de sa demi-couleur.
       *[family] Cette demande dit à tout le monde que tu n'as pas { $card }, mais une autre carte de sa famille.
    }
hint-lucky-draw = Si la demande échoue, tu tires dans une pioche de { hint-cards }, et une bonne pioche te fait rejouer.
hint-sure-claim = Tu sais à coup sûr où sont { $all }.
hint-guess = Cette annonce est un pari pour { $cards }.
hint-forced-guess = Tu ne peux qu'annoncer, et cette annonce est un pari pour { $cards }.
hint-hand-size = { aid-has } { hint-cards }.
hint-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }

aid-nothing = Le jeu n'a encore rien montré de certain sur les mains.
aid-including = { $held } (dont { $cards })
aid-holds = { aid-has } { aid-holdings }.
aid-lacks = { aid-has-not } { LIST($families, "de", separator: " ni ") }.
aid-lacks-cards = { aid-has-not } { aid-missing }.
aid-has =
    { $player ->
        [you] Tu as
       *[other] { $player } a
    }
aid-has-not =
    { $player ->
        [you] Tu n'as pas
       *[other] { $player } n'a pas
    }
aid-holdings =
    { $nested ->
        [yes] { LIST($holdings, separator: " ; ") }
       *[no] { $holdings }
    }
aid-missing =
    { $nested ->
        [yes] { LIST($missing, separator: ", ni ") }
       *[no] { LIST($missing, separator: " ni ") }
    }

review-had =
    { $player ->
        [you] Tu avais
       *[other] { $player } avait
    }
review-had-not =
    { $player ->
        [you] Tu n'avais
       *[other] { $player } n'avait
    }
# The verb again, with no subject.
review-avait =
    { $player ->
        [you] avais
       *[other] avait
    }
review-holds = { review-had } { aid-holdings }.
review-lacks = { review-had-not } pas { LIST($families, "de", separator: " ni ") }.
review-lacks-cards = { review-had-not } pas { aid-missing }.
review-holds-asked = { review-had } demandé { FORM($family, "some") } et n'en { review-avait } pas donné depuis.
review-holds-asked-card = { review-had } demandé une carte parmi { $all } et n'en { review-avait } pas donné depuis.
review-holds-won = { review-had } obtenu { FORM($family, "some") } en demandant, et { review-avait } { $held }.
review-holds-fished = { review-had } fait une bonne pioche en demandant { FORM($family, "some") }, et { review-avait } { $held }.
review-holds-deduced = { review-had } { $held }, d'après les coups joués.
review-has-won = { review-had } obtenu { $cards } en demandant, et { review-avait } toujours { hint-those-cards }.
review-has-fished = { review-had } pioché { $cards }, et { review-avait } toujours { hint-those-cards }.
review-has-deduced =
    { $player ->
        [you] Tu avais { $cards }.
       *[other] Par élimination, { $player } avait { $cards }.
    }
review-lacks-gave-card = { review-had } donné { $card }, { review-card-since }.
review-lacks-gave =
    { $player ->
        [you] Tu avais donné { $all } de ta main, { review-family-since }.
       *[other] { $player } avait donné { $all } de sa main, { review-family-since }.
    }
review-lacks-foul = { review-had } fait une faute en demandant { FORM($family, "some") } sans en avoir, { review-family-since }.
review-lacks-asked-card = { review-had } demandé { $card }, { review-card-since }.
review-lacks-denied-card = { review-had } dit ne pas avoir { $card }, { review-card-since }.
review-lacks-denied = { review-had } dit ne pas avoir { FORM($family, "de") }, { review-family-since }.
review-lacks-deduced-card = { review-had-not } pas { $card }, par élimination.
review-lacks-deduced = { review-had-not } pas { FORM($family, "de") }, par élimination.
review-card-since =
    { $drawn ->
        [0] et n'{ review-avait } pas reçu cette carte depuis
       *[other] mais { review-avait } pioché depuis { hint-unseen-cards }
    }
review-family-since =
    { $drawn ->
        [0] et n'en { review-avait } pas reçu depuis
       *[other] mais { review-avait } pioché depuis { hint-unseen-cards }
    }
review-own = { review-had } { $held }.
review-own-book =
    { $pair ->
        [yes] { review-had } { $held } : une demande réussie faisait une paire.
       *[no] { review-had } { $held } : une demande réussie complétait la famille.
    }
review-sure-to-hit = Cette demande était un coup sûr.
review-cannot-hit = Cette demande ne pouvait pas réussir.
review-chance = La demande avait { $chance } de chances de réussir.
review-bluff = { review-had } déjà cette carte : la demande était un bluff.
review-sure-claim = { review-had } de quoi savoir à coup sûr où étaient { $all }.
review-guess = Cette annonce était un pari pour { $cards }.
review-forced-guess = { review-had-not } pas d'autre choix qu'annoncer, et cette annonce était un pari pour { $cards }.
review-hand-size = { review-had } { hint-cards }.

review-namesake = { $name } ({ $number })
review-known-deal = C'était une donne connue : elle avait déjà été jouée.
review-open-hands = Cette partie s'est jouée cartes sur table.
review-quick = Cette analyse est rapide : elle ne donne pas de probabilités et ne relève que ce que le jeu montrait clairement.
review-unfinished =
    { $count ->
        [one] La partie est inachevée, après { $count } coup.
       *[other] La partie est inachevée, après { $count } coups.
    }
review-too-long = La partie compte { NUMBER($count) } coups, et une analyse en accepte au plus { NUMBER($most) }.
review-no-asks = { aid-has-not } fait de demande.
review-hits =
    { $hits ->
        [one] { aid-has } réussi { $hits } demande sur { $asks }.
       *[other] { aid-has } réussi { $hits } demandes sur { $asks }.
    }
review-expected-hits =
    { $player ->
        [you] Vu ce que tu pouvais savoir
       *[other] Vu ce que pouvait savoir { $player }
    }, la moyenne serait de { NUMBER($expected, minimumFractionDigits: 1) }.

review-title-deal = La donne
review-title-ask =
    { $target ->
        [you] { $player } t'a demandé { FORM($what, "some") }
       *[other] { aid-has } demandé { FORM($what, "some") } à { $target }
    }
review-title-pass =
    { $target ->
        [you] { $player } t'a passé le tour
       *[other] { aid-has } passé le tour à { $target }
    }
review-title-claim = { aid-has } annoncé { $all }

review-draw =
    { $player ->
        [you] Tu pioches { talk-some-cards } : { $drawn }.
       *[other] { $player } pioche { talk-some-cards } : { $drawn }.
    }
review-refill =
    { $player ->
        [you] Tu n'as plus de cartes et tu pioches { talk-some-cards } : { $drawn }.
       *[other] { $player } n'a plus de cartes et pioche { talk-some-cards } : { $drawn }.
    }

review-passed-title = Un coup sûr laissé de côté : { FORM($what, "the") }
review-could-ask =
    { $player ->
        [you] Tu aurais pu demander { FORM($what, "some") } à { $target }
       *[other]
            { $target ->
                [you] { $player } aurait pu te demander { FORM($what, "some") }
               *[other] { $player } aurait pu demander { FORM($what, "some") } à { $target }
            }
    }
review-passed =
    { $moves ->
        [one] { review-could-ask }, au coup { $moves }.
       *[other] { review-could-ask }, aux coups { $moves }.
    }
review-passed-often = { review-could-ask }, à { $count } reprises, du coup { $first } au coup { $last }.
review-passed-taken = { aid-has } saisi l'occasion au coup { $move }.
review-passed-left =
    { $finished ->
        [yes] L'occasion était toujours là à la fin de la partie.
       *[no] L'occasion était toujours là à la fin de la sauvegarde.
    }
review-passed-mistake =
    { $pair ->
        [yes] Cela aurait fait une paire.
       *[no] Cela aurait complété une famille.
    } { $player ->
        [you] C'est toi qui l'as posée, au coup { $move }.
       *[other] C'est { $player } qui l'a posée, au coup { $move }.
    }
review-passed-lost = L'occasion a disparu au coup { $move }.
review-hopeless-title = Une demande sans espoir : { FORM($what, "the") }
review-hopeless = { review-title-ask }.
review-hopeless-signal = Une telle demande peut être voulue, pour renseigner son équipe ou choisir qui joue ensuite.
review-hopeless-bluff = Une telle demande peut être voulue, pour cacher le reste de sa main.
review-claim-title = Une annonce qui se déduisait : { $all }
review-claim-held = { review-had } en main { $all } au complet.
review-claim-left =
    { $finished ->
        [yes] Personne n'avait annoncé cette famille à la fin de la partie.
       *[no] Personne n'avait annoncé cette famille à la fin de la sauvegarde.
    }
review-claim-lost = { aid-has } raté cette annonce au coup { $move }, et le point a été perdu.
review-claim-gift =
    { $team ->
        [0] { aid-has } raté cette annonce au coup { $move }. Les Étoiles ont marqué.
       *[1] { aid-has } raté cette annonce au coup { $move }. Les Lunes ont marqué.
    }
review-claim-at-once = { aid-has } annoncé cette famille aussitôt.
review-claim-later = { aid-has } annoncé cette famille au coup { $move }.

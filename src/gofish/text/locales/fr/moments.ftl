moment-title-mistake = Erreur
moment-title-good-choice = Bon choix
moment-title-good-luck = Coup de chance
moment-title-bad-luck = Pas de chance

moment-played = { $title }.
moment-claim-chance = L'annonce avait { $chance } de chances d'être juste.
moment-result-hit = Elle a réussi.
moment-result-miss = Elle a échoué.
moment-result-fished = Elle a échoué, mais la pioche a donné la carte demandée.
moment-result-drew-book = Elle a échoué, mais la carte piochée a servi.
moment-result-foul = C'était une faute.
moment-result-right = Elle était juste.
moment-result-wrong = Elle était fausse.
moment-book = Cela a permis de poser { $book }.

moment-expert-same = Le robot expert aurait fait de même.
moment-expert-ask =
    { $target ->
        [you] Le robot expert t'aurait demandé { FORM($what, "some") }.
       *[other] Le robot expert aurait demandé { FORM($what, "some") } à { $target }.
    }
moment-expert-pass =
    { $target ->
        [you] Le robot expert t'aurait passé le tour.
       *[other] Le robot expert aurait passé le tour à { $target }.
    }
moment-expert-claim = Le robot expert aurait annoncé { $all } ainsi : { LIST($holdings, separator: " ; ") }.
moment-expert-wait = Le robot expert aurait attendu.

moment-chance = Il y avait { $chance } de chances de gagner.
moment-either-way = Dans les deux cas, il y avait { $chance } de chances de gagner.
moment-chances = Il y avait { $chance } de chances de gagner avec le coup joué, et { $other } avec celui de l'expert.
moment-too-close = L'écart est trop faible pour trancher : il y avait { $chance } de chances de gagner avec le coup joué, et { $other } avec celui de l'expert.
moment-next-best = Il y avait { $chance } de chances de gagner avec ce coup, et { $other } avec le meilleur des autres.
moment-luck-at-once = Le hasard les a ensuite fait passer à { $chance }.
moment-luck-later = Au coup { $move }, le hasard et le jeu des autres les avaient fait passer à { $chance }.
moment-luck-end =
    { $result ->
        [win] Au bout du compte, la partie a été gagnée.
        [tie] Au bout du compte, la partie a fini à égalité.
       *[loss] Au bout du compte, la partie a été perdue.
    }

terminal-moments = Les moments décisifs
terminal-moments-of = { $name } :
terminal-moments-none = Aucun coup ne se détache.
terminal-moment = Coup { $number }. { $title }.
terminal-moments-whole = Pour tous les coups et toutes les remarques : gofish review FILE --whole
terminal-moments-go = Tape le numéro d'un coup pour y aller, ou 0 pour la donne.

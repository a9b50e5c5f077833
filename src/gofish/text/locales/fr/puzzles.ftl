puzzle-unknown = Cette énigme n'existe pas.

puzzle-who = Qui a forcément { $held } ?
puzzle-hit = Trouve une demande qui réussit à coup sûr.
puzzle-claim = Annonce { $all } : qui a chaque carte ?
puzzle-missed =
    { $wrongly ->
        [yes] Au coup { $move } de ta partie, cette annonce a été ratée. On pouvait la déduire.
       *[no] Au coup { $move } de ta partie, tu pouvais faire cette annonce.
    }

puzzle-rule-hold = Tu ne peux demander qu'une valeur que tu as en main.
puzzle-rule-hand-over = La personne interrogée donne toutes ses cartes de cette valeur.
puzzle-rule-book = Il y a quatre cartes par valeur. Qui a les quatre les pose aussitôt.
puzzle-rule-dealt = Il n'y a pas de pioche : chaque carte en jeu est dans une main.
puzzle-rule-hold-card = Tu demandes une carte précise à un adversaire, et tu dois avoir une carte de sa demi-couleur.
puzzle-rule-lack = Tu ne peux pas demander une carte que tu as.
puzzle-rule-bluff = À cette table, tu peux bluffer en demandant une carte que tu as.

puzzle-latest-play = Tout ce qui vient de se passer, dans l'ordre.
puzzle-some-asks = Des demandes sur { $families }, dans l'ordre. Depuis la première, ces cartes n'ont bougé que comme on le voit ici.
puzzle-no-clues = Ici, tu n'as besoin d'aucune demande.
puzzle-ask =
    { $player ->
        [you] Tu demandes { FORM($what, "some") } à { $target }.
       *[other]
            { $target ->
                [you] { $player } te demande { FORM($what, "some") }.
               *[other] { $player } demande { FORM($what, "some") } à { $target }.
            }
    }

puzzle-must-have = { $player } a forcément { $held }.
puzzle-must-have-card = { $player } a forcément { $card }.
puzzle-sure-hit = Demander { FORM($what, "some") } à { $target } est un coup sûr.
puzzle-cannot-have = { $player } ne peut pas avoir { FORM($family, "de") }.
puzzle-cannot-have-card = { $player } ne peut pas avoir { $card }.
puzzle-unproved = { $player } a { FORM($family, "some") } ? Rien ne le prouve.
puzzle-unproved-card = { $player } a { $card } ? Rien ne le prouve.
puzzle-other-deal = Ceci collerait aussi avec tous les indices : { LIST($holdings, separator: " ; ") }.
puzzle-drawn-unseen = On ne peut pas compter sur une carte qu'on n'a pas vue.
puzzle-never-asked = { $player } ne demande pas { FORM($family, "de") } ici, et les cartes de cette valeur que tu ne vois pas pourraient toutes être ailleurs.

puzzle-own = Parmi { $all }, tu as seulement { $cards }.
puzzle-empty =
    { $players ->
        [1] { $players } n'a plus de cartes.
       *[other] { $players } n'ont plus de cartes.
    }
puzzle-asked = { $player } a demandé { FORM($family, "some") }, n'en a pas donné depuis, et a donc { $held }.
puzzle-needed = Pour demander, { $player } avait forcément une carte parmi { $all }, et l'a toujours.
puzzle-needed-unmoved = Pour faire la demande { $number }, { $player } avait forcément une carte parmi { $all }. À ce moment-là, { LIST($holdings, separator: " ; ") }. { $player } en avait donc une autre, et l'a toujours.
puzzle-got = Pour demander { FORM($family, "some") }, il faut déjà en avoir. { $player } en a obtenu { $more } de plus, n'en a pas donné depuis, et a donc { $held }.
puzzle-neither = { $player } a demandé { $card } et { $target } a dit non : cette carte n'est dans aucune de ces deux mains.
puzzle-no-book = { $player } a au plus { $held }, car les quatre cartes auraient été posées.

puzzle-room = { $player } a seulement { hint-cards }, donc { $held } au plus.
puzzle-room-left = { $player } a seulement { hint-cards }, dont { $known }. Cela laisse la place pour { $held } au plus.
puzzle-full = { $player } a seulement { hint-cards }, et ce qui précède ne laisse de place pour aucune autre.
puzzle-fill = Il ne reste en jeu que { $families }, et { $player } a { hint-cards }.
puzzle-placed = On sait alors où sont { $all }.
puzzle-leftover = La pioche est vide, et les { $held } sont forcément quelque part.
puzzle-nobody-else = Personne, à part { $player }, ne peut avoir { $card } : c'est donc { $player } qui l'a.
puzzle-only = La carte qui a permis à { $player } de demander est donc forcément { $card }.
puzzle-crowd = Les cartes qui ont permis à { $players } de demander sont donc forcément { $cards }, dans un ordre ou un autre. Personne d'autre ne les a.
puzzle-so-holds = Donc { $player } a { $held }.
puzzle-so-has-cards = Donc { $player } a { $cards }.
puzzle-so-lacks = Donc { $player } n'a pas { FORM($family, "de") }.
puzzle-so-lacks-card = Donc { $player } n'a pas { $card }.

terminal-puzzle-how = Tape un numéro ou un nom de la liste, { $give_up } pour voir la réponse, ou « { typing-words-quit } » pour partir.
terminal-puzzle-who-has = Qui a cette carte : { $card } ?
terminal-puzzle-listed = { $label } : { LIST($items, separator: ", ") }
terminal-puzzle-none-missed = Cette partie n'a aucune annonce manquée dont faire une énigme.

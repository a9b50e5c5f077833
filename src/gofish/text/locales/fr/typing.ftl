typing-words-help = aide
typing-words-rules = règles
    .also = règle
typing-words-hand = main
    .also = ma main, mes cartes
typing-words-score = score
    .also = scores, points
typing-words-last = dernière
    .also = dernier
typing-words-history = historique
typing-words-hint = conseil
    .also = astuce, indice
typing-words-clues = indices
    .also = aide-mémoire
typing-words-quit = quitter
    .also = quitte, sortir, partir
typing-words-claim = annonce
    .also = annoncer, j'annonce, déclarer, je déclare
typing-words-pass = passe
    .also = passer, je passe, passe le tour, passer le tour, je passe le tour
typing-words-cancel = annuler
    .also = annule
typing-words-yes = oui
    .also = o, ouais
typing-words-no = non
typing-words-rematch = revanche
    .also = rejouer, encore

typing-words-review-next = s
    .also = suivant, suite
typing-words-review-back = p
    .also = précédent, retour
typing-words-review-end = f
    .also = fin
typing-words-review-finding = r
    .also = remarque
typing-words-review-clues = i
    .also = indices
typing-words-review-moments = m
    .also = moments
typing-words-review-summary = b
    .also = bilan, résumé
typing-words-review-quit = q
    .also = quitter
typing-words-review-as = vue
    .also = comme
typing-words-review-all = tout
    .also = tous, toutes

typing-words-openings = je demande à, demander, hé, eh, dis, alors, bon, salut, s'il te plaît, stp
typing-words-lead-ins =
    as-tu, est-ce que, t'as, aurais-tu, avez-vous, je voudrais, veux, demande, donne-moi, peux-tu,
    me donner, dans, des, de, du, un, une, le, la, les, tes, ton, ta, ses, tous, toutes, encore
typing-words-closings = s'il te plaît, s'il vous plaît, stp, svp, merci, carte, cartes, famille
typing-words-from = à
typing-words-to = à
typing-words-prefixes = l', d'
typing-words-minor = les, des, une, dans, famille, membre, membres, œuvre, œuvres, voudrais
typing-words-joker = joker, jokers

typing-words-has = a, ai, ont, possède, détient
typing-words-the = le, la, les
typing-words-claim-fillers = et, avec, chez, pour
typing-words-a = { "" }
typing-words-me = moi, je, j'ai
typing-words-rest = reste, autres, tout

typing-words-rank-A = { corner-A }
    .also = 1
typing-words-rank-2 = 2
typing-words-rank-3 = 3
typing-words-rank-4 = 4
typing-words-rank-5 = 5
typing-words-rank-6 = 6
typing-words-rank-7 = 7
typing-words-rank-8 = 8
typing-words-rank-9 = 9
typing-words-rank-10 = 10
typing-words-rank-J = { corner-J }
typing-words-rank-Q = { corner-Q }
    .also = reine, reines
typing-words-rank-K = { corner-K }

typing-words-suit-C = t
    .also = tr
typing-words-suit-D = k
    .also = ca
typing-words-suit-H = c
    .also = co, coeur, coeurs
typing-words-suit-S = p
    .also = pi

typing-words-low = petit
    .also = petits, petite, petites, bas, basse, basses
typing-words-high = gros
    .also = grosse, grosses, grand, grands, haut, hauts, haute, hautes

typing-card = { $rank }{ $suit }
    .also = { $rank } { $suit }, { $rank } de { $suit }
typing-rank = { $rank }
typing-half = { $half }{ $suit }
    .also = { $half } { $suit }, { $suit } { $half }

typing-example-ask = { $target } { $what }
typing-example-ask-for = demande { FORM($what, "some") }
typing-example-pass = { typing-words-pass } à { $target }
typing-example-claim = { typing-words-claim } petits piques : { $one } 2 3, { $other } 6 7
typing-example-name-1 = Léa
typing-example-name-2 = Tom
typing-example-seven-of-hearts = 7c
typing-example-jack-of-hearts = vc

typing-empty = Tape ce que tu veux demander.
typing-too-long =
    { $count ->
        [one] C'est trop long pour un coup : plus de { $count } caractère.
       *[other] C'est trop long pour un coup : plus de { $count } caractères.
    }
typing-cannot-pass = Tu ne peux passer qu'à ton tour, et si tu n'as plus de cartes.
typing-cannot-pass-yet = Tu ne peux passer que juste après une annonce exacte, ou à ton tour si tu n'as plus de cartes.
typing-pass-to-whom = À qui passer le tour : { LIST($names, type: "or") } ?
typing-unknown-player = Personne ici ne s'appelle { $typed }.
typing-unclear-player = Je ne comprends pas { $typed }. Tu peux demander à { LIST($names, type: "or") }.
typing-unknown-card = Aucune carte ici ne s'appelle { $typed }.
typing-ask-whom = À qui demander { FORM($what, "some") } : { LIST($names, type: "or") } ?
typing-ask-for-what = Que demander à { $target } ?
typing-which-ask = Cela peut vouloir dire : { LIST($options, type: "or") }. Que choisis-tu ?
typing-others = autre chose
typing-two-things = Cela fait deux choses. N'en demande qu'une.
typing-name-one-card = Dans ce jeu, on nomme une seule carte : { LIST($cards, type: "or") }.
typing-name-a-family = Dans ce jeu, on demande toute une famille : { FORM($family, "the") }.
typing-rank-and-suit = Donne la valeur et la couleur, par exemple { $example }.
typing-wild-joker = On ne peut pas demander les jokers.
typing-claim-what =
    { $unit ->
        [half-suit] Dis quelle demi-couleur tu annonces, et qui a chaque carte.
       *[family] Dis quelle famille tu annonces, et qui a chaque carte.
    }
typing-claim-who = Dis qui a { $cards }.
typing-claim-start = Commence par ce que tu annonces : { LIST($families, type: "or") }.
typing-which-family = Cela peut vouloir dire { LIST($families, type: "or") }. Que choisis-tu ?
typing-one-or-two = « { $typed } », c'est une carte ou deux ? Écris « as » en entier.
typing-claim-two-ways = Cette annonce peut se lire de deux façons. Enlève le verbe « a », et écris les cartes avec leur couleur, par exemple { $example }.
typing-claim-unclear = Je ne comprends pas qui a quoi dans { $typed }. Donne chaque nom suivi de ses cartes, comme { $card }, sans répéter de carte.

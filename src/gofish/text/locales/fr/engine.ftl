game-classic = Classique
game-classic-summary = Réunis quatre cartes de même valeur, jusqu'à la dernière famille.
game-quick = Rapide
game-quick-summary = L'autre règle courante : on s'arrête quand la pioche et une main sont vides.
game-tournament = Tournoi
game-tournament-summary = Une partie rapide où seuls les as, les rois, les dames et les valets comptent.
game-pairs = Paires
game-pairs-summary = Deux cartes de même valeur suffisent pour poser.
game-jokers = Jokers
game-jokers-summary = Deux jokers peuvent compléter n'importe quelle famille.
game-ask-anyone = Demande libre
game-ask-anyone-summary = Demande n'importe quelle valeur, même si tu n'en as pas.
game-kids = Enfants
game-kids-summary = Une partie courte, de l'as au sept.
game-no-faces = Sans figures
game-no-faces-summary = Rien que des nombres : de l'as au dix.
game-little-fish = Petit Poisson
game-little-fish-summary = Des paires d'images de la mer, pour les enfants qui ne lisent pas encore.
game-make-ten = Faire dix
game-make-ten-summary = Demande le nombre qui fait dix avec le tien.
game-authors = Écrivains
game-authors-summary = Le jeu classique comme autrefois, avec de grands écrivains.
game-authors-traditional = Écrivains à l'ancienne
game-authors-traditional-summary = Sans pioche : demande chaque œuvre par son titre.
game-happy-families = Jeu des familles
game-happy-families-summary = Comme aux 7 familles, sans pioche : demande la mère Painchaud et ses voisins.
game-literature = Literature
game-literature-summary = Deux équipes déduisent qui a chaque carte et annoncent des demi-couleurs.
game-canadian-fish = Pêche canadienne
game-canadian-fish-summary = Literature avec neuf demi-couleurs, des annonces à tout moment et aucun droit à l'erreur.

engine-game-over = La partie est finie.
engine-not-your-turn = Ce n'est pas ton tour.
engine-no-such-seat = Il n'y a pas de place { $seat } à cette table.
engine-ask-without-cards = Tu n'as pas de cartes : tu ne peux rien demander.
engine-ask-yourself = Tu ne peux pas te demander une carte à toi-même.
engine-ask-teammate = Tu ne peux demander qu'à l'équipe adverse, pas à la tienne.
engine-empty-target = Cette personne n'a plus de cartes.
engine-already-held = Tu as déjà cette carte ({ $card }). Demandes-en une qui te manque.
engine-family-gone = Les { $family } ne sont plus en jeu.
engine-word-gone = Les cartes « { $word } » ne sont plus en jeu.
engine-family-not-held = Pour demander des { $family }, il faut en avoir en main.
engine-word-not-held = Pour demander des cartes « { $word } », il faut en avoir en main.
engine-partner-sum-not-held = { $asked } et { $partner } font { $total }, mais tu n'as pas de { $partner }. Choisis une de tes cartes : combien lui manque-t-il pour faire { $total } ?
engine-partner-not-held = « { $asked } » va avec « { $partner } », que tu n'as pas. Choisis une de tes cartes : qu'est-ce qui va avec ?
engine-ask-for-family = Dans ce jeu, on demande une famille, pas une carte précise.
engine-ask-for-card = Dans ce jeu, on demande une carte précise, pas une famille.
engine-ask-for-joker = On ne peut pas demander les jokers.
engine-unknown-card = Il n'y a pas de carte ni de famille { $given } dans ce paquet.
engine-pass-without-teams = On ne passe le tour que dans les jeux en équipes.
engine-pass-with-cards = Tu ne peux passer le tour que si tu n'as plus de cartes.
engine-pass-unearned = Avec des cartes en main, tu ne peux passer le tour que juste après avoir réussi une annonce.
engine-pass-to-nobody = Personne d'autre dans ton équipe n'a de cartes : tu ne peux pas passer le tour.
engine-must-claim = L'autre équipe n'a plus de cartes : tu dois annoncer le reste.
engine-pass-to-teammate = Tu dois passer le tour à quelqu'un de ton équipe qui a des cartes.
engine-pass-to-opponent = Tu dois passer le tour à un adversaire qui a des cartes.
engine-claim-without-teams = On n'annonce que dans les jeux en équipes : ici, les familles se posent toutes seules.
engine-claim-off-turn = Dans ce jeu, tu ne peux annoncer qu'à ton tour.
engine-claim-without-cards = Tu n'as pas de cartes : tu ne peux pas annoncer.
engine-unknown-family = Il n'y a pas de famille { $given } dans ce paquet.
engine-already-claimed = Cette famille ({ $family }) a déjà été annoncée.
engine-claim-incomplete = L'annonce ne désigne personne pour : { $cards }.
engine-card-list = { $cards }, { $card }
engine-claim-stray-card = { $given } n'est pas de cette famille ({ $family }).
engine-claim-opponent = Une annonce ne peut désigner que des joueurs de ton équipe.

engine-unknown-game = Aucun jeu ne s'appelle { $given }. Les jeux sont : { $names }.
engine-unknown-deck = Aucun paquet ne s'appelle { $given }. Les paquets sont : { $names }.
engine-unknown-option = Il n'y a pas d'option { $given }. Les options sont : { $names }.
engine-option-of-two = { $option } doit valoir { $first } ou { $second }, et non { $given }.
engine-option-of-three = { $option } doit valoir { $first }, { $second } ou { $third }, et non { $given }.
engine-option-of-four = { $option } doit valoir { $first }, { $second }, { $third } ou { $fourth }, et non { $given }.
engine-bad-hand-size = hand_size doit valoir none ou un nombre de cartes à partir de 1, et non { $given }.
engine-bad-players = Une partie se joue de 2 à 8 joueurs, et non à { $given }.
engine-bad-team-players = Un jeu en équipes se joue à 4, 6 ou 8 joueurs, et non à { $players }.
engine-bad-first = Il n'y a pas de place { $seat } pour commencer.
engine-too-few-cards = Le paquet a trop peu de cartes pour { $players } joueurs : { $cards }, alors qu'il en faut au moins { $fewest }.
engine-no-pond-left = Avec cette taille de main (hand_size={ $count }) et { $players } joueurs, il ne reste pas de pioche : le paquet n'a que { $cards } cartes.
engine-teams-need = Un jeu en équipes exige { $option }={ $value } : seuls le paquet (deck) et les règles maison des équipes (claim_when, misplaced_claim, after_claim, ask_own, scoring=high-double, ending=majority) peuvent différer de literature.
engine-needs-teams = { $option }={ $value } est une règle maison pour les jeux en équipes, comme literature.
engine-partners-with-named-cards = Les paires de compléments (pair_with=partner) ne vont pas avec la demande d'une carte précise (ask_for=card).
engine-partners-with-jokers = Les paires de compléments (pair_with=partner) ne vont pas avec les jokers.
engine-partners-need-pairs = Pour jouer avec des compléments (pair_with=partner), il faut poser des paires (book_size=2).
engine-no-partners = Pour jouer avec des compléments (pair_with=partner), le paquet doit dire quelles familles vont ensemble, et « { $deck } » ne le dit pas.
engine-partner-missing = Avec pair_with=partner, chaque famille doit avoir son complément, et « { $family } » n'en a pas dans le paquet « { $deck } ».
engine-nothing-doubles = Avec scoring=high-double, les gros comptent double, et le paquet « { $deck } » n'en a pas.
engine-named-cards-with-jokers = Demander une carte précise (ask_for=card) ne va pas avec les jokers.
engine-named-cards-with-pairs = Demander une carte précise (ask_for=card) ne va pas avec les paires (book_size=2).
engine-named-cards-unheld = Demander une carte précise (ask_for=card) ne va pas avec la demande libre (must_hold=false).
engine-pairs-of-odd-families = Pour faire des paires (book_size=2), il faut des familles de taille paire, et celles du paquet « { $deck } » ont { $count } cartes.
engine-nothing-scores = En tournoi (scoring=tournament), seuls les as, les rois, les dames et les valets comptent, et le paquet « { $deck } » n'en a pas.
engine-hand-size-without-pond = Choisir la taille de la main (hand_size) suppose une pioche : sans elle (pond=false), toutes les cartes sont distribuées.
engine-jokers-twice = Impossible d'ajouter des jokers : le paquet « { $deck } » a déjà les siens.

engine-text-missing = { $part } ne peut pas être vide.
engine-text-too-long = { $part } dépasse { $most } caractères : « { $text } ».
engine-text-unprintable = { $part } contient un caractère de contrôle : « { $text } ».
engine-part-card-id = L'identifiant d'une carte
engine-part-card-label = Le texte d'une carte
engine-part-card-picture = L'image d'une carte
engine-part-card-rank = La valeur d'une carte
engine-part-family-id = L'identifiant d'une famille
engine-part-family-name = Le nom d'une famille
engine-part-family-picture = L'image d'une famille
engine-part-family-plural = Le pluriel d'une famille
engine-part-family-partner = Le complément d'une famille
engine-part-deck-id = L'identifiant du paquet
engine-part-deck-name = Le nom du paquet
engine-part-deck-question = La question du paquet
engine-part-deck-dialogue = Le dialogue du paquet
engine-part-column-heading = L'en-tête d'une colonne
engine-part-column-language = La langue d'une colonne
engine-unknown-suit = La carte « { $card } » est d'une couleur inconnue.
engine-family-size = Une famille a de 2 à 6 cartes, mais « { $family } » en a { $count }.
engine-family-count = Un paquet a de 1 à { $most } familles, et non { $count }.
engine-uneven-families = Les familles doivent avoir le même nombre de cartes, mais « { $family } » en a { $count } et « { $first } » en a { $size }.
engine-joker-id = L'identifiant { $id } est réservé à un joker.
engine-repeated-id = L'identifiant « { $id } » apparaît deux fois dans le paquet.
engine-one-sided-partner = « { $family } » a pour complément « { $partner } », mais pas l'inverse.
engine-question-gap = La question doit contenir un seul { "{}" } à la place du mot, comme dans : Aimes-tu { "{}" } ?
engine-too-many-headings = Le paquet a plus d'en-têtes que de colonnes.
engine-too-many-languages = Le paquet a plus de langues que de colonnes.
engine-no-such-column = La colonne à demander n'est pas dans le paquet.
engine-newer-deck = Ce paquet vient d'une version plus récente de Go Fish. Faites la mise à jour pour l'ouvrir.
engine-unreadable-deck = Le paquet enregistré est endommagé : il est illisible.
engine-unreadable-version = Le paquet enregistré est endommagé : sa version est illisible.
engine-unreadable-families = Le paquet enregistré est endommagé : ses familles sont illisibles.
engine-unreadable-columns = Le paquet enregistré est endommagé : ses colonnes sont illisibles.
engine-unreadable-languages = Le paquet enregistré est endommagé : ses langues sont illisibles.
engine-unreadable-dialogue = Le paquet enregistré est endommagé : son dialogue est illisible.
engine-unreadable-family = Le paquet enregistré est endommagé : une famille est illisible.
engine-unreadable-cards = Le paquet enregistré est endommagé : les cartes d'une famille sont illisibles.
engine-unreadable-card = Le paquet enregistré est endommagé : une carte est illisible.

engine-many-records = Ce fichier contient une liste de parties. Ajoute-le à la page « Tes parties », et analyse-les de là.
engine-not-a-record = Ce n'est pas la sauvegarde d'une partie de Go Fish.
engine-record-too-large = La sauvegarde est trop volumineuse : la limite est de { $limit } Mio.
engine-record-newer = La sauvegarde vient d'une version plus récente de Go Fish (format { $given } ; celle-ci lit le format { $known }). Il faut une mise à jour pour l'ouvrir.
engine-record-bad-rules = Les règles de la sauvegarde sont inutilisables. { $reason }
engine-record-bad-deal = Impossible de distribuer la partie de la sauvegarde. { $reason }
engine-record-illegal-move = Le coup { $number } de la sauvegarde est interdit. { $reason }
engine-record-cut-short = La sauvegarde est endommagée : elle est tronquée, ou c'est un autre type de fichier.
engine-record-too-deep = La sauvegarde est endommagée : elle a trop de niveaux imbriqués.
engine-record-no-version = La sauvegarde est endommagée : la version de format { $given } n'existe pas.
engine-record-lacks-options = La sauvegarde est endommagée : il manque { $names } dans ses règles.
engine-record-lacks-field = La sauvegarde est endommagée : il manque « { $name } ».
engine-record-bad-field = La sauvegarde est endommagée : « { $name } » ne peut pas valoir { $given }.
engine-record-seatless-move = La sauvegarde est endommagée : le coup { $number } n'indique aucune place.
engine-record-unreadable-move = La sauvegarde est endommagée : le coup { $number } est illisible. { $reason }
engine-order-unreadable = L'ordre doit être une liste d'identifiants de cartes.
engine-order-lacks = L'ordre doit contenir chaque carte une fois, mais il manque { $ids }.
engine-order-repeats = L'ordre doit contenir chaque carte une fois, mais il a en trop { $ids }.
engine-unreadable-photo = Le paquet désigne une photo d'une façon illisible.

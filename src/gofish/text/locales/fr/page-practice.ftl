setting-history-two = Les deux dernières demandes
setting-history-two-rule = Tu peux revoir les deux dernières demandes et leurs réponses, rien de plus.
setting-history-none = Pas d'historique
setting-history-none-rule = On entend chaque demande une seule fois, sans pouvoir la revoir.
setting-history-hints-need-all = Il n'y a de conseils que si on peut revoir toute la partie.
setting-counts = Nombre de cartes caché
setting-counts-detail = Tu vois qui n'a plus de cartes, mais pas combien en ont les autres.
setting-claims = Me laisser les annonces
setting-claims-detail = Les robots de ton équipe te laissent annoncer quand ils le peuvent, et t'aident si tu ne sais pas où sont les cartes.
setting-stepping = Pas à pas
setting-stepping-detail = Si tu ne joues qu'avec des robots, ils t'attendent avant chaque coup, sans chrono.
step-next = Suite
check-offer = Test
check-none = Aucune carte à déduire pour l'instant. Réessaie après quelques demandes.
check-right = Exact !
check-wrong = Pas tout à fait.
check-another = Une autre carte
check-done = Retour à la partie
left-claim-label = À annoncer
left-claim-by = { $name } te la laisse
left-claim-stuck = { $name } sait où elles sont toutes. Tu ne trouves pas ?
left-claim-call = Laisser mon équipe annoncer
signal-offer = Le robot expert de ton équipe fait des appels.
signal-how = Comment ?
signal-title = L'appel du robot expert
signal-rule =
    { $unit ->
        [half-suit] Quand un robot expert fait la première demande dans une demi-couleur, il demande la carte qui suit une des siennes. S'il demande la première de la demi-couleur, il a la dernière.
       *[family] Quand un robot expert fait la première demande dans une famille, il demande la carte qui suit une des siennes. S'il demande la première de la famille, il a la dernière.
    }
signal-example = Ainsi, s'il ouvre les petits trèfles en demandant le cinq, il a le quatre. Tes adversaires l'entendent aussi.
signal-yours = Tu peux faire de même : demande la première carte qui te manque après une des tiennes. Il doute au début, te fait plus confiance quand tes appels se vérifient, et ne te croit plus dès le premier qui est faux.
signal-claims = Tes appels guident ses demandes. Il n'annonce qu'à coup sûr, sauf s'il n'a pas d'autre coup ou si la partie est bloquée.

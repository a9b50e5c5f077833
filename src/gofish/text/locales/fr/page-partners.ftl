page-partners = Jouer en compléments
page-partners-detail = On a un mot de la ligne en main, et on demande l'autre. Pour les contraires, ou les compléments à vingt.
page-partners-off = Sans compléments
page-partners-copies = Cartes par mot
page-partners-copies-count = { $count } de chaque
page-partners-with = avec { $word }
partners-game = Compléments
partners-game-summary = Demande la carte qui va avec la tienne.

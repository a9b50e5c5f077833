partners-fix-on = Les jouer en compléments
partners-fix-off = Ce ne sont pas des compléments
partners-suggested = Ces mots pourraient être des compléments : on a l'un en main, et on demande l'autre.
partners-suggested-sum = Chaque ligne fait { $total }. Ces nombres pourraient être des compléments : on a l'un en main, et on demande l'autre.
partners-not-two =
    { $count ->
        [one] La ligne { $named } a { $count } mot, alors qu'il en faut deux par ligne.
       *[other] La ligne { $named } a { $count } mots, alors qu'il en faut deux par ligne.
    }
partners-own = Si un mot va avec lui-même, écrivez-le deux fois.
partners-two = { $word } a deux compléments : { $one } à la ligne { $earlier }, et { $other } à la ligne { $row }. Un mot n'en a qu'un : modifiez ou ignorez l'une de ces lignes.
partners-repeated =
    { $count ->
        [1] La ligne { $named } répète une paire. Chaque paire sert une fois, et vaut dans les deux sens.
       *[other] Plusieurs lignes répètent une paire, à commencer par la ligne { $named }. Chaque paire sert une fois, et vaut dans les deux sens.
    }
partners-odd-sum = La ligne { $named } ne fait pas { $total }, contrairement à la plupart des autres.
partners-two-languages = Les compléments sont tous prononcés dans une même langue. Cette liste en a deux : chaque appareil utilise donc sa propre voix.
partners-bad-copies = Chaque mot peut avoir 2, 4 ou 6 cartes, et non { $given }.
partners-copies-alone = Le nombre d'exemplaires ne se règle que pour les compléments.
partners-not-a-list = { $name } est un paquet terminé, dont les compléments ne peuvent pas changer. Enregistrez-le en feuille de calcul, puis ouvrez celle-ci.

partners-print-heading = Les compléments
partners-print-pair = { $one } et { $other }
partners-print-list = { LIST($pairs, separator: " ; ") }.

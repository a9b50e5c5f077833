moment-title-mistake = Error
moment-title-good-choice = Buena elección
moment-title-good-luck = Golpe de suerte
moment-title-bad-luck = Mala suerte

moment-played = { $title }.
moment-claim-chance = La probabilidad de que la declaración fuera correcta era { $chance }.
moment-result-hit = Fue un acierto.
moment-result-miss = Fue un fallo.
moment-result-fished = Fue un fallo, pero del estanque salió justo lo pedido.
moment-result-drew-book = Fue un fallo, pero la carta del estanque sirvió.
moment-result-foul = Fue una falta.
moment-result-right = Era correcta.
moment-result-wrong = Era incorrecta.
moment-book = Así se completó { $book }.

moment-expert-same = El bot experto habría hecho lo mismo.
moment-expert-ask =
    { $target ->
        [you] El bot experto te habría pedido { FORM($what, "card") }.
       *[other] El bot experto habría pedido { FORM($what, "card") } a { $target }.
    }
moment-expert-pass =
    { $target ->
        [you] El bot experto te habría pasado el turno.
       *[other] El bot experto habría pasado el turno a { $target }.
    }
moment-expert-claim = El bot experto habría declarado { $all } así: { LIST($holdings, separator: "; ") }.
moment-expert-wait = El bot experto habría esperado.

moment-chance = La probabilidad de ganar era { $chance }.
moment-either-way = En ambos casos, la probabilidad de ganar era { $chance }.
moment-chances = La probabilidad de ganar era { $chance } con la jugada hecha, y { $other } con la del experto.
moment-too-close = La diferencia es demasiado pequeña para juzgarla: la probabilidad de ganar era { $chance } con la jugada hecha, y { $other } con la del experto.
moment-next-best = La probabilidad de ganar era { $chance } con esta jugada, y { $other } con la segunda mejor.
moment-luck-at-once = Por obra del azar, pasó a ser { $chance }.
moment-luck-later = En la jugada { $move }, por el azar y el juego de los demás, ya era { $chance }.
moment-luck-end =
    { $result ->
        [win] Tal como salieron las cosas, la partida se ganó.
        [tie] Tal como salieron las cosas, la partida acabó en empate.
       *[loss] Tal como salieron las cosas, la partida se perdió.
    }

terminal-moments = Momentos clave
terminal-moments-of = { $name }:
terminal-moments-none = Ninguna jugada destacó.
terminal-moment = Jugada { $number }. { $title }.
terminal-moments-whole = Para ver todas las jugadas y los hallazgos: gofish review FILE --whole
terminal-moments-go = Escribe el número de una jugada para ir a ella, o 0 para ver el reparto.

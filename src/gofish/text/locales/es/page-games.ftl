page-games = Tus partidas
page-games-tab = Tus partidas · { page-name }
page-games-about = Estas partidas solo se guardan en este navegador. Para llevarlas a otro dispositivo o dárselas a tu club, guárdalas en un archivo.
page-games-loading = Buscando tus partidas…
page-games-none = Aquí estará cada partida que termines, con su análisis.
page-games-play = Jugar una partida
page-games-add = Añadir desde archivos
page-games-save-all = Guardar todas
page-games-list = Partidas
page-games-standings = Clasificación
page-games-game = Juego
page-games-all = Todos los juegos
page-games-since = Desde
page-games-none-match = No hay partidas en ese periodo.
page-games-more = Ver partidas anteriores
page-games-undated = Sin fecha
page-games-won = Victoria
page-games-review = Análisis: { $game }, { $date }
page-games-review-file = Analizar una partida desde un archivo
page-games-save = Guardar en un archivo: { $game }, { $date }
page-games-remove = Quitar: { $game }, { $date }
page-games-remove-title = ¿Quitar esta partida?
page-games-remove-text = Desaparecerá de este dispositivo y de la clasificación. Solo podrás recuperarla desde un archivo guardado.
page-games-remove-yes = Quitar
page-games-added =
    { $count ->
        [0] No se añadió ninguna partida.
        [one] Se añadió 1 partida.
       *[other] Se añadieron { $count } partidas.
    }
page-games-repeats =
    { $count ->
        [one] 1 ya estaba aquí y cuenta una sola vez.
       *[other] { $count } ya estaban aquí y cuentan una sola vez.
    }
page-games-left-out = No se añadió de { $file }: { $why }
page-games-too-large = Es demasiado grande para abrirse aquí.
page-games-unknown-file = Este archivo de partidas está dañado o viene de una versión más reciente.
page-games-storage-blocked = Este navegador no deja guardar partidas. Puede que esté en modo privado.
page-games-storage-full = Este dispositivo no tiene espacio para más partidas. Guárdalas en un archivo y luego quita algunas.
page-games-gone = Esa partida no está guardada en este dispositivo.
page-games-after =
    { $count ->
        [one] Tras 1 partida
       *[other] Tras { $count } partidas
    }
page-games-only-bots = En estas partidas solo jugaron bots, que no se incluyen.
page-games-column-name = Nombre
page-games-column-games = Partidas
page-games-column-wins = Victorias
page-games-column-claims-right = Declaraciones acertadas
page-games-column-claims-wrong = Declaraciones falladas
page-games-column-rating = Nivel
page-games-on-ratings = Todo el mundo empieza con 1000. Una victoria vale más contra rivales fuertes, y el nivel es prudente hasta que se basa en muchas partidas.

page-games = Suas partidas
page-games-tab = Suas partidas · { page-name }
page-games-about = Estas partidas ficam só neste navegador. Para levá-las a outro aparelho ou entregá-las ao seu clube, salve-as num arquivo.
page-games-loading = Procurando suas partidas…
page-games-none = Cada partida que você terminar aparece aqui, com a análise.
page-games-play = Jogar uma partida
page-games-add = Importar arquivos
page-games-save-all = Salvar todas
page-games-list = Partidas
page-games-standings = Classificação
page-games-game = Jogo
page-games-all = Todos os jogos
page-games-since = Desde
page-games-none-match = Nenhuma partida foi jogada nesse período.
page-games-more = Mostrar partidas anteriores
page-games-undated = Sem data
page-games-won = Venceu
page-games-review = Analisar: { $game }, { $date }
page-games-review-file = Analisar a partida de um arquivo
page-games-save = Salvar em arquivo: { $game }, { $date }
page-games-remove = Remover: { $game }, { $date }
page-games-remove-title = Remover esta partida?
page-games-remove-text = Ela some deste aparelho e da classificação. Só um arquivo salvo pode trazê-la de volta.
page-games-remove-yes = Remover
page-games-added =
    { $count ->
        [0] Nenhuma partida foi adicionada.
        [1] 1 partida adicionada.
       *[other] { $count } partidas adicionadas.
    }
page-games-repeats =
    { $count ->
        [1] 1 já estava aqui e conta uma vez só.
       *[other] { $count } já estavam aqui e contam uma vez só.
    }
page-games-left-out = Ficou de fora, em { $file }: { $why }
page-games-too-large = É grande demais para abrir aqui.
page-games-unknown-file = Este arquivo de partidas está corrompido ou vem de uma versão mais nova.
page-games-storage-blocked = Este navegador não está deixando guardar partidas. Talvez esteja no modo anônimo.
page-games-storage-full = Este aparelho não tem espaço para mais partidas. Salve-as num arquivo e depois remova algumas.
page-games-gone = Essa partida não está guardada neste aparelho.
page-games-after =
    { $count ->
        [1] Depois de 1 partida
       *[other] Depois de { $count } partidas
    }
page-games-only-bots = Só robôs jogaram estas partidas, e eles não entram na lista.
page-games-column-name = Nome
page-games-column-games = Jogos
page-games-column-wins = Vitórias
page-games-column-claims-right = Decl. certas
page-games-column-claims-wrong = Decl. erradas
page-games-column-rating = Rating
page-games-on-ratings = Todo mundo começa com 1000. Vencer gente mais forte vale mais, e o rating é cauteloso até se apoiar em muitas partidas.

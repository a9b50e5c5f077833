page-language = Idioma
page-facts = { LIST($facts, separator: ", ") }
page-name = Vai Pescar
page-front = Página inicial
page-brand = Vai Pescar: página inicial
page-pages = Páginas
page-to-light = Mudar para o tema claro
page-to-dark = Mudar para o tema escuro
page-close = Fechar
page-cancel = Cancelar
page-save = Salvar
page-back = Voltar
page-dismiss = Dispensar
page-try-again = Tentar de novo
page-problem = Esse escapou do anzol
page-offline = Não foi possível acessar o jogo. Confira a conexão e tente de novo.
page-failed = O servidor não conseguiu fazer isso (erro { $status }).
page-dropped = A conexão caiu. Sua partida está salva.
page-in-line =
    { $ahead ->
        [0] Esperando o servidor…
       *[other] O servidor está ocupado e você está na fila. Na sua frente: { $ahead }.
    }
page-hold-down = Adultos: segurem esse botão.
page-joker-red = CURINGA VERMELHO
page-joker-black = CURINGA PRETO
page-decks = Baralhos
page-review = Análise
page-window = { $title } · Vai Pescar
page-notes = { CAPITAL(LIST($notes, separator: " · ")) }
page-cards =
    { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    }
page-file-unopened = Não foi possível abrir isso como arquivo. Escolha de novo, ou escolha outro.

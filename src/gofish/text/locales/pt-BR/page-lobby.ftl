lobby-finding = Procurando a mesa…
lobby-window = { $game } na mesa { $code } · Vai Pescar
join-heading = Quem vai pescar?
join-where = { $game } na mesa { $code }
join-name = Seu nome
join-picture = Sua figura
join-sit = Entrar na mesa
join-host-only = Comandar sem jogar
join-watch = Só assistir
join-recover = Recuperar meu lugar
join-share-title = Mais alguém neste aparelho
join-rename-title = Seu nome e sua figura
join-queue = Pedir um lugar
join-queue-send = Enviar o pedido
lobby-invite = Convidar amigos
lobby-players = Jogadores
lobby-rules = Regras
lobby-change = Mudar o jogo
lobby-take-seat = Pegar um lugar
lobby-share = Dividir este aparelho
lobby-rename = Mudar meu nome
lobby-move-here = Trazer um lugar para cá
lobby-tv = Mostrar na TV
lobby-leave = Sair
lobby-leave-title = Sair desta mesa?
lobby-leave-seat = Seu lugar fica livre para outra pessoa.
lobby-leave-host = Outra pessoa passa a comandar a mesa.
lobby-left = Você saiu da mesa.
lobby-full-for-you = Todos os lugares estão ocupados. Você pode assistir ou pedir um lugar a quem comanda a mesa.
lobby-full = Todos os lugares estão ocupados.
lobby-queue = Tem alguém esperando um lugar.
lobby-waiting-for = Esperando { $name } dar as cartas…
lobby-waiting-for-host = Esperando quem comanda a mesa dar as cartas…
lobby-start = Começar a partida
lobby-free = Livre
lobby-more-seats = Mais lugares
lobby-fewer-seats = Menos lugares
lobby-rename-other = Renomear { $name }
lobby-leaving-title = { $name } vai sair?
lobby-leaving-seat = Esse lugar fica livre para outra pessoa.
lobby-remove-name = Remover { $name }
lobby-remove-title = Remover { $name }?
lobby-remove = Remover
lobby-remove-seat = O lugar volta a ficar livre.
lobby-remove-in-game = Um robô termina de jogar essa mão.
lobby-move-up = Mover { $name } para cima
invite-title = Convidar alguém
invite-qr = QR code do link
invite-code = Código da mesa: { $letters }
invite-copy = Copiar link
invite-copied = Link copiado.
invite-selected = O link está selecionado: é só copiar.
invite-closed = Por enquanto, só o computador que hospeda o jogo acessa esta mesa.
invite-open = Liberar celulares
invite-open-detail = Quem estiver no seu Wi-Fi e tiver o código poderá jogar ou assistir.
invite-ask-host = Peça a quem está nesse computador para clicar em “Liberar celulares”.
invite-shut = Bloquear celulares
invite-shut-title = Bloquear os celulares?
invite-shut-detail = Os celulares de todas as mesas daqui perdem a conexão até você liberar de novo.
invite-shut-confirm = Bloquear
invite-tv-type = No navegador da TV, digite:
invite-tv-detail = Ela mostra a mesa, sem as cartas de ninguém.
invite-tv-here = Abrir neste aparelho
curtain-pass = Passe o aparelho para { $name }
curtain-no-peeking = Os outros: não vale espiar!
curtain-show = Mostrar minhas cartas
banner-reconnecting = { $trouble } Reconectando…
banner-take-back = Retomar meu lugar
banner-allow-there = Permita isso no aparelho que está com o lugar de { $name }. Seu número é { $number }.
banner-ask-another = Peça a alguém da mesa para liberar o lugar de { $name } para você. Seu número é { $number }.
banner-approve = Um aparelho novo quer o lugar e as cartas de { $name }. Só permita se { $name } mostrar a você o número { $number }.
banner-allow = Permitir
banner-request-lapsed = O pedido desse lugar expirou. Você pode pedir de novo.
banner-refuse = Recusar
banner-promised = { $name } tem lugar na próxima partida.
banner-asked = { $name } pediu um lugar. Esperando a resposta de quem comanda a mesa…
banner-asking = { $name } está pedindo um lugar.
banner-make-room = Abrir um lugar
banner-next-game = Na próxima partida
banner-in-place-of = No lugar de { $name }
banner-no = Não
banner-waiting = O jogo está esperando { $name }, que está ausente.
banner-stand-in = Deixar um robô jogar
players-title = Jogadores e grupos
players-or-recover = Jogadores, ou recuperar meu lugar
players-books = Grupos
players-hand = Mão
players-void = Ninguém marcou
players-bot-for-me = Deixar um robô jogar por mim
players-bot-for = Deixar um robô jogar por { $name }
players-recover = Sou { $name }: trazer meu lugar para cá
lobby-waiting =
    { $count ->
        [1] Esperando mais { $count } pessoa…
       *[other] Esperando mais { $count } pessoas…
    }
lobby-start-with-bots =
    { $count ->
        [1] Começar com { $count } robô
       *[other] Começar com { $count } robôs
    }
lobby-move-seat-up = Mover o lugar { $number } para cima
invite-scan = Aponte a câmera, ou abra { $host } e digite:
invite-others = Se não abrir, tente { LIST($addresses, type: "or") }

banner-seat-soon = Seu número é { $number }. Se o aparelho antigo de { $name } não voltar, o lugar logo poderá ser transferido.
banner-seat-wanted = Um aparelho novo quer o lugar de { $name }. Se { $name } continuar ausente, isso logo poderá ser permitido.
banner-host-away = Quem comanda a mesa está ausente. Alguém que está aqui logo assume.
banner-name-away = { $name }, que comanda a mesa, está ausente. Alguém que está aqui logo assume.
banner-counting = { $text } { $seconds } s.

banner-bot-for-you = Um robô está jogando por você.
banner-bot-for = Um robô está jogando por { $name }.

note-you = você
note-this-device = este aparelho
note-host = comanda a mesa
note-stand-in = um robô está jogando
note-score = pontos: { $score }
note-wins =
    { $count ->
        [1] { $count } vitória
       *[other] { $count } vitórias
    }

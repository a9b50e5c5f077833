page-puzzles = Desafios
page-puzzles-about = Cada um vem de uma partida e se resolve sem chutar. Acerte de primeira para ganhar uma estrela.
page-puzzles-all = Todos os desafios
page-puzzles-making = Pescando um desafio…
page-puzzles-solve = Resolver
page-puzzles-look-again = Rever
page-puzzles-level = Nível { $level }
page-puzzles-number = Nº { $number }
page-puzzles-stars = Estrelas: { $count } de { $most }

page-puzzles-daily = Desafio do dia
page-puzzles-daily-about = O mesmo para todo mundo. Segunda é fácil, domingo é difícil.
page-puzzles-daily-solved = Resolvido! Amanhã tem outro.
page-puzzles-streak = { $days } dias seguidos
page-puzzles-kind-who = Quem tem o sete?
page-puzzles-kind-hit = Ache o acerto garantido
page-puzzles-kind-claim = Faça a declaração
page-puzzles-about-who = Escute os pedidos e conte as cartas.
page-puzzles-about-hit = Vai Pescar no começo, e Literatura a partir do nível 3.
page-puzzles-about-claim = Literatura: diga quem tem cada carta de um meio-naipe.
page-puzzles-own = Das suas partidas
page-puzzles-own-about = Em Literatura, quando você perde uma declaração que dava para deduzir, ela volta aqui como desafio.
page-puzzles-own-waiting =
    { $count ->
        [1] { $count } declaração perdida espera outra tentativa.
       *[other] { $count } declarações perdidas esperam outra tentativa.
    }
page-puzzles-own-done = Você já refez todas as declarações que perdeu.
page-puzzles-game-gone = Esse desafio vem de uma partida que não está neste aparelho.

page-puzzles-rules = As regras que importam
page-puzzles-table = A mesa agora
page-puzzles-cards-now = Quantas cartas cada um tem agora
page-puzzles-pond = Lago
page-puzzles-hand = Sua mão agora
page-puzzles-your-team = Cartas do seu time agora
page-puzzles-opponents = Cartas dos adversários agora
page-puzzles-held = Você tem
page-puzzles-not-held = Você não tem
page-puzzles-left = Ainda em jogo
page-puzzles-notes = Suas anotações
page-puzzles-notes-about = Toque num quadrado uma vez para não, e duas para sim.
page-puzzles-mark-blank = sem marca
page-puzzles-mark-no = não
page-puzzles-mark-yes = sim

page-puzzles-answer = Sua resposta
page-puzzles-ask-what = Pedir o quê?
page-puzzles-ask-whom = Pedir para quem?
page-puzzles-check = Conferir
page-puzzles-hint = Dica
page-puzzles-show = Ver a resposta
page-puzzles-hint-clues =
    { $clues ->
        [1] Veja o pedido { $clues }.
       *[other] Veja os pedidos { $clues }.
    }
page-puzzles-from-clues =
    { $clues ->
        [1] Pelo pedido { $clues }
       *[other] Pelos pedidos { $clues }
    }
page-puzzles-hint-count = Conte as cartas de cada mão.
page-puzzles-result-star = Acertou de primeira!
page-puzzles-result-solved = Acertou!
page-puzzles-result-tried = Não é bem isso. Tente de novo.
page-puzzles-result-shown = A resposta
page-puzzles-also = Também vale: { $text }
page-puzzles-next = Próximo desafio
page-puzzles-next-level = Ir para o nível { $level }
page-puzzles-same-level = Outro como este
page-puzzles-more = Mais desafios

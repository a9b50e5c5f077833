moment-title-mistake = Erro
moment-title-good-choice = Boa escolha
moment-title-good-luck = Golpe de sorte
moment-title-bad-luck = Azar

moment-played = { $title }.
moment-claim-chance = A chance de a declaração estar certa era de { $chance }.
moment-result-hit = Acertou.
moment-result-miss = Não acertou.
moment-result-fished = Não acertou, mas pescou no lago a carta que pediu.
moment-result-drew-book = Não acertou, mas a carta do lago serviu.
moment-result-foul = Foi falta.
moment-result-right = A declaração estava certa.
moment-result-wrong = A declaração estava errada.
moment-book = Com isso, fechou { $book }.

moment-expert-same = O robô craque teria feito o mesmo.
moment-expert-ask = O robô craque teria pedido { FORM($what, "object") } para { $target }.
moment-expert-pass = O robô craque teria passado a vez para { $target }.
moment-expert-claim = O robô craque teria declarado { $all } assim: { LIST($holdings, separator: "; ") }.
moment-expert-wait = O robô craque teria esperado.

moment-chance = A chance de vencer era de { $chance }.
moment-either-way = De um jeito ou de outro, a chance de vencer era de { $chance }.
moment-chances = A chance de vencer era de { $chance } com a jogada feita, e de { $other } com a do craque.
moment-too-close = Não dá para dizer qual era melhor: a chance de vencer era de { $chance } com a jogada feita, e de { $other } com a do craque.
moment-next-best = A chance de vencer era de { $chance } com esta jogada, e de { $other } com a segunda melhor.
moment-luck-at-once = Aí o acaso levou a chance para { $chance }.
moment-luck-later = Na jogada { $move }, o acaso e o jogo dos outros já tinham levado a chance para { $chance }.
moment-luck-end =
    { $result ->
        [win] No fim, veio a vitória.
        [tie] No fim, deu empate.
       *[loss] No fim, veio a derrota.
    }

terminal-moments = Momentos decisivos
terminal-moments-of = { $name }:
terminal-moments-none = Nenhuma jogada se destacou.
terminal-moment = Jogada { $number }. { $title }.
terminal-moments-whole = Para ver todas as jogadas e achados: gofish review ARQUIVO --whole
terminal-moments-go = Digite o número de uma jogada para ir até ela, ou 0 para a distribuição.

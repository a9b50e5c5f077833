partners-fix-on = Jogar como parceiras
partners-fix-off = Não são parceiras
partners-suggested = Estas palavras podem ser parceiras: você tem uma e pede a outra.
partners-suggested-sum = Todas as linhas somam { $total }. Estes números podem ser cartas parceiras: você tem uma e pede a outra.
partners-not-two =
    { $count ->
        [1] A linha { $named } tem { $count } palavra, mas as parceiras precisam de duas por linha.
       *[other] A linha { $named } tem { $count } palavras, mas as parceiras precisam de duas por linha.
    }
partners-own = Se uma palavra é parceira dela mesma, escreva-a duas vezes.
partners-two = { $word } tem duas parceiras: { $one } na linha { $earlier } e { $other } na linha { $row }. Cada palavra só pode ter uma, então mude uma dessas linhas ou deixe-a de fora.
partners-repeated =
    { $count ->
        [1] A linha { $named } repete um par. Cada par é usado uma vez e vale nos dois sentidos.
       *[other] Algumas linhas repetem um par, a começar pela linha { $named }. Cada par é usado uma vez e vale nos dois sentidos.
    }
partners-odd-sum = A linha { $named } não soma { $total }, ao contrário da maioria.
partners-two-languages = As parceiras são todas faladas num só idioma. Esta lista tem dois, então cada aparelho usa a própria voz.
partners-bad-copies = Cada parceira pode ter 2, 4 ou 6 cartas, e não { $given }.
partners-copies-alone = O número de cópias só pode ser escolhido para cartas parceiras.
partners-not-a-list = { $name } é um baralho pronto, então as parceiras não podem ser mudadas. Salve-o como planilha e abra a planilha.

partners-print-heading = Os pares
partners-print-pair = { $one } e { $other }
partners-print-list = { LIST($pairs, separator: "; ") }.

print-title = { $name }: cartas de Vai Pescar
print-advice =
    { $cards ->
        [1] { $cards } carta
       *[other] { $cards } cartas
    } e as regras, em { $pages ->
        [1] { $pages } página
       *[other] { $pages } páginas
    } de papel { $paper ->
        [letter] Carta
       *[a4] A4
    }. { $backs ->
        [yes] Imprima em 100%, sem margens, frente e verso, virando na borda longa.
       *[no] Imprima em 100%, sem margens.
    } Recorte nas linhas.
print-joker-corner = CURINGA

print-rules-title = Como jogar
print-rules-title-numbered = Como jogar ({ $number } de { $count })
print-rules-heading = { $heading }:
print-say-question = Para pedir, diga
print-say-yes = Para sim, diga
print-say-no = Para não, diga
print-say-go-fish = Para “vai pescar”, diga

print-wrote = O arquivo { $file } está pronto: abra no navegador. { $advice }
print-not-pdf = A folha é um arquivo .html. Para ter um PDF, imprima em PDF pelo navegador.
print-bad-paper = O papel é a4 ou letter, e não { $paper }.

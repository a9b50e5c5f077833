partners-fix-on = Jugarlas como complementos
partners-fix-off = No son complementos
partners-suggested = Estas palabras podrían ser complementos: tienes una y pides la otra.
partners-suggested-sum = Todas las filas suman { $total }. Estos números podrían ser complementos: tienes uno y pides el otro.
partners-not-two =
    { $count ->
        [one] La fila { $named } tiene { $count } palabra, pero hacen falta dos por fila.
       *[other] La fila { $named } tiene { $count } palabras, pero hacen falta dos por fila.
    }
partners-own = Si una palabra va consigo misma, escríbela dos veces.
partners-two = { $word } tiene dos complementos: { $one } en la fila { $earlier } y { $other } en la fila { $row }. Solo puede tener uno, así que cambia u omite una de esas filas.
partners-repeated =
    { $count ->
        [1] La fila { $named } repite una pareja. Cada pareja se usa una vez y vale en los dos sentidos.
       *[other] Varias filas repiten una pareja, empezando por la fila { $named }. Cada pareja se usa una vez y vale en los dos sentidos.
    }
partners-odd-sum = La fila { $named } no suma { $total }, como la mayoría de las filas.
partners-two-languages = Los complementos se pronuncian todos en un mismo idioma. Esta lista tiene dos, así que cada dispositivo usa su propia voz.
partners-bad-copies = Cada palabra puede tener 2, 4 o 6 cartas, no { $given }.
partners-copies-alone = El número de copias solo se puede elegir para los complementos.
partners-not-a-list = { $name } es una baraja terminada y sus complementos no se pueden cambiar. Guárdala como hoja de cálculo y abre ese archivo.

partners-print-heading = Van juntas
partners-print-pair = { $one } con { $other }
partners-print-list = { LIST($pairs, separator: "; ") }.

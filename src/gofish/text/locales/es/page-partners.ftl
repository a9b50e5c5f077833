page-partners = Jugar como complementos
page-partners-detail = Tienes una palabra de la fila y pides la otra. Para contrarios, o números que suman veinte.
page-partners-off = Sin complementos
page-partners-copies = Cartas por palabra
page-partners-copies-count = { $count } de cada una
page-partners-with = con { $word }
partners-game = Parejas que van juntas
partners-game-summary = Pide la carta que va con la tuya.

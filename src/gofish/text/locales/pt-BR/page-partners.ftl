page-partners = Jogar como parceiras
page-partners-detail = Você tem uma palavra da linha e pede a outra. Para antônimos, ou números que somam vinte.
page-partners-off = Sem parceiras
page-partners-copies = Cartas por palavra
page-partners-copies-count = { $count } de cada
page-partners-with = com { $word }

partners-game = Cartas Parceiras
partners-game-summary = Peça a carta que combina com a sua.

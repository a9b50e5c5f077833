page-partners = Pasujące pary
page-partners-detail = Masz jedno słowo z wiersza, a pytasz o drugie. Do przeciwieństw albo dopełniania do dwudziestu.
page-partners-off = Bez pasujących par
page-partners-copies = Kart na każde słowo
page-partners-copies-count = po { $count }
page-partners-with = para: { $word }
partners-game = Pasujące pary
partners-game-summary = Pytaj o kartę, która pasuje do twojej.

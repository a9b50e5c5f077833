page-partners = أزواج متكاملة
page-partners-detail = إحدى كلمتي الصف في اليد، والأخرى هي المطلوبة. للأضداد، أو لمكوّنات العشرين.
page-partners-off = بلا أزواج متكاملة
page-partners-copies = عدد أوراق كل كلمة
page-partners-copies-count = { $count } لكل كلمة
page-partners-with = مع { $word }
partners-game = الأزواج المتكاملة
partners-game-summary = طلب الورقة التي تكمل ورقتك.

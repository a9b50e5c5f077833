typing-words-help = مساعدة
    .also = ؟
typing-words-rules = قواعد
typing-words-hand = يدي
    .also = يد, أوراقي, ورقي
typing-words-score = نتيجة
    .also = نقاط, رصيد
typing-words-last = الأخير
    .also = آخر طلب
typing-words-history = سجل
    .also = ما سبق
typing-words-hint = تلميح
typing-words-clues = أدلة
    .also = مفكرة
typing-words-quit = خروج
    .also = مغادرة, إنهاء
typing-words-claim = إعلان
    .also = أعلن, أنا أعلن, أعلن عن, إعلان عن
typing-words-pass = تمرير
    .also = أمرر, مرر, تمرير الدور, أمرر الدور
typing-words-cancel = إلغاء
    .also = تراجع
typing-words-yes = نعم
    .also = ن, أجل, أيوه
typing-words-no = لا
    .also = كلا
typing-words-rematch = إعادة
    .also = جولة أخرى

typing-words-review-next = ت
    .also = التالي
typing-words-review-back = س
    .also = السابق, رجوع
typing-words-review-end = ن
    .also = النهاية
typing-words-review-finding = م
    .also = ملاحظة
typing-words-review-clues = د
    .also = أدلة
typing-words-review-moments = ل
    .also = لحظات
typing-words-review-summary = خ
    .also = خلاصة, ملخص
typing-words-review-quit = ق
    .also = إغلاق, خروج
typing-words-review-as = منظور
typing-words-review-all = الكل

typing-words-openings = يا, طلب, أطلب, أسأل, سؤال, من, مرحبا, طيب, لو سمحت, من فضلك
typing-words-lead-ins =
    هل, عندك, معك, لديك, أي, شيء, أحد, من, عن, كل, بعض, أريد, أعطني, أعطيني, هات, هاتي, ممكن,
    طلب, أطلب, ورقة, أوراق
typing-words-closings = من فضلك, لو سمحت, رجاء, شكرا
typing-words-from = من
typing-words-to = إلى
typing-words-prefixes = ال, وال, لل, و, ل
typing-words-minor = عائلة, أعمال, شيء, أحد
typing-words-joker = جوكر, الجوكر, جواكر, الجواكر, جوكران, جوكرين

typing-words-has = عند, وعند, مع, ومع, لدى, عنده, عندها, معه, معها, لديه, لديها
typing-words-the = ال, فئة
typing-words-claim-fillers = و, ثم, من
typing-words-a = { "" }
typing-words-me = أنا, عندي, معي, لدي
typing-words-rest = الباقي, البقية, الكل

typing-words-rank-A = { corner-A }
    .also = إكة, أص, واحد
typing-words-rank-2 = 2
    .also = اثنان, اتنين
typing-words-rank-3 = 3
    .also = ثلاث, تلاتة
typing-words-rank-4 = 4
    .also = أربع
typing-words-rank-5 = 5
    .also = خمس
typing-words-rank-6 = 6
    .also = ست
typing-words-rank-7 = 7
    .also = سبع
typing-words-rank-8 = 8
    .also = ثمان, تمانية
typing-words-rank-9 = 9
    .also = تسع
typing-words-rank-10 = 10
    .also = عشر
typing-words-rank-J = { corner-J }
    .also = شاب, شب, غلام
typing-words-rank-Q = { corner-Q }
    .also = ملكة, ملكات
typing-words-rank-K = { corner-K }
    .also = شايب, شياب, شيخ, ختيار

typing-words-suit-C = سباتي
    .also = سنك, شيريا
typing-words-suit-D = ديناري
    .also = ديمن, كارو
typing-words-suit-H = قلوب
    .also = قلب, كبة, كوبة, هاص
typing-words-suit-S = بستوني
    .also = سبيت, بيك

typing-words-low = صغار
    .also = صغير, صغيرة, صغرى
typing-words-high = كبار
    .also = كبير, كبيرة, كبرى

typing-card = { $rank } { $suit }
    .also = { $rank } من { $suit }
typing-rank = { $rank }
typing-half = { $half } { $suit }
    .also = { $suit } { $half }

typing-example-ask = { $target } { $what }
typing-example-ask-for = أريد { $what }
typing-example-pass = { typing-words-pass } { $target }
typing-example-claim = { typing-words-claim } صغار البستوني: { $one } 2 3، { $other } 6 7
typing-example-name-1 = مريم
typing-example-name-2 = سامي
typing-example-seven-of-hearts = 7 قلوب
typing-example-jack-of-hearts = ولد قلوب

typing-empty = يرجى كتابة طلبك.
typing-too-long =
    هذا أطول من أن يكون نقلة: أكثر من { $count ->
        [one] حرف واحد
        [two] حرفين
        [few] { $count } أحرف
        [many] { $count } حرفًا
       *[other] { $count } حرف
    }.
typing-cannot-pass = لا يمكنك التمرير إلا في دورك وبعد نفاد أوراقك.
typing-cannot-pass-yet = لا يمكنك التمرير إلا عقب إعلان صحيح، أو في دورك بعد نفاد أوراقك.
typing-pass-to-whom = التمرير إلى مَن: { LIST($names, type: "or") }؟
typing-unknown-player = لا أحد هنا باسم { $typed }.
typing-unclear-player = لم أفهم { $typed }. يمكنك الطلب من { LIST($names, type: "or") }.
typing-unknown-card = لا ورقة هنا باسم { $typed }.
typing-ask-whom = طلب { $what } ممّن: { LIST($names, type: "or") }؟
typing-ask-for-what = ما طلبك من { $target }؟
typing-which-ask = قد يعني هذا: { LIST($options, type: "or") }. ما المقصود؟
typing-others = غير ذلك
typing-two-things = هذان شيئان. عليك طلب شيء واحد فقط.
typing-name-one-card = في هذه اللعبة تُطلب ورقة بعينها: { LIST($cards, type: "or") }.
typing-name-a-family = في هذه اللعبة تُطلب عائلة كاملة: { $family }.
typing-rank-and-suit = يلزم ذكر الرتبة والنوع معًا، مثل { $example }.
typing-wild-joker = الجوكر الحر لا يُطلب.
typing-claim-what =
    { $unit ->
        [half-suit] يلزم ذكر الفئة المعلنة، ومكان كل ورقة منها.
       *[family] يلزم ذكر العائلة المعلنة، ومكان كل ورقة منها.
    }
typing-claim-who = عند مَن { $cards }؟
typing-claim-start = في البداية يُذكر ما يُعلن: { LIST($families, type: "or") }.
typing-which-family = قد يعني هذا { LIST($families, type: "or") }. ما المقصود؟
typing-one-or-two = هل «{ $typed }» ورقة أم ورقتان؟ يرجى كتابة «آس» كاملة.
typing-claim-two-ways = يمكن فهم هذا الإعلان بطريقتين. يرجى كتابة الأوراق مع أنواعها، مثل { $example }.
typing-claim-unclear = لم أفهم مكان كل ورقة في { $typed }. يُذكر اسم كل لاعب ثم أوراقه، مثل { $card }، وكل ورقة مرة واحدة.

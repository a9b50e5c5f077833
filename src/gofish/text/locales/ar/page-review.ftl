page-review-tab = المراجعة · هيا نصطاد
page-review-tab-of = مراجعة: { $game } · هيا نصطاد
page-review-welcome = مراجعة جولة
page-review-about = هنا تظهر كل الأيدي، والأدلة التي كانت عند الروبوتات، والفرص التي فاتت.
page-review-open = فتح جولة محفوظة
page-review-drop = أو إفلات الملف هنا. يمكنك حفظ أي جولة منتهية من مراجعتها، وجولات الطرفية تُحفظ تلقائيًا.
page-review-loading = جارٍ استعراض الجولة…
page-review-refused-damaged = هذا الملف تالف، أو ليس جولة محفوظة. يرجى اختيار غيره.
page-review-refused-too-large = هذا الملف أكبر من أن يُراجع هنا. هل هو جولة محفوظة؟
page-review-refused-too-long = هذه الجولة أطول من أن تُراجع هنا.

page-review-heading = مراجعة: { $game }
page-review-save = حفظ
page-review-back = العودة إلى الطاولة

page-review-controls = التنقل في الجولة
page-review-previous = النقلة السابقة
page-review-next = النقلة التالية
page-review-play = تشغيل
page-review-pause = إيقاف مؤقت
page-review-next-finding = الملاحظة التالية
page-review-slider = النقلة
page-review-counter = { $move }/{ $last }

page-review-move = النقلة { $move }
page-review-move-of = النقلة { $move } من { $last }
page-review-before = قبل النقلة الأولى
page-review-how-to-step = يمكنك التنقل في الجولة بالشريط في الأسفل، أو بسهمي اليمين واليسار. وزر العلَم يقفز إلى الملاحظة التالية.
page-review-timeout = انتهى الوقت، فلعبت الطاولة هذه النقلة.
page-review-stand-in = لعب { page-review-bot } هذه النقلة بالنيابة.
page-review-bot-clues = ما اعتمد عليه الروبوت
page-review-clues = الأدلة المتاحة
page-review-public = الأدلة العلنية
page-review-no-clues = لم يكشف اللعب للجميع مكان أي من هذه الأوراق.
page-review-private =
    { $you ->
        [yes] من منظورك
       *[no] من منظور { $name }
    }
page-review-known = كل ما كشفه اللعب
page-review-mistake = ضاعت نقطة.

page-review-spoken-move = النقلة { $move }.
page-review-spoken-line = { $name }: { $text }
page-review-spoken-finding =
    { $mistake ->
        [yes] ضاعت نقطة. { $title }.
       *[no] { $title }.
    }

page-review-cards = الأوراق
page-review-view = المنظور
page-review-view-all = كل الأيدي مكشوفة
page-review-view-of =
    { $you ->
        [yes] من منظورك
       *[no] من منظور { $name }
    }
page-review-bot =
    { $bot ->
        [random] روبوت عشوائي
        [gentle] روبوت لطيف
        [beginner] روبوت مبتدئ
        [regular] روبوت عادي
        [expert] روبوت خبير
        [guest] روبوت ضيف
       *[other] روبوت { $bot }
    }
page-review-you = (أنت)
page-review-to-play = الدور هنا
page-review-hand =
    { $cards ->
        [zero] لا أوراق
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $cards } أوراق
        [many] { $cards } ورقة
       *[other] { $cards } ورقة
    }
page-review-hand-and-score =
    { page-review-hand } · { $points ->
        [zero] لا نقاط
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }
page-review-new-card = { $card }، ورقة جديدة
page-review-books = المجموعات
page-review-team-books =
    { $team ->
        [0] ما كسبه فريق النجوم
       *[1] ما كسبه فريق الأقمار
    }
page-review-pond =
    { $count ->
        [0] البركة فارغة
       *[other] في البركة { $count ->
            [one] ورقة واحدة
            [two] ورقتان
            [few] { $count } أوراق
            [many] { $count } ورقة
           *[other] { $count } ورقة
        }
    }

page-review-score = النتيجة
page-review-axis-deal = التوزيع
page-review-axis-move = النقلة { $move }
page-review-chart = رسم بياني للنتيجة. { LIST($sides, separator: " ") }
page-review-chart-side =
    { $rises ->
        [0] { $name }: لا نقاط.
       *[other] { $name }: { LIST($rises, separator: "، ") }.
    }
page-review-chart-rise = { $score } في النقلة { $move }

page-review-moments = اللحظات الحاسمة
page-review-on-moments = لا يرى الروبوت الخبير إلا ما كان ظاهرًا أمام اللاعب. ولا تُعدّ النقلة خطأ إلا إن كانت نقلة الخبير أفضل منها بوضوح.
page-review-no-moments = لم تبرز أي نقلة.
page-review-players = أداء كل لاعب
page-review-on-mistakes = كثيرًا ما يتعمد اللاعبون المهرة تأجيل إصابة مضمونة، أو طلب ما لا يمكن أن يوجد. وفي هذه القوائم لا توسم النقلة بعبارة «ضاعت نقطة» إلا إن كانت هناك نقطة مؤكدة ثم ضاعت.
page-review-on-bots = لا ترى الروبوتات إلا أوراقها واللعب العلني.
page-review-winner = المركز الأول
page-review-kind-sure-hit-passed = إصابات مضمونة متروكة
page-review-kind-could-not-hit = طلبات لا يمكن أن تصيب
page-review-kind-deducible-claim = إعلانات يمكن استنتاجها
page-review-mistakes =
    { $count ->
        [zero] لا أخطاء
        [one] خطأ واحد
        [two] خطآن
        [few] { $count } أخطاء
        [many] { $count } خطأً
       *[other] { $count } خطأ
    }
page-review-points-lost = ما أضاع نقطة منها: { $count }

page-review-again = إعادة هذه التوزيعة
page-review-again-about = الأوراق نفسها بالترتيب نفسه. وسيعلم كل من على الطاولة أنها توزيعة معروفة. من يلعب بكل يد؟
page-review-again-hand =
    { $you ->
        [yes] أوراقك
       *[no] أوراق { $name }
    }
page-review-again-person = شخص
page-review-again-open = فتح الطاولة
page-review-not-utf8 = لإعادة التوزيعة، يلزم حفظ الملف نصًا بترميز UTF-8 ثم فتحه من جديد.

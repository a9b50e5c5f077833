table-label = الطاولة
table-menu = القائمة
table-mute = كتم الصوت
table-watching = مشاهدة
table-hand = يدك
table-wild-jokers = الجواكر الحرة
table-pond-empty = فارغة
table-void = ليست لأحد
table-late = انتهى الوقت
table-lucky = يا للحظ!
table-pair = زوج!
table-book = مجموعة!
table-bot-plays = يلعب روبوت
table-away = غياب
table-on-turn = الدور هنا
table-other = غيرها…
table-other-label = أشياء أخرى يمكن طلبها
table-claim = إعلان
table-hint = تلميح
table-memory = المفكرة
table-recover = هل أحد هذه المقاعد لك؟
table-seconds = { $seconds } ث
table-move-unsure = تعذّر الوصول إلى اللعبة. قد تصل نقلتك مع ذلك، وإن لم تصل فعليك إعادتها.
table-too-late = تقدّم اللعب قبل وصول ذلك.
table-claiming = بانتظار إعلان من { $name }.
table-drawn = { $name }، من البركة: { $cards }.
table-laid = { $name }، مجموعة جديدة: { $family }.
prompt-card = لمسة على ورقة لطلبها.
prompt-family =
    { $unit ->
        [half-suit] لمسة على فئة للطلب منها.
       *[family] لمسة على عائلة للطلب منها.
    }
prompt-card-for = والآن لمسة على ورقة لطلبها من { $name }.
prompt-whom = والآن لمسة على لاعب لطلب { $what }.
prompt-pass = نفدت أوراقك. لمسة على لاعب لتمرير الدور.
prompt-ask-or-pass =
    { $unit ->
        [half-suit] لمسة على فئة للطلب، أو على زميل لتمرير الدور.
       *[family] لمسة على عائلة للطلب، أو على زميل لتمرير الدور.
    }
prompt-claim-or-pass = يمكنك الإعلان، أو لمس زميل لتمرير الدور.
prompt-claim = لم يبقَ ما يُطلب: حان وقت الإعلان.
prompt-child-turn = { $turn } هيا نلمس ورقة.
offer-ask = طلب { $what } من { $name }
offer-pass = تمرير الدور إلى { $name }
picker-family = ما طلبك؟
picker-card = ما الورقة المطلوبة؟
picker-yours = عندك
picker-bluff = تمويه
picker-bluff-label = تمويه: { $card }، وهي عندك
table-double = نقطتان
advice-not-now = يمكنك طلب تلميح في دورك.
advice-none = لا اقتراح الآن.
advice-choose = سأختار بنفسي
advice-play = تنفيذ
advice-about-you = ما يعرفه الآخرون عنك
advice-has = في اليد
advice-lacks = ليس في اليد
advice-nothing = لا شيء معروف.
advice-public = فقط ما يستطيع أي مستمع استنتاجه.
history-title = ما سبق
history-last = على هذه الطاولة لا يمكنك الرجوع إلا إلى آخر طلب.
history-order = الأحدث أولًا.
table-rules-title = { $game }: القواعد
claim-title = إعلان
claim-not-held = الطاولة غير متوقفة، فقد يتقدم اللعب.
claim-which =
    { $unit ->
        [half-suit] أي فئة؟
       *[family] أي عائلة؟
    }
claim-you-hold = عندك { $count }
claim-in-hand = في يدك
claim-check = مراجعة الإعلان
claim-unplaced = يلزم أولًا تحديد مكان هذه الورقة: { $card }.
claim-final = لا رجوع عن الإعلان.
claim-send = تأكيد الإعلان
claim-moved-on = تقدّم اللعب. يرجى مراجعة الإعلان من جديد.
claim-missed = تقدّم اللعب قبل إتمام الإعلان.
menu-invite = دعوة إلى الطاولة { $code }
menu-stop = إيقاف هذه الجولة
menu-stop-title = إيقاف هذه الجولة؟
menu-stop-detail = تنتهي للجميع بلا فائز، وتعود الطاولة إلى غرفة الانتظار.
menu-stop-confirm = إيقاف الجولة
menu-give-up = ترك مقعدي
menu-give-up-title = ترك مقعدك؟
menu-give-up-name = ترك مقعد { $name }
menu-give-up-name-title = ترك مقعد { $name }؟
menu-give-up-detail = يأخذ روبوت المقعد نهائيًا. إن أردت العودة لاحقًا، فيكفي إغلاق الصفحة.
menu-give-up-confirm = ترك المقعد
menu-voice = النطق
menu-voice-detail = قراءة كلام الطاولة بصوت مسموع.
menu-sounds = المؤثرات
menu-sounds-detail = رذاذ ماء ورنين.
menu-at-once = بلا انتظار
menu-at-once-detail = عرض كل نقلة فورًا.
menu-night = الوضع الليلي
menu-night-detail = ألوان داكنة.
menu-keys = المفاتيح: → ← للتنقل بين الأوراق أو اللاعبين، Enter للاختيار، Esc للرجوع، ↑ ↓ للانتقال بين اللاعبين ويدك.
ending-tie = تعادل!
ending-you = الفوز لك!
ending-name = الفوز من نصيب { $name }!
ending-your-team = فاز فريقك!
ending-you-share = لك نصيب من الفوز!
ending-shared = فوز مشترك!
ending-again = جولة أخرى
ending-name-deals = بإمكان { $name } التوزيع من جديد.
ending-host-deals = بإمكان المضيف التوزيع من جديد.
ending-next-game = إلى الجولة التالية
ending-to-lobby = إلى غرفة الانتظار
ending-grown-ups = للكبار
ending-review = مراجعة هذه الجولة
ending-change = تغيير اللعبة أو اللاعبين
ending-download = تنزيل السجل
table-said = { $name }: { $text }
table-seconds-left =
    بقيت { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }.

table-pond = البركة: { $cards }
table-pond-fish = الصيد من البركة: { $cards }
table-group = { $family }: { $cards }
table-group-give = تسليم { $family }: { $cards }

prompt-fish = هيا نلمس البركة لنصطاد.
prompt-child-whom = عند مَن نجد { $what }؟ هيا نلمس لاعبًا.
prompt-give-one = هيا نلمس ورقة { FORM($family, "the") } لنسلّمها.
prompt-give-all = هيا نلمس أوراق { $family } لنسلّمها.

claim-held = الطاولة بانتظارك. { $clock }
claim-place = { $family }: عند مَن كل ورقة؟
claim-confirm = إعلان { $family } هكذا؟
claim-mate-has =
    { $count ->
        [0] لا أوراق عند { $name }.
       *[other] عند { $name } { $count ->
            [one] ورقة واحدة
            [two] ورقتان
            [few] { $count } أوراق
            [many] { $count } ورقة
           *[other] { $count } ورقة
        }.
    }
ending-team =
    { $team ->
        [0] فاز فريق النجوم!
       *[1] فاز فريق الأقمار!
    }
ending-record =
    { $wins ->
        [zero] لا انتصارات
        [one] انتصار واحد
        [two] انتصاران
        [few] { $wins } انتصارات
        [many] { $wins } انتصارًا
       *[other] { $wins } انتصار
    } في { $games ->
        [one] جولة واحدة
        [two] جولتين
        [few] { $games } جولات
        [many] { $games } جولة
       *[other] { $games } جولة
    }، { $points ->
        [zero] لا نقاط
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }
ending-score = الرصيد
table-no-voice = لا يوجد على هذا الجهاز صوت للغة { $language }، فلن تُنطق كلماتها.

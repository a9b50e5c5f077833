home-play-now = هيا نلعب
home-bubble = عندك سبعات؟
home-ways = طرق اللعب
home-friends = اللعب مع الأصدقاء
home-friends-detail = كلٌّ على هاتفه
home-child-detail = صور وصوت، بلا قراءة
home-choose = اختيار لعبة
home-words = كلماتك الخاصة
home-words-detail = من قائمة إلى لعبة أو أوراق مطبوعة
home-promise = بلا حسابات، بلا دردشة، بلا تتبّع.
home-code = عندك رمز؟
home-code-unknown = يُرجى التحقق من الحروف. لا توجد طاولة ولا صف بهذا الرمز. وإن كانت الحروف صحيحة فربما انتهت صلاحيته.
home-join = انضمام
home-earlier = طاولات أخرى
home-tables = طاولاتك
home-back-to = العودة إلى { $game } على { $code }
setup-title = إعداد طاولة
setup-game = اللعبة
setup-deck = الرزمة
setup-house-rules = قواعد خاصة
setup-settings = إعدادات الطاولة
setup-as-usual = كالمعتاد
setup-class = اللعب مع صف دراسي
setup-print = طباعة هذه الرزمة
setup-open = فتح الطاولة
setup-deal = توزيع
setup-shelf-teams = بفريقين
setup-shelf-named = طلب ورقة بعينها
setup-ask-by = عمود الطلب
setup-families = العائلات في اللعب
setup-all = الكل ({ $count })
setup-random = { $count } عشوائيًا
setup-person = شخص
setup-bot = روبوت
setup-friend = صديق
setup-this-device = على هذا الجهاز
setup-by-link = برابط، أو على هذا الجهاز
setup-fewer = لاعبون أقل
setup-more = لاعبون أكثر
setup-seat = المقعد { $number }
setup-out-of-date = بعض هذه الخيارات لم يعد متاحًا.
setup-drop-rule = حذف القاعدة القديمة
setting-children = أطفال صغار
setting-children-detail = أوراق كبيرة وصوت، والتسليم والصيد باللمس.
setting-children-rule = نلمس الأوراق لنسلّمها، ونلمس البركة لنصطاد.
setting-open = أيدٍ مكشوفة
setting-open-detail = يرى اللاعبون أوراق بعضهم، ولا تراها الروبوتات ولا المتفرجون.
setting-silent = لعب صامت
setting-silent-detail = لا كلام ولا أصوات سوى الطلبات.
setting-hints = التلميحات
setting-hints-detail = يمكن للاعبين طلب اقتراح نقلة، أو معرفة ما كشفه اللعب.
setting-no-hints = بلا تلميحات
setting-no-hints-rule = اللعب على هذه الطاولة بلا تلميحات.
setting-pace = السرعة
setting-slow = بطيئة
setting-normal = عادية
setting-fast = سريعة
setting-timer = مؤقت الدور
setting-timer-off = متوقف
setting-timer-label = { $seconds } ث للدور
setting-history = عرض ما سبق
setting-history-all = الجولة كلها
setting-history-last = آخر طلب فقط
setting-history-label = آخر طلب فقط
setting-history-rule = يمكنك الرجوع إلى آخر طلب وجوابه، لا إلى ما قبله.
setting-known-deal = توزيعة معروفة
setting-known-deal-rule = لُعبت هذه التوزيعة من قبل، فقد يتذكر أحد أوراقها.
setting-heading = على هذه الطاولة
home-choose-detail =
    { $count ->
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $count } ألعاب
        [many] { $count } لعبة
       *[other] { $count } لعبة
    }، مع قواعدك الخاصة
home-code-length =
    رمز الطاولة { $count ->
        [one] حرف واحد
        [two] حرفان
        [few] { $count } أحرف
        [many] { $count } حرفًا
       *[other] { $count } حرف
    }.
setup-shelf-plain = هيا نصطاد
setup-rules-changed =
    تغيّرت { $count ->
        [one] قاعدة واحدة
        [two] قاعدتان
        [few] { $count } قواعد
        [many] { $count } قاعدة
       *[other] { $count } قاعدة
    }
setup-column = { $heading } ({ $word })
setup-column-number = العمود { $number }
setting-seconds =
    { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }
setting-timer-rule =
    بعد { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    } يُلعب عنك طلب أو تمرير عشوائي.

clash = هناك تعارض بين { $first } وبين { $others }. { $reason }
clash-with-rule = «{ $label }: { $value }»
clash-with-own-rule = { $rule } (من قواعد «{ $game }»)
clash-with-teams = لعبة الفرق
clash-with-players =
    وجود { $count ->
        [one] لاعب واحد
        [two] لاعبين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
clash-with-deck = رزمة «{ $deck }»
clash-because-book_size = عدد الأوراق في عائلاتها فردي.
clash-because-scoring = ليس فيها آسات ولا ملوك ولا بنات ولا أولاد.
clash-because-high-double = ليس فيها فئات كبار.
clash-because-pair_with = ليس لكل عائلاتها ما يكملها.
clash-because-jokers = لها جواكرها الخاصة.
clash-because-hand_size = لن تبقى أوراق للبركة.
clash-use-rule = استخدام { $rule }
clash-use-deck = استخدام رزمة «{ $deck }»
setup-after-claim-team = الإعلان الصحيح يمنحك الدور، ويمكنك تمريره إلى زميل. وأي إعلان آخر ينقل الدور إلى الفريق الآخر.

terminal-opening = هيا نصطاد: { $title }.
terminal-title = { $title }.
terminal-known-deal = هذه توزيعة معروفة.
terminal-playing = اللاعبون: { $players }.
terminal-bot = { $name } (روبوت { $kind })
terminal-bot-kind =
    { $kind ->
        [random] عشوائي
        [gentle] لطيف
        [beginner] مبتدئ
        [regular] عادي
        [expert] خبير
        [guest] ضيف
       *[other] { $kind }
    }
terminal-resumed-rules = الجولة المستأنفة تحتفظ بقواعدها ولاعبيها.
terminal-own-bot-replaced = أحد روبوتات هذه الجولة غير مدمج في اللعبة ولم يُذكر في --bots. يحل محله روبوت عادي.
terminal-nothing-to-resume = لا توجد جولة غير مكتملة لاستئنافها.
terminal-displaced = الجولة التي كانت في ذلك الملف صارت في { $file }.
terminal-earlier-game = للجولة التي قبل هذه، يُضاف { $flag }
terminal-saved = حُفظت الجولة. للمتابعة: { $command }
terminal-to-review = لمراجعة الجولة: { $command }
terminal-games-won = مرات الفوز: { LIST($tallies, separator: "، ") }.
terminal-play-again = جولة أخرى؟ ينتقل التوزيع إلى اليسار. ({ typing-words-yes } أو { typing-words-no })

terminal-cannot-read = تعذّرت قراءة { $file }: { $reason }.
terminal-cannot-open = تعذّر فتح { $file }. { $error }
terminal-cannot-save = تعذّر حفظ الجولة في { $file }: { $reason }.
terminal-not-saved-over = { $error } لن يُكتب فوق هذا الملف.
terminal-play-goes-on = { $error } يستمر اللعب، وتُعاد محاولة الحفظ بعد كل نقلة.
terminal-file-trouble =
    { $code ->
        [ENOENT] لا يوجد ملف أو مجلد بهذا الاسم
        [EACCES] الإذن مرفوض
        [EISDIR] هذا مجلد
        [ENOSPC] لا مساحة على الجهاز
       *[other] { $reason }
    }

terminal-first-ask = ما طلبك؟ (مثلًا: { $example }) وللشرح يمكنك كتابة «{ typing-words-help }».
terminal-try-help = لمعرفة ما يُكتب هنا يمكنك كتابة «{ typing-words-help }».
terminal-ask-or-claim = طلب أم إعلان؟
terminal-must-claim = لم يبقَ ما يُطلب، فعليك الإعلان بكتابة «{ typing-words-claim }».
terminal-must-pass = نفدت أوراقك. عليك التمرير إلى { LIST($names, type: "or") }، مثلًا: { $example }.
terminal-may-pass = طلب أم إعلان؟ ويمكنك التمرير إلى { LIST($names, type: "or") }، مثلًا: { $example }.
terminal-claim-or-pass = يمكنك الإعلان أو التمرير إلى { LIST($names, type: "or") }، مثلًا: { $example }.
terminal-seconds =
    أمامك { $count ->
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $count } ثوانٍ
        [many] { $count } ثانية
       *[other] { $count } ثانية
    }.
terminal-countdown = بقي { $count } ث
terminal-also-a-card = «{ $word }» اسم ورقة أيضًا. لطلبها يمكنك كتابة: { $example }
terminal-page-more = للمزيد: Enter.
terminal-page-back = للعودة إلى الطاولة: Enter.

terminal-hand-over = دور { $name }. يرجى ضغط Enter حين لا يرى الشاشة غيرك يا { $name }.
terminal-others-may-claim = يمكن لأي لاعب آخر كتابة «{ typing-words-claim }» قبل ذلك.
terminal-look-alone = يا { $name }، يرجى ضغط Enter حين لا يرى الشاشة غيرك.
terminal-hide-cards = لإخفاء أوراقك: Enter.

terminal-offer-claim = يمكنك كتابة «{ typing-words-claim }» للإعلان الآن، أو ضغط Enter للمتابعة.
terminal-stop-to-claim = لإيقاف الطاولة والإعلان: Enter.
terminal-table-waits = الطاولة تنتظر. يمكنك كتابة «{ typing-words-claim }»، أو ضغط Enter للمتابعة.
terminal-only-claim = ليس هذا دورك: يمكنك الإعلان فقط.
terminal-who-claims = ممّن الإعلان: { LIST($names, type: "or") }؟
terminal-not-a-claimer = هذا ليس من تلك الأسماء، فأُلغي الإعلان.
terminal-claim-which = إعلان ماذا: { LIST($families, type: "or") }؟ (أو «{ typing-words-cancel }»)
terminal-claim-who-has = عند مَن { $card }: { LIST($names, type: "or") }؟ (أو «{ typing-words-cancel }»)
terminal-claim-teammates = المطلوب اسم من فريقك: { LIST($names, type: "or") }.
terminal-claim-summary = إعلانك عن { $family }: { LIST($holdings, separator: "؛ ") }.
terminal-claim-confirm = تأكيد هذا الإعلان؟ ({ typing-words-yes } أو { typing-words-no })
terminal-claim-cancelled = أُلغي الإعلان.

terminal-help-ask = للطلب، يُكتب اسم اللاعب ثم المطلوب. ومع خصم واحد لا حاجة إلى الاسم.
terminal-help-example = مثلًا: { $example }
terminal-help-claim = { typing-words-claim }: الإعلان خطوة بخطوة. وللتراجع: «{ typing-words-cancel }».
terminal-help-claim-in-full = { $example }: إعلان في سطر واحد. وتُضاف أوراقك تلقائيًا.
terminal-help-pass = { typing-words-pass } ثم الاسم: تمرير الدور حين تنفد أوراقك.
terminal-help-pass-on = { typing-words-pass } ثم الاسم: تمرير الدور بعد إعلان صحيح، أو حين تنفد أوراقك.
terminal-command-hand = { typing-words-hand }: الأوراق التي في يدك.
terminal-command-score = { typing-words-score }: المجموعات والنقاط وعدد أوراق كل يد.
terminal-command-last = { typing-words-last }: آخر طلب وجوابه.
terminal-command-history = { typing-words-history }: كل ما جرى حتى الآن، إن سمحت الطاولة.
terminal-command-hint = { typing-words-hint }: نقلة مقترحة وسببها.
terminal-command-clues = { typing-words-clues }: ما كشفه اللعب العلني.
terminal-command-rules = { typing-words-rules }: قواعد هذه الطاولة.
terminal-command-quit = { typing-words-quit }: المغادرة. تُحفظ الجولة بعد كل نقلة.

terminal-rules-section = { $heading }: { LIST($sentences, separator: " ") }
terminal-no-hand-showing = لا توجد يد معروضة.
terminal-nobody-asked = لم يطلب أحد شيئًا بعد.
terminal-only-latest = على هذه الطاولة لا يُعرض إلا آخر طلب.
terminal-no-hints = اللعب على هذه الطاولة بلا تلميحات.
terminal-no-hints-without-history = لا تلميحات حين لا يُعرض إلا آخر طلب (--history last).
terminal-nothing-to-do = لا شيء عليك فعله الآن.

terminal-no-cards = ليس عندك أوراق.
terminal-hand = في يدك: { $cards }.
terminal-jokers-held =
    { $count ->
        [1] جوكر واحد
        [2] جوكران
       *[other] { $count } جواكر
    }
terminal-hand-heading = في يدك:
terminal-hand-family = { $family }: { LIST($cards, separator: "، ") }.
terminal-hand-lacks = ينقصك: { $cards }.

terminal-glance-pond = البركة: { $count }.
terminal-glance-cards = الأوراق: { LIST($tallies, separator: "، ") }.
terminal-glance-score = النتيجة: { LIST($tallies, separator: "، ") }.
terminal-your-team = { $team } (فريقك)
terminal-score-for = { $score } ({ $families })
terminal-score-player =
    { $name }: { $score }، { $count ->
        [0] واليد فارغة
       *[other] وفي اليد { $count ->
            [one] ورقة واحدة
            [two] ورقتان
            [few] { $count } أوراق
            [many] { $count } ورقة
           *[other] { $count } ورقة
        }
    }.
terminal-score-pond =
    البركة: { $count ->
        [zero] لا أوراق
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }.
terminal-score-team = { $team } ({ $players }): { $score }.
terminal-score-void = لم تُحسب لأحد: { $families }.

terminal-board-known-deal = (توزيعة معروفة)
terminal-board-pond =
    { $count ->
        [0] البركة فارغة
       *[other] البركة { $count }
    }
terminal-board-team = { $team }: { $score }
terminal-board-void = ليست لأحد:
terminal-cards =
    { $count ->
        [zero] لا أوراق
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }
terminal-speaker = { $name }:
terminal-joker = جوكر
terminal-face-joker = JK
terminal-face-joker-colour =
    { $red ->
        [yes] R
       *[no] B
    }
terminal-held-heading = { $family }:
terminal-labels = { LIST($cards, separator: "، ") }
terminal-held-lacking = الناقص: { LIST($cards, separator: "، ") }
terminal-see-lacking = (لمعرفة ما ينقصك يمكنك كتابة «{ typing-words-hand }».)

terminal-rules-games = الألعاب (للشرح gofish rules GAME، وللعب gofish play --preset GAME)
terminal-rules-house-rules = القواعد الخاصة (--rule KEY=VALUE)، والقيمة الافتراضية أولًا
terminal-rules-a-file = ملف
terminal-rules-a-number = عدد

terminal-review-heading =
    مراجعة: { $title }، { $count ->
        [zero] لا نقلات
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $count } نقلات
        [many] { $count } نقلة
       *[other] { $count } نقلة
    }.
terminal-review-players = اللاعبون: { $players }.
terminal-review-open = كل الأيدي مكشوفة.
terminal-review-seen-by =
    { $you ->
        [yes] يُعرض فقط ما كان ظاهرًا أمامك.
       *[no] يُعرض فقط ما كان ظاهرًا أمام { $name }.
    }
terminal-review-move = النقلة { $number } من { $last }، { $title }.
terminal-review-timeout = انتهى الوقت، فلعبت الطاولة هذه النقلة.
terminal-review-stand-in = لعب روبوت { $kind } هذه النقلة بالنيابة.
terminal-review-clues = الأدلة العلنية: { $clues }
terminal-review-own-view =
    { $you ->
        [yes] من منظورك: { $clues }
       *[no] من منظور { $name }: { $clues }
    }
terminal-review-known = ما كشفه اللعب العلني قبل هذه النقلة:
terminal-review-nothing-known = لا شيء بعد.
terminal-review-finding =
    { $mistake ->
        [yes] خطأ. { $title }. { $text }
       *[no] { $title }. { $text }
    }
terminal-review-finding-at = النقلة { $number }. { $finding }
terminal-review-hand =
    { $name ->
        [nameless] في يدك
        [you] في يدك
       *[other] في يد { $name }
    }: { $cards }.
terminal-review-no-cards = لا أوراق
terminal-review-jokers =
    { $count ->
        [1] جوكر واحد
        [2] جوكران
       *[other] { $count } جواكر
    }
terminal-review-families = { LIST($families, separator: "؛ ") }
terminal-review-scored =
    { $moments ->
        [0] { $side }: { $score }.
       *[other] { $side }: { $score }، عند { $moments }.
    }
terminal-review-moment =
    { $number ->
        [0] التوزيع
       *[other] النقلة { $number }
    }
terminal-review-chart = النتيجة، من التوزيع إلى آخر نقلة:
terminal-review-play-again = لإعادة هذه التوزيعة: gofish play --deal FILE
terminal-review-no-such-player = الاسم { $typed } لا يدل على لاعب واحد. يمكنك اختيار { LIST($names, type: "or") }.
terminal-review-last-move = آخر نقلة هي { $last }.
terminal-review-no-findings = لا ملاحظات بعد هذه النقلة.
terminal-review-prompt = Enter: التالي، { typing-words-review-back }: السابق، { typing-words-review-finding }: ملاحظة، { typing-words-review-summary }: خلاصة، ؟: المزيد، { typing-words-review-quit }: إغلاق

terminal-review-key-next = Enter أو { typing-words-review-next }
terminal-review-help-next = النقلة التالية
terminal-review-key-back = { typing-words-review-back }
terminal-review-help-back = النقلة السابقة
terminal-review-key-number = 12
terminal-review-help-number = إلى النقلة 12؛ 0 للتوزيع، و«{ typing-words-review-end }» لآخر نقلة
terminal-review-key-finding = { typing-words-review-finding }
terminal-review-help-finding = الملاحظة التالية، كإصابة مضمونة متروكة
terminal-review-key-clues = { typing-words-review-clues }
terminal-review-help-clues = كل ما كشفه اللعب العلني قبل هذه النقلة
terminal-review-key-as = { typing-words-review-as } الاسم
terminal-review-help-as = عرض ما رآه ذلك اللاعب فقط
terminal-review-key-all = { typing-words-review-all }
terminal-review-help-all = كشف كل الأيدي
terminal-review-key-moments = { typing-words-review-moments }
terminal-review-help-moments = اللحظات الحاسمة لكل لاعب
terminal-review-key-summary = { typing-words-review-summary }
terminal-review-help-summary = النتيجة والنقاط وملاحظات كل لاعب
terminal-review-key-quit = { typing-words-review-quit }
terminal-review-help-quit = إغلاق

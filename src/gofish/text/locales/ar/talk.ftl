talk-addressed = يا { $name }، { $question }
talk-question-family = هل عندك { FORM($family, "plural-any") }؟
talk-question-card = هل عندك { $card }؟
talk-question-word = هل عندك { $word }؟
talk-go-fish = إلى الصيد!
talk-sorry = لا، للأسف.
talk-here-you-are = نعم، على الرحب والسعة.
talk-here-are = نعم، عندي { cards-in-words }.
talk-claim = أُعلن { $family }.
talk-written = { $name }: { $text }

talk-bare-no = لا.
talk-bare-yes = نعم.
talk-bare-count = { cards-in-words }.
talk-bare-foul = مخالفة.

dialogue-question = هل عندك { "{}" }؟
dialogue-yes = نعم، على الرحب والسعة.
dialogue-no = لا، للأسف.
dialogue-go-fish = لا. إلى الصيد!

talk-turn =
    { $player ->
        [you] دورك.
       *[other] دور { $player }.
    }
talk-turn-again =
    { $player ->
        [you] دورك مرة أخرى.
       *[other] دور { $player } مرة أخرى.
    }
talk-timeout =
    { $player ->
        [you] انتهى وقتك.
       *[other] انتهى وقت { $player }.
    }
talk-pass = ينتقل الدور { player-from } { target-to }.
talk-foul = مخالفة! { $none } في { player-hand }، فينتقل الدور إلى اليسار.
talk-dealt-you =
    نصيبك من التوزيع { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }.
talk-dealt = وُزّعت الأوراق.
talk-some-cards = { cards-in-words }
talk-draw =
    { $player ->
        [you] صيدك: { $cards }.
       *[other] صيد { $player }: { $cards }.
    }
talk-refill = فرغت { player-hand }، فجاءها من البركة: { $cards }.
talk-lucky =
    { $player ->
        [you] يا للحظ! في صنارتك { $cards }، تمامًا كما طلبت.
       *[other] يا للحظ! في صنارة { $player }: { $cards }، وهذا هو المطلوب.
    }
talk-lay = { $book } { player-share }{ talk-with-jokers }!
talk-lay-for-points =
    { $book } { player-share }{ talk-with-jokers }، { $points ->
        [0] بلا نقاط
        [one] بنقطة واحدة
        [two] بنقطتين
        [few] والمكسب { $points } نقاط
        [many] والمكسب { $points } نقطة
       *[other] والمكسب { $points } نقطة
    }!
talk-book-of =
    { $pair ->
        [yes] زوج من { $family }
       *[no] مجموعة { $family }
    }
talk-book-named =
    { $pair ->
        [yes] زوج { $family }
       *[no] مجموعة { $family }
    }
talk-with-jokers =
    { $jokers ->
        [0] { "" }
        [1] ، مع جوكر
       *[other] ، مع الجوكرين
    }
talk-spare = من { player-hand } إلى مجموعة الجوكر، بلا نقاط: { $cards }.
talk-skip =
    { $player ->
        [you] ليس أمامك
       *[other] ليس أمام { $player }
    } من يُطلب منه، فينتقل الدور إلى اليسار.

talk-claim-was = الإعلان: { LIST($holdings, separator: "؛ ") }.
talk-claim-held = { LIST($holdings, separator: "؛ ") }.
talk-claim-in-fact = في الحقيقة { LIST($holdings, separator: "؛ ") }.
talk-has = { player-at } { $cards }
talk-had = كان { player-at } { $cards }
talk-claim-right = صحيح!
talk-claim-misplaced = خطأ: كانت كلها عند الفريق، لكن ليس كما في الإعلان.
talk-claim-wrong = خطأ: كان بعضها عند الخصوم.
talk-nobody-scores = لا نقطة لأحد.
talk-team-scores =
    { $team ->
        [0] نقطة لفريق النجوم.
       *[1] نقطة لفريق الأقمار.
    }
talk-team-double =
    { $team ->
        [0] نقطتان لفريق النجوم.
       *[1] نقطتان لفريق الأقمار.
    }

talk-move-ask = طلب { $what } { target-from }
talk-move-pass = تمرير الدور { target-to }
talk-move-claim = إعلان { $family }: { LIST($holdings, separator: "؛ ") }

talk-end-all-books = اكتملت كل المجموعات، فانتهت الجولة.
talk-end-pond-and-hand = فرغت البركة وإحدى الأيدي، فانتهت الجولة.
talk-end-first-out = فرغت إحدى الأيدي، فانتهت الجولة.
talk-end-stall =
    لم تُسحب ورقة ولم تكتمل مجموعة طوال { $asks ->
        [one] طلب واحد
        [two] طلبين
        [few] { NUMBER($asks) } طلبات
        [many] { NUMBER($asks) } طلبًا
       *[other] { NUMBER($asks) } طلب
    }، فانتهت الجولة.
talk-end-claimed = أُعلن كل شيء، فانتهت الجولة.
talk-end-majority = جمع أحد الفريقين أكثر من نصف النقاط، فانتهت الجولة.
talk-teams-level = تعادل الفريقان، ولكل منهما { $score }، فالفوز لهما معًا.
talk-team-beat =
    { $team ->
        [0] فاز فريق النجوم على فريق الأقمار، { $high } مقابل { $low }!
       *[1] فاز فريق الأقمار على فريق النجوم، { $high } مقابل { $low }!
    }
talk-win = الفوز { player-share }، والرصيد { $score }!
talk-shared-win = فوز مشترك: { $players }، ورصيد كل فائز { $score }!
talk-tie-break = تعادلت النقاط، فحسم الأمرَ عددُ الأوراق في اليد: { $counts }.
talk-tally = { $what } { $count }
talk-points =
    { $player ->
        [you] رصيدك
       *[other] رصيد { $player }
    } { $points }.
talk-points-for =
    { $player ->
        [you] رصيدك
       *[other] رصيد { $player }
    } { $points }: { $books }.
score-books =
    { $count ->
        [zero] { $count } مجموعة
        [one] مجموعة واحدة
        [two] مجموعتان
        [few] { $count } مجموعات
        [many] { $count } مجموعة
       *[other] { $count } مجموعة
    }
score-pairs =
    { $count ->
        [zero] { $count } زوج
        [one] زوج واحد
        [two] زوجان
        [few] { $count } أزواج
        [many] { $count } زوجًا
       *[other] { $count } زوج
    }
score-points =
    { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }
teams-line = الفريقان: { $stars } (النجوم) ضد { $moons } (الأقمار).

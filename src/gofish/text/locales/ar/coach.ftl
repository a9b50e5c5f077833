hint-word-cards = أوراق «{ $word }»
hint-the-word-cards = أوراق «{ $word }»
hint-at-least = على الأقل { $held }
hint-percent =
    { $bound ->
        [under] أقل من { NUMBER($chance, style: "percent") }
        [over] أكثر من { NUMBER($chance, style: "percent") }
        [about] نحو { NUMBER($chance, style: "percent") }
       *[exact] { NUMBER($chance, style: "percent") }
    }

hint-suggestion = الاقتراح: { $move }.
hint-holds-asked = { hint-asked } { $family }، دون تسليم شيء من ذلك بعدها.
hint-holds-asked-card = { hint-asked } ورقة من { $all }، دون تسليم شيء من ذلك بعدها.
hint-holds-won = نجح طلب { $family }، ففي { player-hand } { $held }.
hint-holds-fished = حالف الحظ { $player } في صيد { $family }، ففي تلك اليد { $held }.
hint-holds-deduced = بحسب اللعب حتى الآن، { player-at } { $held }.
hint-has-won = في { player-hand } حتى الآن ما جاء بالطلب: { $cards }.
hint-has-fished = في { player-hand } حتى الآن ما جاء بالصيد: { $cards }.
hint-has-deduced = بالاستبعاد: { player-at } { $cards }.
hint-lacks-gave-card = { hint-gave } { $card }، { hint-card-since }.
hint-lacks-gave = خرج من { player-hand } كل ما فيها من { $all }، { hint-family-since }.
hint-lacks-foul = وقعت { player-from } مخالفة بطلب { $family } ولا شيء من ذلك في اليد، { hint-family-since }.
hint-lacks-asked-card = { hint-asked } { $card }، { hint-card-since }.
hint-lacks-denied-card = { hint-denied } { $card }، { hint-card-since }.
hint-lacks-denied = { hint-denied } { $family }، { hint-family-since }.
hint-asked =
    { $player ->
        [you] سبق أن طلبت
       *[other] سبق من { $player } طلب
    }
hint-gave =
    { $player ->
        [you] سبق أن سلّمت
       *[other] سبق من { $player } تسليم
    }
hint-denied =
    { $player ->
        [you] كان جوابك
       *[other] كان جواب { $player }
    } «لا» عند طلب
hint-card-since =
    { $drawn ->
        [0] ولم تدخل الورقة تلك اليد بعدها
       *[other] لكن سُحبت بعدها { hint-unseen-cards }
    }
hint-family-since =
    { $drawn ->
        [0] ولم يدخل تلك اليد شيء من ذلك بعدها
       *[other] لكن سُحبت بعدها { hint-unseen-cards }
    }
hint-unseen-cards =
    { $drawn ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $drawn } أوراق
        [many] { $drawn } ورقة
       *[other] { $drawn } ورقة
    } دون كشف
hint-own = في يدك { $held }.
hint-own-book =
    في يدك { $held }، فالإصابة تكمل { $pair ->
        [yes] زوجًا
       *[no] مجموعة
    }.
hint-chance = احتمال الإصابة { $chance }.
hint-best-chance = احتمال الإصابة { $chance }، ولا طلب أرجح منه.
hint-poor-chance = الأرجح أن يخيب الطلب: احتمال الإصابة { $chance }.
hint-best-poor-chance = الأرجح أن يخيب الطلب: احتمال الإصابة { $chance }، لكن لا طلب أرجح منه.
hint-sure-to-hit = الإصابة مضمونة.
hint-longest = في يدك { $held }، وليس فيها أكثر من ذلك من أي عائلة أخرى.
hint-draws = وإن خاب الطلب فلك ورقة من البركة.
hint-draws-quietly = وإن خاب الطلب فلك ورقة من البركة، والطلب لا يكشف شيئًا جديدًا.
hint-draws-book =
    احتمال أن تكمل هذه الورقة { $pair ->
        [yes] الزوج
       *[no] المجموعة
    } { $chance }.
hint-exposed = وجود { $family } عندك ليس سرًا، فهذا الطلب لا يكشف الكثير.
hint-would-show = احتمال الإصابة في طلب { $what } { target-from } { $chance }، لكنه يكشف للجميع وجود { $family } عندك، وقد تؤخذ منك بعدها.
hint-hands-over = احتمال الإصابة في طلب { $what } { target-from } { $chance }، لكنه إن خاب انتقل الدور { target-to }.
hint-taken-back = طلب { $what } { target-from } إصابة مضمونة، لكن إن لم تكتمل المجموعة أمكن لأي لاعب أن يأخذها كلها منك.
hint-could-take = عندما يحين الدور، يصبح بإمكان { $player } أخذ { $cards } بإصابة مضمونة.
hint-no-hit = ليس عندك طلب يمكن أن يصيب.
hint-signal =
    { $unit ->
        [half-suit] هذا الطلب يخبر الجميع أن يدك تخلو من { $card }، وأن فيها ورقة أخرى من الفئة نفسها.
       *[family] هذا الطلب يخبر الجميع أن يدك تخلو من { $card }، وأن فيها ورقة أخرى من العائلة نفسها.
    }
hint-lucky-draw =
    إن خاب الطلب فالصيد من بركة فيها { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }، وقد يُبقي الحظ الدور معك.
hint-sure-claim = يمكنك تحديد مكان كل ورقة من { $all } بيقين.
hint-guess = في هذا الإعلان تخمين لمكان { $cards }.
hint-forced-guess = ليس أمامك إلا الإعلان، وفيه تخمين لمكان { $cards }.
hint-hand-size = في { player-hand }: { hint-cards }.
hint-cards =
    { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }

aid-nothing = لم يكشف اللعب شيئًا مؤكدًا عن أي يد.
aid-including = { $held } (من ضمن ذلك { $cards })
aid-holds = { player-at } { aid-holdings }.
aid-lacks = ليس { player-at } شيء من { LIST($families, type: "or") }.
aid-lacks-cards = ليس { player-at } { aid-missing }.
aid-holdings =
    { $nested ->
        [yes] { LIST($holdings, separator: "؛ ") }
       *[no] { $holdings }
    }
aid-missing =
    { $nested ->
        [yes] { LIST($missing, separator: "؛ ولا ") }
       *[no] { LIST($missing, separator: " ولا ") }
    }

review-could =
    { $player ->
        [you] كان بإمكانك
       *[other] كان بإمكان { $player }
    }
review-before =
    { $player ->
        [you] أمامك
       *[other] أمام { $player }
    }
review-holds = كان { player-at } { aid-holdings }.
review-lacks = لم يكن { player-at } شيء من { LIST($families, type: "or") }.
review-lacks-cards = لم يكن { player-at } { aid-missing }.
review-holds-asked = { hint-asked } { $family }، دون تسليم شيء من ذلك بعدها.
review-holds-asked-card = { hint-asked } ورقة من { $all }، دون تسليم شيء من ذلك بعدها.
review-holds-won = نجح طلب { $family } من قبل، فكان في { player-hand } { $held }.
review-holds-fished =
    { $player ->
        [you] حالفك الحظ
       *[other] حالف الحظ { $player }
    } في صيد { $family }، فكان في تلك اليد { $held }.
review-holds-deduced = تبيّن من اللعب حتى ذلك الحين أنه كان { player-at } { $held }.
review-has-won = بقي في { player-hand } ما جاء بالطلب: { $cards }.
review-has-fished = بقي في { player-hand } ما جاء بالصيد: { $cards }.
review-has-deduced =
    { $player ->
        [you] كان عندك { $cards }.
       *[other] بالاستبعاد: كان عند { $player } { $cards }.
    }
review-lacks-gave-card = { hint-gave } { $card }، { hint-card-since }.
review-lacks-gave = خرج من { player-hand } كل ما كان فيها من { $all }، { hint-family-since }.
review-lacks-foul = وقعت { player-from } مخالفة بطلب { $family } ولا شيء من ذلك في اليد، { hint-family-since }.
review-lacks-asked-card = { hint-asked } { $card }، { hint-card-since }.
review-lacks-denied-card = { hint-denied } { $card }، { hint-card-since }.
review-lacks-denied = { hint-denied } { $family }، { hint-family-since }.
review-lacks-deduced-card = بالاستبعاد: لم يكن { player-at } { $card }.
review-lacks-deduced = بالاستبعاد: لم يكن { player-at } شيء من { $family }.
review-own = كان في { player-hand } { $held }.
review-own-book =
    كان في { player-hand } { $held }، فكانت الإصابة ستكمل { $pair ->
        [yes] زوجًا
       *[no] مجموعة
    }.
review-sure-to-hit = كانت الإصابة مضمونة.
review-cannot-hit = لم يكن ممكنًا أن يصيب الطلب.
review-chance = كان احتمال الإصابة { $chance }.
review-bluff = كانت هذه الورقة في { player-hand } أصلًا، فالطلب خدعة.
review-sure-claim = { review-could } تحديد مكان كل ورقة من { $all } بيقين.
review-guess = كان في هذا الإعلان تخمين لمكان { $cards }.
review-forced-guess = لم يكن { review-before } إلا الإعلان، وكان فيه تخمين لمكان { $cards }.
review-hand-size = كان في { player-hand }: { hint-cards }.

review-namesake = { $name } ({ $number })
review-known-deal = كانت هذه توزيعة معروفة، لُعبت من قبل.
review-open-hands = لُعبت هذه الجولة بأيدٍ مكشوفة.
review-quick = هذه مراجعة سريعة: لا تحسب الاحتمالات، ولا تجد إلا ما كشفه اللعب بوضوح.
review-unfinished =
    { $count ->
        [0] الجولة غير مكتملة، ولم تُلعب فيها أي نقلة.
       *[other] الجولة غير مكتملة، بعد { $count ->
            [one] نقلة واحدة
            [two] نقلتين
            [few] { $count } نقلات
            [many] { $count } نقلة
           *[other] { $count } نقلة
        }.
    }
review-too-long = عدد نقلات الجولة { NUMBER($count) }، وأقصى ما تقبله المراجعة { NUMBER($most) }.
review-no-asks = لم يصدر { player-from } أي طلب.
review-hits =
    { $player ->
        [you] إصاباتك
       *[other] إصابات { $player }
    }: { $hits } من { $asks ->
        [one] طلب واحد
        [two] طلبين
        [few] { $asks } طلبات
        [many] { $asks } طلبًا
       *[other] { $asks } طلب
    }.
review-expected-hits = بحسب ما كان ظاهرًا { review-before }، متوسط الإصابات المتوقع { NUMBER($expected, minimumFractionDigits: 1) }.

review-title-deal = التوزيع
review-title-ask = { $player }: طلب { $what } { target-from }
review-title-pass = تمرير الدور { player-from } { target-to }
review-title-claim = { $player }: إعلان { $all }

review-draw =
    { $player ->
        [you] صيدك
       *[other] صيد { $player }
    } { cards-in-words }: { $drawn }.
review-refill = فرغت { player-hand }، فجاءتها من البركة { cards-in-words }: { $drawn }.

review-passed-title = إصابة مضمونة متروكة: { $what }
review-passed =
    { review-could } طلب { $what } { target-from }، في { $moves ->
        [1] النقلة
        [2] النقلتين
       *[other] النقلات
    } { $moves }.
review-passed-often =
    { review-could } طلب { $what } { target-from }، في { $count ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $count } نقلات
        [many] { $count } نقلة
       *[other] { $count } نقلة
    } من النقلة { $first } إلى النقلة { $last }.
review-passed-taken = ثم صارت الإصابة { player-share } في النقلة { $move }.
review-passed-left =
    بقيت الفرصة قائمة حتى نهاية { $finished ->
        [yes] الجولة
       *[no] السجل
    }.
review-passed-mistake =
    { $pair ->
        [yes] كانت ستكمل زوجًا، لكنه صار
       *[no] كانت ستكمل مجموعة، لكنها صارت
    } { player-share } في النقلة { $move }.
review-passed-lost = ضاعت الفرصة في النقلة { $move }.
review-hopeless-title = طلب لا يمكن أن يصيب: { $what }
review-hopeless =
    { $player ->
        [you] طلبت { $what } { target-from }.
       *[other] كانت نقلة { $player } طلب { $what } { target-from }.
    }
review-hopeless-signal = قد يكون طلب كهذا مقصودًا، لإخبار الزملاء بشيء أو لاختيار من يلعب بعده.
review-hopeless-bluff = قد يكون طلب كهذا مقصودًا، لإبقاء بقية اليد سرًا.
review-claim-title = إعلان يمكن استنتاجه: { $all }
review-claim-held = كانت في { player-hand } كل ورقة من { $all }.
review-claim-left =
    لم يعلن أحد هذه الأوراق حتى نهاية { $finished ->
        [yes] الجولة
       *[no] السجل
    }.
review-claim-lost = جاء { player-from } إعلان خاطئ في النقلة { $move }، فضاعت النقطة.
review-claim-gift =
    جاء { player-from } إعلان خاطئ في النقلة { $move }، فذهبت النقطة إلى فريق { $team ->
        [0] النجوم
       *[1] الأقمار
    }.
review-claim-at-once = جاء الإعلان { player-from } فورًا.
review-claim-later = جاء الإعلان { player-from } في النقلة { $move }.

rule-title-deck = { $game }، برزمة «{ $deck }»
rule-title-house = { $game }، بقواعد خاصة
rule-title-deck-house = { $game }، برزمة «{ $deck }» وقواعد خاصة

rule-heading-aim = الهدف
rule-heading-deal = التوزيع
rule-heading-turn = دورك
rule-heading-books = المجموعات
rule-heading-end = النهاية
rule-heading-oddities = للعلم
rule-heading-asking = الطلب
rule-heading-claiming = الإعلان
rule-heading-running-out = نفاد الأوراق

# All three are feminine.
rule-unit =
    { $unit ->
        [rank] رتبة
        [half-suit] فئة
       *[family] عائلة
    }
rule-aim-pairs = تكوين المجموعات. والمجموعة ورقتان من { rule-unit } واحدة.
rule-aim = تكوين المجموعات. والمجموعة { rule-unit } كاملة، أي { cards-in-words }.
rule-deck =
    في رزمة «{ $deck }» { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }.
rule-deck-with-jokers =
    في رزمة «{ $deck }» { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } وجوكران حرّان.
rule-deal-all = تُوزَّع الأوراق كلها، ولو زاد نصيب بعض اللاعبين ورقة.
rule-deal-two-players = لكل من اللاعبَين 10 أوراق على الأكثر، والباقي هو البركة.
rule-deal =
    لكل لاعب { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }. ويوضع الباقي مقلوبًا، وهو البركة.
rule-deal-usual = لكل لاعب 7 أوراق (5 مع أربعة لاعبين أو أكثر، وأقل إن لم تكفِ الرزمة). ويوضع الباقي مقلوبًا، وهو البركة.

rule-ask-card = عليك سؤال لاعب واحد عن ورقة تنقصك، من { rule-unit } عندك منها شيء.
rule-ask-held = عليك سؤال لاعب واحد عن { rule-unit } عندك منها شيء.
rule-ask-any = عليك سؤال لاعب واحد عن أي { rule-unit } ما زالت في اللعب.
rule-hit-card = إن وُجدت الورقة فهي لك، ويبقى الدور معك.
rule-hit = إن وُجدت أوراق منها فكلها لك، ويبقى الدور معك.
rule-miss-left = وإلا انتقل الدور إلى يسارك.
rule-miss-asked = وإلا انتقل الدور إلى اللاعب الذي سألته.
rule-fish-left = وإلا فإلى الصيد: لك ورقة من البركة إن بقي فيها شيء، وينتقل الدور إلى يسارك.
rule-fish-asked = وإلا فإلى الصيد: لك ورقة من البركة إن بقي فيها شيء، وينتقل الدور إلى اللاعب الذي سألته.
rule-lucky-draw = إن اصطدت ما طلبته بالضبط، تُكشف الورقة ويبقى الدور معك.
rule-no-lucky-draw = ينتهي دورك حتى لو اصطدت ما طلبته بالضبط.
rule-foul = طلب { rule-unit } ليس عندك منها شيء مخالفة، وينتقل بها الدور إلى اليسار.

rule-lay = توضع المجموعة مكشوفة فور اكتمالها، ولا يغيّر ذلك الدور أبدًا.
rule-third-card = إن اجتمعت عندك ثلاث أوراق متماثلة، يوضع زوج وتبقى الثالثة في يدك.
rule-jokers = الجوكر لا يُطلب. وهو يكمل مجموعة في أول فرصة، على أن تكون فيها ورقة عادية واحدة على الأقل.
rule-spares = الأوراق المتبقية من مجموعة الجوكر زائدة: تُضم إليها بلا نقاط.
rule-only-jokers = اليد التي ليس فيها إلا الجواكر تُعدّ فارغة.
rule-refill-hand = إن نفدت أوراقك فلك يد جديدة فورًا، ما دام في البركة أوراق.
rule-refill-one = إن نفدت أوراقك فلك ورقة واحدة في دورك، ما دام في البركة أوراق.
rule-sit-out = إن نفدت أوراقك ولم يبقَ ما يُسحب، يستمر اللعب من دونك.

rule-ending-all-books = تنتهي الجولة بوضع آخر مجموعة.
rule-ending-pond-and-hand = تنتهي الجولة حين تفرغ البركة وأي يد.
rule-ending-first-out = تنتهي الجولة حين تفرغ أي يد.
rule-ending-without-pond = تنتهي الجولة حين تفرغ إحدى الأيدي.
rule-most-books = الفوز للأكثر مجموعات.
rule-most-points = لمجموعة الآسات 4 نقاط، وللملوك 3، وللبنات 2، وللأولاد 1، ولغيرها 0. والفوز للأكثر نقاطًا.
rule-tie-shared = عند التعادل في الصدارة يكون الفوز مشتركًا.
rule-tie-most-cards = عند التعادل في الصدارة يكون الفوز للأكثر أوراقًا في اليد.
rule-stall =
    وتنتهي الجولة أيضًا إن لم يُسحب أو يوضع أو يُعلن شيء طوال { $asks ->
        [one] طلب واحد
        [two] طلبين
        [few] { NUMBER($asks) } طلبات
        [many] { NUMBER($asks) } طلبًا
       *[other] { NUMBER($asks) } طلب
    }.

rule-teams =
    فريقان يجلس أفرادهما بالتناوب، وفي كل فريق { $count ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }.
rule-teams-any-size = فريقان يجلس أفرادهما بالتناوب، وفي كل فريق لاعبان أو ثلاثة أو أربعة.
rule-teams-aim =
    تُوزَّع الأوراق كلها، وعددها { $cards }. وهي { $families ->
        [one] { rule-unit } واحدة
        [two] { $unit ->
            [rank] رتبتان
            [half-suit] فئتان
           *[family] عائلتان
        }
        [few] { $families } { $unit ->
            [rank] رتب
            [half-suit] فئات
           *[family] عائلات
        }
        [many] { $families } { rule-unit }
       *[other] { $families } { rule-unit }
    }، في كل { rule-unit } { cards-in-words }، والفوز للفريق الذي يكسب عددًا أكبر منها.
rule-teams-aim-points = تُوزَّع الأوراق كلها. لفئة الكبار نقطتان ولغيرها نقطة، والفوز للفريق الأكثر نقاطًا.
rule-half-suits = الفئة نصف نوع: الصغار من الاثنين إلى السبعة، والكبار من التسعة إلى الآس.
rule-half-suits-no-sevens = الفئة نصف نوع: الصغار من الآس إلى الستة، والكبار من الثمانية إلى الملك.
rule-half-suits-with-eights = الفئة نصف نوع: الصغار من الاثنين إلى السبعة، والكبار من التسعة إلى الآس. والثمانيات مع الجوكرين فئة أخرى.
rule-teams-ask = عليك سؤال أحد الخصوم عن ورقة تنقصك، من { rule-unit } عندك منها شيء.
rule-teams-answer = إن وُجدت الورقة فهي لك، ويبقى الدور معك. وإلا انتقل الدور إلى من سألته.
rule-teams-bluff = ويمكنك للتمويه طلب ورقة عندك، وهذا الطلب لا يصيب أبدًا.
rule-teammates = لا يسأل الزملاء بعضهم بعضًا، ولا يتحدثون عن أوراقهم.
rule-claim-own-turn = في دورك يمكنك إعلان { rule-unit }، أي تحديد مكان كل ورقة منها عند أفراد فريقك. ولا يُشترط أن يكون عندك شيء منها.
rule-claim-any-time = في أي وقت، ما دامت عندك أوراق، يمكنك إعلان { rule-unit }، أي تحديد مكان كل ورقة منها عند أفراد فريقك. ولا يُشترط أن يكون عندك شيء منها.
rule-claim-scores = إن صحّ الإعلان حُسبت لفريقك. وإن كان شيء منها عند الخصوم حُسبت لهم.
rule-misplaced-void = إن كانت كلها عند فريقك وأخطأت في مكان ورقة، فلا تُحسب لأحد.
rule-misplaced-opponents = إن كانت كلها عند فريقك وأخطأت في مكان ورقة، حُسبت للخصوم.
rule-claim-shown = تُكشف الأوراق وتخرج من اللعب. والإعلان لا ينقل الدور أبدًا.
rule-claim-moves-turn = تُكشف الأوراق وتخرج من اللعب. إن صحّ إعلانك فالدور لك، ويمكنك تمريره إلى زميل عنده أوراق. وإلا انتقل الدور إلى أول خصم على يسارك عنده أوراق.
rule-pass = إن جاء دورك ويدك فارغة، فعليك تمريره إلى زميل عنده أوراق، وإلا فإلى خصم.
rule-claim-the-rest = حين تنفد أوراق الفريق الآخر، فعلى صاحب الدور إعلان كل ما بقي.
rule-teams-end = تنتهي الجولة حين يُعلن كل شيء. وعند التعادل يفوز الفريقان معًا.
rule-teams-end-majority = تنتهي الجولة حين يجمع فريق أكثر من نصف النقاط كلها، أي { $needed } من { $all }، أو حين يُعلن كل شيء. وعند التعادل يفوز الفريقان معًا.

rule-odd-two-players =
    بلا بركة يعرف كل من اللاعبَين يد الآخر، ولذلك فلكل منهما { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }، والباقي هو البركة.
rule-odd-few-score = في هذه الرزمة لا نقاط إلا على { $families }.
rule-odd-alike = بعض الأوراق متطابقة، فتُميَّز بالأرقام.
rule-odd-pairs-end-soon = الأزواج تُفرغ اليد بسرعة، فقد تنتهي الجولة عند التوزيع أو بعده بقليل.
rule-odd-small-hands = الأوراق الموزعة قليلة جدًا، فقد تنتهي الجولة عند أول إصابة.
rule-odd-no-refill = تنتهي الجولة قبل أن تُملأ أي يد من جديد، فلا أثر لقاعدة اليد الفارغة.
rule-odd-no-draws = لا سحب بلا بركة، فلا أثر لقواعد السحب.
rule-odd-no-fouls = يجوز طلب أي عائلة، فلا توجد مخالفات.
rule-odd-ties-shared = تفرغ كل الأيدي بعد آخر مجموعة، فيبقى الفوز مشتركًا عند التعادل.
rule-odd-no-claims = الإعلان في ألعاب الفرق وحدها، فلا أثر لقواعده.

option-book-size = المجموعة
option-book-size-none = العائلة كاملة
option-book-size-2 = زوج
option-hand-size = أوراق كل لاعب
option-hand-size-none = العدد المعتاد
option-pond = البركة
option-pond-true = فيها ما لم يُوزَّع
option-pond-false = لا بركة: يُوزَّع الكل
option-ask-for = ما يُطلب
option-ask-for-family = عائلة
option-ask-for-card = ورقة بعينها
option-must-hold = يجوز طلب
option-must-hold-true = عائلة في يدك فقط
option-must-hold-false = أي عائلة
option-wrong-ask = طلب عائلة ليست في يدك
option-wrong-ask-refuse = غير ممكن
option-wrong-ask-lose-turn = يضيّع دورك
option-lucky-draw = اصطياد ما طلبته
option-lucky-draw-true = يمنحك دورًا آخر
option-lucky-draw-false = ينهي دورك
option-after-miss = بعد طلب خائب ينتقل الدور
option-after-miss-left = إلى اليسار
option-after-miss-asked = إلى من سُئل
option-refill = اليد الفارغة تسحب
option-refill-hand = يدًا جديدة فورًا
option-refill-one = ورقة واحدة في دورها
option-ending = تنتهي الجولة
option-ending-all-books = بآخر مجموعة
option-ending-pond-and-hand = حين تفرغ البركة ويد
option-ending-first-out = حين تفرغ أي يد
option-ending-majority = حين يتجاوز فريق نصف النقاط
option-scoring = حساب النقاط
option-scoring-books = نقطة لكل مجموعة
option-scoring-tournament = آس 4، ملك 3، بنت 2، ولد 1
option-scoring-high-double = نقطتان للكبار، ونقطة لغيرها
option-tie-break = عند التعادل
option-tie-break-shared = الفوز مشترك
option-tie-break-most-cards = الفوز للأكثر أوراقًا
option-jokers = الجواكر الحرة
option-jokers-false = لا يوجد
option-jokers-true = اثنان
option-teams = الفرق
option-teams-false = بلا فرق
option-teams-true = فريقان
option-claim-when = وقت الإعلان
option-claim-when-own-turn = في دورك
option-claim-when-any-time = في أي وقت
option-misplaced-claim = إعلان يخلط بين الزملاء فقط
option-misplaced-claim-void = لا يُحسب لأحد
option-misplaced-claim-opponents = يُحسب للخصوم
option-after-claim = بعد الإعلان الصحيح
option-after-claim-stay = يبقى الدور مكانه
option-after-claim-team = لك اللعب أو تمرير الدور
option-ask-own = طلب ورقة عندك
option-ask-own-false = غير ممكن
option-ask-own-true = مسموح، للتمويه

bot-kind-random = روبوت عشوائي
bot-kind-random-summary = يطلب أي شيء.
bot-kind-gentle = روبوت لطيف
bot-kind-gentle-summary = يترك لك الفوز غالبًا. مناسب للصغار.
bot-kind-beginner = روبوت مبتدئ
bot-kind-beginner-summary = ينسى معظم الأشياء.
bot-kind-regular = روبوت عادي
bot-kind-regular-summary = يتذكر كل ما قيل.
bot-kind-expert = روبوت خبير
bot-kind-expert-summary = يحسب الاحتمالات ويخفي ما يستطيع. ولا يختلس النظر أبدًا.

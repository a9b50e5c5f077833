game-classic = الكلاسيكية
game-classic-summary = جمع كل أربع أوراق متماثلة، واللعب حتى آخر مجموعة.
game-quick = السريعة
game-quick-summary = الطريقة الشائعة الأخرى: يتوقف اللعب حين تفرغ البركة وإحدى الأيدي.
game-tournament = البطولة
game-tournament-summary = لعبة سريعة، نقاطها للآسات والملوك والبنات والأولاد فقط.
game-pairs = الأزواج
game-pairs-summary = كل ورقتين متماثلتين مجموعة.
game-jokers = الجوكر
game-jokers-summary = جوكران حرّان يكملان أي مجموعة.
game-ask-anyone = الطلب الحر
game-ask-anyone-summary = يمكنك طلب أي رتبة، ولو لم تكن في يدك.
game-kids = للأطفال
game-kids-summary = لعبة قصيرة، من الآس إلى السبعة.
game-no-faces = بلا صور
game-no-faces-summary = أرقام فقط: من الآس إلى العشرة.
game-little-fish = السمكة الصغيرة
game-little-fish-summary = أزواج من صور البحر، لأطفال لا يقرؤون بعد.
game-make-ten = مكوّنات العشرة
game-make-ten-summary = طلب العدد الذي يكمل عددك إلى عشرة.
game-authors = المؤلفون
game-authors-summary = اللعبة الكلاسيكية باسمها القديم، مع مشاهير الأدباء.
game-authors-traditional = المؤلفون التقليدية
game-authors-traditional-summary = بلا بركة: يُطلب كل كتاب بعنوانه.
game-happy-families = العائلات السعيدة
game-happy-families-summary = بلا بركة: تُطلب السيدة رغيف وجيرانها بالاسم.
game-literature = ليتراتشر
game-literature-summary = فريقان يستنتجان مكان كل ورقة، ويعلنان الفئات.
game-canadian-fish = السمكة الكندية
game-canadian-fish-summary = ليتراتشر بتسع فئات، وإعلان في أي وقت، ولا تسامح مع الزلات.

engine-game-over = انتهت الجولة.
engine-not-your-turn = ليس هذا دورك.
engine-no-such-seat = لا يوجد مقعد رقمه { $seat } على هذه الطاولة.
engine-ask-without-cards = ليس عندك أوراق، فلا يمكنك الطلب.
engine-ask-yourself = لا يمكنك الطلب من نفسك.
engine-ask-teammate = الطلب من الخصوم فقط، لا من الزملاء.
engine-empty-target = تلك اليد فارغة، وليس فيها ما يُطلب.
engine-already-held = هذه الورقة عندك ({ $card }). عليك طلب ورقة تنقصك.
engine-family-gone = خرجت كل أوراق { $family } من اللعب.
engine-word-gone = خرجت كل أوراق «{ $word }» من اللعب.
engine-family-not-held = ليس عندك شيء من { $family }، فلا يمكنك هذا الطلب.
engine-word-not-held = ليس عندك شيء من أوراق «{ $word }»، فلا يمكنك طلبها.
engine-partner-sum-not-held = { $asked } و{ $partner } مجموعهما { $total }، لكن ليس عندك { $partner }. كم ينقص إحدى أوراقك لتصير { $total }؟
engine-partner-not-held = ورقة «{ $asked }» تكملها ورقة «{ $partner }»، وهي ليست عندك. ما الذي يكمل إحدى أوراقك؟
engine-ask-for-family = في هذه اللعبة تُطلب عائلة، لا ورقة واحدة.
engine-ask-for-card = في هذه اللعبة تُطلب ورقة واحدة، لا عائلة.
engine-ask-for-joker = الجوكر الحر لا يُطلب.
engine-unknown-card = لا توجد ورقة أو عائلة باسم { $given } في هذه الرزمة.
engine-pass-without-teams = التمرير في ألعاب الفرق فقط.
engine-pass-with-cards = لا يمكنك التمرير إلا حين تنفد أوراقك.
engine-pass-unearned = ما دامت عندك أوراق، لا يمكنك التمرير إلا عقب إعلان صحيح منك.
engine-pass-to-nobody = ليس عند زملائك أوراق، فلا يمكنك التمرير.
engine-must-claim = نفدت أوراق الفريق الآخر، فعليك إعلان الباقي.
engine-pass-to-teammate = عليك التمرير إلى زميل عنده أوراق.
engine-pass-to-opponent = عليك التمرير إلى خصم عنده أوراق.
engine-claim-without-teams = الإعلان في ألعاب الفرق فقط: هنا توضع المجموعات تلقائيًا.
engine-claim-off-turn = في هذه اللعبة لا يمكنك الإعلان إلا في دورك.
engine-claim-without-cards = ليس عندك أوراق، فلا يمكنك الإعلان.
engine-unknown-family = لا توجد عائلة باسم { $given } في هذه الرزمة.
engine-already-claimed = سبق إعلان هذه العائلة ({ $family }).
engine-claim-incomplete = لم يحدد الإعلان مكان: { $cards }.
engine-card-list = { $cards }، { $card }
engine-claim-stray-card = الورقة { $given } ليست من هذه العائلة ({ $family }).
engine-claim-opponent = لا يُذكر في الإعلان إلا أفراد فريقك.

engine-unknown-game = لا توجد لعبة باسم { $given }. الألعاب هي: { $names }.
engine-unknown-deck = لا توجد رزمة باسم { $given }. الرزم هي: { $names }.
engine-unknown-option = لا يوجد خيار باسم { $given }. الخيارات هي: { $names }.
engine-option-of-two = قيمة { $option } إما { $first } أو { $second }، وليست { $given }.
engine-option-of-three = قيمة { $option } إما { $first } أو { $second } أو { $third }، وليست { $given }.
engine-option-of-four = قيمة { $option } إما { $first } أو { $second } أو { $third } أو { $fourth }، وليست { $given }.
engine-bad-hand-size = عدد أوراق كل لاعب (hand_size) إما none أو عدد من 1 فصاعدًا، وليس { $given }.
engine-bad-players = عدد اللاعبين من 2 إلى 8، وليس { $given }.
engine-bad-team-players = عدد اللاعبين في لعبة الفرق 4 أو 6 أو 8، وليس { $players }.
engine-bad-first = لا يوجد مقعد رقمه { $seat } ليبدأ اللعب.
engine-too-few-cards =
    أوراق الرزمة أقل من حاجة { $players ->
        [one] لاعب واحد
        [two] لاعبين
        [few] { $players } لاعبين
        [many] { $players } لاعبًا
       *[other] { $players } لاعب
    }: عددها { $cards }، والمطلوب { $fewest } على الأقل.
engine-no-pond-left =
    توزيع { $count ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } لكل لاعب (hand_size) على { $players ->
        [one] لاعب واحد
        [two] لاعبين
        [few] { $players } لاعبين
        [many] { $players } لاعبًا
       *[other] { $players } لاعب
    } لا يترك بركة: في الرزمة { $cards ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $cards } أوراق
        [many] { $cards } ورقة
       *[other] { $cards } ورقة
    } فقط.
engine-teams-need = تحتاج لعبة الفرق إلى { $option }={ $value }: لا يجوز أن يختلف عن literature إلا الرزمة (deck) والقواعد الخاصة بالفرق (claim_when، misplaced_claim، after_claim، ask_own، scoring=high-double، ending=majority).
engine-needs-teams = القاعدة { $option }={ $value } خاصة بألعاب الفرق، مثل literature.
engine-partners-with-named-cards = الأزواج المتكاملة (pair_with=partner) لا تتوافق مع طلب ورقة بعينها (ask_for=card).
engine-partners-with-jokers = الأزواج المتكاملة (pair_with=partner) لا تتوافق مع الجواكر الحرة.
engine-partners-need-pairs = الأزواج المتكاملة (pair_with=partner) تحتاج إلى مجموعات من ورقتين (book_size=2).
engine-no-partners = الأزواج المتكاملة (pair_with=partner) تحتاج إلى رزمة تحدد ما يكمل كل عائلة، ورزمة «{ $deck }» لا تحدد ذلك.
engine-partner-missing = الأزواج المتكاملة (pair_with=partner) تحتاج إلى مكمّل لكل عائلة، وليس في رزمة «{ $deck }» ما يكمل «{ $family }».
engine-nothing-doubles = مضاعفة النقاط (scoring=high-double) لفئات الكبار فقط، وليس في رزمة «{ $deck }» شيء منها.
engine-named-cards-with-jokers = طلب ورقة بعينها (ask_for=card) لا يتوافق مع الجواكر الحرة.
engine-named-cards-with-pairs = طلب ورقة بعينها (ask_for=card) لا يتوافق مع الأزواج (book_size=2).
engine-named-cards-unheld = طلب ورقة بعينها (ask_for=card) لا يتوافق مع طلب عائلة ليست في اليد (must_hold=false).
engine-pairs-of-odd-families =
    تحتاج الأزواج (book_size=2) إلى عائلات عدد أوراقها زوجي، وفي كل عائلة من رزمة «{ $deck }» { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }.
engine-nothing-scores = نقاط البطولة (scoring=tournament) للآسات والملوك والبنات والأولاد فقط، وليس في رزمة «{ $deck }» شيء منها.
engine-hand-size-without-pond = تحديد أوراق كل لاعب (hand_size) يحتاج إلى بركة: من دونها (pond=false) تُوزَّع الأوراق كلها.
engine-jokers-twice = لا يمكن إضافة جواكر حرة: لرزمة «{ $deck }» جواكرها.

engine-text-missing = { $part }: لا بد من نص.
engine-text-too-long =
    { $part }: النص أطول من { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }: «{ $text }».
engine-text-unprintable = { $part }: في النص رمز تحكم: «{ $text }».
engine-part-card-id = معرّف الورقة
engine-part-card-label = اسم الورقة
engine-part-card-picture = صورة الورقة
engine-part-card-rank = رتبة الورقة
engine-part-family-id = معرّف العائلة
engine-part-family-name = اسم العائلة
engine-part-family-picture = صورة العائلة
engine-part-family-plural = صيغة الجمع للعائلة
engine-part-family-partner = مكمّل العائلة
engine-part-deck-id = معرّف الرزمة
engine-part-deck-name = اسم الرزمة
engine-part-deck-question = سؤال الرزمة
engine-part-deck-dialogue = حوار الرزمة
engine-part-column-heading = عنوان العمود
engine-part-column-language = لغة العمود
engine-unknown-suit = نوع الورقة «{ $card }» غير معروف.
engine-family-size = في العائلة من 2 إلى 6 أوراق، لكن عدد أوراق «{ $family }» هو { $count }.
engine-family-count = عدد عائلات الرزمة من 1 إلى { $most }، وليس { $count }.
engine-uneven-families =
    يجب أن تتساوى العائلات، لكن في «{ $family }» { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } وفي «{ $first }» { $size ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $size } أوراق
        [many] { $size } ورقة
       *[other] { $size } ورقة
    }.
engine-joker-id = المعرّف { $id } محجوز للجوكر.
engine-repeated-id = المعرّف «{ $id }» مكرر في الرزمة.
engine-one-sided-partner = مكمّل «{ $family }» هو «{ $partner }»، لكن العكس غير محدد.
engine-question-gap = يحتاج السؤال إلى { "{}" } مرة واحدة في موضع الكلمة، مثل: هل عندك { "{}" }؟
engine-too-many-headings = عناوين الرزمة أكثر من أعمدتها.
engine-too-many-languages = لغات الرزمة أكثر من أعمدتها.
engine-no-such-column = عمود الطلب غير موجود في الرزمة.
engine-newer-deck = حُفظت هذه الرزمة بإصدار أحدث من «هيا نصطاد». يلزم التحديث لفتحها.
engine-unreadable-deck = الرزمة المحفوظة تالفة: تتعذر قراءتها.
engine-unreadable-version = الرزمة المحفوظة تالفة: تتعذر قراءة إصدارها.
engine-unreadable-families = الرزمة المحفوظة تالفة: تتعذر قراءة عائلاتها.
engine-unreadable-columns = الرزمة المحفوظة تالفة: تتعذر قراءة أعمدتها.
engine-unreadable-languages = الرزمة المحفوظة تالفة: تتعذر قراءة لغاتها.
engine-unreadable-dialogue = الرزمة المحفوظة تالفة: تتعذر قراءة حوارها.
engine-unreadable-family = الرزمة المحفوظة تالفة: تتعذر قراءة إحدى العائلات.
engine-unreadable-cards = الرزمة المحفوظة تالفة: تتعذر قراءة أوراق إحدى العائلات.
engine-unreadable-card = الرزمة المحفوظة تالفة: تتعذر قراءة إحدى الأوراق.

engine-many-records = في هذا الملف قائمة جولات. يمكن إضافته إلى صفحة «جولاتك» ومراجعتها من هناك.
engine-not-a-record = هذا ليس سجل جولة من «هيا نصطاد».
engine-record-too-large = السجل كبير جدًا: الحد { $limit } ميغابايت.
engine-record-newer = السجل من إصدار أحدث من «هيا نصطاد» (صيغته { $given }، وهذا الإصدار يقرأ الصيغة { $known }). يلزم التحديث لفتحه.
engine-record-bad-rules = لا يمكن استخدام قواعد السجل. { $reason }
engine-record-bad-deal = لا يمكن توزيع جولة السجل. { $reason }
engine-record-illegal-move = النقلة { $number } في السجل غير جائزة. { $reason }
engine-record-cut-short = السجل تالف: إما أنه ناقص، أو أنه ملف من نوع آخر.
engine-record-too-deep = السجل تالف: التداخل فيه عميق جدًا.
engine-record-no-version = السجل تالف: لا توجد صيغة بالإصدار { $given }.
engine-record-lacks-options = السجل تالف: تخلو قواعده من { $names }.
engine-record-lacks-field = السجل تالف: الحقل «{ $name }» مفقود.
engine-record-bad-field = السجل تالف: الحقل «{ $name }» لا يقبل القيمة { $given }.
engine-record-seatless-move = السجل تالف: النقلة { $number } بلا مقعد.
engine-record-unreadable-move = السجل تالف: تتعذر قراءة النقلة { $number }. { $reason }
engine-order-unreadable = يجب أن يكون الترتيب قائمة بمعرّفات الأوراق.
engine-order-lacks = يحتاج الترتيب إلى كل ورقة مرة واحدة، لكنه يخلو من { $ids }.
engine-order-repeats = يحتاج الترتيب إلى كل ورقة مرة واحدة، لكن فيه تكرار { $ids }.
engine-unreadable-photo = تشير الرزمة إلى صورة بطريقة لا يمكن قراءتها.

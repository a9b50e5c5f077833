page-decks-title = رزمتك الخاصة · هيا نصطاد
page-decks-heading = رزمتك الخاصة
page-decks-intro = يمكنك لصق قائمة كلمات، أو فتح جدول بيانات أو مستند، أو إضافة صور، ثم اللعب بها أو طباعتها.
page-decks-unopened = تعذّر فتح الصفحة
page-decks-try-again = إعادة المحاولة
page-decks-back = الرزم

page-decks-words = كلماتك
page-decks-open-file = فتح ملف
page-decks-words-help = عائلة في كل سطر. الكلمة وحدها تصنع أربع أوراق متطابقة. والكلمات المفصولة بفواصل أو شرطات أو خلايا جدول تصنع كل منها ورقة، والرمز التعبيري بينها هو الصورة.
page-decks-words-placeholder =
    قطة - cat
    كلب - dog
    ضفدع - frog
page-decks-notices = كيف قُرئت القائمة
page-decks-corrections = تصحيحاتك
page-decks-undo = تراجع: { $correction }
page-decks-go-to-row = إلى الصف { $row }
page-decks-bad-option = أحد خيارات الرزمة غير صالح.
page-decks-reset = إعادة ضبط خيارات الرزمة
page-decks-encoding = ترميز الملف
page-decks-encoding-automatic = تلقائي

page-decks-examples = للتجربة:
page-decks-example-words = كلمات بصرية
page-decks-example-words-list =
    كلمات بصرية

    هذا
    هذه
    الذي
    التي
    لكن
    ذلك
    هناك
    كان
page-decks-example-vocabulary = مفردات
page-decks-example-vocabulary-list =
    في المطبخ

    العربية - الإنجليزية - صورة
    خبز - bread - 🥖
    جبن - cheese - 🧀
    بيضة - egg - 🥚
    حليب - milk - 🥛
    تفاحة - apple - 🍎
    جزرة - carrot - 🥕
    كعكة - cake - 🍰
    ملعقة - spoon - 🥄
    عسل - honey - 🍯
    ملح - salt - 🧂
page-decks-example-verbs = تصريف الأفعال
page-decks-example-verbs-list =
    تصريف الأفعال

    swim, swam, swum
    write, wrote, written
    begin, began, begun
    fly, flew, flown
    cut, cut, cut
    speak, spoke, spoken
    drink, drank, drunk
    grow, grew, grown

page-decks-preview = معاينة
page-decks-preview-empty = ستظهر أوراقك هنا.
page-decks-preview-mend = تعود الأوراق بعد إصلاح القائمة.
page-decks-families = العائلات
page-decks-size =
    { $families ->
        [one] عائلة واحدة
        [two] عائلتان
        [few] { $families } عائلات
        [many] { $families } عائلة
       *[other] { $families } عائلة
    }: { $cards ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $cards } أوراق
        [many] { $cards } ورقة
       *[other] { $cards } ورقة
    }.
page-decks-size-picked =
    { $families ->
        [one] عائلة واحدة
        [two] عائلتان
        [few] { $families } عائلات
        [many] { $families } عائلة
       *[other] { $families } عائلة
    } من أصل { $listed }: { $cards ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $cards } أوراق
        [many] { $cards } ورقة
       *[other] { $cards } ورقة
    }.
page-decks-show-all = عرض كل العائلات ({ $count })
page-decks-show-fewer = عرض أقل
page-decks-download = تنزيل الرزمة
page-decks-download-spreadsheet = كجدول بيانات
page-decks-file-nameless = رزمة

page-decks-options = الخيارات
page-decks-name = اسم الرزمة
page-decks-ask-by = عمود الطلب
page-decks-ask-by-heading = { $word } ({ $heading })
page-decks-ask-by-column = { $word } (العمود { $number })
page-decks-voice = الصوت
page-decks-voice-for-heading = صوت { $heading }
page-decks-voice-for-column = صوت العمود { $number }
page-decks-voice-device = صوت الجهاز
page-decks-pick = بعض العائلات عشوائيًا
page-decks-pick-all = الكل ({ $count })
page-decks-pick-again = اختيار جديد

page-decks-dialogue = الحوار
page-decks-dialogue-help = ما يقوله اللاعبون باللغة التي يتعلمونها. هذه اللغات تملأ ما تركته فارغًا: { $languages }.
page-decks-dialogue-language = لغة الحوار
page-decks-dialogue-as-words = لغة الكلمات
page-decks-question = السؤال، مع { "{}" } مكان الكلمة
page-decks-yes = جواب «نعم»
page-decks-no = جواب «لا»
page-decks-go-fish = جواب «إلى الصيد»
page-decks-usual-question = هل عندك { "{}" }؟
page-decks-usual-yes = نعم، على الرحب والسعة.
page-decks-usual-no = لا، للأسف.
page-decks-usual-go-fish = لا. إلى الصيد!
page-decks-exchange = كيف سيُسمع الحوار

page-decks-print = طباعة
page-decks-for-class = لصف دراسي
page-decks-play = لعب
page-decks-words-first = يلزم أولًا كتابة بعض الكلمات أو لصقها.
page-decks-mend-row = الصف { $row } يحتاج إلى إصلاح.
page-decks-no-deck = هذا لا يصنع رزمة بعد.
page-decks-choose-some = القائمة أطول من أن تسعها رزمة. يرجى اختيار جزء منها.

page-decks-own = رزمك
page-decks-ready = جاهزة للطباعة
page-decks-open = فتح
page-decks-open-named = فتح { $name }
page-decks-print-named = طباعة { $name }
page-decks-remove-named = حذف { $name }

page-decks-print-title = { $name }: أوراق «هيا نصطاد»
page-decks-print-heading = طباعة «{ $name }»
page-decks-paper = مقاس الورق
page-decks-paper-a4 = A4
page-decks-paper-letter = Letter
page-decks-backs = ظهر مزخرف
page-decks-backs-detail = للطباعة على الوجهين.
page-decks-download-sheet = تنزيل الصفحات
page-decks-file-cards = { $name }-أوراق
page-decks-pages = صفحات الطباعة
page-decks-cards-unloaded = لم تصل الأوراق. يرجى إعادة تحميل الصفحة.
page-decks-unprintable = لا يمكن طباعة هذه الأوراق بعد
page-decks-change-rules = تغيير القواعد

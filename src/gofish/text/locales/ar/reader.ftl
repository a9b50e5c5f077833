reader-quoted = «{ $text }»
reader-row = { $row } ({ $text })

reader-unreadable =
    تعذّرت قراءة { $path }: { $error ->
        [ENOENT] لا يوجد ملف أو مجلد بهذا الاسم
        [EACCES] الإذن مرفوض
        [EISDIR] هذا مجلد
        [name] هذا ليس اسم ملف
       *[other] { $cause }
    }.
reader-unwritable =
    تعذّرت كتابة { $path }: { $error ->
        [ENOENT] لا يوجد ملف أو مجلد بهذا الاسم
        [EACCES] الإذن مرفوض
        [EISDIR] هذا مجلد
        [ENOSPC] لا مساحة على الجهاز
       *[other] { $cause }
    }.
reader-saved-as-what = تُحفظ الرزمة بالامتداد json أو xlsx، لا باسم { $name }.
reader-same-file = الملف { $path } هو الذي يُقرأ الآن. يرجى اختيار اسم آخر.
reader-damaged = الرزمة المحفوظة تالفة. يمكن فتح نسخة أخرى، أو قائمة كلماتها.
reader-damaged-at = الرزمة المحفوظة تالفة عند السطر { $line }. يمكن فتح نسخة أخرى، أو قائمة كلماتها.
reader-other-json = هذا ملف JSON، لكنه ليس رزمة محفوظة. يرجى حفظ الكلمات نصًا أو بصيغة CSV أو xlsx.
reader-not-a-list =
    { $kind ->
        [pdf] هذا ملف PDF.
        [rtf] هذا ملف نص منسق (RTF).
        [picture] هذا الملف صورة.
        [compressed] هذا ملف مضغوط.
        [html] هذا الملف صفحة ويب.
        [xml] هذا ملف XML.
        [opendocument] هذا ملف OpenDocument، لكنه ليس جدول بيانات.
        [old-office] هذا مستند Office قديم، أو محمي بكلمة مرور.
       *[archive] هذا أرشيف ليس فيه مصنف ولا مستند.
    } يرجى حفظ الكلمات نصًا أو بصيغة CSV أو xlsx، أو نسخها ولصقها.
reader-file-too-large = الملف أكبر من أن يكون رزمة: الحد { $most } ميغابايت.
reader-unpacked-too-large = الملف أكبر من أن يكون رزمة: الحد بعد فك الضغط { $most } ميغابايت.
reader-text-too-large = الملف كبير جدًا: في خلاياه أكثر من { $most } ميغابايت من النص.
reader-too-many-sheets = الملف كبير جدًا: عدد أوراق العمل فيه أكثر من { $most }.
reader-too-many-rows = القائمة طويلة جدًا: الحد الأقصى لعدد الصفوف { NUMBER($most) }.
reader-too-many-cells = خلايا الملف كثيرة جدًا أو متباعدة جدًا. يرجى نسخ الكلمات منه.
reader-more = تنبيهات أخرى مثل هذا: { NUMBER($count) }.

reader-encoding-little-endian = { $standard }، البايت الأصغر أولًا
reader-encoding-big-endian = { $standard }، البايت الأكبر أولًا
reader-encoding =
    { $standard } ({ $script ->
        [central] أوروبا الوسطى
        [cyrillic] سيريلي
        [baltic] بلطيقي
        [greek] يوناني
        [turkish] تركي
        [hebrew] عبري
        [arabic] عربي
        [thai] تايلاندي
        [japanese] ياباني
        [chinese] صيني
        [korean] كوري
       *[western] غربي
    })
reader-guessed-encoding = قُرئ الملف بترميز { $encoding }. إن بدا النص { $text } غير سليم، فيمكن اختيار ترميز آخر.
reader-fix-encoding = { $text }: { $encoding }
reader-unknown-encoding = يجب أن يكون الترميز واحدًا من { LIST($options, separator: "، ") }، وليس { $name }.
reader-bad-bytes = في الصف { $row } بايتات ليست نصًا بترميز { $encoding }، بعد { $text }. يرجى حفظ الملف من جديد بترميز UTF-8.

reader-bad-workbook = الملف تالف أو محمي بكلمة مرور. يرجى فتحه وحفظه من جديد، أو لصق خلاياه.
reader-images = أُهملت صور الملف: صورة الورقة رمز تعبيري فقط.
reader-outside-tables = أُهمل النص الذي خارج الجداول، مثل { $text }.
reader-one-sheet = قُرئت ورقة العمل { $name } فقط، دون { LIST($others, separator: "، ") }.
reader-fix-sheet = قراءة { $name }
reader-no-sheet = لا توجد ورقة عمل باسم { $name }. أوراق العمل هي { LIST($sheets, separator: "، ") }.
reader-far-below = الصف { $row } بعيد جدًا تحت القائمة. يرجى مسحه.
reader-merged = قُرئت الخلية المدمجة { $cell } على أنها { $text } في كل ما تمتد إليه.
reader-hidden-row = الصف { $row } مخفي، فأُهمل.
reader-hidden-column = عمود الخلية { $cell } ({ $text }) مخفي، فأُهمل.
reader-fix-hidden = قراءة المخفي أيضًا
reader-cell-error = في الصف { $row } يظهر الخطأ { $text } في الخلية { $cell }.
reader-cell-unsaved = في الصف { $row } صيغة بلا نتيجة محفوظة، في الخلية { $cell }. يرجى فتح المصنف وحفظه من جديد.
reader-cell-changed =
    الصف { $row }: في الخلية { $cell } { $kind ->
        [date] تاريخ، قُرئ
        [time] وقت، قُرئ
        [truth] قيمة منطقية، قُرئت
       *[format] عدد بتنسيق خاص، قُرئ
    } هكذا: { $text }. لإبقاء ما كُتب، يلزم تنسيق الخلية نصًا.

reader-anki = اعتُبرت الأسطر الأولى التي تبدأ بالعلامة # إعدادات لبرنامج Anki.
reader-took-title = اعتُبر النص { $text } عنوانًا.
reader-took-question = اعتُبر النص { $text } سؤالًا.
reader-took-languages = اعتُبر النص { $text } تحديدًا للغات.
reader-took-dialogue = اعتُبر النص { $text } لغة الحوار.
reader-took-yes = اعتُبر النص { $text } جواب «نعم».
reader-took-no = اعتُبر النص { $text } جواب «لا».
reader-took-go-fish = اعتُبر النص { $text } جواب «إلى الصيد».
reader-title-cut =
    اختُصر العنوان إلى { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.

reader-fix-split-tab = الفصل عند علامات الجدولة
reader-fix-split-bar = الفصل عند الخطوط العمودية
reader-fix-split-semicolon = الفصل عند الفواصل المنقوطة
reader-fix-split-dash = الفصل عند الشرطات
reader-fix-split-comma = الفصل عند الفواصل
reader-fix-split-equals = الفصل عند علامات التساوي
reader-fix-split-slash = الفصل عند الخطوط المائلة
reader-fix-split-colon = الفصل عند النقطتين
reader-fix-split-space = الفصل عند المسافات
reader-fix-whole-lines = إبقاء كل سطر كاملًا
reader-split-at = فُصلت الصفوف عند { $sign }.
reader-row-split-at = الصف { $named } فُصل عند { $sign }، بخلاف بقية الصفوف.
reader-split-line = فُصل السطر إلى كلمات عند المسافات.
reader-hyphens = في كل صف واصلة، وبقيت كلمات مثل { $text } كاملة.
reader-fix-hyphens = الفصل عند الواصلات
reader-few-commas = الصفوف ذات الفواصل قليلة، فبقي النص { $text } عبارة واحدة.
reader-unknown-separator = الفاصل واحد من { LIST($options, separator: "، ") }، أو علامة موجودة في القائمة، وليس { $name }.
reader-row-sign = اعتُبرت كل علامة { $sign } نهاية صف.
reader-fix-no-row-sign = لا ينتهي الصف إلا بنهاية السطر
reader-no-row-sign = لا توجد العلامة { $sign } بين صفوف القائمة.
reader-lines-joined = الصف { $row }: ضُمّت الأسطر في { $text }.
reader-markup = حُذفت من الأوراق رموز التنسيق، كما في الصف { $row } ({ $text }).
reader-fix-markup = إبقاؤها كما كُتبت

reader-labelled-lines = اعتُبر كل سطرين زوجًا، دون التسمية التي في أولهما.
reader-named-lists = قُرئت صفوف مثل { $text } على أنها اسم وقائمة.
reader-blocks-of-two = اعتُبرت كل كتلة من سطرين زوجًا.
reader-blocks-of =
    الأسطر في كتل من { $count ->
        [one] سطر واحد
        [two] سطرين
        [few] { $count } أسطر
        [many] { $count } سطرًا
       *[other] { $count } سطر
    }، واعتُبر كل سطر كلمة.
reader-maybe-pairs = اعتُبر كل سطر كلمة، مع أن { $word } و{ $other } قد تكونان زوجًا.
reader-fix-as-rows = قراءة كل سطر كما هو
reader-fix-blocks = كل كتلة عائلة
reader-fix-alternate = كل سطرين زوج

reader-row-title = اعتُبر الصف { $named } عنوانًا.
reader-row-question = اعتُبر الصف { $named } سؤالًا.
reader-row-section = اعتُبر الصف { $named } عنوان قسم.
reader-row-joined = ليس في الصف { $named } علامة جدولة، فضُمّ إلى الصف الذي فوقه.
reader-row-header = اعتُبر الصف { $named } رأس الجدول.
reader-row-header-again = الصف { $row } يكرره، فأُهمل.
reader-row-subtitle = أُهمل الصف { $named } الذي تحته.
reader-row-note = اعتُبر الصف { $named } تعليقًا، فأُهمل.
reader-row-cards = اعتُبر الصف { $named } أوراقًا.
reader-row-blank = الصف { $row } فارغ، فلا أثر للوظيفة المعطاة له.
reader-fix-is-title = الصف الأول عنوان
reader-fix-no-title = ليس عنوانًا
reader-fix-is-header = هو رأس الجدول
reader-fix-no-header = ليس رأس الجدول
reader-fix-row-cards = استخدام الصف { $row } أوراقًا
reader-fix-skip-row = إهمال الصف { $row }
reader-fix-all-words = كل خلية كلمة مستقلة
reader-numbers-left-off = حُذف من الأوراق ترقيم القائمة، كما في { $text }.
reader-bullets-left-off = حُذفت من الأوراق علامات التعداد، كما في { $text }.
reader-fix-numbered = هي لترقيم الصفوف فقط
reader-fix-not-numbered = إبقاؤها على الأوراق

reader-column-empty = العمود { $name } فارغ.
reader-column-headed =
    العمود { $name } { $job ->
        [section] يرتب الصفوف في أقسام فقط
        [family] يسمّي العائلات فقط
       *[skip] لم يوضع على الأوراق
    }.
reader-column-unheaded =
    العمود { $column }، الذي فيه { $text }، { $job ->
        [section] يرتب الصفوف في أقسام فقط
        [family] يسمّي العائلات فقط
       *[skip] لم يوضع على الأوراق
    }.
reader-column-numbers = عمود ترقيم الصفوف لم يوضع على الأوراق.
reader-column-counts = اعتُبرت الأعداد 1، 2، 3… أوراقًا.
reader-column-repeats = العمود الذي فيه { $text } يكرر قيمًا قليلة، واعتُبر أوراقًا.
reader-fix-column-cards = جعل العمود { $column } أوراقًا
reader-fix-skip-column = إهمال العمود { $column }
reader-fix-column-sections = العمود { $column } يسمّي الأقسام
reader-fix-are-sections = هي أقسام في قائمة كلمات
reader-quiz = قُرئت القائمة على أنها اختبار: قُرن كل سؤال بجوابه الصحيح، ولم توضع بقية الأعمدة على الأوراق.
reader-fix-every-answer = جعل كل جواب ورقة
reader-saved-phrases = العمودان الأولان يذكران لغتي كل عبارة، فلم يوضعا على الأوراق.
reader-fix-languages-too = جعلهما أوراقًا أيضًا

reader-all-sections =
    في القائمة { $count ->
        [one] قسم واحد
        [two] قسمان
        [few] { NUMBER($count) } أقسام
        [many] { NUMBER($count) } قسمًا
       *[other] { NUMBER($count) } قسم
    }، ولم يُترك أي قسم.
reader-no-section = لا يوجد قسم باسم { $name }. الأقسام الأولى هي { LIST($sections, separator: "، ") }.
reader-no-sections = لا يوجد قسم باسم { $name }: القائمة بلا أقسام.
reader-empty-sections = لا كلمات في الأقسام المختارة.
reader-fix-section = { $name } فقط
reader-fix-sections-families = كل قسم عائلة

reader-no-words = لا كلمات في القائمة.
reader-only-header = لا كلمات تحت رأس الجدول.
reader-no-card-column = لا يوجد عمود للأوراق. يلزم تخصيص عمود واحد لها على الأقل.
reader-control-character = في الصف { $row } رمز تحكم ({ $code }) في { $text }. يرجى حذفه، أو التأكد من أن الملف قائمة كلمات.
reader-lost-letter = ضاع حرف من { $text } في الصف { $row } قبل وصول القائمة إلى هنا. يرجى إعادة كتابته.
reader-garbled = الصف { $row }: يبدو النص { $text } مشوّهًا في الملف.
reader-unclosed = في الصف { $row } علامة اقتباس لم تُغلق، عند { $text }.
reader-no-card-word = ليس في الصف { $named } كلمة تصلح لورقة.
reader-no-word-to-ask = ليس في الصف { $named } كلمة تُطلب.
reader-no-answer = ليس في الصف { $named } جواب صحيح، فأُهمل.
reader-not-a-picture = الصف { $row }: الصورة { $text } ليست رمزًا تعبيريًا، فأُهملت.
reader-two-pictures =
    في الصف { $named } { $count ->
        [one] صورة واحدة
        [two] صورتان
        [few] { $count } صور
        [many] { $count } صورة
       *[other] { $count } صورة
    }، وللعائلة صورة واحدة.
reader-too-long =
    أُهمل الصف { $row }، لأن النص { $text } أطول مما تتسع له الورقة، وهو { $most ->
        [one] حرف واحد
        [two] حرفان
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
reader-all-too-long =
    الصف { $named } وكل صف غيره أطول مما تتسع له الورقة، وهو { $most ->
        [one] حرف واحد
        [two] حرفان
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
reader-twice-in-row = وردت الكلمة { $word } مرتين في الصف { $row }، فأُهملت إحداهما.
reader-repeated = أُهمل الصف { $row }، لأن الكلمة { $word } موجودة في الصف { $earlier }.
reader-only-capitals = لا فرق بين { $word } و{ $other } إلا في الأحرف الكبيرة، وهي لا تُسمع في السؤال. للاحتفاظ بالاثنتين، يمكن إضافة كلمة إلى إحداهما.
reader-shared-label = الكلمة { $word } موجودة على أوراق الصفين { $earlier } و{ $row }.
reader-far-too-wide = الصف { $named } أعرض بكثير من أن يكون عائلة.
reader-too-wide =
    في الصف { $named } { $count ->
        [one] خلية واحدة
        [two] خليتان
        [few] { $count } خلايا
        [many] { $count } خلية
       *[other] { $count } خلية
    }، وفي العائلة من 2 إلى 6 أوراق.
reader-fix-two-columns = استخدام أول عمودين
reader-too-many-families =
    في القائمة { $count ->
        [one] عائلة واحدة
        [two] عائلتان
        [few] { $count } عائلات
        [many] { $count } عائلة
       *[other] { $count } عائلة
    }، وأقصى ما تتسع له الرزمة { $most }. يمكن اللعب ببعضها عشوائيًا.
reader-or-sections = ويمكن أيضًا اختيار بعض أقسامها أو وحداتها.
reader-fix-pick = اختيار { $count } عشوائيًا

reader-uneven-left-out = أُهمل الصف { $named }، لأن خلاياه لا تطابق بقية الصفوف.
reader-empty-cell = في الصف { $named } خلية فارغة تقابلها ورقة في الصف { $like }.
reader-uneven-family = يبدأ الصف { $row } العائلة { $name } وعدد أوراقها { $count }، لكن عدد أوراق { $other } هو { $usual }. يجب أن يتساوى عدد الأوراق في كل العائلات.
reader-uneven =
    في الصف { $named } { $count ->
        [one] خلية واحدة
        [two] خليتان
        [few] { $count } خلايا
        [many] { $count } خلية
       *[other] { $count } خلية
    }، لكن في الصف { $like } { $usual ->
        [one] خلية واحدة
        [two] خليتان
        [few] { $usual } خلايا
        [many] { $usual } خلية
       *[other] { $usual } خلية
    }. يجب أن يتساوى عدد الأوراق في كل العائلات.
reader-uneven-too = الصف { $row } غير منتظم أيضًا.
reader-uneven-more =
    { $count ->
        [2] { reader-uneven-all }
        [3] { reader-uneven-all }
        [4] { reader-uneven-all }
        [5] { reader-uneven-all }
       *[other] عدد الصفوف الأخرى غير المنتظمة { NUMBER($count) }، وأولها { LIST($rows, separator: "، ") }.
    }
reader-uneven-all = هناك صفوف أخرى غير منتظمة: { $rows }.
reader-fix-lone-joins = ضم كل صف من خلية واحدة إلى الصف الذي فوقه
reader-fix-lone-heads = استخدام الصفوف ذات الخلية الواحدة عناوين أقسام
reader-fix-extra-cells = إهمال الخلايا الزائدة
reader-fix-uneven-rows = إهمال الصفوف غير المنتظمة

reader-not-one-of = القيمة { $text } ليست من بين { LIST($options, separator: "، ") }.
reader-bad-rows = تُحدَّد الصفوف هكذا: 5 أو 5-9، وليس { $text }.
reader-too-many-ranges = الحد الأقصى لعدد نطاقات الصفوف { $most }.
reader-no-column = لا يوجد العمود { $name }. يُحدَّد العمود بعنوانه، أو برقم من 1 إلى { $count }.
reader-bad-cell = تُحدَّد الخلية بصفها وعمودها، مثل 5:2، وليس { $text }.
reader-bad-language = النص { $text } ليس اسم لغة، ولا رمزًا مثل fr أو pt-BR.
reader-too-many-languages =
    هناك { $count ->
        [one] لغة واحدة
        [two] لغتان
        [few] { $count } لغات
        [many] { $count } لغة
       *[other] { $count } لغة
    } مقابل { $columns ->
        [one] عمود واحد
        [two] عمودين
        [few] { $columns } أعمدة
        [many] { $columns } عمودًا
       *[other] { $columns } عمود
    }.
reader-own-names = لعائلات { $name } أسماؤها الخاصة، فلا يمكن طلبها بكلمات عمود.
reader-family-twice = لا يصلح العمود { $column } للطلب: الكلمة { $word } موجودة في عائلة { $other } وعائلة { $name } معًا.
reader-no-ask-by =
    لا يوجد العمود { $name } للطلب به. { $headings ->
        [0] الأعمدة من 1 إلى { $count }.
       *[other] الأعمدة من 1 إلى { $count }: { LIST($headings, separator: "، ") }.
    }
reader-bad-pick =
    في القائمة { $count ->
        [one] عائلة واحدة
        [two] عائلتان
        [few] { $count } عائلات
        [many] { $count } عائلة
       *[other] { $count } عائلة
    }، فلا يمكن اختيار { $wanted } منها.

reader-flags = [{ $label }: { $flags }]
reader-flag-needs-place = يحتاج { $flag } إلى موضع، ثم = ثم قيمته، وليس { $text }.
reader-deck =
    { $name } ({ $count ->
        [one] عائلة واحدة
        [two] عائلتان
        [few] { $count } عائلات
        [many] { $count } عائلة
       *[other] { $count } عائلة
    }، في كل عائلة { $size ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $size } أوراق
        [many] { $size } ورقة
       *[other] { $size } ورقة
    }، والمجموع { $cards ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $cards } أوراق
        [many] { $cards } ورقة
       *[other] { $cards } ورقة
    })
reader-saved = حُفظت الرزمة { $deck } في { $file }.
reader-backed-up = حُفظت النسخة السابقة من { $file } باسم { $backup }.
reader-picked-from = اختيار عشوائي من أصل { $count }.
reader-shown-dialogue =
    { $part ->
        [dialogue] الحوار
        [yes] نعم
        [no] لا
        [go_fish] إلى الصيد
       *[question] السؤال
    }: { $value }
reader-shown-columns = الأعمدة: { LIST($headings, separator: " / ") }
reader-shown-languages = اللغات: { LIST($tags, separator: "، ") }
reader-no-grid = ليس للرزمة المحفوظة شبكة خلايا، فهي للقوائم فقط.
reader-grid-row = الصف
reader-grid-job = الوظيفة
reader-grid-left-out = مهمل ({ $code })
reader-beside-setting = الصف { $row } إعداد، فأُهملت الخلايا المجاورة له.

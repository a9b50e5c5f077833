page-games = جولاتك
page-games-tab = جولاتك · { page-name }
page-games-about = هذه الجولات محفوظة في هذا المتصفح وحده. لنقلها إلى جهاز آخر أو تسليمها إلى ناديك، يمكن حفظها في ملف.
page-games-loading = جارٍ البحث عن جولاتك…
page-games-none = ستظهر هنا كل جولة مكتملة، مع مراجعتها.
page-games-play = بدء جولة
page-games-add = إضافة من ملفات
page-games-save-all = حفظ الكل
page-games-list = الجولات
page-games-standings = الترتيب
page-games-game = اللعبة
page-games-all = كل الألعاب
page-games-since = منذ
page-games-none-match = لا توجد جولات في هذه الفترة.
page-games-more = عرض جولات أقدم
page-games-undated = بلا تاريخ
page-games-won = فوز
page-games-review = المراجعة: { $game }، { $date }
page-games-review-file = مراجعة جولة من ملف
page-games-save = حفظ في ملف: { $game }، { $date }
page-games-remove = إزالة: { $game }، { $date }
page-games-remove-title = إزالة هذه الجولة؟
page-games-remove-text = ستختفي من هذا الجهاز ومن الترتيب، ولا يمكن استعادتها إلا من ملف محفوظ.
page-games-remove-yes = إزالة
page-games-added = عدد الجولات المضافة: { $count }.
page-games-repeats = عدد الجولات الموجودة من قبل، وتُحسب مرة واحدة: { $count }.
page-games-left-out = استُبعد من { $file }: { $why }
page-games-too-large = الحجم أكبر من أن يُفتح هنا.
page-games-unknown-file = ملف الجولات هذا تالف، أو من إصدار أحدث.
page-games-storage-blocked = هذا المتصفح لا يسمح بحفظ الجولات. ربما يعمل في وضع التصفح الخاص.
page-games-storage-full = لا مساحة في هذا الجهاز لجولات أخرى. يمكن حفظها في ملف ثم إزالة بعضها.
page-games-gone = هذه الجولة غير محفوظة في هذا الجهاز.
page-games-after =
    { $count ->
        [zero] بعد { $count } جولة
        [one] بعد جولة واحدة
        [two] بعد جولتين
        [few] بعد { $count } جولات
        [many] بعد { $count } جولة
       *[other] بعد { $count } جولة
    }
page-games-only-bots = لم يلعب هذه الجولات إلا الروبوتات، وهي لا تظهر في الترتيب.
page-games-column-name = الاسم
page-games-column-games = الجولات
page-games-column-wins = الفوز
page-games-column-claims-right = إعلانات صحيحة
page-games-column-claims-wrong = إعلانات خاطئة
page-games-column-rating = التقييم
page-games-on-ratings = يبدأ الجميع من 1000. الفوز على الأقوى يُحسب أكثر، ويبقى التقييم حذرًا حتى يستند إلى جولات كثيرة.

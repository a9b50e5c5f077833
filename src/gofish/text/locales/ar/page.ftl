page-language = اللغة
page-facts = { LIST($facts, separator: "، ") }
page-name = هيا نصطاد
page-front = الرئيسية
page-brand = هيا نصطاد: الصفحة الرئيسية
page-pages = الصفحات
page-to-light = الوضع الفاتح
page-to-dark = الوضع الداكن
page-close = إغلاق
page-cancel = إلغاء
page-save = حفظ
page-back = رجوع
page-dismiss = إخفاء
page-try-again = إعادة المحاولة
page-problem = أفلتت السمكة
page-offline = تعذّر الوصول إلى اللعبة. يرجى فحص الاتصال ثم إعادة المحاولة.
page-failed = لم يستطع الخادم تنفيذ ذلك (الخطأ { $status }).
page-dropped = انقطع الاتصال. لعبتك محفوظة.
page-in-line =
    { $ahead ->
        [0] بانتظار الخادم…
       *[other] الخادم مشغول وطلبك في قائمة الانتظار. الطلبات التي قبله: { $ahead }.
    }
page-hold-down = للكبار: ضغطة مطوّلة على هذا الزر.
page-joker-red = جوكر أحمر
page-joker-black = جوكر أسود
page-decks = الرزم
page-review = المراجعة
page-window = { $title } · هيا نصطاد
page-notes = { LIST($notes, separator: " · ") }
page-cards =
    { $count ->
        [zero] لا أوراق
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }
page-file-unopened = تعذّر فتح هذا كملف. يرجى اختياره من جديد أو اختيار غيره.

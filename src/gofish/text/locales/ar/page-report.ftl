report-by-pupil = حسب التلميذ
report-by-word = حسب الكلمة
report-by-pair = حسب الزوج
report-by-pupil-and-word = حسب التلميذ والكلمة
report-by-pupil-and-pair = حسب التلميذ والزوج
report-column-pupil = التلميذ
report-column-word = الكلمة
report-column-pair = الزوج
report-column-cue = ورقتها
report-column-tries = المحاولات
report-column-right = الصحيحة
report-column-met = المحاولات الأولى
report-column-right-first = صحيحة من أول مرة
report-column-mistakes = التبست مع
report-blank-ask = (لا أعرف)
report-blank-answer = (لم تُميَّز)
report-mistake =
    { $count ->
        [1] { $given }
       *[other] { $given } ×{ $count }
    }
report-mistakes = { LIST($mistakes, separator: "؛ ") }

report-title = تقرير: { $title }
report-file = تقرير { $title }
report-total = الأجوبة الصحيحة: { $right } من { $tries }
report-out-of = { $part } من { $whole }
report-column-missed = للمراجعة
report-hardest = إنشاء رزمة من الأصعب
report-print = طباعة
report-xlsx = جدول بيانات
report-csv = ملف CSV
report-empty = لا أجوبة للتقرير بعد.
report-elsewhere = لا يُفتح التقرير إلا على الجهاز الذي لعب الجولة أو فتح الطاولة.
report-back = العودة إلى الطاولة

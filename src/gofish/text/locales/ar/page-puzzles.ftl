page-puzzles = ألغاز
page-puzzles-about = كل لغز مأخوذ من جولة، وحلّه ممكن بلا تخمين. للإجابة الصحيحة من أول مرة نجمة.
page-puzzles-all = كل الألغاز
page-puzzles-making = نصطاد لغزًا…
page-puzzles-solve = إلى الحل
page-puzzles-look-again = نظرة أخرى
page-puzzles-level = المستوى { $level }
page-puzzles-number = رقم { $number }
page-puzzles-stars = النجوم: { $count } من { $most }

page-puzzles-daily = لغز اليوم
page-puzzles-daily-about = لغز واحد للجميع: سهل يوم الاثنين، وصعب يوم الأحد.
page-puzzles-daily-solved = تم الحل! غدًا لغز جديد.
page-puzzles-streak = أيام متتالية: { $days }
page-puzzles-kind-who = عند مَن سبعة بالتأكيد؟
page-puzzles-kind-hit = أين الإصابة المؤكدة؟
page-puzzles-kind-claim = ما الإعلان الصحيح؟
page-puzzles-about-who = الحل في الإصغاء إلى الطلبات وعدّ الأوراق.
page-puzzles-about-hit = «هيا نصطاد» أولًا، ثم «ليتراتشر» من المستوى 3.
page-puzzles-about-claim = ليتراتشر: عند مَن كل ورقة من الفئة؟
page-puzzles-own = من جولاتك
page-puzzles-own-about = إذا فاتك في ليتراتشر إعلان كان يمكن استنتاجه، عاد إليك هنا لغزًا.
page-puzzles-own-waiting = إعلانات فاتتك وتنتظر محاولة أخرى: { $count }.
page-puzzles-own-done = راجعت كل الإعلانات التي فاتتك.
page-puzzles-game-gone = هذا اللغز من جولة ليست على هذا الجهاز.

page-puzzles-rules = القواعد اللازمة
page-puzzles-table = الطاولة الآن
page-puzzles-cards-now = عدد الأوراق الآن
page-puzzles-pond = البركة
page-puzzles-hand = يدك الآن
page-puzzles-your-team = عدد أوراق فريقك الآن
page-puzzles-opponents = عدد أوراق الخصوم الآن
page-puzzles-held = عندك
page-puzzles-not-held = ليس عندك
page-puzzles-left = ما زال في اللعب
page-puzzles-notes = ملاحظاتك
page-puzzles-notes-about = لمسة واحدة للمربع تعني «لا»، ولمستان تعنيان «نعم».
page-puzzles-mark-blank = بلا علامة
page-puzzles-mark-no = لا
page-puzzles-mark-yes = نعم

page-puzzles-answer = إجابتك
page-puzzles-ask-what = ما المطلوب؟
page-puzzles-ask-whom = ممّن؟
page-puzzles-check = تحقّق
page-puzzles-hint = تلميح
page-puzzles-show = عرض الإجابة
page-puzzles-hint-clues =
    { $clues ->
        [1] المفتاح في الطلب { $clues }.
        [2] المفتاح في الطلبين { $clues }.
       *[other] المفتاح في الطلبات { $clues }.
    }
page-puzzles-from-clues =
    { $clues ->
        [1] من الطلب { $clues }
        [2] من الطلبين { $clues }
       *[other] من الطلبات { $clues }
    }
page-puzzles-hint-count = المفتاح في عدد أوراق كل يد.
page-puzzles-result-star = صحيح من أول مرة!
page-puzzles-result-solved = صحيح!
page-puzzles-result-tried = ليس بعد. أمامك محاولة أخرى.
page-puzzles-result-shown = الإجابة
page-puzzles-also = وهذا صحيح أيضًا: { $text }
page-puzzles-next = اللغز التالي
page-puzzles-next-level = إلى المستوى { $level }
page-puzzles-same-level = لغز آخر مثله
page-puzzles-more = ألغاز أخرى

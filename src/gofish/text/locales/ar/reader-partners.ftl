partners-fix-on = اللعب بها أزواجًا متكاملة
partners-fix-off = ليست أزواجًا متكاملة
partners-suggested = تصلح هذه الكلمات أزواجًا متكاملة: إحداها في اليد، والأخرى هي المطلوبة.
partners-suggested-sum = مجموع كل صف { $total }. تصلح هذه الأعداد أزواجًا متكاملة: أحدها في اليد، والآخر هو المطلوب.
partners-not-two = عدد الكلمات في الصف { $named } هو { $count }، والزوج المتكامل يحتاج إلى كلمتين في كل صف.
partners-own = إن كانت الكلمة تكمل نفسها فتُكتب مرتين.
partners-two = للكلمة { $word } مكمّلان: { $one } في الصف { $earlier }، و{ $other } في الصف { $row }. ولا يكون لها إلا مكمّل واحد، فيلزم تعديل أحد الصفين أو إهماله.
partners-repeated =
    { $count ->
        [1] الصف { $named } يكرر زوجًا. يُستعمل كل زوج مرة واحدة، ويصح في الاتجاهين.
       *[other] بعض الصفوف يكرر زوجًا، وأولها الصف { $named }. يُستعمل كل زوج مرة واحدة، ويصح في الاتجاهين.
    }
partners-odd-sum = مجموع الصف { $named } ليس { $total }، خلافًا لأغلب الصفوف.
partners-two-languages = تُنطق الأزواج المتكاملة كلها بلغة واحدة. وفي هذه القائمة لغتان، فيستعمل كل جهاز صوته.
partners-bad-copies = عدد أوراق كل كلمة 2 أو 4 أو 6، وليس { $given }.
partners-copies-alone = لا يُحدَّد عدد النسخ إلا للأزواج المتكاملة.
partners-not-a-list = { $name } رزمة جاهزة، فلا يمكن تغيير أزواجها. يمكن حفظها جدول بيانات ثم فتحه.

partners-print-heading = الأزواج
partners-print-pair = { $one } مع { $other }
partners-print-list = { LIST($pairs, separator: "؛ ") }.

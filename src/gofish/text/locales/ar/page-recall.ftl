page-recall-name = استذكار الكلمات
page-recall-practise = استذكار
page-recall-switch = إخفاء الكلمات
page-recall-detail = عند الطلب عليك ذكر الكلمة، وعند سؤالك عليك إيجاد ورقتها. ثم يعرض تقريرٌ النتيجة.
page-recall-rule = عند الطلب عليك ذكر الكلمة الصحيحة لورقتك. بعد الخطأ يظهر الجواب ويستمر اللعب.
page-recall-not-here = تُطلب في هذه اللعبة أوراق مفردة. لاستذكار الكلمات يلزم اختيار لعبة تُطلب فيها عائلة.
page-recall-by = عند الطلب
page-recall-picking = اختيار الجواب
page-recall-typing = كتابة الجواب
page-recall-column = الكلمات المطلوب تذكّرها
page-recall-accents = احتساب الحركات والعلامات
page-recall-accents-detail = لا تُقبل «اسد» بدل «أسد».
page-recall-articles = احتساب أداة التعريف
page-recall-articles-detail = لا تُقبل «قمر» بدل «القمر».


page-recall-ask = سؤال { $name }
page-recall-find-partner = أي ورقة من أوراقك تحتاج إلى شريكتها؟
page-recall-whom = إلى من سؤالك؟
page-recall-which-word = ما كلمة هذه الورقة؟
page-recall-which-word-in = ما كلمة هذه الورقة باللغة { $language }؟
page-recall-which-partner = ما الذي يقابل هذه الورقة؟
page-recall-which-number = { $number } زائد كم يساوي { $total }؟
page-recall-your-answer = جوابك
page-recall-send = طلب
page-recall-dont-know = لا أعرف
page-recall-hint = الأفضل سؤال { $name } عن الورقة التي تقابل «{ $card }».


page-recall-tap = هل هي عندك؟ أي ورقة هي؟
page-recall-go-fish = إلى الصيد!
page-recall-none = ليست عندي
page-recall-again = الاستماع مجددًا
page-recall-answering = بانتظار جواب من { $name }…


page-recall-right = صحيح! { $answer }
page-recall-not-quite = محاولة جيدة!
page-recall-go-on = متابعة
page-recall-asking-you = لديك سؤال من { $name }!
page-recall-your-turn = حان دورك، والآخرون ينتظرون.
page-recall-sum = { $first } زائد { $second } يساوي { $total }
page-recall-pair = { $first } مع { $second }
page-recall-report = التقرير
page-recall-your-report = تقريرك
page-recall-report-of = تقرير { $name }
page-recall-reports = تقارير استذكارك

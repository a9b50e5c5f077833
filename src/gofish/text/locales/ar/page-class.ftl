home-teachers = للمعلمين
home-classes = صفوفك
home-class-teach = صفك: { $title } ({ $code })
home-class-join = العودة إلى الصف: { $title } ({ $code })
table-in-class = الطاولة { $number }
ending-in-class = تبدأ الجولة التالية بعد قليل.

class-classes = صفوفك
class-intro = ينضم التلاميذ برمز واحد، وتُدار كل طاولاتهم من شاشة واحدة.
class-new = صف جديد
class-pupils = التلاميذ: { $count }
class-stage-waiting = لم تبدأ الحصة
class-stage-playing = اللعب جارٍ
class-stage-paused = توقف مؤقت
class-stage-ended = انتهت الحصة
class-earlier-tables = طاولات فُتحت سابقًا
class-earlier-watch = مشاهدة الطاولة { $number }
class-earlier-manage = إدارة الطاولة { $number }
class-no-key = ليس على هذا الجهاز مفتاح المعلم لذلك الصف. يلزم فتح رابط المعلم عليه.
class-finding = جارٍ البحث عن الصف…

class-name = اسم الصف (اختياري)
class-per-table = تلاميذ كل طاولة
class-bots = روبوتات كل طاولة
class-bot-kind = نوع الروبوت
class-limit = المدة
class-no-limit = بلا حد
class-minutes = { $count } د
class-automatic = توزيع التلاميذ تلقائيًا
class-automatic-detail = والمتأخرون أيضًا. تشغل الروبوتات المقاعد الباقية، ويبقى نقل أي تلميذ ممكنًا.
class-made-up = أسماء مستعارة
class-made-up-detail = يُعطى كل تلميذ اسمًا مثل «باندا»، ولا يكتب اسمه.
class-open = فتح الصف
class-change = تغيير الصف أو لعبته
class-change-detail = يبقى الرمز والتلاميذ. وتأخذ كل طاولة بالقواعد الجديدة في جولتها التالية.

class-code = رمز الصف { $letters }
class-code-larger = عرض رمز QR
class-code-smaller = إخفاء رمز QR
class-unreachable = لا تصل أجهزة التلاميذ إلى هذا الصف الآن.
class-here = الحاضرون: { $here } من { $count }
class-time-left = الوقت المتبقي
class-nobody = يظهر التلاميذ هنا عند انضمامهم.
class-without-table = بلا طاولة: { $count }
class-will-be-grouped = يحصلون على طاولات عند البدء. بلمس اسم يمكن نقله أو تغييره أو إخراجه.
class-how-to-group = نلمس بعض الأسماء، ثم نختار طاولتها.
class-game-number = الجولة { $number }
class-finished = انتهت
class-as-it-stood = حُسبت كما كانت
class-no-games = لم تُلعب أي جولة في هذه الحصة.
class-stuck = مساعدة؟
class-away-bot = غياب، يلعب روبوت
class-next-game = الجولة التالية
class-on-turn = الدور هنا
class-won = فوز
class-comeback = طلب عودة من جهاز آخر باسم { $name }. يلزم التأكد من أن شاشته تعرض { $check }.
class-comeback-doubtful = الجهاز الأول ما زال متصلًا.

class-start = بدء
class-pause = إيقاف مؤقت
class-resume = متابعة
class-extend = زيادة { $count } د
class-end = إنهاء الحصة
class-end-detail = تتوقف كل الجولات الآن، وتُحسب كما هي.
class-next-lesson = حصة أخرى
class-regroup = خلط المجموعات
class-regroup-waiting = تحل مجموعات جديدة محل المجموعات الحالية.
class-regroup-playing = تُحسب كل الجولات كما هي، وتبدأ المجموعات الجديدة جولات جديدة.
class-deal-again = توزيع جديد على الطاولة { $number }
class-deal-again-detail = تُحسب جولتها كما هي، ويدخل اللعب كل من ينتظر هذه الطاولة.
class-deal = توزيع
class-move-to = نقل إلى الطاولة { $number }
class-move-to-new = نقل إلى طاولة جديدة
class-rename = تغيير الاسم
class-new-name = الاسم الجديد
class-remove-detail = يكمل روبوت أي يد قيد اللعب. وتبقى الإجابات السابقة في التقرير.
class-more = المزيد
class-door = السماح بانضمام تلاميذ جدد
class-door-detail = يمكن دائمًا لمن هم في الصف طلب العودة.
class-link = رابط المعلم
class-link-detail = يفتح هذا الصف على جهاز آخر. من يملكه يستطيع إدارة الصف وقراءة التقرير، فلا يصح عرضه أمام التلاميذ.
class-show = عرض
class-delete = حذف الصف
class-delete-detail = تُحذف من الخادم أسماء التلاميذ وجولاتهم وإجاباتهم. ولا يمكن التراجع عن ذلك.
class-delete-confirm = حذف نهائي
class-kept =
    يُحذف الصف بعد { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    } بلا استخدام.

class-report = التقرير
class-report-detail = يعرض التقرير أخطاء كل تلميذ. إن كانت هذه الشاشة معروضة أمام الصف فيلزم إيقاف العرض أولًا.
class-report-needs-recall = تُسجَّل الإجابات في الألعاب التي فُعّل فيها «{ page-recall-name }»، وفي ألعاب المكمّلات مثل «مكوّنات العشرة».
class-report-in-play = تُضاف إجابات كل جولة عند انتهائها.
class-lesson = الحصة
class-all-lessons = كل الحصص

class-join-title = الانضمام إلى الصف
class-first-name = اسمك الأول
class-name-given = سيكون لك اسم مستعار للعب.
class-join = انضمام
class-closed = لا يمكن لتلاميذ جدد الانضمام الآن.
class-was-here = انضممت من جهاز آخر
class-who = ما اسمك؟
class-name-taken = هذا الاسم موجود في الصف
class-someone-else = أنا شخص آخر
class-who-detail = إن سبق انضمامك من جهاز آخر، فيكفي لمس اسمك.
class-show-number = هذا الرقم ليراه معلمك
class-show-number-detail = بعدها يستطيع معلمك أن يعيد إليك مكانك.
class-wait-start = في انتظار أن يبدأ معلمك
class-wait-table = في انتظار أن يعطيك معلمك طاولة
class-wait-next-game = في انتظار الجولة التالية على طاولتك
class-ended = انتهت الحصة
class-wait-next-lesson = إن بدأ معلمك حصة أخرى فستنقلك هذه الصفحة إليها.
class-own-score = الجولات: { $games }. مرات الفوز: { $wins }. النقاط: { $points }.
class-paused = توقف مؤقت
class-paused-detail = وقت الاستماع إلى المعلم. أوراقك في انتظارك.
class-not-me = لست { $name }
class-not-me-detail = يترك هذا الجهاز ذلك المكان، ويمكنك الانضمام باسمك.
class-not-me-confirm = ترك المكان

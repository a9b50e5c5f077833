refusal-name-blank = يحتاج الاسم إلى حرف أو رقم أو رمز واحد على الأقل.
refusal-name-too-long =
    أقصى طول للاسم { $most ->
        [one] حرف واحد
        [two] حرفان
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
refusal-name-unprintable = لا يقبل الاسم رموز التحكم: { $name }.
refusal-bad-picture = يرجى اختيار إحدى الصور المعروضة.

refusal-unknown-bot = لا يوجد روبوت باسم { $given }. الروبوتات هي: { $names }.
refusal-deal-players = عدد اللاعبين في هذه التوزيعة { $players }، وليس { $count }.
refusal-unseats = هذا يترك { $name } بلا مقعد.
refusal-teacher-only = تغيير لعبة الصف للمعلم وحده.
refusal-class-too-large =
    الحد الأقصى للصف { $most ->
        [one] طاولة واحدة
        [two] طاولتان
        [few] { $most } طاولات
        [many] { $most } طاولة
       *[other] { $most } طاولة
    }.
refusal-seats-empty =
    بقي على الطاولة { $count ->
        [one] مقعد واحد
        [two] مقعدان
        [few] { $count } مقاعد
        [many] { $count } مقعدًا
       *[other] { $count } مقعد
    } بلا لاعب. يمكن انتظار اللاعبين أو إضافة روبوتات.
refusal-already-started = بدأت الجولة على هذه الطاولة بالفعل.

refusal-host-only = هذا متاح للمضيف فقط.
refusal-present-only = هذا متاح للحاضرين على الطاولة فقط.
refusal-seated-only = هذا متاح للاعبين الجالسين فقط.
refusal-own-seat-only = هذا متاح لصاحب ذلك المقعد فقط.
refusal-hosting-computer-only = هذا متاح من الحاسوب المضيف فقط.

refusal-table-full = كل مقاعد هذه الطاولة مشغولة.
refusal-no-seat = لا يوجد هذا المقعد على الطاولة.
refusal-seat-taken = هذا المقعد مشغول.
refusal-nobody-there = لا يجلس شخص في هذا المقعد.
refusal-queue-full = طلبات المقاعد كثيرة جدًا الآن.
refusal-no-longer-asking = لم يعد طلب المقعد قائمًا.
refusal-no-room = لا تتسع هذه اللعبة للاعب آخر.
refusal-still-here = { $name } هنا حتى الآن.
refusal-not-a-bot = لا يمكن تسليم مقعد إلا إن كان لروبوت.
refusal-not-until-next-game = لا يمكن تسليم هذا المقعد قبل الجولة القادمة.

refusal-transfer-pending = هناك طلب سابق لهذا المقعد.
refusal-transfer-lapsed = انتهت مهلة طلب المقعد.
refusal-another-must-answer = يجب أن يرد لاعب آخر على هذا الطلب.
refusal-only-they-can-answer =
    الرد من حق { $name } فقط، إلى أن تمر { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    } من الغياب.
refusal-device-has-no-place = لم يعد لهذا الجهاز مكان على الطاولة.
refusal-seat-moved = انتقل مقعد { $name } إلى جهاز آخر.
refusal-not-approved = لم يُقبل طلبك للمقعد.
refusal-removed = لم يعد لك مكان على هذه الطاولة.
refusal-too-many-windows = هذا المقعد مفتوح في نوافذ كثيرة جدًا.

refusal-not-started = لم تبدأ الجولة بعد.
refusal-not-over = لم تنتهِ الجولة بعد.
refusal-deal-unfinished = لا تُعاد التوزيعة إلا بعد انتهاء جولتها.
refusal-moved-on = تقدّم اللعب. يرجى النظر من جديد قبل اللعب.
refusal-cannot-claim = لا يمكنك الإعلان الآن.
refusal-held = بانتظار إعلان من { $name }. يستمر اللعب بعد لحظة.
refusal-hold-used = انتهت مهلتك لإيقاف الطاولة، لكن ما زال بإمكانك الإعلان.
refusal-hints-off = اللعب على هذه الطاولة بلا تلميحات.
refusal-no-record-yet = لا سجل قبل انتهاء الجولة.
refusal-no-record = لا توجد هذه الجولة بين جولات الطاولة المنتهية.
refusal-too-long-to-review = هذه الجولة أطول من أن تُراجع في المتصفح. يمكن تجربة `gofish review FILE`.

refusal-not-found = لا شيء في هذا العنوان.
refusal-no-table =
    لا توجد طاولة بهذا الرمز. تُغلق الطاولات بعد { $days ->
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    } بلا لعب.
refusal-damaged-table = الجولة المحفوظة لهذه الطاولة تالفة، ولا يمكن فتحها.
refusal-connection-closed = أُغلق هذا الاتصال بالطاولة.
refusal-no-invitation = لا يصل الضيوف إلى هذا الخادم قبل السماح للهواتف.
refusal-no-network = هذا الحاسوب غير متصل بشبكة. يرجى الاتصال بالواي فاي ثم إعادة المحاولة.
refusal-bad-host = هذا الخادم لا يستجيب للاسم { $name }. يمكن لمن يديره السماح بذلك بالخيار --allow-host أو --public-url.
refusal-bad-origin = لا يمكن لصفحات المواقع الأخرى استخدام هذا الخادم.

refusal-too-many-requests = طلبات كثيرة في وقت واحد. يرجى المحاولة بعد لحظة.
refusal-too-many-openings = فُتحت طاولات كثيرة من هنا. يرجى المحاولة بعد قليل.
refusal-too-many-guesses = جُرّبت رموز خاطئة كثيرة من هنا. يرجى المحاولة بعد قليل.
refusal-too-many-pages = الصفحات المفتوحة من هذا العنوان كثيرة جدًا.
refusal-too-many-players = لا يتسع هذا الخادم لمزيد من اللاعبين.
refusal-too-many-tables = لا يتسع هذا الخادم لمزيد من الطاولات. يرجى المحاولة لاحقًا.
refusal-storage-limit = ضاقت مساحة هذا الخادم: عدد الجولات المحفوظة فيه { NUMBER($games) }، وحدّه (storage_mb) هو { $limit } ميغابايت. الجولات الجارية مستمرة. يرجى إبلاغ من يديره.
refusal-too-many-onlookers = لا تتسع هذه الطاولة لمزيد من المتفرجين.
refusal-too-large = الحجم كبير جدًا: الحد { NUMBER($limit) } كيلوبايت.
refusal-too-slow = تأخر وصول الطلب كثيرًا.
refusal-too-much-work = هذا عمل أكثر مما يسمح به الخادم.
refusal-busy = الخادم مشغول. يرجى المحاولة بعد لحظة.
refusal-too-busy-for-a-table = الخادم مشغول ولا يتحمل طاولة أخرى. يرجى المحاولة بعد دقيقة.
refusal-worker-unstarted = تعذّر بدء عملية المعالجة في الخادم ({ $cause }). يرجى إعادة المحاولة.
refusal-worker-died = توقفت عملية المعالجة في الخادم برمز الخروج { $code }. يرجى إعادة المحاولة.
refusal-storage-failed = تعطّل التخزين في الخادم ({ $cause })، فلم يتغير شيء. يرجى إبلاغ من يديره ثم إعادة المحاولة.
refusal-server-error = حدث خطأ في الخادم.

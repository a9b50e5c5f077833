step-not-alone = اللعب خطوة بخطوة متاح فقط لمن يلعب مع الروبوتات وحدها.
check-not-now = الاختبارات متاحة في أدوار الروبوتات عند اللعب خطوة بخطوة، في الألعاب التي تُطلب فيها الورقة باسمها وتُتاح فيها التلميحات.
check-own-turn = الدور دورك الآن. يُتاح الاختبار حين يأتي دور أحد الروبوتات.
check-question = عند مَن { $card }؟
check-answer = عند { $name } { $card }.
check-out = لا أوراق عند { $name }.
check-own = في يدك { $cards }.
check-last-hand = وليست في يدك أيضًا، فلم تبقَ إلا يد واحدة.
check-last-card =
    { $unit ->
        [half-suit] لا طلب إلا بورقة من الفئة في اليد، ولم تبقَ ورقة غيرها.
       *[family] لا طلب إلا بورقة من العائلة في اليد، ولم تبقَ ورقة غيرها.
    }
left-claim-told = إعلان مؤكد متروك من { $name } للفريق: { $family }.
left-claim-none = لم يُترك لك هذا الإعلان.
typing-words-step = خطوة
typing-words-check = اختبار
typing-words-partner = شريك
step-help = { typing-words-step }: تشغيل انتظار الروبوتات لك قبل كل نقلة، أو إيقافه.
step-on = تنتظرك الروبوتات الآن قبل كل نقلة. للإيقاف: «{ typing-words-step }» مرة أخرى.
step-off = لم تعد الروبوتات تنتظرك.
step-prompt = للمتابعة: Enter.
step-prompt-check = لسؤال عن مكان ورقة: «{ typing-words-check }».
step-prompt-claim = ويمكنك أيضًا كتابة «{ typing-words-claim }».
check-choices = { $question } ({ LIST($names, type: "or") })
check-type-a-name = المطلوب كتابة أحد الأسماء، أو Enter وحده لمعرفة الجواب.
left-claim-prompt = متروك لك للإعلان: { $families }. وإن تعذّر تحديد أماكن الأوراق: «{ typing-words-partner }».
left-claim-which = يلزم تحديد العائلة، مثل: { typing-words-partner } { $family }
signal-pointer = شريكك الخبير يرسل إشارات بطلباته. للشرح: «{ typing-words-rules }».

moment-title-mistake = خطأ
moment-title-good-choice = اختيار موفق
moment-title-good-luck = حسن حظ
moment-title-bad-luck = سوء حظ

moment-played = { $title }.
moment-claim-chance = كان احتمال صحة الإعلان { $chance }.
moment-result-hit = وقد أصاب الطلب.
moment-result-miss = وقد خاب الطلب.
moment-result-fished = خاب الطلب، لكن الورقة المطلوبة جاءت من البركة.
moment-result-drew-book = خاب الطلب، لكن ورقة البركة كانت مفيدة.
moment-result-foul = كانت هذه مخالفة.
moment-result-right = وكان الإعلان صحيحًا.
moment-result-wrong = وكان الإعلان خاطئًا.
moment-book = وأدى ذلك إلى اكتمال { $book }.

moment-expert-same = كان الروبوت الخبير سيفعل الشيء نفسه.
moment-expert-ask = كان الروبوت الخبير سيطلب { $what } { target-from }.
moment-expert-pass = كان الروبوت الخبير سيمرر الدور { target-to }.
moment-expert-claim = كان الروبوت الخبير سيعلن { $all } هكذا: { LIST($holdings, separator: "؛ ") }.
moment-expert-wait = كان الروبوت الخبير سينتظر.

moment-chance = كان احتمال الفوز { $chance }.
moment-either-way = في الحالتين، كان احتمال الفوز { $chance }.
moment-chances = كان احتمال الفوز { $chance } بالنقلة التي لُعبت، مقابل { $other } بنقلة الخبير.
moment-too-close = الفرق أصغر من أن يُحكم به: كان احتمال الفوز { $chance } بالنقلة التي لُعبت، مقابل { $other } بنقلة الخبير.
moment-next-best = كان احتمال الفوز { $chance } بهذه النقلة، مقابل { $other } بأفضل نقلة غيرها.
moment-luck-at-once = ثم جعله الحظ { $chance }.
moment-luck-later = وبحلول النقلة { $move }، جعله الحظ ولعب الآخرين { $chance }.
moment-luck-end =
    { $result ->
        [win] وفي النهاية انتهت الجولة بالفوز.
        [tie] وفي النهاية انتهت الجولة بالتعادل.
       *[loss] وفي النهاية انتهت الجولة بالخسارة.
    }

terminal-moments = اللحظات الحاسمة
terminal-moments-of = { $name }:
terminal-moments-none = لم تبرز أي نقلة.
terminal-moment = النقلة { $number }. { $title }.
terminal-moments-whole = لعرض كل النقلات والملاحظات: gofish review FILE --whole
terminal-moments-go = للانتقال إلى نقلة يكفي إدخال رقمها، أو 0 للتوزيع.

puzzle-unknown = لا يوجد لغز كهذا.

puzzle-who = عند مَن بالتأكيد { $held }؟
puzzle-hit = أي طلب إصابته مؤكدة؟
puzzle-claim = إعلان { $all }: عند مَن كل ورقة؟
puzzle-missed =
    { $wrongly ->
        [yes] في النقلة { $move } من جولتك جاء هذا الإعلان خاطئًا، وكان استنتاجه ممكنًا.
       *[no] في النقلة { $move } من جولتك كان هذا الإعلان متاحًا لك.
    }

puzzle-rule-hold = لا يجوز طلب رتبة إلا إذا كانت في اليد ورقة منها.
puzzle-rule-hand-over = عند الطلب تُسلَّم كل الأوراق التي في اليد من تلك الرتبة.
puzzle-rule-book = لكل رتبة أربع أوراق، ومتى اجتمعت في يد وُضعت على الطاولة فورًا.
puzzle-rule-dealt = لا توجد بركة: كل ورقة في اللعب موجودة في إحدى الأيدي.
puzzle-rule-hold-card = تُطلب من الخصم ورقة واحدة، بشرط أن تكون في اليد ورقة من فئتها.
puzzle-rule-lack = لا يجوز طلب ورقة موجودة في يدك.
puzzle-rule-bluff = على هذه الطاولة يجوز التمويه بطلب ورقة موجودة في يدك.

puzzle-latest-play = كل ما جرى للتو، بالترتيب.
puzzle-some-asks = طلبات من { $families }، بالترتيب. منذ أولها لم تنتقل ورقة من هذه الأوراق إلا كما يظهر هنا.
puzzle-no-clues = لا حاجة هنا إلى أي من الطلبات.
puzzle-ask = { $player }: طلب { $what } { target-from }.

puzzle-must-have = عند { $player } بالتأكيد { $held }.
puzzle-must-have-card = عند { $player } بالتأكيد { $card }.
puzzle-sure-hit = طلب { $what } من { $target } إصابة مؤكدة.
puzzle-cannot-have = لا يمكن أن يكون عند { $player } شيء من { $family }.
puzzle-cannot-have-card = لا يمكن أن تكون ورقة { $card } عند { $player }.
puzzle-unproved = لا شيء يثبت أن عند { $player } شيئًا من { $family }.
puzzle-unproved-card = لا شيء يثبت أن ورقة { $card } عند { $player }.
puzzle-other-deal = هذا التوزيع يوافق كل الأدلة أيضًا: { LIST($holdings, separator: "؛ ") }.
puzzle-drawn-unseen = لا يصح الاعتماد على ورقة لم تُكشف.
puzzle-never-asked = لم يصدر هنا من { $player } طلب { $family }، وقد يكون كل ما ليس في يدك منها في مكان آخر.

puzzle-own = ليس عندك من { $all } إلا { $cards }.
puzzle-empty = لا أوراق عند { $players }.
puzzle-asked = سبق من { $player } طلب { $family } دون تسليم شيء منها بعد ذلك، ففي تلك اليد { $held }.
puzzle-needed = عند الطلب كانت في يد { $player } حتمًا ورقة من { $all }، وما زالت فيها.
puzzle-needed-unmoved = عند الطلب { $number } كانت في يد { $player } حتمًا ورقة من { $all }. وفي تلك اللحظة { LIST($holdings, separator: "؛ ") }. إذن كانت عند { $player } ورقة أخرى من الفئة، وما زالت في تلك اليد.
puzzle-got = عند طلب { $family } كانت في يد { $player } حتمًا ورقة منها، ثم زاد العدد { $more } ولم يخرج منها شيء، ففي تلك اليد { $held }.
puzzle-neither = جاء من { $player } طلب { $card } وكان جواب { $target } «لا»، فالورقة ليست في أي من اليدين.
puzzle-no-book = عند { $player } على الأكثر { $held }، فلو اجتمعت الأربع لوُضعت على الطاولة.

puzzle-room = في يد { $player } { hint-cards } فقط، ففيها على الأكثر { $held }.
puzzle-room-left = في يد { $player } { hint-cards } فقط، منها { $known }. فيبقى فيها على الأكثر { $held }.
puzzle-full = في يد { $player } { hint-cards } فقط، وما سبق لا يترك مكانًا لورقة أخرى.
puzzle-fill = لم يبق في اللعب إلا { $families }، وفي يد { $player } { hint-cards }.
puzzle-placed = وبهذا عُرف مكان كل { $all }.
puzzle-leftover = البركة فارغة، وفي الأيدي حتمًا { $held }.
puzzle-nobody-else = لا يمكن أن تكون ورقة { $card } إلا عند { $player }، فهي في تلك اليد.
puzzle-only = إذن فالورقة التي أتاحت الطلب من يد { $player } هي حتمًا { $card }.
puzzle-crowd = إذن فالأوراق التي أتاحت الطلب عند { $players } هي حتمًا { $cards }، وليست عند أحد آخر.
puzzle-so-holds = إذن عند { $player } { $held }.
puzzle-so-has-cards = إذن عند { $player } { $cards }.
puzzle-so-lacks = إذن ليس عند { $player } شيء من { $family }.
puzzle-so-lacks-card = إذن ليس عند { $player } { $card }.

terminal-puzzle-how = المطلوب رقم أو اسم من القائمة، أو { $give_up } لعرض الإجابة، أو «{ typing-words-quit }» للمغادرة.
terminal-puzzle-who-has = عند مَن هذه الورقة: { $card }؟
terminal-puzzle-listed = { $label }: { LIST($items, separator: "، ") }
terminal-puzzle-none-missed = ليس في هذه الجولة إعلان فائت يصلح لغزًا.

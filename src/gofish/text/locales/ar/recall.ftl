recall-hardest-deck = { $deck }: أصعب الكلمات
recall-hardest-pairs = { $deck }: أصعب الأزواج
recall-decks = { LIST($decks, separator: " · ") }
recall-several-decks = عدة رزم

recall-word-is = هذه الورقة هي «{ $word }».
recall-partners-are = «{ $card }» تقابلها «{ $partner }».
recall-sum = { $first } زائد { $second } يساوي { $total }.
recall-slip-accents = اقتربت! الفرق في علامات الحروف فقط.
recall-slip-article = اقتربت! الفرق في أداة التعريف فقط.


recall-no-words = استذكار الكلمات يحتاج إلى رزمة كلمات، وهذه الرزمة بلا كلمات.
recall-named-cards = استذكار الكلمات يحتاج إلى لعبة تُطلب فيها عائلة، لا ورقة واحدة.
recall-no-cues = ستتشابه هذه الأوراق إذا أُخفيت كلماتها. للاستذكار، يلزم لكل كلمة صورة أو معنى.
recall-waiting = بانتظار جواب من { $name }. يستمر اللعب بعد لحظة.
recall-not-asked = لا سؤال لك الآن.
recall-report-private = تقرير اللاعب لا يراه إلا صاحبه ومعلّمه.

recall-nameless-deck = كلمات

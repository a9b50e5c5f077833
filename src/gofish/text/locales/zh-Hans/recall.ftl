recall-hardest-deck = { $deck }：易错词
recall-hardest-pairs = { $deck }：易错配对
recall-decks = { LIST($decks, separator: " · ") }
recall-several-decks = 多个牌组

recall-word-is = 这张牌是“{ $word }”。
recall-partners-are = “{ $card }”和“{ $partner }”相配。
recall-sum = { $first }加{ $second }等于{ $total }。
recall-slip-accents = 就差一点！注意字母上的符号。
recall-slip-article = 就差一点！注意冠词。

recall-no-words = 记词需要词语牌组，而这个牌组里没有词语。
recall-named-cards = 记词需要按类别要牌的玩法，不能指定某一张。
recall-no-cues = 遮住词语后，这些牌就分不清了。要练记词，请给每个词配上图片或释义。
recall-waiting = { $name }正在作答，马上继续。
recall-not-asked = 现在没有人问你。
recall-report-private = 报告只有本人和老师能看。

recall-nameless-deck = 词语

moment-title-mistake = 失误
moment-title-good-choice = 妙招
moment-title-good-luck = 走运
moment-title-bad-luck = 不走运

moment-played = { $title }。
moment-claim-chance = 报对的概率{ $chance }。
moment-result-hit = 要到了。
moment-result-miss = 落空了。
moment-result-fished = 落空了，但从鱼塘里正好钓到了这张牌。
moment-result-drew-book = 落空了，但从鱼塘里摸到了有用的牌。
moment-result-foul = 犯规了。
moment-result-right = 报对了。
moment-result-wrong = 报错了。
moment-book = 于是凑齐了{ $book }。

moment-expert-same = 高手也会这样打。
moment-expert-ask = 高手会向{ $target }要{ $what }。
moment-expert-pass = 高手会传给{ $target }。
moment-expert-claim = 高手会这样报{ $all }：{ LIST($holdings, separator: "；") }。
moment-expert-wait = 高手会再等一等。

moment-chance = 当时胜率{ $chance }。
moment-either-way = 两种打法的胜率一样，{ $chance }。
moment-chances = 实际打法的胜率{ $chance }，高手打法的胜率{ $other }。
moment-too-close = 两者难分高下：实际打法的胜率{ $chance }，高手打法的胜率{ $other }。
moment-next-best = 这一步的胜率{ $chance }，次优打法的胜率{ $other }。
moment-luck-at-once = 运气改变了局面，之后胜率{ $chance }。
moment-luck-later = 受运气和别人打法的影响，到第{ $move }步时胜率{ $chance }。
moment-luck-end =
    { $result ->
        [win] 结果这一局赢了。
        [tie] 结果这一局打平了。
       *[loss] 结果这一局输了。
    }

terminal-moments = 关键时刻
terminal-moments-of = { $name }：
terminal-moments-none = 没有特别关键的一步。
terminal-moment = 第{ $number }步：{ $title }。
terminal-moments-whole = 查看每一步和全部点评：gofish review FILE --whole
terminal-moments-go = 输入步数可以跳到那一步，输入0回到发牌。

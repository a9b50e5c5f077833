hint-word-cards = “{ $word }”
hint-the-word-cards = “{ $word }”
# 至少 goes before the verb, so .has is a count together with its 有.
hint-at-least = 至少{ $held }
    .has = 至少有{ $held }
# Each reads on from 概率.
hint-percent =
    { $bound ->
        [under] 不到{ NUMBER($chance, style: "percent") }
        [over] 超过{ NUMBER($chance, style: "percent") }
        [about] 约为{ NUMBER($chance, style: "percent") }
       *[exact] 为{ NUMBER($chance, style: "percent") }
    }

hint-suggestion = { $move }。
hint-holds-asked = { $player }要过{ $family }，之后一张也没交出去。
hint-holds-asked-card = { $player }要过一张{ $all }，之后一张也没交出去。
hint-holds-won = { $player }要到过{ $family }，手里{ FORM($held, "has") }。
hint-holds-fished = { $player }正好钓到过{ $family }，手里{ FORM($held, "has") }。
hint-holds-deduced = 从前面的过程可以推出，{ $player }{ FORM($held, "has") }。
hint-has-won = { $player }要到了{ $cards }，现在还在手里。
hint-has-fished = { $player }钓到了{ $cards }，现在还在手里。
hint-has-deduced = 用排除法可知，{ $player }有{ $cards }。
hint-lacks-gave-card = { $player }交出了{ $card }，{ hint-since }。
hint-lacks-gave = { $player }交出了手里所有的{ $all }，{ hint-since }。
hint-lacks-foul = { $player }没有{ $family }却去要，犯了规，{ hint-since }。
hint-lacks-asked-card = { $player }要过{ $card }，{ hint-since }。
hint-lacks-denied-card = { $player }说过没有{ $card }，{ hint-since }。
hint-lacks-denied = { $player }说过没有{ $family }，{ hint-since }。
hint-since =
    { $drawn ->
        [0] 之后也没有拿到过
       *[other] 不过之后摸了{ $drawn }张暗牌
    }
hint-own = 你有{ $held }。
hint-own-book =
    { $pair ->
        [yes] 你有{ $held }，要到就能凑成一对。
       *[no] 你有{ $held }，要到就能凑齐一套。
    }
hint-chance = 要到的概率{ $chance }。
hint-best-chance = 要到的概率{ $chance }，没有比这更有把握的了。
hint-poor-chance = 多半会落空：要到的概率{ $chance }。
hint-best-poor-chance = 多半会落空：要到的概率{ $chance }，但没有比这更有把握的了。
hint-sure-to-hit = 一定能要到。
hint-longest = 你有{ $held }，别的牌都不比它多。
hint-draws = 就算落空，也能从鱼塘摸一张牌。
hint-draws-quietly = 就算落空，也能从鱼塘摸一张牌，而且不会暴露新的信息。
hint-draws-book =
    靠这张牌{ $pair ->
        [yes] 凑成一对
       *[no] 凑齐一套
    }的概率{ $chance }。
hint-exposed = 大家已经知道你有{ $family }，所以这样要暴露不了多少。
hint-would-show = 向{ $target }要{ $what }，要到的概率{ $chance }，但大家就会知道你有{ $family }，可能来把牌要走。
hint-hands-over = 向{ $target }要{ $what }，要到的概率{ $chance }，但一旦落空，就轮到{ $target }了。
hint-taken-back = 向{ $target }要{ $what }一定能要到，但只要没凑齐，别人就能把它们全部要走。
hint-could-take = 一轮到{ $player }，对方就能稳稳拿走{ $cards }。
hint-no-hit = 你现在要什么都要不到。
hint-signal =
    { $unit ->
        [half-suit] 这样要等于告诉大家：你没有{ $card }，但有这个半门里别的牌。
       *[family] 这样要等于告诉大家：你没有{ $card }，但有这一类里别的牌。
    }
hint-lucky-draw = 落空了就去钓鱼，鱼塘里还有{ $count }张牌，正好钓到就能继续。
hint-sure-claim = 每张{ $all }在谁手里，你都能确定。
hint-guess = 这次报牌，{ $cards }的位置是猜的。
hint-forced-guess = 你只能报牌了，其中{ $cards }的位置是猜的。
hint-hand-size = { $player }有{ $count }张牌。

aid-nothing = 到目前为止，谁的手牌都还无法确定。
aid-including = { $held }（其中有{ $cards }）
aid-holds = { $player }有{ aid-holdings }。
aid-lacks = { $player }没有{ $families }。
aid-lacks-cards = { $player }没有{ aid-missing }。
aid-holdings =
    { $nested ->
        [yes] { LIST($holdings, separator: "；") }
       *[no] { $holdings }
    }
aid-missing =
    { $nested ->
        [yes] { LIST($missing, separator: "；") }
       *[no] { $missing }
    }

review-holds = { $player }有{ aid-holdings }。
review-lacks = { $player }没有{ $families }。
review-lacks-cards = { $player }没有{ aid-missing }。
review-holds-asked = { $player }要过{ $family }，之后一张也没交出去。
review-holds-asked-card = { $player }要过一张{ $all }，之后一张也没交出去。
review-holds-won = { $player }要到过{ $family }，当时{ FORM($held, "has") }。
review-holds-fished = { $player }正好钓到过{ $family }，当时{ FORM($held, "has") }。
review-holds-deduced = 从前面的过程可以推出，{ $player }当时{ FORM($held, "has") }。
review-has-won = { $player }要到过{ $cards }，当时还在手里。
review-has-fished = { $player }钓到过{ $cards }，当时还在手里。
review-has-deduced =
    { $player ->
        [you] 你当时有{ $cards }。
       *[other] 用排除法可知，{ $player }当时有{ $cards }。
    }
review-lacks-gave-card = { $player }交出过{ $card }，{ hint-since }。
review-lacks-gave = { $player }交出过手里所有的{ $all }，{ hint-since }。
review-lacks-foul = { $player }没有{ $family }却去要，犯过规，{ hint-since }。
review-lacks-asked-card = { $player }要过{ $card }，{ hint-since }。
review-lacks-denied-card = { $player }说过没有{ $card }，{ hint-since }。
review-lacks-denied = { $player }说过没有{ $family }，{ hint-since }。
review-lacks-deduced-card = 用排除法可知，{ $player }当时没有{ $card }。
review-lacks-deduced = 用排除法可知，{ $player }当时没有{ $family }。
review-own = { $player }当时有{ $held }。
review-own-book =
    { $pair ->
        [yes] { $player }当时有{ $held }，要到就能凑成一对。
       *[no] { $player }当时有{ $held }，要到就能凑齐一套。
    }
review-sure-to-hit = 这次一定能要到。
review-cannot-hit = 这次不可能要到。
review-chance = 要到的概率{ $chance }。
review-bluff = 这张牌就在{ $player }自己手里，所以这是诈牌。
review-sure-claim = 每张{ $all }在谁手里，{ $player }当时都能确定。
review-guess = 这次报牌，{ $cards }的位置是猜的。
review-forced-guess = { $player }当时只能报牌，其中{ $cards }的位置是猜的。
review-hand-size = { $player }当时有{ $count }张牌。

review-namesake = { $name }（{ $number }）
review-known-deal = 这是一副已知的牌，以前打过。
review-open-hands = 这一局是明牌打的。
review-quick = 这是快速复盘：不计算概率，只指出明摆着的情况。
review-unfinished = 这一局走了{ $count }步，还没有结束。
review-too-long = 这一局有{ NUMBER($count) }步，而复盘最多支持{ NUMBER($most) }步。
review-no-asks = { $player }没有要过牌。
review-hits = { $player }要牌{ $asks }次，要到{ $hits }次。
review-expected-hits = 按{ $player }能看到的信息，平均能要到{ NUMBER($expected, minimumFractionDigits: 1) }次。

review-title-deal = 发牌
review-title-ask = { $player }向{ $target }要{ $what }
review-title-pass = { $player }传给{ $target }
review-title-claim = { $player }报{ $all }

review-draw = { $player }摸了{ talk-some-cards }：{ $drawn }。
review-refill = { $player }没牌了，补了{ talk-some-cards }：{ $drawn }。

review-passed-title = 稳拿却没要：{ $what }
review-passed = 第{ LIST($moves, separator: "、") }步，{ $player }本可以向{ $target }要{ $what }。
review-passed-often = 从第{ $first }步到第{ $last }步，{ $player }有{ $count }次机会可以向{ $target }要{ $what }。
review-passed-taken = { $player }在第{ $move }步要到了。
review-passed-left =
    { $finished ->
        [yes] 直到本局结束，这个机会都还在。
       *[no] 直到牌谱结束，这个机会都还在。
    }
review-passed-mistake =
    { $pair ->
        [yes] 本来能凑成一对，结果在第{ $move }步被{ $player }凑成了。
       *[no] 本来能凑齐一套，结果在第{ $move }步被{ $player }凑齐了。
    }
review-passed-lost = 到第{ $move }步，机会就没了。
review-hopeless-title = 注定落空的要牌：{ $what }
review-hopeless = { $player }向{ $target }要了{ $what }。
review-hopeless-signal = 这样要可能是故意的：给队友传信号，或者选择接下来轮到谁。
review-hopeless-bluff = 这样要可能是故意的，为了不暴露其他手牌。
review-claim-title = 能推出来的报牌：{ $all }
review-claim-held = { $all }全在{ $player }手里。
review-claim-left =
    { $finished ->
        [yes] 直到本局结束都没有人报。
       *[no] 直到牌谱结束都没有人报。
    }
review-claim-lost = { $player }在第{ $move }步报错了，丢了这一分。
review-claim-gift =
    { $team ->
        [0] { $player }在第{ $move }步报错了，星星队得分。
       *[1] { $player }在第{ $move }步报错了，月亮队得分。
    }
review-claim-at-once = { $player }马上就报了。
review-claim-later = { $player }在第{ $move }步报了。

talk-addressed = { $name }，{ $question }
talk-question-family = 你有{ FORM($family, "plural") }吗？
talk-question-card = 你有{ FORM($card, "bare") }吗？
talk-question-word = 你有{ $word }吗？
talk-go-fish = 去钓鱼吧！
talk-sorry = 抱歉，没有。
talk-here-you-are = 有，给你。
talk-here-are = 有，给你{ count-in-words }张。
talk-claim = 我报{ $family }。
talk-written = { $name }：{ $text }

talk-bare-no = 没有。
talk-bare-yes = 有。
talk-bare-count = { count-in-words }张。
talk-bare-foul = 犯规。

dialogue-question = 你有{ "{}" }吗？
dialogue-yes = 有，给你。
dialogue-no = 对不起，没有。
dialogue-go-fish = 没有，去钓鱼吧！

talk-turn = 轮到{ $player }了。
talk-turn-again = 还是轮到{ $player }。
talk-timeout = { $player }超时了。
talk-pass = { $player }把回合传给了{ $target }。
talk-foul = 犯规！{ $player }手里{ $none }，轮到下家。
talk-dealt-you = 你拿到了{ $count }张牌。
talk-dealt = 牌发好了。
talk-some-cards = { count-in-words }张牌
talk-draw = { $player }摸了{ $cards }。
talk-refill = { $player }没牌了，补了{ $cards }。
talk-lucky = 好运气！{ $player }钓到了{ $cards }，正是想要的。
talk-lay = { $player }{ talk-with-jokers }凑齐了{ $book }！
talk-lay-for-points =
    { $player }{ talk-with-jokers }凑齐了{ $book }，{ $points ->
        [0] 不得分
       *[other] 得{ $points }分
    }！
talk-book-of =
    { $pair ->
        [yes] 一对{ $family }
       *[no] 一套{ $family }
    }
talk-book-named =
    { $pair ->
        [yes] 一对“{ $family }”
       *[no] 一套“{ $family }”
    }
talk-with-jokers =
    { $jokers ->
        [0] { "" }
        [1] 用一张百搭
       *[other] 用两张百搭
    }
talk-spare = { $player }把{ $cards }放进用百搭凑成的那一套，不计分。
talk-skip = { $player }没人可问，轮到下家。

talk-claim-was = 报的是：{ LIST($holdings, separator: "；") }。
talk-claim-held = { LIST($holdings, separator: "；") }。
talk-claim-in-fact = 实际上，{ LIST($holdings, separator: "；") }。
talk-has = { $player }有{ $cards }
talk-had = { $player }有{ $cards }
talk-claim-right = 报对了！
talk-claim-misplaced = 报错了：牌都在本队手里，但说错了人。
talk-claim-wrong = 报错了：有牌在对手手里。
talk-nobody-scores = 两队都不得分。
talk-team-scores =
    { $team ->
        [0] 星星队得分。
       *[1] 月亮队得分。
    }
talk-team-double =
    { $team ->
        [0] 星星队得两分。
       *[1] 月亮队得两分。
    }

talk-move-ask = 向{ $target }要{ $what }
talk-move-pass = 传给{ $target }
talk-move-claim = 报{ $family }：{ LIST($holdings, separator: "；") }

talk-end-all-books = 所有的牌都凑齐了，本局结束。
talk-end-pond-and-hand = 鱼塘空了，也有人没牌了，本局结束。
talk-end-first-out = 有人没牌了，本局结束。
talk-end-stall = 连续{ NUMBER($asks) }次要牌都没人摸牌或凑齐，本局结束。
talk-end-claimed = 所有的牌都报完了，本局结束。
talk-end-majority = 有一队的得分已经过半，本局结束。
talk-teams-level = 两队各得{ $score }分，并列获胜。
talk-team-beat =
    { $team ->
        [0] 星星队以{ $high }比{ $low }战胜月亮队！
       *[1] 月亮队以{ $high }比{ $low }战胜星星队！
    }
talk-win = { $player }赢了，一共{ $score }！
talk-shared-win = { $players }并列获胜，每人{ $score }！
talk-tie-break = 得分相同，手牌多的获胜：{ LIST($counts, separator: "，") }。
talk-tally = { $what }（{ $count }）
talk-points = { $player }得{ $points }分。
talk-points-for = { $player }得{ $points }分：{ LIST($books, separator: "、") }。
score-books = { $count }套
score-pairs = { $count }对
score-points = { $count }分
teams-line = 分队：{ $stars }是星星队，{ $moons }是月亮队。

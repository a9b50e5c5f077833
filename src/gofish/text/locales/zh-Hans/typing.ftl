typing-words-help = 帮助
typing-words-rules = 规则
    .also = 玩法
typing-words-hand = 手牌
    .also = 看牌, 我的牌
typing-words-score = 比分
    .also = 分数, 得分
typing-words-last = 上一步
    .also = 刚才, 上一次
typing-words-history = 记录
    .also = 历史, 回看
typing-words-hint = 提示
typing-words-clues = 线索
    .also = 记牌, 记牌器
typing-words-quit = 退出
    .also = 离开, 不玩了
typing-words-claim = 报牌
    .also = 报, 我报, 我要报, 我要报牌, 我报牌, 宣告
typing-words-pass = 传给
    .also = 传, 交给, 让给, 我传给
typing-words-cancel = 取消
    .also = 算了
typing-words-yes = 是
    .also = 是的, 好, 好的, 对, 要, 确定, 确认
typing-words-no = 否
    .also = 不, 不是, 不要, 不了
typing-words-rematch = 再来一局
    .also = 再来

## Letters need no input method, so they stay the values.

typing-words-review-next = n
    .also = 下一步, 继续
typing-words-review-back = b
    .also = 上一步, 后退
typing-words-review-end = e
    .also = 最后, 结尾
typing-words-review-finding = f
    .also = 点评
typing-words-review-clues = c
    .also = 线索
typing-words-review-moments = m
    .also = 关键, 关键时刻
typing-words-review-summary = s
    .also = 总结
typing-words-review-quit = q
    .also = 退出, 离开
typing-words-review-as = 视角
typing-words-review-all = 明牌
    .also = 全部

typing-words-openings = 请问, 请, 我, 想, 要, 问, 向, 跟, 找, 和, 喂, 嘿, 那, 那么
typing-words-lead-ins =
    你, 您, 手里, 手上, 那里, 那儿, 有, 有没有, 还, 是不是, 给, 能, 可以, 能不能, 把, 的, 所有, 全部, 一张, 一个, 张, 来
typing-words-closings = 吗, 么, 嘛, 呢, 吧, 啊, 呀, 有吗, 没, 没有, 有没有, 你有吗, 给我, 好吗, 牌, 的牌, 谢谢
typing-words-from = 问, 向, 找, 跟
typing-words-to = 给
typing-words-prefixes = { "" }
typing-words-minor = { "" }
typing-words-joker = 百搭, 癞子, 大王, 小王, 王牌, 鬼牌

typing-words-has = 有, 手里, 手上, 拿着, 持有
typing-words-the = { "" }
typing-words-claim-fillers = 和, 跟, 与, 还有, 在, 是, 归, 都, 的, 那里, 那儿
typing-words-a = { "" }
typing-words-me = 我, 自己, 我自己
typing-words-rest = 其余, 剩下, 剩余, 其他, 别的, 全部

typing-words-rank-A = { corner-A }
    .also = 尖, 尖儿, 幺
typing-words-rank-2 = 2
typing-words-rank-3 = 3
typing-words-rank-4 = 4
typing-words-rank-5 = 5
typing-words-rank-6 = 6
typing-words-rank-7 = 7
typing-words-rank-8 = 8
typing-words-rank-9 = 9
typing-words-rank-10 = 10
typing-words-rank-J = { corner-J }
    .also = 钩, 勾, 丁
typing-words-rank-Q = { corner-Q }
    .also = 圈, 皮蛋
typing-words-rank-K = { corner-K }
    .also = 老K

typing-words-suit-C = 梅花
    .also = 梅, 草花
typing-words-suit-D = 方块
    .also = 方, 方片
typing-words-suit-H = 红桃
    .also = 红, 红心
typing-words-suit-S = 黑桃
    .also = 黑

typing-words-low = 小
    .also = 低
typing-words-high = 大
    .also = 高

typing-card = { $suit }{ $rank }
    .also = { $rank }{ $suit }
typing-rank = { $rank }
typing-half = { $half }{ $suit }
    .also = { $suit }{ $half }

typing-example-ask = { $target }有{ FORM($what, "bare") }吗
typing-example-ask-for = 我要{ $what }
typing-example-pass = { typing-words-pass }{ $target }
typing-example-claim = { typing-words-claim }小黑桃：{ $one }有2、3，{ $other }有6、7
typing-example-name-1 = 小明
typing-example-name-2 = 小丽
typing-example-seven-of-hearts = 红桃7
typing-example-jack-of-hearts = 红桃J

typing-empty = 请输入你想要的牌。
typing-too-long = 太长了：一步最多输入{ $count }个字。
typing-cannot-pass = 只有轮到你而且你没有牌时，才能传回合。
typing-cannot-pass-yet = 只有刚报对牌，或者轮到你却没有牌时，才能传回合。
typing-pass-to-whom = 传给谁：{ LIST($names, separator: "、", last: "还是") }？
typing-unknown-player = 这里没有人叫{ $typed }。
typing-unclear-player = 没看懂{ $typed }。你可以问{ LIST($names, type: "or") }。
typing-unknown-card = 这里没有叫{ $typed }的牌。
typing-ask-whom = 向谁要{ $what }：{ LIST($names, separator: "、", last: "还是") }？
typing-ask-for-what = 向{ $target }要什么？
typing-which-ask = 你是指{ LIST($options, separator: "、", last: "还是") }？
typing-others = 别的
typing-two-things = 你说了两样，一次只能要一样。
typing-name-one-card = 这种玩法要指定一张牌：{ LIST($cards, type: "or") }。
typing-name-a-family = 这种玩法要的是一整类牌：{ $family }。
typing-rank-and-suit = 花色和点数都要说，比如“{ $example }”。
typing-wild-joker = 百搭是不能要的。
typing-claim-what =
    { $unit ->
        [half-suit] 请说出你报哪个半门，以及每张牌在谁手里。
       *[family] 请说出你报哪一类，以及每张牌在谁手里。
    }
typing-claim-who = 请说出{ $cards }在谁手里。
typing-claim-start = 请先说你要报什么：{ LIST($families, type: "or") }。
typing-which-family = 你是指{ LIST($families, separator: "、", last: "还是") }？
typing-one-or-two = “{ $typed }”是一张牌还是两张？请把A写成“尖”。
typing-claim-two-ways = 这样报牌有两种意思。请带上花色，比如“{ $example }”。
typing-claim-unclear = 从{ $typed }里看不出谁有哪张牌。请先写名字，再写这个人的牌（比如{ $card }）。牌与牌之间要隔开，每张只写一次。

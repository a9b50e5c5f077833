page-review-tab = 复盘 · 去钓鱼
page-review-tab-of = 复盘：{ $game } · 去钓鱼
page-review-welcome = 复盘一局
page-review-about = 看看每个人的手牌、机器人掌握的线索，还有错过的机会。
page-review-open = 打开牌谱
page-review-drop = 也可以把文件拖到这里。打完的对局都能在复盘页面保存，在终端里玩的会自动保存。
page-review-loading = 正在分析这一局……
page-review-refused-damaged = 这个文件已损坏，或者不是牌谱。请换一个。
page-review-refused-too-large = 这个文件太大，无法在这里复盘。它真的是牌谱吗？
page-review-refused-too-long = 这一局太长，无法在这里复盘。

page-review-heading = 复盘：{ $game }
page-review-save = 保存
page-review-back = 回到牌桌

page-review-controls = 逐步查看
page-review-previous = 上一步
page-review-next = 下一步
page-review-play = 播放
page-review-pause = 暂停
page-review-next-finding = 下一条点评
page-review-slider = 步数
page-review-counter = { $move }/{ $last }

page-review-move = 第{ $move }步
page-review-move-of = 第{ $move }步，共{ $last }步
page-review-before = 第一步之前
page-review-how-to-step = 用下方的控制条或左右方向键逐步查看。点小旗可以跳到下一条点评。
page-review-timeout = 超时了，这一步是自动打的。
page-review-stand-in = 这一步由{ page-review-bot }代打。
page-review-bot-clues = 机器人的依据
page-review-clues = 当时的依据
page-review-public = 公开线索
page-review-no-clues = 这些牌的位置当时都还没有公开。
page-review-private =
    { $you ->
        [yes] 从你自己的角度看
       *[no] 从{ $name }自己的角度看
    }
page-review-known = 已经公开的全部信息
page-review-mistake = 丢分。

page-review-spoken-move = 第{ $move }步。
page-review-spoken-line = { $name }：{ $text }
page-review-spoken-finding =
    { $mistake ->
        [yes] 丢分。{ $title }。
       *[no] { $title }。
    }

page-review-cards = 各人的牌
page-review-view = 视角
page-review-view-all = 全部明牌
page-review-view-of =
    { $you ->
        [yes] 你的视角
       *[no] { $name }的视角
    }
page-review-bot =
    { $bot ->
        [random] 随机
        [gentle] 陪玩
        [beginner] 新手
        [regular] 普通
        [expert] 高手
        [guest] 外来
       *[other] { $bot }
    }机器人
page-review-you = （你）
page-review-to-play = 该出牌
page-review-hand = { $cards }张牌
page-review-hand-and-score = { page-review-hand } · { $points }分
page-review-new-card = { $card }，新拿到的
page-review-books = 已凑齐
page-review-team-books =
    { $team ->
        [0] 星星队赢得
       *[1] 月亮队赢得
    }
page-review-pond =
    { $count ->
        [0] 鱼塘空了
       *[other] 鱼塘里有{ $count }张牌
    }

page-review-score = 比分
page-review-axis-deal = 发牌
page-review-axis-move = 第{ $move }步
page-review-chart = 比分走势图。{ LIST($sides, separator: "") }
page-review-chart-side =
    { $rises ->
        [0] { $name }：没有得分。
       *[other] { $name }：{ LIST($rises, separator: "，") }。
    }
page-review-chart-rise = 第{ $move }步达到{ $score }分

page-review-moments = 关键时刻
page-review-on-moments = 高手机器人只能看到这位玩家当时能看到的内容。只有它的打法明显更好时，这一步才算失误。
page-review-no-moments = 没有特别关键的一步。
page-review-players = 各人的表现
page-review-on-mistakes = 会打的人常常故意留着稳拿的牌不要，或者去要不可能要到的牌。在这些列表里，只有稳得的一分最后丢了，才标为“丢分”。
page-review-on-bots = 机器人只能看到自己的手牌和公开的过程，别的都看不到。
page-review-winner = 赢家
page-review-kind-sure-hit-passed = 稳拿却没要的牌
page-review-kind-could-not-hit = 注定落空的要牌
page-review-kind-deducible-claim = 能推出来的报牌
page-review-mistakes = { $count }次失误
page-review-points-lost = 其中{ $count }次丢分

page-review-again = 重打这副牌
page-review-again-about = 同样的牌，同样的顺序。桌上的每个人都会得知这是一副已知的牌。每手牌由谁来打？
page-review-again-hand =
    { $you ->
        [yes] 你的牌
       *[no] { $name }的牌
    }
page-review-again-person = 真人
page-review-again-open = 开桌
page-review-not-utf8 = 想重打这副牌，请把文件存为UTF-8文本后重新打开。

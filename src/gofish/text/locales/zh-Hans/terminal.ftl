terminal-opening = 去钓鱼：{ $title }。
terminal-title = { $title }。
terminal-known-deal = 这是一副已知的牌。
terminal-playing = 玩家：{ $players }。
terminal-bot = { $name }（{ $kind }机器人）
terminal-bot-kind =
    { $kind ->
        [random] 随机
        [gentle] 陪玩
        [beginner] 新手
        [regular] 普通
        [expert] 高手
        [guest] 外来
       *[other] { $kind }
    }
terminal-resumed-rules = 继续上一局时，规则和玩家都保持不变。
terminal-own-bot-replaced = 这一局有个机器人不是内置的，也没有用--bots指定，改由普通机器人代替。
terminal-nothing-to-resume = 没有可以继续的对局。
terminal-displaced = 那个文件里原来的对局已移到{ $file }。
terminal-earlier-game = 想打开上一局，请加上 { $flag }
terminal-saved = 已保存。继续玩：{ $command }
terminal-to-review = 复盘这一局：{ $command }
terminal-games-won = 获胜局数：{ LIST($tallies, separator: "、") }。
terminal-play-again = 再来一局？换下家发牌。（{ typing-words-yes }/{ typing-words-no }）

terminal-cannot-read = 无法读取{ $file }：{ $reason }。
terminal-cannot-open = 无法打开{ $file }。{ $error }
terminal-cannot-save = 无法把对局保存到{ $file }：{ $reason }。
terminal-not-saved-over = { $error }这个文件不会被覆盖。
terminal-play-goes-on = { $error }游戏继续，每走一步都会再试着保存。
terminal-file-trouble =
    { $code ->
        [ENOENT] 文件或文件夹不存在
        [EACCES] 没有权限
        [EISDIR] 这是一个文件夹
        [ENOSPC] 磁盘空间不足
       *[other] { $reason }
    }

terminal-first-ask = 请要牌（比如：{ $example }），或输入“{ typing-words-help }”。
terminal-try-help = 输入“{ typing-words-help }”看看可以怎么说。
terminal-ask-or-claim = 请要牌或报牌。
terminal-must-claim = 没有牌可要了，只能报牌：请输入“{ typing-words-claim }”。
terminal-must-pass = 你没有牌了。请传给{ LIST($names, type: "or") }，比如输入“{ $example }”。
terminal-may-pass = 请要牌、报牌，或者传给{ LIST($names, type: "or") }，比如输入“{ $example }”。
terminal-claim-or-pass = 请报牌，或者传给{ LIST($names, type: "or") }，比如输入“{ $example }”。
terminal-seconds = 你有{ $count }秒。
terminal-countdown = 还剩{ $count }秒
terminal-also-a-card = “{ $word }”也是一张牌。想要这张牌，请输入：{ $example }
terminal-page-more = 按回车看下一页。
terminal-page-back = 按回车回到牌桌。

terminal-hand-over = 轮到{ $name }了。{ $name }，别人都看不到屏幕时再按回车。
terminal-others-may-claim = 其他人可以先输入“{ typing-words-claim }”。
terminal-look-alone = { $name }，别人都看不到屏幕时再按回车。
terminal-hide-cards = 按回车藏起你的牌。

terminal-offer-claim = 现在想报牌就输入“{ typing-words-claim }”，否则按回车继续。
terminal-stop-to-claim = 按回车可以叫停并报牌。
terminal-table-waits = 大家在等你。请输入“{ typing-words-claim }”，或按回车继续。
terminal-only-claim = 还没轮到你，现在只能报牌。
terminal-who-claims = 谁要报牌：{ LIST($names, separator: "、", last: "还是") }？
terminal-not-a-claimer = 不是上面的名字，报牌已取消。
terminal-claim-which = 报哪一个：{ LIST($families, separator: "、", last: "还是") }？（或“{ typing-words-cancel }”）
terminal-claim-who-has = { $card }在谁手里：{ LIST($names, separator: "、", last: "还是") }？（或“{ typing-words-cancel }”）
terminal-claim-teammates = 请说一位队友：{ LIST($names, type: "or") }。
terminal-claim-summary = 你要报{ $family }：{ LIST($holdings, separator: "；") }。
terminal-claim-confirm = 确定这样报吗？（{ typing-words-yes }/{ typing-words-no }）
terminal-claim-cancelled = 报牌已取消。

terminal-help-ask = 要牌时，输入对方的名字和你想要的牌。只有一个人可问时，名字可以不写。
terminal-help-example = 比如：{ $example }
terminal-help-claim = { typing-words-claim }：按提示一步步报牌。输入“{ typing-words-cancel }”可以放弃。
terminal-help-claim-in-full = 也可以一行报完，你自己的牌不用写：{ $example }
terminal-help-pass = { typing-words-pass }某人：没有牌时把回合传出去。
terminal-help-pass-on = { typing-words-pass }某人：刚报对牌或没有牌时，把回合传出去。
terminal-command-hand = { typing-words-hand }：看你的牌。
terminal-command-score = { typing-words-score }：看凑齐的牌、得分和各人的手牌数。
terminal-command-last = { typing-words-last }：看最近一次要牌和回答。
terminal-command-history = { typing-words-history }：看到目前为止的全过程（如果这一桌允许）。
terminal-command-hint = { typing-words-hint }：看建议的打法和理由。
terminal-command-clues = { typing-words-clues }：看已经公开的信息。
terminal-command-rules = { typing-words-rules }：看这一桌的规则。
terminal-command-quit = { typing-words-quit }：离开。每走一步都会自动保存。

terminal-rules-section = { $heading }：{ LIST($sentences, separator: "") }
terminal-no-hand-showing = 现在没有显示任何人的手牌。
terminal-nobody-asked = 还没有人要过牌。
terminal-only-latest = 这一桌只能回看最近一次要牌。
terminal-no-hints = 这一桌不提供提示。
terminal-no-hints-without-history = 只能回看最近一次要牌（--history last）时，没有提示。
terminal-nothing-to-do = 现在不需要你做什么。

terminal-no-cards = 你没有牌了。
terminal-hand = 你的手牌：{ $cards }。
terminal-jokers-held = { count-in-words }张百搭
terminal-hand-heading = 你的手牌：
terminal-hand-family = { $family }：{ LIST($cards, separator: "、") }。
terminal-hand-lacks = 还缺{ $cards }。

terminal-glance-pond = 鱼塘：{ $count }张。
terminal-glance-cards = 手牌数：{ LIST($tallies, separator: "、") }。
terminal-glance-score = 比分：{ LIST($tallies, separator: "、") }。
terminal-your-team = { $team }（本队）
terminal-score-for = { $score }（{ $families }）
terminal-score-player = { $name }：{ $score }，手里有{ $count }张牌。
terminal-score-pond = 鱼塘：{ $count }张牌。
terminal-score-team = { $team }（{ $players }）：{ $score }。
terminal-score-void = 作废：{ $families }。

terminal-board-known-deal = （已知的牌）
terminal-board-pond =
    { $count ->
        [0] 鱼塘已空
       *[other] 鱼塘{ $count }张
    }
terminal-board-team = { $team }：{ $score }
terminal-board-void = 作废：
terminal-cards = { $count }张
terminal-speaker = { $name }：
terminal-joker = 百搭
terminal-face-joker = 王
terminal-face-joker-colour =
    { $red ->
        [yes] 大
       *[no] 小
    }
terminal-held-heading = { $family }：
terminal-labels = { LIST($cards, separator: "、") }
terminal-held-lacking = 缺{ LIST($cards, separator: "、") }
terminal-see-lacking = （输入“{ typing-words-hand }”看还缺什么。）

terminal-rules-games = 玩法（gofish rules GAME 查看规则，gofish play --preset GAME 开始玩）
terminal-rules-house-rules = 自定规则（--rule KEY=VALUE），每项的第一个值是默认值
terminal-rules-a-file = 文件
terminal-rules-a-number = 数字

terminal-review-heading = 复盘：{ $title }，共{ $count }步。
terminal-review-players = 玩家：{ $players }。
terminal-review-open = 所有手牌都已亮明。
terminal-review-seen-by = 只显示{ $name }当时能看到的内容。
terminal-review-move = 第{ $number }步（共{ $last }步）：{ $title }。
terminal-review-timeout = 超时了，这一步是自动打的。
terminal-review-stand-in = 这一步由{ $kind }机器人代打。
terminal-review-clues = 公开线索：{ $clues }
terminal-review-own-view = 从{ $name }自己的角度看：{ $clues }
terminal-review-known = 这一步之前已经公开的信息：
terminal-review-nothing-known = 暂时没有。
terminal-review-finding =
    { $mistake ->
        [yes] 失误。{ $title }。{ $text }
       *[no] { $title }。{ $text }
    }
terminal-review-finding-at = 第{ $number }步。{ $finding }
terminal-review-hand = { $name }的手牌：{ $cards }。
terminal-review-no-cards = 没有牌
terminal-review-jokers = { $count }张百搭
terminal-review-families = { LIST($families, separator: "；") }
terminal-review-scored =
    { $moments ->
        [0] { $side }：{ $score }。
       *[other] { $side }：{ $score }，得分在{ $moments }。
    }
terminal-review-moment =
    { $number ->
        [0] 发牌时
       *[other] 第{ $number }步
    }
terminal-review-chart = 从发牌到最后一步的比分：
terminal-review-play-again = 重打这副牌：gofish play --deal FILE
terminal-review-no-such-player = 无法确定{ $typed }是哪位玩家。请选{ LIST($names, type: "or") }。
terminal-review-last-move = 一共只有{ $last }步。
terminal-review-no-findings = 这一步之后没有点评了。
terminal-review-prompt = 回车：下一步，{ typing-words-review-back }：上一步，{ typing-words-review-finding }：点评，{ typing-words-review-summary }：总结，?：更多，{ typing-words-review-quit }：退出

terminal-review-key-next = 回车或{ typing-words-review-next }
terminal-review-help-next = 下一步
terminal-review-key-back = { typing-words-review-back }
terminal-review-help-back = 上一步
terminal-review-key-number = 12
terminal-review-help-number = 跳到第12步；0是发牌，{ typing-words-review-end }是最后一步
terminal-review-key-finding = { typing-words-review-finding }
terminal-review-help-finding = 下一条点评，比如稳拿却没要的牌
terminal-review-key-clues = { typing-words-review-clues }
terminal-review-help-clues = 这一步之前已经公开的全部信息
terminal-review-key-as = { typing-words-review-as } 名字
terminal-review-help-as = 只看这位玩家当时能看到的内容
terminal-review-key-all = { typing-words-review-all }
terminal-review-help-all = 亮明所有手牌
terminal-review-key-moments = { typing-words-review-moments }
terminal-review-help-moments = 每位玩家的关键时刻
terminal-review-key-summary = { typing-words-review-summary }
terminal-review-help-summary = 结果、比分和对每位玩家的点评
terminal-review-key-quit = { typing-words-review-quit }
terminal-review-help-quit = 退出

table-label = 牌桌
table-menu = 菜单
table-mute = 静音
table-watching = 观战中
table-hand = 你的手牌
table-wild-jokers = 百搭
table-pond-empty = 空了
table-void = 作废
table-late = 超时
table-lucky = 好运气！
table-pair = 凑成一对！
table-book = 凑齐一套！
table-bot-plays = 托管
table-away = 离开
table-on-turn = 正轮到
table-other = 其他…
table-other-label = 其他可以要的牌
table-claim = 报牌
table-hint = 提示
table-memory = 记牌器
table-recover = 这里有你的座位吗？
table-seconds = { $seconds }秒
table-move-unsure = 连不上游戏。你这一步可能仍会送达；如果没有，请再打一次。
table-too-late = 这一步送达之前，局面已经变了。
table-claiming = { $name }正在报牌。
table-drawn = { $name }摸了{ $cards }。
table-laid = { $name }亮出了{ $family }。
prompt-card = 想要哪种牌，就点哪张。
prompt-family =
    { $unit ->
        [half-suit] 点一个半门，从中要牌。
       *[family] 点一类牌，从中要一张。
    }
prompt-card-for = 再点一张牌，向{ $name }要。
prompt-whom = 向谁要{ $what }？点一位玩家。
prompt-pass = 你没有牌了。点一位玩家，把回合传过去。
prompt-ask-or-pass =
    { $unit ->
        [half-suit] 点一个半门来要牌，或点队友传回合。
       *[family] 点一类牌来要牌，或点队友传回合。
    }
prompt-claim-or-pass = 请报牌，或点队友传回合。
prompt-claim = 没有牌可要了，请报牌。
prompt-child-turn = { $turn }点一张牌吧。
offer-ask = 向{ $name }要{ $what }
offer-pass = 传给{ $name }
picker-family = 要什么？
picker-card = 要哪张牌？
picker-yours = 已有
picker-bluff = 诈牌
picker-bluff-label = 诈牌：你已有的{ $card }
table-double = 两分
advice-not-now = 轮到你时才能看提示。
advice-none = 现在没有什么建议。
advice-choose = 我自己选
advice-play = 就这样打
advice-about-you = 别人对你的了解
advice-has = 有
advice-lacks = 没有
advice-nothing = 还没有线索。
advice-public = 只列出认真听就能推出来的信息。
history-title = 回看
history-last = 这一桌只能回看最近一次要牌。
history-order = 最新的排在最前面。
table-rules-title = { $game }：规则
claim-title = 报牌
claim-not-held = 牌桌没有暂停，局面可能会变。
claim-which =
    { $unit ->
        [half-suit] 报哪个半门？
       *[family] 报哪一类？
    }
claim-you-hold = 你有{ $count }张
claim-in-hand = 在你手里
claim-check = 核对一下
claim-unplaced = 请先选{ $card }在谁手里。
claim-final = 报牌之后不能反悔。
claim-send = 确定报牌
claim-moved-on = 局面已经变了，请再核对一遍。
claim-missed = 还没报出去，局面就变了。
menu-invite = 邀请加入（桌号{ $code }）
menu-stop = 终止本局
menu-stop-title = 终止本局？
menu-stop-detail = 所有人的这一局都会结束，不分胜负，大家回到等候室。
menu-stop-confirm = 终止本局
menu-give-up = 让出我的座位
menu-give-up-title = 让出你的座位？
menu-give-up-name = 让出{ $name }的座位
menu-give-up-name-title = 让出{ $name }的座位？
menu-give-up-detail = 这个座位会一直归机器人。如果待会儿还想回来，直接关掉页面就行。
menu-give-up-confirm = 让出座位
menu-voice = 语音
menu-voice-detail = 朗读牌桌上的对话。
menu-sounds = 音效
menu-sounds-detail = 水花声和提示音。
menu-at-once = 不等待
menu-at-once-detail = 每一步都立即显示。
menu-night = 夜间模式
menu-night-detail = 使用深色界面。
menu-keys = 键盘：← → 选牌或玩家，回车确定，Esc返回，↑ ↓ 在玩家和手牌之间切换。
ending-tie = 打平了！
ending-you = 你赢了！
ending-name = { $name }赢了！
ending-your-team = 你们队赢了！
ending-you-share = 你并列第一！
ending-shared = 并列获胜！
ending-again = 再来一局
ending-name-deals = { $name }可以再开一局。
ending-host-deals = 房主可以再开一局。
ending-next-game = 进入下一局
ending-to-lobby = 去等候室
ending-grown-ups = 家长选项
ending-review = 复盘这一局
ending-change = 换玩法或换人
ending-download = 下载牌谱
table-said = { $name }：{ $text }
table-seconds-left = 还剩{ $seconds }秒。

table-pond = 鱼塘：{ $cards }
table-pond-fish = 去鱼塘钓鱼：{ $cards }
table-group = { $family }：{ $cards }
table-group-give = 交出{ $family }：{ $cards }

prompt-fish = 点一下鱼塘，钓鱼吧。
prompt-child-whom = 谁有{ $what }呢？点一个人吧。
prompt-give-one = 点你的{ $family }，把它给出去。
prompt-give-all = 点你的{ $family }，把它们都给出去。

claim-held = 大家在等你。{ $clock }
claim-place = { $family }：每张在谁手里？
claim-confirm = 就这样报{ $family }吗？
claim-mate-has = { $name }有{ $count }张牌。
ending-team =
    { $team ->
        [0] 星星队赢了！
       *[1] 月亮队赢了！
    }
ending-record = { $games }局{ $wins }胜，共{ $points }分
ending-score = 得分
table-no-voice = 这台设备没有{ $language }语音，所以这些话不会朗读。

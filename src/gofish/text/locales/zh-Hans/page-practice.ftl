setting-history-two = 最近两次要牌
setting-history-two-rule = 只能回看最近两次要牌和回答。
setting-history-none = 不能回看
setting-history-none-rule = 每次要牌只说一遍，不能回看。
setting-history-hints-need-all = 能回看整局时才有提示。
setting-counts = 隐藏手牌数
setting-counts-detail = 能看到谁没牌了，但看不到别人有几张。
setting-claims = 报牌留给我
setting-claims-detail = 机器人队友会尽量把报牌留给你，你说不准时再来帮忙。
setting-stepping = 一步一步来
setting-stepping-detail = 独自玩时，机器人每走一步前都会等你，也不计时。
step-next = 下一步
check-offer = 考考我
check-none = 现在还没有哪张牌能确定位置。等大家多要几次再试吧。
check-right = 答对了！
check-wrong = 不太对。
check-another = 再来一张
check-done = 回到游戏
left-claim-label = 待报
left-claim-by = { $name }留给你的
left-claim-stuck = { $name }知道每张牌在哪里。你说不准吗？
left-claim-call = 让队友来报

signal-offer = 你的高手队友会传信号。
signal-how = 怎么传？
signal-title = 高手队友的信号
signal-rule =
    { $unit ->
        [half-suit] 高手第一个在某个半门里要牌时，会要自己某张牌的下一张。如果要的是这个半门的第一张，说明它有最后一张。
       *[family] 高手第一个在某一类里要牌时，会要自己某张牌的下一张。如果要的是这一类的第一张，说明它有最后一张。
    }
signal-example = 比如它在小梅花里一开口就要5，说明它有4。不过对手也听得到。
signal-yours = 你也可以传信号：从你有的某张牌往后数，要第一张你没有的。它起初半信半疑，你的信号越准，它就越相信；只要有一次是假的，它就不再信了。
signal-claims = 它要牌时会参考你的信号，但只报有把握的牌，除非别无选择或者局面僵住了。

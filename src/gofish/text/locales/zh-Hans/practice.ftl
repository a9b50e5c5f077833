step-not-alone = 只有独自和机器人玩时，才能一步一步来。
check-not-now = 只有在指定要牌、允许提示的玩法里，一步一步看机器人打时，才能做小测验。
check-own-turn = 现在轮到你了。想做小测验，请等轮到机器人的时候。
check-question = { $card }在谁手里？
check-answer = { $card }在{ $name }手里。
check-out = { $name }没有牌了。
check-own = 你有{ $cards }。
check-last-hand = 你也没有这张牌，所以只剩一个人了。
check-last-card =
    { $unit ->
        [half-suit] 手里有这个半门的牌才能要，而别的牌都排除了。
       *[family] 手里有这一类的牌才能要，而别的牌都排除了。
    }
left-claim-told = { $name }已经有把握报{ $family }了，留给队友来报。
left-claim-none = 没有队友把这次报牌留给你。

typing-words-step = 单步
    .also = 一步一步
typing-words-check = 考我
    .also = 考考我, 测验
typing-words-partner = 队友
step-help = { typing-words-step }：让机器人每走一步前都等你，再输入一次就不等了。
step-on = 现在机器人每走一步前都会等你。想取消，请再输入“{ typing-words-step }”。
step-off = 机器人不再等你了。
step-prompt = 按回车继续。
step-prompt-check = 输入“{ typing-words-check }”，试试能不能说出牌在谁手里。
step-prompt-claim = 也可以输入“{ typing-words-claim }”。
check-choices = { $question }（{ LIST($names, separator: "、", last: "还是") }）
check-type-a-name = 请输入其中一个名字，或者直接按回车看答案。
left-claim-prompt = 留给你报的：{ $families }。如果说不准牌在谁手里，请输入“{ typing-words-partner }”。
left-claim-which = 请说明是哪一个，比如：{ typing-words-partner }{ $family }
signal-pointer = 你的高手队友会用要牌传信号。输入“{ typing-words-rules }”看说明。

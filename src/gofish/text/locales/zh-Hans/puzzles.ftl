puzzle-unknown = 没有这道谜题。

puzzle-who = 谁一定{ FORM($held, "has") }？
puzzle-hit = 找出一张一定能要到的牌。
puzzle-claim = 报{ $all }：每张牌在谁手里？
puzzle-missed =
    { $wrongly ->
        [yes] 你那一局的第{ $move }步报错了，其实是能推出来的。
       *[no] 你那一局的第{ $move }步，其实已经可以报牌了。
    }

puzzle-rule-hold = 只能要自己手里有的点数。
puzzle-rule-hand-over = 被问的人要交出这个点数所有的牌。
puzzle-rule-book = 每个点数有四张牌，凑齐四张就马上亮出。
puzzle-rule-dealt = 没有鱼塘：还没报的牌都在某个人手里。
puzzle-rule-hold-card = 每次向对手要一张牌，自己手里得有同一半门的牌。
puzzle-rule-lack = 不能要自己已有的牌。
puzzle-rule-bluff = 这一桌允许诈牌，可以要自己已有的牌。

puzzle-latest-play = 刚才发生的所有事情，按先后排列。
puzzle-some-asks = 有关{ $families }的要牌，按先后排列。从第1次起，这些牌的去向都列在这里。
puzzle-no-clues = 这道题不用看要牌记录。
puzzle-ask = { $player }向{ $target }要{ $what }。

puzzle-must-have = { $player }一定{ FORM($held, "has") }。
puzzle-must-have-card = { $player }一定有{ $card }。
puzzle-sure-hit = 向{ $target }要{ $what }，一定能要到。
puzzle-cannot-have = { $player }不可能有{ $family }。
puzzle-cannot-have-card = { $player }不可能有{ $card }。
puzzle-unproved = 没有线索能证明{ $player }有{ $family }。
puzzle-unproved-card = 没有线索能证明{ $player }有{ $card }。
puzzle-other-deal = 这样也符合所有线索：{ LIST($holdings, separator: "；") }。
puzzle-drawn-unseen = 没看到的牌不能当作依据。
puzzle-never-asked = { $player }在这里没有要过{ $family }，你看不到的{ $family }可能全在别处。

puzzle-own = { $all }里，你只有{ $cards }。
puzzle-empty = { $players }没有牌了。
puzzle-asked = { $player }要过{ $family }，之后一张也没交出去，所以手里{ FORM($held, "has") }。
puzzle-needed = { $player }得有一张{ $all }才能要，而且那张牌还在手里。
puzzle-needed-unmoved = 第{ $number }次要牌时，{ $player }得有一张{ $all }。当时{ LIST($holdings, separator: "；") }。所以{ $player }有的是另外一张，而且还在手里。
puzzle-got = { $player }得先有一张{ $family }才能要，后来又得到{ $more }张，一张也没交出去，所以手里{ FORM($held, "has") }。
puzzle-neither = { $player }要过{ $card }，{ $target }说没有，所以两人都没有这张牌。
puzzle-no-book = { $player }最多有{ $held }，因为凑齐一套就会马上亮出。

puzzle-room = { $player }只有{ $count }张牌，所以最多有{ $held }。
puzzle-room-left = { $player }只有{ $count }张牌，其中有{ $known }，所以最多还有{ $held }。
puzzle-full = { $player }只有{ $count }张牌，上面都已经推出来了。
puzzle-fill = 场上只剩{ $families }，而{ $player }有{ $count }张牌。
puzzle-placed = 这样，所有的{ $all }都有着落了。
puzzle-leftover = 鱼塘已经空了，{ $held }一定都在大家手里。
puzzle-nobody-else = 别人都不可能有{ $card }，所以它在{ $player }手里。
puzzle-only = 所以{ $player }要牌时凭的那张一定是{ $card }。
puzzle-crowd = 所以{ $players }要牌时凭的一定是{ $cards }，只是不知道谁拿哪张。别人都没有这些牌。
puzzle-so-holds = 所以{ $player }{ FORM($held, "has") }。
puzzle-so-has-cards = 所以{ $player }有{ $cards }。
puzzle-so-lacks = 所以{ $player }没有{ $family }。
puzzle-so-lacks-card = 所以{ $player }没有{ $card }。

terminal-puzzle-how = 请输入列表里的编号或名称。输入“{ $give_up }”看答案，输入“{ typing-words-quit }”离开。
terminal-puzzle-who-has = { $card }在谁手里？
terminal-puzzle-listed = { $label }：{ LIST($items, separator: "、") }
terminal-puzzle-none-missed = 这一局没有错过的报牌，出不了谜题。

rank-1 = 1
    .word = 一
number-card = { $number }

talk-book-sum = 一对：{ $first }加{ $second }等于{ $total }
talk-book-partners = 一对：{ $first }和{ $second }
hint-holds-partner = { $player }要过{ $family }，所以手里{ FORM($held, "has") }。
review-holds-partner = { $player }要过{ $family }，所以当时{ FORM($held, "has") }。

rule-aim-sum = 把牌凑成对。两张牌加起来等于{ $total }就是一对，比如{ $first }和{ $second }。
rule-aim-partners = 把牌凑成对。两张相配的牌就是一对，比如“{ $first }”和“{ $second }”。
rule-ask-sum = 选一位玩家，要一个能和你的某张牌凑成{ $total }的数。
rule-ask-partner = 选一位玩家，要一张能和你的某张牌相配的牌。
rule-hit-one = 对方如果有，就给你一张，你可以接着要。
rule-foul-partner = 要的牌和你的手牌都配不上，就算犯规，轮到下家。
rule-odd-fewer-dealt = 每人发{ $usual }张的话就留不出鱼塘了，所以每人发{ $count }张。
option-pair-with = 怎样算一对
option-pair-with-same = 两张同类的牌
option-pair-with-partner = 两张相配的牌，如3和7

book-of-partners = { $first } + { $second }
terminal-ask-sum = 选一张牌，去要能和它凑成{ $total }的数。
terminal-ask-partner = 选一张牌，去要和它相配的牌。
terminal-hint-partner = 试试向{ $target }要和你的“{ $card }”相配的牌。

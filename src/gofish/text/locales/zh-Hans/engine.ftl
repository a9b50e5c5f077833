game-classic = 经典钓鱼
game-classic-summary = 四张同点数凑成一套，一直玩到最后一套。
game-quick = 快速钓鱼
game-quick-summary = 另一种常见玩法：鱼塘空了、有人没牌就结束。
game-tournament = 计分赛
game-tournament-summary = 快速钓鱼，但只有A、K、Q、J计分。
game-pairs = 凑对子
game-pairs-summary = 两张同点数就算凑齐。
game-jokers = 带百搭
game-jokers-summary = 大小王当百搭，哪一套都能凑。
game-ask-anyone = 随便要
game-ask-anyone-summary = 什么点数都能要，手里没有也行。
game-kids = 儿童钓鱼
game-kids-summary = 只用A到7，很快就玩完一局。
game-no-faces = 无花牌
game-no-faces-summary = 只用数字牌：A到10。
game-little-fish = 小小鱼
game-little-fish-summary = 用海洋图片凑对子，不识字的孩子也能玩。
game-make-ten = 凑十
game-make-ten-summary = 去要能和你的牌凑成十的数。
game-authors = 作家牌
game-authors-summary = 经典玩法的老名字，牌上是著名作家。
game-authors-traditional = 传统作家牌
game-authors-traditional-summary = 没有鱼塘：说出书名，一本一本地要。
game-happy-families = 快乐家庭
game-happy-families-summary = 没有鱼塘：点名去要包妈妈和她的邻居们。
game-literature = 文学牌
game-literature-summary = 两队推理每张牌在谁手里，报对半门得分。
game-canadian-fish = 加拿大钓鱼
game-canadian-fish-summary = 九个半门的文学牌，随时可以报牌，报错就送分。

engine-game-over = 本局已经结束了。
engine-not-your-turn = 还没轮到你。
engine-no-such-seat = 这张牌桌没有{ $seat }号座位。
engine-ask-without-cards = 你没有牌，不能要牌。
engine-ask-yourself = 不能向自己要牌。
engine-ask-teammate = 只能向对手要牌，不能向队友要。
engine-empty-target = 这位玩家已经没有牌了。
engine-already-held = 你已经有{ $card }了，请要一张你没有的。
engine-family-gone = { $family }已经全部出完了。
engine-word-gone = “{ $word }”已经全部出完了。
engine-family-not-held = 你手里没有{ $family }，所以不能要。
engine-word-not-held = 你手里没有“{ $word }”，所以不能要。
engine-partner-sum-not-held = { $asked }加{ $partner }等于{ $total }，可是你没有{ $partner }。选一张你的牌：它加几等于{ $total }？
engine-partner-not-held = “{ $asked }”和“{ $partner }”相配，可是你没有这张牌。选一张你的牌：它和什么相配？
engine-ask-for-family = 这种玩法要的是一类牌，不是某一张。
engine-ask-for-card = 这种玩法要的是某一张牌，不是一类。
engine-ask-for-joker = 百搭是不能要的。
engine-unknown-card = 这个牌组里没有叫{ $given }的牌或类别。
engine-pass-without-teams = 只有组队玩法才能传回合。
engine-pass-with-cards = 没有牌时才能传回合。
engine-pass-unearned = 手里有牌时，只有自己刚报对牌才能传回合。
engine-pass-to-nobody = 队友都没有牌了，不能传回合。
engine-must-claim = 对方已经没有牌了，你必须把剩下的报完。
engine-pass-to-teammate = 只能传给有牌的队友。
engine-pass-to-opponent = 只能传给有牌的对手。
engine-claim-without-teams = 只有组队玩法才要报牌，这里凑齐了会自动亮出。
engine-claim-off-turn = 这种玩法只能在自己的回合报牌。
engine-claim-without-cards = 你没有牌，不能报牌。
engine-unknown-family = 这个牌组里没有{ $given }这一类。
engine-already-claimed = { $family }已经报过了。
engine-claim-incomplete = 还没说这些牌在谁手里：{ $cards }。
engine-card-list = { $cards }、{ $card }
engine-claim-stray-card = { $given }不属于{ $family }。
engine-claim-opponent = 报牌时只能说本队的人。

engine-unknown-game = 没有叫{ $given }的玩法。可选的玩法有：{ $names }。
engine-unknown-deck = 没有叫{ $given }的牌组。可选的牌组有：{ $names }。
engine-unknown-option = 没有{ $given }这个选项。可用的选项有：{ $names }。
engine-option-of-two = { $option }只能是{ $first }或{ $second }，不能是{ $given }。
engine-option-of-three = { $option }只能是{ $first }、{ $second }或{ $third }，不能是{ $given }。
engine-option-of-four = { $option }只能是{ $first }、{ $second }、{ $third }或{ $fourth }，不能是{ $given }。
engine-bad-hand-size = 发牌张数（hand_size）只能是none或不小于1的整数，不能是{ $given }。
engine-bad-players = 一局需要2到8人，不能是{ $given }。
engine-bad-team-players = 组队玩法需要4、6或8人，不能是{ $players }人。
engine-bad-first = 没有{ $seat }号座位，不能由它先开始。
engine-too-few-cards = 这个牌组不够{ $players }人玩：只有{ $cards }张，至少需要{ $fewest }张。
engine-no-pond-left = { $players }人每人发{ $count }张（hand_size）就留不出鱼塘了：这个牌组只有{ $cards }张牌。
engine-teams-need = 组队玩法需要{ $option }={ $value }：它和文学牌（literature）只能在牌组和组队的自定规则（claim_when、misplaced_claim、after_claim、ask_own、scoring=high-double、ending=majority）上有所不同。
engine-needs-teams = { $option }={ $value }是文学牌（literature）等组队玩法的自定规则。
engine-partners-with-named-cards = 配对（pair_with=partner）不能和指定要牌（ask_for=card）一起用。
engine-partners-with-jokers = 配对（pair_with=partner）不能和百搭一起用。
engine-partners-need-pairs = 配对（pair_with=partner）需要两张一套（book_size=2）。
engine-no-partners = 配对（pair_with=partner）需要牌组写明哪两类相配，而牌组“{ $deck }”没有写。
engine-partner-missing = 配对（pair_with=partner）需要每一类都有相配的牌，而牌组“{ $deck }”里的“{ $family }”没有。
engine-nothing-doubles = scoring=high-double会让大半门得双倍分，而牌组“{ $deck }”没有大半门。
engine-named-cards-with-jokers = 指定要牌（ask_for=card）不能和百搭一起用。
engine-named-cards-with-pairs = 指定要牌（ask_for=card）不能和凑对子（book_size=2）一起用。
engine-named-cards-unheld = 指定要牌（ask_for=card）不能和随便要（must_hold=false）一起用。
engine-pairs-of-odd-families = 凑对子（book_size=2）需要每类的张数是双数，而牌组“{ $deck }”每类有{ $count }张。
engine-nothing-scores = scoring=tournament只给A、K、Q、J计分，而牌组“{ $deck }”没有这些牌。
engine-hand-size-without-pond = 有鱼塘才能设定发牌张数（hand_size）：pond=false时所有的牌都会发完。
engine-jokers-twice = 不能再加百搭：牌组“{ $deck }”本来就有大小王。

engine-text-missing = { $part }不能为空。
engine-text-too-long = { $part }超过了{ $most }个字符：“{ $text }”。
engine-text-unprintable = { $part }含有控制字符：“{ $text }”。
engine-part-card-id = 牌的ID
engine-part-card-label = 牌面文字
engine-part-card-picture = 牌的图片
engine-part-card-rank = 牌的点数
engine-part-family-id = 类别的ID
engine-part-family-name = 类别的名称
engine-part-family-picture = 类别的图片
engine-part-family-plural = 类别的复数形式
engine-part-family-partner = 类别的配对
engine-part-deck-id = 牌组的ID
engine-part-deck-name = 牌组的名称
engine-part-deck-question = 牌组的问句
engine-part-deck-dialogue = 牌组的对话
engine-part-column-heading = 列的标题
engine-part-column-language = 列的语言
engine-unknown-suit = 无法识别“{ $card }”这张牌的花色。
engine-family-size = 每类应有2到6张牌，而“{ $family }”有{ $count }张。
engine-family-count = 一个牌组应有1到{ $most }类，不能是{ $count }类。
engine-uneven-families = 每类的张数必须相同，而“{ $family }”有{ $count }张，“{ $first }”有{ $size }张。
engine-joker-id = { $id }这个ID是留给大小王的。
engine-repeated-id = “{ $id }”这个ID在牌组里用了两次。
engine-one-sided-partner = “{ $family }”配的是“{ $partner }”，反过来却不是。
engine-question-gap = 问句里要有一个{ "{}" }来放词语，比如：你喜欢{ "{}" }吗？
engine-too-many-headings = 牌组的列标题比列还多。
engine-too-many-languages = 牌组的语言比列还多。
engine-no-such-column = 牌组里没有用来提问的那一列。
engine-newer-deck = 这个牌组是用更新版本的Go Fish保存的，请升级后再打开。
engine-unreadable-deck = 保存的牌组已损坏：无法读取。
engine-unreadable-version = 保存的牌组已损坏：无法读取版本。
engine-unreadable-families = 保存的牌组已损坏：无法读取类别。
engine-unreadable-columns = 保存的牌组已损坏：无法读取各列。
engine-unreadable-languages = 保存的牌组已损坏：无法读取语言。
engine-unreadable-dialogue = 保存的牌组已损坏：无法读取对话。
engine-unreadable-family = 保存的牌组已损坏：有一类无法读取。
engine-unreadable-cards = 保存的牌组已损坏：有一类的牌无法读取。
engine-unreadable-card = 保存的牌组已损坏：有一张牌无法读取。

engine-many-records = 这个文件里有多局牌。请把它添加到“我的对局”页面，再从那里复盘。
engine-not-a-record = 这不是Go Fish的牌谱。
engine-record-too-large = 牌谱太大了：上限是{ $limit } MiB。
engine-record-newer = 这份牌谱来自更新版本的Go Fish（格式{ $given }，当前版本读取格式{ $known }），请升级后再打开。
engine-record-bad-rules = 牌谱里的规则无法使用。{ $reason }
engine-record-bad-deal = 牌谱里的这一局无法发牌。{ $reason }
engine-record-illegal-move = 牌谱的第{ $number }步不合规则。{ $reason }
engine-record-cut-short = 牌谱已损坏：内容不完整，或者是别的文件。
engine-record-too-deep = 牌谱已损坏：嵌套层数太多。
engine-record-no-version = 牌谱已损坏：不存在格式版本{ $given }。
engine-record-lacks-options = 牌谱已损坏：规则里缺少{ $names }。
engine-record-lacks-field = 牌谱已损坏：缺少“{ $name }”。
engine-record-bad-field = 牌谱已损坏：“{ $name }”不能是{ $given }。
engine-record-seatless-move = 牌谱已损坏：第{ $number }步没有写座位。
engine-record-unreadable-move = 牌谱已损坏：第{ $number }步无法读取。{ $reason }
engine-order-unreadable = 牌序必须是由牌的ID组成的列表。
engine-order-lacks = 每张牌在牌序里应出现一次，但缺少{ $ids }。
engine-order-repeats = 每张牌在牌序里应出现一次，但{ $ids }重复了。
engine-unreadable-photo = 牌组里有一张照片的写法无法读取。

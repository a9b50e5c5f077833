### Simplified Chinese. This translation is model-made, and native speakers haven't checked it yet.
###
### Glossary:
###   book: 套 (凑齐一套)    pair: 对    family: 类    rank: 点数    suit: 花色    half-suit: 半门 (小, 大)
###   pond: 鱼塘    to draw: 摸牌    to fish: 钓鱼    Go fish!: 去钓鱼吧！    to lay: 亮出    wild joker: 百搭
###   claim: 报牌    ask: 要牌    to hit: 要到    to miss: 落空    sure hit: 稳拿的牌    bluff: 诈牌
###   deck: 牌组    hand: 手牌    move: 步    turn: 回合    to pass: 传    foul: 犯规    left: 下家
###   host: 房主    table: 牌桌    seat: 座位    lobby: 等候室    bot: 机器人    a game played: 局
###   hint: 提示    clue: 线索    memory aid: 记牌器    house rules: 自定规则    a game's rules: 玩法
###   review: 复盘    finding: 点评    record: 牌谱    puzzle: 谜题    recall: 记词    partners: 配对
###   word list: 词表    row: 行    column: 列    header: 表头    section: 单元    class: 课堂
###
### Everyone is 你, and nobody is 他 or 她. Cards are counted in 张, whatever they show. Punctuation is
### full-width, and no space sets digits or names apart, since a name may be in either script.

language-name = 简体中文
you = 你
nameless = 你
player-numbered = 玩家{ $number }
team-0 = 星星队
team-1 = 月亮队
points-to-win = 先得{ $count }分获胜

bot-name-finn = 泡泡
bot-name-coral = 珊瑚
bot-name-marlin = 浪花
bot-name-pearl = 珍珠
bot-name-gill = 海星
bot-name-sandy = 沙沙
bot-name-ray = 水滴
bot-name-wade = 阿涛

picture-fox = 狐狸
picture-panda = 熊猫
picture-tiger = 老虎
picture-koala = 考拉
picture-unicorn = 独角兽
picture-frog = 青蛙
picture-monkey = 猴子
picture-rabbit = 兔子
picture-owl = 猫头鹰
picture-dinosaur = 恐龙
picture-butterfly = 蝴蝶
picture-ladybird = 瓢虫
picture-rocket = 火箭
picture-rainbow = 彩虹
picture-sunflower = 向日葵
picture-strawberry = 草莓

sentences = { LIST($sentences, separator: "") }
pieces = { LIST($pieces, separator: "") }
capitalised = { CAPITAL($text) }
# Always before a measure word, so two is 两.
count-in-words =
    { $count ->
        [0] 零
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
        [10] 十
       *[other] { $count }
    }

corner-A = A
corner-J = J
corner-Q = Q
corner-K = K

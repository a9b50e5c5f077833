### The form "bare" has no measure word. The forms "word", "short" and "trade" are only for typing.

card-the = { $card }
card-a = 一张{ $card }
    .bare = { $card }
card-numbered = { $card }{ $number }号
card-title = 《{ $title }》
word-quoted = “{ $word }”
cards-listed =
    { $either ->
        [yes] { LIST($cards, type: "or") }
       *[no] { $cards }
    }
cards-of-suit =
    { $either ->
        [yes] { $suit }{ LIST($ranks, type: "or") }
       *[no] { $suit }{ $ranks }
    }
family-plural = { FORM($family, "plural") }
family-the = { FORM($family, "plural") }
# None is said only of a foul, after 手里.
family-count =
    { $count ->
        [0] 没有{ FORM($family, "plural") }
       *[other] { count-in-words }张{ FORM($family, "plural") }
    }
    .has = 有{ family-count }
word-count =
    { $count ->
        [0] 没有“{ $word }”
       *[other] { count-in-words }张“{ $word }”
    }
    .has = 有{ word-count }
family-own = { $name }
    .plural = { $plural }

playing-card = { $suit }{ $rank }
rank-A = A
rank-2 = 2
    .word = 二
rank-3 = 3
    .word = 三
rank-4 = 4
    .word = 四
rank-5 = 5
    .word = 五
rank-6 = 6
    .word = 六
rank-7 = 7
    .word = 七
rank-8 = 8
    .word = 八
rank-9 = 9
    .word = 九
rank-10 = 10
    .word = 十
rank-J = J
rank-Q = Q
rank-K = K
suit-C = 梅花
suit-D = 方块
suit-H = 红桃
suit-S = 黑桃
joker-red = 大王
joker-black = 小王
half-suit-low = 小{ $suit }
half-suit-high = 大{ $suit }
half-suit-eights = 8和大小王
    .short = 8和王

deck-standard = 标准扑克牌
deck-no-faces = A到10
deck-ace-to-seven = A到7
deck-literature-48 = 半门（不含8）
deck-literature-54 = 半门（含8和大小王）
deck-literature-no-sevens = 半门（不含7）
deck-animals = 动物
deck-sea = 海洋
deck-authors = 作家
deck-happy-families = 快乐家庭
deck-one-to-nine = 1到9

family-animals-cat = 小猫
    .short = 猫
family-animals-dog = 小狗
    .short = 狗
family-animals-pig = 小猪
    .short = 猪
family-animals-cow = 奶牛
    .short = 牛
family-animals-horse = 小马
    .short = 马
family-animals-sheep = 绵羊
    .short = 羊
family-animals-duck = 鸭子
    .short = 鸭
family-animals-frog = 青蛙
family-animals-owl = 猫头鹰
family-animals-rabbit = 兔子
    .short = 兔
family-animals-lion = 狮子
family-animals-elephant = 大象
    .short = 象
family-animals-monkey = 猴子
    .short = 猴
family-sea-fish = 小鱼
    .short = 鱼
family-sea-crab = 螃蟹
family-sea-octopus = 章鱼
family-sea-whale = 鲸鱼
    .short = 鲸
family-sea-turtle = 海龟
    .word = 乌龟
family-sea-shark = 鲨鱼
family-sea-shell = 贝壳

family-authors-alcott = 奥尔科特
    .plural = 奥尔科特的作品
family-authors-austen = 简·奥斯汀
    .plural = 奥斯汀的作品
    .short = 奥斯汀
family-authors-bronte = 夏洛蒂·勃朗特
    .plural = 勃朗特的作品
    .short = 勃朗特
family-authors-dickens = 狄更斯
    .plural = 狄更斯的作品
family-authors-eliot = 乔治·艾略特
    .plural = 艾略特的作品
    .short = 艾略特
family-authors-hugo = 雨果
    .plural = 雨果的作品
family-authors-poe = 爱伦·坡
    .plural = 爱伦·坡的作品
family-authors-shakespeare = 莎士比亚
    .plural = 莎士比亚的作品
family-authors-stevenson = 史蒂文森
    .plural = 史蒂文森的作品
family-authors-tagore = 泰戈尔
    .plural = 泰戈尔的作品
family-authors-tolstoy = 托尔斯泰
    .plural = 托尔斯泰的作品
family-authors-twain = 马克·吐温
    .plural = 马克·吐温的作品
family-authors-verne = 凡尔纳
    .plural = 凡尔纳的作品

## Happy Families. Each surname is a real one that suits the trade.

member-mr = { FORM($family, "surname") }爸爸
member-mrs = { FORM($family, "surname") }妈妈
member-master = { FORM($family, "surname") }哥哥
member-miss = { FORM($family, "surname") }妹妹
family-happy-families-bun = 面包师包家
    .surname = 包
    .plural = 包家的牌
    .short = 包家
    .trade = 面包师
family-happy-families-bloom = 园丁花家
    .surname = 花
    .plural = 花家的牌
    .short = 花家
    .trade = 园丁
family-happy-families-plank = 木匠林家
    .surname = 林
    .plural = 林家的牌
    .short = 林家
    .trade = 木匠
family-happy-families-pill = 医生康家
    .surname = 康
    .plural = 康家的牌
    .short = 康家
    .trade = 医生
family-happy-families-furrow = 农民田家
    .surname = 田
    .plural = 田家的牌
    .short = 田家
    .trade = 农民
family-happy-families-hook = 渔民江家
    .surname = 江
    .plural = 江家的牌
    .short = 江家
    .trade = 渔民
family-happy-families-brush = 画家颜家
    .surname = 颜
    .plural = 颜家的牌
    .short = 颜家
    .trade = 画家
family-happy-families-button = 裁缝布家
    .surname = 布
    .plural = 布家的牌
    .short = 布家
    .trade = 裁缝
family-happy-families-chalk = 老师文家
    .surname = 文
    .plural = 文家的牌
    .short = 文家
    .trade = 老师
family-happy-families-ladle = 厨师汤家
    .surname = 汤
    .plural = 汤家的牌
    .short = 汤家
    .trade = 厨师
family-happy-families-stamp = 邮递员封家
    .surname = 封
    .plural = 封家的牌
    .short = 封家
    .trade = 邮递员

page-decks-title = 自制牌组 · 去钓鱼
page-decks-heading = 自制牌组
page-decks-intro = 粘贴词表，打开电子表格或文档，或者添加照片，就能开玩或打印。
page-decks-unopened = 页面打不开
page-decks-try-again = 重试
page-decks-back = 牌组

page-decks-words = 你的词表
page-decks-open-file = 打开文件
page-decks-words-help = 每行是一类。只写一个词，会做成四张相同的牌。用逗号、短横线或单元格隔开的词各做一张牌，其中的表情符号会当作图片。
page-decks-words-placeholder =
    猫 - cat
    狗 - dog
    青蛙 - frog
page-decks-notices = 词表的读取情况
page-decks-corrections = 你的更正
page-decks-undo = 撤销：{ $correction }
page-decks-go-to-row = 转到第{ $row }行
page-decks-bad-option = 牌组有一个选项无法使用。
page-decks-reset = 重置牌组选项
page-decks-encoding = 文件编码
page-decks-encoding-automatic = 自动

page-decks-examples = 试试：
page-decks-example-words = 识字卡
page-decks-example-words-list =
    识字卡

    日
    月
    水
    火
    山
    石
    田
    禾
page-decks-example-vocabulary = 英语单词
page-decks-example-vocabulary-list =
    厨房里

    中文 - 英语 - 图片
    面包 - bread - 🥖
    奶酪 - cheese - 🧀
    鸡蛋 - egg - 🥚
    牛奶 - milk - 🥛
    苹果 - apple - 🍎
    胡萝卜 - carrot - 🥕
    蛋糕 - cake - 🍰
    勺子 - spoon - 🥄
    蜂蜜 - honey - 🍯
    盐 - salt - 🧂
page-decks-example-verbs = 不规则动词
page-decks-example-verbs-list =
    不规则动词

    swim, swam, swum
    write, wrote, written
    begin, began, begun
    fly, flew, flown
    cut, cut, cut
    speak, spoke, spoken
    drink, drank, drunk
    grow, grew, grown

page-decks-preview = 预览
page-decks-preview-empty = 你的牌会显示在这里。
page-decks-preview-mend = 把词表改好，牌就会重新显示。
page-decks-families = 类别
page-decks-size = { $families }类，共{ $cards }张牌。
page-decks-size-picked = 从{ $listed }类中抽取{ $families }类，共{ $cards }张牌。
page-decks-show-all = 显示全部{ $count }类
page-decks-show-fewer = 收起
page-decks-download = 下载牌组
page-decks-download-spreadsheet = 存为电子表格
page-decks-file-nameless = 牌组

page-decks-options = 选项
page-decks-name = 牌组名称
page-decks-ask-by = 用哪一列提问
page-decks-ask-by-heading = { $word }（{ $heading }）
page-decks-ask-by-column = { $word }（第{ $number }列）
page-decks-voice = 朗读语言
page-decks-voice-for-heading = “{ $heading }”的朗读语言
page-decks-voice-for-column = 第{ $number }列的朗读语言
page-decks-voice-device = 跟随设备
page-decks-pick = 随机抽几类
page-decks-pick-all = 全部{ $count }类
page-decks-pick-again = 重新抽

page-decks-dialogue = 对话
page-decks-dialogue-help = 玩家用正在学的语言说的话。选择以下语言时，没填的会自动补上：{ $languages }。
page-decks-dialogue-language = 对话语言
page-decks-dialogue-as-words = 和词语相同
page-decks-question = 问句（用{ "{}" }代表词语）
page-decks-yes = 有牌时
page-decks-no = 没有时
page-decks-go-fish = 让对方钓鱼时
page-decks-usual-question = 你有{ "{}" }吗？
page-decks-usual-yes = 有，给你。
page-decks-usual-no = 对不起，没有。
page-decks-usual-go-fish = 没有，去钓鱼吧！
page-decks-exchange = 对话示例

page-decks-print = 打印
page-decks-for-class = 用于课堂
page-decks-play = 开玩
page-decks-words-first = 请先输入或粘贴一些词语。
page-decks-mend-row = 第{ $row }行需要修改。
page-decks-no-deck = 还做不成牌组。
page-decks-choose-some = 词表太长，一个牌组放不下。请选其中一部分。

page-decks-own = 我的牌组
page-decks-ready = 现成可打印
page-decks-open = 打开
page-decks-open-named = 打开{ $name }
page-decks-print-named = 打印{ $name }
page-decks-remove-named = 移除{ $name }

page-decks-print-title = { $name }：钓鱼卡牌
page-decks-print-heading = 打印“{ $name }”
page-decks-paper = 纸张
page-decks-paper-a4 = A4
page-decks-paper-letter = Letter
page-decks-backs = 牌背图案
page-decks-backs-detail = 用于双面打印。
page-decks-download-sheet = 下载打印页
page-decks-file-cards = { $name }-卡牌
page-decks-pages = 要打印的页面
page-decks-cards-unloaded = 牌没有加载出来，请刷新页面。
page-decks-unprintable = 这些牌还不能打印
page-decks-change-rules = 修改规则

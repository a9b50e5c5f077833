page-language = 语言
page-facts = { LIST($facts, separator: "，") }
page-name = 去钓鱼
page-front = 首页
page-brand = 去钓鱼：首页
page-pages = 页面
page-to-light = 切换到浅色
page-to-dark = 切换到深色
page-close = 关闭
page-cancel = 取消
page-save = 保存
page-back = 返回
page-dismiss = 知道了
page-try-again = 重试
page-problem = 哎呀，鱼跑了
page-offline = 连不上游戏。请检查网络后重试。
page-failed = 服务器没能完成操作（错误{ $status }）。
page-dropped = 连接断开了，你的对局不会丢。
page-in-line =
    { $ahead ->
        [0] 正在等待服务器…
       *[other] 服务器正忙，正在排队。你前面还有 { $ahead } 位。
    }
page-hold-down = 请大人长按这个按钮。
page-joker-red = 大王
page-joker-black = 小王
page-decks = 牌组
page-review = 复盘
page-window = { $title } · 去钓鱼
page-notes = { LIST($notes, separator: " · ") }
page-cards = { $count }张牌
page-file-unopened = 无法作为文件打开。请重新选择，或者换一个。

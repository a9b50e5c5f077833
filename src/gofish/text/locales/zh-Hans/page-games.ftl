page-games = 我的对局
page-games-tab = 我的对局 · { page-name }
page-games-about = 这些对局只保存在这个浏览器里。想转到别的设备或交给俱乐部，请保存为文件。
page-games-loading = 正在查找你的对局……
page-games-none = 你打完的每一局和它的复盘都会在这里。
page-games-play = 玩一局
page-games-add = 从文件添加
page-games-save-all = 全部保存
page-games-list = 对局
page-games-standings = 排行榜
page-games-game = 玩法
page-games-all = 全部玩法
page-games-since = 起始日期
page-games-none-match = 这段时间没有对局。
page-games-more = 显示更早的对局
page-games-undated = 无日期
page-games-won = 获胜
page-games-review = 复盘：{ $game }，{ $date }
page-games-review-file = 从文件复盘
page-games-save = 保存为文件：{ $game }，{ $date }
page-games-remove = 移除：{ $game }，{ $date }
page-games-remove-title = 移除这一局？
page-games-remove-text = 这一局会从这台设备和排行榜上消失，只有保存过的文件才能找回。
page-games-remove-yes = 移除
page-games-added =
    { $count ->
        [0] 没有添加任何对局。
       *[other] 已添加{ $count }局。
    }
page-games-repeats = 有{ $count }局原本就在，只算一次。
page-games-left-out = { $file }中未添加的内容：{ $why }
page-games-too-large = 文件太大，无法在这里打开。
page-games-unknown-file = 这个对局文件已损坏，或者来自更新的版本。
page-games-storage-blocked = 浏览器不允许保存对局，可能是开了无痕模式。
page-games-storage-full = 这台设备存不下更多对局了。请先保存为文件，再移除一些。
page-games-gone = 这台设备上没有保存这一局。
page-games-after = 共{ $count }局
page-games-only-bots = 这些对局里只有机器人，机器人不上榜。
page-games-column-name = 玩家
page-games-column-games = 局数
page-games-column-wins = 胜局
page-games-column-claims-right = 报对
page-games-column-claims-wrong = 报错
page-games-column-rating = 等级分
page-games-on-ratings = 每人从1000分起步。赢的对手越强，加分越多；局数还少时，等级分会估得保守一些。

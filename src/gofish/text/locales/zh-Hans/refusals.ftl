refusal-name-blank = 名字里至少要有一个文字、数字或符号。
refusal-name-too-long = 名字最多{ $most }个字符。
refusal-name-unprintable = 名字里不能有控制字符：{ $name }。
refusal-bad-picture = 请从提供的头像里选一个。

refusal-unknown-bot = 没有叫{ $given }的机器人。可选的机器人有：{ $names }。
refusal-deal-players = 这副牌是{ $players }人玩的，不是{ $count }人。
refusal-unseats = 这样{ $name }就没有座位了。
refusal-teacher-only = 只有老师能更改课堂的玩法。
refusal-class-too-large = 一个课堂最多{ $most }桌。
refusal-seats-empty = 还有{ $count }个空位。请等人入座，或者添加机器人。
refusal-already-started = 这一桌已经开局了。

refusal-host-only = 只有房主能这样做。
refusal-present-only = 只有在这一桌的人能这样做。
refusal-seated-only = 只有入座的玩家能这样做。
refusal-own-seat-only = 只有这个座位的玩家本人能这样做。
refusal-hosting-computer-only = 只有在主机上才能这样做。

refusal-table-full = 这一桌已经坐满了。
refusal-no-seat = 这一桌没有这个座位。
refusal-seat-taken = 这个座位有人了。
refusal-nobody-there = 这个座位上没有真人玩家。
refusal-queue-full = 等座位的人已经太多了。
refusal-no-longer-asking = 对方已经不再等座位了。
refusal-no-room = 这种玩法不能再加人了。
refusal-still-here = { $name }还在线。
refusal-not-a-bot = 只有机器人的座位可以让出来。
refusal-not-until-next-game = 这个座位要到下一局才能让出来。

refusal-transfer-pending = 已经有人在申请这个座位了。
refusal-transfer-lapsed = 这个座位申请已经失效。
refusal-another-must-answer = 这个申请必须由另一位玩家答复。
refusal-only-they-can-answer = { $name }离开不满{ $seconds }秒时，只能由本人答复。
refusal-device-has-no-place = 这台设备在这一桌已经没有位置了。
refusal-seat-moved = { $name }的座位已转到另一台设备。
refusal-not-approved = 你的座位申请没有通过。
refusal-removed = 你已经不在这一桌了。
refusal-too-many-windows = 打开这个座位的窗口太多了。

refusal-not-started = 还没有开局。
refusal-not-over = 这一局还没结束。
refusal-deal-unfinished = 只有打完的牌才能重打。
refusal-moved-on = 局面已经变了，请看一看再打。
refusal-cannot-claim = 现在不能报牌。
refusal-held = { $name }正在报牌，马上继续。
refusal-hold-used = 让大家等你的时间用完了，不过你仍然可以报牌。
refusal-hints-off = 这一桌不提供提示。
refusal-no-record-yet = 本局结束后才有牌谱。
refusal-no-record = 这一桌没有打完过这一局。
refusal-too-long-to-review = 这一局太长，无法在浏览器里复盘。请试试`gofish review FILE`。

refusal-not-found = 这个地址没有内容。
refusal-no-table = 没有这个桌号。牌桌{ $days }天没人玩就会关闭。
refusal-damaged-table = 这一桌保存的对局已损坏，无法打开。
refusal-connection-closed = 与牌桌的连接已关闭。
refusal-no-invitation = 允许手机加入后，别人才能连上这台服务器。
refusal-no-network = 这台电脑没有联网。请连上Wi-Fi后重试。
refusal-bad-host = 这台服务器不接受{ $name }这个主机名。管理员可以用--allow-host或--public-url来允许。
refusal-bad-origin = 其他网站的页面不能使用这台服务器。

refusal-too-many-requests = 请求太频繁了，请稍后重试。
refusal-too-many-openings = 从这里开的牌桌太多了，请稍后重试。
refusal-too-many-guesses = 从这里输错代码的次数太多了，请稍后重试。
refusal-too-many-pages = 从这个地址打开的页面太多了。
refusal-too-many-players = 这台服务器的玩家已经满了。
refusal-too-many-tables = 这台服务器的牌桌已经满了，请稍后再来。
refusal-storage-limit = 这台服务器的空间不足：已存有{ NUMBER($games) }局游戏，上限（storage_mb）是{ $limit } MB。正在进行的对局不受影响。请告诉管理员。
refusal-too-many-onlookers = 这一桌的观众已经满了。
refusal-too-large = 内容太大了：上限是{ NUMBER($limit) } KiB。
refusal-too-slow = 请求传输超时。
refusal-too-much-work = 计算量超出了服务器的限制。
refusal-busy = 服务器正忙，请稍后重试。
refusal-too-busy-for-a-table = 服务器太忙，暂时不能再开桌。请过一分钟再试。
refusal-worker-unstarted = 服务器的工作进程无法启动（{ $cause }），请重试。
refusal-worker-died = 服务器的工作进程意外退出（退出码{ $code }），请重试。
refusal-storage-failed = 服务器存储出错（{ $cause }），没有做任何更改。请告诉管理员，然后重试。
refusal-server-error = 服务器出了点问题。

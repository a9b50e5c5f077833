notice-joined = { $name }入座了。
notice-left = { $name }离开了。
notice-left-to-bot = { $name }离开了，由机器人接替。
notice-removed = 房主移出了{ $name }。
notice-removed-to-bot = 房主移出了{ $name }，由机器人接替。
notice-host = { $name }成为了房主。
notice-maker-is-host = 开桌的人重新成为房主。
notice-stand-in = 机器人正在替{ $name }打。
notice-back = { $name }回来了。
notice-transfer-asked = 有人请求把{ $name }的座位转到另一台设备。
notice-transfer-asked-by = { $by }请求把{ $name }的座位转到另一台设备。
notice-moved-by = 经{ $by }同意，{ $name }的座位已转到另一台设备。
notice-moved-by-host = 经房主同意，{ $name }的座位已转到另一台设备。
notice-moved-alone = { $name }的座位已转到另一台设备，当时没有人在场确认。
notice-not-moved-by = { $by }拒绝了转移{ $name }座位的请求。
notice-not-moved-by-host = 房主拒绝了转移{ $name }座位的请求。
notice-taken-back = { $name }在原来的设备上收回了座位。
notice-queued = { $name }想要一个座位。
notice-accepted = { $name }下一局入座。
notice-took-over = { $name }接替了机器人{ $bot }。
notice-dealt = 第{ $number }局的牌发好了。
notice-known-deal = 这是一副已知的牌：可能有人看过所有的牌。
notice-open-hands = 本局明牌：入座的人都能看到所有手牌。
notice-won = { $names }赢了第{ $number }局。
notice-team-won =
    { $team ->
        [0] 星星队赢了第{ $number }局。
       *[1] 月亮队赢了第{ $number }局。
    }
notice-tied = 第{ $number }局打平了。
notice-abandoned = 房主结束了本局。
notice-verbatim = { $text }

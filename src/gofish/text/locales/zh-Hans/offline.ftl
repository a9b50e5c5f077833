offline-no-table = 这台设备上没有这一局。
offline-unreadable = 浏览器不允许游戏读取已保存的内容。
offline-elsewhere = 这一局已在另一个标签页打开。点“重试”就能在这里玩。
offline-part-missing = 游戏的这一部分还没有下载。请联网后重试。
offline-failed = 游戏出了点问题。

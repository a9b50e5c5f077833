note-guest-bot = 外来机器人

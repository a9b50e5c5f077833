note-guest-bot = Gast-Bot

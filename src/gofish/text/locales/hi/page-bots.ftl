note-guest-bot = मेहमान बॉट

note-guest-bot = Robô convidado

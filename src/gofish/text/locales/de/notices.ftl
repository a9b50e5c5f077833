notice-joined = { $name } hat Platz genommen.
notice-left = { $name } ist gegangen.
notice-left-to-bot = { $name } ist gegangen. Ein Bot hat den Platz übernommen.
notice-removed = Die Spielleitung hat { $name } entfernt.
notice-removed-to-bot = Die Spielleitung hat { $name } entfernt. Ein Bot hat den Platz übernommen.
notice-host = { $name } hat jetzt die Spielleitung.
notice-maker-is-host = Wer den Tisch eröffnet hat, hat wieder die Spielleitung.
notice-stand-in = Ein Bot spielt für { $name }.
notice-back = { $name } ist wieder da.
notice-transfer-asked = Jemand möchte den Platz von { $name } auf ein anderes Gerät holen.
notice-transfer-asked-by = { $by } möchte den Platz von { $name } auf ein anderes Gerät holen.
notice-moved-by = Der Platz von { $name } ist jetzt auf einem anderen Gerät. { $by } hat es erlaubt.
notice-moved-by-host = Der Platz von { $name } ist jetzt auf einem anderen Gerät. Die Spielleitung hat es erlaubt.
notice-moved-alone = Der Platz von { $name } ist jetzt auf einem anderen Gerät. Es war niemand da, der es hätte erlauben können.
notice-not-moved-by = { $by } hat den Gerätewechsel für { $name } abgelehnt.
notice-not-moved-by-host = Die Spielleitung hat den Gerätewechsel für { $name } abgelehnt.
notice-taken-back = { $name } hat den Platz auf das vorige Gerät zurückgeholt.
notice-queued = { $name } möchte mitspielen.
notice-accepted = { $name } spielt in der nächsten Partie mit.
notice-took-over = { $name } hat für den Bot { $bot } übernommen.
notice-dealt = Partie { $number } ist ausgeteilt.
notice-known-deal = Diese Verteilung ist bekannt: Vielleicht hat jemand schon alle Karten gesehen.
notice-open-hands = Es wird offen gespielt: Alle am Tisch sehen jede Hand.
notice-won =
    { $names ->
        [one] { $names } hat
       *[other] { $names } haben
    } Partie { $number } gewonnen.
notice-team-won =
    { $team ->
        [0] Die Sterne haben Partie { $number } gewonnen.
       *[1] Die Monde haben Partie { $number } gewonnen.
    }
notice-tied = Partie { $number } ging unentschieden aus.
notice-abandoned = Die Spielleitung hat die Partie abgebrochen.
notice-verbatim = { $text }

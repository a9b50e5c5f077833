talk-addressed = { $name }, { $question }
talk-question-family = क्या आपके पास { FORM($family, "plural") } हैं?
talk-question-card = क्या आपके पास { $card } है?
talk-question-word = क्या आपके पास { $word } है?
talk-go-fish = जाओ, मछली पकड़ो!
talk-sorry = जी नहीं।
talk-here-you-are = हाँ, यह लीजिए।
talk-here-are =
    { $count ->
        [1] हाँ, एक है। यह लीजिए।
       *[other] हाँ, { count-in-words } हैं। ये लीजिए।
    }
talk-claim = { FORM($family, "oblique") } पर मेरा दावा है।
talk-written = { $name }: { $text }

talk-bare-no = नहीं।
talk-bare-yes = हाँ।
talk-bare-count = { count-in-words }।
talk-bare-foul = फ़ाउल।

dialogue-question = क्या आपके पास { "{}" } है?
dialogue-yes = हाँ, यह लीजिए।
dialogue-no = जी नहीं।
dialogue-go-fish = नहीं। जाओ, मछली पकड़ो!

talk-turn = { player-ki } बारी।
talk-turn-again = फिर से { player-ki } बारी।
talk-timeout = { player-ki } बारी का समय खत्म हो गया।
talk-pass = { player-ne } बारी { target-ko } दी।
talk-foul = फ़ाउल! { player-ke } पास { $none } नहीं है, इसलिए बारी बाईं ओर गई।
talk-dealt-you =
    { $count ->
        [1] आपको 1 पत्ता मिला।
       *[other] आपको { $count } पत्ते मिले।
    }
talk-dealt = पत्ते बँट गए।
talk-some-cards =
    { $count ->
        [1] एक पत्ता
       *[other] { count-in-words } पत्ते
    }
    .gender = { count-gender }
talk-draw = { player-ne } { $cards } { cards-drew }।
talk-refill = पत्ते खत्म होने पर { player-ne } { $cards } { cards-drew }।
talk-lucky = क्या किस्मत है! जो माँगा, वही निकला: { player-ko } तालाब से { $cards } { cards-came }।
talk-lay = { player-ne } { talk-with-jokers }{ $book } { book-made }!
talk-lay-for-points =
    { talk-lay } { $points ->
        [0] इसका कोई अंक नहीं।
        [1] 1 अंक मिला।
       *[other] { $points } अंक मिले।
    }
talk-book-of =
    { $pair ->
        [yes] { FORM($family, "oblique") } की जोड़ी
       *[no] { FORM($family, "oblique") } का सेट
    }
    .gender =
        { $pair ->
            [yes] feminine
           *[no] masculine
        }
talk-book-named = { talk-book-of }
    .gender = { talk-book-of.gender }
talk-with-jokers =
    { $jokers ->
        [0] { "" }
        [1] एक जोकर लगाकर{ " " }
       *[other] दोनों जोकर लगाकर{ " " }
    }
talk-spare =
    { player-ne } जोकर वाले सेट में { $cards } { FORM($cards, "gender") ->
        [feminine] रख दी
        [plural] रख दिए
       *[other] रख दिया
    }। इसका कोई अंक नहीं।
talk-skip = { player-ke } लिए माँगने को कोई नहीं बचा, इसलिए बारी बाईं ओर गई।

talk-claim-was = दावा: { LIST($holdings, separator: "; ") }।
talk-claim-held = { LIST($holdings, separator: "; ") }।
talk-claim-in-fact = असल में { LIST($holdings, separator: "; ") }।
talk-has = { player-ke } पास { $cards } { cards-is }
talk-had = { player-ke } पास { $cards } { cards-was }
talk-claim-right = सही!
talk-claim-misplaced = गलत: सारे पत्ते टीम के पास थे, पर जैसे बताए वैसे नहीं।
talk-claim-wrong = गलत: कोई पत्ता दूसरी टीम के पास था।
talk-nobody-scores = अंक किसी को नहीं मिला।
talk-team-scores = अंक { team-named } को मिला।
talk-team-double = { team-named } को दो अंक मिले।

talk-move-ask = { target-se } { $what } माँगें
talk-move-pass = बारी { target-ko } दें
talk-move-claim = { FORM($family, "oblique") } पर दावा करें: { LIST($holdings, separator: "; ") }

talk-end-all-books = सारे सेट बन गए, बाज़ी खत्म।
talk-end-pond-and-hand = तालाब खाली है और एक हाथ भी, बाज़ी खत्म।
talk-end-first-out = एक हाथ खाली हो गया, बाज़ी खत्म।
talk-end-stall = { NUMBER($asks) } सवालों में न कोई पत्ता उठा, न सेट बना, इसलिए बाज़ी खत्म।
talk-end-claimed = सारे दावे हो गए, बाज़ी खत्म।
talk-end-majority = एक टीम को आधे से ज़्यादा अंक मिल गए, बाज़ी खत्म।
talk-teams-level = स्कोर { $score }–{ $score } से बराबर रहा, दोनों टीमें जीतीं।
talk-team-beat =
    { $team ->
        [0] टीम सितारा ने टीम चाँद को { $high }–{ $low } से हराया!
       *[1] टीम चाँद ने टीम सितारा को { $high }–{ $low } से हराया!
    }
talk-win = { player-ne } { $score } बनाकर बाज़ी जीत ली!
talk-shared-win = { $players } ने बराबर { $score } बनाकर साथ में बाज़ी जीती!
talk-tie-break = स्कोर बराबर था, इसलिए फ़ैसला इससे हुआ कि हाथ में ज़्यादा पत्ते किसके हैं: { $counts }।
talk-tally = { FORM($what, "label") } { $count }
talk-points = { player-ke } अंक: { $points }।
talk-points-for = { player-ke } अंक: { $points } ({ $books })।
score-books = { $count } सेट
score-pairs =
    { $count ->
        [1] 1 जोड़ी
       *[other] { $count } जोड़ियाँ
    }
score-points = { $count } अंक
teams-line = टीमें: { $stars } (सितारा) बनाम { $moons } (चाँद)।

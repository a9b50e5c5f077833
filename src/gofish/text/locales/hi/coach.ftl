hint-word-cards = “{ $word }” के पत्ते
    .oblique = “{ $word }”
    .gender = plural
hint-the-word-cards = “{ $word }” के सारे पत्ते
    .oblique = “{ $word }” के पत्तों
    .label = “{ $word }”
    .gender = plural
hint-at-least = कम से कम { $held }
    .gender = { FORM($held, "gender") }
hint-percent =
    { $bound ->
        [under] { NUMBER($chance, style: "percent") } से कम
        [over] { NUMBER($chance, style: "percent") } से ज़्यादा
        [about] करीब { NUMBER($chance, style: "percent") }
       *[exact] { NUMBER($chance, style: "percent") }
    }

hint-suggestion = { $move }।
hint-holds-asked = { player-ne } { $family } { family-had-asked }, और तब से ऐसा कोई पत्ता दिया नहीं है।
hint-holds-asked-card = { player-ne } { FORM($all, "oblique") } में से एक पत्ता माँगा था, और तब से ऐसा कोई पत्ता दिया नहीं है।
hint-holds-won = { player-ne } { $family } { family-had-asked } और पत्ता मिल गया था। अब उनके पास { $held } { held-is }।
hint-holds-fished = { player-ne } { $family } { family-had-asked } और तालाब से वही पत्ता निकला। अब उनके पास { $held } { held-is }।
hint-holds-deduced = अब तक के खेल से साफ़ है कि { player-ke } पास { $held } { held-is }।
hint-has-won = { player-ko } माँगने पर { $cards } { cards-came } { cards-was }, जो अब भी उनके पास { count-is }।
hint-has-fished = { player-ko } तालाब से { $cards } { cards-came } { cards-was }, जो अब भी उनके पास { count-is }।
hint-has-deduced = हिसाब लगाएँ तो { $cards } { player-ke } ही पास { cards-is }।
hint-lacks-gave-card = { player-ne } { $card } { card-had-given }, { hint-card-since }।
hint-lacks-gave = { player-ne } अपने हाथ से { $all } { all-had-given }, { hint-family-since }।
hint-lacks-foul = { player-ne } हाथ में न होते हुए { $family } माँगकर फ़ाउल किया था, { hint-family-since }।
hint-lacks-asked-card = { player-ne } खुद { $card } { card-had-asked }, { hint-card-since }।
hint-lacks-denied-card = { player-ne } { FORM($card, "oblique") } के लिए मना किया था, { hint-card-since }।
hint-lacks-denied = { player-ne } { FORM($family, "oblique") } के लिए मना किया था, { hint-family-since }।
hint-card-since =
    { $drawn ->
        [0] और तब से वह पत्ता हाथ में आया नहीं है
       *[other] { hint-drawn-since }
    }
hint-family-since =
    { $drawn ->
        [0] और तब से ऐसा कोई पत्ता हाथ में आया नहीं है
       *[other] { hint-drawn-since }
    }
hint-drawn-since =
    { $drawn ->
        [1] पर तब से 1 अनदेखा पत्ता उठाया है
       *[other] पर तब से { $drawn } अनदेखे पत्ते उठाए हैं
    }
hint-own = आपके पास { $held } { held-is }।
hint-own-book =
    आपके पास { $held } { held-is }, इसलिए पत्ता मिलते ही { $pair ->
        [yes] जोड़ी बन जाएगी
       *[no] सेट बन जाएगा
    }।
hint-chance = पत्ता मिलने की संभावना { $chance } है।
hint-best-chance = पत्ता मिलने की संभावना { $chance } है, और इससे ज़्यादा किसी सवाल में नहीं।
hint-poor-chance = सवाल शायद खाली जाए: पत्ता मिलने की संभावना { $chance } है।
hint-best-poor-chance = सवाल शायद खाली जाए: पत्ता मिलने की संभावना { $chance } है, पर इससे ज़्यादा किसी सवाल में नहीं।
hint-sure-to-hit = पत्ता मिलना पक्का है।
hint-longest = आपके पास { $held } { held-is }, और इससे ज़्यादा पत्ते किसी और तरह के नहीं हैं।
hint-draws = सवाल खाली गया, तो भी तालाब से एक पत्ता मिलेगा।
hint-draws-quietly = सवाल खाली गया, तो भी तालाब से एक पत्ता मिलेगा, और किसी को कुछ नया पता नहीं चलेगा।
hint-draws-book =
    उस पत्ते से { $pair ->
        [yes] जोड़ी
       *[no] सेट
    } बनने की संभावना { $chance } है।
hint-exposed = सबको पता है कि आपके पास { $family } { family-is }, इसलिए इस सवाल से कोई खास भेद नहीं खुलेगा।
hint-would-show = { target-se } { $what } माँगने पर मिलने की संभावना { $chance } है, पर सबको पता चल जाएगा कि आपके पास { $family } { family-is }, और वे पत्ते आपसे छिन सकते हैं।
hint-hands-over = { target-se } { $what } माँगने पर मिलने की संभावना { $chance } है, पर सवाल खाली गया तो बारी { target-ko } मिल जाएगी।
hint-taken-back = { target-se } { $what } माँगने पर मिलना पक्का है, पर सेट न बना तो कोई भी वे सारे पत्ते आपसे ले सकता है।
hint-could-take = बारी मिलते ही { player-ke } लिए { $cards } ले जाना पक्का है।
hint-no-hit = अभी किसी भी सवाल से आपको पत्ता नहीं मिल सकता।
hint-signal = इस सवाल से सबको पता चलेगा कि आपके पास { $card } नहीं है, पर उसी { rule-unit } का कोई और पत्ता है।
hint-lucky-draw = सवाल खाली गया तो तालाब से पत्ता उठेगा, जिसमें { count-cards } { count-is }। माँगा हुआ पत्ता निकला तो बारी आपकी ही रहेगी।
hint-sure-claim = आपको पक्का पता है कि { $all } किस-किस के पास हैं।
hint-guess = इस दावे में इतना हिस्सा अंदाज़े का है: { $cards }।
hint-forced-guess = दावे के सिवा कोई चाल नहीं बची, और इसमें इतना हिस्सा अंदाज़े का है: { $cards }।
hint-hand-size = { player-ke } पास { count-cards } { count-is }।

aid-nothing = खेल से अभी किसी के हाथ के बारे में कुछ पक्का पता नहीं चला।
aid-including = { $held } (जिनमें { $cards } { cards-is })
    .gender = { FORM($held, "gender") }
aid-holds =
    { player-ke } पास { aid-holdings } { $holdings ->
        [1]
            { LIST($holdings, "gender") ->
                [feminine-plural] हैं
                [plural] हैं
               *[other] है
            }
       *[other] हैं
    }।
aid-lacks = { player-ke } पास { LIST($families, type: "or") } नहीं हैं।
aid-lacks-cards = { player-ke } पास { aid-missing } नहीं है।
aid-holdings =
    { $nested ->
        [yes] { LIST($holdings, separator: "; ") }
       *[no] { $holdings }
    }
aid-missing =
    { $nested ->
        [yes] { LIST($missing, separator: "; ") }
       *[no] { LIST($missing, type: "or") }
    }

review-holds =
    { player-ke } पास { aid-holdings } { $holdings ->
        [1]
            { LIST($holdings, "gender") ->
                [feminine] थी
                [feminine-plural] थीं
                [plural] थे
               *[other] था
            }
       *[other] थे
    }।
review-lacks =
    { player-ke } पास { LIST($families, type: "or") } नहीं { LIST($families, "gender") ->
        [feminine-plural] थीं
       *[other] थे
    }।
review-lacks-cards =
    { player-ke } पास { aid-missing } नहीं { LIST($missing, "gender") ->
        [feminine] थी
       *[other] था
    }।
review-holds-asked = { player-ne } { $family } { family-had-asked }, और तब से ऐसा कोई पत्ता दिया नहीं था।
review-holds-asked-card = { player-ne } { FORM($all, "oblique") } में से एक पत्ता माँगा था, और तब से ऐसा कोई पत्ता दिया नहीं था।
review-holds-won = { player-ne } { $family } { family-had-asked } और पत्ता मिल गया था। हाथ में { $held } { held-was }।
review-holds-fished = { player-ne } { $family } { family-had-asked } और तालाब से वही पत्ता निकला था। हाथ में { $held } { held-was }।
review-holds-deduced = तब तक के खेल से साफ़ था कि { player-ke } पास { $held } { held-was }।
review-has-won = { player-ko } माँगने पर { $cards } { cards-came } { cards-was }, जो तब भी हाथ में { cards-was }।
review-has-fished = { player-ko } तालाब से { $cards } { cards-came } { cards-was }, जो तब भी हाथ में { cards-was }।
review-has-deduced =
    { $player ->
        [you] आपके पास { $cards } { cards-was }।
       *[other] हिसाब लगाएँ तो { $cards } { $player } के ही पास { cards-was }।
    }
review-lacks-gave-card = { player-ne } { $card } { card-had-given }, { review-card-since }।
review-lacks-gave = { player-ne } अपने हाथ से { $all } { all-had-given }, { review-family-since }।
review-lacks-foul = { player-ne } हाथ में न होते हुए { $family } माँगकर फ़ाउल किया था, { review-family-since }।
review-lacks-asked-card = { player-ne } खुद { $card } { card-had-asked }, { review-card-since }।
review-lacks-denied-card = { player-ne } { FORM($card, "oblique") } के लिए मना किया था, { review-card-since }।
review-lacks-denied = { player-ne } { FORM($family, "oblique") } के लिए मना किया था, { review-family-since }।
review-lacks-deduced-card = हिसाब लगाएँ तो { player-ke } पास { $card } नहीं { card-was }।
review-lacks-deduced = हिसाब लगाएँ तो { player-ke } पास { $family } नहीं { family-was }।
review-card-since =
    { $drawn ->
        [0] और तब से वह पत्ता हाथ में आया नहीं था
       *[other] { review-drawn-since }
    }
review-family-since =
    { $drawn ->
        [0] और तब से ऐसा कोई पत्ता हाथ में आया नहीं था
       *[other] { review-drawn-since }
    }
review-drawn-since =
    { $drawn ->
        [1] पर तब से 1 अनदेखा पत्ता उठाया था
       *[other] पर तब से { $drawn } अनदेखे पत्ते उठाए थे
    }
review-own = { player-ke } पास { $held } { held-was }।
review-own-book =
    { player-ke } पास { $held } { held-was }, इसलिए पत्ता मिलते ही { $pair ->
        [yes] जोड़ी बन जाती
       *[no] सेट बन जाता
    }।
review-sure-to-hit = पत्ता मिलना पक्का था।
review-cannot-hit = इस सवाल से पत्ता मिल ही नहीं सकता था।
review-chance = पत्ता मिलने की संभावना { $chance } थी।
review-bluff = वह पत्ता पहले से { player-ke } पास था, यानी सवाल एक झाँसा था।
review-sure-claim = { player-ko } पक्का पता चल सकता था कि { $all } किस-किस के पास हैं।
review-guess = इस दावे में इतना हिस्सा अंदाज़े का था: { $cards }।
review-forced-guess = { player-ke } पास दावे के सिवा कोई चाल नहीं थी, और इसमें इतना हिस्सा अंदाज़े का था: { $cards }।
review-hand-size =
    { $count ->
        [1] { player-ke } पास 1 पत्ता था।
       *[other] { player-ke } पास { $count } पत्ते थे।
    }

review-namesake = { $name } ({ $number })
review-known-deal = ये पत्ते जाने-पहचाने थे: यही बाज़ी पहले खेली जा चुकी थी।
review-open-hands = यह बाज़ी खुले पत्तों से खेली गई थी।
review-quick = यह झटपट रिव्यू है: इसमें संभावनाएँ नहीं हैं, सिर्फ़ वही है जो खेल में साफ़ दिखा।
review-unfinished =
    { $count ->
        [1] बाज़ी 1 चाल के बाद अधूरी है।
       *[other] बाज़ी { $count } चालों के बाद अधूरी है।
    }
review-too-long = इस बाज़ी में { NUMBER($count) } चालें हैं, और रिव्यू ज़्यादा से ज़्यादा { NUMBER($most) } का होता है।
review-no-asks = { player-ne } कुछ नहीं माँगा।
review-hits = { player-ne } { $asks } बार माँगा, और { $hits } बार पत्ता मिला।
review-expected-hits = { player-ko } जो दिख रहा था, उसके हिसाब से औसतन { NUMBER($expected, minimumFractionDigits: 1) } बार मिलता।

review-title-deal = पत्ते बँटे
review-title-ask = { player-ne } { target-se } { $what } { what-asked }
review-title-pass = { player-ne } बारी { target-ko } दी
review-title-claim = { player-ne } { FORM($all, "oblique") } पर दावा किया

review-draw =
    { player-ne } { talk-some-cards } { $count ->
        [1] उठाया
       *[other] उठाए
    }: { $drawn }।
review-refill = पत्ते खत्म होने पर { review-draw }

review-passed-title = पक्का पत्ता छोड़ा: { $what }
review-passed = चाल { $moves } पर { player-ke } पास { target-se } { $what } माँगने का मौका था।
review-passed-often = चाल { $first } से चाल { $last } के बीच { $count } बार { player-ke } पास { target-se } { $what } माँगने का मौका था।
review-passed-taken = { player-ne } चाल { $move } पर यह मौका ले लिया।
review-passed-left =
    { $finished ->
        [yes] बाज़ी खत्म होने तक यह मौका बना रहा।
       *[no] रिकॉर्ड खत्म होने तक यह मौका बना रहा।
    }
review-passed-mistake =
    { $pair ->
        [yes] इससे जोड़ी बन जाती, जो फिर चाल { $move } पर { player-ne } बना ली।
       *[no] इससे सेट बन जाता, जो फिर चाल { $move } पर { player-ne } बना लिया।
    }
review-passed-lost = चाल { $move } पर मौका निकल गया।
review-hopeless-title = सवाल जिसे खाली जाना ही था: { $what }
review-hopeless = { review-title-ask }।
review-hopeless-signal = ऐसा सवाल जान-बूझकर भी किया जाता है, साथियों को कुछ बताने या अगली बारी किसकी हो यह चुनने के लिए।
review-hopeless-bluff = ऐसा सवाल जान-बूझकर भी किया जाता है, अपने बाकी पत्ते छिपाए रखने के लिए।
review-claim-title = दावा जो हिसाब से बनता था: { FORM($all, "label") }
review-claim-held =
    { player-ke } पास { $all } { FORM($all, "gender") ->
        [feminine-plural] थीं
       *[other] थे
    }।
review-claim-left =
    { $finished ->
        [yes] बाज़ी खत्म होने तक किसी ने यह दावा नहीं किया।
       *[no] रिकॉर्ड खत्म होने तक किसी ने यह दावा नहीं किया।
    }
review-claim-lost = { player-ne } चाल { $move } पर गलत दावा किया, और अंक हाथ से गया।
review-claim-gift = { player-ne } चाल { $move } पर गलत दावा किया। अंक { team-named } को मिला।
review-claim-at-once = { player-ne } तुरंत दावा कर दिया।
review-claim-later = { player-ne } चाल { $move } पर दावा किया।

puzzle-unknown = ऐसी कोई पहेली नहीं है।

puzzle-who = { $held } पक्का किसके पास { held-is }?
puzzle-hit = ऐसा सवाल ढूँढें जिससे पत्ता मिलना पक्का हो।
puzzle-claim = { FORM($all, "oblique") } पर दावा करें: कौन-सा पत्ता किसके पास है?
puzzle-missed =
    { $wrongly ->
        [yes] आपकी बाज़ी की चाल { $move } पर यह दावा गलत निकला था। इसका हिसाब लगाया जा सकता था।
       *[no] आपकी बाज़ी की चाल { $move } पर यह दावा किया जा सकता था।
    }

puzzle-rule-hold = वही नंबर माँगा जा सकता है जो हाथ में हो।
puzzle-rule-hand-over = जिससे माँगा जाए, उसे उस नंबर के सारे पत्ते देने होते हैं।
puzzle-rule-book = हर नंबर के चार पत्ते हैं। चारों हाथ में आते ही नीचे रख दिए जाते हैं।
puzzle-rule-dealt = तालाब नहीं है: खेल का हर पत्ता किसी न किसी के हाथ में है।
puzzle-rule-hold-card = दूसरी टीम से एक पत्ता माँगा जाता है, और उसी हाफ़-सूट का कोई पत्ता हाथ में होना चाहिए।
puzzle-rule-lack = अपने ही हाथ का पत्ता नहीं माँगा जा सकता।
puzzle-rule-bluff = इस टेबल पर अपने ही हाथ का पत्ता माँगकर झाँसा दिया जा सकता है।

puzzle-latest-play = अभी-अभी जो हुआ, उसी क्रम में।
puzzle-some-asks = { LIST($families, "oblique") } के सवाल, क्रम से। सवाल 1 के बाद ये पत्ते बस उतने ही इधर-उधर हुए हैं जितना यहाँ दिखाया है।
puzzle-no-clues = इसमें किसी सवाल की ज़रूरत नहीं है।
puzzle-ask = { review-title-ask }।

puzzle-must-have = { player-ke } पास पक्का { $held } { held-is }।
puzzle-must-have-card = { $card } पक्का { player-ke } पास है।
puzzle-sure-hit = { target-se } { $what } माँगने पर मिलना पक्का है।
puzzle-cannot-have = ऐसा हो ही नहीं सकता कि { player-ke } पास { $family } हों।
puzzle-cannot-have-card = ऐसा हो ही नहीं सकता कि { player-ke } पास { $card } हो।
puzzle-unproved = इसका कोई सबूत नहीं कि { player-ke } पास { $family } { family-is }।
puzzle-unproved-card = इसका कोई सबूत नहीं कि { player-ke } पास { $card } है।
puzzle-other-deal = यह भी हर सुराग से मेल खाता है: { LIST($holdings, separator: "; ") }।
puzzle-drawn-unseen = जो पत्ता देखा नहीं, उसका भरोसा नहीं।
puzzle-never-asked = यहाँ { player-ne } { FORM($family, "oblique") } के लिए नहीं पूछा, और ऐसे जो पत्ते आपको नहीं दिखते, वे सब कहीं और हो सकते हैं।

puzzle-own = { FORM($all, "oblique") } में से आपके पास सिर्फ़ { $cards } { cards-is }।
puzzle-empty = { $players } के पास कोई पत्ता नहीं है।
puzzle-asked = { player-ne } { $family } { family-had-asked } और तब से ऐसा कोई पत्ता दिया नहीं, इसलिए उनके पास { $held } { held-is }।
puzzle-needed = माँगने के लिए { player-ke } पास { FORM($all, "oblique") } में से एक पत्ता होना ज़रूरी था, और वह अब भी है।
puzzle-needed-unmoved = सवाल { $number } के लिए { player-ke } पास { FORM($all, "oblique") } में से एक पत्ता होना ज़रूरी था। उस समय { LIST($holdings, separator: "; ") }। यानी { player-ke } पास कोई और पत्ता था, और वह अब भी है।
puzzle-got = { $family } माँगने के लिए { player-ke } पास ऐसा एक पत्ता पहले से होना ज़रूरी था। फिर { $more } और मिलने के बाद कोई दिया नहीं, इसलिए उनके पास { $held } { held-is }।
puzzle-neither = { player-ne } { $card } { card-had-asked } और { $target } ने मना किया, इसलिए वह पत्ता दोनों के पास नहीं है।
puzzle-no-book = { player-ke } पास ज़्यादा से ज़्यादा { $held } { held-is }, क्योंकि पूरा सेट तुरंत नीचे रख दिया जाता है।

puzzle-room = { player-ke } पास सिर्फ़ { count-cards } { count-is }, यानी ज़्यादा से ज़्यादा { $held }।
puzzle-room-left = { player-ke } पास सिर्फ़ { count-cards } { count-is }, और उनमें इतना पता है: { $known }। तो बची जगह में ज़्यादा से ज़्यादा { $held } { held-is }।
puzzle-full = { player-ke } पास सिर्फ़ { count-cards } { count-is }, और ऊपर इसका पूरा हिसाब हो चुका है।
puzzle-fill = खेल में अब सिर्फ़ { LIST($families, "label") } बाकी हैं, और { player-ke } पास { count-cards } { count-is }।
puzzle-placed = इससे { FORM($all, "oblique") } का पूरा हिसाब हो गया।
puzzle-leftover = तालाब खाली है, और { $held } कहीं न कहीं तो हैं ही।
puzzle-nobody-else = { $card } किसी और के पास होना मुमकिन नहीं, इसलिए वह { player-ke } पास है।
puzzle-only = यानी जिस पत्ते के दम पर { player-ne } माँगा, वह { $card } ही है।
puzzle-crowd = यानी जिन पत्तों के दम पर { $players } ने माँगा, वे { $cards } ही हैं, चाहे जो जिसके पास हो। ये पत्ते किसी और के पास नहीं हैं।
puzzle-so-holds = यानी { player-ke } पास { $held } { held-is }।
puzzle-so-has-cards = यानी { player-ke } पास { $cards } { cards-is }।
puzzle-so-lacks = यानी { player-ke } पास { $family } नहीं { family-is }।
puzzle-so-lacks-card = यानी { player-ke } पास { $card } नहीं है।

terminal-puzzle-how = लिस्ट से कोई नंबर या नाम लिखें। जवाब के लिए { $give_up }, और बाहर जाने के लिए “{ typing-words-quit }”।
terminal-puzzle-who-has = { $card } किसके पास है?
terminal-puzzle-listed = { $label }: { LIST($items, separator: ", ") }
terminal-puzzle-none-missed = उस बाज़ी में ऐसा कोई दावा नहीं छूटा जिसकी पहेली बने।

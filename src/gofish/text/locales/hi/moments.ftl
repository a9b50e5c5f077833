moment-title-mistake = गलती
moment-title-good-choice = बढ़िया चाल
moment-title-good-luck = अच्छी किस्मत
moment-title-bad-luck = खराब किस्मत

moment-played = { $title }।
moment-claim-chance = दावा सही होने की संभावना { $chance } थी।
moment-result-hit = जो माँगा, मिल गया।
moment-result-miss = सवाल खाली गया।
moment-result-fished = सवाल खाली गया, पर तालाब से वही पत्ता निकला जो माँगा था।
moment-result-drew-book = सवाल खाली गया, पर तालाब का पत्ता काम आ गया।
moment-result-foul = यह फ़ाउल था।
moment-result-right = दावा सही था।
moment-result-wrong = दावा गलत था।
moment-book =
    { FORM($book, "gender") ->
        [feminine] इससे { $book } बन गई।
       *[other] इससे { $book } बन गया।
    }

moment-expert-same = एक्सपर्ट भी यही करता।
moment-expert-ask = एक्सपर्ट { target-se } { $what } माँगता।
moment-expert-pass = एक्सपर्ट बारी { target-ko } देता।
moment-expert-claim = एक्सपर्ट { FORM($all, "oblique") } पर ऐसे दावा करता: { LIST($holdings, separator: "; ") }।
moment-expert-wait = एक्सपर्ट इंतज़ार करता।

moment-chance = जीत की संभावना { $chance } थी।
moment-either-way = दोनों तरह से जीत की संभावना { $chance } थी।
moment-chances = जीत की संभावना इस चाल से { $chance } थी, और एक्सपर्ट की चाल से { $other }।
moment-too-close = कहना मुश्किल है कि कौन-सी बेहतर थी: जीत की संभावना इस चाल से { $chance } थी, और एक्सपर्ट की चाल से { $other }।
moment-next-best = जीत की संभावना इस चाल से { $chance } थी, और दूसरी सबसे अच्छी चाल से { $other }।
moment-luck-at-once = फिर किस्मत से वह { $chance } हो गई।
moment-luck-later = चाल { $move } तक, किस्मत और दूसरों के खेल से वह { $chance } हो गई।
moment-luck-end =
    { $result ->
        [win] आखिर में जीत हुई।
        [tie] आखिर में बाज़ी बराबर रही।
       *[loss] आखिर में हार हुई।
    }

terminal-moments = बाज़ी के अहम मोड़
terminal-moments-of = { $name }:
terminal-moments-none = कोई चाल खास नहीं रही।
terminal-moment = चाल { $number }। { $title }।
terminal-moments-whole = हर चाल और हर खास बात के लिए: gofish review FILE --whole
terminal-moments-go = किसी चाल पर जाने के लिए उसका नंबर लिखें, या शुरुआत के लिए 0।

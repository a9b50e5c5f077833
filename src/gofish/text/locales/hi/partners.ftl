rank-1 = एक
    .latin = ek
number-card = { $number }
    .plural = { $number } के पत्ते
    .plural-oblique = { $number }
    .gender = group

talk-book-sum = { $first } और { $second } मिलाकर { $total } की जोड़ी
    .gender = feminine
talk-book-partners = { FORM($first, "oblique") } और { FORM($second, "oblique") } की जोड़ी
    .gender = feminine
hint-holds-partner = { player-ne } { $family } { family-had-asked }, यानी उनके पास { $held } { held-is }।
review-holds-partner = { player-ne } { $family } { family-had-asked }, यानी हाथ में { $held } { held-was }।

rule-aim-sum = सेट बनाएँ। सेट यानी दो पत्ते जिनका जोड़ { $total } हो, जैसे { $first } और { $second }।
rule-aim-partners = सेट बनाएँ। सेट यानी दो पत्ते जिनकी जोड़ी बनती हो, जैसे “{ $first }” और “{ $second }”।
rule-ask-sum = किसी एक खिलाड़ी से वह नंबर माँगें जो आपके किसी पत्ते के साथ मिलकर { $total } बनाए।
rule-ask-partner = किसी एक खिलाड़ी से अपने किसी पत्ते का जोड़ीदार माँगें।
rule-hit-one = उनके पास हुआ, तो एक पत्ता आपको मिलेगा और बारी फिर आपकी।
rule-foul-partner = ऐसा पत्ता माँगना फ़ाउल है जो आपके किसी पत्ते का जोड़ीदार न हो: बारी बाईं ओर जाती है।
rule-odd-fewer-dealt = पत्ते इतने नहीं हैं कि सबको { $usual } देकर तालाब भी बचे, इसलिए हर खिलाड़ी के हिस्से में { count-cards } { count-is }।
option-pair-with = जोड़ी यानी
option-pair-with-same = एक जैसे दो पत्ते
option-pair-with-partner = दो जोड़ीदार, जैसे 3 और 7

book-of-partners = { $first } + { $second }
terminal-ask-sum = अपना एक पत्ता चुनें, और वह नंबर माँगें जो उसके साथ { $total } बनाए।
terminal-ask-partner = अपना एक पत्ता चुनें, और उसका जोड़ीदार माँगें।
terminal-hint-partner = { target-se } अपने “{ $card }” का जोड़ीदार माँगकर देखें।

### Hindi. This translation is model-made, and native speakers haven't checked it yet.
###
### Glossary: Go Fish = गो फ़िश, and the call is "जाओ, मछली पकड़ो!"; card = पत्ता at the table, कार्ड when
### making a deck; deck = गड्डी; book = सेट; pair = जोड़ी; partner card = जोड़ीदार; teammate = साथी;
### pond = तालाब; rank = नंबर; suit = रंग; half-suit = हाफ़-सूट (छोटा, बड़ा); family = परिवार;
### to ask for = माँगना; an ask = सवाल; hit = पत्ता मिलना; sure hit = पक्का पत्ता; miss = खाली जाना;
### claim = दावा; turn = बारी; move = चाल; pass = बारी देना; a game = खेल, and one deal of it बाज़ी;
### point = अंक; host = होस्ट; seat = सीट; table = टेबल; hint = हिंट; clue = सुराग; signal = इशारा;
### review = रिव्यू; finding = खास बात; house rules = अपने नियम; pupil = विद्यार्थी; a class's lesson =
### पीरियड; row = पंक्ति; line = लाइन.
###
### A player's gender is never known, so no verb agrees with one. Sentences use ने, को, के पास, the
### passive, the subjunctive or a polite हैं. The reader is आप.
###
### No sentence asks for a .latin form. It is there so that the word can be typed in Latin letters.
### CLDR puts 0 in the category "one", but people say "0 पत्ते", so counts select on [1].

language-name = हिन्दी
you = आप
nameless = आप
player-numbered = खिलाड़ी { $number }
team-0 = सितारा
team-1 = चाँद
points-to-win = { $count } अंक पर जीत

bot-name-finn = सागर
    .latin = Sagar
    .latin-long = Saagar
bot-name-coral = मोती
    .latin = Moti
bot-name-marlin = लहर
    .latin = Lahar
    .latin-spoken = Lehar
bot-name-pearl = सीपी
    .latin = Seepi
    .latin-short = Sipi
bot-name-gill = बादल
    .latin = Badal
    .latin-long = Baadal
bot-name-sandy = रिमझिम
    .latin = Rimjhim
bot-name-ray = झरना
    .latin = Jharna
bot-name-wade = नीर
    .latin = Neer
    .latin-short = Nir

picture-fox = लोमड़ी
picture-panda = पांडा
picture-tiger = बाघ
picture-koala = कोआला
picture-unicorn = यूनिकॉर्न
picture-frog = मेंढक
picture-monkey = बंदर
picture-rabbit = खरगोश
picture-owl = उल्लू
picture-dinosaur = डायनासोर
picture-butterfly = तितली
picture-ladybird = लेडीबग
picture-rocket = रॉकेट
picture-rainbow = इंद्रधनुष
picture-sunflower = सूरजमुखी
picture-strawberry = स्ट्रॉबेरी

sentences = { LIST($sentences, separator: " ") }
pieces = { LIST($pieces, separator: "") }
capitalised = { CAPITAL($text) }

corner-A = A
corner-J = J
corner-Q = Q
corner-K = K

## Only for other messages

count-in-words =
    { $count ->
        [1] एक
        [2] दो
        [3] तीन
        [4] चार
        [5] पाँच
        [6] छह
        [7] सात
        [8] आठ
        [9] नौ
        [10] दस
       *[other] { $count }
    }
count-cards =
    { $count ->
        [1] 1 पत्ता
       *[other] { $count } पत्ते
    }
count-is =
    { $count ->
        [1] है
       *[other] हैं
    }
team-named =
    { $team ->
        [0] टीम { team-0 }
       *[1] टीम { team-1 }
    }

### A noun has .plural, and .oblique and .plural-oblique for use before का, से and the like. Its .gender
### is feminine, or is left out. A family that is counted in पत्ते has "group" there, and an author
### "books". What wraps a noun has a .gender of feminine, plural or feminine-plural, or else is masculine.

card-the = { $card }
    .oblique = { FORM($card, "oblique") }
    .gender = { FORM($card, "gender") }
card-a = { $card }
    .oblique = { FORM($card, "oblique") }
    .gender = { FORM($card, "gender") }
card-numbered = { $card } { $number }
    .latin = { FORM($card, "latin") } { $number }
    .gender = { FORM($card, "gender") }
card-title = “{ $title }”
    .gender = feminine
word-quoted = “{ $word }”
cards-listed =
    { $either ->
        [yes] { LIST($cards, type: "or") }
       *[no] { $cards }
    }
    .gender = plural
cards-of-suit =
    { $either ->
        [yes] { $suit } में { LIST($ranks, type: "or") }
       *[no] { $suit } में { $ranks }
    }
    .gender = plural
# .label is for a list of families, where "के पत्ते" after each would be a mouthful.
family-plural = { FORM($family, "plural") }
    .oblique = { FORM($family, "plural-oblique") }
    .label =
        { FORM($family, "gender") ->
            [group] { $family }
            [books] { $family }
           *[other] { FORM($family, "plural") }
        }
    .gender = { family-gender-plural }
family-the =
    { FORM($family, "gender") ->
        [group] { FORM($family, "oblique") } के सारे पत्ते
        [books] { $family } की सारी किताबें
        [feminine] सारी { FORM($family, "plural") }
       *[other] सारे { FORM($family, "plural") }
    }
    .oblique = { FORM($family, "plural-oblique") }
    .label = { family-plural.label }
    .gender = { family-gender-plural }
# With a count of 0, the sentence supplies नहीं.
family-count =
    { $count ->
        [0] { family-single }
        [1] { family-single }
       *[other]
            { FORM($family, "gender") ->
                [group] { FORM($family, "oblique") } के { count-in-words } पत्ते
                [books] { $family } की { count-in-words } किताबें
               *[other] { count-in-words } { FORM($family, "plural") }
            }
    }
    .gender =
        { $count ->
            [1]
                { FORM($family, "gender") ->
                    [books] feminine
                   *[other] { FORM($family, "gender") }
                }
           *[other] { family-gender-plural }
        }
word-count =
    { $count ->
        [0] “{ $word }” का कोई पत्ता
        [1] “{ $word }” का एक पत्ता
       *[other] “{ $word }” के { count-in-words } पत्ते
    }
    .gender = { count-gender }
family-own = { $name }
    .plural = { $plural }
    .gender = group

playing-card =
    { FORM($rank, "gender") ->
        [feminine] { $suit } की { $rank }
       *[other] { $suit } का { $rank }
    }
    .oblique =
        { FORM($rank, "gender") ->
            [feminine] { $suit } की { $rank }
           *[other] { $suit } के { FORM($rank, "oblique") }
        }
    .gender = { FORM($rank, "gender") }
# A rank's .number is there to be typed, in Make Ten too.
rank-A = इक्का
    .oblique = इक्के
    .plural = इक्के
    .plural-oblique = इक्कों
rank-2 = दुक्की
    .plural = दुक्कियाँ
    .plural-oblique = दुक्कियों
    .gender = feminine
    .number = दो
    .latin = do
rank-3 = तिक्की
    .plural = तिक्कियाँ
    .plural-oblique = तिक्कियों
    .gender = feminine
    .number = तीन
    .latin = teen
rank-4 = चौका
    .oblique = चौके
    .plural = चौके
    .plural-oblique = चौकों
    .number = चार
    .latin = char
    .latin-long = chaar
rank-5 = पंजा
    .oblique = पंजे
    .plural = पंजे
    .plural-oblique = पंजों
    .number = पाँच
    .latin = panch
    .latin-long = paanch
rank-6 = छक्का
    .oblique = छक्के
    .plural = छक्के
    .plural-oblique = छक्कों
    .number = छह
    .number-old = छः
    .number-spoken = छे
    .latin = chhah
    .latin-spoken = chhe
rank-7 = सत्ता
    .oblique = सत्ते
    .plural = सत्ते
    .plural-oblique = सत्तों
    .number = सात
    .latin = saat
rank-8 = अट्ठा
    .oblique = अट्ठे
    .plural = अट्ठे
    .plural-oblique = अट्ठों
    .number = आठ
    .latin = aath
rank-9 = नहला
    .oblique = नहले
    .plural = नहले
    .plural-oblique = नहलों
    .number = नौ
    .latin = nau
rank-10 = दहला
    .oblique = दहले
    .plural = दहले
    .plural-oblique = दहलों
    .number = दस
    .latin = das
rank-J = गुलाम
    .plural-oblique = गुलामों
rank-Q = बेगम
    .plural = बेगमें
    .plural-oblique = बेगमों
    .gender = feminine
rank-K = बादशाह
    .plural-oblique = बादशाहों
suit-C = चिड़ी
    .gender = feminine
suit-D = ईंट
    .gender = feminine
suit-H = पान
suit-S = हुकुम
joker-red = लाल जोकर
    .latin = lal joker
    .latin-long = laal joker
joker-black = काला जोकर
    .oblique = काले जोकर
    .latin = kala joker
    .latin-long = kaala joker
half-suit-low =
    { FORM($suit, "gender") ->
        [feminine] छोटी { $suit }
       *[other] छोटा { $suit }
    }
    .oblique =
        { FORM($suit, "gender") ->
            [feminine] छोटी { $suit }
           *[other] छोटे { $suit }
        }
    .plural = { $suit } के छोटे पत्ते
    .plural-oblique = { half-suit-low.oblique }
    .gender = group
half-suit-high =
    { FORM($suit, "gender") ->
        [feminine] बड़ी { $suit }
       *[other] बड़ा { $suit }
    }
    .oblique =
        { FORM($suit, "gender") ->
            [feminine] बड़ी { $suit }
           *[other] बड़े { $suit }
        }
    .plural = { $suit } के बड़े पत्ते
    .plural-oblique = { half-suit-high.oblique }
    .gender = group
half-suit-eights = अट्ठे और जोकर
    .oblique = अट्ठे-जोकर
    .plural-oblique = अट्ठे-जोकर
    .gender = group
    .latin = atthe aur joker

deck-standard = ताश
deck-no-faces = इक्के से दहले तक
deck-ace-to-seven = इक्के से सत्ते तक
deck-literature-48 = हाफ़-सूट, अट्ठों के बिना
deck-literature-54 = हाफ़-सूट, अट्ठे और जोकर
deck-literature-no-sevens = हाफ़-सूट, सत्तों के बिना
deck-animals = जानवर
deck-sea = समंदर
deck-authors = लेखक
deck-happy-families = सुखी परिवार
deck-one-to-nine = एक से नौ

family-animals-cat = बिल्ली
    .plural = बिल्लियाँ
    .plural-oblique = बिल्लियों
    .gender = feminine
    .latin = billi
family-animals-dog = कुत्ता
    .oblique = कुत्ते
    .plural = कुत्ते
    .plural-oblique = कुत्तों
    .latin = kutta
    .latin-plural = kutte
family-animals-pig = सूअर
    .plural-oblique = सूअरों
    .latin = suar
family-animals-cow = गाय
    .plural = गायें
    .plural-oblique = गायों
    .gender = feminine
    .latin = gaay
    .latin-short = gai
family-animals-horse = घोड़ा
    .oblique = घोड़े
    .plural = घोड़े
    .plural-oblique = घोड़ों
    .latin = ghoda
    .latin-plural = ghode
family-animals-sheep = भेड़
    .plural = भेड़ें
    .plural-oblique = भेड़ों
    .gender = feminine
    .latin = bhed
family-animals-duck = बत्तख
    .plural = बत्तखें
    .plural-oblique = बत्तखों
    .gender = feminine
    .short = बतख
    .latin = battakh
    .latin-short = batakh
family-animals-frog = मेंढक
    .plural-oblique = मेंढकों
    .latin = mendhak
family-animals-owl = उल्लू
    .plural-oblique = उल्लुओं
    .latin = ullu
family-animals-rabbit = खरगोश
    .plural-oblique = खरगोशों
    .latin = khargosh
family-animals-lion = शेर
    .plural-oblique = शेरों
    .latin = sher
family-animals-elephant = हाथी
    .plural-oblique = हाथियों
    .latin = hathi
    .latin-long = haathi
family-animals-monkey = बंदर
    .plural-oblique = बंदरों
    .old = बन्दर
    .latin = bandar
family-sea-fish = मछली
    .plural = मछलियाँ
    .plural-oblique = मछलियों
    .gender = feminine
    .latin = machhli
    .latin-short = machli
family-sea-crab = केकड़ा
    .oblique = केकड़े
    .plural = केकड़े
    .plural-oblique = केकड़ों
    .latin = kekda
    .latin-plural = kekde
family-sea-octopus = ऑक्टोपस
    .plain = आक्टोपस
family-sea-whale = व्हेल
    .gender = feminine
family-sea-turtle = कछुआ
    .oblique = कछुए
    .plural = कछुए
    .plural-oblique = कछुओं
    .latin = kachhua
    .latin-short = kachua
family-sea-shark = शार्क
    .gender = feminine
family-sea-shell = शंख
    .plural-oblique = शंखों
    .latin = shankh

family-authors-alcott = लुइसा मे ऑलकट
    .plural = लुइसा मे ऑलकट की किताबें
    .plural-oblique = लुइसा मे ऑलकट की किताबों
    .gender = books
family-authors-austen = जेन ऑस्टिन
    .plural = जेन ऑस्टिन की किताबें
    .plural-oblique = जेन ऑस्टिन की किताबों
    .gender = books
family-authors-bronte = शार्लट ब्रॉन्टे
    .plural = शार्लट ब्रॉन्टे की किताबें
    .plural-oblique = शार्लट ब्रॉन्टे की किताबों
    .gender = books
family-authors-dickens = चार्ल्स डिकेंस
    .plural = चार्ल्स डिकेंस की किताबें
    .plural-oblique = चार्ल्स डिकेंस की किताबों
    .gender = books
family-authors-eliot = जॉर्ज एलियट
    .plural = जॉर्ज एलियट की किताबें
    .plural-oblique = जॉर्ज एलियट की किताबों
    .gender = books
family-authors-hugo = विक्टर ह्यूगो
    .plural = विक्टर ह्यूगो की किताबें
    .plural-oblique = विक्टर ह्यूगो की किताबों
    .gender = books
family-authors-poe = एडगर एलन पो
    .plural = एडगर एलन पो की किताबें
    .plural-oblique = एडगर एलन पो की किताबों
    .gender = books
family-authors-shakespeare = विलियम शेक्सपियर
    .plural = विलियम शेक्सपियर की किताबें
    .plural-oblique = विलियम शेक्सपियर की किताबों
    .gender = books
family-authors-stevenson = रॉबर्ट लुई स्टीवेंसन
    .plural = रॉबर्ट लुई स्टीवेंसन की किताबें
    .plural-oblique = रॉबर्ट लुई स्टीवेंसन की किताबों
    .gender = books
family-authors-tagore = रवींद्रनाथ टैगोर
    .plural = रवींद्रनाथ टैगोर की किताबें
    .plural-oblique = रवींद्रनाथ टैगोर की किताबों
    .gender = books
family-authors-tolstoy = लियो टॉल्स्टॉय
    .plural = लियो टॉल्स्टॉय की किताबें
    .plural-oblique = लियो टॉल्स्टॉय की किताबों
    .gender = books
family-authors-twain = मार्क ट्वेन
    .plural = मार्क ट्वेन की किताबें
    .plural-oblique = मार्क ट्वेन की किताबों
    .gender = books
family-authors-verne = जूल्स वर्न
    .plural = जूल्स वर्न की किताबें
    .plural-oblique = जूल्स वर्न की किताबों
    .gender = books

member-mr = { FORM($family, "surname") } अंकल
    .latin = { FORM($family, "latin") } uncle
member-mrs = { FORM($family, "surname") } आंटी
    .latin = { FORM($family, "latin") } aunty
    .gender = feminine
member-master = { FORM($family, "surname") } भैया
    .latin = { FORM($family, "latin") } bhaiya
member-miss = { FORM($family, "surname") } दीदी
    .latin = { FORM($family, "latin") } didi
    .gender = feminine
family-happy-families-bun = पाववाला बेकर
    .surname = पाववाला
    .oblique = पाववाला परिवार
    .plural = पाववाला परिवार के पत्ते
    .plural-oblique = पाववाला परिवार
    .gender = group
    .latin = Pavwala
family-happy-families-bloom = फूलवाला माली
    .surname = फूलवाला
    .oblique = फूलवाला परिवार
    .plural = फूलवाला परिवार के पत्ते
    .plural-oblique = फूलवाला परिवार
    .gender = group
    .latin = Phoolwala
family-happy-families-plank = आरीवाला बढ़ई
    .surname = आरीवाला
    .oblique = आरीवाला परिवार
    .plural = आरीवाला परिवार के पत्ते
    .plural-oblique = आरीवाला परिवार
    .gender = group
    .latin = Aariwala
family-happy-families-pill = दवावाला डॉक्टर
    .surname = दवावाला
    .oblique = दवावाला परिवार
    .plural = दवावाला परिवार के पत्ते
    .plural-oblique = दवावाला परिवार
    .gender = group
    .latin = Dawawala
family-happy-families-furrow = खेतवाला किसान
    .surname = खेतवाला
    .oblique = खेतवाला परिवार
    .plural = खेतवाला परिवार के पत्ते
    .plural-oblique = खेतवाला परिवार
    .gender = group
    .latin = Khetwala
family-happy-families-hook = जालवाला मछुआरा
    .surname = जालवाला
    .oblique = जालवाला परिवार
    .plural = जालवाला परिवार के पत्ते
    .plural-oblique = जालवाला परिवार
    .gender = group
    .latin = Jaalwala
family-happy-families-brush = रंगवाला पेंटर
    .surname = रंगवाला
    .oblique = रंगवाला परिवार
    .plural = रंगवाला परिवार के पत्ते
    .plural-oblique = रंगवाला परिवार
    .gender = group
    .latin = Rangwala
family-happy-families-button = बटनवाला दर्ज़ी
    .surname = बटनवाला
    .oblique = बटनवाला परिवार
    .plural = बटनवाला परिवार के पत्ते
    .plural-oblique = बटनवाला परिवार
    .gender = group
    .latin = Batanwala
family-happy-families-chalk = चॉकवाला टीचर
    .surname = चॉकवाला
    .oblique = चॉकवाला परिवार
    .plural = चॉकवाला परिवार के पत्ते
    .plural-oblique = चॉकवाला परिवार
    .gender = group
    .latin = Chalkwala
family-happy-families-ladle = तवावाला रसोइया
    .surname = तवावाला
    .oblique = तवावाला परिवार
    .plural = तवावाला परिवार के पत्ते
    .plural-oblique = तवावाला परिवार
    .gender = group
    .latin = Tawawala
family-happy-families-stamp = टिकटवाला डाकिया
    .surname = टिकटवाला
    .oblique = टिकटवाला परिवार
    .plural = टिकटवाला परिवार के पत्ते
    .plural-oblique = टिकटवाला परिवार
    .gender = group
    .latin = Ticketwala

## Only for other messages

family-single =
    { FORM($family, "gender") ->
        [group] { FORM($family, "oblique") } का { count-single } पत्ता
        [books] { $family } की { count-single } किताब
       *[other] { count-single } { $family }
    }
count-single =
    { $count ->
        [0] कोई
       *[other] एक
    }
family-gender-plural =
    { FORM($family, "gender") ->
        [feminine] feminine-plural
        [books] feminine-plural
       *[other] plural
    }
count-gender =
    { $count ->
        [1] masculine
       *[other] plural
    }

## A player with a postposition, which is joined to आप

player-ne =
    { $player ->
        [you] आपने
       *[other] { $player } ने
    }
player-ko =
    { $player ->
        [you] आपको
       *[other] { $player } को
    }
player-ke =
    { $player ->
        [you] आपके
       *[other] { $player } के
    }
player-ki =
    { $player ->
        [you] आपकी
       *[other] { $player } की
    }
target-se =
    { $target ->
        [you] आपसे
       *[other] { $target } से
    }
target-ko =
    { $target ->
        [you] आपको
       *[other] { $target } को
    }

## Verbs that agree with an argument, which each is named after

what-asked =
    { FORM($what, "gender") ->
        [feminine] माँगी
        [feminine-plural] माँगीं
        [plural] माँगे
       *[other] माँगा
    }
family-had-asked =
    { FORM($family, "gender") ->
        [feminine-plural] माँगी थीं
        [plural] माँगे थे
       *[other] माँगा था
    }
family-is =
    { FORM($family, "gender") ->
        [feminine-plural] हैं
        [plural] हैं
       *[other] है
    }
family-was =
    { FORM($family, "gender") ->
        [feminine-plural] थीं
        [plural] थे
       *[other] था
    }
card-had-asked =
    { FORM($card, "gender") ->
        [feminine] माँगी थी
       *[other] माँगा था
    }
card-had-given =
    { FORM($card, "gender") ->
        [feminine] दे दी थी
       *[other] दे दिया था
    }
card-was =
    { FORM($card, "gender") ->
        [feminine] थी
       *[other] था
    }
cards-is =
    { FORM($cards, "gender") ->
        [plural] हैं
       *[other] है
    }
cards-was =
    { FORM($cards, "gender") ->
        [feminine] थी
        [plural] थे
       *[other] था
    }
cards-drew =
    { FORM($cards, "gender") ->
        [feminine] उठाई
        [plural] उठाए
       *[other] उठाया
    }
cards-came =
    { FORM($cards, "gender") ->
        [feminine] मिली
        [plural] मिले
       *[other] मिला
    }
held-is =
    { FORM($held, "gender") ->
        [feminine-plural] हैं
        [plural] हैं
       *[other] है
    }
held-was =
    { FORM($held, "gender") ->
        [feminine] थी
        [feminine-plural] थीं
        [plural] थे
       *[other] था
    }
all-had-given =
    { FORM($all, "gender") ->
        [feminine-plural] दे दी थीं
       *[other] दे दिए थे
    }
book-made =
    { FORM($book, "gender") ->
        [feminine] बनाई
       *[other] बनाया
    }

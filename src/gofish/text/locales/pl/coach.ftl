## Only for other messages

coach-has =
    { $player ->
        [you] Masz
       *[other] { $player } ma
    }
coach-lacks =
    { $player ->
        [you] Nie masz
       *[other] { $player } nie ma
    }
coach-genitive =
    { FORM($player, "declension") ->
        [declined] { FORM($player, "genitive") }
       *[other] gracza { $player }
    }
coach-from =
    { $player ->
        [you] Z twojej strony
       *[other] Ze strony { coach-genitive }
    }
coach-from-hand =
    { $player ->
        [you] Z twojej ręki
       *[other] Z ręki { coach-genitive }
    }
coach-asks =
    { $player ->
        [you] Pytasz
       *[other] { $player } pyta
    }
coach-claims =
    { $player ->
        [you] Deklarujesz
       *[other] { $player } deklaruje
    }
coach-can =
    { $player ->
        [you] Możesz
       *[other] { $player } może
    }
coach-book =
    { $pair ->
        [yes] parę
       *[no] komplet
    }

hint-word-cards = karty „{ $word }”
    .plural-genitive = kart „{ $word }”
hint-the-word-cards = karty „{ $word }”
    .plural-genitive = kart „{ $word }”
hint-at-least = co najmniej { $held }
    .accusative = co najmniej { FORM($held, "accusative") }
hint-percent =
    { $bound ->
        [under] poniżej { NUMBER($chance, style: "percent") }
        [over] ponad { NUMBER($chance, style: "percent") }
        [about] około { NUMBER($chance, style: "percent") }
       *[exact] { NUMBER($chance, style: "percent") }
    }

hint-suggestion = { CAPITAL($move) }.
hint-holds-asked = { coach-from } padło pytanie o { $family }, a potem żadna taka karta nie opuściła tej ręki.
hint-holds-asked-card = { coach-from } padło pytanie o kartę spośród { FORM($all, "plural-genitive") }, a potem żadna z nich nie opuściła tej ręki.
hint-holds-won = { coach-has } { FORM($held, "accusative") } po trafionym pytaniu o { $family }.
hint-holds-fished = { coach-has } { FORM($held, "accusative") } po pytaniu o { $family } i szczęśliwym połowie.
hint-holds-deduced =
    Z przebiegu gry wynika, że { $player ->
        [you] masz
       *[other] { $player } ma
    } { FORM($held, "accusative") }.
hint-has-won =
    { coach-has } nadal { FORM($cards, "accusative") } { $count ->
        [1] z trafionego pytania
       *[other] z trafionych pytań
    }.
hint-has-fished = { coach-has } nadal { FORM($cards, "accusative") } ze szczęśliwego połowu.
hint-has-deduced =
    Drogą eliminacji: { $player ->
        [you] masz
       *[other] { $player } ma
    } { FORM($cards, "accusative") }.
hint-lacks-gave-card = { coach-from-hand } oddano { FORM($card, "accusative") }, { hint-card-since }.
hint-lacks-gave = { coach-from-hand } oddano wszystkie { $all }, { hint-family-since }.
hint-lacks-foul = { coach-from } był faul (pytanie mimo braku { FORM($family, "plural-genitive") }), { hint-family-since }.
hint-lacks-asked-card = { coach-from } padło pytanie o { FORM($card, "accusative") }, { hint-card-since }.
hint-lacks-denied-card = { coach-from } padło „nie” na pytanie o { FORM($card, "accusative") }, { hint-card-since }.
hint-lacks-denied = { coach-from } padło „nie” na pytanie o { $family }, { hint-family-since }.
hint-card-since =
    { $drawn ->
        [0] a potem ta karta nie trafiła do tej ręki
       *[other] ale potem do tej ręki { hint-unseen-cards }
    }
hint-family-since =
    { $drawn ->
        [0] a potem żadna taka karta nie trafiła do tej ręki
       *[other] ale potem do tej ręki { hint-unseen-cards }
    }
hint-unseen-cards =
    { $drawn ->
        [one] trafiła { $drawn } nieznana karta
        [few] trafiły { $drawn } nieznane karty
       *[many] trafiło { $drawn } nieznanych kart
    }
hint-own = Masz { FORM($held, "accusative") }.
hint-own-book = Masz { FORM($held, "accusative") }, więc trafienie da { coach-book }.
hint-chance = Szansa trafienia: { $chance }.
hint-best-chance = Szansa trafienia: { $chance }. Żadne pytanie nie daje większej.
hint-poor-chance = Raczej spudłujesz. Szansa trafienia: { $chance }.
hint-best-poor-chance = Raczej spudłujesz. Szansa trafienia: { $chance }, ale żadne pytanie nie daje większej.
hint-sure-to-hit = Na pewno trafisz.
hint-longest = Masz { FORM($held, "accusative") } i z żadnej innej rodziny nie masz więcej kart.
hint-draws = Nawet po pudle dostajesz kartę ze stawu.
hint-draws-quietly = Nawet po pudle dostajesz kartę ze stawu, a pytanie nie zdradza nic nowego.
hint-draws-book = Szansa, że ta karta da { coach-book }: { $chance }.
hint-exposed = Wszyscy wiedzą, że masz { $family }, więc to pytanie niewiele zdradza.
hint-would-show = Możesz zapytać { target-accusative } o { FORM($what, "accusative") } (szansa: { $chance }), ale wtedy wszyscy się dowiedzą, że masz { $family }, i będą mogli ci je zabrać.
hint-hands-over = Możesz zapytać { target-accusative } o { FORM($what, "accusative") } (szansa: { $chance }), ale po pudle kolej przejdzie do { target-genitive }.
hint-taken-back = Możesz zapytać { target-accusative } o { FORM($what, "accusative") } i na pewno trafisz, ale jeśli nie będzie z tego kompletu, każdy może ci je wszystkie zabrać.
hint-could-take = W swojej kolejce { $player } może bez ryzyka zabrać { FORM($cards, "accusative") }.
hint-no-hit = Żadne twoje pytanie nie może trafić.
hint-signal =
    { $unit ->
        [half-suit] To pytanie mówi wszystkim, że nie masz { FORM($card, "genitive") }, ale masz inną kartę z tego półkoloru.
       *[family] To pytanie mówi wszystkim, że nie masz { FORM($card, "genitive") }, ale masz inną kartę z tej rodziny.
    }
hint-lucky-draw =
    Po pudle łowisz w stawie, w którym { $count ->
        [one] jest { $count } karta
        [few] są { $count } karty
       *[many] jest { $count } kart
    }, a szczęśliwy połów pozwala grać dalej.
hint-sure-claim = Wiesz na pewno, u kogo są wszystkie { $all }.
hint-guess = W tej deklaracji trzeba zgadnąć, kto ma { FORM($cards, "accusative") }.
hint-forced-guess = Pozostaje ci tylko deklaracja, a w niej trzeba zgadnąć, kto ma { FORM($cards, "accusative") }.
hint-hand-size =
    { coach-has } { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[many] { $count } kart
    }.

aid-nothing = Z gry nie wynika jeszcze nic pewnego o niczyich kartach.
aid-including = { $held } (w tym { $cards })
    .accusative = { FORM($held, "accusative") } (w tym { FORM($cards, "accusative") })
aid-holds =
    { coach-has } { $nested ->
        [yes] { LIST($holdings, "accusative", separator: "; ") }
       *[no] { LIST($holdings, "accusative") }
    }.
aid-lacks =
    { coach-lacks } { $families ->
        [2] { LIST($families, "plural-genitive", separator: " ani ") }
       *[other] { LIST($families, "plural-genitive", separator: ", ") }
    }.
aid-lacks-cards =
    { coach-lacks } { $nested ->
        [yes] { LIST($missing, "genitive", separator: "; ") }
       *[no] { aid-missing }
    }.
aid-missing =
    { $missing ->
        [2] { LIST($missing, "genitive", separator: " ani ") }
       *[other] { LIST($missing, "genitive", separator: ", ") }
    }

## A review is told in the present tense, so most of its clues are the hints' own sentences.

review-holds = { aid-holds }
review-lacks = { aid-lacks }
review-lacks-cards = { aid-lacks-cards }
review-holds-asked = { hint-holds-asked }
review-holds-asked-card = { hint-holds-asked-card }
review-holds-won = { hint-holds-won }
review-holds-fished = { hint-holds-fished }
review-holds-deduced = { hint-holds-deduced }
review-has-won = { hint-has-won }
review-has-fished = { hint-has-fished }
review-lacks-gave-card = { hint-lacks-gave-card }
review-lacks-gave = { hint-lacks-gave }
review-lacks-foul = { hint-lacks-foul }
review-lacks-asked-card = { hint-lacks-asked-card }
review-lacks-denied-card = { hint-lacks-denied-card }
review-lacks-denied = { hint-lacks-denied }
review-cannot-hit = To pytanie nie może trafić.
review-chance = { hint-chance }
review-guess = { hint-guess }
review-hand-size = { hint-hand-size }
review-has-deduced =
    { $player ->
        [you] Masz
       *[other] Drogą eliminacji: { $player } ma
    } { FORM($cards, "accusative") }.
review-lacks-deduced-card =
    Drogą eliminacji: { $player ->
        [you] nie masz
       *[other] { $player } nie ma
    } { FORM($card, "genitive") }.
review-lacks-deduced =
    Drogą eliminacji: { $player ->
        [you] nie masz
       *[other] { $player } nie ma
    } { FORM($family, "plural-genitive") }.
review-own = { coach-has } { FORM($held, "accusative") }.
review-own-book = { coach-has } { FORM($held, "accusative") }, więc trafienie dałoby { coach-book }.
review-sure-to-hit = To pytanie musi trafić.
review-bluff = { coach-has } już tę kartę, więc pytanie jest blefem.
review-sure-claim = { coach-can } bez zgadywania wskazać, u kogo są wszystkie { $all }.
review-forced-guess = { coach-can } już tylko deklarować i trzeba zgadnąć, kto ma { FORM($cards, "accusative") }.

review-namesake = { $name } ({ $number })
review-known-deal = To było znane rozdanie: grano je już wcześniej.
review-open-hands = Tę grę rozegrano w otwarte karty.
review-quick = To szybka analiza: nie podaje szans i wskazuje tylko to, co wprost wynikało z gry.
review-unfinished =
    Gra jest niedokończona, po { $count ->
        [one] { $count } ruchu
        [few] { $count } ruchach
       *[many] { $count } ruchach
    }.
review-too-long = Liczba ruchów w tej grze to { NUMBER($count) }, a analiza obejmuje najwyżej { NUMBER($most) }.
review-no-asks =
    { $player ->
        [you] Nie zadajesz
       *[other] { $player } nie zadaje
    } żadnego pytania.
review-hits =
    { $player ->
        [you] Trafiasz
       *[other] { $player } trafia
    } w { $hits } z { $asks ->
        [one] { $asks } pytania
        [few] { $asks } pytań
       *[many] { $asks } pytań
    }.
review-expected-hits =
    Przy tym, co { $player ->
        [you] widzisz
       *[other] widzi { $player }
    }, średnia to { NUMBER($expected, minimumFractionDigits: 1) } trafienia.

review-title-deal = Rozdanie
review-title-ask = { coach-asks } { target-accusative } o { FORM($what, "accusative") }
review-title-pass =
    { $player ->
        [you] Przekazujesz
       *[other] { $player } przekazuje
    } kolej do { target-genitive }
review-title-claim = { coach-claims } { $all }

review-draw =
    { $player ->
        [you] Dobierasz
       *[other] { $player } dobiera
    } { cards-accusative }: { LIST($drawn, "accusative") }.
review-refill =
    { $player ->
        [you] Nie masz już kart, więc dobierasz
       *[other] { $player } nie ma już kart, więc dobiera
    } { cards-accusative }: { LIST($drawn, "accusative") }.

review-passed-title = Pominięte pewne trafienie: { $what }
review-passed =
    { coach-can } zapytać { target-accusative } o { FORM($what, "accusative") } w { $moves ->
        [1] ruchu
       *[other] ruchach
    } { $moves }.
review-passed-often = { coach-can } zapytać { target-accusative } o { FORM($what, "accusative") } w { $count } ruchach, od ruchu { $first } do ruchu { $last }.
review-passed-taken =
    { $player ->
        [you] Korzystasz
       *[other] { $player } korzysta
    } z tej okazji w ruchu { $move }.
review-passed-left =
    Okazja trwa aż do końca { $finished ->
        [yes] gry
       *[no] zapisu
    }.
review-passed-mistake =
    Dałoby to { $pair ->
        [yes] parę, którą
       *[no] komplet, który
    } zamiast tego { $player ->
        [you] wykładasz ty
       *[other] wykłada { $player }
    } w ruchu { $move }.
review-passed-lost = Okazja przepada w ruchu { $move }.
review-hopeless-title = Pytanie bez szans: { $what }
review-hopeless = { coach-asks } { target-accusative } o { FORM($what, "accusative") }.
review-hopeless-signal = Takie pytanie może być celowe: żeby dać znak partnerom albo wybrać, kto zagra następny.
review-hopeless-bluff = Takie pytanie może być celowe: żeby nie zdradzić reszty kart.
review-claim-title = Deklaracja do wydedukowania: { $all }
review-claim-held = { coach-has } wszystkie { $all }.
review-claim-left =
    Nikt ich nie deklaruje aż do końca { $finished ->
        [yes] gry
       *[no] zapisu
    }.
review-claim-lost = { coach-claims } je błędnie w ruchu { $move } i punkt przepada.
review-claim-gift =
    { coach-claims } je błędnie w ruchu { $move }. Punkt dla { $team ->
        [0] Gwiazd
       *[1] Księżyców
    }.
review-claim-at-once = { coach-claims } je od razu.
review-claim-later = { coach-claims } je w ruchu { $move }.

### Arabic. This translation is model-made, and not yet checked by native speakers.
###
### Glossary
###   Go Fish (the name)  هيا نصطاد
###   "Go fish!"          إلى الصيد!
###   card                ورقة
###   deck                رزمة
###   hand                يد
###   pond                البركة
###   book                مجموعة
###   pair                زوج
###   family              عائلة
###   rank                رتبة
###   suit                نوع
###   half-suit           فئة (low صغار, high كبار)
###   wild joker          جوكر حر
###   ask                 طلب
###   hit                 إصابة
###   foul                مخالفة
###   claim               إعلان
###   pass                تمرير
###   deal                توزيع (one deal: توزيعة)
###   turn                دور
###   move                نقلة
###   game                لعبة (one playing of it: جولة)
###   table               طاولة
###   seat                مقعد
###   host                المضيف
###   bot                 روبوت
###   house rules         قواعد خاصة
###   hint                تلميح
###   clue                دليل
###   review              مراجعة
###   finding             ملاحظة
###   record              سجل
###
### Nobody's gender is known. No verb or adjective agrees with a name, there are no imperatives, and
### the reader is addressed only in spellings that serve both: دورك، عندك، طلبت.

language-name = العربية
you = أنت
nameless = أنت
player-numbered = لاعب { $number }
team-0 = النجوم
team-1 = الأقمار
points-to-win = الفوز عند { $count }

bot-name-finn = نورس
bot-name-coral = مرجان
bot-name-marlin = فرات
bot-name-pearl = لؤلؤة
bot-name-gill = غدير
bot-name-sandy = رمال
bot-name-ray = موج
bot-name-wade = دجلة

picture-fox = ثعلب
picture-panda = باندا
picture-tiger = نمر
picture-koala = كوالا
picture-unicorn = يونيكورن
picture-frog = ضفدع
picture-monkey = قرد
picture-rabbit = أرنب
picture-owl = بومة
picture-dinosaur = ديناصور
picture-butterfly = فراشة
picture-ladybird = دعسوقة
picture-rocket = صاروخ
picture-rainbow = قوس قزح
picture-sunflower = دوار الشمس
picture-strawberry = فراولة

sentences = { LIST($sentences, separator: " ") }
pieces = { LIST($pieces, separator: "") }
capitalised = { $text }

## Only for other messages

# In the nominative.
cards-in-words =
    { $count ->
        [1] ورقة واحدة
        [2] ورقتان
        [3] ثلاث أوراق
        [4] أربع أوراق
        [5] خمس أوراق
        [6] ست أوراق
        [7] سبع أوراق
        [8] ثماني أوراق
        [9] تسع أوراق
        [10] عشر أوراق
       *[other] { $count } ورقة
    }
# "You" is a suffix, so each word that can stand before a player has a message.
player-at =
    { $player ->
        [you] عندك
       *[other] عند { $player }
    }
player-hand =
    { $player ->
        [you] يدك
       *[other] يد { $player }
    }
player-share =
    { $player ->
        [you] من نصيبك
       *[other] من نصيب { $player }
    }
player-from =
    { $player ->
        [you] منك
       *[other] من { $player }
    }
target-from =
    { $target ->
        [you] منك
       *[other] من { $target }
    }
target-to =
    { $target ->
        [you] إليك
       *[other] إلى { $target }
    }

corner-A = A
corner-J = J
corner-Q = Q
corner-K = K

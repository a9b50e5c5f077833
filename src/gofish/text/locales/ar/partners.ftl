rank-1 = واحد
    .the = الواحد
    .plural = أوراق الواحد
    .plural-any = ورقة الواحد
number-card = { $number }
    .the = { FORM($rank, "the") }
    .plural = { FORM($rank, "plural") }
    .plural-any = { FORM($rank, "plural-any") }

talk-book-sum = زوج ({ $first } و{ $second } مجموعهما { $total })
talk-book-partners = زوج { $first } و{ $second }
hint-holds-partner = { hint-asked } { $family }، ومعنى ذلك أن { player-at } { $held }.
review-holds-partner = { hint-asked } { $family }، ومعنى ذلك أنه كان { player-at } { $held }.

rule-aim-sum = تكوين الأزواج. والزوج ورقتان مجموعهما { $total }، مثل { $first } و{ $second }.
rule-aim-partners = تكوين الأزواج. والزوج ورقتان تكمل إحداهما الأخرى، مثل «{ $first }» و«{ $second }».
rule-ask-sum = عليك سؤال لاعب واحد عن العدد الذي يكمل إحدى أوراقك إلى { $total }.
rule-ask-partner = عليك سؤال لاعب واحد عن الورقة التي تكمل إحدى أوراقك.
rule-hit-one = إن وُجدت أوراق منها فلك واحدة، ويبقى الدور معك.
rule-foul-partner = طلب ورقة لا تكمل أيًّا من أوراقك مخالفة، وينتقل بها الدور إلى اليسار.
rule-odd-fewer-dealt = لا تكفي الأوراق لتوزيع { $usual } على كل لاعب مع إبقاء بركة، فيصير نصيب كل لاعب { $count }.
option-pair-with = الزوج
option-pair-with-same = ورقتان متماثلتان
option-pair-with-partner = ورقتان متكاملتان، مثل 3 و7

book-of-partners = { $first } + { $second }
terminal-ask-sum = عليك اختيار ورقة وطلب ما يكملها إلى { $total }.
terminal-ask-partner = عليك اختيار ورقة وطلب ما يكملها.
terminal-hint-partner = يمكنك سؤال { $target } عما يكمل ورقتك «{ $card }».

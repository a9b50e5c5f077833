### A class: the teacher's list, form, live view and report, and what a pupil sees between tables.

## On the front page, and at a table

home-teachers = For teachers
home-classes = Your classes
# $title is the class's name, or its game's.
home-class-teach = Your class: { $title } ({ $code })
home-class-join = Back to class: { $title } ({ $code })
table-in-class = Table { $number }
ending-in-class = The next game starts in a moment.

## The teacher's list

class-classes = Your classes
class-intro = Pupils join with one code, and you lead all their tables from one screen.
class-new = New class
class-pupils =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
class-stage-waiting = Not started
class-stage-playing = Playing
class-stage-paused = Paused
class-stage-ended = Lesson over
class-earlier-tables = Tables that you opened earlier
class-earlier-watch = Watch Table { $number }
class-earlier-manage = Manage Table { $number }
class-no-key = This device doesn't have the teacher's key to that class. Open the teacher's link on it.
class-finding = Finding the class…

## The form

class-name = Class name (optional)
class-per-table = Pupils at each table
class-bots = Bots at each table
# The kind of bot, which also takes any place that is left over.
class-bot-kind = Kind of bot
class-limit = Time limit
class-no-limit = None
class-minutes = { $count } min
class-automatic = Group pupils for me
class-automatic-detail = Latecomers too. Bots take any odd places, and you can still move anyone.
class-made-up = Made-up names
class-made-up-detail = Each pupil is given a name such as Panda, and types none.
class-open = Open the class
class-change = Change the class or its game
class-change-detail = The code and the pupils stay. Each table takes up new rules at its next game.

## The live view, which may be projected

# For a screen reader. $letters is the code, spelt out.
class-code = Class code { $letters }
class-code-larger = Show the QR code
class-code-smaller = Hide the QR code
class-unreachable = For now, pupils' devices can't reach this class.
class-here = { $here } of { $count } here
class-time-left = Time left
class-nobody = Pupils appear here as they join.
class-without-table = Without a table: { $count }
class-will-be-grouped = They get tables when you start. Tap a name to move, rename or remove a pupil.
class-how-to-group = Tap some names, and then choose their table.
class-game-number = Game { $number }
# Of a table's game.
class-finished = Finished
class-as-it-stood = scored as it stood
class-no-games = No game was played in this lesson.
# These three stand beside a pupil's name. "Stuck" is on turn, and hasn't moved for a while.
class-stuck = stuck?
class-away-bot = away, bot playing
class-next-game = next game
# These two are for a screen reader.
class-on-turn = On turn
class-won = Won
# $check is a number of three digits.
class-comeback = { $name } is asking to come back on another device. Check that its screen shows { $check }.
class-comeback-doubtful = Their first device is still connected.

## What the teacher can do

class-start = Start
class-pause = Pause
class-resume = Carry on
class-extend = Add { $count } min
class-end = End the lesson
class-end-detail = Every game stops now, and is scored as it stands.
class-next-lesson = Another lesson
class-regroup = Shuffle groups
class-regroup-waiting = New groups take the place of the ones that you made.
class-regroup-playing = Every game is scored as it stands, and the new groups are dealt new ones.
class-deal-again = Deal again at Table { $number }
class-deal-again-detail = Its game is scored as it stands. Anyone who is waiting for this table is dealt in.
class-deal = Deal
class-move-to = Move to Table { $number }
class-move-to-new = Move to a new table
class-rename = Rename
class-new-name = New name
class-remove-detail = A bot plays out any hand. Answers already given stay in the report.
class-more = More
class-door = Let new pupils join
class-door-detail = Those who are in the class can always ask to come back.
class-link = Teacher's link
class-link-detail = It opens this class on another device. Whoever has it can lead the class and read the report, so don't project it.
# A button that uncovers the teacher's link, and another that uncovers the report.
class-show = Show it
class-delete = Delete the class
class-delete-detail = Its pupils' names, their games and their answers are deleted from the server. This can't be undone.
class-delete-confirm = Delete for good
class-kept =
    A class is deleted after { $days ->
        [one] { $days } day
       *[other] { $days } days
    } without use.

## The report

class-report = Report
class-report-detail = The report shows each pupil's mistakes. If this screen is on the wall, stop projecting first.
class-report-needs-recall = Answers are recorded in games with “{ page-recall-name }” turned on, and in games of partners such as Make Ten.
class-report-in-play = A game's answers are added when it ends.
class-lesson = Lesson
class-all-lessons = All lessons

## A pupil's device

class-join-title = Join the class
class-first-name = Your first name
class-name-given = You'll be given a name to play with.
class-join = Join
class-closed = New pupils can't join just now.
class-was-here = I joined on another device
class-who = Who are you?
class-name-taken = That name is already in the class
class-someone-else = I'm someone else
class-who-detail = If you joined on another device, tap your name.
class-show-number = Show your teacher this number
class-show-number-detail = Then your teacher can give you your place back.
class-wait-start = Waiting for your teacher to start
class-wait-table = Waiting for your teacher to give you a table
class-wait-next-game = Waiting for the next game at your table
class-ended = The lesson is over
class-wait-next-lesson = If your teacher starts another, this page will take you there.
class-own-score = Games: { $games }. Wins: { $wins }. Points: { $points }.
class-paused = Paused
class-paused-detail = Look up and listen. Your cards will wait for you.
# On a device that someone else used in the last lesson.
class-not-me = I'm not { $name }
class-not-me-detail = This device gives up that place, and you can join as yourself.
class-not-me-confirm = Give it up

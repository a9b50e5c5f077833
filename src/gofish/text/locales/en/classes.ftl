### What a class says from the server. The page's own words are in page-class.ftl.

refusal-class-none = There is no class with that code.
refusal-class-damaged = This class's saved data is damaged, and can't be opened.
refusal-class-teacher-only = In a class, only the teacher can do that.
refusal-class-full = This class is full.
refusal-class-closed = The teacher isn't letting new pupils in just now.
refusal-class-ended = This lesson has ended.
refusal-class-not-started = That lesson hasn't started.
refusal-class-not-ended = End this lesson first.
refusal-class-paused = The teacher has paused the game.
refusal-class-no-groups = No pupil has a table yet.
refusal-class-nobody-here = No pupils are here to group.
refusal-class-time-passed = The lesson has already run for longer than that.
refusal-class-no-pupil = That pupil is no longer in the class.
refusal-class-removed = The teacher has taken you out of the class.
refusal-class-place-moved = The teacher has moved your place to another device.
refusal-class-not-let-back = The teacher didn't give that place to this device.
refusal-class-no-place = This device has no place in the class.
# $title is the class's name, and $deck the deck's.
class-report-title = { $title }: { $deck }

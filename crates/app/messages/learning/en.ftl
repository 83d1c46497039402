## Lessons

learn-built-in = Lessons
learn-begin = Begin: { $title }
learn-go-on = Go on: { $title }
learn-done = { $done } of { $count } done
learn-none = There are no lessons here.
learn-stars = Stars: { $stars } of 3
learn-step = Step { $step } of { $steps }
learn-all = Contents
learn-preparing = Getting this ready. An endgame drill first works out every position of its ending, which can take a minute the first time.
learn-on = Go on
learn-back = The step before
learn-again = Begin this step again
learn-play = Play a game
learn-next = Next lesson
learn-next-problem = Next one
learn-answer = Show me
learn-answer-shown = This is how it goes.
learn-written = Your way works too. The written answer is { $moves }.
learn-this-piece = Move the piece in the ring.
learn-try = Try { $move }.
learn-no-hint = Begin this step again to be shown the way.
learn-puzzles = Puzzles on this
learn-analyse = Analyse

## One's own lessons and problems

learn-own = For teachers, and your own problems
learn-print = Print a worksheet
learn-print-puzzles = Print puzzles
learn-download = Save as a file to change
learn-load = Load a file of lessons
learn-not-loaded = The lessons were not loaded
learn-add-problems = Add problems
learn-remove = Remove
learn-remove-question = Remove “{ $name }”, and everyone's progress in it?
learn-about-sets = Each position becomes a problem, and a record's moves are its answer. Everyone who opens this qiyuan can solve the set.
learn-from-library = Each listed record that begins from a set-up position becomes a problem. Everyone who opens this qiyuan can solve the set.
learn-set-name = Name of the set, new or old
learn-my-problems = My problems
learn-files = Record files, or a zip of them
learn-paste = Or paste a record, or positions one to a line
learn-add = Add
learn-nothing = Choose files, or paste something.
learn-reading = Reading…
learn-added = Added: { $added }. Already there: { $duplicates }. Left out: { $left }.
learn-unopened = { $name } could not be opened.
learn-too-large = { $name } is too large to add here. Import it into the library, and choose “Solve these” there.

## People

people-about = Each person has their own lessons, puzzles and games.
person-new = A new person's name
person-name = Name
person-save = Save
person-rename = Rename { $name }
person-remove = Remove { $name }
person-remove-question = Remove { $name }, with their lessons and puzzles? Their games stay in the library.

## Progress

progress = Progress
progress-games = Games against the computer
progress-no-games = No finished game yet.
progress-tally = Won { $wins }, drawn { $draws }, lost { $losses }
progress-child = Child { $level }
progress-level = Level { $level }
progress-win = won
progress-draw = drawn
progress-loss = lost
progress-accuracy = Accuracy in the last games reviewed: { $figures }
progress-puzzles = Puzzles
progress-no-puzzles = No puzzle has been tried yet.
progress-solved = { $solved } of { $tried } solved at the first try
progress-bars = A bar for each day of practice; the filled part was solved at the first try.
progress-missed = Ideas missed most
progress-none-missed = Nothing yet. Solve puzzles and review your games, and the ideas that you miss will show here.
progress-in-games = In games: { $count }
progress-in-puzzles = In puzzles: { $missed } of { $tried }
progress-lesson = Lesson

## Worksheets

worksheet = Worksheet
worksheet-from = From number (of { $total })
worksheet-motif = Motif
worksheet-any = Any
worksheet-count = How many
worksheet-each = To a page
worksheet-print = Print
worksheet-name = Name
worksheet-date = Date
worksheet-to-move = { $side } to play.
worksheet-answers = Answers
worksheet-also = (or { $moves })
worksheet-empty = There are no questions from this number on.

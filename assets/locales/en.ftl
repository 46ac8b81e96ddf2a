title = Minesweeper

## The bars around the board

board = Minefield
new-game = New game
pause = Pause
resume = Resume
back = Back
change-level = Difficulty: { $level }
tap-switch = What a tap does
tap-opens = Open
tap-flags = Flag

status-ready = Open any cell to start.
status-paused = Paused.
status-last-flag = One flag left. Placing it decides the game.
status-won = You won in { $seconds } seconds!
status-best-is = Your best is { $seconds } seconds.
status-new-best = A new best! It was { $seconds } s.
status-first-best = Your first record!
status-progress = { $percent }% cleared in { $seconds } seconds.
status-opened-mine = You lost: you opened a mine.
status-chorded-mine = You lost: you trusted a wrong flag.
status-unproved = You lost: that move had no proof.
status-wrong-flags =
    You lost: { $count ->
        [one] 1 flag was wrong.
       *[other] { $count } flags were wrong.
    }
lesson-last-flag = The last flag ends the game. With the classic ending, no flag does.
lesson-classic = Classic ending
lesson-chosen = From the next game, no flag ends it.

notice-damaged = A saved file was damaged. It was set aside as { $name }, and what could be read is kept.
notice-newer = A saved file is from a newer version, so it is left alone.
notice-cannot-save = The game cannot save here. You can still play.
notice-at-risk = This browser may clear your games. Keep a backup, or install the game.
back-up = Back up
install = Install

hint = Hint
menu = Menu
close = Close
cancel = Cancel
undo = Undo
redo = Redo
why = Why?
watch = Watch
bring-back-short = Back to last game
hint-next = Next
hint-back = Previous step
hint-answer = Answer
step-of = { $step } of { $of }
say-step = Step { $step } of { $of }.
hint-open = Open it
hint-flag = Flag it
hint-open-all = Open all
hint-flag-all = Flag all
hint-play-all = Play it
hint-unflag = Unflag it
hint-done = Done
review-retry = Try again
review-title = Review
status-ready-no-guess = Open any cell. You will not have to guess.
status-ready-laid = The mines are already laid, so the first cell may be one.
status-given = The clock starts with your first move.
status-spared = You had to guess, so you were spared.
status-forced-is-safe = But in this game, a guess that you have to make is safe.
status-too-large = Fair and Strict need { $most } cells or fewer. This board goes by luck.
status-thinking = Thinking...
status-odds = Each percentage is the chance of a mine.
status-odds-interior = Each covered cell without a percentage has { $percent }%.
status-odds-not-exact = Not exact: only 0% and 100% are sure.
status-dealing = Dealing a board that needs no guess...
status-unmet = Found no such board that needs no guess.
offer-any-logic = Any logic
offer-mines = Use { $count } mines
allow-guessing = Allow guesses
status-won-assisted = With help, so it sets no record.
status-won-practice = In practice, so it sets no record.
status-cleared = This position is already cleared.
play-board = Play this board
status-won-daily = Daily streak: { $count }.
status-won-daily-helped = With help. Daily streak: { $count }.
status-won-other-daily = That was the board of { $date }.
status-other-daily = This is the board of { $date }, not today's.
notice-hint-too-early = Open a cell first. Hints start from the numbers that it shows.
notice-no-marks = This game has no guess and no wrong flag.
notice-no-hesitation = This game has no pause of half a second or more.
notice-no-details = The figures wait for the end of the game.
notice-copied = Copied. Whoever opens it gets the same board.
notice-copied-help = Copied. The code holds the mines, so this game now counts as one with help.
notice-no-dialog = No file dialog could be opened. Install xdg-desktop-portal or zenity.
notice-saved = Saved.
notice-sound-on = Sound is on.
notice-sound-off = Sound is off.
notice-failed = That did not work: { $cause }.
notice-cannot-open = Cannot open { $name }: { $cause }.
notice-imported = Games added to the history: { $count }.
notice-imported-learning =
    { $count ->
        [0] Learning progress was added. There were no new games.
       *[other] Games added to the history: { $count }. Learning progress was added too.
    }
notice-saved-part = Saved, but stored files are missing or damaged ({ $count }). A game without its replay keeps its result.
status-importing = Importing the history: { $percent }%
status-exporting = Exporting the history: { $percent }%
notice-import-failed = Cannot import all of the history: { $cause }. { $added }
status-drawn = Practice, on mines drawn to fit this position.
notice-wrong-total = Cannot open the position: its numbers do not fit the count of mines in its first line, { $mines }.
notice-too-tangled = Cannot open the position: it has too many linked numbers to draw mines for.
notice-usual-count = The position does not say how many mines it has, so it gets the usual { $mines }.
misfit = An impossible position
misfit-number = The circled { $number }, in row { $row } and column { $column }, cannot be met.
misfit-advice = Check it and the cells around it, and open the position again.
name-pasted = what you pasted
name-replay = the replay
name-file = the file
name-file-of-kind = the .{ $extension } file
prompt-copy = This browser would not let the game copy the link. Copy it from here:
prompt-paste = This browser would not let the game read the clipboard. Paste the code or link here:

## Replays

replay-playing = Replay, playing.
replay-paused = Replay, paused.
replay-play = Play
replay-back = One move back
replay-forward = One move forward
replay-seek = Seek bar
replay-time = { $seconds } of { $total } seconds
replay-speed = Speed: { $speed }
replay-slower = Slower
replay-faster = Faster
replay-mark = Next guess or wrong flag
replay-practice = Play from here
replay-close = Close the replay
source-result =
    { $replayed ->
        [won] The file says that this game was not won, but its clicks win it here.
        [lost] The file says that this game was won, but its clicks lose it here.
       *[unfinished] The file says that this game was won, but its clicks leave it unfinished here.
    }
source-disagrees = { $result } The figures follow the clicks.
source-recursive = { $result } It used recursive chords or flags, which this game lacks.

## The menu and its pages

bring-back = Back to the last unfinished game
repeat = Same board again
dailies = Daily boards
dailies-won = { $count } of 2 won
daily = Daily board
level-daily = Daily · { $date }
daily-streak = Streak: { $count }
daily-won = Won
daily-won-in =
    { $how ->
        [helped] Won with help
        [again] Won at a later try
       *[alone] Won in { $seconds } s
    }
daily-not-won = Not won yet
daily-under-way = Under way
daily-today = Today's board
daily-retry = Start again
hard-daily = Hard daily
level-hard-daily = Hard · { $date }
daily-won-later = Won on a later day
daily-copy = Copy result
hard-daily-copy = Copy the hard daily's result
daily-line =
    Minesweeper daily { $date }: { $seconds } s{ $how ->
        [helped] , with help
        [again] , at a later try
       *[alone] {""}
    }
hard-daily-line =
    Minesweeper hard daily { $date }: { $seconds } s{ $how ->
        [helped] , with help
        [again] , at a later try
       *[alone] {""}
    }
notice-daily-ahead = That board's day has not begun here yet.
calendar-earlier = Earlier month
calendar-later = Later month
calendar-day = The boards of { $date }
calendar-note = Any past day can be played, but only a game begun on its day adds to a streak.
calendar-say-day = { $date }, daily board: { $plain }, hard daily: { $hard }
calendar-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
monday = Mon
tuesday = Tue
wednesday = Wed
thursday = Thu
friday = Fri
saturday = Sat
sunday = Sun
daily-date =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $day }
show-odds = Show the chance of a mine
show-odds-note = This counts as help.
pencil = Pencil
pencil-note = Note a cell as safe or as a mine.
pencil-done = Done
pencil-wipe = Wipe all
pencil-wipe-all = Wipe all pencil marks
notice-wiped = The pencil marks are wiped.
pencil-restore = Put back
status-pencil = Pencil: click for safe, right-click for a mine.
status-pencil-touch = Pencil: tap for safe, and again for a mine.
notice-no-pencil = The pencil is for a game that you have begun.
statistics = Statistics
stats-previous = Previous mode
stats-next = Next mode
stats-games = Games
stats-won = Won
stats-streak = Streak
stats-best-streak = Longest
stats-no-best = Win a new board without help to set a best time.
stats-practice = Practice and daily games, not counted: { $count }
stats-chart = A chart of your winning times
stats-chart-title =
    { $run ->
        [1] Seconds of each win
       *[other] Seconds, best of each { $run } wins
    }
stats-averages = Average seconds of your last wins
stats-last = Last { $count }
records = Best
records-flags = With flags
records-no-flags = No flags
seconds = { $seconds } s
mode-opening = First click opens an area
mode-safe = First click is only safe
mode-last-flag = Last flag decides
mode-classic = Classic ending
mode-no-guess = No guessing
mode-single = No guessing, single numbers
mode-pairs = No guessing, pairs
mode-deep = No guessing, deep
mode-hard = No guessing, hard
mode-fair = Fair guesses
mode-strict = Strict guesses
games = Games and replays
games-show = Show
games-sort = Sort by
games-all = All
games-date = Date
games-range =
    { $count ->
        [0] No games
       *[other] { $first }–{ $last } of { $count }
    }
games-previous = Previous page
games-next = Next page
games-bv = 3BV { $value }
games-speed = 3BV/s { $value }
games-efficiency = Efficiency { $value }
games-delete = Delete this game
games-undo = Undo delete
games-won = Won in { $seconds } s
games-lost = Lost after { $seconds } s
games-practice = Practice
games-assisted = With help
details = Figures of this game
details-won = Won
details-lost = Lost
details-unfinished = Unfinished
figure-time = Time
figure-left = Left
figure-right = Right
figure-chords = Chords
figure-clicks = Clicks
figure-wasted = Wasted
figure-bv = 3BV
figure-speed = 3BV/s
figure-efficiency = Efficiency
figure-estimate = Estimate
figure-gap = Gap to best
figure-openings = Openings
figure-zini = ZiNi
figure-flags = Flags used
figure-yes = Yes
figure-no = No
details-time-note = Seconds from the first move to the last.
details-estimate-note = The whole board, at this pace.
details-gap-note = Your best in other games is { $seconds } s.
details-bv-note = The fewest clicks that clear this board without flags. Higher is more work.
details-bv-part = Opening every safe cell takes { $all } clicks at least, without flags. This game did { $done }.
details-bv-won = Done, of the fewest clicks without flags. The start or the last flag gave the rest.
details-speed-note = 3BV a second: speed, fair between easy and hard boards.
details-clicks-note = Left { $left }, right { $right }, chords { $chords }. A chord clears around a number.
details-wasted-note = Clicks that did no work: left { $left }, right { $right }, chords { $chords }.
details-zini-note = About the fewest clicks that clear this board with flags and chords.
details-openings-note = Areas that one click opens.
details-flags-note = Records are kept with flags and without.
hesitations = Longest pauses
hesitation = { $seconds } s at { $at }
hesitation-hint = Needed: { $step }
hesitation-guess = a guess
details-efficiency-note = 3BV done for each click. Clearing around numbers can take it past 100%.
details-patterns = Patterns that this board needed
details-patterns-short = Patterns
details-patterns-note = Learn, in the menu, explains each pattern.
details-pattern = { $name } ×{ $count }
details-no-pattern = None: one number at a time was enough.
share = Share and files
share-this-game = This game
share-copy-code = Copy a code for this board
share-copy-link = Copy a link to this board
share-copy-note = Whoever opens it plays the same mines.
share-msgame = Save the replay
share-msgame-note = Every move, as a .msgame file.
share-more = More formats
share-more-note = Positions, and files for other programs.
share-open = Open
share-paste = Paste a code or link
share-paste-note = Play a board that you were sent.
share-file = Open a file
share-file-note = A board, a replay or a backup.
share-all-games = All your games
share-history = Save a backup
share-history-note = Results, replays and learning progress.
share-position = Copy this position
share-position-note = Someone else can play on from here.
share-mine = Position (.mine)
share-mine-note = Plain text, for solvers.
share-mbf = Board (.mbf)
share-mbf-note = Only the mines, for other Minesweepers.
share-evf = Replay (.evf)
share-evf-note = For speed players' programs and sites.
share-rawvf = Replay (.rawvf)
share-rawvf-note = Plain text, which web players show.
share-pttacg = Copy a PTTACG link
share-pttacg-note = The mines, for ZiNi calculators.
share-csv = Table (.csv)
share-csv-note = All your results, for a spreadsheet.
share-is-help = Copying or saving a game before its end counts as help.

## Difficulty

difficulty = Difficulty
level-beginner = Beginner
level-beginner-9x9 = Beginner 9×9
level-beginner-8x8 = Beginner 8×8
level-intermediate = Intermediate
level-expert = Expert
level-custom = Custom
board-size = { $width } × { $height }
board-detail =
    { $width } × { $height }, { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    }

guesses = Guesses
guesses-luck = Luck
guesses-luck-note = Classic: any guess may hit a mine.
guesses-fair = Fair
guesses-fair-note = When you have to guess, it is safe.
guesses-strict = Strict
guesses-strict-note = Fair, but a needless guess always loses.
no-guess = No guessing
no-guess-short = No guess
no-guess-note = Logic alone clears each board.
no-guess-strict = Any guess loses
no-guess-strict-note = Strict: open only what is proved.
logic = Logic needed
logic-any = Any
logic-any-note = Whatever the deal happens to need.
logic-single = Single
logic-single-note = One number at a time is enough.
logic-pairs = Pairs
logic-pairs-note = You have to compare two numbers.
logic-deep = Deep
logic-deep-note = Takes more numbers, or the mine count.
logic-hard = Hard
logic-hard-note = Several steps need 3 to 5 numbers.

custom-title = Custom board
custom-width = Width
custom-height = Height
custom-mines = Mines
custom-less = { $field }: { $step } less
custom-more = { $field }: { $step } more
custom-range = Enter 1 to { $most }
custom-whole = Enter a whole number
custom-one-cell = A board needs 2 cells or more
custom-problem = { $field }: { $problem }
custom-density = { $percent }% of the cells are mines.
custom-invalid = Correct the marked numbers to play.
custom-play = Play

## Settings

settings = Settings
settings-appearance = Appearance
settings-rules = Rules
settings-controls = Controls
sound = Sound
sound-effects = Sound effects
sound-note = For each move.
volume-down = Quieter
volume-up = Louder
follow-system = System
from-next-game = From the next game
theme = Theme
theme-light = Light
theme-dark = Dark
theme-classic = Classic
theme-high-contrast = Contrast
language = Language
# This language's name for itself.
language-name = English
cell-size = Cell size
cell-size-note = On every level.
cell-size-fit = Fit
cell-size-down = Smaller cells
cell-size-up = Larger cells
cell-size-pixels = { $count } px
first-click = The first click
first-click-opening = Opens an area
first-click-opening-note = No mine lies on it or next to it.
first-click-safe = Is only safe
first-click-safe-note = It may show just one number.
ending = The last flag
ending-last-flag = Decides the game
ending-last-flag-note = You win if all flags are right, or else lose.
ending-classic = Never ends it
ending-classic-note = Classic: you win by opening all safe cells.
long-press = How long a press takes to flag
long-press-short = Short
long-press-medium = Medium
long-press-long = Long
click-chords = Click numbers to clear around
click-chords-note = Once a number has all its flags.
click-flags = Click numbers to flag around
click-flags-note = When those cells must all be mines.
question-marks = Question marks
question-marks-note = Flag a cell twice to mark a doubt.
keys-at-pointer = Keys act at the pointer
keys-at-pointer-note = Point at a cell, and press Space, F or C.
motion = Animations
motion-note = Ripples, flags and endings move.
dim-numbers = Dim finished numbers
dim-numbers-note = Those that have all their flags fade.
hide-clock = Hide the clock
hide-clock-note = Your time shows when the game ends.
live-figures = Live figures
live-figures-note = Hundredths and clicks, beside the board.

## How to play

help = How to play
help-open =
    { $pointer ->
        [touch] Tap
       *[mouse] Click
    } a cell to open it. Open every cell that has no mine to win. The first one is always safe.
help-no-guess = You never have to guess.
help-keys-at-pointer = Space opens and F flags at the pointer.
help-number = A number counts the mines in the eight cells around it. This 2 in the middle touches two.
help-click-flags =
    If its covered neighbours must all be mines, { $pointer ->
        [touch] tap
       *[mouse] click
    } it to flag them.
help-flag =
    { $pointer ->
        [touch] Press and hold
       *[mouse] Right-click
    } a cell to flag it as a mine. The counter shows how many flags are left.
help-question = Do it again for a question mark.
help-chord =
    When a number has all its flags, { $pointer ->
        [touch] tap it
       *[mouse] click it (or press both buttons)
    } to open the rest around it.
help-chord-both = When a number has all its flags, press both buttons or the middle one on it to open the rest around it.
help-last-flag = Opening a mine loses. Your last flag ends the game too: you win if every flag is right.
help-classic = Opening a mine loses the game.
help-fair = While no cell can be proved safe, a guess is safe.
help-strict = At any other time, a guess loses.
help-hint = Stuck? The hint shows where to look, and then why.
help-face = The face starts a new game.

## Keys

keys = Keys
keys-cells = On the cells
keys-game = In a game
keys-anywhere = Anywhere
keys-replay = In a replay
key-move = Move the cursor
key-edge = Jump to the edge
key-next = Next or previous cell by a number
key-open = Open
key-flag = Flag
key-pencil-cell = Pencil as safe, as a mine
key-pencil = Take or drop the pencil
key-zoom = Zoom in, out, reset
key-pan = Move the board
key-neighbors = Say the neighbours
key-progress = Say mines and time
key-tab = Go to another button
key-hint = Hint, or its next step
key-hint-back = The step before
key-hint-answer = A hint's answer at once
key-pause = Pause or resume
key-go-on = Go on, after a win or a loss
key-levels = Difficulty
key-small-levels = Beginner 8×8, 9×9
key-watch = Watch the replay
key-chord = Clear around a number
key-odds = Show or hide the odds
key-scroll = Scroll a page
key-undo-deletion = Undo a delete, in the list of games
key-sound = Sound on or off
key-escape = Close, or go back
key-keys = This list
key-copy = Copy this board's code
key-paste = Open a copied code
key-open-file = Open a file
key-replay-play = Play or pause
key-replay-step = One move back, forward
key-replay-speed = Faster, slower
key-replay-ends = To the start, the end
key-hesitation = Next long pause, with its hint
name-space = Space
name-enter = Enter

## For a screen reader

look-covered = Covered
look-empty = Empty
look-flag = Flag
look-question = Question mark
look-mine = Mine
look-hit-mine = Exploded mine
look-wrong-flag = Wrong flag
look-noted = { $look }, { $note }
look-pencil-safe = pencilled as safe
look-pencil-mine = pencilled as a mine
look-contradicted = which the pencil marks contradict
look-odds = { $percent }% chance of a mine
say-game = A game, { $width } by { $height }. Mines: { $mines }.
say-covered = Cells covered again: { $count }.
say-cell = { $look }, row { $row }, column { $column }.
say-neighbor =
    { $way ->
        [up-left] Up left
       *[up] Up
        [up-right] Up right
        [left] Left
        [right] Right
        [down-left] Down left
        [down] Down
        [down-right] Down right
    }: { $look }.
say-new-game = New game, { $width } by { $height }. Mines: { $mines }. Press question mark for the keys.
say-opened =
    Opened { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }.
say-no-change = Nothing changed.
say-counter = Mines left: { $count }.
say-time = Seconds: { $seconds }.
say-unavailable = Unavailable

## Hints and reviews. The names are parts of the sentences below them.

name-sentences = { $first } { $second }
name-between = ,{" "}
name-place = row { $row } column { $column }
name-places-and-more = { $places } and { $count } more
name-at = { $figure } at { $places }
name-area = in the frame
name-area-at = around { $place }
name-number = the { $number }
name-number-at = the { $number } at { $place }
name-number-boxed = the boxed { $number }
name-number-circled = the circled { $number }
name-numbers =
    the circled { $count ->
        [one] number
       *[other] numbers
    }
name-numbers-boxed = the boxed numbers
name-numbers-at =
    the { $count ->
        [one] number
       *[other] numbers
    } at { $places }
# A swatch is one of ▨ ▤ ▦ ▥ ▧ ▩, which this line puts in the font. It must not begin a sentence.
name-cells =
    the { $shade } { $swatch } { $count ->
        [one] cell
       *[other] cells
    }
name-cells-at =
    the { $count ->
        [one] cell
       *[other] cells
    } at { $places }
name-mines =
    { $count ->
        [one] 1 mine
       *[other] { $count } mines
    }
name-more-mines =
    { $count } more { $count ->
        [one] mine
       *[other] mines
    }
name-more = { $count } more
name-subtraction = { $shown } − { $has } = { $need }

look-for-safe = Look { $area }: a cell there is safe.
look-for-mine = Look { $area }: a cell there must be a mine.
look-for-wrong-flag = Look { $area }: a flag there is wrong.
step-zero = { $number } touches no mine at all, so there is none in { $cells }.
step-flagged-enough =
    { $number } already has its { $flags ->
        [one] mine
       *[other] { $flags } mines
    } flagged. None is left for { $cells }.
step-covered-enough =
    { $number } needs { $need ->
        [one] 1 mine, and only { $cells } can hold it.
       *[other] { $need } mines, and only { $cells } can hold them.
    }
step-covered-enough-reduced =
    { $number } has { $flags ->
        [one] 1 flag
       *[other] { $flags } flags
    }, so it needs { $sum } more. Only { $cells } can hold { $need ->
        [one] it
       *[other] them
    }.
step-subtract = Subtract the flags to see what is still needed: { $sums }.
step-subtract-supposed = Subtract the flags and supposed mines to see what is still needed: { $sums }.
step-reduces-to = That leaves a { $name } pattern.
step-pattern = The { $name } pattern.
step-pair-inside = { $more } needs { $need } in { $shared }. That also fills { $fewer }, so none is left for { $cells }.
step-pair-mines =
    { $more } needs { $need }, but { $fewer } allows only { $allowed } in { $shared }. The other { $rest ->
        [one] one
       *[other] { $rest }
    } must be in { $cells }.
step-pair-safe =
    That leaves { $count ->
        [one] 1 mine
       *[other] { $count } mines
    } in { $shared }, which is all that { $fewer } needs. None is left for { $cells }.
step-other-end = From the other end, a mine must be in { $cell } in the same way.
step-run-filled = The two mines fill every circled number, so none is left for { $cells }.
step-just-enough = That is just enough.
step-none-left = None is left for { $cells }.
step-trio-short = { $middle } needs { $need }, and { $sides } allow at most { $one } in { $first } and { $other } in { $second }.
step-the-rest =
    The other { $rest ->
        [one] one
       *[other] { $rest }
    } must be in { $cells }.
step-trio-takes-all = So there must be { $one } in { $first } and { $other } in { $second }, which is all that { $sides } need.
step-trio-full = To meet { $sides }, it takes at least { $one } in { $first } and { $other } in { $second }. That fills { $middle }.
step-trio-no-more = { $middle } allows no more than that, and { $sides } are still short.
step-their-rest = The rest must be in { $cells }.
step-total-alone =
    { $is ->
        [safe] The mine count is used up: every mine has its flag.
       *[mine] The mine count says that there are as many mines left as covered cells.
    }
step-groups =
    { $numbers } { $count ->
        [one] needs
       *[other] need
    } { $bound ->
       *[exactly] { $sum }
        [least] at least { $sum }
        [most] at most { $sum }
    } { $mines ->
        [one] mine
       *[other] mines
    }{ $count ->
        [one] {"."}
       *[other] {" "}in all.
    }
step-supposed-mines =
    Add the { $count ->
        [one] supposed mine
       *[other] { $count } supposed mines
    }.
step-other-cells = There is room for { $count } more in { $cells }.
step-uses-up-mines = The mine count is { $left } too, so none is left for any other cell.
step-uses-up-room = The mine count is { $left }, so all that room is needed.
step-unproved-flags = (This count ignores flags that are not proved.)
step-suppose =
    Suppose { $cell } were { $is ->
        [safe] safe
       *[mine] a mine
    }. Dashed signs mark what is only supposed.
step-suppose-too =
    Now try both ways for { $cell }. First suppose it were { $is ->
        [safe] safe
       *[mine] a mine
    }.
step-instead =
    So try the other way: { $cell } would be { $is ->
        [safe] safe
       *[mine] a mine
    }.
step-then-safe = Then { $number } would have all its mines, so { $cells } would be safe.
step-then-mines = Then { $number } would need { $need }, with only { $cells } left to hold { $count ->
        [one] it
       *[other] them
    }.
step-too-many =
    But then { $number } would touch { $count ->
        [one] a mine
       *[other] { $count } mines
    }.
step-too-few =
    But then { $number } would have { $count ->
        [0] no place for a mine
        [one] room for only 1 mine
       *[other] room for only { $count } mines
    }.
step-total-over = That makes { $total }, but the mine count is only { $left }.
step-total-under = That makes { $total } at most, but the mine count is { $left }.
step-total-never = Then no way to meet { $numbers } fits the mine count. There are too many ways to show.
step-no-way = Then every way to place the other mines goes against { $numbers }. There are too many ways to show.
so-not = That cannot be.
so-safe =
    So { $cells } { $count ->
        [one] is
       *[other] are
    } safe.
so-mine =
    So { $cells } { $count ->
        [one] is a mine
       *[other] are mines
    }.
so-both =
    So { $mines } { $mine-count ->
        [one] is a mine
       *[other] are mines
    }, and { $cells } { $count ->
        [one] is
       *[other] are
    } safe.
so-wrong-flag =
    The { $count ->
        [one] flag there is
       *[other] flags there are
    } wrong.
so-chord =
    { $pointer ->
        [mouse] Click { $number } to open
        [both] Press both buttons on { $number } to open
        [touch] Tap { $number } to open
        [keys] Press Space on { $number } to open
       *[none] A chord on { $number } opens
    } { $count ->
        [one] it
       *[other] them all at once
    }.
guess = No cell is sure to be safe. The best guess is { $cell }, with a risk of { $percent }%.
guess-not-exact = No proof was found, and this position is too large to be exact. Try { $cell }, with a risk of about { $percent }%.
guess-on-offer = The best guess was { $cell }, with a risk of { $percent }%.
guess-safer = Yet { $cell } has only { $percent }%. Why not that one?
guess-unavoidable = No move elsewhere can settle { $cell }, so you must take its risk sooner or later. Waiting gains nothing.
guess-wins-most = So few cells are left that every ending was played out. Starting at { $cell } wins at least as often as at { $other }.
guess-tells-more = Opening { $cell } tells you more than { $other }, so there is less to guess after it.
hint-nothing = Only mines are left.
instead =
    Instead, { $cell } was { $is ->
        [safe] safe
       *[mine] sure to be a mine
    }.
instead-why = Here is why.
remark-supposed = A dashed cell is only supposed, so it takes no click.
remark-rewound = This is the board before your move. Try again is on the last step.
judge-known-mine = A mistake: the numbers showed that { $cell } was a mine.
judge-mistake = A mistake: { $cell } had a risk of { $percent }%, and there was no need to guess.
judge-needless = A needless guess: { $cell } had a risk of { $percent }%, and another was sure to be safe.
judge-bad-luck = Bad luck: you had to guess, and { $cell } had a risk of { $percent }%.
judge-poor-guess = You had to guess, but { $cell } had a risk of { $percent }%, and there was a better choice.
judge-forced = A forced guess: nothing was sure to be safe, and { $cell } had a risk of { $percent }%.
judge-flag-mistake = A mistake: the numbers showed that { $cell } was safe, so its flag was wrong.
judge-flag-needless = A wrong flag: the chance of a mine in { $cell } was only { $percent }%, and there was no need to guess.
judge-flag-guess = A wrong flag, on a guess: the chance of a mine in { $cell } was { $percent }%, and nothing was certain.
judge-refused = Not proved: the chance of a mine in { $cell } is { $percent }%. A guess is wrong here, even a lucky one.
judge-recall = You played { $cell }.
judge-refused-mine = No: the numbers show that { $cell } is a mine.
judge-refused-safe = No: the numbers show that { $cell } is safe.

## The tutorial

tutorial = Tutorial
tutorial-note = Learn by playing, in two minutes.
tutorial-offer = New here? Learn to play in two minutes.
tutorial-play = Play
tutorial-open =
    Mines hide under some of these cells, and you win by opening all the others.
    { $pointer ->
       *[mouse] Click { $cell } to open it.
        [touch] Tap { $cell } to open it.
        [keys] The arrows move the cursor. Press Space on { $cell } to open it.
    }
tutorial-read =
    A number counts the mines in the cells around it: { $number } touches one.
    { $pointer ->
       *[mouse] Click
        [touch] Tap
        [keys] Press Space on
    } a number that touches two mines.
tutorial-flag =
    { $number } touches only one covered cell, so that must be its mine.
    { $pointer ->
       *[mouse] Right-click
        [touch] Press and hold
        [keys] Press F on
    } { $cell } to flag it.
tutorial-chord =
    That flag is also the mine of { $number }, so { $cells } must be safe.
    { $pointer ->
       *[mouse] Click
        [both] Press both buttons on
        [touch] Tap
        [keys] Press Space on
    } that 1 to open them all.
tutorial-deduce =
    Your turn: { $first } has only one place for its mine, and { $second } touches that place too.
    Which cell must be safe? Open it.
tutorial-finish =
    Well reasoned! Clear the top row in the same way.
    The counter shows the mines left to flag, and { $pointer ->
       *[mouse] the bulb
        [touch] the bulb
        [keys] T
    } gives a hint.
tutorial-won = You won! In a real game, opening a mine loses. Learn, in the menu, has the patterns for harder boards.
tutorial-won-last-flag = You won! In a real game, opening a mine loses. Your last flag ends it too, and wins only if every flag is right.
tutorial-not-start = Start with the blue cell.
tutorial-not-two = Not that one. Look for a 2.
tutorial-not-mine = Nothing shows a mine there.
tutorial-not-yet = That comes later.
tutorial-one-finger = Lift your other finger first.
tutorial-is-mine = Careful: that would open a mine.

## Patterns and drills

learn = Learn
learn-one-number = One number
learn-walls = Along a wall
learn-deeper = Deeper
learn-practice = Your weak spots
learn-untried = Not tried yet
learn-right = { $right } of { $tries } right
learn-legend = A tick is safe, and red is a mine.
learn-link = Learn: { $pattern }
next-step = Ready for more than Beginner?
next-step-note = Learn a few patterns, or try a larger board.
pattern-all-mines = All mines
pattern-all-mines-about = When a number has only as many covered neighbours as it needs mines, they are all mines. Look first at corners, where a 1 often touches just one covered cell.
pattern-all-safe = All safe
pattern-all-safe-about = When a number has all its mines flagged, its other neighbours are safe. You can open them all in one move from the number itself, which players call a chord.
pattern-1-1 = 1-1
pattern-1-1-about = The 1 at the edge has its mine in one of two cells, and the next 1 touches both. That mine fills the next 1 too, so its third cell is safe.
pattern-1-2 = 1-2
pattern-1-2-about = The two cells that the 2 shares with the 1 hold one mine at most, so the third cell of the 2 is a mine. The shared mine then fills the 1, so its third cell is safe.
pattern-1-2-1 = 1-2-1
pattern-1-2-1-about = This is a 1-2 from both ends. The mines face the 1s, and the other cells along the wall are safe.
pattern-1-2-2-1 = 1-2-2-1
pattern-1-2-2-1-about = This too is a 1-2 from both ends. The mines face the 2s, and the other cells along the wall are safe.
pattern-reduced = Reduced
pattern-reduced-about = Subtract the flags from each number, and a pattern that you know may appear. Here the 2 and the 3 each touch one flag, which leaves a 1-2.
pattern-overlap = Overlap
pattern-overlap-about = Any two numbers that share cells can be compared, also round a corner or into a hole. Here the lower 1 has its mine beside the upper 1, so the three cells beyond are safe.
pattern-three = Three numbers
pattern-three-about = Sometimes a number has to be compared with two others at once. Here each 1 allows the 3 one mine, so its third is in the corner.
pattern-chain = Chain
pattern-chain-about = Suppose that a cell is a mine, or safe, and follow that from number to number. If it ends at a number that cannot be met, the cell is the opposite.
pattern-count = Mine count
pattern-count-about = Near the end, add up the mines that the numbers need, and compare that with the counter. Here one mine is left and the 1 needs it, so every other cell is safe.
drill-start = Practise it
drill-mixed = Mixed drill
drill-mixed-note = Every pattern, and most often your weak ones.
drill-next = Next drill
drill-ask = Open a safe cell, or flag a mine.
drill-ask-mistake = You went wrong here. Find a sure move { $area }.
drill-ask-safe = You went wrong here. Open a safe cell { $area }.
drill-go-on = Not yet what you missed. Go on.
drill-tip = Only a move that you can prove counts.
drill-tip-count = Mind the count of mines at the top.
drill-tip-chord =
    { $pointer ->
       *[mouse] Click
        [both] Press both buttons on
        [touch] Tap
        [keys] Press Space on
    } a number that has all its flags.
drill-right = Right, in { $seconds } seconds.
drill-helped = That is it, but only an unaided first try counts.
mistakes = Your mistakes
mistakes-about = These are the needless guesses and wrong flags of your finished games, by the pattern that you missed. Each comes back until you solve it without help.
mistakes-all = Try them again
mistakes-count =
    { $count ->
        [0] None to solve
       *[other] { $count } to solve
    }
mistakes-so-far = { $count } so far. Games left to review: { $games }
mistake-solved = Solved for good
mistake-stays = It will come again

## Why a file or a code cannot be used. Each follows a colon.

file-empty = it is empty
file-too-large = it is larger than the limit of { $most } MB
file-too-many-events = it has more than the limit of { $most } events
file-foreign = it is not a Minesweeper board, position, replay or code
file-not-a = it is not an { $format } file
file-cut = it is cut short
file-damaged = it is damaged
file-newer = it is from a newer version of the game
file-version = it is { $format } version { $found }, and only { $known } can be read
file-unknown-clone = it is from a Minesweeper Clone other than 0.96 to 2007
file-size = a board has 1 to { $most } cells a side, and 2 cells at least
file-mines = a board of its size has 1 to { $most } mines
file-mine-off-board = it has a mine off the board
file-mine-twice = it names the mine at { $place } twice
file-mine-count = it says { $stated } mines but places { $found }
file-no-header = line { $line } should be WIDTHxHEIGHTxMINES, such as 30x16x99
file-row-length = line { $line } has { $found } cells, but the board is { $width } wide
file-symbol = line { $line } has { $symbol }, but a cell is 0 to 8, H, ?, F, m or M
file-no-cell = line { $line } has { $symbol }, which is not a cell
file-no-array = line { $line } is not a list of cells, as numbers from -1 to 16
file-bad-field = it needs a line "{ $key }:" with a usable number
file-link-length = a link to a board of this size has { $needed } digits for its mines, and this one has { $found }
file-extra-row = line { $line } is a row more than the header says
file-missing-rows = it ends after { $found } of its { $height } rows
file-wrong-number = the number at { $place } does not match the mines around it
file-mines-unknown = it does not say where the mines are, so it can only be solved, or played in the window
file-count-unknown = it does not say how many mines there are. Copy the board as ASCII or emoji instead
file-several-games = it holds several games, where one is needed
file-mistyped-code = it is mistyped or incomplete
file-not-dealt = there are no mines until a cell is opened
file-not-played = { $format } needs a game in which a cell was opened
file-too-big-for = { $format } cannot hold a board over { $most } cells a side
file-unwritable = the formats that can be written are .mbf, .abf, .mine, .evf, .rawvf, .pttacg and .msgame
file-gone = it is no longer stored
file-no-games = there are no finished games to put in it
file-would-lose = the old backup has games or drills that this one lacks ({ $count }). Import it first, or choose a new name
file-fewer-rows = stored files are damaged, and the old table has more rows ({ $count } more). Choose a new name

## The web page, before the game has loaded or after it has failed
## web/build copies these as they are, so each is one line of plain text.

page-loading = Loading…
page-reload = Reload
page-webgl = Minesweeper needs WebGL2. Turn on graphics acceleration in this browser, or try another one.
page-download = The download failed. Check your connection and reload.
page-graphics = The browser stopped the game's graphics. Reload to go on.
page-address = The address has an option that cannot be played.
page-crash = The game stopped unexpectedly. Reload to go on.

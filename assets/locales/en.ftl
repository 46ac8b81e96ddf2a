title = Minesweeper

## The bars around the board

board = Minefield
new-game = New game
pause = Pause
resume = Resume
back = Back
change-level = Difficulty: { $level }
tap-opens = Open
tap-flags = Flag

status-ready = Open any cell to start.
status-paused = Paused.
status-last-flag = One flag left. Placing it decides the game.
status-won = You won in { $seconds } seconds!
status-opened-mine = You lost: you opened a mine.
status-chorded-mine = You lost: you cleared around a number with a wrong flag.
status-wrong-flags =
    You lost: { $count ->
        [one] 1 flag was wrong.
       *[other] { $count } flags were wrong.
    }

notice-damaged = A saved file was damaged, so it was set aside.
notice-newer = A saved file is from a newer version, so it is left alone.
notice-cannot-save = The game cannot save here. You can still play.

## Difficulty

difficulty = Difficulty
level-beginner = Beginner
level-intermediate = Intermediate
level-expert = Expert
level-custom = Custom
board-detail =
    { $width } × { $height }, { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    }

custom-title = Custom board
custom-width = Width
custom-height = Height
custom-mines = Mines
custom-less = { $field }: { $step } less
custom-more = { $field }: { $step } more
custom-range = Enter 1 to { $most }
custom-one-cell = A board needs 2 cells or more
custom-density = { $percent }% of the cells are mines.
custom-invalid = Correct the marked numbers to play.
custom-play = Play

## Settings

settings = Settings
option-in-group = { $group }: { $option }
follow-system = System
from-next-game = From the next game
theme = Theme
theme-light = Light
theme-dark = Dark
theme-classic = Classic
language = Language
language-english = English
language-chinese = 简体中文
first-click = The first click
first-click-opening = Opens an area
first-click-safe = Is only safe
ending = The last flag
ending-last-flag = Decides the game
ending-classic = Never ends it
long-press = Long press
long-press-short = Short
long-press-medium = Medium
long-press-long = Long
click-chords = Click a number to clear around it
question-marks = Question marks
motion = Animations

## How to play

help = How to play
help-open =
    { $pointer ->
        [touch] Tap
       *[mouse] Click
    } a cell to open it. Open every cell that has no mine to win. The first one is always safe.
help-number = A number counts the mines in the eight cells around it.
help-flag =
    { $pointer ->
        [touch] Press and hold
       *[mouse] Right-click
    } a cell to flag it as a mine. The counter shows how many flags are left.
help-chord =
    When a number has all its flags, { $pointer ->
        [touch] tap it
       *[mouse] click it (or press both buttons)
    } to open the rest around it.
help-last-flag = Opening a mine loses. Your last flag ends the game too: you win if every flag is right.
help-classic = Opening a mine loses the game.
help-face = The face starts a new game.

## Keys. Each line is the key, a colon and a space, and what it does.

keys = Keys
key-move = Arrows, WASD, HJKL: Move the cursor
key-edge = Shift + move: Jump to the edge
key-next = N, Shift + N: Next or previous cell beside a number
key-open = Space, Enter: Open
key-flag = F: Flag
key-chord = C: Clear around a number
key-zoom = +, −, 0: Zoom in, out, reset
key-pan = Ctrl + arrows: Move the board
key-neighbors = R: Say the neighbours
key-progress = I: Say mines and time
key-pause = P: Pause or resume
key-new = F2: New game
key-repeat = F3: Same board again
key-levels = 1, 2, 3: Difficulty
key-tab = Tab: Next button
key-back = Esc: Back

## For a screen reader

look-covered = Covered
look-empty = Empty
look-flag = Flag
look-question = Question mark
look-mine = Mine
look-hit-mine = Exploded mine
look-wrong-flag = Wrong flag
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

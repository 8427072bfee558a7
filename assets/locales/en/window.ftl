### The texts of the window that no other file has.
### Buttons and headlines must fit a window of 640 by 480: keep them short.

app-name = Sowmill
title = { $subject } – Sowmill
title-file = { $mark }{ $file } – { $rest }
close = Close
cancel = Cancel
go-home = Start screen
unfinished = Unfinished
step-of = { $step } of { $steps }
decimal = { $whole }.{ $tenths }
turns = { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}

## Games, sides and levels

game-obridjie = Obridjie
game-mill = Mølle
variant-molle = Mølle, Norwegian rules
variant-tournament = Mølle, tournament rules
variant-federation = Mølle, federation rules
variant-house = Mølle, house rules
rules-in-use = Rules in use: { $rules }
preset-obridjie = Obridjie
preset-whyo = Whyo
preset-jerin = J’erin
preset-obridjie-help = Fours are captured in either row, and seeds left at the end count for nobody.
preset-whyo-help = As Obridjie, but whoever leaves the other row empty takes the seeds that are left.
preset-jerin-help = You capture only in your own row, and the first four among the last eight takes them all.
preset-federation = Federation rules
preset-federation-help = As the tournament rules, but two mills closed at once take two pieces.
preset-house = House rules
preset-house-help = { $pieces ->
    [9] {""}
   *[other] { $pieces } pieces each.{" "}
}{ $diagonals ->
    [on] With diagonals.{" "}
   *[off] {""}
}{ $slide ->
    [early] Sliding is allowed from the start.{" "}
   *[late] {""}
}{ $take ->
    [loose] Mills are safe.
   *[any] Any piece may be taken.
} { $blocked ->
    [lose] A blocked player loses.
   *[pass] A blocked player passes.
} { $double ->
    [two] Two mills take two.
   *[one] Two mills take one.
} { $flying ->
    [off] No flying.
   *[on] Three pieces fly.
} Drawn after { $quiet } quiet turns.
house-rules = House rules…
switch-take = A piece in a mill is safe while others are not
switch-blocked = A blocked player loses instead of passing
switch-double = Two mills closed at once take two pieces
switch-flying = A player with three pieces may fly
switch-quiet = Turns without a capture before a draw
preset-molle = Norwegian rules
preset-tournament = Tournament rules
preset-molle-help = Any piece may be taken, and a blocked player passes.
preset-tournament-help = A piece in a mill is safe while others are not, and a blocked player loses.
side-obridjie-first = South
side-obridjie-second = North
side-mill-first = White
side-mill-second = Black
# Beside the Mølle board this is broken into two lines at the comma.
level = Level { $number }, { $name }
level-1 = Newcomer
level-2 = Beginner
level-3 = Casual
level-4 = Regular
level-5 = Skilled
level-6 = Expert
level-7 = Master
level-8 = Champion
computer-at = Computer (level { $level })
pairing = { $first } – { $second }
computer = Computer
# Against the computer a name may be this word, and a message then selects its own form by it.
you = You

## Menus and commands

menu-file = File
menu-edit = Edit
menu-game = Game
menu-view = View
menu-help = Help
command-home = Go to the start screen
command-new = New game…
command-library = Saved games
command-open = Open…
command-save = Save
command-save-as = Save as…
command-export = Export as PGN…
command-picture = Save the board as a picture…
command-settings = Settings…
command-quit = Quit
command-undo = Undo
command-redo = Redo
command-copy-position = Copy the position
command-copy-pgn = Copy the game as PGN
command-paste = Paste a game or position
command-set-up = Set up a position
command-hint = Hint
command-players = Players and level…
command-offer = Offer to end
command-draw = Offer a draw
command-resign = Resign
command-resume = Back to the game
command-again = Show that move again
command-replay = Replay
command-review = Review
command-analyse = Analysis
command-play-on = Play on from here…
command-keep = Add to the saved games
command-solve = Solve Mølle…
command-flip = Turn the board
command-full-screen = Full screen
command-windowed = Leave full screen
command-zoom-in = Zoom in
command-zoom-out = Zoom out
command-zoom-reset = Normal size
command-mute = Mute the sound
command-unmute = Turn the sound on
command-rules = Rules of { $game }
command-lesson = Learn { $game }
command-shortcuts = Keyboard shortcuts
command-about = About Sowmill

## The start screen

home-newcomer = New here? Five minutes each:
home-motto = Two old games, one of seeds and one of stones.
home-continue = Continue
home-unfinished = { $game }  ·  { $players }  ·  { turns }
home-play = Play { $game }
home-obridjie = The relay mancala of the Ijaw
home-mill = Nine Men’s Morris
home-lesson = Lesson
home-rules = Rules
home-puzzles = Puzzles
home-sample = Sample
home-sample-of = Sample match of { $game }
home-opponent = Opponent
home-friend = A friend
home-options = Names, side and rules…

## Choosing the players

seating-new = New game
seating-change = Players and level
seating-start = Start
seating-apply = Apply
seating-swap = Swap sides
solved-obridjie = Level 8 plays Obridjie perfectly. With perfect play North wins, by 4 seeds.
solved-whyo = Level 8 plays Whyo perfectly. With perfect play North wins, by 8 seeds.
seat-person = A person
seat-computer = Computer: { $level }
seat-who = Who plays { $side }
seat-name = Name for { $side }

## The boards

board = Board
spot-pit = Pit { $pit }, { $seeds ->
    [0] empty
    [one] 1 seed
   *[other] { $seeds } seeds
}
spot-store = { $side }’s store, { $seeds ->
    [0] empty
   *[other] { $seeds } seeds
}
spot-point = Point { $point }, { $piece ->
    [white] white piece
    [black] black piece
   *[none] empty
}{ $offer ->
    [chosen] , chosen
    [target] , can be reached
    [takeable] , can be taken
   *[none] {""}
}
tray-hand = In hand: { $pieces }
tray-taken = Taken: { $pieces }
sketch-ring = ringed
sketch-arrow = arrow to { $spot }
sketch-begun = start of a mark
skip-help = Click the board or press Space to skip.
prompt-pit = { $name ->
    [You] Your move: choose a pit
   *[other] { $name } to move: choose a pit
}
prompt-placing = { $name ->
    [You] Your move: place a piece on a free point
   *[other] { $name } is placing: choose a free point
}
prompt-moving = { $name ->
    [You] Your move: choose a piece
   *[other] { $name } is moving: choose a piece
}
prompt-flying = { $name ->
    [You] Your move: choose a piece to fly
   *[other] { $name } is flying: choose a piece
}
prompt-target = { $name ->
    [You] Choose where { $from } goes
   *[other] { $name }: choose where { $from } goes
}
prompt-take = { $name ->
    [You] Mill! Take a marked piece
   *[other] Mill! { $name } takes a marked piece
}
prompt-take-first = { $name ->
    [You] Two mills! Take two marked pieces
   *[other] Two mills! { $name } takes two marked pieces
}
prompt-take-second = { $name ->
    [You] Take a second marked piece
   *[other] { $name } takes a second marked piece
}
prompt-blocked = { $name ->
    [You] You are blocked and must pass
   *[other] { $name } is blocked and must pass
}
caption-sows = { $name ->
    [You] You sow
   *[other] { $name } sows
} { $seeds ->
    [one] 1 seed
   *[other] { $seeds } seeds
} from pit { $pit }
caption-relay = { $seeds ->
    [one] 1 seed from pit { $pit }
   *[other] { $seeds } seeds from pit { $pit }
}
caption-takes = { $name ->
    [You] You take
   *[other] { $name } takes
} the four in pit { $pit }
caption-empty-row = { $other ->
    [You] You have
   *[other] { $other } has
} no seeds, so { $name ->
    [You] you take
   *[other] { $name } takes
} the last { $seeds }
caption-last-eight = A four among the last seeds: { $name ->
    [You] you take
   *[other] { $name } takes
} all { $seeds }
caption-endless = The relay has come full circle
played-pit = { $name } played pit { $pit }{ $laps ->
    [one] {"."}
   *[other] , a relay of { $laps } laps.
}
gain = { $name ->
    [You] You take { $seeds }.
   *[other] { $name } takes { $seeds }.
}
preview-ends = { $pit } ends in pit { $last }{ $laps ->
    [one] {"."}
   *[other] {" "}after { $laps } laps.
}
preview-endless = { $pit } starts a relay that never ends, which ends the game.
played-place = { $name ->
    [You] You place on { $to }.
   *[other] { $name } places on { $to }.
}
played-slide = { $name ->
    [You] You move from { $from } to { $to }.
   *[other] { $name } moves from { $from } to { $to }.
}
played-mill = Mill!
played-take = { $name ->
    [You] You take { $point }.
   *[other] { $name } takes { $point }.
}
played-pass = { $name ->
    [You] You are blocked and pass.
   *[other] { $name } is blocked and passes.
}

## Why a click does nothing

refused-syntax = That is not a move of this game.
refused-over = The game is over.
refused-not-own-pit = That pit is in the opponent’s row.
refused-empty-pit = That pit is empty.
refused-store = A store only holds captured seeds. Choose a pit.
refused-occupied = That point is taken.
refused-must-place = The pieces in hand must be placed first.
refused-empty-hand = There is no piece left to place.
refused-not-own-piece = The player to move has no piece there.
refused-choose-piece = First choose one of your own pieces.
refused-hemmed-in = That piece has no free point next to it.
refused-not-adjacent = A piece moves along a line to the next point.
refused-must-take = The move closes a mill and must take a piece.
refused-must-take-two = The move closes two mills and must take two pieces.
refused-only-one = The move may take only one piece.
refused-no-mill = The move closes no mill and may take nothing.
refused-nothing-to-take = There is no opposing piece to take there.
refused-protected = A piece in a mill is safe while another stands outside one.
refused-cannot-pass = Only a player who cannot move may pass.
refused-not-your-turn = It is not your turn.
refused-earlier = This is an earlier position. Go back to the game to move.
refused-try-again = Choose “Try again” to go back to the position.
refused-solved = This one is done. Go on with the button below.
refused-lesson = That is allowed in a game, but try the marked move here.

## Playing

play-thinking = { $name } is thinking…
play-only-move = { $name ->
    [You] You have
   *[other] { $name } has
} only one move: { $move }
play-paused = Paused
play-pause = Pause
play-go-on = Go on
play-on = Play on
play-cancel-move = Cancel the move
play-finish = Finish the game
play-rematch = Rematch
play-hinting = Looking for a good move…
play-hint = Hint: { $move }
play-considering = The computer is considering your offer…
play-declined = The computer declines: it hopes for more by playing on.
history-earlier = Earlier move
history-later = Later move
history-looking = Looking back
stakes-seeds = { $name } can no longer win. Taking all { $seeds } seeds that are left would be a draw.
stakes-sweep = { $name } can no longer win. The next four takes all that is left, which would be a draw.
stakes-behind = { $name ->
    [You] You are
   *[other] { $name } is
} { $behind } behind, with { $seeds } seeds in play.
stakes-level = The stores are level, with { $seeds } seeds in play.
stakes-next-four = Whoever makes the next four takes all that is left, and wins.
decided-win = The game is decided: { $name ->
    [You] you win
   *[other] { $name } wins
}
decided-draw = The game is decided: it is a draw
decided-lead = The lead is larger than the seeds that are left.
decided-no-captures = No sequence of moves can capture again.
warn-repetition = This position has occurred twice; a third time ends the game.
warn-quiet = { $turns } turns without a capture; at { $limit } the game is drawn.
warn-too-far = { $name ->
    [You] You could
   *[other] { $name } could
} force a win, but the next capture takes { $needed } turns, and the draw comes in { $left }.
offer-title = { $game ->
    [obridjie] End the game by agreement?
   *[mill] Agree to a draw?
}
offer-text = { $game ->
    [obridjie] Does { $name } agree to stop here? The stores are counted as they stand.
   *[mill] Does { $name } agree to a draw?
}
offer-computer = If the computer agrees, the stores are counted as they stand: { $result }.
offer-make = Make the offer
offer-accept = Agree
resign-title = Resign?
resign-who = Who resigns?
resign-text = { $name } then wins the game.
resign-yes = Yes, resign

## Results. $mover is the player to move, and $game is "obridjie" or "mill".

result-win = { $name ->
    [You] You win
   *[other] { $name } wins
}
result-draw = Draw
result-score = { $result }, { $high } to { $low }
result-pieces = Pieces left: { $own } to { $other }.
advice-wins = { $games } wins in a row against level { $level }.
advice-losses = { $games } losses in a row against level { $level }.
advice-try = Try level { $level }
reason-no-move = { $swept ->
    [whyo] { $mover ->
        [You] You have
       *[other] { $mover } has
    } no seed left to sow, so what was left went to { $last ->
        [You] you
       *[other] { $last }
    }.
    [jerin] { $last } made a four with eight seeds or fewer in play, and so took them all.
   *[no] { $mover ->
        [You] You have
       *[other] { $mover } has
    } no seed left to sow, so the stores are counted.
}
reason-no-capture = { $quiet } turns passed with no placement and no capture.
reason-endless = That relay would go round for ever and { $mover ->
    [You] you
   *[other] { $mover }
} could never move again, so the stores are counted.
reason-repetition = { $game ->
    [obridjie] The same position occurred for the third time, so the stores are counted.
   *[mill] The same position occurred for the third time.
}
reason-two-pieces = { $loser ->
    [You] You are down to two pieces.
   *[other] { $loser } is down to two pieces.
}
reason-blocked = { $loser ->
    [You] You are blocked and cannot move.
   *[other] { $loser } is blocked and cannot move.
}
reason-resigned = { $loser } resigned.
reason-time = { $loser } ran out of time.
reason-agreed = { $game ->
    [obridjie] The players stopped here, and the stores are counted as they stand.
   *[mill] The players agreed to a draw.
}

## Setting up a position

setup-title = Set up a position
setup-impossible = This position is impossible
setup-help-obridjie = Click a pit or a store to add seeds. Right-click or press Backspace to remove some.
setup-help-mill = Click a point for a white piece, again for a black one, and once more to clear it.
setup-turn = To move
setup-hand = In { $side }’s hand
setup-clear = Clear the board
setup-start = Start position
setup-text = Position as text
setup-play = Play…
setup-analyse = Analyse
setup-save = Save…
setup-copy = Copy
impossible-obridjie-syntax = An Obridjie position is twelve pits, two stores and S or N, joined by dashes.
impossible-total = Pits and stores must hold 48 seeds in all, not { $seeds }.
impossible-store = A store must hold a multiple of four seeds, not { $seeds }.
impossible-mill-syntax = A Mølle position is seven rows of W, B and dots, then w or b, both hands and a count.
impossible-too-many = A side has more pieces than it begins with, board and hand together.
impossible-too-few = The side to move needs at least two pieces, and the other at least three.
impossible-hands = With White to move, the hands must be equal. With Black to move, Black holds one more, or both hands are empty.
impossible-mid-turn = A piece is yet to be taken. Copy the position after the whole turn.

## Settings

settings-title = Settings
settings-speed = Animation
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Instant
settings-theme = Theme
theme-system = As the system
theme-light = Light
theme-dark = Dark
settings-language = Language
language-system = Automatic
# Each language has its own name in every catalogue.
language-en = English
language-de = Deutsch
language-nb = Norsk bokmål
settings-zoom = Size { $percent }%
settings-preview = Preview an Obridjie move when pointing at a pit
settings-only-move = Sowing games: make my only move for me
settings-reduced-motion = Reduce motion: seeds and pieces jump instead of travelling
settings-muted = No sound
settings-system-dialogs = Use the system’s file dialog
settings-bad-field = The setting “{ $field }” has a value that Sowmill does not know, so its default is in use.
settings-newer = The settings are from a newer Sowmill. What this one does not know is left as it is.
settings-damaged = The settings file was damaged. What could be read is in use, and the old file is kept as { $file }
settings-unreadable = The settings cannot be read, so the defaults are in use. { $cause }

## Solving Mølle

solve-title = Solve Mølle on this computer
solve-link = Make every verdict exact…
solve-offer = Sowmill can work out who wins every position. Review and analysis are then exact, and level 8 never errs. That takes about { $minutes ->
    [one] a minute
   *[other] { $minutes } minutes
}, { $disk } of disk ({ $working } while it runs) and { $memory } of memory.
solve-meanwhile = You can play meanwhile, and pause. If you quit, it goes on the next time.
solve-start = Solve
solve-checking = Checking what is already there…
solve-bar = Progress of the solution
solve-time-left = { $percent }% done, and about { $minutes ->
    [one] a minute
   *[other] { $minutes } minutes
} left.
solve-progress = Solving { $percent }%
solve-solved = These rules are solved, so every verdict is exact. The solution takes { $disk } of disk.
solve-repair-help = Checking reads every file, and works out again only those that are damaged.
solve-repair = Check and repair
solve-failed = Mølle could not be solved
solution-row = { $variant }: { $state ->
    [solved] solved
   *[partly] partly solved
}, { $disk }
solution-delete = Delete
solution-delete-of = Delete the solution of { $variant }
solution-missing = { $file } is missing.
solution-damaged = { $file } is damaged.
solution-busy = Another window or command is solving Mølle just now.
solution-no-disk = That needs { $needed } of disk, and only { $free } are free.
solution-no-memory = That needs { $needed } of memory, and only { $free } are free.
notice-solved = Solved: { $variant }. Every verdict is now exact.
notice-solution-unusable = { $cause } Sowmill estimates instead; solving again repairs it.

## Help

key-ctrl = Ctrl
key-cmd = Cmd
key-shift = Shift
keys-tab = Tab, Shift+Tab
keys-tab-does = Next or previous control
keys-menu = F10
keys-menu-does = Go to the menus
keys-arrows = Arrows
keys-arrows-does = Move over the board (in a replay, Tab to it first)
keys-enter = Enter
keys-enter-does = Play the pit or point, or press the button
keys-name = A to F, a1 to g7
keys-name-does = Play a pit or point by its name
keys-mark = M
keys-mark-does = Begin or end an arrow on the board; twice in one place, a ring
keys-escape = Esc
keys-escape-does = Call off a move, go back to the game, close a dialog, or leave full screen
keys-space = Space
keys-space-does = Finish the animation; play or pause a replay
keys-step = Left, Right
keys-step-does = Step through a replay
keys-ends = Home, End
keys-ends-does = First or last position of a replay
keys-pages = Page Up, Page Down
keys-pages-does = Scroll a page or a list
about-title = Sowmill { $version }
about-text = Play, replay and study two old board games: Obridjie and Mølle.
about-licence = Free software under the MIT or the Apache 2.0 licence. The typeface is Noto Sans, under the SIL Open Font License. The translations are model-written.

## On standard error, when the window cannot open

start-no-home = no home folder was found for the saved games; set SOWMILL_HOME to a folder
start-no-display = no display was found; the window needs X11 or Wayland, but the commands in `sowmill --help` need none ({ $detail })
start-no-opengl = OpenGL is missing; { $system ->
    [windows] install the driver from the maker of your graphics card, or in a virtual machine Microsoft’s OpenGL Compatibility Pack
    [macos] in a virtual machine, turn on 3D acceleration
   *[linux] install a graphics driver, on Debian the packages libgl1 and libgl1-mesa-dri
} ({ $detail })
start-no-library = the window cannot open, as OpenGL or a library of the display is missing ({ $detail })

## Clocks

clock-none = No clock
clock-other = Other clock
clock-minutes = Minutes each
clock-increment = Seconds added for each move
clock-name = Clock, { $name }: { $time }
clock-short = Clock, { $name }: { $time }, time is short
clock-warning = Time is short.
clock-stop = Stop the clocks
clock-start = Start the clocks
clock-seconds = { $seconds } s
clock-spent = The move took { $time }
command-study = Analysis board for { $game }
command-details = Event, site and round…
command-send-move = Send my move
mail-instruction = To answer, copy this whole message, paste it into Sowmill with Ctrl+V, make your move and choose “Send my move”.
notice-mail-copied = The game is copied. Paste it into a message to your friend, and paste the reply here.
refused-other-turn = The number of the pasted move is not that of the next turn, so it was not played.
details-title = About this game
details-event = Event or title
details-site = Site
details-round = Round
field-cut = Cut
field-copy = Copy
field-paste = Paste
home-study = Analysis
home-player = Player { $number }
home-related = Also on the sowing board:
seating-help-allowed = Allow hints, analysis and undo
series-score = Score: { $first } { $first_wins }, { $second } { $second_wins }{ $draws ->
    [0] {"."}
   *[other] , drawn { $draws }.
}
time-minutes = { $minutes ->
    [one] 1 minute
   *[other] { $minutes } minutes
}
time-seconds = { $seconds ->
    [one] 1 second
   *[other] { $seconds } seconds
}
clock-fixed = { $time } each
clock-with-increment = { $time } each, plus { $increment } a move
caption-lap = Lap { $lap } of { $laps }: { $text }
lap-takes-nothing = This lap takes nothing.
capture-in-row = The four in pit { $pit } is in { $name ->
    [You] your row, so it goes to you.
   *[other] { $name }’s row, so it goes to { $name }.
}
capture-last-seed = The last seed made the four in pit { $pit }, so it goes to { $name ->
    [You] you.
   *[other] { $name }.
}
captures-in-row = { $name ->
    [You] You take { $seeds } in your own row
   *[other] { $name } takes { $seeds } in their own row
} ({ $pits }).
captures-last-seed = { $name ->
    [You] You take
   *[other] { $name } takes
} { $seeds } with the last seed ({ $pits }).
played-may-fly = { $name ->
    [You] You are
   *[other] { $name } is
} down to three pieces, which may now fly to any free point.
setup-show-text = Show as text
keys-group-playing = Playing
keys-group-replaying = Replaying and studying
keys-group-files = Games and files
keys-group-window = The window
keys-group-speech = With a screen reader
start-failed = Sowmill cannot start
solve-early-slide = Sowmill cannot solve rules under which a piece may slide while others are in hand.
variant-lasker = Lasker Morris
variant-twelve = Twelve Men’s Morris
preset-lasker = Lasker Morris
preset-twelve = Twelve Men’s Morris
preset-lasker-help = Ten pieces each, and you may slide instead of placing.
preset-twelve-help = Twelve pieces each, on a board with diagonals.
switch-diagonals = Diagonals join the corners
switch-slide = A piece may slide before all are placed
switch-pieces = Pieces for each side
prompt-place-or-slide = { $name ->
    [You] Your move: click a free point to place, or your piece to slide
   *[other] { $name } may place on a free point, or choose a piece to slide
}
reason-full-board = The board is full, so nobody can move.
refused-coach = First choose below whether to take the move back.

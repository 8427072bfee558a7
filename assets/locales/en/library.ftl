### The saved games, and files.

## The saved games

library-games = Saved games
library-record = Your record
library-folder = Show the folder
library-loading = Reading the saved games…
library-count = { $all ->
    [0] No saved games yet. Every game that you play or import is kept here.
    [one] { $shown } of 1 game
   *[other] { $shown } of { $all } games
}
library-replay = Replay
library-rename = Rename
library-rename-help = Enter keeps the name, Esc cancels.
library-title = Name of the game
library-delete = Delete
library-undelete = Undo the deletion
library-broken = This file is broken
library-failed = That did not work
library-rivals = Head to head
library-select = Select { $game }
library-select-all = Select all
library-selected = { $games } selected
library-export = Export…
library-failed-several = { $games } games were left as they were. The first of them:
library-to-move = { $name } to move
library-your-move = Your move
library-computer-to-move = The computer is to move
library-last-played = last played { $when }
library-played-on = played on { $date }
library-days-ago = { $days ->
    [0] today at { $time }
    [1] yesterday at { $time }
   *[other] { $days } days ago
}
library-on-date = on { $date }
sort-by = Sort
sort-recent = Recent first
sort-newest = By date, newest first
sort-oldest = By date, oldest first
sort-name = By name
sort-longest = Longest first
rivals-search = Search for one name or two
rivals-help = { $pairs ->
    [0] No finished game between two such names. Name both players of a game, and their score is kept here.
   *[other] The finished games between two players with names.
}
rivals-score = { $ahead } – { $behind }:  { $wins } to { $losses }
rivals-games = { $games ->
    [one] 1 game
   *[other] { $games } games
}{ $draws ->
    [0] {""}
   *[other] , { $draws } drawn
}
filter-search = Search players, titles, results and comments
filter-game = Filter by game
filter-state = Filter by result
filter-any-game = All games
filter-any-state = Any result
filter-unfinished = Under way
filter-finished = Finished
record-help = Your finished games against the computer, from the usual start.
record-level = Level
record-wins = Won
record-draws = Drawn
record-losses = Lost

## Files

pick-open = Open a game
pick-save = Save the game as
pick-export = Export as PGN
pick-picture = Save the board as a picture
picture-preview = Preview of the picture
picture-small = Small
picture-medium = Medium
picture-large = Large
picture-width = Width in pixels
picture-size = { $width } × { $height } pixels. In print it is { $centimetres } cm wide, at { $dpi } dpi.
picture-save = Save…
picture-in-hand = In hand: White { $white }, Black { $black }
browser-up = Folder above
browser-name = File name or path
browser-open = Open
browser-save = Save
browser-replace = Replace
browser-exists = { $file } already exists.
chooser-title = This file holds { $games } games
chooser-game = { $players }  ·  { $game }  ·  { turns }  ·  { $score }
chooser-all = Add all to the saved games
cannot-open = This cannot be opened
cannot-save = This could not be saved
unsaved-banner = The game is not being saved. { $cause }
unsaved-title = The game is not saved
unsaved-text = Save it somewhere else, or the latest moves will be lost.
unsaved-leave = Leave without saving
changed-title = The file has changed
changed-text = Another program has changed { $file }. If you replace it, the game that it holds now is kept among your saved games.
conflict-title = The game has two versions
conflict-text = The file ({ $file }) and its copy among your saved games ({ $library }) have both changed. Which do you want to open? The other stays among your saved games.
conflict-library = The saved game
conflict-file = The file
longer-title = Continue the saved game?
longer-text = The pasted game ({ $pasted }) goes on from your saved game { $game } ({ $saved }).
longer-continue = Continue that game
longer-add = Open as another game
crashed-text = Sowmill ran into an error of its own. Your games are not affected. ({ $detail })
notice-kept-both = The game’s file was changed elsewhere. Both versions are among your saved games.
notice-imported = { $games ->
    [one] 1 game was added to your saved games.
   *[other] { $games } games were added to your saved games.
}
notice-exported = { $games ->
    [one] 1 game was saved as { $file }
   *[other] { $games } games were saved as { $file }
}
notice-saved = Saved as { $file }
notice-copied = Copied to the clipboard.
notice-copied-to-library = A copy is now among your saved games.
notice-busy = This game is open in another window. Changes made here go to a copy.
notice-settings-unsaved = The settings could not be saved. { $cause }
notice-tables-unsaved = The endgame tables could not be kept for next time. { $cause }
fault-missing = There is no such file or folder.
fault-denied = Permission is denied, or the place is read-only.
fault-full = The disk is full.
fault-directory = This is a folder, not a file.
fault-endless = This is an endless stream, not a file.
fault-busy = The file is in use in another window, or by an online game.
fault-system = The system says: { $detail }
record-line = Line { $line }: { $cause }
record-empty = The file is empty.
record-picture = This is a picture, not a game.
record-no-game = No game of Obridjie or Mølle was found.
record-newer = The file is from a newer Sowmill (format version { $version }). Update Sowmill to open it.
record-variant = Sowmill does not play “{ $name }”.
rules-unknown-game = There is no game “{ $name }”. Sowmill plays obridjie, whyo, jerin and mill.
rules-unknown-preset = There is no preset “{ $name }”. Mølle has molle, tournament, federation, lasker and twelve.
rules-unknown-switch = There is no switch “{ $name }”. Mølle has take, blocked, double, flying, quiet, pieces, diagonals and slide.
rules-bad-value = The switch { $switch } cannot be “{ $given }”. Allowed: { $switch ->
    [take] any or loose
    [blocked] pass or lose
    [double] one or two
    [flying] on or off
    [pieces] 9 to 12
    [diagonals] on or off
    [slide] late or early
   *[quiet] 10 to 1000
}.
rules-repeated = The switch { $switch } is set twice.
rules-no-switches = The game { $game } has no presets or switches, so “{ $given }” cannot follow it.
record-damaged = The file is damaged: { $detail }
record-unexpected = “{ $text }” makes no sense here.
record-unclosed = This “{ $bracket }” is never closed.
record-position = The position is impossible. { $cause }
record-move = Turn { $turn }, “{ $move }”: { $cause }
limit-bytes = The file is larger than the limit of { $most } MB.
limit-moves = The file has more than the limit of { $most } moves.
limit-depth = Variations are nested deeper than the limit of { $most }.
limit-games = The file has more than the limit of { $most } games.
limit-tags = A game has more than the limit of { $most } tags.
library-online = Online
library-study = Study
library-untitled-study = Analysis board
filter-first-won = South or White won
filter-second-won = North or Black won
filter-drawn = Drawn
filter-studies = Studies
filter-side = Filter by your side
filter-any-side = Either side
filter-first-side = I was South or White
filter-second-side = I was North or Black
filter-between = Only { $first } – { $second }
outside-record = This game is not among your saved games.
outside-no-rules = The record names no rules. It is read by:
save-changes-title = Save your changes?
save-changes-text = { $file } lacks your latest changes. They are kept among your saved games either way.
save-changes-no = Don’t save
notice-duplicates = { $games ->
    [one] 1 game was there already.
   *[other] { $games } games were there already.
}
notice-backed-up = The file had comments that Sowmill cannot keep. Its old text is now in { $file }
notice-nothing-new = No new move was found. One that is sent without its game must stand on a line of its own.
mail-open-game-first = This is a single move. Open the game that it belongs to, and paste it again.
shorter-text = The pasted game ({ $pasted }) is the beginning of your saved game { $game } ({ $saved }).
notice-rules-forbid = Those rules do not allow all moves of this game.

## For a screen reader

command-say-move = Say the last move
command-say-board = Read the board
say-no-move = No move has led to this position.
say-row = { $side }: { $pits }. Store: { $store }.
say-pieces = { $side }: { $pieces ->
    [0] no piece on the board
   *[other] { $points }
}.{ $hand ->
    [0] {""}
   *[other] {" "}{ $hand } in hand.
}
group-clock = Clock
group-side = Side
group-game = Game
group-rules = Rules
group-size = Size

## The desktop

folder-not-shown = No file manager could be opened. The saved games are in { $folder }

## For a screen reader

command-say-move = Si det siste trekket
command-say-board = Les opp brettet
say-no-move = Ingen trekk har ført til denne stillingen.
say-row = { $side }: { $pits }. Lager: { $store }.
say-pieces = { $side }: { $pieces ->
    [0] ingen brikke på brettet
   *[other] { $points }
}.{ $hand ->
    [0] {""}
   *[other] {" "}{ $hand } på hånd.
}
group-clock = Klokke
group-side = Side
group-game = Spill
group-rules = Regler
group-size = Størrelse

## The desktop

folder-not-shown = Ingen filbehandler kunne åpnes. De lagrede partiene ligger i { $folder }

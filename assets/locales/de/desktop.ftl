## For a screen reader

command-say-move = Letzten Zug ansagen
command-say-board = Brett vorlesen
say-no-move = Kein Zug hat zu dieser Stellung geführt.
say-row = { $side }: { $pits }. Speicher: { $store }.
say-pieces = { $side }: { $pieces ->
    [0] kein Stein auf dem Brett
   *[other] { $points }
}.{ $hand ->
    [0] {""}
   *[other] {" "}{ $hand } im Vorrat.
}
group-clock = Uhr
group-side = Seite
group-game = Spiel
group-rules = Regeln
group-size = Größe

## The desktop

folder-not-shown = Es ließ sich kein Dateimanager öffnen. Die gespeicherten Partien liegen in { $folder }

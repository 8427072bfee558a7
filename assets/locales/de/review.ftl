### Replay, review, analysis and puzzles.

## Replay

replay-turn = Zug { $turn } von { $turns }
replay-variation = Variante, Zug { $turn }
replay-help = { $variant }. Blättere mit den Pfeiltasten oder probiere einen Zug aus.
replay-more = Mehr
step-first = Erste Stellung
step-back = Schritt zurück
step-play = Wiedergabe starten
step-pause = Wiedergabe anhalten
step-forward = Schritt vor
step-last = Letzte Stellung
step-slider = Zug
grain = Schrittweite
grain-move = Zug
grain-lap = Etappe
grain-seed = Bohne
moves-none = Noch keine Züge.
moves-name = { $kind ->
    [variation] Variante, Zug { $turn }: { $move }
   *[played] Zug { $turn }: { $move }
}
variation-promote = Aufwerten
variation-first = Diese Variante steht schon an erster Stelle. Die gespielte Partie wird nie ersetzt.
variation-delete = Ab hier löschen
comment-game = Kommentar zur Partie
comment-move = Kommentar zu diesem Zug
page-previous = Vorige Seite des Textes
page-next = Nächste Seite des Textes

## Review and analysis

review-graph = Diagramm: wer besser stand
review-progress = Fortschritt des Rückblicks
review-accuracy = { $name }: { $percent } % Genauigkeit
review-accuracy-help = Es zählen nur Züge, bei denen es auf die Wahl ankam.
review-turning-point = Wendepunkt im { $number }. Zug: { $sentence }
review-coming = Als Nächstes kommt ein Fehler. { $sentence }
review-flawless = Keine Seite hat einen schweren Fehler gemacht.
review-practise = Aus Fehlern lernen
review-exact = Alle Bewertungen sind exakt.
review-estimated = Manche Bewertungen sind geschätzt.
review-verdict = { $move }: { $mark }{ $exact ->
    [no] {" "}(geschätzt)
   *[yes] {""}
}
mark-best = bester Zug
mark-good = guter Zug
mark-inaccuracy = Ungenauigkeit
mark-mistake = Fehler
mark-blunder = Patzer
after-move = Nach { $move } { $prospect }.
after-error = Nach { $move } { $prospect }; { $better }.
prospect-draw = führt perfektes Spiel zum Remis
prospect-lead = kann { $name } einen Sieg mit { $seeds } Bohnen Vorsprung erzwingen
prospect-win = { $moves ->
    [0] hat { $name } gewonnen
    [one] gewinnt { $name } mit dem nächsten Zug
   *[other] kann { $name } den Sieg in { $moves } Zügen erzwingen
}
prospect-even = steht es etwa gleich
prospect-better = steht { $name } wohl um etwa { $pieces } Steine besser
prospect-ahead = dürfte { $name } mit etwa { $seeds } Vorsprung gewinnen
better-draw = { $move } hätte das Remis gehalten
better-lead = { $move } hätte mit { $seeds } Vorsprung gewonnen
better-deficit = { $move } hätte mit nur { $seeds } Rückstand verloren
better-win = { $moves ->
    [one] { $move } hätte sofort gewonnen
   *[other] { $move } hätte in { $moves } Zügen gewonnen
}
better-loss = { $move } wäre zäher gewesen
better-estimate = { $move } sieht stärker aus
best-line = Beste Zugfolge: { $moves }
analysis-thinking = Analyse läuft…
analysis-bar = Wer besser steht; hell ist { $name }

## Puzzles, practice and lessons

quiz-right = Genau!
quiz-wrong = { $move } ist es nicht
quiz-slow = { $move } gewinnt auch, aber zu langsam
quiz-answer = Die Lösung ist { $move }
quiz-again = Noch einmal
quiz-show = Lösung zeigen
practice-task = Finde einen besseren Zug für { $name }
practice-note = In der Partie gespielt: { $move } ({ $mark }).
practice-next = Nächster Fehler
practice-finish = Fertig
practice-leave = Zum Rückblick
puzzle-title = Rätsel
puzzle-win = { $name } zieht und gewinnt
puzzle-win-in = { $name } zieht und gewinnt { $moves ->
    [one] sofort
   *[other] in { $moves } Zügen
}
puzzle-draw = { $name } zieht und hält remis
puzzle-note = { $variant }. Nur ein Zug führt zum Ziel.
puzzle-previous = Voriges Rätsel
puzzle-following = Folgendes Rätsel
puzzle-next = Nächstes Rätsel
puzzle-solved = Du hast dieses Rätsel gelöst
puzzle-stars = Schwierigkeit { $stars } von 5
puzzle-progress = { $solved } von { $all } gelöst
lesson-well-done = Gut gemacht!
lesson-previous = Voriger Schritt
lesson-skip = Überspringen
lesson-again = Noch einmal
lesson-next = Weiter
lesson-first-game = Erste Partie spielen

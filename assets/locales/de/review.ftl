### Replay, review, analysis and puzzles.

## Replay

replay-help = { $variant }. Blättere mit den Pfeiltasten oder probiere einen Zug aus.
replay-more = Mehr
replay-move = Zug { $number } von { $last }, { $side }
replay-variation = Variante, Zug { $number }, { $side }
step-slider = Stelle in der Partie
moves-name = { $kind ->
    [variation] Variante, Zug { $number }, { $side }: { $move }
   *[played] Zug { $number }, { $side }: { $move }
}
glyph-1 = Als gut markieren
glyph-2 = Als Fehler markieren
glyph-3 = Als glänzend markieren
glyph-4 = Als groben Fehler markieren
glyph-5 = Als interessant markieren
glyph-6 = Als zweifelhaft markieren
step-first = Erste Stellung
step-back = Schritt zurück
step-play = Wiedergabe starten
step-pause = Wiedergabe anhalten
step-forward = Schritt vor
step-last = Letzte Stellung
grain = Schrittweite
grain-move = Zug
grain-lap = Etappe
grain-seed = Bohne
moves-none = Noch keine Züge.
variation-promote = Aufwerten
variation-delete = Ab hier löschen
comment-game = Kommentar zur Partie
comment-move = Kommentar zu diesem Zug
page-previous = Vorige Seite des Textes
page-next = Nächste Seite des Textes

## Review and analysis

review-graph = Diagramm: wer besser stand
review-progress = Fortschritt des Rückblicks
review-accuracy = { $name }: { $percent } % Genauigkeit
review-accuracy-brief = { $name } { $percent } %
review-accuracy-help = Der Anteil guter Züge an den Zügen, bei denen man fehlgreifen konnte.
review-turning-point = Wendepunkt: Zug { $number }
review-keep = Rückblick in der Partie behalten
notice-review-kept = Zeichen, Kommentare und bessere Züge des Rückblicks gehören jetzt zur Partie.
review-coming = Als Nächstes kommt ein Fehler. { $sentence }
review-flawless = Keine Seite hat einen schweren Fehler gemacht.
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
prospect-lead = { $name ->
    [Du] kannst du
   *[other] kann { $name }
} einen Sieg mit { $seeds } Bohnen Vorsprung erzwingen
prospect-win = { $name ->
    [Du] kannst du
   *[other] kann { $name }
} den Sieg in { $moves } Zügen erzwingen
prospect-even = steht es etwa gleich
prospect-forced = { $name ->
    [Du] kannst du
   *[other] kann { $name }
} den Sieg erzwingen
move-pit = Mulde { $pit }
better-draw = { $move } hätte das Remis gehalten
better-lead = { $move } hätte mit { $seeds } Vorsprung gewonnen
better-deficit = { $move } hätte nur mit { $seeds } Rückstand verloren
better-forced = { $move } hätte gewonnen
better-win = { $moves ->
    [one] { $move } hätte sofort gewonnen
   *[other] { $move } hätte in { $moves } Zügen gewonnen
}
better-loss = { $move } hätte länger standgehalten
analysis-thinking = Die Suche läuft noch…
prospect-better = { $name ->
    [Du] stehst du
   *[other] steht { $name }
} wohl { $degree ->
    [slightly] etwas
    [clearly] klar
   *[much] viel
} besser
prospect-ahead = { $name ->
    [Du] dürftest du
   *[other] dürfte { $name }
} mit etwa { $seeds } Vorsprung gewinnen
better-estimate = { $move } sieht stärker aus
analysis-bar = Wer besser steht; der helle Teil gehört { $name ->
    [Du] dir
   *[other] { $name }
}
show-me = Zeig es mir
show-why-not = Warum nicht?
show-best = Zeig mir den besten Zug
show-back = Zurück
show-title = { $kind ->
    [bad] Was gegen { $move } spricht
   *[good] Was für { $move } spricht
}
point-seeds = { $name ->
    [Du] Du fängst
   *[other] { $name } fängt
} { $seeds } Bohnen und { $other ->
    [Du] du
   *[other] { $other }
} { $lost ->
    [0] keine
   *[other] { $lost }
}.
point-mill = { $name ->
    [Du] Du schließt eine Mühle und schlägst
   *[other] { $name } schließt eine Mühle und schlägt
} { $points }.
point-block = { $name ->
    [Du] Du verhinderst
   *[other] { $name } verhindert
} die Mühle, die { $other ->
    [Du] du auf { $point } geschlossen hättest
   *[other] { $other } auf { $point } geschlossen hätte
}.
point-later = Noch wird nichts erobert.

## Puzzles, practice and lessons

quiz-right = Genau!
quiz-go-on = Richtig! Spiel es jetzt aus
puzzle-play-on = Weiterspielen…
quiz-again = Noch einmal
practice-finish = Fertig
puzzle-win = { $name } zieht und gewinnt
puzzle-draw = { $name } zieht und hält remis
puzzle-next = Nächstes Rätsel
puzzle-stars = Schwierigkeit { $stars } von 5
lesson-well-done = Gut gemacht!
lesson-previous = Voriger Schritt
lesson-skip = Überspringen
lesson-again = Noch einmal
lesson-next = Weiter
lesson-first-game = Erste Partie spielen
study-name = Name der Studie
study-start = Der Anfang der Studie
study-help = Ziehe für beide Seiten. Geh zurück und probiere einen anderen Zug, um eine Variante anzulegen. Mit der rechten Taste zeichnest du.
glyph-menu = Zug markieren
drawings-remove = Pfeile und Ringe entfernen
variation-restore = Löschen zurücknehmen
variation-keep = Variante behalten
moves-takes = { $name } fängt { $seeds }
review-another = Auch der nächste Zug ist ein Fehler; { $move } war besser.
review-accuracy-title = Genauigkeit
review-lost-from-start = Niemand hat ernsthaft gepatzt. { $name ->
    [Du] Du hast
   *[other] { $name } hat
} verloren, weil { $side } aus dieser Startstellung auch bei bestem Spiel verliert.
prospect-won = { $name ->
    [Du] hast du
   *[other] hat { $name }
} gewonnen
prospect-win-next = { $name ->
    [Du] gewinnst du
   *[other] gewinnt { $name }
} mit dem nächsten Zug

### Practice: exercises, puzzles, endings, the coach, the explorer and worksheets.

command-practice = Üben
practice-game = Spiel zum Üben
practice-game-due = { $game }, { $due } fällig
practice-leave = Zurück zur Übersicht
practice-next = Nächste Übung
practice-added = { $exercises ->
    [0] Deine Partien ergaben keine neue Übung.
    [one] Deine Partien ergaben eine neue Übung.
   *[other] Deine Partien ergaben { $exercises } neue Übungen.
}
practice-set-aside = Die Datei mit deinen Übungen und Rätseln war beschädigt. Sie liegt nun als { $file } vor, und eine neue wird begonnen.
practice-unsaved = Dein Fortschritt wird nicht gespeichert. { $cause }
exercises-title = Deine Fehler
exercises-none = Noch keine Übungen.
exercises-help = Beende eine Partie, und jeder Zug, mit dem du nachweislich das Ergebnis verdorben hast, kommt hier wieder.
exercises-reviewing = Deine letzte Partie wird durchgesehen…
exercises-due = { $due ->
    [one] Eine Übung ist fällig.
   *[other] { $due } Übungen sind fällig.
}
exercises-next = { $days ->
    [one] Nichts ist fällig. Die nächste kommt morgen.
   *[other] Nichts ist fällig. Die nächste kommt in { $days } Tagen.
}
exercises-begin = Fehler üben
exercises-add = Meine Partien durchsehen
exercises-stop = Anhalten
exercises-games = { $done } von { $all } Partien
exercises-score = { $answered ->
    [0] Keine Übung wurde beantwortet
   *[other] { $solved } von { $answered } auf Anhieb richtig
}
exercises-left = { $due ->
    [0] Das war alles für heute.
    [one] Eine weitere ist fällig, wann immer du magst.
   *[other] { $due } weitere sind fällig, wann immer du magst.
}
exercise-played = In der Partie hast du { $move } gespielt. Finde einen besseren Zug.
exercise-mirrored = Diese Stellung kennst du schon, nur andersherum.
exercise-puzzle = Dieses Rätsel ging zuletzt schief. Nur ein Zug führt zum Ziel.
exercise-returns = { $days ->
    [one] Die Übung kommt morgen wieder.
   *[other] Die Übung kommt in { $days } Tagen wieder.
}
exercise-remove = Entfernen
exercise-removed = Die Übung wurde entfernt.
whose = { $turns ->
    [one] Wessen Fehler möchtest du üben? { $game }, { $players }, ein Zug.
   *[other] Wessen Fehler möchtest du üben? { $game }, { $players }, { $turns } Züge.
}
whose-both = Beide
whose-neither = Keine
quiz-skip = Überspringen
quiz-helped = Jetzt hast du es
quiz-others = Auch richtig: { $moves }.
quiz-slower = Auch { $move } hält das Ergebnis, aber es gibt einen stärkeren Zug. Versuch es noch einmal; das zählt nicht als Fehler.
quiz-unproved = Wohin { $move } führt, ließ sich nicht beweisen. Versuch einen anderen Zug; das zählt nicht als Fehler.
wrong-move = { $result ->
    [loss] Nach { $move } ist die Partie verloren
    [draw] Nach { $move } ist es nur noch remis
   *[unknown] Nach { $move } entgleitet das Ergebnis
}
wrong-no-cause = Die beste Antwort ist { $reply }. Was sie einbringt, zeigt sich erst später.
puzzles-title = Rätsel
puzzles-progress = Deine Wertung ist { $rating }. { $solved } von { $all } gelöst{ $earlier ->
    [0] .
   *[other] , dazu { $earlier } frühere.
}
puzzles-begin = Rätsel lösen
puzzles-theme = Thema der Rätsel
puzzles-rules = Regeln der Rätsel
puzzles-any-theme = Jedes Thema
puzzles-any-rules = Alle Regeln
puzzles-none-left = Kein Rätsel ist mehr übrig
puzzles-none-left-text = Du hast alle davon gelöst oder gerade gesehen. Wähle ein anderes Thema oder andere Regeln.
puzzle-number = Rätsel { $number }
puzzle-rating = Deine Wertung: { $rating }
puzzle-note = Nur ein Zug führt zum Ziel.
puzzle-solved = Gelöst. Thema: { $theme }.
puzzle-failed = Es kommt morgen bei deinen Fehlern wieder. Thema: { $theme }.
theme-double-threat = Doppeldrohung
theme-running-mill = Zwickmühle
theme-blockade = Einsperren
theme-right-piece = Der richtige Stein
theme-exchange = Abtausch
theme-reopening = Mühle öffnen
theme-zugzwang = Zugzwang
theme-threat = Sichere Mühle
theme-block = Verhindern
theme-counterattack = Gegenangriff
theme-harvest = Ernte
theme-steal = Raub
theme-relay = Staffel
theme-stealing-relay = Raubstaffel
theme-sacrifice = Opfer
theme-waiting = Wartezug
theme-empty-row = Leere Reihe
theme-precaution = Vorsorge
endings-title = Endspiele
endings-help = Gewinne oder halte remis gegen bestes Spiel.
endings-need-solution = Dieses braucht die Lösung des Spiels.
endings-drawn = Nach diesen Regeln ist es immer remis.
endings-unproved = Nach diesen Regeln lässt es sich nicht beweisen.
endings-begin = Endspiel spielen
endings-solve = Spiel lösen…
endings-theme = Art des Endspiels
endings-rules = Regeln des Endspiels
ending-win = { $own } gegen { $other } gewinnen
ending-hold = { $own } gegen { $other } halten
ending-seeds = Die letzten { $seeds } Bohnen
ending-another = Neues Endspiel
ending-result = { $result ->
    [win] Du hast gewonnen!
    [loss] Dieses ist verloren
   *[draw] Du hast remis gehalten
}
ending-slips = { $slips ->
    [0] Das Ergebnis ist dir nie entglitten.
    [one] Das Ergebnis ist dir unterwegs einmal entglitten.
   *[other] Das Ergebnis ist dir unterwegs { $slips }-mal entglitten.
}
ending-wait = Das Endspiel wird vorbereitet…
ending-wait-text = Nur das erste dauert eine Weile.
ending-none = Kein solches Endspiel gefunden
ending-none-text = Nach diesen Regeln ist es kaum je umkämpft. Wähle ein anderes Endspiel oder andere Regeln.
outlook-win = { $moves ->
    [one] Du kannst mit diesem Zug gewinnen.
   *[other] Du kannst in { $moves } Zügen gewinnen.
}
outlook-capture = { $turns ->
    [one] Der nächste Stein fällt sofort.
   *[other] Der nächste Stein fällt in { $turns } Zügen, beide Seiten gezählt.
}
outlook-lead = { $seeds ->
    [0] Bei bestem Spiel enden die Speicher gleich.
   *[other] Bei bestem Spiel liegst du am Ende { $seeds } Bohnen vorn.
}
outlook-hold = { $moves ->
    [one] Halte noch einen Zug durch.
   *[other] Halte noch { $moves } Züge durch.
}
settings-coach = Trainer: gegen den Computer anbieten, Patzer zurückzunehmen
coach-warning = Trainer: { $verdict }
coach-take-back = Zug zurücknehmen
coach-play-on = Weiterspielen
explorer-move = Zug
explorer-move-help = Klicke einen Zug an, um ihn zu spielen. Spiegelbilder zählen als einer.
explorer-result = Wert
explorer-result-help = Das Ergebnis bei bestem Spiel, für die Seite am Zug
explorer-traps = Fallen
explorer-traps-help = Der Anteil der gegnerischen Antworten, die verlieren
explorer-games = Partien
explorer-games-help = Deine Partien mit diesem Zug und deine Ausbeute darin
explorer-percent = { $percent } %
explorer-row = { $move } spielen, Wert { $result }
explorer-replies = verlierende Antworten: { $losing } von { $all }
explorer-mirrors = dasselbe wie { $moves }
explorer-own = Deine Partien mit { $move }: { $games }, Ausbeute { $score } %
explorer-game = { $result ->
    [win] { $players }, gewonnen
    [loss] { $players }, verloren
   *[draw] { $players }, remis
}
legend-win = „#“ gewinnt, „#−“ verliert; eine Zahl zählt die Züge.
legend-capture = „# ×7“ gewinnt, „#− ×7“ verliert; der nächste Stein fällt in 7 Zügen.
legend-draw = „=“ ist bei bestem Spiel remis.
legend-lead = „+8“ endet mit 8 Bohnen Vorsprung, „−4“ mit 4 Rückstand.
legend-about = „≈“ ist geschätzt.
legend-pieces = „+0,5“ ist eine Schätzung in Steinen.
picture-copy = Kopieren
pick-worksheet = Arbeitsblatt speichern unter
worksheet-file = Arbeitsblatt
worksheet-button = Arbeitsblatt…
worksheet-of-exercises = Arbeitsblatt mit deinen Fehlern
worksheet-of-puzzles = Arbeitsblatt mit Rätseln
worksheet-dialog = Aufgaben für ein Arbeitsblatt wählen
worksheet-difficulty = Schwierigkeit
worksheet-others = Andere zeigen
worksheet-clear = Keine wählen
worksheet-nothing = Mit dieser Schwierigkeit gibt es keine.
worksheet-exercise = Übung { $number }
worksheet-chosen = { $count } gewählt, { $each } je Seite
worksheet-save = Als PDF speichern…
worksheet-title = { $game }: Arbeitsblatt
worksheet-answers = Lösungen
worksheet-answer = { $count ->
    [one] { $moves }
   *[other] Einer von { $moves }
}
practice-rules = Es gelten die Regeln von { $rules }.

### Why a move is good or bad. $name makes the move, and $other is the opponent.

cause-subject-pit = Mulde { $pit }
cause-list = { $first } und { $last }
cause-wins = { $move } gewinnt die Partie sofort.
cause-ends-game = { $move } beendet die Partie, ohne dass { $name } vorn liegt.
cause-misses = { $move } lässt eine Chance aus. { $merit }
cause-takes-four = { $move } fängt den Vierer in Mulde { $pit }.
cause-forces-four = { $moves ->
    [one] { $move } gewinnt einen Vierer.
   *[other] { $move } gewinnt binnen { $moves } Zügen einen Vierer, was auch immer { $other } tut.
}
cause-saves-three = { $move } hält { $other } vom Dreier in Mulde { $pit } fern und lässt auch sonst nichts zu fangen.
cause-leaves-nothing = { $move } lässt { $other } nichts zu fangen, anders als die meisten anderen Züge.
cause-feeds-four = { $move } bildet unterwegs einen Vierer in Mulde { $pit }, und der geht an { $other }.
cause-leaves-three = { $move } lässt den Dreier in Mulde { $pit } in Reichweite: { $other } fängt ihn mit Mulde { $reply }.
cause-allows-four = { $move } erlaubt { $other } Mulde { $reply }, was in Mulde { $pit } einen Vierer aufbaut und fängt.
cause-loses-four = { $move } kostet einen Vierer: Bei bestem Spiel folgt { $line }, und der Vierer in Mulde { $pit } geht an { $other }.
cause-empties-row = { $row ->
    [own] { $move } lässt die eigene Reihe leerlaufen: Nach { $line } hat { $name } keine Bohne mehr, und die Partie ist aus.
   *[other] { $move } lässt { $other } die Partie beenden: Nach { $line } hat { $other } keine Bohne mehr, und { $name } kann nichts mehr fangen.
}
cause-closes-mill = { $move } schließt eine Mühle auf { $points }.
cause-blocks-mill = { $move } verhindert die Mühle, die { $other } auf { $points } hätte schließen können.
cause-double-threat = { $move } droht Mühlen auf { $points }, und { $other } kann nur eine verhindern.
cause-running-mill = { $move } baut eine Zwickmühle zwischen { $points } auf, die mit jedem Zug einen Stein schlägt.
cause-forces-mill = { $moves ->
    [one] { $move } gewinnt einen Stein.
   *[other] { $move } gewinnt binnen { $moves } Zügen einen Stein oder die Partie, was auch immer { $other } tut.
}
cause-blockade = { $move } sperrt { $other } ein: Kein Stein kann mehr ziehen.
cause-prevents-double-threat = { $move } hindert { $other } daran, mit einem Zug nach { $points } zwei Mühlen zugleich zu drohen.
cause-does-not-block = { $move } verhindert nicht die Mühle, die { $other } auf { $points } schließen kann.
cause-unblocks = { $move } gibt { $points } frei, wo { $other } nun eine Mühle schließen kann.
cause-allows-double-threat = { $move } erlaubt eine Doppeldrohung: Nach { $reply } droht { $other } Mühlen auf { $points }, und { $name } kann nur eine verhindern.
cause-allows-running-mill = { $move } lässt { $other } eine Zwickmühle zwischen { $points } bauen.
cause-allows-mill = { $moves ->
    [one] { $move } lässt { $other } mit { $reply } sofort in Vorteil kommen.
   *[other] { $move } erlaubt { $other } { $reply }, was binnen { $moves } Zügen einen Stein oder die Partie gewinnt, was auch immer { $name } tut.
}
cause-shuts-in = { $move } sperrt die eigenen Steine ein: Nach { $line } kann { $name } die auf { $points } nicht ziehen.
cause-wrong-piece = { $move } schließt die richtige Mühle, hätte aber { $points } schlagen sollen.
cause-allows-forced-four = { $moves ->
    [one] { $move } lässt { $other } mit Mulde { $reply } sofort einen Vierer gewinnen.
   *[other] { $move } überlässt { $other } einen Vierer: Mit Mulde { $reply } beginnend gewinnt { $other } ihn binnen { $moves } Zügen, was auch immer { $name } tut.
}
cause-yields-point = { $move } überlässt { $other } den Punkt { $points }. Den hätte { $name } gebraucht, und die beste Antwort besetzt ihn.
cause-less-room = { $move } lässt { $name } weniger Raum: Die Schritte auf freie Punkte stehen { $steps }, nach { $better } dagegen { $instead }.

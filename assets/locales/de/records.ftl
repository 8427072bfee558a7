record-ludii = Das ist ein Ludii-Trial, und den liest Sowmill nicht.
record-field = Das Feld „{ $field }“ kann nicht „{ $given }“ sein. Erlaubt ist { $allowed }.
record-above = Über der Partie dürfen nur Kommentare stehen, die mit // beginnen. „{ $text }“ kann ins Feld „title“.
allowed-range = eine ganze Zahl von { $least } bis { $most }
allowed-one-of = eines von { $list }
allowed-place = die Nummer der Variante in der Liste, hier { $place }
allowed-free-turn = ein Zug, der noch keine Anmerkung hat
allowed-date = ein Datum mit dem Jahr zuerst, etwa 2026-05-02
allowed-time-control = eine Angabe aus Sekunden und Zuschlag, etwa 180+2 oder 300
allowed-time = eine Zeit wie 0:02:58
allowed-drawing = eine Farbe mit einer oder zwei Stellen, etwa `green d6` oder `red A-c`
allowed-time-per-move = eine Liste mit höchstens einer Zeit je Zug

kept-title = Das wurde als Titel gelesen, nicht als Züge.
kept-prose = Das bleibt als Kommentar erhalten und wurde nicht als Züge gelesen.
kept-half-turn = Dem letzten Zug fehlt der geschlagene Stein. Er bleibt als Kommentar erhalten.
kept-more = { $places ->
    [one] Es gibt noch eine solche Stelle.
   *[other] Es gibt noch { $places } solche Stellen.
}
kept-in-games = { $games ->
    [one] In einer Partie bleibt ein Teil als Text erhalten und wurde nicht als Züge gelesen.
   *[other] In { $games } Partien bleibt ein Teil als Text erhalten und wurde nicht als Züge gelesen.
}

sanmill-turn = Sanmills Standardregeln erlauben Zug { $turn }, „{ $move }“, nicht. Stelle dort vor dem Import dieselben Regeln ein.
sanmill-games = { $games ->
    [one] Sanmills Standardregeln erlauben eine Partie nicht. Stelle dort vor dem Import dieselben Regeln ein.
   *[other] Sanmills Standardregeln erlauben { $games } Partien nicht. Stelle dort vor dem Import dieselben Regeln ein.
}
record-ambiguous = „{ $text }“ kann ein Zug oder eine Bemerkung sein. Nummeriere es wie die anderen Züge oder entferne es.
kept-outside = Dieser Text steht außerhalb der Partie und wurde weggelassen.

### The saved games, and files.

## The saved games

library-games = Meine Partien
library-record = Meine Bilanz
library-folder = Ordner zeigen
library-loading = Deine Partien werden gelesen…
library-count = { $all ->
    [0] Noch keine Partien. Jede Partie, die du spielst oder importierst, wird hier gespeichert.
    [one] { $shown } von 1 Partie
   *[other] { $shown } von { $all } Partien
}
library-replay = Ansehen
library-rename = Umbenennen
library-rename-help = Enter übernimmt den Namen, Esc bricht ab.
library-title = Name der Partie
library-delete = Löschen
library-undelete = Wiederherstellen
library-broken = Diese Datei ist beschädigt
library-failed = Das hat nicht geklappt
library-rivals = Duelle
library-select = { $game } auswählen
library-select-all = Alle auswählen
library-selected = { $games } ausgewählt
library-export = Exportieren…
library-failed-several = { $games } Partien blieben, wie sie waren. Die erste davon:
library-to-move = { $name } ist am Zug
library-your-move = Du bist am Zug
library-computer-to-move = Der Computer ist am Zug
library-last-played = zuletzt { $when }
library-played-on = gespielt am { $date }
library-days-ago = { $days ->
    [0] heute um { $time }
    [1] gestern um { $time }
   *[other] vor { $days } Tagen
}
library-on-date = am { $date }
sort-by = Sortieren
sort-recent = Zuletzt benutzte zuerst
sort-newest = Nach Datum, neueste zuerst
sort-oldest = Nach Datum, älteste zuerst
sort-name = Nach Name
sort-longest = Längste zuerst
rivals-search = Einen oder zwei Namen suchen
rivals-help = { $pairs ->
    [0] Keine beendete Partie zwischen zwei solchen Namen. Gib beiden Seiten einer Partie einen Namen, dann steht ihre Bilanz hier.
   *[other] Die beendeten Partien zwischen zwei Spielern mit Namen.
}
rivals-score = { $ahead } – { $behind }:  { $wins } zu { $losses }
rivals-games = { $games ->
    [one] 1 Partie
   *[other] { $games } Partien
}{ $draws ->
    [0] {""}
   *[other] , { $draws } remis
}
filter-search = Namen, Titel, Ergebnisse und Kommentare suchen
filter-game = Nach Spiel filtern
filter-state = Nach Ergebnis filtern
filter-any-game = Alle Spiele
filter-any-state = Jedes Ergebnis
filter-unfinished = Laufend
filter-finished = Beendet
record-help = Deine beendeten Partien gegen den Computer, von der Grundstellung aus.
record-level = Stufe
record-wins = Gewonnen
record-draws = Remis
record-losses = Verloren

## Files

pick-open = Partie öffnen
pick-save = Partie speichern unter
pick-export = Als PGN exportieren
pick-picture = Brett als Bild speichern
picture-preview = Vorschau des Bildes
picture-small = Klein
picture-medium = Mittel
picture-large = Groß
picture-width = Breite in Pixeln
picture-size = { $width } × { $height } Pixel. Gedruckt ist es { $centimetres } cm breit, bei { $dpi } dpi.
picture-save = Speichern…
picture-in-hand = Noch zu setzen: Weiß { $white }, Schwarz { $black }
browser-up = Ordner darüber
browser-name = Dateiname oder Pfad
browser-open = Öffnen
browser-save = Speichern
browser-replace = Ersetzen
browser-exists = { $file } gibt es schon.
chooser-title = Diese Datei enthält { $games } Partien
chooser-game = { $players }  ·  { $game }  ·  { turns }  ·  { $score }
chooser-all = Alle zu „Meine Partien“
cannot-open = Das lässt sich nicht öffnen
cannot-save = Speichern fehlgeschlagen
unsaved-banner = Die Partie wird nicht gespeichert. { $cause }
unsaved-title = Die Partie ist nicht gespeichert
unsaved-text = Speichere sie woanders, sonst gehen die letzten Züge verloren.
unsaved-leave = Nicht speichern
changed-title = Die Datei hat sich geändert
changed-text = Ein anderes Programm hat { $file } geändert. Wenn du sie ersetzt, bleibt die Partie, die jetzt darin steht, unter „Meine Partien“ erhalten.
conflict-title = Die Partie hat zwei Fassungen
conflict-text = Die Datei ({ $file }) und ihre Kopie unter „Meine Partien“ ({ $library }) wurden beide geändert. Welche möchtest du öffnen? Die andere bleibt unter „Meine Partien“.
conflict-library = Die Kopie
conflict-file = Die Datei
longer-title = Gespeicherte Partie fortsetzen?
longer-text = Die eingefügte Partie ({ $pasted }) setzt deine gespeicherte Partie { $game } ({ $saved }) fort.
longer-continue = Partie fortsetzen
longer-add = Als andere Partie öffnen
crashed-text = In Sowmill ist ein Fehler aufgetreten. Deine Partien sind nicht betroffen. ({ $detail })
notice-kept-both = Die Datei der Partie wurde anderswo geändert. Beide Fassungen liegen unter „Meine Partien“.
notice-imported = { $games ->
    [one] 1 Partie wurde zu „Meine Partien“ hinzugefügt.
   *[other] { $games } Partien wurden zu „Meine Partien“ hinzugefügt.
}
notice-exported = { $games ->
    [one] 1 Partie wurde als { $file } gespeichert
   *[other] { $games } Partien wurden als { $file } gespeichert
}
notice-saved = Gespeichert als { $file }
notice-copied = In die Zwischenablage kopiert.
notice-copied-to-library = Eine Kopie liegt jetzt unter „Meine Partien“.
notice-busy = Diese Partie ist in einem anderen Fenster geöffnet. Was du hier änderst, kommt in eine Kopie.
notice-settings-unsaved = Die Einstellungen konnten nicht gespeichert werden. { $cause }
notice-tables-unsaved = Die Endspieltabellen konnten nicht fürs nächste Mal gespeichert werden. { $cause }
fault-missing = Die Datei oder den Ordner gibt es nicht.
fault-denied = Der Zugriff wurde verweigert, oder der Ort ist schreibgeschützt.
fault-full = Der Datenträger ist voll.
fault-directory = Das ist ein Ordner, keine Datei.
fault-endless = Das ist ein endloser Datenstrom, keine Datei.
fault-busy = Die Datei wird in einem anderen Fenster oder von einer Online-Partie verwendet.
fault-system = Das System meldet: { $detail }
record-line = Zeile { $line }: { $cause }
record-empty = Die Datei ist leer.
record-picture = Das ist ein Bild, keine Partie.
record-no-game = Es wurde keine Obridjie- oder Mühle-Partie gefunden.
record-newer = Die Datei stammt aus einem neueren Sowmill (Formatversion { $version }). Aktualisiere Sowmill, um sie zu öffnen.
record-variant = Sowmill kann „{ $name }“ nicht spielen.
rules-unknown-game = Ein Spiel „{ $name }“ gibt es nicht. Sowmill kennt obridjie, whyo, jerin und mill.
rules-unknown-preset = Ein Regelwerk „{ $name }“ gibt es nicht. Mühle hat molle, tournament, federation, lasker und twelve.
rules-unknown-switch = Einen Schalter „{ $name }“ gibt es nicht. Mühle hat take, blocked, double, flying, quiet, pieces, diagonals und slide.
rules-bad-value = Der Schalter { $switch } kann nicht „{ $given }“ sein. Erlaubt: { $switch ->
    [take] any oder loose
    [blocked] pass oder lose
    [double] one oder two
    [flying] on oder off
    [pieces] 9 bis 12
    [diagonals] on oder off
    [slide] late oder early
   *[quiet] 10 bis 1000
}.
rules-repeated = Der Schalter { $switch } ist zweimal gesetzt.
rules-no-switches = Das Spiel { $game } hat weder Regelwerke noch Schalter, daher kann „{ $given }“ nicht folgen.
record-damaged = Die Datei ist beschädigt: { $detail }
record-unexpected = „{ $text }“ ergibt hier keinen Sinn.
record-unclosed = „{ $bracket }“ wird nie geschlossen.
record-position = Die Stellung ist unmöglich. { $cause }
record-move = Zug { $turn }, „{ $move }“: { $cause }
limit-bytes = Die Datei ist größer als die erlaubten { $most } MB.
limit-moves = Die Datei hat mehr als die erlaubten { $most } Züge.
limit-depth = Die Varianten sind tiefer verschachtelt als die erlaubten { $most } Ebenen.
limit-games = Die Datei hat mehr als die erlaubten { $most } Partien.
limit-tags = Eine Partie hat mehr als die erlaubten { $most } Tags.
library-online = Online
library-study = Studie
library-untitled-study = Analysebrett
filter-first-won = Süd oder Weiß gewann
filter-second-won = Nord oder Schwarz gewann
filter-drawn = Remis
filter-studies = Studien
filter-side = Nach deiner Seite filtern
filter-any-side = Beide Seiten
filter-first-side = Ich war Süd oder Weiß
filter-second-side = Ich war Nord oder Schwarz
filter-between = Nur { $first } – { $second }
outside-record = Diese Partie ist nicht gespeichert.
outside-no-rules = Ohne Regelangabe. Gelesen nach:
save-changes-title = Änderungen speichern?
save-changes-text = In { $file } fehlen deine letzten Änderungen. Unter „Meine Partien“ bleiben sie in jedem Fall erhalten.
save-changes-no = Nicht speichern
notice-duplicates = { $games ->
    [one] 1 Partie war schon vorhanden.
   *[other] { $games } Partien waren schon vorhanden.
}
notice-backed-up = Die Datei hatte Kommentare, die Sowmill nicht behalten kann. Ihr alter Text steht nun in { $file }
notice-nothing-new = Kein neuer Zug gefunden. Ein Zug ohne seine Partie muss in einer eigenen Zeile stehen.
mail-open-game-first = Das ist ein einzelner Zug. Öffne die Partie, zu der er gehört, und füge ihn noch einmal ein.
shorter-text = Die eingefügte Partie ({ $pasted }) ist der Anfang deiner gespeicherten Partie { $game } ({ $saved }).
notice-rules-forbid = Diese Regeln erlauben nicht alle Züge dieser Partie.

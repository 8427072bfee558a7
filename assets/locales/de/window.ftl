### A model-written German translation of the English file, en/window.ftl.

app-name = Sowmill
title = { $subject } – Sowmill
title-file = { $mark }{ $file } – { $rest }
close = Schließen
cancel = Abbrechen
go-home = Startseite
unfinished = Nicht beendet
step-of = { $step } von { $steps }
decimal = { $whole },{ $tenths }
turns = { $turns ->
    [one] 1 Zug
   *[other] { $turns } Züge
}

## Games, sides and levels

game-obridjie = Obridjie
game-mill = Mühle
variant-molle = Mühle, norwegische Regeln
variant-tournament = Mühle, Turnierregeln
variant-federation = Mühle, Verbandsregeln
variant-house = Mühle, Hausregeln
rules-in-use = Geltende Regeln: { $rules }
preset-obridjie = Obridjie
preset-whyo = Whyo
preset-jerin = J’erin
preset-obridjie-help = Vierer fallen in beiden Reihen. Was übrig bleibt, zählt für niemanden.
preset-whyo-help = Wie Obridjie, aber wer die andere Reihe leer lässt, bekommt den Rest.
preset-jerin-help = Du fängst nur in deiner Reihe. Ein Vierer unter den letzten acht holt alle.
preset-federation = Verbandsregeln
preset-federation-help = Wie die Turnierregeln, aber zwei zugleich geschlossene Mühlen schlagen zwei Steine.
preset-house = Hausregeln
preset-house-help = { $take ->
    [loose] Mühlen sind geschützt.
   *[any] Jeder Stein darf geschlagen werden.
} { $blocked ->
    [lose] Wer blockiert ist, verliert.
   *[pass] Wer blockiert ist, setzt aus.
} { $double ->
    [two] Zwei Mühlen schlagen zwei.
   *[one] Zwei Mühlen schlagen einen.
} { $flying ->
    [off] Kein Springen.
   *[on] Drei Steine springen.
} Remis nach { $quiet } ruhigen Zügen.
house-rules = Hausregeln…
switch-take = Steine in Mühlen sind geschützt, solange es andere gibt
switch-blocked = Wer blockiert ist, verliert, statt auszusetzen
switch-double = Zwei Mühlen zugleich schlagen zwei Steine
switch-flying = Mit drei Steinen darf man springen
switch-quiet = Züge ohne Schlagen bis zum Remis
preset-molle = Norwegische Regeln
preset-tournament = Turnierregeln
preset-molle-help = Jeder Stein darf geschlagen werden, und wer blockiert ist, setzt aus.
preset-tournament-help = Steine in Mühlen sind geschützt, solange es andere gibt. Wer blockiert ist, verliert.
side-obridjie-first = Süd
side-obridjie-second = Nord
side-mill-first = Weiß
side-mill-second = Schwarz
level = Stufe { $number }, { $name }
level-1 = Neuling
level-2 = Anfänger
level-3 = Amateur
level-4 = Routinier
level-5 = Könner
level-6 = Experte
level-7 = Meister
level-8 = Champion
computer-at = Computer (Stufe { $level })
pairing = { $first } – { $second }

## Menus and commands

menu-file = Datei
menu-edit = Bearbeiten
menu-game = Partie
menu-view = Ansicht
menu-help = Hilfe
command-home = Zur Startseite
command-new = Neue Partie…
command-library = Meine Partien
command-open = Öffnen…
command-import = Importieren…
command-save = Speichern
command-save-as = Speichern unter…
command-export = Als PGN exportieren…
command-picture = Brett als Bild speichern…
command-settings = Einstellungen…
command-quit = Beenden
command-undo = Zurück
command-redo = Vor
command-copy-position = Stellung kopieren
command-copy-pgn = Partie als PGN kopieren
command-paste = Partie oder Stellung einfügen
command-set-up = Stellung aufbauen
command-hint = Tipp
command-players = Spieler und Stufe…
command-offer = Ende anbieten
command-resign = Aufgeben
command-resume = Zurück zur Partie
command-replay = Ansehen
command-review = Rückblick
command-analyse = Analyse
command-play-on = Ab hier spielen…
command-keep = Zu „Meine Partien“ hinzufügen
command-flip = Brett drehen
command-zoom-in = Vergrößern
command-zoom-out = Verkleinern
command-zoom-reset = Normale Größe
command-mute = Ton ausschalten
command-unmute = Ton einschalten
command-rules = { $game }-Regeln
command-lesson = { $game } lernen
command-puzzles = { $game }-Rätsel
command-shortcuts = Tastenkürzel
command-about = Über Sowmill
tables-progress = Endspieltabellen { $percent } %
tables-help = Der Computer berechnet die Mühle-Endspiele. Das ist nur einmal nötig, und du kannst währenddessen spielen.

## The start screen

home-newcomer = Neu hier? Je fünf Minuten:
home-motto = Zwei alte Spiele, eins mit Bohnen und eins mit Steinen.
home-continue = Fortsetzen
home-unfinished = { $game }  ·  { $players }  ·  { turns }
home-play = { $game } spielen
home-obridjie = Das Staffel-Mancala der Ijaw
home-whyo = Ein Staffel-Mancala der Ibibio
home-jerin = Ein Staffel-Mancala der Yoruba
home-mill = Der Klassiker mit neun Steinen
home-lesson = Lernen
home-rules = Regeln
home-puzzles = Rätsel
home-sample = Beispiel
home-sample-of = { $game }-Beispielpartie
home-opponent = Gegner
home-friend = Zu zweit
home-options = Namen, Seite, Regeln…

## Choosing the players

seating-new = Neue Partie
seating-change = Spieler und Stufe
seating-start = Starten
seating-apply = Anwenden
seating-swap = Seiten tauschen
solved-obridjie = Stufe 8 spielt Obridjie perfekt. Bei perfektem Spiel gewinnt Nord mit 4 Bohnen Vorsprung.
solved-whyo = Stufe 8 spielt Whyo perfekt. Bei perfektem Spiel gewinnt Nord mit 8 Bohnen Vorsprung.
seat-person = Mensch
seat-computer = Computer: { $level }
seat-who = Wer spielt { $side }
seat-name = Name für { $side }

## The boards

board = Brett
spot-pit = Mulde { $pit }, { $seeds ->
    [0] leer
    [one] 1 Bohne
   *[other] { $seeds } Bohnen
}
spot-store = Speicher von { $side }, { $seeds ->
    [0] leer
   *[other] { $seeds } Bohnen
}
spot-point = Punkt { $point }, { $piece ->
    [white] weißer Stein
    [black] schwarzer Stein
   *[none] leer
}{ $offer ->
    [chosen] , ausgewählt
    [target] , erreichbar
    [takeable] , kann geschlagen werden
   *[none] {""}
}
tray-hand = Vorrat: { $pieces }
tray-taken = Beute: { $pieces }
skip-help = Zum Überspringen aufs Brett klicken oder Leertaste drücken.
prompt-pit = { $name } ist am Zug: Wähle eine Mulde
prompt-placing = { $name } setzt: Wähle einen freien Punkt
prompt-moving = { $name } zieht: Wähle einen Stein
prompt-flying = { $name } springt: Wähle einen Stein
prompt-target = { $name }: Wähle das Ziel für { $from }
prompt-take = Mühle! { $name } schlägt einen markierten Stein
prompt-take-first = Zwei Mühlen! { $name } schlägt zwei markierte Steine
prompt-take-second = { $name } schlägt einen zweiten markierten Stein
prompt-blocked = { $name } ist blockiert und muss aussetzen
caption-sows = { $name } sät { $seeds ->
    [one] 1 Bohne
   *[other] { $seeds } Bohnen
} aus { $pit }
caption-relay = Staffel: { $seeds } Bohnen aus { $pit }
caption-takes = { $name } fängt 4
caption-empty-row = { $other } hat keine Bohnen, also bekommt { $name } die letzten { $seeds }
caption-last-eight = Ein Vierer unter den letzten Bohnen: { $name } fängt alle { $seeds }
caption-endless = Die Staffel dreht sich im Kreis
played-pit = { $name } hat { $pit } gespielt{ $laps ->
    [one] {"."}
   *[other] , eine Staffel mit { $laps } Etappen.
}
gain = { $name } fängt { $seeds }.
preview-ends = { $pit } endet in { $last }{ $laps ->
    [one] {"."}
   *[other] , nach { $laps } Etappen.
}
preview-endless = { $pit } startet eine endlose Staffel und beendet so die Partie.
played-place = { $name } setzt auf { $to }.
played-slide = { $name } zieht von { $from } nach { $to }.
played-mill = Mühle!
played-take = { $name } schlägt { $point }.
played-pass = { $name } ist blockiert und setzt aus.

## Why a click does nothing

refused-syntax = Diesen Zug gibt es in diesem Spiel nicht.
refused-over = Die Partie ist zu Ende.
refused-not-own-pit = Diese Mulde liegt in der gegnerischen Reihe.
refused-empty-pit = Diese Mulde ist leer.
refused-store = Im Speicher liegen nur gefangene Bohnen. Wähle eine Mulde.
refused-occupied = Dieser Punkt ist besetzt.
refused-must-place = Erst müssen alle Steine aus dem Vorrat gesetzt werden.
refused-empty-hand = Es ist kein Stein mehr zu setzen.
refused-not-own-piece = Die Seite am Zug hat dort keinen Stein.
refused-choose-piece = Wähle zuerst einen deiner Steine.
refused-hemmed-in = Neben diesem Stein ist kein Punkt frei.
refused-not-adjacent = Ein Stein zieht entlang einer Linie zum nächsten Punkt.
refused-must-take = Der Zug schließt eine Mühle und muss einen Stein schlagen.
refused-must-take-two = Der Zug schließt zwei Mühlen und muss zwei Steine schlagen.
refused-only-one = Der Zug darf nur einen Stein schlagen.
refused-no-mill = Der Zug schließt keine Mühle und darf nichts schlagen.
refused-nothing-to-take = Dort steht kein gegnerischer Stein.
refused-protected = Ein Stein in einer Mühle ist geschützt, solange ein anderer in keiner steht.
refused-cannot-pass = Aussetzen darf nur, wer nicht ziehen kann.
refused-not-your-turn = Du bist nicht am Zug.
refused-try-again = Mit „Noch einmal“ kommst du zur Stellung zurück.
refused-solved = Das ist erledigt. Weiter geht es mit der Schaltfläche unten.
refused-lesson = In einer Partie ist das erlaubt, aber probiere hier den markierten Zug.

## Playing

play-thinking = { $name } denkt nach…
play-paused = Angehalten
play-pause = Pause
play-go-on = Weiter
play-on = Weiterspielen
play-cancel-move = Zug abbrechen
play-finish = Partie beenden
play-rematch = Revanche
play-hinting = Ein guter Zug wird gesucht…
play-hint = Tipp: { $move }
play-considering = Der Computer prüft dein Angebot…
play-declined = Der Computer lehnt ab: Er erhofft sich noch mehr.
decided-lead = Die Partie ist entschieden: Die übrigen Bohnen reichen nicht zum Aufholen.
decided-no-captures = Die Partie ist entschieden: Es kann nichts mehr gefangen werden.
warn-repetition = Diese Stellung gab es nun zweimal; beim dritten Mal endet die Partie.
warn-quiet = { $turns } Züge ohne Schlagen; bei { $limit } endet die Partie remis.
offer-title = Partie einvernehmlich beenden?
offer-text = { $game ->
    [obridjie] Ist { $name } einverstanden, hier aufzuhören? Es zählt, was jetzt in den Speichern liegt.
   *[mill] Ist { $name } mit einem Remis einverstanden?
}
offer-computer = Nimmt der Computer an, zählt, was jetzt in den Speichern liegt: { $result }.
offer-make = Anbieten
offer-accept = Annehmen
resign-title = Aufgeben?
resign-text = Dann gewinnt { $name } die Partie.
resign-yes = Ja, aufgeben

## Results. $mover is the player to move, and $game is "obridjie" or "mill".

result-win = { $name } gewinnt
result-draw = Remis
result-score = { $result }, { $high } zu { $low }
reason-no-move = { $swept ->
    [whyo] { $mover } hat keine Bohne mehr zum Säen, also ging der Rest an { $last }.
    [jerin] { $last } hat einen Vierer gebildet, als höchstens acht Bohnen im Spiel waren, und damit alle gefangen.
   *[no] { $mover } hat keine Bohne mehr zum Säen, also werden die Speicher gezählt.
}
reason-no-capture = { $quiet } Züge lang wurde weder gesetzt noch geschlagen.
reason-endless = Diese Staffel liefe ewig weiter und { $mover } käme nie mehr zum Zug, also werden die Speicher gezählt.
reason-repetition = { $game ->
    [obridjie] Dieselbe Stellung kam zum dritten Mal vor, also werden die Speicher gezählt.
   *[mill] Dieselbe Stellung kam zum dritten Mal vor.
}
reason-two-pieces = { $loser } hat nur noch zwei Steine.
reason-blocked = { $loser } ist blockiert und kann nicht ziehen.
reason-resigned = { $loser } hat aufgegeben.
reason-time = { $loser } hat die Bedenkzeit überschritten.
reason-agreed = { $game ->
    [obridjie] Beide haben hier aufgehört; es zählt, was in den Speichern liegt.
   *[mill] Beide haben sich auf ein Remis geeinigt.
}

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
prospect-ahead = { $name } dürfte mit etwa { $seeds } Vorsprung gewinnen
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

## Setting up a position

setup-title = Stellung aufbauen
setup-impossible = Diese Stellung ist unmöglich
setup-help-obridjie = Ein Klick auf Mulde oder Speicher legt Bohnen hinein. Rechtsklick oder Rücktaste nimmt welche heraus.
setup-help-mill = Ein Klick auf einen Punkt setzt einen weißen Stein, der zweite einen schwarzen, der dritte leert ihn.
setup-turn = Am Zug
setup-hand = Vorrat { $side }
setup-clear = Brett leeren
setup-start = Grundstellung
setup-text = Stellung als Text
setup-play = Spielen…
setup-analyse = Analyse
setup-save = Speichern…
setup-copy = Kopieren
impossible-obridjie-syntax = Eine Obridjie-Stellung besteht aus zwölf Mulden, zwei Speichern und S oder N, mit Bindestrichen dazwischen.
impossible-total = Mulden und Speicher müssen zusammen 48 Bohnen enthalten, nicht { $seeds }.
impossible-store = Die Bohnenzahl im Speicher muss durch vier teilbar sein; { $seeds } ist es nicht.
impossible-mill-syntax = Eine Mühle-Stellung besteht aus sieben Reihen mit W, B und Punkten, dann w oder b, beiden Vorräten und einem Zähler.
impossible-too-many = Eine Seite hat auf dem Brett und im Vorrat zusammen mehr als neun Steine.
impossible-too-few = Die Seite am Zug braucht mindestens zwei Steine, die andere mindestens drei.
impossible-hands = Ist Weiß am Zug, müssen die Vorräte gleich sein. Sonst hat Schwarz einen Stein mehr, oder beide sind leer.
impossible-mid-turn = Es muss noch ein Stein geschlagen werden. Kopiere die Stellung nach dem ganzen Zug.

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
filter-search = Name oder Datum suchen
filter-game = Nach Spiel filtern
filter-state = Nach Status filtern
filter-any-game = Alle Spiele
filter-any-state = Jeder Status
filter-unfinished = Laufend
filter-finished = Beendet
record-help = Deine beendeten Partien gegen den Computer, von der Grundstellung aus.
record-level = Stufe
record-wins = Gewonnen
record-draws = Remis
record-losses = Verloren

## Files

pick-open = Partie öffnen
pick-import = Partien importieren
pick-save = Partie speichern unter
pick-export = Als PGN exportieren
pick-picture = Brett als Bild speichern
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
crashed-text = In Sowmill ist ein Fehler aufgetreten. Deine Partien sind nicht betroffen. ({ $detail })
notice-kept-both = Die Datei der Partie wurde anderswo geändert. Beide Fassungen liegen unter „Meine Partien“.
notice-imported = { $games ->
    [one] 1 Partie wurde zu „Meine Partien“ hinzugefügt.
   *[other] { $games } Partien wurden zu „Meine Partien“ hinzugefügt.
}
notice-saved = Gespeichert als { $file }
notice-copied = In die Zwischenablage kopiert.
notice-copied-to-library = Eine Kopie liegt jetzt unter „Meine Partien“.
notice-busy = Diese Partie ist in einem anderen Fenster geöffnet. Was du hier änderst, kommt in eine Kopie.
notice-read-as = { $rules ->
    [tournament] Die Aufzeichnung nennt keine Regeln, daher gelten die Turnierregeln.
    [federation] Die Aufzeichnung schlägt für zwei Mühlen zwei Steine, daher gelten die Verbandsregeln.
    [molle] Die Aufzeichnung nennt keine Regeln. Es gelten die norwegischen, denn nur sie erlauben diese Züge.
   *[house] Die Aufzeichnung nennt keine Regeln. Es gelten Hausregeln, die diese Züge erlauben.
}
notice-settings-unsaved = Die Einstellungen konnten nicht gespeichert werden. { $cause }
notice-tables-unsaved = Die Endspieltabellen konnten nicht fürs nächste Mal gespeichert werden. { $cause }
fault-missing = Die Datei oder den Ordner gibt es nicht.
fault-denied = Der Zugriff wurde verweigert, oder der Ort ist schreibgeschützt.
fault-full = Der Datenträger ist voll.
fault-directory = Das ist ein Ordner, keine Datei.
fault-endless = Das ist ein endloser Datenstrom, keine Datei.
fault-busy = Die Datei wird in einem anderen Fenster verwendet.
fault-system = Das System meldet: { $detail }
record-line = Zeile { $line }: { $cause }
record-empty = Die Datei ist leer.
record-picture = Das ist ein Bild, keine Partie.
record-no-game = Es wurde keine Obridjie- oder Mühle-Partie gefunden.
record-newer = Die Datei stammt aus einem neueren Sowmill (Formatversion { $version }). Aktualisiere Sowmill, um sie zu öffnen.
record-variant = Sowmill kann „{ $name }“ nicht spielen.
rules-unknown-game = Ein Spiel „{ $name }“ gibt es nicht. Sowmill kennt obridjie, whyo, jerin und mill.
rules-unknown-preset = Ein Regelwerk „{ $name }“ gibt es nicht. Mühle hat molle, tournament und federation.
rules-unknown-switch = Einen Schalter „{ $name }“ gibt es nicht. Mühle hat take, blocked, double, flying und quiet.
rules-bad-value = Der Schalter { $switch } kann nicht „{ $given }“ sein. Erlaubt: { $switch ->
    [take] any oder loose
    [blocked] pass oder lose
    [double] one oder two
    [flying] on oder off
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

## Settings

settings-title = Einstellungen
settings-speed = Animation
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
speed-instant = Sofort
settings-theme = Design
theme-system = Wie das System
theme-light = Hell
theme-dark = Dunkel
settings-language = Sprache
language-system = Automatisch
language-en = English
language-de = Deutsch
language-nb = Norsk bokmål
settings-zoom = Größe { $percent } %
settings-preview = Obridjie-Zugvorschau beim Zeigen auf eine Mulde
settings-reduced-motion = Weniger Bewegung: Bohnen und Steine sind sofort am Ziel
settings-muted = Kein Ton
settings-system-dialogs = Dateidialog des Systems verwenden
settings-bad-field = Die Einstellung „{ $field }“ hat einen Wert, den Sowmill nicht kennt, daher gilt ihr Standardwert.
settings-newer = Die Einstellungen stammen von einem neueren Sowmill. Was dieses nicht kennt, bleibt unverändert.
settings-damaged = Die Einstellungsdatei war beschädigt. Was lesbar war, gilt weiter. Die alte Datei heißt jetzt { $file }
settings-unreadable = Die Einstellungen lassen sich nicht lesen, daher gelten die Standardwerte. { $cause }

## Help

key-ctrl = Strg
key-cmd = Cmd
key-shift = Umschalt
keys-tab = Tab, Umschalt+Tab
keys-tab-does = Nächstes oder voriges Bedienelement
keys-menu = F10
keys-menu-does = Zu den Menüs
keys-arrows = Pfeiltasten
keys-arrows-does = Übers Brett gehen (in der Wiedergabe erst mit Tab dorthin)
keys-enter = Enter
keys-enter-does = Mulde oder Punkt spielen, Schaltfläche drücken
keys-name = A bis F, a1 bis g7
keys-name-does = Mulde oder Punkt über den Namen spielen
keys-escape = Esc
keys-escape-does = Zug abbrechen oder Dialog schließen
keys-space = Leertaste
keys-space-does = Animation überspringen; Wiedergabe starten oder anhalten
keys-step = Links, Rechts
keys-step-does = Durch die Wiedergabe blättern
keys-ends = Pos1, Ende
keys-ends-does = Erste oder letzte Stellung der Wiedergabe
keys-pages = Bild auf, Bild ab
keys-pages-does = Seite oder Liste scrollen
about-title = Sowmill { $version }
about-text = Zwei alte Brettspiele zum Spielen, Nachspielen und Studieren: Obridjie und Mühle.
about-licence = Freie Software unter der MIT- oder der Apache-2.0-Lizenz. Die Schrift ist Noto Sans, unter der SIL Open Font License. Die Übersetzungen stammen von einem Sprachmodell.

## On standard error, when the window cannot open

start-no-home = kein Benutzerordner für die gespeicherten Partien gefunden; setze SOWMILL_HOME auf einen Ordner
start-no-display = kein Display gefunden; das Fenster braucht X11 oder Wayland, die Befehle in `sowmill --help` kommen ohne aus ({ $detail })
start-no-opengl = OpenGL fehlt; installiere einen Grafiktreiber, unter Debian die Pakete libgl1 und libgl1-mesa-dri ({ $detail })
start-no-library = das Fenster lässt sich nicht öffnen, weil OpenGL oder eine Display-Bibliothek fehlt ({ $detail })

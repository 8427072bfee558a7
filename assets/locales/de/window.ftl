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
preset-house-help = { $pieces ->
    [9] {""}
   *[other] { $pieces } Steine je Seite.{" "}
}{ $diagonals ->
    [on] Mit Diagonalen.{" "}
   *[off] {""}
}{ $slide ->
    [early] Ziehen ist von Anfang an erlaubt.{" "}
   *[late] {""}
}{ $take ->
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
computer = Computer
# Against the computer a name may be this word, and a message then selects its own form by it.
you = Du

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
command-draw = Remis anbieten
command-resign = Aufgeben
command-resume = Zurück zur Partie
command-again = Zug noch einmal zeigen
command-replay = Ansehen
command-review = Rückblick
command-analyse = Analyse
command-play-on = Ab hier spielen…
command-keep = Zu „Meine Partien“ hinzufügen
command-solve = Mühle lösen…
command-flip = Brett drehen
command-full-screen = Vollbild
command-windowed = Vollbild verlassen
command-zoom-in = Vergrößern
command-zoom-out = Verkleinern
command-zoom-reset = Normale Größe
command-mute = Ton ausschalten
command-unmute = Ton einschalten
command-rules = { $game }-Regeln
command-lesson = { $game } lernen
command-shortcuts = Tastenkürzel
command-about = Über Sowmill

## The start screen

home-newcomer = Neu hier? Je fünf Minuten:
home-motto = Zwei alte Spiele, eins mit Bohnen und eins mit Steinen.
home-continue = Fortsetzen
home-unfinished = { $game }  ·  { $players }  ·  { turns }
home-play = { $game } spielen
home-obridjie = Das Staffel-Mancala der Ijaw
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
sketch-ring = eingekreist
sketch-arrow = Pfeil zu { $spot }
sketch-begun = Anfang einer Markierung
skip-help = Zum Überspringen aufs Brett klicken oder Leertaste drücken.
prompt-pit = { $name ->
    [Du] Du bist am Zug: Wähle eine Mulde
   *[other] { $name } ist am Zug: Wähle eine Mulde
}
prompt-placing = { $name ->
    [Du] Du bist am Zug: Setze einen Stein
   *[other] { $name } setzt: Wähle einen freien Punkt
}
prompt-moving = { $name ->
    [Du] Du bist am Zug: Wähle einen Stein
   *[other] { $name } zieht: Wähle einen Stein
}
prompt-flying = { $name ->
    [Du] Du bist am Zug: Wähle einen Stein zum Springen
   *[other] { $name } springt: Wähle einen Stein
}
prompt-target = { $name ->
    [Du] Wähle das Ziel für { $from }
   *[other] { $name }: Wähle das Ziel für { $from }
}
prompt-take = { $name ->
    [Du] Mühle! Schlage einen markierten Stein
   *[other] Mühle! { $name } schlägt einen markierten Stein
}
prompt-take-first = { $name ->
    [Du] Zwei Mühlen! Schlage zwei markierte Steine
   *[other] Zwei Mühlen! { $name } schlägt zwei markierte Steine
}
prompt-take-second = { $name ->
    [Du] Schlage einen zweiten markierten Stein
   *[other] { $name } schlägt einen zweiten markierten Stein
}
prompt-blocked = { $name ->
    [Du] Du bist blockiert und musst aussetzen
   *[other] { $name } ist blockiert und muss aussetzen
}
caption-sows = { $name ->
    [Du] Du säst
   *[other] { $name } sät
} { $seeds ->
    [one] 1 Bohne
   *[other] { $seeds } Bohnen
} aus { $pit }
caption-relay = { $seeds ->
    [one] 1 Bohne aus { $pit }
   *[other] { $seeds } Bohnen aus { $pit }
}
caption-takes = { $name ->
    [Du] Du fängst
   *[other] { $name } fängt
} die Vier in { $pit }
caption-empty-row = { $other ->
    [Du] Du hast
   *[other] { $other } hat
} keine Bohnen, also { $name ->
    [Du] bekommst du
   *[other] bekommt { $name }
} die letzten { $seeds }
caption-last-eight = Ein Vierer unter den letzten Bohnen: { $name ->
    [Du] Du fängst
   *[other] { $name } fängt
} alle { $seeds }
caption-endless = Die Staffel dreht sich im Kreis
played-pit = { $name ->
    [Du] Du hast
   *[other] { $name } hat
} { $pit } gespielt{ $laps ->
    [one] {"."}
   *[other] , eine Staffel mit { $laps } Etappen.
}
gain = { $name ->
    [Du] Du fängst { $seeds }.
   *[other] { $name } fängt { $seeds }.
}
preview-ends = { $pit } endet in { $last }{ $laps ->
    [one] {"."}
   *[other] , nach { $laps } Etappen.
}
preview-endless = { $pit } startet eine endlose Staffel und beendet so die Partie.
played-place = { $name } setzt auf { $to }.
played-slide = { $name ->
    [Du] Du ziehst von { $from } nach { $to }.
   *[other] { $name } zieht von { $from } nach { $to }.
}
played-mill = Mühle!
played-take = { $name ->
    [Du] Du schlägst { $point }.
   *[other] { $name } schlägt { $point }.
}
played-pass = { $name ->
    [Du] Du bist blockiert und setzt aus.
   *[other] { $name } ist blockiert und setzt aus.
}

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
refused-earlier = Das ist eine frühere Stellung. Geh zurück zur Partie, um zu ziehen.
refused-try-again = Mit „Noch einmal“ kommst du zur Stellung zurück.
refused-solved = Das ist erledigt. Weiter geht es mit der Schaltfläche unten.
refused-lesson = In einer Partie ist das erlaubt, aber probiere hier den markierten Zug.

## Playing

play-thinking = { $name } denkt nach…
play-only-move = { $name ->
    [Du] Du hast
   *[other] { $name } hat
} nur einen Zug: { $move }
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
history-earlier = Früherer Zug
history-later = Späterer Zug
history-looking = Eine frühere Stellung
stakes-seeds = { $name ->
    [Du] Du kannst
   *[other] { $name } kann
} nicht mehr gewinnen. Alle { $seeds } übrigen Bohnen ergäben ein Remis.
stakes-sweep = { $name ->
    [Du] Du kannst
   *[other] { $name } kann
} nicht mehr gewinnen. Die nächste Vier nähme den Rest und ergäbe ein Remis.
stakes-behind = { $name ->
    [Du] Du liegst
   *[other] { $name } liegt
} { $behind } zurück, und { $seeds } Bohnen sind noch im Spiel.
stakes-level = Es steht gleich, und { $seeds } Bohnen sind noch im Spiel.
stakes-next-four = Wer den nächsten Vierer bildet, fängt den ganzen Rest und gewinnt.
decided-win = Die Partie ist entschieden: { $name ->
    [Du] Du gewinnst
   *[other] { $name } gewinnt
}
decided-draw = Die Partie ist entschieden: Remis
decided-lead = Die übrigen Bohnen reichen nicht zum Aufholen.
decided-no-captures = Es kann nichts mehr gefangen werden.
warn-repetition = Diese Stellung gab es nun zweimal; beim dritten Mal endet die Partie.
warn-quiet = { $turns } Züge ohne Schlagen; bei { $limit } endet die Partie remis.
warn-too-far = { $name ->
    [Du] Du könntest
   *[other] { $name } könnte
} den Sieg erzwingen, aber bis zum nächsten Schlagen dauert es { $needed } Züge, und in { $left } ist Remis.
offer-title = { $game ->
    [obridjie] Partie einvernehmlich beenden?
   *[mill] Remis vereinbaren?
}
offer-text = { $game ->
    [obridjie] Ist { $name } einverstanden, hier aufzuhören? Es zählt, was jetzt in den Speichern liegt.
   *[mill] Ist { $name } mit einem Remis einverstanden?
}
offer-computer = Nimmt der Computer an, zählt, was jetzt in den Speichern liegt: { $result }.
offer-make = Anbieten
offer-accept = Annehmen
resign-title = Aufgeben?
resign-who = Wer gibt auf?
resign-text = Dann gewinnt { $name } die Partie.
resign-yes = Ja, aufgeben

## Results. $mover is the player to move, and $game is "obridjie" or "mill".

result-win = { $name ->
    [Du] Du gewinnst
   *[other] { $name } gewinnt
}
result-draw = Remis
result-score = { $result }, { $high } zu { $low }
result-pieces = Übrige Steine: { $own } zu { $other }.
advice-wins = { $games } Siege in Folge gegen Stufe { $level }.
advice-losses = { $games } Niederlagen in Folge gegen Stufe { $level }.
advice-try = Stufe { $level } probieren
reason-no-move = { $swept ->
    [whyo] { $mover ->
        [Du] Du hast
       *[other] { $mover } hat
    } keine Bohne mehr zum Säen, also ging der Rest an { $last ->
        [Du] dich
       *[other] { $last }
    }.
    [jerin] { $last ->
        [Du] Du hast
       *[other] { $last } hat
    } einen Vierer gebildet, als höchstens acht Bohnen im Spiel waren, und damit alle gefangen.
   *[no] { $mover ->
        [Du] Du hast
       *[other] { $mover } hat
    } keine Bohne mehr zum Säen, also werden die Speicher gezählt.
}
reason-no-capture = { $quiet } Züge lang wurde weder gesetzt noch geschlagen.
reason-endless = Diese Staffel liefe ewig weiter und { $mover ->
    [Du] du kämst
   *[other] { $mover } käme
} nie mehr zum Zug, also werden die Speicher gezählt.
reason-repetition = { $game ->
    [obridjie] Dieselbe Stellung kam zum dritten Mal vor, also werden die Speicher gezählt.
   *[mill] Dieselbe Stellung kam zum dritten Mal vor.
}
reason-two-pieces = { $loser ->
    [Du] Du hast nur noch zwei Steine.
   *[other] { $loser } hat nur noch zwei Steine.
}
reason-blocked = { $loser ->
    [Du] Du bist blockiert und kannst nicht ziehen.
   *[other] { $loser } ist blockiert und kann nicht ziehen.
}
reason-resigned = { $loser ->
    [Du] Du hast aufgegeben.
   *[other] { $loser } hat aufgegeben.
}
reason-time = { $loser ->
    [Du] Du hast die Bedenkzeit überschritten.
   *[other] { $loser } hat die Bedenkzeit überschritten.
}
reason-agreed = { $game ->
    [obridjie] Beide haben hier aufgehört; es zählt, was in den Speichern liegt.
   *[mill] Beide haben sich auf ein Remis geeinigt.
}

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
impossible-too-many = Eine Seite hat auf dem Brett und im Vorrat zusammen mehr Steine als zu Beginn.
impossible-too-few = Die Seite am Zug braucht mindestens zwei Steine, die andere mindestens drei.
impossible-hands = Ist Weiß am Zug, müssen die Vorräte gleich sein. Sonst hat Schwarz einen Stein mehr, oder beide sind leer.
impossible-mid-turn = Es muss noch ein Stein geschlagen werden. Kopiere die Stellung nach dem ganzen Zug.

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
settings-only-move = Säspiele: meinen einzigen Zug für mich ausführen
settings-reduced-motion = Weniger Bewegung: Bohnen und Steine sind sofort am Ziel
settings-muted = Kein Ton
settings-system-dialogs = Dateidialog des Systems verwenden
settings-bad-field = Die Einstellung „{ $field }“ hat einen Wert, den Sowmill nicht kennt, daher gilt ihr Standardwert.
settings-newer = Die Einstellungen stammen von einem neueren Sowmill. Was dieses nicht kennt, bleibt unverändert.
settings-damaged = Die Einstellungsdatei war beschädigt. Was lesbar war, gilt weiter. Die alte Datei heißt jetzt { $file }
settings-unreadable = Die Einstellungen lassen sich nicht lesen, daher gelten die Standardwerte. { $cause }

## Solving Mølle

solve-title = Mühle auf diesem Computer lösen
solve-link = Jedes Urteil exakt machen…
solve-offer = Sowmill kann für jede Stellung ausrechnen, wer gewinnt. Rückblick und Analyse sind dann exakt, und Stufe 8 macht keinen Fehler mehr. Das braucht etwa { $minutes ->
    [one] eine Minute
   *[other] { $minutes } Minuten
}, { $disk } auf der Festplatte (währenddessen { $working }) und { $memory } Arbeitsspeicher.
solve-meanwhile = Du kannst dabei spielen und pausieren. Beendest du Sowmill, geht es beim nächsten Mal weiter.
solve-start = Lösen
solve-checking = Vorhandene Dateien werden geprüft…
solve-bar = Fortschritt der Lösung
solve-time-left = { $percent } % fertig, noch etwa { $minutes ->
    [one] eine Minute
   *[other] { $minutes } Minuten
}.
solve-progress = Lösung { $percent } %
solve-solved = Diese Regeln sind gelöst, jedes Urteil ist also exakt. Die Lösung belegt { $disk }.
solve-repair-help = Die Prüfung liest jede Datei und berechnet nur die beschädigten neu.
solve-repair = Prüfen und reparieren
solve-failed = Mühle konnte nicht gelöst werden
solution-row = { $variant }: { $state ->
    [solved] gelöst
   *[partly] teilweise gelöst
}, { $disk }
solution-delete = Löschen
solution-delete-of = Lösung löschen: { $variant }
solution-missing = { $file } fehlt.
solution-damaged = { $file } ist beschädigt.
solution-busy = Ein anderes Fenster oder ein Befehl löst gerade Mühle.
solution-no-disk = Dafür sind { $needed } auf der Festplatte nötig, und nur { $free } sind frei.
solution-no-memory = Dafür sind { $needed } Arbeitsspeicher nötig, und nur { $free } sind frei.
notice-solved = Gelöst: { $variant }. Jedes Urteil ist jetzt exakt.
notice-solution-unusable = { $cause } Sowmill schätzt stattdessen; erneutes Lösen behebt das.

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
keys-mark = M
keys-mark-does = Pfeil auf dem Brett beginnen oder beenden; zweimal am selben Ort: ein Ring
keys-escape = Esc
keys-escape-does = Zug abbrechen, zur Partie zurückkehren, Dialog schließen oder Vollbild verlassen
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
start-no-opengl = OpenGL fehlt; { $system ->
    [windows] installiere den Treiber vom Hersteller deiner Grafikkarte, in einer virtuellen Maschine Microsofts OpenGL Compatibility Pack
    [macos] schalte in einer virtuellen Maschine die 3D-Beschleunigung ein
   *[linux] installiere einen Grafiktreiber, unter Debian die Pakete libgl1 und libgl1-mesa-dri
} ({ $detail })
start-no-library = das Fenster lässt sich nicht öffnen, weil OpenGL oder eine Display-Bibliothek fehlt ({ $detail })

## Clocks

clock-none = Ohne Uhr
clock-other = Andere Zeit
clock-minutes = Minuten je Seite
clock-increment = Sekunden Zuschlag je Zug
clock-name = Uhr, { $name }: { $time }
clock-short = Uhr, { $name }: { $time }, die Zeit wird knapp
clock-warning = Die Zeit wird knapp.
clock-stop = Uhren anhalten
clock-start = Uhren starten
clock-seconds = { $seconds } s
clock-spent = Der Zug dauerte { $time }
command-study = Analysebrett für { $game }
command-details = Turnier, Ort und Runde…
command-send-move = Meinen Zug senden
mail-instruction = Zum Antworten: Kopiere die ganze Nachricht, füge sie mit Strg+V in Sowmill ein, ziehe und wähle „Meinen Zug senden“.
notice-mail-copied = Die Partie ist kopiert. Füge sie in eine Nachricht ein, und die Antwort später hier.
refused-other-turn = Die Nummer des eingefügten Zugs passt nicht zum nächsten Zug, deshalb wurde er nicht gespielt.
details-title = Über diese Partie
details-event = Turnier oder Titel
details-site = Ort
details-round = Runde
field-cut = Ausschneiden
field-copy = Kopieren
field-paste = Einfügen
home-study = Analyse
home-player = Person { $number }
home-related = Auch auf dem Saatbrett:
seating-help-allowed = Tipps, Analyse und Zurücknehmen erlauben
series-score = Stand: { $first } { $first_wins }, { $second } { $second_wins }{ $draws ->
    [0] {"."}
   *[other] , remis { $draws }.
}
time-minutes = { $minutes ->
    [one] 1 Minute
   *[other] { $minutes } Minuten
}
time-seconds = { $seconds ->
    [one] 1 Sekunde
   *[other] { $seconds } Sekunden
}
clock-fixed = Je { $time }
clock-with-increment = Je { $time }, plus { $increment } pro Zug
caption-lap = Etappe { $lap } von { $laps }: { $text }
lap-takes-nothing = Diese Etappe fängt nichts.
capture-in-row = Die Vier in Mulde { $pit } liegt in { $name ->
    [Du] deiner Reihe und geht deshalb an dich.
   *[other] der Reihe von { $name } und geht deshalb an { $name }.
}
capture-last-seed = Die letzte Bohne machte die Vier in Mulde { $pit }, also geht sie an { $name ->
    [Du] dich.
   *[other] { $name }.
}
captures-in-row = { $name ->
    [Du] Du fängst
   *[other] { $name } fängt
} { $seeds } in der eigenen Reihe ({ $pits }).
captures-last-seed = { $name ->
    [Du] Du fängst
   *[other] { $name } fängt
} { $seeds } mit der letzten Bohne ({ $pits }).
played-may-fly = { $name ->
    [Du] Du hast
   *[other] { $name } hat
} nur noch drei Steine, und die dürfen nun auf jeden freien Punkt springen.
setup-show-text = Als Text zeigen
keys-group-playing = Spielen
keys-group-replaying = Ansehen und Studieren
keys-group-files = Partien und Dateien
keys-group-window = Das Fenster
keys-group-speech = Mit Screenreader
start-failed = Sowmill kann nicht starten
solve-early-slide = Sowmill kann keine Regeln lösen, bei denen ein Stein ziehen darf, solange andere auf der Hand sind.
variant-lasker = Lasker-Mühle
variant-twelve = Zwölfermühle
preset-lasker = Lasker-Mühle
preset-twelve = Zwölfermühle
preset-lasker-help = Je zehn Steine, und du darfst ziehen statt zu setzen.
preset-twelve-help = Je zwölf Steine auf einem Brett mit Diagonalen.
switch-diagonals = Diagonalen verbinden die Ecken
switch-slide = Ziehen ist schon beim Setzen erlaubt
switch-pieces = Steine je Seite
prompt-place-or-slide = { $name ->
    [Du] Du bist am Zug: Setze einen Stein, oder wähle einen zum Ziehen
   *[other] { $name } setzt einen Stein oder wählt einen zum Ziehen
}
reason-full-board = Das Brett ist voll, also kann niemand ziehen.
refused-coach = Wähle zuerst unten, ob du den Zug zurücknimmst.

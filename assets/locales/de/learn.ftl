### A model-written German translation of the English file, en/learn.ftl.

## The rules of Obridjie

rules-obridjie-board-title = Das Brett
rules-obridjie-board = Zwei Spielern, Süd und Nord, gehören je eine Reihe aus sechs Mulden und der Speicher zu ihrer Rechten. Anfangs liegen in jeder Mulde vier Bohnen. Wer am Ende mehr Bohnen im Speicher hat, gewinnt.
rules-obridjie-board-diagram = Die Grundstellung. Süd hat die Mulden A bis F, Nord die Mulden a bis f.
rules-obridjie-sowing-title = Säen
rules-obridjie-sowing = Bist du am Zug, nimmst du alle Bohnen aus einer deiner Mulden und legst je eine in die folgenden Mulden, gegen den Uhrzeigersinn und durch beide Reihen. In die Speicher kommt keine. Fällt die letzte Bohne in eine leere Mulde, ist dein Zug zu Ende.
rules-obridjie-sowing-diagram = Süd sät drei Bohnen aus B. Die letzte fällt in die leere Mulde E.
rules-obridjie-relay-title = Die Staffel
rules-obridjie-relay = Fällt die letzte Bohne in eine Mulde, in der schon Bohnen liegen, und werden es dort nicht genau vier, nimmst du sie alle auf und säst weiter, egal in welcher Reihe. Jedes Aufnehmen und Aussäen ist eine Etappe, und ein Zug kann viele davon haben.
rules-obridjie-relay-diagram = Die Saat aus A endet in C. Die drei Bohnen dort werden weitergesät, bis in die leere Mulde F.
rules-obridjie-fours-title = Vierer fangen
rules-obridjie-fours = Sobald eine Bohne eine Mulde auf genau vier bringt, sind diese vier gefangen. Hast du noch Bohnen in der Hand, gehen sie an den Besitzer der Reihe, auch wenn das dein Gegner ist. War es deine letzte Bohne, gehören sie dir, egal in welcher Reihe, und dein Zug ist zu Ende.
rules-obridjie-fours-diagram = Süd spielt F: Der Vierer, der unterwegs in a entsteht, geht an Nord, der Vierer der letzten Bohne in c an Süd.
rules-obridjie-end-title = Das Ende
rules-obridjie-end = Die Partie ist zu Ende, wenn die Seite am Zug keine Bohne mehr in ihrer Reihe hat. Niemand muss den Gegner füttern. Bohnen, die auf dem Brett bleiben, zählen für niemanden. Meist bleiben zuletzt vier Bohnen übrig, die sich nicht mehr fangen lassen; Sowmill bietet dann an, die Partie sofort zu beenden.
rules-obridjie-ours-title = Wo die Überlieferung schweigt
rules-obridjie-ours =
    Diese Regeln hat Sowmill selbst festgelegt:
    • Süd beginnt, und bei gleich vollen Speichern endet die Partie remis.
    • Beim Säen wird keine Mulde ausgelassen, auch nicht die gerade geleerte.
    • Eine endlose Staffel stoppt, sobald sich ihr Kreis schließt. Damit endet die Partie, und die Speicher werden gezählt.
    • Dasselbe gilt, wenn eine Stellung zum dritten Mal vorkommt.
rules-obridjie-history-title = Geschichte
rules-obridjie-history = Obridjie gehört zur großen Familie der Mancala-Spiele. Es stammt vom Volk der Ijaw in Nigeria, wo es vor allem Frauen spielten. K. C. Murray sah im Januar 1946 dabei zu, und H. J. R. Murray veröffentlichte die Regeln 1951 in „A History of Board-Games other than Chess“. Die Schreibweise „Obridjic“ geht auf einen Druckfehler in einem deutschen Buch von 1980 zurück. Die Ibibio, die Yoruba und die Jaba kennen nah verwandte Spiele: Whyo, J’erin und Lok.

## Where Whyo and J’erin differ

rules-whyo-end-title = Das Ende
rules-whyo-end = Ein Zug, der die gegnerische Reihe leer zurücklässt, beendet die Partie, und wer ihn gemacht hat, bekommt alle übrigen Bohnen. Endet die Partie anders, zählen sie für niemanden.
rules-whyo-end-diagram = Nach B hat Nord keine Bohne. Süd bekommt die letzten vier.
rules-whyo-source-title = Quelle
rules-whyo-source = Whyo spielen die Oron, ein Clan der Ibibio in Nigeria. H. J. R. Murray gibt die Regeln in „A History of Board-Games other than Chess“ (1951) auf Seite 186 wieder. Überliefert sind weitere Runden, in denen der Sieger mehr Mulden besitzt; Sowmill spielt eine.
rules-jerin-relay-title = Die Staffel
rules-jerin-relay = Fällt die letzte Bohne in eine Mulde, in der schon Bohnen liegen, und fängt dort nichts, nimmst du diese Mulde auf, egal in welcher Reihe, und säst weiter. Jedes Aufnehmen mit seinem Säen ist eine Etappe, und ein Zug kann viele haben.
rules-jerin-relay-diagram = Die Bohnen aus A enden in C. Dessen drei Bohnen werden weitergesät und enden in der leeren Mulde F.
rules-jerin-fours-title = Vierer fangen
rules-jerin-fours = Nur wer sät, fängt, und nur in der eigenen Reihe: Sobald dort eine Bohne eine Mulde auf genau vier bringt, kommen diese vier in den eigenen Speicher. War es die letzte Bohne, ist der Zug zu Ende. Ein Vierer in der anderen Reihe bleibt liegen und wird weitergesät, wenn ihn die letzte Bohne gebildet hat.
rules-jerin-fours-diagram = Von E aus fängt Süd den Vierer in F. Der Vierer in Nords Mulde a bleibt liegen.
rules-jerin-end-title = Die letzten acht und das Ende
rules-jerin-end = Sind auf dem Brett und in der Hand zusammen höchstens acht Bohnen im Spiel, gewinnt der erste Vierer, egal in welcher Reihe, sie alle für die säende Seite und beendet die Partie. Sie endet auch, wenn die Seite am Zug keine Bohne in ihrer Reihe hat; der Rest zählt dann für niemanden.
rules-jerin-end-diagram = Acht Bohnen sind übrig. Von F aus bildet Süd einen Vierer in a und fängt alle acht.
rules-jerin-source-title = Quelle
rules-jerin-source = J’erin ist ein Spiel der Yoruba in Nigeria. Newberry hat es 1939 beschrieben (Seite 79 und 80), und Sowmill folgt der Zusammenfassung des Digital Ludeme Project. Bei Newberry selbst beginnt die Partie mit zwei benachbarten Mulden, einer in jeder Hand. In der Zusammenfassung fehlt das, und Sowmill spielt diese Eröffnung nicht. Wo die Zusammenfassung schweigt, gelten die Regeln von Obridjie. Überliefert sind weitere Runden, in denen der Sieger mehr Mulden besitzt; Sowmill spielt eine.

## The rules of Mølle

rules-mill-board-title = Setzen
rules-mill-board = Weiß und Schwarz haben je { $pieces ->
    [9] neun
    [10] zehn
    [11] elf
   *[12] zwölf
} Steine. Das Brett ist anfangs leer, und beide setzen abwechselnd einen Stein auf einen freien Punkt, bis alle gesetzt sind.
rules-mill-board-diagram = Weiß setzt den zweiten Stein auf f4.
rules-mill-mills-title = Die Mühle
rules-mill-mills = Drei deiner Steine auf einer Linie sind eine Mühle. Immer wenn du eine schließt, musst du einen gegnerischen Stein schlagen: Er kommt endgültig vom Brett. { $take ->
    [loose] Ein Stein in einer Mühle darf nur geschlagen werden, wenn alle in Mühlen stehen.
   *[any] Du darfst jeden Stein schlagen, auch aus einer Mühle.
}{ $double ->
    [one] {" "}Auch zwei zugleich geschlossene Mühlen schlagen nur einen Stein.
   *[two] {""}
}
rules-mill-mills-diagram = Weiß schließt auf f6 eine Mühle und schlägt den Stein auf b4.
rules-mill-double-title = Zwei Mühlen zugleich
rules-mill-double = Ein Stein, der zwei Mühlen schließt, schlägt zwei Steine. Der zweite wird gewählt, wenn der erste vom Brett ist, und nur, solange die Partie nicht zu Ende ist. So spielen der Weltverband WMD und PlayOK.
rules-mill-double-diagram = Weiß schließt auf g7 zwei Mühlen und schlägt b2 und d6.
rules-mill-moving-title = Ziehen
rules-mill-moving = Ist dein Vorrat leer, ziehst du jeweils einen Stein entlang einer Linie zum nächsten Punkt, der frei sein muss. Du darfst eine Mühle beliebig oft öffnen und wieder schließen. Fünf Steine können eine Zwickmühle bilden, auf Norwegisch „skyvemølle“: Der Zug, der die eine Mühle öffnet, schließt die andere.
rules-mill-moving-diagram = Eine Zwickmühle: Der Stein pendelt zwischen d7 und d6 und schlägt jedes Mal einen Stein.
rules-mill-flying-title = Springen
rules-mill-flying = { $flying ->
    [off] Nach diesen Regeln springt niemand: Auch die letzten drei Steine ziehen entlang der Linien.
   *[on] Wer nur noch drei Steine hat, darf mit einem davon auf jeden freien Punkt springen.
}
rules-mill-end-title = Das Ende
rules-mill-end = Wer auf dem Brett und im Vorrat zusammen nur noch zwei Steine hat, hat verloren. { $blocked ->
    [lose] Ebenso, wer nicht ziehen kann.
   *[pass] Wer nicht ziehen kann, setzt aus.
}
rules-mill-ours-title = Wo die Überlieferung schweigt
rules-mill-ours =
    Diese Regeln hat Sowmill selbst festgelegt:
    • Weiß beginnt.
    • Zwei zugleich geschlossene Mühlen schlagen einen Stein, wenn die gewählten Regeln nicht zwei vorsehen.
    • Die Partie endet remis, wenn eine Stellung zum dritten Mal vorkommt oder { $quiet } Züge lang, beide Seiten gezählt, weder gesetzt noch geschlagen wird.
rules-mill-history-title = Geschichte
rules-mill-history = Mühle, auch Mølle, Mil, Mill oder Nine Men’s Morris genannt, kannte man schon im Römischen Reich und angeblich auch im alten China. In Norwegen wird das Spiel mindestens seit der Wikingerzeit gespielt: Im Gokstad-Schiff fand man ein Brett.

## The Obridjie lesson. In a task, $turn counts the turns already made in that step.

lesson-obridjie-sowing-title = Säen
lesson-obridjie-sowing-task = Klicke auf Mulde B
lesson-obridjie-sowing = Du bist Süd, und die vordere Reihe gehört dir. Bei einem Zug nimmst du alle Bohnen aus einer deiner Mulden und legst sie gegen den Uhrzeigersinn einzeln in die nächsten Mulden.
lesson-obridjie-sowing-done = Die letzte Bohne ist in die leere Mulde E gefallen. Damit endet ein Zug.
lesson-obridjie-relay-title = Die Staffel
lesson-obridjie-relay-task = Spiele A und achte auf die letzte Bohne
lesson-obridjie-relay = Fällt die letzte Bohne dorthin, wo schon Bohnen liegen, nimmst du alle auf und säst weiter. Jedes Aufnehmen und Aussäen ist eine Etappe, und ein Zug aus mehreren Etappen ist eine Staffel.
lesson-obridjie-relay-done = Das waren zwei Etappen: von A nach C und von C zur leeren Mulde F. Eine Staffel kann durch beide Reihen laufen. Zeigst du auf eine Mulde, siehst du, wo ihr Zug enden würde.
lesson-obridjie-passing-title = Vierer unterwegs
lesson-obridjie-passing-task = Spiele E und achte auf die Dreiermulden
lesson-obridjie-passing = Bringt eine Bohne eine Mulde auf genau vier, sind diese vier sofort gefangen. Solange du noch Bohnen in der Hand hast, geht der Vierer an den Besitzer der Reihe.
lesson-obridjie-passing-done = Die vier aus F kamen in deinen Speicher rechts. Die vier aus a aber gingen an Nord: Deine eigene Saat kann den Gegner füttern.
lesson-obridjie-last-title = Vierer mit der letzten Bohne
lesson-obridjie-last-task = Spiele F und bilde einen Vierer bei Nord
lesson-obridjie-last = Ein Vierer, den deine allerletzte Bohne bildet, gehört dir, egal in welcher Reihe. Dein Zug ist damit zu Ende.
lesson-obridjie-last-done = Du hast vier Bohnen aus der Reihe von Nord gefangen. So gehst du in Führung.
lesson-obridjie-end-title = So endet die Partie
lesson-obridjie-end-task = Spiele B und lass Nord keinen Zug
lesson-obridjie-end = Die Partie endet, wenn die Seite am Zug keine Bohne in ihrer Reihe hat. Du musst ihr keine abgeben. Dann gewinnt, wer mehr im Speicher hat.
lesson-obridjie-end-done = Nord kann nicht ziehen, und du gewinnst 24 zu 20. Die Bohnen auf dem Brett zählen für niemanden.
lesson-obridjie-start-title = Der echte Anfang
lesson-obridjie-start-task = Spiele irgendeine deiner Mulden
lesson-obridjie-start = Eine Partie beginnt mit vier Bohnen in jeder Mulde. Sie sind nicht gefangen: Das gilt nur für Vierer, die beim Säen entstehen. Auf vollem Brett werden die Staffeln lang.
lesson-obridjie-start-done = Das rechnet anfangs niemand im Kopf aus, also nutze die Vorschau. Jetzt weißt du alles, was du brauchst.
lesson-whyo-end-title = Die letzten Bohnen
lesson-whyo-end-task = Spiele B und lass Nords Reihe leer
lesson-whyo-end = Hier weicht Whyo von Obridjie ab: Ein Zug, der die gegnerische Reihe leer lässt, beendet die Partie, und du bekommst alle übrigen Bohnen. Dann gewinnt, wer mehr im Speicher hat.
lesson-whyo-end-done = Du hast die letzten acht bekommen und gewinnst 28 zu 20. In Obridjie wäre das ein Remis. Behalte in Whyo also so lange wie möglich Bohnen in deiner Reihe.
lesson-jerin-own-row-title = Vierer in deiner Reihe
lesson-jerin-own-row-task = Spiele E und achte auf die Dreiermulden
lesson-jerin-own-row = Bringt eine deiner Bohnen eine Mulde deiner eigenen Reihe auf genau vier, fängst du diese vier sofort. Nur wer sät, kann fangen.
lesson-jerin-own-row-done = Die vier aus F kamen in deinen Speicher. Die vier in Nords Mulde a blieben liegen: Anders als in Obridjie fängt deine Saat nie für den Gegner.
lesson-jerin-other-row-title = Vierer in der anderen Reihe
lesson-jerin-other-row-task = Spiele F und achte auf Mulde a
lesson-jerin-other-row = In der gegnerischen Reihe fängt nicht einmal deine letzte Bohne. Bildet sie dort einen Vierer, nimmst du ihn auf und säst weiter wie aus jeder anderen Mulde.
lesson-jerin-other-row-done = Der Vierer aus a wurde zur zweiten Etappe, die in der leeren Mulde e endete. Gefangen wurde nichts.
lesson-jerin-last-eight-title = Die letzten acht
lesson-jerin-last-eight-task = Spiele F und bilde einen Vierer in a
lesson-jerin-last-eight = Sobald höchstens acht Bohnen im Spiel sind, fängt der nächste Vierer sie alle, egal in welcher Reihe, und beendet die Partie.
lesson-jerin-last-eight-done = Du hast alle acht gefangen, und der vollere Speicher gewinnt: 28 zu 20. Die Partie endet auch, wenn die Seite am Zug keine Bohne hat. Der Rest zählt dann für niemanden.

## The Mølle lesson

lesson-mill-placing-title = Setzen
lesson-mill-placing-task = { $turn ->
    [0] Setze einen Stein auf d6
   *[other] Setze nun einen auf b6, auf dieselbe Linie
}
lesson-mill-placing = Du bist Weiß und hast neun Steine im Vorrat. Abwechselnd mit Schwarz setzt du einen auf einen freien Punkt. Das Ziel: drei auf einer Linie.
lesson-mill-placing-done = Du hast zwei auf einer Linie, und Schwarz hat versäumt, den dritten Punkt zu blockieren.
lesson-mill-mill-title = Die Mühle
lesson-mill-mill-task = Setze auf f6 und schlage einen Stein
lesson-mill-mill = Drei deiner Steine auf einer Linie sind eine Mühle. Immer wenn du eine schließt, schlägst du einen gegnerischen Stein und nimmst ihn vom Brett.
lesson-mill-mill-done = Dieser Stein ist endgültig aus dem Spiel. Achte auch auf die Paare deines Gegners und blockiere sie.
lesson-mill-moving-title = Ziehen
lesson-mill-moving-task = Ziehe von d6 nach d5
lesson-mill-moving = Sind alle Steine gesetzt, ziehst du jeweils einen entlang einer Linie auf einen freien Nachbarpunkt. Schiebe ihn mit der Maus oder klicke beide Punkte an.
lesson-mill-moving-done = Auch wenn du eine Mühle durch Ziehen schließt, schlägst du einen Stein.
lesson-mill-running-title = Die Zwickmühle
lesson-mill-running-task = { $turn ->
    [0] Ziehe d7 nach d6 und schlage einen Stein
   *[other] Ziehe nun zurück und schlage noch einen
}
lesson-mill-running = Eine Mühle darfst du beliebig öffnen und wieder schließen. Hier schließt der Zug, der die eine Mühle öffnet, eine andere: eine Zwickmühle, auf Norwegisch „skyvemølle“.
lesson-mill-running-done = Mit jedem Zug ein Stein! Eine Zwickmühle gewinnt fast immer, also lass deinen Gegner nie eine bauen.
lesson-mill-flying-title = Springen
lesson-mill-flying-task = Springe von c3 nach g7 und schlage
lesson-mill-flying = Mit nur noch drei Steinen bist du nicht mehr an die Linien gebunden: Ein Stein darf auf jeden freien Punkt springen.
lesson-mill-flying-done = Drei springende Steine sind gefährlich. Jetzt hat auch Schwarz drei und darf springen.
lesson-mill-blocked-title = Blockiert
lesson-mill-blocked-task = Ziehe d2 nach d1 und sperre Schwarz ein
lesson-mill-blocked = Steine in den Ecken haben wenige Auswege. Versperre den letzten und sieh, was passiert.
lesson-mill-blocked-done = Schwarz konnte nicht ziehen und musste aussetzen, also bist du wieder dran. Nach den Turnierregeln verliert dagegen, wer blockiert ist.
lesson-mill-end-title = Gewinnen
lesson-mill-end-task = Schließe die Mühle auf d7 und schlage
lesson-mill-end = Wer nur zwei Steine hat, kann keine Mühle mehr bilden und hat verloren. Schwarz hat noch drei.
lesson-mill-end-done = Schwarz hat nur noch zwei Steine, und du hast gewonnen. Jetzt weißt du alles, was du brauchst.
sample-obridjie-start = Zwei Computer spielen. Bei bestem Spiel gewinnt Nord mit vier Bohnen Vorsprung, doch jede Seite gibt den Sieg einmal aus der Hand. Weiter mit der rechten Pfeiltaste.
sample-obridjie-relay = Auf vollem Brett ist ein Zug eine lange Staffel, und diese fängt nichts. Geh Etappe für Etappe oder Bohne für Bohne vor, um ihr zu folgen.
sample-obridjie-greed = Nord fängt eine Vier und gleicht aus, verliert damit aber zwingend. Nur Mulde d hielt den Sieg fest.
sample-obridjie-only-move = Von den vier Zügen, die Süd hat, gewinnt nur dieser.
sample-obridjie-slip = Bei 20 zu 20 und acht übrigen Bohnen fällt nur noch eine Vier. B, D oder E hätte sie Süd gebracht; nach A geht sie an Nord.
sample-obridjie-end = Nord hat nichts mehr zu säen, und die Partie endet. Die letzten vier zählen für niemanden, also gewinnt Nord 24 zu 20.
sample-mill-start = Zwei Computer spielen. Weiß schließt die erste Mühle, liegt weit vorn und erfährt dann, was drei springende Steine können. Weiter mit der rechten Pfeiltaste.
sample-mill-double-threat = Eine Doppeldrohung: Weiß kann auf a1 oder g7 eine Mühle schließen, und Schwarz kann nur eine verhindern.
sample-mill-first-mill = Schwarz hat g7 besetzt, also schließt Weiß die andere Mühle und schlägt einen Stein.
sample-mill-sliding = Nun wird gezogen. Beide Seiten haben eine Mühle und schlagen jedes Mal einen Stein, wenn sie sie öffnen und wieder schließen.
sample-mill-three-left = Weiß führt mit sieben zu drei Steinen, doch nun darf Schwarz springen. Oft ist es besser, vor diesem Schlag zwei offene Mühlen vorzubereiten.
sample-mill-flying = Ein springender Stein schließt eine Mühle von überall. Schwarz schlägt genau den Stein, der die weiße Mühle geschlossen hätte.
sample-mill-end = Schwarz hat fünf Steine in Folge geschlagen, ohne einen zu verlieren. Weiß hat nur noch zwei und hat verloren.
rules-mill-diagonals-title = Diagonalen
rules-mill-diagonals = Vier weitere Linien verbinden die Ecken der drei Quadrate. Sie zählen wie alle anderen: Steine ziehen auf ihnen, und drei auf einer Linie sind eine Mühle.
rules-mill-diagonals-diagram = Weiß schließt mit c5 eine Mühle auf einer Diagonale und schlägt d7.
rules-mill-early-title = Setzen oder ziehen
rules-mill-early = Solange du Steine im Vorrat hast, wählst du in jedem Zug: Setze einen auf einen freien Punkt, oder ziehe einen auf dem Brett zum nächsten Punkt. Beides kann eine Mühle schließen. Mit einem Stein im Vorrat darfst du nicht springen.
rules-mill-early-diagram = Weiß hat Steine im Vorrat, zieht aber von g4 nach g7 und schlägt b4.
rules-mill-full-title = Ein volles Brett
rules-mill-full = Vierundzwanzig Steine füllen das Brett. Sind alle gesetzt und ist keiner geschlagen, endet die Partie remis.
lesson-lasker-choice-title = Setzen oder ziehen
lesson-lasker-choice-task = { $turn ->
    [0] Setze einen Stein auf d6
   *[other] Ziehe von d6 nach d7
}
lesson-lasker-choice = Lasker-Mühle ist Mühle mit je zehn Steinen und einer Wahl mehr: In jedem Zug darfst du ziehen statt zu setzen.
lesson-lasker-choice-done = Ein Klick auf einen freien Punkt setzt, einer auf deinen Stein zieht. Beim Ziehen bleibt dein Vorrat gleich.
lesson-lasker-mill-title = Einen Stein sparen
lesson-lasker-mill-task = Ziehe von g4 nach g7 und schlage
lesson-lasker-mill = Du könntest diese Mühle aus dem Vorrat schließen. Ein Zug schließt sie auch und spart den Stein.
lesson-lasker-mill-done = Ein Stein im Vorrat darf auf jeden freien Punkt, also lohnt es, ihn zu behalten.
lesson-lasker-reopen-title = Eine Mühle früh öffnen
lesson-lasker-reopen-task = { $turn ->
    [0] Öffne die Mühle: Ziehe von d7 nach d6
   *[other] Ziehe zurück nach d7 und schlage
}
lesson-lasker-reopen = Eine Mühle lässt sich öffnen und schließen, lange bevor der Vorrat leer ist.
lesson-lasker-reopen-done = Schwarz hätte in die Lücke setzen sollen. Sonst gelten die Turnierregeln der Mühle.
lesson-twelve-diagonal-title = Mühlen auf Diagonalen
lesson-twelve-diagonal-task = Setze auf c5 und schlage einen Stein
lesson-twelve-diagonal = Das ist Mühle mit je zwölf Steinen und vier weiteren Linien zwischen den Ecken. Drei auf einer davon sind eine Mühle.
lesson-twelve-diagonal-done = Jede Ecke liegt nun auf drei Linien, also geht es um die Ecken.
lesson-twelve-slide-title = Ziehen auf Diagonalen
lesson-twelve-slide-task = Ziehe von a7 nach b6
lesson-twelve-slide = Ist dein Vorrat leer, ziehen Steine auf den Diagonalen wie auf jeder anderen Linie.
lesson-twelve-slide-done = Ein Stein in einer Ecke hat mehr Auswege als bei der gewöhnlichen Mühle.
lesson-twelve-full-title = Ein volles Brett
lesson-twelve-full-task = Setze deinen letzten Stein auf a1
lesson-twelve-full = Niemand hat eine Mühle geschlossen, und zwei Punkte sind frei. Sieh, was geschieht, wenn beide besetzt sind.
lesson-twelve-full-done = Ein volles Brett ist remis. Sonst gelten die Turnierregeln der Mühle.

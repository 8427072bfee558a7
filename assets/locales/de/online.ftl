### Playing a distant friend.

## Inviting and joining

command-online = Online gegen Freunde spielen…
home-online = Online spielen
online-title = Online gegen Freunde spielen
online-way-invite = Jemanden einladen
online-way-join = Ich habe eine Einladung
online-name = Dein Name
online-as = Ich spiele { $side }
online-invite = Einladen
online-paste = Füge die Einladung hier ein
online-privacy-public = Sowmill nutzt die öffentlichen Verbindungsserver von iroh, um dein Gegenüber zu erreichen. Sie sehen deine Adresse, aber nicht die Partie.
online-privacy-own = Sowmill nutzt den Verbindungsserver { $relay }, um dein Gegenüber zu erreichen. Er sieht deine Adresse, aber nicht die Partie.
online-privacy-none = Es wird kein Verbindungsserver genutzt, also müsst ihr im selben Netz sein.
online-privacy-address = Dein Gegenüber kann deine IP-Adresse sehen.
online-send = Schicke diese Einladung weiter und lass Sowmill geöffnet.
online-no-relay-yet = Noch hat kein Verbindungsserver geantwortet. Bis dahin geht es nur im eigenen Netz.
online-copy = Einladung kopieren
online-withdraw = Zurückziehen
online-discard = Partie verwerfen
online-invited = { $name } lädt dich ein
online-terms = { $game }  ·  Du spielst { $side }  ·  { $clock }
online-invitation-absent = Dieser Text enthält keine Einladung. Sie beginnt mit „sowmill-invite“.
online-invitation-damaged = Die Einladung ist unvollständig oder wurde verändert. Kopiere sie noch einmal ganz.
online-invitation-version = Die Einladung stammt aus einer anderen Version von Sowmill. Ihr braucht beide die neueste.

## The connection. $name begins a sentence.

online-friend = Dein Gegenüber
online-side = Du spielst { $side }.
online-off = Dies ist eine Online-Partie. Du bist nicht verbunden.
online-connect = Verbinden
online-inviting = Die Einladung ist noch nicht angenommen…
online-seeking = Nicht verbunden. Dein Gegenüber wird gesucht…
online-unanswered = { $name } ist nicht erreichbar. Die Partie geht weiter, sobald ihr sie beide geöffnet habt.
online-unanswered-invitation = { $name } ist nicht erreichbar: Sowmill ist dort geschlossen, oder die Einladung wurde zurückgezogen. Die Suche läuft weiter…
online-direct = { $name } ist verbunden.
online-relayed = { $name } ist über einen Server verbunden.
online-left = { $name } ist gegangen.
online-to-move = { $name } ist am Zug
online-joined = { $name } ist da.
online-unsaved = Es wird nichts gesendet, bis die Partie gespeichert werden kann: { $cause }
online-keys-damaged = Die Schlüssel zu dieser Online-Partie sind nicht lesbar, daher ist dein Gegenüber nicht erreichbar. Die Züge sind alle da.
online-trouble-version = Dein Gegenüber hat eine andere Version von Sowmill. Ihr braucht beide die neueste.
online-trouble-wrong = Das Sowmill deines Gegenübers kennt diese Einladung nicht. Bitte um eine neue.
online-trouble-taken = Jemand anderes hat diese Einladung schon angenommen. Bitte um eine neue.
online-trouble-garbled = Das andere Programm hat Unlesbares gesendet, daher hat Sowmill die Verbindung getrennt.
online-trouble-illegal = Das andere Programm hat einen regelwidrigen Zug gesendet, daher hat Sowmill die Verbindung getrennt.
online-trouble-differs = Das andere Programm hat eine andere Partie als du, daher hat Sowmill die Verbindung getrennt.
online-trouble-relay = „{ $relay }“ ist keine Adresse eines Verbindungsservers. Sieh in den Einstellungen nach.
online-trouble-system = Das Netzwerk kann nicht genutzt werden: { $detail }
online-trouble-not-built = Dieses Sowmill wurde ohne Online-Spiel gebaut.

## Offers. $offer is "obridjie" or "mill" for an end by agreement, "back" or "rematch".

online-accept = Annehmen
online-decline = Ablehnen
online-offered = { $name } { $offer ->
    [obridjie] bietet an, aufzuhören und die Speicher zu zählen.
    [mill] bietet Remis an.
    [back] möchte einen Zug zurücknehmen.
   *[rematch] bietet eine Revanche an.
}
online-asked = { $name } { $offer ->
    [obridjie] hat dein Angebot, die Partie zu beenden.
    [mill] hat dein Remisangebot.
    [back] wird gefragt, ob du deinen Zug zurücknehmen darfst.
   *[rematch] hat dein Angebot einer Revanche.
}
online-refused = { $name } { $offer ->
    [obridjie] möchte weiterspielen.
    [mill] lehnt das Remis ab.
    [back] lehnt die Rücknahme ab.
   *[rematch] lehnt die Revanche ab.
}
online-began = Die Revanche beginnt, mit getauschten Seiten.

## A game that goes on behind another screen

online-away-yours = { $game } online: Du bist am Zug.
online-away-theirs = { $name } ist in eurer Partie { $game } am Zug.
online-away-over = { $game } online: Die Partie ist zu Ende.
online-return = Zur Partie
online-hang-up = Trennen

## The setting

online-relay = Online-Server
online-relay-public = Öffentliche von iroh
online-relay-own = Ein anderer
online-relay-none = Keiner
online-relay-address = Adresse des Servers
online-relay-help = Zum Beispiel https://relay.example.org

## After the end, and until then

online-unconfirmed = { $name } weiß vielleicht noch nicht, wie die Partie ausging.
online-release = Nicht mehr warten
online-no-help = Solange deine Online-Partie läuft, bleiben andere Partien und Stellungen zu, denn dort gibt es Tipps und Analyse. Spiele sie zu Ende oder trenne die Verbindung.
online-instruction = Spiel mit mir in Sowmill: Kopiere die ganze Nachricht und füge sie mit Strg+V in Sowmill ein.
online-elsewhere = Diese Online-Partie ist in einem anderen Sowmill-Fenster geöffnet. Spiele dort, oder schließe sie dort zuerst.
online-server-unreachable = Der Verbindungsserver ist von hier nicht erreichbar. Prüfe dein Netz. Sowmill versucht es weiter…

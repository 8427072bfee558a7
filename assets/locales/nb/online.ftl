### Playing a distant friend.

## Inviting and joining

command-online = Spill mot en venn på nett…
home-online = Spill på nett
online-title = Spill mot en venn på nett
online-way-invite = Inviter en venn
online-way-join = Jeg har en invitasjon
online-name = Navnet ditt
online-as = Jeg er { $side }
online-invite = Inviter
online-paste = Lim inn invitasjonen her
online-privacy-public = Sowmill bruker de offentlige tilkoblingstjenerne til iroh for å nå vennen din. De ser adressen din, men ikke partiet.
online-privacy-own = Sowmill bruker tilkoblingstjeneren { $relay } for å nå vennen din. Den ser adressen din, men ikke partiet.
online-privacy-none = Det brukes ingen tilkoblingstjener, så dere må være på samme nett.
online-privacy-address = Vennen din kan se IP-adressen din.
online-send = Send denne invitasjonen til vennen din, og la Sowmill stå åpent.
online-no-relay-yet = Ingen tilkoblingstjener har svart ennå. Inntil da virker dette bare på ditt eget nett.
online-copy = Kopier invitasjonen
online-withdraw = Trekk den tilbake
online-discard = Forkast partiet
online-invited = { $name } inviterer deg
online-terms = { $game }  ·  Du er { $side }  ·  { $clock }
online-invitation-absent = Denne teksten har ingen invitasjon. En invitasjon begynner med «sowmill-invite».
online-invitation-damaged = Invitasjonen er avkortet eller endret. Kopier hele på nytt.
online-invitation-version = Invitasjonen er fra en annen versjon av Sowmill. Dere trenger den nyeste begge to.

## The connection. $name begins a sentence.

online-friend = Vennen din
online-side = Du er { $side }.
online-off = Dette er et parti på nett. Du er ikke tilkoblet.
online-connect = Koble til
online-inviting = Venter på at invitasjonen blir godtatt…
online-seeking = Ikke tilkoblet. Leter etter vennen din…
online-unanswered = { $name } kan ikke nås. Partiet fortsetter når begge har det åpent.
online-unanswered-invitation = { $name } kan ikke nås: Sowmill er lukket der, eller invitasjonen er trukket tilbake. Prøver fortsatt…
online-direct = { $name } er tilkoblet.
online-relayed = { $name } er tilkoblet via en tjener.
online-left = { $name } har gått.
online-to-move = { $name } er i trekket
online-joined = { $name } er her.
online-unsaved = Ingenting sendes før partiet kan lagres: { $cause }
online-keys-damaged = Nøklene til dette nettpartiet kan ikke leses, så vennen din kan ikke nås. Alle trekkene er her.
online-trouble-version = Vennen din har en annen versjon av Sowmill. Dere trenger den nyeste begge to.
online-trouble-wrong = Sowmill hos vennen din kjenner ikke denne invitasjonen. Be om en ny.
online-trouble-taken = Noen andre har godtatt denne invitasjonen. Be om en ny.
online-trouble-garbled = Det andre programmet sendte noe uleselig, så Sowmill koblet fra.
online-trouble-illegal = Det andre programmet sendte et ulovlig trekk, så Sowmill koblet fra.
online-trouble-differs = Det andre programmet har et annet parti enn ditt, så Sowmill koblet fra.
online-trouble-relay = «{ $relay }» er ikke adressen til en tilkoblingstjener. Se innstillingene.
online-trouble-system = Nettverket kan ikke brukes: { $detail }
online-trouble-not-built = Denne Sowmill er bygd uten spill på nett.

## Offers. $offer is "obridjie" or "mill" for an end by agreement, "back" or "rematch".

online-accept = Godta
online-decline = Avslå
online-offered = { $name } { $offer ->
    [obridjie] tilbyr å avslutte og telle lagrene.
    [mill] tilbyr remis.
    [back] ber om å få angre et trekk.
   *[rematch] tilbyr omkamp.
}
online-asked = { $name } { $offer ->
    [obridjie] har fått tilbudet ditt om å avslutte.
    [mill] har fått tilbudet ditt om remis.
    [back] blir spurt om du får angre trekket.
   *[rematch] har fått tilbudet ditt om omkamp.
}
online-refused = { $name } { $offer ->
    [obridjie] vil spille videre.
    [mill] avslår remis.
    [back] lar deg ikke angre trekket.
   *[rematch] avslår omkamp.
}
online-began = Omkampen begynner, med byttede sider.

## A game that goes on behind another screen

online-away-yours = { $game } på nett: Det er din tur.
online-away-theirs = { $name } er i trekket i { $game }-partiet deres.
online-away-over = { $game } på nett: Partiet er slutt.
online-return = Til partiet
online-hang-up = Koble fra

## The setting

online-relay = Nettjener
online-relay-public = Offentlige fra iroh
online-relay-own = En annen
online-relay-none = Ingen
online-relay-address = Adressen til tjeneren
online-relay-help = For eksempel https://relay.example.org

## After the end, and until then

online-unconfirmed = { $name } vet kanskje ikke ennå hvordan partiet endte.
online-release = Slutt å vente
online-no-help = Andre partier og stillinger er stengt mens nettpartiet ditt pågår, siden de har hint og analyse. Spill det ferdig, eller koble fra.
online-instruction = Spill med meg i Sowmill: kopier hele meldingen, og lim den inn i Sowmill med Ctrl+V.
online-elsewhere = Dette nettpartiet er åpent i et annet Sowmill-vindu. Spill det der, eller lukk det der først.
online-server-unreachable = Tilkoblingstjeneren kan ikke nås herfra. Sjekk nettet ditt. Prøver fortsatt…

### A model-written Norwegian Bokmål translation of the English file, en/window.ftl.

app-name = Sowmill
title = { $subject } – Sowmill
title-file = { $mark }{ $file } – { $rest }
close = Lukk
cancel = Avbryt
go-home = Startside
unfinished = Ikke fullført
step-of = { $step } av { $steps }
decimal = { $whole },{ $tenths }
turns = { $turns ->
    [one] 1 trekk
   *[other] { $turns } trekk
}

## Games, sides and levels

game-obridjie = Obridjie
game-mill = Mølle
variant-molle = Mølle, norske regler
variant-tournament = Mølle, turneringsregler
variant-federation = Mølle, forbundsregler
variant-house = Mølle, husregler
rules-in-use = Regler i bruk: { $rules }
preset-obridjie = Obridjie
preset-whyo = Whyo
preset-jerin = J’erin
preset-obridjie-help = Firere tas i begge rader, og frø som blir liggende til slutt, teller ikke for noen.
preset-whyo-help = Som Obridjie, men den som etterlater den andre raden tom, tar frøene som er igjen.
preset-jerin-help = Du tar bare i din egen rad, og den første fireren blant de siste åtte tar alle.
preset-federation = Forbundsregler
preset-federation-help = Som turneringsreglene, men to møller som lukkes samtidig, tar to brikker.
preset-house = Husregler
preset-house-help = { $pieces ->
    [9] {""}
   *[other] { $pieces } brikker hver.{" "}
}{ $diagonals ->
    [on] Med diagonaler.{" "}
   *[off] {""}
}{ $slide ->
    [early] Brikker kan flyttes fra start.{" "}
   *[late] {""}
}{ $take ->
    [loose] Møller er fredet.
   *[any] Alle brikker kan tas.
} { $blocked ->
    [lose] Den som er sperret inne, taper.
   *[pass] Den som er sperret inne, står over.
} { $double ->
    [two] To møller tar to.
   *[one] To møller tar én.
} { $flying ->
    [off] Ingen flyr.
   *[on] Tre brikker flyr.
} Remis etter { $quiet } rolige trekk.
house-rules = Husregler…
switch-take = Brikker i mølle er fredet så lenge det finnes andre
switch-blocked = Den som er sperret inne, taper i stedet for å stå over
switch-double = To møller samtidig tar to brikker
switch-flying = Den som har tre brikker, kan fly
switch-quiet = Trekk uten at noe tas, før det blir remis
preset-molle = Norske regler
preset-tournament = Turneringsregler
preset-molle-help = Alle brikker kan tas, og den som er sperret inne, står over.
preset-tournament-help = Brikker i mølle er fredet så lenge det finnes andre. Den som er sperret inne, taper.
side-obridjie-first = Sør
side-obridjie-second = Nord
side-mill-first = Hvit
side-mill-second = Svart
level = Nivå { $number }, { $name }
level-1 = Fersking
level-2 = Lærling
level-3 = Amatør
level-4 = Øvet
level-5 = Dyktig
level-6 = Ekspert
level-7 = Mester
level-8 = Stormester
computer-at = Maskinen (nivå { $level })
pairing = { $first } – { $second }
computer = Maskinen
# Against the computer a name may be this word, and a message then selects its own form by it.
you = Du

## Menus and commands

menu-file = Fil
menu-edit = Rediger
menu-game = Parti
menu-view = Vis
menu-help = Hjelp
command-home = Gå til startsiden
command-new = Nytt parti…
command-library = Lagrede partier
command-open = Åpne…
command-save = Lagre
command-save-as = Lagre som…
command-export = Eksporter som PGN…
command-picture = Lagre brettet som bilde…
command-settings = Innstillinger…
command-quit = Avslutt
command-undo = Angre
command-redo = Gjør om
command-copy-position = Kopier stillingen
command-copy-pgn = Kopier partiet som PGN
command-paste = Lim inn parti eller stilling
command-set-up = Sett opp en stilling
command-hint = Hint
command-players = Spillere og nivå…
command-offer = Foreslå slutt
command-draw = Tilby remis
command-resign = Gi opp
command-resume = Tilbake til partiet
command-again = Vis trekket en gang til
command-replay = Reprise
command-review = Vurdering
command-analyse = Analyse
command-play-on = Spill videre herfra…
command-keep = Legg til i lagrede partier
command-solve = Løs Mølle…
command-flip = Snu brettet
command-full-screen = Fullskjerm
command-windowed = Forlat fullskjerm
command-zoom-in = Zoom inn
command-zoom-out = Zoom ut
command-zoom-reset = Normal størrelse
command-mute = Slå av lyden
command-unmute = Slå på lyden
command-rules = Regler for { $game }
command-lesson = Lær { $game }
command-shortcuts = Hurtigtaster
command-about = Om Sowmill

## The start screen

home-newcomer = Ny her? Fem minutter per spill:
home-motto = To gamle spill, ett med frø og ett med steiner.
home-continue = Fortsett
home-unfinished = { $game }  ·  { $players }  ·  { turns }
home-play = Spill { $game }
home-obridjie = Ijaw-folkets stafettmancala
home-mill = Klassikeren med ni brikker
home-lesson = Kurs
home-rules = Regler
home-puzzles = Oppgaver
home-sample = Eksempel
home-sample-of = Eksempelparti i { $game }
home-opponent = Motstander
home-friend = En venn
home-options = Navn, side og regler…

## Choosing the players

seating-new = Nytt parti
seating-change = Spillere og nivå
seating-start = Start
seating-apply = Bruk
seating-swap = Bytt side
solved-obridjie = Nivå 8 spiller Obridjie perfekt. Ved perfekt spill vinner Nord med 4 frø.
solved-whyo = Nivå 8 spiller Whyo perfekt. Ved perfekt spill vinner Nord med 8 frø.
seat-person = En person
seat-computer = Maskinen: { $level }
seat-who = Hvem spiller { $side }
seat-name = Navn på { $side }

## The boards

board = Brett
spot-pit = Grop { $pit }, { $seeds ->
    [0] tom
    [one] 1 frø
   *[other] { $seeds } frø
}
spot-store = Lageret til { $side }, { $seeds ->
    [0] tomt
   *[other] { $seeds } frø
}
spot-point = Punkt { $point }, { $piece ->
    [white] hvit brikke
    [black] svart brikke
   *[none] tomt
}{ $offer ->
    [chosen] , valgt
    [target] , kan nås
    [takeable] , kan tas
   *[none] {""}
}
tray-hand = På hånd: { $pieces }
tray-taken = Tatt: { $pieces }
sketch-ring = ringet inn
sketch-arrow = pil til { $spot }
sketch-begun = starten på et merke
skip-help = Klikk på brettet eller trykk mellomrom for å hoppe over.
prompt-pit = { $name ->
    [Du] Din tur: velg en grop
   *[other] { $name } har tur: velg en grop
}
prompt-placing = { $name ->
    [Du] Ditt trekk: sett en brikke på et ledig punkt
   *[other] { $name } setter ut: velg et ledig punkt
}
prompt-moving = { $name ->
    [Du] Ditt trekk: velg en brikke
   *[other] { $name } flytter: velg en brikke
}
prompt-flying = { $name ->
    [Du] Ditt trekk: velg en brikke som skal fly
   *[other] { $name } flyr: velg en brikke
}
prompt-target = { $name ->
    [Du] Velg hvor { $from } skal
   *[other] { $name }: velg hvor { $from } skal
}
prompt-take = { $name ->
    [Du] Mølle! Ta en markert brikke
   *[other] Mølle! { $name } tar en markert brikke
}
prompt-take-first = { $name ->
    [Du] To møller! Ta to markerte brikker
   *[other] To møller! { $name } tar to markerte brikker
}
prompt-take-second = { $name ->
    [Du] Ta en markert brikke til
   *[other] { $name } tar en markert brikke til
}
prompt-blocked = { $name } er sperret inne og må stå over
caption-sows = { $name } sår { $seeds ->
    [one] 1 frø
   *[other] { $seeds } frø
} fra { $pit }
caption-relay = { $seeds } frø fra { $pit }
caption-takes = { $name } tar de fire i { $pit }
caption-empty-row = { $other } har ingen frø, så { $name ->
    [Du] du
   *[other] { $name }
} tar de siste { $seeds }
caption-last-eight = En firer blant de siste frøene: { $name ->
    [Du] du
   *[other] { $name }
} tar alle { $seeds }
caption-endless = Stafetten har gått i ring
played-pit = { $name } spilte { $pit }{ $laps ->
    [one] {"."}
   *[other] , en stafett på { $laps } etapper.
}
gain = { $name } tar { $seeds }.
preview-ends = { $pit } ender i { $last }{ $laps ->
    [one] {"."}
   *[other] {" "}etter { $laps } etapper.
}
preview-endless = { $pit } starter en evig stafett, og da er partiet slutt.
played-place = { $name } setter på { $to }.
played-slide = { $name } flytter fra { $from } til { $to }.
played-mill = Mølle!
played-take = { $name } tar { $point }.
played-pass = { $name } er sperret inne og står over.

## Why a click does nothing

refused-syntax = Det er ikke et trekk i dette spillet.
refused-over = Partiet er slutt.
refused-not-own-pit = Den gropen er i motstanderens rad.
refused-empty-pit = Den gropen er tom.
refused-store = Lageret er bare for frø som er tatt. Velg en grop.
refused-occupied = Det punktet er opptatt.
refused-must-place = Brikkene på hånden må settes ut først.
refused-empty-hand = Det er ingen brikker igjen å sette ut.
refused-not-own-piece = Den som har tur, har ingen brikke der.
refused-choose-piece = Velg først en av dine egne brikker.
refused-hemmed-in = Den brikken har ingen ledige nabopunkter.
refused-not-adjacent = En brikke flyttes langs en linje til neste punkt.
refused-must-take = Trekket lukker en mølle og må ta en brikke.
refused-must-take-two = Trekket lukker to møller og må ta to brikker.
refused-only-one = Trekket kan bare ta én brikke.
refused-no-mill = Trekket lukker ingen mølle og kan ikke ta noe.
refused-nothing-to-take = Motstanderen har ingen brikke der.
refused-protected = En brikke i mølle er fredet så lenge en annen ikke står i mølle.
refused-cannot-pass = Bare den som ikke kan flytte, får stå over.
refused-not-your-turn = Det er ikke din tur.
refused-earlier = Dette er en tidligere stilling. Gå tilbake til partiet for å trekke.
refused-try-again = Velg «Prøv igjen» for å gå tilbake til stillingen.
refused-solved = Denne er ferdig. Gå videre med knappen nedenfor.
refused-lesson = Det er lov i et parti, men prøv det markerte trekket her.

## Playing

play-thinking = { $name } tenker…
play-only-move = { $name } har bare ett trekk: { $move }
play-paused = På pause
play-pause = Pause
play-go-on = Fortsett
play-on = Spill videre
play-cancel-move = Avbryt trekket
play-finish = Avslutt partiet
play-rematch = Omkamp
play-hinting = Leter etter et godt trekk…
play-hint = Hint: { $move }
play-considering = Maskinen vurderer forslaget ditt…
play-declined = Maskinen takker nei: den håper på mer ved å spille videre.
history-earlier = Tidligere trekk
history-later = Senere trekk
history-looking = En tidligere stilling
stakes-seeds = { $name } kan ikke lenger vinne. Å ta alle de { $seeds } frøene som er igjen, gir uavgjort.
stakes-sweep = { $name } kan ikke lenger vinne. De neste fire tar alt som er igjen, og det gir uavgjort.
stakes-behind = { $name } ligger { $behind } bak, med { $seeds } frø i spill.
stakes-level = Det står likt, med { $seeds } frø i spill.
stakes-next-four = Den som lager neste firer, tar alt som er igjen, og vinner.
decided-win = Partiet er avgjort: { $name ->
    [Du] du
   *[other] { $name }
} vinner
decided-draw = Partiet er avgjort: remis
decided-lead = Ledelsen er større enn antallet frø som er igjen.
decided-no-captures = Ingen flere frø kan tas, uansett trekk.
warn-repetition = Denne stillingen har oppstått to ganger; tredje gang er partiet slutt.
warn-quiet = { $turns } trekk uten at noe er tatt; ved { $limit } blir det remis.
warn-too-far = { $name } kunne tvunget fram seier, men det tar { $needed } trekk før neste brikke tas, og om { $left } er det remis.
offer-title = { $game ->
    [obridjie] Enige om å avslutte partiet?
   *[mill] Enige om remis?
}
offer-text = { $game ->
    [obridjie] Godtar { $name } å stoppe her? Lagrene telles slik de er nå.
   *[mill] Godtar { $name } remis?
}
offer-computer = Godtar maskinen, telles lagrene slik de er nå: { $result }.
offer-make = Gi tilbudet
offer-accept = Godta
resign-title = Gi opp?
resign-who = Hvem gir opp?
resign-text = Da vinner { $name } partiet.
resign-yes = Ja, gi opp

## Results. $mover is the player to move, and $game is "obridjie" or "mill".

result-win = { $name } vinner
result-draw = Remis
result-score = { $result }, { $high }–{ $low }
result-pieces = Brikker igjen: { $own } mot { $other }.
advice-wins = { $games } seire på rad mot nivå { $level }.
advice-losses = { $games } tap på rad mot nivå { $level }.
advice-try = Prøv nivå { $level }
reason-no-move = { $swept ->
    [whyo] { $mover } har ingen frø igjen å så, og resten gikk til { $last ->
        [Du] deg
       *[other] { $last }
    }.
    [jerin] { $last } laget en firer med høyst åtte frø i spill, og tok dermed alle.
   *[no] { $mover } har ingen frø igjen å så, og lagrene telles.
}
reason-no-capture = Det gikk { $quiet } trekk uten at noen brikke ble satt ut eller tatt.
reason-endless = Stafetten ville gått evig, og { $mover ->
    [Du] du
   *[other] { $mover }
} ville aldri fått tur igjen, så lagrene telles.
reason-repetition = { $game ->
    [obridjie] Samme stilling oppsto for tredje gang, så lagrene telles.
   *[mill] Samme stilling oppsto for tredje gang.
}
reason-two-pieces = { $loser } har bare to brikker igjen.
reason-blocked = { $loser } er sperret inne og kan ikke flytte.
reason-resigned = { $loser } ga opp.
reason-time = { $loser } tapte på tid.
reason-agreed = { $game ->
    [obridjie] Spillerne stoppet her, og lagrene telles slik de er.
   *[mill] Spillerne ble enige om remis.
}

## Setting up a position

setup-title = Sett opp en stilling
setup-impossible = Denne stillingen er umulig
setup-help-obridjie = Klikk på en grop eller et lager for å legge til frø. Høyreklikk eller bruk tilbaketasten for å fjerne noen.
setup-help-mill = Klikk på et punkt for hvit brikke, igjen for svart, og en gang til for å tømme det.
setup-turn = Har tur
setup-hand = { $side } har på hånd
setup-clear = Tøm brettet
setup-start = Startstilling
setup-text = Stillingen som tekst
setup-play = Spill…
setup-analyse = Analyser
setup-save = Lagre…
setup-copy = Kopier
impossible-obridjie-syntax = En Obridjie-stilling er tolv groper, to lagre og S eller N, med bindestrek mellom.
impossible-total = Groper og lagre må ha 48 frø til sammen, ikke { $seeds }.
impossible-store = Antallet frø i et lager må være delelig med fire, og det er ikke { $seeds }.
impossible-mill-syntax = En Mølle-stilling er sju rader med W, B og punktum, så w eller b, begge hender og en teller.
impossible-too-many = En side har flere brikker på brettet og hånden til sammen enn den begynner med.
impossible-too-few = Den som har tur, må ha minst to brikker, og den andre minst tre.
impossible-hands = Når Hvit har tur, må begge ha like mange på hånd. Ellers har Svart én mer, eller begge hender er tomme.
impossible-mid-turn = En brikke skal fortsatt tas. Kopier stillingen når hele trekket er gjort.

## Settings

settings-title = Innstillinger
settings-speed = Animasjon
speed-slow = Langsom
speed-normal = Normal
speed-fast = Rask
speed-instant = Ingen
settings-theme = Tema
theme-system = Som systemet
theme-light = Lyst
theme-dark = Mørkt
settings-language = Språk
language-system = Automatisk
language-en = English
language-de = Deutsch
language-nb = Norsk bokmål
settings-zoom = Størrelse { $percent } %
settings-preview = Forhåndsvis Obridjie-trekk når du peker på en grop
settings-only-move = Såspill: gjør mitt eneste trekk for meg
settings-reduced-motion = Mindre bevegelse: frø og brikker hopper rett på plass
settings-muted = Ingen lyd
settings-system-dialogs = Bruk systemets fildialog
settings-bad-field = Innstillingen «{ $field }» har en verdi Sowmill ikke kjenner, så standardverdien brukes.
settings-newer = Innstillingene er fra en nyere Sowmill. Det denne ikke kjenner, blir stående som det er.
settings-damaged = Innstillingsfilen var skadet. Det som kunne leses, er i bruk, og den gamle filen er tatt vare på som { $file }
settings-unreadable = Innstillingene kan ikke leses, så standardverdiene brukes. { $cause }

## Solving Mølle

solve-title = Løs Mølle på denne maskinen
solve-link = Gjør alle vurderinger eksakte…
solve-offer = Sowmill kan regne ut hvem som vinner hver eneste stilling. Vurdering og analyse blir da eksakte, og nivå 8 gjør aldri feil. Det tar omtrent { $minutes ->
    [one] ett minutt
   *[other] { $minutes } minutter
}, { $disk } på disken ({ $working } underveis) og { $memory } minne.
solve-meanwhile = Du kan spille imens, og ta pause. Avslutter du, fortsetter det neste gang.
solve-start = Løs
solve-checking = Sjekker det som alt er der…
solve-bar = Framdrift for løsningen
solve-time-left = { $percent } % ferdig, og omtrent { $minutes ->
    [one] ett minutt
   *[other] { $minutes } minutter
} igjen.
solve-progress = Løser { $percent } %
solve-solved = Disse reglene er løst, så alle vurderinger er eksakte. Løsningen tar { $disk } på disken.
solve-repair-help = Sjekken leser alle filene, og regner bare ut de skadede på nytt.
solve-repair = Sjekk og reparer
solve-failed = Mølle kunne ikke løses
solution-row = { $variant }: { $state ->
    [solved] løst
   *[partly] delvis løst
}, { $disk }
solution-delete = Slett
solution-delete-of = Slett løsningen for { $variant }
solution-missing = { $file } mangler.
solution-damaged = { $file } er skadet.
solution-busy = Et annet vindu eller en kommando løser Mølle akkurat nå.
solution-no-disk = Det trengs { $needed } på disken, og bare { $free } er ledig.
solution-no-memory = Det trengs { $needed } minne, og bare { $free } er ledig.
notice-solved = Løst: { $variant }. Alle vurderinger er nå eksakte.
notice-solution-unusable = { $cause } Sowmill anslår i stedet; å løse på nytt reparerer det.

## Help

key-ctrl = Ctrl
key-cmd = Cmd
key-shift = Shift
keys-tab = Tab, Shift+Tab
keys-tab-does = Neste eller forrige element
keys-menu = F10
keys-menu-does = Gå til menyene
keys-arrows = Piltaster
keys-arrows-does = Flytt rundt på brettet (i reprise: gå dit med Tab først)
keys-enter = Enter
keys-enter-does = Spill gropen eller punktet, eller trykk på knappen
keys-name = A til F, a1 til g7
keys-name-does = Spill en grop eller et punkt ved å taste navnet
keys-mark = M
keys-mark-does = Begynn eller avslutt en pil på brettet; to ganger på samme sted gir en ring
keys-escape = Esc
keys-escape-does = Avbryt et trekk, gå tilbake til partiet, lukk en dialog eller forlat fullskjerm
keys-space = Mellomrom
keys-space-does = Hopp over animasjonen; start eller stopp en reprise
keys-step = Venstre, høyre
keys-step-does = Bla gjennom en reprise
keys-ends = Home, End
keys-ends-does = Første eller siste stilling i en reprise
keys-pages = Page Up, Page Down
keys-pages-does = Rull en side eller en liste
about-title = Sowmill { $version }
about-text = Spill, se om igjen og studer to gamle brettspill: Obridjie og Mølle.
about-licence = Fri programvare under MIT- eller Apache 2.0-lisensen. Skrifttypen er Noto Sans, under SIL Open Font License. Oversettelsene er skrevet av en språkmodell.

## On standard error, when the window cannot open

start-no-home = fant ingen hjemmemappe for lagrede partier; sett SOWMILL_HOME til en mappe
start-no-display = fant ingen skjerm; vinduet trenger X11 eller Wayland, men kommandoene i `sowmill --help` klarer seg uten ({ $detail })
start-no-opengl = OpenGL mangler; { $system ->
    [windows] installer driveren fra produsenten av skjermkortet, eller Microsofts OpenGL Compatibility Pack i en virtuell maskin
    [macos] slå på 3D-akselerasjon hvis dette er en virtuell maskin
   *[linux] installer en grafikkdriver, på Debian pakkene libgl1 og libgl1-mesa-dri
} ({ $detail })
start-no-library = vinduet kan ikke åpnes fordi OpenGL eller et skjermbibliotek mangler ({ $detail })

## Clocks

clock-none = Uten klokke
clock-other = Annen tid
clock-minutes = Minutter hver
clock-increment = Sekunder i tillegg per trekk
clock-name = Klokke, { $name }: { $time }
clock-short = Klokke, { $name }: { $time }, lite tid igjen
clock-warning = Lite tid igjen.
clock-stop = Stopp klokkene
clock-start = Start klokkene
clock-seconds = { $seconds } s
clock-spent = Trekket tok { $time }
command-study = Analysebrett for { $game }
command-details = Turnering, sted og runde…
command-send-move = Send trekket mitt
mail-instruction = For å svare: kopier hele meldingen, lim den inn i Sowmill med Ctrl+V, gjør trekket ditt og velg «Send trekket mitt».
notice-mail-copied = Partiet er kopiert. Lim det inn i en melding til vennen din, og lim inn svaret her.
refused-other-turn = Nummeret på det innlimte trekket hører ikke til neste tur, så det ble ikke spilt.
details-title = Om dette partiet
details-event = Turnering eller tittel
details-site = Sted
details-round = Runde
field-cut = Klipp ut
field-copy = Kopier
field-paste = Lim inn
home-study = Analyse
home-player = Spiller { $number }
home-related = Også på såbrettet:
seating-help-allowed = Tillat hint, analyse og angring
series-score = Stilling: { $first } { $first_wins }, { $second } { $second_wins }{ $draws ->
    [0] {"."}
   *[other] , uavgjort { $draws }.
}
time-minutes = { $minutes ->
    [one] 1 minutt
   *[other] { $minutes } minutter
}
time-seconds = { $seconds ->
    [one] 1 sekund
   *[other] { $seconds } sekunder
}
clock-fixed = { $time } hver
clock-with-increment = { $time } hver, pluss { $increment } per trekk
caption-lap = Etappe { $lap } av { $laps }: { $text }
lap-takes-nothing = Denne etappen tar ingenting.
capture-in-row = De fire i grop { $pit } ligger i { $name ->
    [Du] din rad og går derfor til deg.
   *[other] raden til { $name } og går derfor til { $name }.
}
capture-last-seed = Det siste frøet gjorde fire i grop { $pit }, så de går til { $name ->
    [Du] deg.
   *[other] { $name }.
}
captures-in-row = { $name } tar { $seeds } i egen rad ({ $pits }).
captures-last-seed = { $name } tar { $seeds } med siste frø ({ $pits }).
played-may-fly = { $name } har bare tre brikker igjen, og de kan nå fly til et hvilket som helst ledig punkt.
setup-show-text = Vis som tekst
keys-group-playing = Spilling
keys-group-replaying = Reprise og studier
keys-group-files = Partier og filer
keys-group-window = Vinduet
keys-group-speech = Med skjermleser
start-failed = Sowmill kan ikke starte
solve-early-slide = Sowmill kan ikke løse regler der en brikke kan flyttes mens andre er på hånden.
variant-lasker = Lasker-mølle
variant-twelve = Mølle med tolv brikker
preset-lasker = Lasker-mølle
preset-twelve = Mølle med tolv brikker
preset-lasker-help = Ti brikker hver, og du kan flytte i stedet for å sette ut.
preset-twelve-help = Tolv brikker hver, på et brett med diagonaler.
switch-diagonals = Diagonaler binder sammen hjørnene
switch-slide = En brikke kan flyttes før alle er satt ut
switch-pieces = Brikker for hver side
prompt-place-or-slide = { $name ->
    [Du] Ditt trekk: sett på et ledig punkt, eller velg en brikke å flytte
   *[other] { $name } kan sette på et ledig punkt, eller velge en brikke å flytte
}
reason-full-board = Brettet er fullt, så ingen kan flytte.
refused-coach = Velg først nedenfor om du vil ta trekket tilbake.

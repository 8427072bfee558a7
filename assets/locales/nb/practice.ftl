### Practice: exercises, puzzles, endings, the coach, the explorer and worksheets.

command-practice = Øving
practice-game = Spill å øve på
practice-game-due = { $game }, { $due } venter
practice-leave = Tilbake til Øving
practice-next = Neste øvelse
practice-added = { $exercises ->
    [0] De lagrede partiene ga ingen ny øvelse.
    [one] De lagrede partiene ga én ny øvelse.
   *[other] De lagrede partiene ga { $exercises } nye øvelser.
}
practice-set-aside = Filen med øvelsene og oppgavene dine var skadet. Den er tatt vare på som { $file }, og en ny er påbegynt.
practice-unsaved = Framgangen din blir ikke lagret. { $cause }
exercises-title = Feilene dine
exercises-none = Ingen øvelser ennå.
exercises-help = Spill et parti ferdig, så kommer hvert trekk der du beviselig ødela resultatet, tilbake her.
exercises-reviewing = Går gjennom det siste partiet ditt…
exercises-due = { $due ->
    [one] Én øvelse er klar.
   *[other] { $due } øvelser er klare.
}
exercises-next = { $days ->
    [one] Ingenting nå. Den neste kommer i morgen.
   *[other] Ingenting nå. Den neste kommer om { $days } dager.
}
exercises-begin = Øv på feilene
exercises-add = Ta med lagrede partier
exercises-stop = Stopp
exercises-games = { $done } av { $all } partier
exercises-score = { $answered ->
    [0] Ingen øvelse ble besvart
   *[other] { $solved } av { $answered } riktige på første forsøk
}
exercises-left = { $due ->
    [0] Det var alt for i dag.
    [one] Én til er klar når du vil.
   *[other] { $due } til er klare når du vil.
}
exercise-played = I partiet spilte du { $move }. Finn et bedre trekk.
exercise-mirrored = Du har møtt denne stillingen før, snudd en annen vei.
exercise-puzzle = Denne oppgaven gikk galt sist. Bare ett trekk fører fram.
exercise-returns = { $days ->
    [one] Den kommer igjen i morgen.
   *[other] Den kommer igjen om { $days } dager.
}
exercise-remove = Fjern
exercise-removed = Øvelsen er fjernet.
whose = Hvem sine feil vil du øve på? { $game }, { $players }, { $turns } trekk.
whose-both = Begge
whose-neither = Ingen
quiz-skip = Hopp over
quiz-helped = Nå har du det
quiz-others = Også riktig: { $moves }.
quiz-slower = Resultatet står seg etter { $move } også, men det finnes et sterkere trekk. Prøv igjen; dette er ingen bom.
quiz-unproved = Hva { $move } fører til, kunne ikke bevises. Prøv et annet trekk; dette er ingen bom.
wrong-move = { $result ->
    [loss] Etter { $move } er partiet tapt
    [draw] Etter { $move } blir det bare remis
   *[unknown] Etter { $move } glipper resultatet
}
wrong-no-cause = Det beste svaret er { $reply }. Hva det gir, viser seg først senere.
puzzles-title = Oppgaver
puzzles-progress = Ratingen din er { $rating }. { $solved } av { $all } løst{ $earlier ->
    [0] .
   *[other] , og { $earlier } tidligere.
}
puzzles-begin = Løs oppgaver
puzzles-theme = Oppgavenes tema
puzzles-rules = Oppgavenes regler
puzzles-any-theme = Alle temaer
puzzles-any-rules = Alle regler
puzzles-none-left = Ingen oppgaver igjen
puzzles-none-left-text = Du har løst eller nettopp sett alle disse. Velg et annet tema eller andre regler.
puzzle-number = Oppgave { $number }
puzzle-rating = Din rating: { $rating }
puzzle-note = Bare ett trekk fører fram.
puzzle-solved = Løst. Tema: { $theme }.
puzzle-failed = Den kommer igjen i morgen blant feilene dine. Tema: { $theme }.
theme-double-threat = Dobbel trussel
theme-running-mill = Skyvemølle
theme-blockade = Innesperring
theme-right-piece = Riktig brikke
theme-exchange = Avbytte
theme-reopening = Åpne en mølle
theme-zugzwang = Trekktvang
theme-threat = Ustoppelig mølle
theme-block = Sperring
theme-counterattack = Motangrep
theme-harvest = Innhøsting
theme-steal = Tyveri
theme-relay = Stafett
theme-stealing-relay = Tyvstafett
theme-sacrifice = Offer
theme-waiting = Ventetrekk
theme-empty-row = Tom rad
theme-precaution = Forholdsregel
endings-title = Sluttspill
endings-help = Vinn eller hold remis mot beste motspill.
endings-need-solution = Dette trenger løsningen av spillet.
endings-drawn = Med disse reglene blir det alltid remis.
endings-unproved = Med disse reglene kan det ikke bevises.
endings-begin = Spill et sluttspill
endings-solve = Løs spillet…
endings-theme = Type sluttspill
endings-rules = Sluttspillets regler
ending-win = Vinn { $own } mot { $other }
ending-hold = Hold { $own } mot { $other }
ending-seeds = De siste { $seeds } frøene
ending-another = Nytt sluttspill
ending-result = { $result ->
    [win] Du vant!
    [loss] Dette er tapt
   *[draw] Du holdt remis
}
ending-slips = { $slips ->
    [0] Resultatet glapp aldri.
    [one] Resultatet glapp én gang underveis.
   *[other] Resultatet glapp { $slips } ganger underveis.
}
ending-wait = Gjør sluttspillet klart…
ending-wait-text = Bare det første tar litt tid.
ending-none = Fant ikke noe slikt sluttspill
ending-none-text = Med disse reglene blir det nesten aldri kamp. Velg et annet sluttspill eller andre regler.
outlook-win = { $moves ->
    [one] Du kan vinne med dette trekket.
   *[other] Du kan vinne på { $moves } trekk.
}
outlook-capture = { $turns ->
    [one] Neste brikke tas med en gang.
   *[other] Neste brikke tas om { $turns } trekk, begge sider medregnet.
}
outlook-lead = { $seeds ->
    [0] Med beste spill ender lagrene likt.
   *[other] Med beste spill ender du { $seeds } frø foran.
}
outlook-hold = { $moves ->
    [one] Hold ut ett trekk til.
   *[other] Hold ut { $moves } trekk til.
}
settings-coach = Trener: tilby å angre en tabbe mot maskinen
coach-warning = Trener: { $verdict }
coach-take-back = Angre trekket
coach-play-on = Spill videre
explorer-move = Trekk
explorer-move-help = Klikk på et trekk for å spille det. Speilbilder teller som ett.
explorer-result = Utfall
explorer-result-help = Utfallet med beste spill, for den som er i trekket
explorer-traps = Feller
explorer-traps-help = Andelen av motstanderens svar som taper
explorer-games = Dine partier
explorer-games-help = Dine lagrede partier med dette trekket, og skåren din i dem
explorer-percent = { $percent } %
explorer-row = Spill { $move }, utfall { $result }
explorer-replies = tapende svar: { $losing } av { $all }
explorer-mirrors = det samme som { $moves }
explorer-own = Dine partier med { $move }: { $games }, skår { $score } %
explorer-game = { $result ->
    [win] { $players }, vunnet
    [loss] { $players }, tapt
   *[draw] { $players }, uavgjort
}
legend-win = «#» vinner og «#−» taper; et tall teller trekkene.
legend-capture = «# ×7» vinner og «#− ×7» taper, og neste brikke tas om 7 trekk.
legend-draw = «=» gir remis med beste spill.
legend-lead = «+8» ender 8 frø foran, og «−4» 4 bak.
legend-about = «≈» er et anslag.
legend-pieces = «+0,5» er et anslag, i brikker.
picture-copy = Kopier
pick-worksheet = Lagre oppgavearket som
worksheet-file = oppgaveark
worksheet-button = Oppgaveark…
worksheet-of-exercises = Oppgaveark med feilene dine
worksheet-of-puzzles = Oppgaveark med oppgaver
worksheet-dialog = Velg oppgaver til et oppgaveark
worksheet-difficulty = Vanskelighetsgrad
worksheet-others = Vis andre
worksheet-clear = Velg ingen
worksheet-nothing = Det finnes ingen med denne vanskelighetsgraden.
worksheet-exercise = Øvelse { $number }
worksheet-chosen = { $count } valgt, { $each } per side
worksheet-save = Lagre som PDF…
worksheet-title = { $game }: oppgaveark
worksheet-answers = Svar
worksheet-answer = { $count ->
    [one] { $moves }
   *[other] Ett av { $moves }
}
practice-rules = Reglene er som i { $rules }.

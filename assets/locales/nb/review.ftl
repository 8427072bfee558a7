### Replay, review, analysis and puzzles.

## Replay

replay-help = { $variant }. Bla med piltastene, eller prøv et trekk på brettet.
replay-more = Mer
replay-move = Trekk { $number } av { $last }, { $side }
replay-variation = Variant, trekk { $number }, { $side }
step-slider = Sted i partiet
moves-name = { $kind ->
    [variation] Variant, trekk { $number }, { $side }: { $move }
   *[played] Trekk { $number }, { $side }: { $move }
}
glyph-1 = Merk som godt
glyph-2 = Merk som feil
glyph-3 = Merk som strålende
glyph-4 = Merk som tabbe
glyph-5 = Merk som interessant
glyph-6 = Merk som tvilsomt
step-first = Første stilling
step-back = Ett steg tilbake
step-play = Spill av reprisen
step-pause = Sett reprisen på pause
step-forward = Ett steg fram
step-last = Siste stilling
grain = Steglengde
grain-move = Trekk
grain-lap = Etappe
grain-seed = Frø
moves-none = Ingen trekk ennå.
variation-promote = Flytt opp
variation-delete = Slett herfra
comment-game = Kommentar til partiet
comment-move = Kommentar til trekket
page-previous = Forrige side av teksten
page-next = Neste side av teksten

## Review and analysis

review-graph = Graf over hvem som sto best
review-progress = Framdrift i vurderingen
review-accuracy = { $name }: { $percent } % presisjon
review-accuracy-brief = { $name } { $percent } %
review-accuracy-help = Andelen gode trekk, blant de turene der det gikk an å trå feil.
review-turning-point = Vendepunkt: trekk { $number }
review-keep = Behold vurderingen i partiet
notice-review-kept = Tegnene, kommentarene og de bedre trekkene fra vurderingen er nå en del av partiet.
review-coming = Nå kommer en feil. { $sentence }
review-flawless = Ingen av spillerne gjorde alvorlige feil.
review-exact = Alle vurderinger er eksakte.
review-estimated = Noen vurderinger er anslag.
review-verdict = { $move }: { $mark }{ $exact ->
    [no] {" "}(anslag)
   *[yes] {""}
}
mark-best = beste trekk
mark-good = godt trekk
mark-inaccuracy = unøyaktighet
mark-mistake = feil
mark-blunder = tabbe
after-move = Etter { $move } { $prospect }.
after-error = Etter { $move } { $prospect }; { $better }.
prospect-draw = blir det remis ved perfekt spill
prospect-lead = kan { $name ->
    [Du] du
   *[other] { $name }
} tvinge fram seier med { $seeds } frø
prospect-win = kan { $name ->
    [Du] du
   *[other] { $name }
} tvinge fram seier på { $moves } trekk
prospect-even = ser det ganske jevnt ut
prospect-forced = kan { $name ->
    [Du] du
   *[other] { $name }
} tvinge fram seier
move-pit = grop { $pit }
better-draw = { $move } ville holdt remis
better-lead = { $move } ville vunnet med { $seeds }
better-deficit = { $move } ville tapt med bare { $seeds }
better-forced = { $move } ville vunnet
better-win = { $moves ->
    [one] { $move } ville vunnet med en gang
   *[other] { $move } ville vunnet på { $moves } trekk
}
better-loss = { $move } ville holdt ut lenger
analysis-thinking = Søker fortsatt…
prospect-better = ser { $name ->
    [Du] du
   *[other] { $name }
} ut til å stå { $degree ->
    [slightly] litt
    [clearly] klart
   *[much] mye
} bedre
prospect-ahead = ser { $name ->
    [Du] du
   *[other] { $name }
} ut til å vinne med omtrent { $seeds }
better-estimate = { $move } ser sterkere ut
analysis-bar = Hvem som står best; den lyse delen { $name ->
    [Du] er din
   *[other] hører til { $name }
}
show-me = Vis meg
show-why-not = Hvorfor ikke?
show-best = Vis meg det beste trekket
show-back = Tilbake
show-title = { $kind ->
    [bad] Hva som er galt med { $move }
   *[good] Poenget med { $move }
}
point-seeds = { $name } tar { $seeds } frø, og { $other ->
    [Du] du
   *[other] { $other }
} { $lost ->
    [0] ingen
   *[other] { $lost }
}.
point-mill = { $name } lukker en mølle og tar { $points }.
point-block = { $name } sperrer møllen som { $other ->
    [Du] du
   *[other] { $other }
} ville lukket på { $point }.
point-later = Ennå blir ingenting tatt.

## Puzzles, practice and lessons

quiz-right = Riktig!
quiz-go-on = Riktig! Spill det ut
puzzle-play-on = Spill videre…
quiz-again = Prøv igjen
practice-finish = Ferdig
puzzle-win = { $name } trekker og vinner
puzzle-draw = { $name } trekker og holder remis
puzzle-next = Neste oppgave
puzzle-stars = Vanskelighetsgrad { $stars } av 5
lesson-well-done = Godt gjort!
lesson-previous = Forrige steg
lesson-skip = Hopp over
lesson-again = En gang til
lesson-next = Neste
lesson-first-game = Spill ditt første parti
study-name = Navn på studien
study-start = Starten på studien
study-help = Flytt for begge sider. Gå tilbake og prøv et annet trekk for å lage en variant. Dra med høyre knapp for å tegne.
glyph-menu = Merk trekket
drawings-remove = Fjern piler og ringer
variation-restore = Angre slettingen
variation-keep = Behold varianten
moves-takes = { $name } tar { $seeds }
review-another = Neste trekk er også en feil; { $move } var bedre.
review-accuracy-title = Presisjon
review-lost-from-start = Ingen gjorde noen alvorlig feil. { $name } tapte fordi { $side } taper fra denne starten selv med beste spill.
prospect-won = har { $name ->
    [Du] du
   *[other] { $name }
} vunnet
prospect-win-next = vinner { $name ->
    [Du] du
   *[other] { $name }
} i neste trekk

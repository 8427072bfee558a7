### Replay, review, analysis and puzzles.

## Replay

replay-turn = Trekk { $turn } av { $turns }
replay-variation = Variant, trekk { $turn }
replay-help = { $variant }. Bla med piltastene, eller prøv et trekk på brettet.
replay-more = Mer
step-first = Første stilling
step-back = Ett steg tilbake
step-play = Spill av reprisen
step-pause = Sett reprisen på pause
step-forward = Ett steg fram
step-last = Siste stilling
step-slider = Trekk
grain = Steglengde
grain-move = Trekk
grain-lap = Etappe
grain-seed = Frø
moves-none = Ingen trekk ennå.
moves-name = { $kind ->
    [variation] Variant, trekk { $turn }: { $move }
   *[played] Trekk { $turn }: { $move }
}
variation-promote = Flytt opp
variation-first = Denne varianten står allerede først. Partiet slik det ble spilt, erstattes aldri.
variation-delete = Slett herfra
comment-game = Kommentar til partiet
comment-move = Kommentar til trekket
page-previous = Forrige side av teksten
page-next = Neste side av teksten

## Review and analysis

review-graph = Graf over hvem som sto best
review-progress = Framdrift i vurderingen
review-accuracy = { $name }: { $percent } % presisjon
review-accuracy-help = Bare trekk der valget hadde betydning, teller.
review-turning-point = Vendepunkt, trekk { $number }: { $sentence }
review-coming = Nå kommer en feil. { $sentence }
review-flawless = Ingen av spillerne gjorde alvorlige feil.
review-practise = Lær av feilene dine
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
prospect-lead = kan { $name } tvinge fram seier med { $seeds } frø
prospect-win = { $moves ->
    [0] har { $name } vunnet
    [one] vinner { $name } i neste trekk
   *[other] kan { $name } tvinge fram seier på { $moves } trekk
}
prospect-even = ser det ganske jevnt ut
prospect-better = ser { $name } ut til å lede med rundt { $pieces } brikker
prospect-ahead = ser { $name } ut til å vinne med omtrent { $seeds }
better-draw = { $move } ville holdt remis
better-lead = { $move } ville vunnet med { $seeds }
better-deficit = { $move } ville tapt med bare { $seeds }
better-win = { $moves ->
    [one] { $move } ville vunnet straks
   *[other] { $move } ville vunnet på { $moves } trekk
}
better-loss = { $move } ville holdt ut lenger
better-estimate = { $move } ser sterkere ut
best-line = Beste spill: { $moves }
analysis-thinking = Analyserer…
analysis-bar = Hvem som står best; lyst er { $name }

## Puzzles, practice and lessons

quiz-right = Riktig!
quiz-wrong = { $move } er ikke riktig
quiz-slow = { $move } vinner også, men for sent
quiz-answer = Svaret er { $move }
quiz-again = Prøv igjen
quiz-show = Vis svaret
practice-task = Finn et bedre trekk for { $name }
practice-note = Spilt i partiet: { $move } ({ $mark }).
practice-next = Neste feil
practice-finish = Ferdig
practice-leave = Til vurderingen
puzzle-title = Oppgave
puzzle-win = { $name } trekker og vinner
puzzle-win-in = { $name } trekker og vinner { $moves ->
    [one] straks
   *[other] på { $moves } trekk
}
puzzle-draw = { $name } trekker og holder remis
puzzle-note = { $variant }. Bare ett trekk fører fram.
puzzle-previous = Forrige oppgave
puzzle-following = Oppgaven etter
puzzle-next = Neste oppgave
puzzle-solved = Du har løst denne oppgaven
puzzle-stars = Vanskelighetsgrad { $stars } av 5
puzzle-progress = { $solved } av { $all } løst
lesson-well-done = Godt gjort!
lesson-previous = Forrige steg
lesson-skip = Hopp over
lesson-again = En gang til
lesson-next = Neste
lesson-first-game = Spill ditt første parti

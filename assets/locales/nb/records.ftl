record-ludii = Dette er en trial-fil fra Ludii, og den leser ikke Sowmill.
record-field = Feltet «{ $field }» kan ikke være «{ $given }». Det må være { $allowed }.
record-above = Over partiet kan det bare stå kommentarer som begynner med //. «{ $text }» kan stå i feltet «title».
allowed-range = et helt tall fra { $least } til { $most }
allowed-one-of = en av { $list }
allowed-place = variantens nummer i listen, her { $place }
allowed-free-turn = et trekk som ennå ikke har en merknad
allowed-date = en dato med året først, som 2026-05-02
allowed-time-control = sekunder og tillegg, som 180+2 eller 300
allowed-time = en tid som 0:02:58
allowed-drawing = en farge og ett eller to steder, som `green d6` eller `red A-c`
allowed-time-per-move = en liste med høyst én tid for hvert trekk

kept-title = Dette ble lest som tittel, ikke som trekk.
kept-prose = Dette er tatt vare på som kommentar, og ble ikke lest som trekk.
kept-half-turn = Det siste trekket mangler brikken som tas, og er tatt vare på som kommentar.
kept-more = { $places ->
    [one] Det er ett slikt sted til.
   *[other] Det er { $places } slike steder til.
}
kept-in-games = { $games ->
    [one] I ett parti er noe tatt vare på som tekst, og ble ikke lest som trekk.
   *[other] I { $games } partier er noe tatt vare på som tekst, og ble ikke lest som trekk.
}

sanmill-turn = Standardreglene i Sanmill tillater ikke trekk { $turn }, «{ $move }». Velg de samme reglene der før du importerer partiet.
sanmill-games = { $games ->
    [one] Standardreglene i Sanmill tillater ikke ett av partiene. Velg de samme reglene der før du importerer det.
   *[other] Standardreglene i Sanmill tillater ikke { $games } av partiene. Velg de samme reglene der før du importerer dem.
}
record-ambiguous = «{ $text }» kan være et trekk eller en merknad. Gi det nummer som de andre trekkene, eller fjern det.
kept-outside = Denne teksten står utenfor partiet og er utelatt.

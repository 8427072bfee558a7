### Why a move is good or bad. $name makes the move, and $other is the opponent.

cause-subject-pit = Grop { $pit }
cause-list = { $first } og { $last }
cause-wins = { $move } vinner partiet med en gang.
cause-ends-game = { $move } avslutter partiet uten at { $name } leder.
cause-misses = { $move } lar en sjanse gå. { $merit }
cause-takes-four = { $move } tar fireren i grop { $pit }.
cause-forces-four = { $moves ->
    [one] { $move } vinner en firer.
   *[other] { $move } vinner en firer innen { $moves } trekk, uansett hva { $other } gjør.
}
cause-saves-three = { $move } holder { $other } unna treeren i grop { $pit }, og det er ikke noe annet å ta.
cause-leaves-nothing = { $move } gir ikke { $other } noe å ta, slik de fleste andre trekk gjør.
cause-feeds-four = { $move } lager en firer underveis i grop { $pit }, og den går til { $other }.
cause-leaves-three = { $move } lar treeren i grop { $pit } ligge utsatt: { $other } tar den ved å spille grop { $reply }.
cause-allows-four = { $move } lar { $other } spille grop { $reply }, som bygger opp en firer i grop { $pit } og tar den.
cause-loses-four = { $move } koster en firer: Beste spill fortsetter med { $line }, og fireren i grop { $pit } går til { $other }.
cause-empties-row = { $row ->
    [own] { $move } lar egen rad gå tom: Etter { $line } har ikke { $name } frø å spille, og partiet er slutt.
   *[other] { $move } lar { $other } avslutte partiet: Etter { $line } har ikke { $other } frø å spille, og { $name } får ikke tatt mer.
}
cause-closes-mill = { $move } lukker en mølle på { $points }.
cause-blocks-mill = { $move } sperrer møllen som { $other } kunne ha lukket på { $points }.
cause-double-threat = { $move } truer med mølle på { $points }, og { $other } kan bare sperre én.
cause-running-mill = { $move } setter opp en skyvemølle mellom { $points }, som tar en brikke i hvert trekk.
cause-forces-mill = { $moves ->
    [one] { $move } vinner en brikke.
   *[other] { $move } vinner en brikke eller partiet innen { $moves } trekk, uansett hva { $other } gjør.
}
cause-blockade = { $move } sperrer { $other } inne, uten noe trekk igjen.
cause-prevents-double-threat = { $move } hindrer { $other } i å true med to møller samtidig ved å spille til { $points }.
cause-does-not-block = { $move } stopper ikke møllen som { $other } kan lukke på { $points }.
cause-unblocks = { $move } gir fra seg { $points }, der { $other } nå kan lukke en mølle.
cause-allows-double-threat = { $move } tillater en dobbel trussel: Etter { $reply } truer { $other } med mølle på { $points }, og { $name } kan bare sperre én.
cause-allows-running-mill = { $move } lar { $other } bygge en skyvemølle mellom { $points }.
cause-allows-mill = { $moves ->
    [one] { $move } lar { $other } få overtaket med en gang med { $reply }.
   *[other] { $move } lar { $other } spille { $reply }, som vinner en brikke eller partiet innen { $moves } trekk, uansett hva { $name } gjør.
}
cause-shuts-in = { $move } sperrer egne brikker inne: Etter { $line } kan ikke { $name } flytte dem på { $points }.
cause-wrong-piece = { $move } lukker riktig mølle, men burde ha tatt { $points }.
cause-allows-forced-four = { $moves ->
    [one] { $move } lar { $other } vinne en firer med en gang med grop { $reply }.
   *[other] { $move } gir { $other } en firer: Med grop { $reply } først vinner { $other } den innen { $moves } trekk, uansett hva { $name } gjør.
}
cause-yields-point = { $move } overlater { $points } til { $other }. Det var punktet { $name } trengte, og det beste svaret tar det.
cause-less-room = { $move } gir { $name } mindre plass: Stegene til ledige punkter står { $steps }, mot { $instead } etter { $better }.

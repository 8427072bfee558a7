### A model-written Norwegian Bokmål translation of the English file, en/learn.ftl.

## The rules of Obridjie

rules-obridjie-board-title = Brettet
rules-obridjie-board = To spillere, Sør og Nord, eier hver sin rad med seks groper og lageret til høyre for seg. Alle gropene starter med fire frø. Den som har flest frø i lageret til slutt, vinner.
rules-obridjie-board-diagram = Startstillingen. Sør eier gropene A til F, Nord gropene a til f.
rules-obridjie-sowing-title = Å så
rules-obridjie-sowing = Når det er din tur, tar du opp alle frøene i en av gropene dine og legger ett i hver av de neste gropene, mot klokka og gjennom begge rader. Lagrene får ingen. Faller det siste frøet i en tom grop, er trekket ditt over.
rules-obridjie-sowing-diagram = Sør sår tre frø fra B. Det siste faller i den tomme gropen E.
rules-obridjie-relay-title = Stafetten
rules-obridjie-relay = Faller det siste frøet i en grop der det allerede ligger frø, uten at det blir fire, tar du opp alle og sår videre, uansett hvilken rad det er. Hver gang du tar opp og sår, er én etappe, og ett trekk kan ha mange.
rules-obridjie-relay-diagram = Frøene fra A ender i C. De tre frøene der sås videre og ender i den tomme gropen F.
rules-obridjie-fours-title = Å ta firere
rules-obridjie-fours = Så snart et frø gjør at det blir nøyaktig fire i en grop, blir de fire tatt. Har du flere frø i hånden, går fireren til den som eier raden, selv om det er motstanderen. Var det ditt siste frø, går den til deg, uansett rad, og trekket ditt er over.
rules-obridjie-fours-diagram = Sør spiller F: fireren som oppstår underveis i a, går til Nord, og fireren det siste frøet lager i c, går til Sør.
rules-obridjie-end-title = Slutten
rules-obridjie-end = Partiet er slutt når den som har tur, ikke har frø i raden sin. Ingen er nødt til å mate motstanderen. Frø som blir liggende på brettet, teller ikke for noen. De fleste partier ender med fire frø som ikke lenger kan tas; da tilbyr Sowmill å avslutte med en gang.
rules-obridjie-ours-title = Der tradisjonen tier
rules-obridjie-ours =
    Disse reglene er Sowmills egne:
    • Sør begynner, og like mange frø i lagrene gir remis.
    • Ingen grop hoppes over når du sår, heller ikke den som nettopp ble tømt.
    • En evig stafett stopper når den har gått i ring. Da er partiet slutt, og lagrene telles.
    • Det samme gjelder når en stilling oppstår for tredje gang.
rules-obridjie-history-title = Historie
rules-obridjie-history = Obridjie hører til den store familien av mancalaspill. Det kommer fra ijaw-folket i Nigeria, der det mest ble spilt av kvinner. K. C. Murray så det bli spilt i januar 1946, og H. J. R. Murray ga ut reglene i 1951, i «A History of Board-Games other than Chess». Skrivemåten «Obridjic» skyldes en trykkfeil i en tysk bok fra 1980. Folkene ibibio, joruba og jaba har nært beslektede spill: Whyo, J’erin og Lok.

## Where Whyo and J’erin differ

rules-whyo-end-title = Slutten
rules-whyo-end = Et trekk som etterlater motstanderens rad tom, avslutter partiet, og den som gjorde trekket, tar alle frøene som er igjen. Ender partiet på annen måte, teller de ikke for noen.
rules-whyo-end-diagram = Etter B har Nord ingen frø. Sør tar de siste fire.
rules-whyo-source-title = Kilde
rules-whyo-source = Whyo spilles av oron-klanen blant ibibio-folket i Nigeria. H. J. R. Murray gjengir reglene i «A History of Board-Games other than Chess» (1951), side 186. Tradisjonen fortsetter med flere partier, der vinneren eier flere groper; Sowmill spiller ett.
rules-jerin-relay-title = Stafetten
rules-jerin-relay = Faller det siste frøet i en grop der det alt ligger frø, uten å ta noe, løfter du den gropen, uansett rad, og sår videre. Hvert løft med såing er en etappe, og ett trekk kan ha mange.
rules-jerin-relay-diagram = Frøene fra A ender i C. De tre frøene der sås videre og ender i den tomme gropen F.
rules-jerin-fours-title = Å ta firere
rules-jerin-fours = Bare den som sår, kan ta, og bare i sin egen rad: så snart et frø gjør at det blir nøyaktig fire i en grop der, går de fire til lageret. Var det det siste frøet, er trekket over. En firer i den andre raden blir liggende, og sås videre hvis det siste frøet laget den.
rules-jerin-fours-diagram = Fra E tar Sør fireren i F. Fireren i Nords grop a blir liggende.
rules-jerin-end-title = De siste åtte, og slutten
rules-jerin-end = Når høyst åtte frø er i spill, på brettet og i hånden til sammen, vinner den første fireren, uansett rad, alle sammen for den som sår, og partiet er slutt. Det er også slutt når den som har tur, ikke har frø i raden sin; resten teller da ikke for noen.
rules-jerin-end-diagram = Åtte frø er igjen. Fra F lager Sør en firer i a og tar alle åtte.
rules-jerin-source-title = Kilde
rules-jerin-source = J’erin er et spill fra joruba-folket i Nigeria. Newberry beskrev det i 1939 (side 79 og 80), og Sowmill følger sammendraget til Digital Ludeme Project. Hos Newberry selv åpnes partiet med to nabogroper, én i hver hånd. Det står ikke i sammendraget, og Sowmill spiller ikke den åpningen. Der sammendraget tier, gjelder reglene for Obridjie. Tradisjonen fortsetter med flere partier, der vinneren eier flere groper; Sowmill spiller ett.

## The rules of Mølle

rules-mill-board-title = Å sette ut
rules-mill-board = Hvit og Svart har { $pieces ->
    [9] ni
    [10] ti
    [11] elleve
   *[12] tolv
} brikker hver. Brettet er tomt fra start, og de setter etter tur én brikke på et ledig punkt til alle er satt ut.
rules-mill-board-diagram = Hvit setter sin andre brikke på f4.
rules-mill-mills-title = Møllen
rules-mill-mills = Tre av brikkene dine på samme linje er en mølle. Hver gang du lukker en, må du ta en av motstanderens brikker av brettet for godt. { $take ->
    [loose] En brikke som står i mølle, kan bare tas hvis alle gjør det.
   *[any] Du kan ta hvilken som helst brikke, også fra en mølle.
}{ $double ->
    [one] {" "}To møller som lukkes samtidig, tar likevel bare én brikke.
   *[two] {""}
}
rules-mill-mills-diagram = Hvit lukker en mølle på f6 og tar brikken på b4.
rules-mill-double-title = To møller samtidig
rules-mill-double = En brikke som lukker to møller, tar to brikker. Den andre velges når den første er borte, og bare hvis partiet ikke er slutt. Slik spiller verdensforbundet WMD og PlayOK.
rules-mill-double-diagram = Hvit lukker to møller på g7 og tar b2 og d6.
rules-mill-moving-title = Å flytte
rules-mill-moving = Når hånden er tom, flytter du i hvert trekk én brikke langs en linje til neste punkt, som må være ledig. Du kan åpne og lukke en mølle så ofte du vil. Fem brikker kan danne en skyvemølle, der trekket som åpner én mølle, lukker en annen.
rules-mill-moving-diagram = En skyvemølle: brikken går fram og tilbake mellom d7 og d6 og tar en brikke hver gang.
rules-mill-flying-title = Å fly
rules-mill-flying = { $flying ->
    [off] Etter disse reglene flyr ingen: også de siste tre brikkene flyttes langs linjene.
   *[on] Den som bare har tre brikker igjen, kan flytte en av dem til et hvilket som helst ledig punkt.
}
rules-mill-end-title = Slutten
rules-mill-end = Den som bare har to brikker igjen, på brettet og hånden til sammen, har tapt. { $blocked ->
    [lose] Det har også den som ikke kan flytte.
   *[pass] Den som ikke kan flytte, står over.
}
rules-mill-ours-title = Der tradisjonen tier
rules-mill-ours =
    Disse reglene er Sowmills egne:
    • Hvit begynner.
    • To møller som lukkes samtidig, tar én brikke, med mindre de valgte reglene sier to.
    • Partiet blir remis når en stilling oppstår for tredje gang, eller etter { $quiet } trekk, begge spillere medregnet, uten at noen brikke er satt ut eller tatt.
rules-mill-history-title = Historie
rules-mill-history = Mølle, også kalt Mil, Mill eller Nine Men’s Morris, var kjent i Romerriket og, sies det, i det gamle Kina. Nordmenn har spilt det i hvert fall siden vikingtiden: det ble funnet et brett i Gokstadskipet.

## The Obridjie lesson. In a task, $turn counts the turns already made in that step.

lesson-obridjie-sowing-title = Å så
lesson-obridjie-sowing-task = Klikk på grop B
lesson-obridjie-sowing = Du er Sør, og den nærmeste raden er din. I et trekk tar du opp alle frøene i en av gropene dine og legger dem ett og ett i de neste gropene, mot klokka.
lesson-obridjie-sowing-done = Det siste frøet falt i en tom grop, E. Da er trekket over.
lesson-obridjie-relay-title = Stafetten
lesson-obridjie-relay-task = Spill A, og følg med på det siste frøet
lesson-obridjie-relay = Faller det siste frøet der det allerede ligger frø, tar du opp alle og sår videre. Hver gang du tar opp og sår, er én etappe, og et trekk med flere etapper er en stafett.
lesson-obridjie-relay-done = Det var to etapper: fra A til C, og fra C til den tomme gropen F. En stafett kan gå gjennom begge rader. Pek på en grop for å se hvor trekket vil ende.
lesson-obridjie-passing-title = Firer underveis
lesson-obridjie-passing-task = Spill E, og se på gropene med tre frø
lesson-obridjie-passing = Når et frø gjør at det blir nøyaktig fire i en grop, blir de fire tatt med en gang. Så lenge du har flere frø i hånden, går fireren til den som eier raden.
lesson-obridjie-passing-done = De fire i F gikk til lageret ditt, til høyre. Men de fire i a gikk til Nord: når du sår, kan du komme til å mate motstanderen.
lesson-obridjie-last-title = Firer med siste frø
lesson-obridjie-last-task = Spill F, og lag en firer i raden til Nord
lesson-obridjie-last = En firer du lager med det aller siste frøet, er din uansett rad, og den avslutter trekket.
lesson-obridjie-last-done = Du tok fire fra Nords egen rad. Slik tar du ledelsen.
lesson-obridjie-end-title = Slik slutter partiet
lesson-obridjie-end-task = Spill B, så Nord står uten trekk
lesson-obridjie-end = Partiet er slutt når den som har tur, ikke har frø i raden sin. Du trenger ikke å gi bort noen. Da vinner den som har flest i lageret.
lesson-obridjie-end-done = Nord har ingen trekk, og du vinner 24–20. Frøene som ligger igjen på brettet, teller ikke for noen.
lesson-obridjie-start-title = Den ekte starten
lesson-obridjie-start-task = Spill en av gropene dine
lesson-obridjie-start = Et parti begynner med fire frø i hver grop. De blir ikke tatt: det gjelder bare firere som oppstår når noen sår. På et fullt brett blir stafettene lange.
lesson-obridjie-start-done = Ingen ser alt dette for seg i starten, så bruk forhåndsvisningen. Nå kan du alt du trenger.
lesson-whyo-end-title = De siste frøene
lesson-whyo-end-task = Spill B, og la Nords rad stå tom
lesson-whyo-end = Her skiller Whyo seg fra Obridjie. Et trekk som etterlater motstanderens rad tom, avslutter partiet, og du tar alle frøene som er igjen. Da vinner den som har flest i lageret.
lesson-whyo-end-done = Du tok de siste åtte, og vinner 28–20. I Obridjie ville dette vært remis. I Whyo bør du altså beholde frø i din egen rad så lenge du kan.
lesson-jerin-own-row-title = Firere i din egen rad
lesson-jerin-own-row-task = Spill E, og se på gropene med tre frø
lesson-jerin-own-row = Når et av frøene dine gjør at det blir nøyaktig fire i en grop i din egen rad, tar du de fire med en gang. Bare den som sår, kan ta.
lesson-jerin-own-row-done = De fire i F gikk til lageret ditt. De fire i Nords grop a ble liggende: i motsetning til i Obridjie tar du aldri frø for motstanderen.
lesson-jerin-other-row-title = Firere i den andre raden
lesson-jerin-other-row-task = Spill F, og se på grop a
lesson-jerin-other-row = I motstanderens rad tar ikke engang det siste frøet ditt noe. Lager det en firer der, tar du den opp og sår videre, som fra enhver annen grop.
lesson-jerin-other-row-done = Fireren i grop a ble en ny etappe, som endte i den tomme gropen e. Ingenting ble tatt.
lesson-jerin-last-eight-title = De siste åtte
lesson-jerin-last-eight-task = Spill F, og lag en firer i grop a
lesson-jerin-last-eight = Når høyst åtte frø er i spill, tar den neste fireren alle sammen, uansett rad, og avslutter partiet.
lesson-jerin-last-eight-done = Du tok alle åtte, og det største lageret vinner: 28–20. Partiet er også slutt når den som har tur, ikke har frø. Resten teller da ikke for noen.

## The Mølle lesson

lesson-mill-placing-title = Å sette ut
lesson-mill-placing-task = { $turn ->
    [0] Sett en brikke på d6
   *[other] Sett nå en på b6, på linje med den første
}
lesson-mill-placing = Du er Hvit og har ni brikker på hånden. Du og Svart setter etter tur én på et ledig punkt. Målet er å få tre på samme linje.
lesson-mill-placing-done = Du har to på linje, og Svart har ikke sperret det tredje punktet.
lesson-mill-mill-title = Møllen
lesson-mill-mill-task = Sett på f6, og ta en svart brikke
lesson-mill-mill = Tre av brikkene dine på samme linje er en mølle. Hver gang du lukker en, tar du en av motstanderens brikker av brettet.
lesson-mill-mill-done = Den brikken er borte for godt. Se også opp for motstanderens par, og sperr dem.
lesson-mill-moving-title = Å flytte
lesson-mill-moving-task = Flytt d6 til d5: dra, eller klikk på begge
lesson-mill-moving = Når alle brikkene er satt ut, flytter du i hvert trekk én brikke langs en linje til et ledig nabopunkt.
lesson-mill-moving-done = Du tar en brikke også når du lukker møllen ved å flytte.
lesson-mill-running-title = Skyvemøllen
lesson-mill-running-task = { $turn ->
    [0] Flytt d7 til d6, og ta en brikke
   *[other] Flytt den nå tilbake, og ta en til
}
lesson-mill-running = En mølle kan åpnes og lukkes så ofte du vil. Her vil trekket som åpner én mølle, lukke en annen: det kalles skyvemølle.
lesson-mill-running-done = En brikke i hvert trekk. En skyvemølle vinner nesten alltid, så la aldri motstanderen få bygge en.
lesson-mill-flying-title = Å fly
lesson-mill-flying-task = Fly fra c3 til g7, og ta en brikke
lesson-mill-flying = Med bare tre brikker igjen er du ikke lenger bundet til linjene: en brikke kan fly til et hvilket som helst ledig punkt.
lesson-mill-flying-done = Tre flygende brikker er farlige. Nå har Svart tre og kan også fly.
lesson-mill-blocked-title = Sperret inne
lesson-mill-blocked-task = Flytt d2 til d1, og sperr Svart inne
lesson-mill-blocked = Brikker i hjørnene har få utveier. Steng den siste, og se hva som skjer.
lesson-mill-blocked-done = Svart kunne ikke flytte og måtte stå over, så det er din tur igjen. Etter turneringsreglene taper derimot den som er sperret inne.
lesson-mill-end-title = Å vinne
lesson-mill-end-task = Lukk møllen på d7, og ta en brikke
lesson-mill-end = Den som har to brikker, kan ikke lage mølle og har tapt. Svart har tre.
lesson-mill-end-done = Svart har bare to brikker igjen, og du har vunnet. Nå kan du alt du trenger.
sample-obridjie-start = To datamaskiner spiller. Med beste spill vinner Nord med fire frø, men begge sider mister seieren én gang. Gå videre med høyre piltast.
sample-obridjie-relay = På et fullt brett er ett trekk en lang stafett, og denne tar ingenting. Gå etappe for etappe eller frø for frø for å følge den.
sample-obridjie-greed = Nord tar fire og utligner, men dette taper ved beste spill. Bare grop d holdt på seieren.
sample-obridjie-only-move = Av de fire trekkene Sør har, er dette det eneste som vinner.
sample-obridjie-slip = På 20–20 med åtte frø igjen blir det bare tatt fire til. B, D eller E ville gitt dem til Sør; etter A går de til Nord.
sample-obridjie-end = Nord har ingen frø å så, og partiet er slutt. De siste fire teller ikke for noen, så Nord vinner 24–20.
sample-mill-start = To datamaskiner spiller. Hvit får den første møllen og et stort forsprang, og får så se hva tre flygende brikker kan gjøre. Gå videre med høyre piltast.
sample-mill-double-threat = En dobbelttrussel: Hvit kan lukke en mølle på a1 eller g7, og Svart kan bare sperre den ene.
sample-mill-first-mill = Svart har sperret g7, så Hvit lukker den andre møllen og tar en brikke.
sample-mill-sliding = Nå flyttes brikkene. Begge har en mølle, og tar en brikke hver gang de åpner den og lukker den igjen.
sample-mill-three-left = Hvit leder med sju brikker mot tre, men nå kan Svart fly. Ofte er det bedre å gjøre klar to åpne møller før man tar denne brikken.
sample-mill-flying = En flygende brikke lukker en mølle hvor den enn står. Svart tar nettopp den brikken som skulle lukket Hvits mølle.
sample-mill-end = Svart har tatt fem brikker på rad uten å miste noen. Hvit har bare to igjen og har tapt.
rules-mill-diagonals-title = Diagonaler
rules-mill-diagonals = Fire linjer til binder sammen hjørnene i de tre kvadratene. De teller som alle andre: brikker flyttes langs dem, og tre på én linje er en mølle.
rules-mill-diagonals-diagram = Hvit lukker en mølle på en diagonal med c5, og tar d7.
rules-mill-early-title = Sette ut eller flytte
rules-mill-early = Så lenge du har brikker på hånden, velger du i hvert trekk: sett én på et ledig punkt, eller flytt en som står på brettet, til neste punkt. Begge deler kan lukke en mølle. Du kan ikke fly så lenge du har en brikke på hånden.
rules-mill-early-diagram = Hvit har brikker på hånden, men flytter fra g4 til g7 og tar b4.
rules-mill-full-title = Fullt brett
rules-mill-full = Tjuefire brikker fyller brettet. Hvis alle er satt ut og ingen er tatt, blir partiet remis.
lesson-lasker-choice-title = Sett ut eller flytt
lesson-lasker-choice-task = { $turn ->
    [0] Sett en brikke på d6
   *[other] Flytt d6 til d7: dra, eller klikk på begge
}
lesson-lasker-choice = Lasker-mølle er mølle med ti brikker hver og ett valg til: i hvert trekk kan du flytte en brikke i stedet for å sette ut en.
lesson-lasker-choice-done = Klikk på et ledig punkt for å sette ut, og på din egen brikke for å flytte. Når du flytter, er hånden som før.
lesson-lasker-mill-title = Spar en brikke
lesson-lasker-mill-task = Flytt g4 til g7, og ta en brikke
lesson-lasker-mill = Du kan lukke denne møllen fra hånden. En flytting lukker den også, og sparer brikken til senere.
lesson-lasker-mill-done = En brikke på hånden kan settes på ethvert ledig punkt, så den er verdt å spare.
lesson-lasker-reopen-title = Åpne en mølle tidlig
lesson-lasker-reopen-task = { $turn ->
    [0] Åpne møllen: flytt d7 til d6
   *[other] Flytt tilbake til d7, og ta en brikke
}
lesson-lasker-reopen = En mølle kan åpnes og lukkes igjen lenge før hendene er tomme.
lesson-lasker-reopen-done = Svart burde ha satt en brikke i åpningen. Ellers gjelder turneringsreglene for mølle.
lesson-twelve-diagonal-title = Møller på diagonaler
lesson-twelve-diagonal-task = Sett på c5, og ta en svart brikke
lesson-twelve-diagonal = Dette er mølle med tolv brikker hver og fire linjer til, mellom hjørnene. Tre på en av dem er en mølle.
lesson-twelve-diagonal-done = Hvert hjørne ligger nå på tre linjer, så det er hjørnene det står om.
lesson-twelve-slide-title = Flytte på diagonaler
lesson-twelve-slide-task = Flytt a7 til b6
lesson-twelve-slide = Når hånden er tom, flyttes brikkene langs diagonalene som langs alle andre linjer.
lesson-twelve-slide-done = En brikke i et hjørne har flere utveier enn i vanlig mølle.
lesson-twelve-full-title = Fullt brett
lesson-twelve-full-task = Sett den siste brikken din på a1
lesson-twelve-full = Ingen har lukket en mølle, og to punkter er igjen. Se hva som skjer når begge er opptatt.
lesson-twelve-full-done = Fullt brett er remis. Ellers gjelder turneringsreglene for mølle.

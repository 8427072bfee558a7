### The saved games, and files.

## The saved games

library-games = Lagrede partier
library-record = Statistikk
library-folder = Vis mappen
library-loading = Leser lagrede partier…
library-count = { $all ->
    [0] Ingen lagrede partier ennå. Alle partier du spiller eller importerer, havner her.
    [one] { $shown } av 1 parti
   *[other] { $shown } av { $all } partier
}
library-replay = Reprise
library-rename = Nytt navn
library-rename-help = Enter lagrer navnet, Esc avbryter.
library-title = Navn på partiet
library-delete = Slett
library-undelete = Angre slettingen
library-broken = Denne filen er skadet
library-failed = Det gikk ikke
library-rivals = Innbyrdes
library-select = Velg { $game }
library-select-all = Velg alle
library-selected = { $games } valgt
library-export = Eksporter…
library-failed-several = { $games } partier ble stående som de var. Det første av dem:
library-to-move = { $name } har tur
library-your-move = Din tur
library-computer-to-move = Maskinen har tur
library-last-played = sist spilt { $when }
library-played-on = spilt { $date }
library-days-ago = { $days ->
    [0] i dag kl. { $time }
    [1] i går kl. { $time }
   *[other] for { $days } dager siden
}
library-on-date = { $date }
sort-by = Sorter
sort-recent = Sist brukte først
sort-newest = Etter dato, nyeste først
sort-oldest = Etter dato, eldste først
sort-name = Etter navn
sort-longest = Lengste først
rivals-search = Søk etter ett navn eller to
rivals-help = { $pairs ->
    [0] Ingen fullførte partier mellom to slike navn. Gi begge spillerne i et parti navn, så føres stillingen her.
   *[other] De fullførte partiene mellom to spillere med navn.
}
rivals-score = { $ahead } – { $behind }:  { $wins }–{ $losses }
rivals-games = { $games ->
    [one] 1 parti
   *[other] { $games } partier
}{ $draws ->
    [0] {""}
   *[other] , { $draws } remis
}
filter-search = Søk i spillere, titler, resultater og kommentarer
filter-game = Filtrer etter spill
filter-state = Filtrer etter resultat
filter-any-game = Alle spill
filter-any-state = Alle resultater
filter-unfinished = Pågående
filter-finished = Fullførte
record-help = Dine fullførte partier mot maskinen, fra vanlig utgangsstilling.
record-level = Nivå
record-wins = Seier
record-draws = Remis
record-losses = Tap

## Files

pick-open = Åpne et parti
pick-save = Lagre partiet som
pick-export = Eksporter som PGN
pick-picture = Lagre brettet som bilde
picture-preview = Forhåndsvisning av bildet
picture-small = Lite
picture-medium = Middels
picture-large = Stort
picture-width = Bredde i piksler
picture-size = { $width } × { $height } piksler. På papir er det { $centimetres } cm bredt, ved { $dpi } dpi.
picture-save = Lagre…
picture-in-hand = På hånden: Hvit { $white }, Svart { $black }
browser-up = Mappen over
browser-name = Filnavn eller sti
browser-open = Åpne
browser-save = Lagre
browser-replace = Erstatt
browser-exists = { $file } finnes allerede.
chooser-title = Filen inneholder { $games } partier
chooser-game = { $players }  ·  { $game }  ·  { turns }  ·  { $score }
chooser-all = Legg alle i lagrede partier
cannot-open = Dette kan ikke åpnes
cannot-save = Dette kunne ikke lagres
unsaved-banner = Partiet blir ikke lagret. { $cause }
unsaved-title = Partiet er ikke lagret
unsaved-text = Lagre det et annet sted, ellers går de siste trekkene tapt.
unsaved-leave = Gå ut uten å lagre
changed-title = Filen er endret
changed-text = Et annet program har endret { $file }. Hvis du erstatter den, blir partiet som står der nå, tatt vare på blant de lagrede partiene dine.
conflict-title = Partiet finnes i to versjoner
conflict-text = Både filen ({ $file }) og kopien blant de lagrede partiene dine ({ $library }) er endret. Hvilken vil du åpne? Den andre blir liggende blant de lagrede partiene.
conflict-library = Det lagrede partiet
conflict-file = Filen
longer-title = Fortsette det lagrede partiet?
longer-text = Partiet du limte inn ({ $pasted }), fortsetter det lagrede partiet { $game } ({ $saved }).
longer-continue = Fortsett det partiet
longer-add = Åpne som et annet parti
crashed-text = Det oppsto en feil i Sowmill. Partiene dine er ikke berørt. ({ $detail })
notice-kept-both = Filen til partiet ble endret et annet sted. Begge versjonene ligger blant de lagrede partiene dine.
notice-imported = { $games ->
    [one] 1 parti er lagt til blant de lagrede partiene dine.
   *[other] { $games } partier er lagt til blant de lagrede partiene dine.
}
notice-exported = { $games ->
    [one] 1 parti ble lagret som { $file }
   *[other] { $games } partier ble lagret som { $file }
}
notice-saved = Lagret som { $file }
notice-copied = Kopiert til utklippstavlen.
notice-copied-to-library = En kopi ligger nå blant de lagrede partiene dine.
notice-busy = Dette partiet er åpent i et annet vindu. Endringer du gjør her, lagres i en kopi.
notice-settings-unsaved = Innstillingene kunne ikke lagres. { $cause }
notice-tables-unsaved = Sluttspilltabellene kunne ikke lagres til neste gang. { $cause }
fault-missing = Filen eller mappen finnes ikke.
fault-denied = Du har ikke tilgang, eller stedet er skrivebeskyttet.
fault-full = Disken er full.
fault-directory = Dette er en mappe, ikke en fil.
fault-endless = Dette er en endeløs datastrøm, ikke en fil.
fault-busy = Filen er i bruk i et annet vindu eller av et nettparti.
fault-system = Systemet melder: { $detail }
record-line = Linje { $line }: { $cause }
record-empty = Filen er tom.
record-picture = Dette er et bilde, ikke et parti.
record-no-game = Fant ingen partier i Obridjie eller Mølle.
record-newer = Filen er fra en nyere Sowmill (formatversjon { $version }). Oppdater Sowmill for å åpne den.
record-variant = Sowmill spiller ikke «{ $name }».
rules-unknown-game = Det finnes ikke noe spill «{ $name }». Sowmill kan obridjie, whyo, jerin og mill.
rules-unknown-preset = Det finnes ikke noe regelsett «{ $name }». Mølle har molle, tournament, federation, lasker og twelve.
rules-unknown-switch = Det finnes ingen bryter «{ $name }». Mølle har take, blocked, double, flying, quiet, pieces, diagonals og slide.
rules-bad-value = Bryteren { $switch } kan ikke være «{ $given }». Tillatt: { $switch ->
    [take] any eller loose
    [blocked] pass eller lose
    [double] one eller two
    [flying] on eller off
    [pieces] 9 til 12
    [diagonals] on eller off
    [slide] late eller early
   *[quiet] 10 til 1000
}.
rules-repeated = Bryteren { $switch } er satt to ganger.
rules-no-switches = Spillet { $game } har verken regelsett eller brytere, så «{ $given }» kan ikke følge etter.
record-damaged = Filen er skadet: { $detail }
record-unexpected = «{ $text }» gir ikke mening her.
record-unclosed = «{ $bracket }» blir aldri lukket.
record-position = Stillingen er umulig. { $cause }
record-move = Trekk { $turn }, «{ $move }»: { $cause }
limit-bytes = Filen er større enn grensen på { $most } MB.
limit-moves = Filen har flere trekk enn grensen på { $most }.
limit-depth = Variantene går dypere enn grensen på { $most } nivåer.
limit-games = Filen har flere partier enn grensen på { $most }.
limit-tags = Et parti har flere tagger enn grensen på { $most }.
library-online = På nett
library-study = Studie
library-untitled-study = Analysebrett
filter-first-won = Sør eller hvit vant
filter-second-won = Nord eller svart vant
filter-drawn = Uavgjort
filter-studies = Studier
filter-side = Filtrer etter din side
filter-any-side = Begge sider
filter-first-side = Jeg var sør eller hvit
filter-second-side = Jeg var nord eller svart
filter-between = Bare { $first } – { $second }
outside-record = Dette partiet er ikke blant de lagrede partiene.
outside-no-rules = Notatet nevner ingen regler. Det leses etter:
save-changes-title = Lagre endringene?
save-changes-text = { $file } mangler de siste endringene dine. De blir uansett bevart blant de lagrede partiene.
save-changes-no = Ikke lagre
notice-duplicates = { $games ->
    [one] 1 parti fantes fra før.
   *[other] { $games } partier fantes fra før.
}
notice-backed-up = Filen hadde kommentarer som Sowmill ikke kan ta vare på. Den gamle teksten ligger nå i { $file }
notice-nothing-new = Fant ingen nye trekk. Et trekk som sendes uten partiet, må stå på en egen linje.
mail-open-game-first = Dette er ett enkelt trekk. Åpne partiet det hører til, og lim det inn på nytt.
shorter-text = Det innlimte partiet ({ $pasted }) er begynnelsen på det lagrede partiet { $game } ({ $saved }).
notice-rules-forbid = De reglene tillater ikke alle trekkene i dette partiet.

record-ludii = This is a Ludii trial, which Sowmill does not read.
record-field = The field “{ $field }” cannot be “{ $given }”. It must be { $allowed }.
record-above = Only comments that begin with // may stand above the game. “{ $text }” can go in the field “title”.
allowed-range = a whole number from { $least } to { $most }
allowed-one-of = one of { $list }
allowed-place = the number of the variation in the list, here { $place }
allowed-free-turn = a turn that has no note yet
allowed-date = a day with the year first, such as 2026-05-02
allowed-time-control = seconds and an increment, such as 180+2 or 300
allowed-time = a time such as 0:02:58
allowed-drawing = a colour and one or two places, such as `green d6` or `red A-c`
allowed-time-per-move = a list of at most one time for each move

kept-title = This was read as the title, not as moves.
kept-prose = This is kept as a comment, and was not read as moves.
kept-half-turn = The last move lacks its capture, and is kept as a comment.
kept-more = { $places ->
    [one] There is one more such place.
   *[other] There are { $places } more such places.
}
kept-in-games = { $games ->
    [one] In one game, some of the record is kept as text and was not read as moves.
   *[other] In { $games } games, some of the record is kept as text and was not read as moves.
}

sanmill-turn = Sanmill’s standard rules do not allow turn { $turn }, “{ $move }”. Set the same rules there before you import the game.
sanmill-games = { $games ->
    [one] Sanmill’s standard rules do not allow one game. Set the same rules there before you import it.
   *[other] Sanmill’s standard rules do not allow { $games } games. Set the same rules there before you import them.
}
record-ambiguous = “{ $text }” may be a move or a remark. Number it like the other moves, or remove it.
kept-outside = This text stands outside the game, and is left out.

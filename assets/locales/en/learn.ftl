### The rules pages and the lessons. A lesson's text has room for three lines of 85 characters.

## The rules of Obridjie

rules-obridjie-board-title = The board
rules-obridjie-board = Two players, South and North, each own a row of six pits and the store on their right. Every pit starts with four seeds. Whoever has more seeds in their store at the end wins.
rules-obridjie-board-diagram = The start. South owns the pits A to F, North the pits a to f.
rules-obridjie-sowing-title = Sowing
rules-obridjie-sowing = On your turn, pick up all the seeds of one of your pits and drop one into each pit that follows, counter-clockwise, through both rows. The stores get none. If the last seed falls into an empty pit, your move is over.
rules-obridjie-sowing-diagram = South sows three seeds from B. The last falls into the empty pit E.
rules-obridjie-relay-title = The relay
rules-obridjie-relay = If the last seed falls into a pit that already holds seeds and does not make four there, pick up that pit, whichever row it is in, and sow on. Each lift with its sowing is a lap, and one move can have many.
rules-obridjie-relay-diagram = The seeds from A end in C. Its three seeds are sown on, and end in the empty pit F.
rules-obridjie-fours-title = Capturing fours
rules-obridjie-fours = The moment a seed brings a pit to exactly four, those four are captured. If more seeds are still in your hand, the four go to the owner of that row, even if that is your opponent. If it was your last seed, they go to you, on either row, and your move is over.
rules-obridjie-fours-diagram = From F, the four made in passing in pit a goes to North, and the four made by the last seed in pit c goes to South.
rules-obridjie-end-title = The end
rules-obridjie-end = The game is over when the player to move has no seed in their row. Nobody has to feed the opponent. Seeds left on the board count for nobody. Most games come down to four seeds that can no longer be captured; Sowmill then offers to finish at once.
rules-obridjie-ours-title = Where tradition is silent
rules-obridjie-ours =
    These rules are Sowmill’s own:
    • South begins, and equal stores are a draw.
    • No pit is skipped in sowing, not even the one just emptied.
    • A relay that would never end stops when it has come full circle. That ends the game, and the stores are counted.
    • So does the third occurrence of a position.
rules-obridjie-history-title = History
rules-obridjie-history = Obridjie belongs to the great family of mancala games. It comes from the Ijaw people of Nigeria, where mostly women played it. K. C. Murray watched it in January 1946, and H. J. R. Murray printed the rules in 1951, in A History of Board-Games other than Chess. The spelling “Obridjic” goes back to a misprint in a German book of 1980. The Ibibio, the Yoruba and the Jaba have close relatives of the game: Whyo, J’erin and Lok.

## Where Whyo and J’erin differ

rules-whyo-end-title = The end
rules-whyo-end = A move that leaves the opponent’s row empty ends the game, and whoever made it takes all the seeds that are left. If the game ends in any other way, they count for nobody.
rules-whyo-end-diagram = After B, North has no seed. South takes the last four.
rules-whyo-source-title = Source
rules-whyo-source = Whyo is played by the Oron clan of the Ibibio, in Nigeria. H. J. R. Murray gives its rules in A History of Board-Games other than Chess (1951), page 186. Tradition goes on to further games, in which the winner owns more pits; Sowmill plays one.
rules-jerin-relay-title = The relay
rules-jerin-relay = If the last seed falls into a pit that already holds seeds and captures nothing there, pick up that pit, whichever row it is in, and sow on. Each lift with its sowing is a lap, and one move can have many.
rules-jerin-relay-diagram = The seeds from A end in C. Its three seeds are sown on, and end in the empty pit F.
rules-jerin-fours-title = Capturing fours
rules-jerin-fours = Only the player who is sowing captures, and only in their own row: the moment a seed brings a pit there to exactly four, those four go to their store. If that was the last seed, the move is over. A four in the other row stays, and is sown on if the last seed made it.
rules-jerin-fours-diagram = From E, South captures the four in F. The four in North’s pit a stays.
rules-jerin-end-title = The last eight, and the end
rules-jerin-end = While eight seeds or fewer are in play, board and hand together, the first four that is made in either row wins all of them for the player who is sowing, and ends the game. It also ends when the player to move has no seed in their row; what is left then counts for nobody.
rules-jerin-end-diagram = Eight seeds are left. From F, South makes a four in a, and takes all eight.
rules-jerin-source-title = Source
rules-jerin-source = J’erin is a game of the Yoruba, in Nigeria. Newberry described it in 1939 (pages 79 and 80), and Sowmill follows the Digital Ludeme Project’s summary of that account. Newberry’s own text opens the game with two adjoining pits, one in each hand. The summary does not, and Sowmill does not play that opening. Where the summary is silent, the rules of Obridjie hold. Tradition goes on to further games, in which the winner owns more pits; Sowmill plays one.

## The rules of Mølle

rules-mill-board-title = Placing
rules-mill-board = White and Black have { $pieces ->
    [9] nine
    [10] ten
    [11] eleven
   *[12] twelve
} pieces each. The board starts empty, and they take turns to put one piece on any free point until all are placed.
rules-mill-board-diagram = White places a second piece, on f4.
rules-mill-mills-title = The mill
rules-mill-mills = Three of your pieces on one drawn line are a mill. Whenever you close one, you must take one of your opponent’s pieces off the board for good. { $take ->
    [loose] A piece that stands in a mill may be taken only if all of them do.
   *[any] You may take any piece, even out of a mill.
}{ $double ->
    [one] {" "}Two mills closed at once still take one piece.
   *[two] {""}
}
rules-mill-mills-diagram = White closes a mill on f6 and takes the piece on b4.
rules-mill-double-title = Two mills at once
rules-mill-double = A piece that closes two mills takes two pieces. The second is chosen once the first is gone, and only if the game is not yet over. This is the rule of the world federation, WMD, and of PlayOK.
rules-mill-double-diagram = White closes two mills on g7, and takes b2 and d6.
rules-mill-moving-title = Moving
rules-mill-moving = Once your hand is empty, a turn is to slide one piece along a line to the next point, which must be free. You may open a mill and close it again as often as you like. Five pieces can form a running mill, in Norwegian a skyvemølle, where the step that opens one mill closes another.
rules-mill-moving-diagram = A running mill: the piece steps between d7 and d6, and takes a piece every time.
rules-mill-flying-title = Flying
rules-mill-flying = { $flying ->
    [off] Under these rules nobody flies: the last three pieces move along the lines like all others.
   *[on] A player with only three pieces left may move one to any free point.
}
rules-mill-end-title = The end
rules-mill-end = A player who is down to two pieces, board and hand together, has lost. { $blocked ->
    [lose] So has a player who cannot move.
   *[pass] A player who cannot move passes.
}
rules-mill-ours-title = Where tradition is silent
rules-mill-ours =
    These rules are Sowmill’s own:
    • White begins.
    • Two mills closed at once take one piece, unless the rules in use say two.
    • The game is drawn when a position occurs for the third time, or after { $quiet } turns, both players’ counted, with no placement and no capture.
rules-mill-history-title = History
rules-mill-history = Mølle, also called Mil, Mill or Nine Men’s Morris, was known in the Roman Empire and, it is said, in ancient China. Norwegians have played it since the Viking Age at least: a board was found in the Gokstad ship.

## The Obridjie lesson. In a task, $turn counts the turns already made in that step.

lesson-obridjie-sowing-title = Sowing
lesson-obridjie-sowing-task = Click pit B
lesson-obridjie-sowing = You are South, and the near row is yours. A move picks up all the seeds of one of your pits and drops them one by one into the next pits, counter-clockwise.
lesson-obridjie-sowing-done = The last seed fell into an empty pit, E. That ends a move.
lesson-obridjie-relay-title = The relay
lesson-obridjie-relay-task = Play A, and watch its last seed
lesson-obridjie-relay = If the last seed falls where seeds already lie, you pick them all up and sow on. Each time you pick up and sow is a lap, and a move of several laps is a relay.
lesson-obridjie-relay-done = That was two laps: from A to C, and from C to the empty pit F. A relay may run through both rows. Pointing at a pit shows where its move would end.
lesson-obridjie-passing-title = Four in passing
lesson-obridjie-passing-task = Play E, and watch the pits that hold three
lesson-obridjie-passing = When a seed brings a pit to exactly four, those four are captured at once. While you still have seeds in your hand, they go to the owner of that row.
lesson-obridjie-passing-done = The four in F went to your store, on the right. But the four in pit a went to North: your own sowing can feed your opponent.
lesson-obridjie-last-title = Four with the last seed
lesson-obridjie-last-task = Play F to make four in North’s row
lesson-obridjie-last = A four that your very last seed makes is yours, on either row, and it ends your move.
lesson-obridjie-last-done = You took four from North’s own row. This is how you get ahead.
lesson-obridjie-end-title = How the game ends
lesson-obridjie-end-task = Play B, and leave North without a move
lesson-obridjie-end = The game ends when the player to move has no seed in their row. You need not give them any. Then the larger store wins.
lesson-obridjie-end-done = North cannot move, and you win 24 to 20. The seeds left on the board count for nobody.
lesson-obridjie-start-title = The real start
lesson-obridjie-start-task = Play any of your pits
lesson-obridjie-start = A game begins with four seeds in every pit. These are not captured: only a four that a falling seed makes is. On a full board, relays run long.
lesson-obridjie-start-done = Nobody sees all that in their head at first, so use the preview. You now know all you need.
lesson-whyo-end-title = The last seeds
lesson-whyo-end-task = Play B, and leave North’s row empty
lesson-whyo-end = Here Whyo differs from Obridjie. A move that leaves your opponent’s row empty ends the game, and you take all the seeds that are left. Then the larger store wins.
lesson-whyo-end-done = You took the last eight, and win 28 to 20. In Obridjie this would be a draw. So in Whyo, keep seeds in your own row for as long as you can.
lesson-jerin-own-row-title = Fours in your own row
lesson-jerin-own-row-task = Play E, and watch the pits that hold three
lesson-jerin-own-row = When one of your seeds brings a pit in your own row to exactly four, you capture those four at once. Only the player who is sowing captures.
lesson-jerin-own-row-done = The four in F went to your store. The four in North’s pit a stayed on the board: unlike in Obridjie, your sowing never captures for your opponent.
lesson-jerin-other-row-title = Fours in the other row
lesson-jerin-other-row-task = Play F, and watch pit a
lesson-jerin-other-row = In your opponent’s row, not even your last seed captures. If it makes four there, you pick them up and sow on, as from any other pit.
lesson-jerin-other-row-done = The four in pit a became a second lap, which ended in the empty pit e. Nothing was captured.
lesson-jerin-last-eight-title = The last eight
lesson-jerin-last-eight-task = Play F to make four in pit a
lesson-jerin-last-eight = Once no more than eight seeds are in play, the next four that is made, in either row, takes them all and ends the game.
lesson-jerin-last-eight-done = You took all eight, and the larger store wins: 28 to 20. The game also ends when the player to move has no seed. What is left then counts for nobody.

## The Mølle lesson

lesson-mill-placing-title = Placing
lesson-mill-placing-task = { $turn ->
    [0] Place a piece on d6
   *[other] Now place one on b6, in line with the first
}
lesson-mill-placing = You are White, with nine pieces in hand. You and Black take turns to put one on a free point. The aim is to get three on one line.
lesson-mill-placing-done = You have two on a line, and Black has failed to block the third point.
lesson-mill-mill-title = The mill
lesson-mill-mill-task = Place on f6, then take a black piece
lesson-mill-mill = Three of your pieces on one line are a mill. Each time you close one, you take an opposing piece off the board.
lesson-mill-mill-done = That piece is gone for good. Watch for your opponent’s pairs too, and block them.
lesson-mill-moving-title = Moving
lesson-mill-moving-task = Move d6 to d5: drag it, or click both points
lesson-mill-moving = When all pieces are placed, a turn is to slide one along a line to the next free point.
lesson-mill-moving-done = A mill closed by moving takes a piece just the same.
lesson-mill-running-title = The running mill
lesson-mill-running-task = { $turn ->
    [0] Move d7 to d6, and take a piece
   *[other] Now move it back, and take another
}
lesson-mill-running = A mill may be opened and closed again at will. Here the step that opens one mill closes another: a running mill, or skyvemølle.
lesson-mill-running-done = A piece on every move. A running mill nearly always wins, so never let your opponent build one.
lesson-mill-flying-title = Flying
lesson-mill-flying-task = Fly from c3 to g7, and take a piece
lesson-mill-flying = With only three pieces left, you are no longer bound to the lines: a piece may fly to any free point.
lesson-mill-flying-done = Three flying pieces are dangerous. Now Black has three, and may fly as well.
lesson-mill-blocked-title = Being blocked
lesson-mill-blocked-task = Move d2 to d1, and shut Black in
lesson-mill-blocked = Pieces in the corners have few ways out. Close the last one, and see what happens.
lesson-mill-blocked-done = Black could not move and had to pass, so it is your turn again. Under the tournament rules, a blocked player loses instead.
lesson-mill-end-title = Winning
lesson-mill-end-task = Close the mill on d7, and take a piece
lesson-mill-end = A player with two pieces can make no mill, and has lost. Black has three.
lesson-mill-end-done = Black is down to two pieces, and you have won. You now know all you need.
sample-obridjie-start = Two computers play. With best play North wins by four seeds, but each side lets the win slip once. Step on with the right arrow key.
sample-obridjie-relay = On a full board one move is a long relay, and this one captures nothing. Step by lap or by seed to follow it.
sample-obridjie-greed = North takes a four and draws level, but this loses by force. Only pit d kept the win.
sample-obridjie-only-move = Of South’s four moves, this is the only one that wins.
sample-obridjie-slip = At 20 all with eight seeds left, only one more four will fall. B, D or E would have won it for South; after A it goes to North.
sample-obridjie-end = North has no seed left to sow, which ends the game. The last four count for nobody, so North wins 24 to 20.
sample-mill-start = Two computers play. White wins the first mill and gets far ahead, and then learns what three flying pieces can do. Step on with the right arrow key.
sample-mill-double-threat = A double threat: White can close a mill on a1 or on g7, and Black can block only one of them.
sample-mill-first-mill = Black has blocked g7, so White closes the other mill and takes a piece.
sample-mill-sliding = Now the pieces slide. Both sides have a mill, and each takes a piece whenever it opens its mill and closes it again.
sample-mill-three-left = White leads by seven pieces to three, but this capture lets Black fly. Often it is better to prepare two open mills before taking this piece.
sample-mill-flying = A flying piece closes a mill from anywhere. Black takes the very piece that was about to close White’s.
sample-mill-end = Black has taken five pieces in a row without losing one. White is down to two, and has lost.
rules-mill-diagonals-title = Diagonals
rules-mill-diagonals = Four more lines join the corners of the three squares. They count like all others: pieces slide along them, and three on one are a mill.
rules-mill-diagonals-diagram = White closes a mill on a diagonal with c5, and takes d7.
rules-mill-early-title = Placing or sliding
rules-mill-early = While you have pieces in hand, you choose on every turn: place one on a free point, or slide one that is on the board to the next point. Either can close a mill. You may not fly while you have a piece in hand.
rules-mill-early-diagram = White has pieces in hand, but slides from g4 to g7 and takes b4.
rules-mill-full-title = A full board
rules-mill-full = Twenty-four pieces fill the board. If all are placed and none has been taken, the game is a draw.
lesson-lasker-choice-title = Place or slide
lesson-lasker-choice-task = { $turn ->
    [0] Place a piece on d6
   *[other] Slide d6 to d7: drag it, or click both points
}
lesson-lasker-choice = Lasker Morris is Mølle with ten pieces each and one more choice: on any turn you may slide a piece instead of placing one.
lesson-lasker-choice-done = Click a free point to place, and your own piece to slide. A slide leaves your hand as it was.
lesson-lasker-mill-title = Saving a piece
lesson-lasker-mill-task = Slide g4 to g7, and take a piece
lesson-lasker-mill = You could close this mill from your hand. A slide closes it too, and keeps that piece for later.
lesson-lasker-mill-done = A piece in hand can go to any free point, so it is worth keeping.
lesson-lasker-reopen-title = Opening a mill early
lesson-lasker-reopen-task = { $turn ->
    [0] Open your mill: slide d7 to d6
   *[other] Slide back to d7, and take a piece
}
lesson-lasker-reopen = A mill can be opened and closed again long before the hands are empty.
lesson-lasker-reopen-done = Black should have placed a piece in the gap. The other rules are those of tournament Mølle.
lesson-twelve-diagonal-title = Mills on diagonals
lesson-twelve-diagonal-task = Place on c5, then take a black piece
lesson-twelve-diagonal = This is Mølle with twelve pieces each and four more lines, which join the corners. Three on one of them are a mill.
lesson-twelve-diagonal-done = Each corner now lies on three lines, so the corners are the points to fight for.
lesson-twelve-slide-title = Sliding on diagonals
lesson-twelve-slide-task = Slide a7 to b6
lesson-twelve-slide = Once your hand is empty, pieces slide along the diagonals as along any other line.
lesson-twelve-slide-done = A piece in a corner has more ways out than in Mølle.
lesson-twelve-full-title = A full board
lesson-twelve-full-task = Place your last piece on a1
lesson-twelve-full = Nobody has closed a mill, and two points are left. See what happens when both are taken.
lesson-twelve-full-done = A full board is a draw. The other rules are those of tournament Mølle.

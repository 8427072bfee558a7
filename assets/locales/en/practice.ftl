### Practice: exercises, puzzles, endings, the coach, the explorer and worksheets.

command-practice = Practice
practice-game = Game to practise
practice-game-due = { $game }, { $due } due
practice-leave = Back to Practice
practice-next = Next exercise
practice-added = { $exercises ->
    [0] The saved games gave no new exercise.
    [one] The saved games gave one new exercise.
   *[other] The saved games gave { $exercises } new exercises.
}
practice-set-aside = The file with your exercises and puzzles was damaged. It has been kept as { $file }, and a new one is begun.
practice-unsaved = Your progress is not being saved. { $cause }
exercises-title = Your mistakes
exercises-none = No exercises yet.
exercises-help = Finish a game, and each move of yours that provably spoilt the result comes back here.
exercises-reviewing = Looking through your last game…
exercises-due = { $due ->
    [one] One exercise is due.
   *[other] { $due } exercises are due.
}
exercises-next = { $days ->
    [one] Nothing is due. The next comes tomorrow.
   *[other] Nothing is due. The next comes in { $days } days.
}
exercises-begin = Practise mistakes
exercises-add = Add saved games
exercises-stop = Stop
exercises-games = { $done } of { $all } games
exercises-score = { $answered ->
    [0] No exercise was answered
   *[other] { $solved } of { $answered } right at the first try
}
exercises-left = { $due ->
    [0] That is all for today.
    [one] One more is due, whenever you like.
   *[other] { $due } more are due, whenever you like.
}
exercise-played = In the game you played { $move }. Find a better move.
exercise-mirrored = You have met this position before, the other way round.
exercise-puzzle = This puzzle went wrong last time. Only one move does it.
exercise-returns = { $days ->
    [one] It comes back tomorrow.
   *[other] It comes back in { $days } days.
}
exercise-remove = Remove
exercise-removed = The exercise is removed.
whose = { $turns ->
    [one] Whose mistakes do you want to practise? { $game }, { $players }, one turn.
   *[other] Whose mistakes do you want to practise? { $game }, { $players }, { $turns } turns.
}
whose-both = Both
whose-neither = Neither
quiz-skip = Skip
quiz-helped = Now you have it
quiz-others = Also right: { $moves }.
quiz-slower = The result is safe after { $move } too, but there is a stronger move. Try again; this is no miss.
quiz-unproved = What { $move } leads to could not be proved. Try another move; this is no miss.
wrong-move = { $result ->
    [loss] After { $move }, the game is lost
    [draw] After { $move }, it is only a draw
   *[unknown] After { $move }, the result slips away
}
wrong-no-cause = The best reply is { $reply }. What that gains shows only later.
puzzles-title = Puzzles
puzzles-progress = Your rating is { $rating }. { $solved } of { $all } solved{ $earlier ->
    [0] .
   *[other] , and { $earlier } earlier.
}
puzzles-begin = Solve puzzles
puzzles-theme = Theme of the puzzles
puzzles-rules = Rules of the puzzles
puzzles-any-theme = Any theme
puzzles-any-rules = Any rules
puzzles-none-left = No puzzle is left
puzzles-none-left-text = You have solved or just seen all of these. Choose another theme or other rules.
puzzle-number = Puzzle { $number }
puzzle-rating = Your rating: { $rating }
puzzle-note = Only one move does it.
puzzle-solved = Solved. Theme: { $theme }.
puzzle-failed = It comes back tomorrow among your mistakes. Theme: { $theme }.
theme-double-threat = Double threat
theme-running-mill = Running mill
theme-blockade = Blockade
theme-right-piece = The right piece
theme-exchange = Exchange
theme-reopening = Opening a mill
theme-zugzwang = Zugzwang
theme-threat = Unstoppable mill
theme-block = Block
theme-counterattack = Counterattack
theme-harvest = Harvest
theme-steal = Steal
theme-relay = Relay
theme-stealing-relay = Stealing relay
theme-sacrifice = Sacrifice
theme-waiting = Waiting move
theme-empty-row = Empty row
theme-precaution = Precaution
endings-title = Endings
endings-help = Win or hold against the best defence.
endings-need-solution = This one needs the solution of the game.
endings-drawn = Under these rules it is always a draw.
endings-unproved = Under these rules it cannot be proved.
endings-begin = Play an ending
endings-solve = Solve the game…
endings-theme = Kind of ending
endings-rules = Rules of the ending
ending-win = Win { $own } v { $other }
ending-hold = Hold { $own } v { $other }
ending-seeds = The last { $seeds } seeds
ending-another = Another ending
ending-result = { $result ->
    [win] You have won it!
    [loss] This one is lost
   *[draw] You have held the draw
}
ending-slips = { $slips ->
    [0] The result never slipped.
    [one] The result slipped once on the way.
   *[other] The result slipped { $slips } times on the way.
}
ending-wait = Getting the ending ready…
ending-wait-text = Only the first one takes a while.
ending-none = No such ending was found
ending-none-text = Under these rules it is hardly ever a contest. Choose another ending or other rules.
outlook-win = { $moves ->
    [one] You can win with this move.
   *[other] You can win in { $moves } moves.
}
outlook-capture = { $turns ->
    [one] The next capture comes at once.
   *[other] The next capture comes in { $turns } turns, both sides’ counted.
}
outlook-lead = { $seeds ->
    [0] With best play the stores end level.
   *[other] With best play you end { $seeds } seeds ahead.
}
outlook-hold = { $moves ->
    [one] Hold out for one more move.
   *[other] Hold out for { $moves } more moves.
}
settings-coach = Coach: against the computer, offer to take a blunder back
coach-warning = Coach: { $verdict }
coach-take-back = Take it back
coach-play-on = Play on
explorer-move = Move
explorer-move-help = Click a move to play it. Mirror images count as one.
explorer-result = Result
explorer-result-help = The result with best play, for the side to move
explorer-traps = Traps
explorer-traps-help = The share of the opponent’s replies that lose
explorer-games = Your games
explorer-games-help = Your saved games with this move, and your score in them
explorer-percent = { $percent }%
explorer-row = Play { $move }, result { $result }
explorer-replies = losing replies: { $losing } of { $all }
explorer-mirrors = the same as { $moves }
explorer-own = Your games with { $move }: { $games }, score { $score }%
explorer-game = { $result ->
    [win] { $players }, won
    [loss] { $players }, lost
   *[draw] { $players }, drawn
}
legend-win = “#” wins and “#−” loses; a number counts the moves.
legend-capture = “# ×7” wins and “#− ×7” loses, with the next capture in 7 turns.
legend-draw = “=” draws with best play.
legend-lead = “+8” ends 8 seeds ahead, and “−4” 4 behind.
legend-about = “≈” is an estimate.
legend-pieces = “+0.5” is an estimate, in pieces.
picture-copy = Copy
pick-worksheet = Save the worksheet as
worksheet-file = worksheet
worksheet-button = Worksheet…
worksheet-of-exercises = Worksheet of your mistakes
worksheet-of-puzzles = Worksheet of puzzles
worksheet-dialog = Choose the tasks for a worksheet
worksheet-difficulty = Difficulty
worksheet-others = Show others
worksheet-clear = Choose none
worksheet-nothing = There are none of this difficulty.
worksheet-exercise = Exercise { $number }
worksheet-chosen = { $count } chosen, { $each } to a page
worksheet-save = Save as PDF…
worksheet-title = { $game }: worksheet
worksheet-answers = Answers
worksheet-answer = { $count ->
    [one] { $moves }
   *[other] Any of { $moves }
}
practice-rules = The rules are those of { $rules }.

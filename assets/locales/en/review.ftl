### Replay, review, analysis and puzzles.

## Replay

replay-turn = Turn { $turn } of { $turns }
replay-variation = Variation, turn { $turn }
replay-help = { $variant }. Step with the arrow keys, or try a move on the board.
replay-more = More
step-first = First position
step-back = Step back
step-play = Play the replay
step-pause = Pause the replay
step-forward = Step forward
step-last = Last position
step-slider = Turn
grain = Size of a step
grain-move = Move
grain-lap = Lap
grain-seed = Seed
moves-none = No moves yet.
moves-name = { $kind ->
    [variation] Variation, turn { $turn }: { $move }
   *[played] Turn { $turn }: { $move }
}
variation-promote = Promote
variation-first = This variation already comes first. The game as played is never replaced.
variation-delete = Delete from here
comment-game = Comment on the game
comment-move = Comment on this move
page-previous = Previous page of the text
page-next = Next page of the text

## Review and analysis

review-graph = Graph of who stood better
review-progress = Progress of the review
review-accuracy = { $name }: { $percent }% accuracy
review-accuracy-help = Only turns on which the choice mattered count.
review-turning-point = Turning point, turn { $number }: { $sentence }
review-coming = Next comes an error. { $sentence }
review-flawless = Neither side made a serious error.
review-practise = Learn from your mistakes
review-exact = All verdicts are exact.
review-estimated = Some verdicts are estimates.
review-verdict = { $move }: { $mark }{ $exact ->
    [no] {" "}(estimate)
   *[yes] {""}
}
mark-best = best move
mark-good = good move
mark-inaccuracy = inaccuracy
mark-mistake = mistake
mark-blunder = blunder
after-move = After { $move }, { $prospect }.
after-error = After { $move }, { $prospect }; { $better }.
prospect-draw = perfect play draws
prospect-lead = { $name } can force a win by { $seeds }
prospect-win = { $moves ->
    [0] { $name } has won
    [one] { $name } wins with the next move
   *[other] { $name } can force a win in { $moves } moves
}
prospect-even = the game looks about even
prospect-better = { $name } looks better, by about { $pieces } pieces
prospect-ahead = { $name } looks likely to win by about { $seeds }
better-draw = { $move } held the draw
better-lead = { $move } won by { $seeds }
better-deficit = { $move } lost by only { $seeds }
better-win = { $moves ->
    [one] { $move } won at once
   *[other] { $move } won in { $moves } moves
}
better-loss = { $move } held out longer
better-estimate = { $move } looks stronger
best-line = Best play: { $moves }
analysis-thinking = Analysing…
analysis-bar = Who stands better; light is { $name }

## Puzzles, practice and lessons

quiz-right = That’s it!
quiz-wrong = { $move } is not the move
quiz-slow = { $move } wins too, but too slowly
quiz-answer = The answer is { $move }
quiz-again = Try again
quiz-show = Show the answer
practice-task = Find a better move for { $name }
practice-note = Played in the game: { $move } ({ $mark }).
practice-next = Next mistake
practice-finish = Finish
practice-leave = Back to the review
puzzle-title = Puzzle
puzzle-win = { $name } to move and win
puzzle-win-in = { $name } to move and win { $moves ->
    [one] at once
   *[other] in { $moves } moves
}
puzzle-draw = { $name } to move and hold the draw
puzzle-note = { $variant }. Only one move does it.
puzzle-previous = Previous puzzle
puzzle-following = Following puzzle
puzzle-next = Next puzzle
puzzle-solved = You have solved this puzzle
puzzle-stars = Difficulty { $stars } of 5
puzzle-progress = { $solved } of { $all } solved
lesson-well-done = Well done!
lesson-previous = Previous step
lesson-skip = Skip this step
lesson-again = Once more
lesson-next = Next
lesson-first-game = Play your first game

### Replay, review, analysis and puzzles.

## Replay

replay-help = { $variant }. Step with the arrow keys, or try a move on the board.
replay-more = More
replay-move = Move { $number } of { $last }, { $side }
replay-variation = Variation, move { $number }, { $side }
step-slider = Place in the game
moves-name = { $kind ->
    [variation] Variation, move { $number }, { $side }: { $move }
   *[played] Move { $number }, { $side }: { $move }
}
glyph-1 = Mark as good
glyph-2 = Mark as a mistake
glyph-3 = Mark as brilliant
glyph-4 = Mark as a blunder
glyph-5 = Mark as interesting
glyph-6 = Mark as doubtful
step-first = First position
step-back = Step back
step-play = Play the replay
step-pause = Pause the replay
step-forward = Step forward
step-last = Last position
grain = Size of a step
grain-move = Move
grain-lap = Lap
grain-seed = Seed
moves-none = No moves yet.
variation-promote = Promote
variation-delete = Delete from here
comment-game = Comment on the game
comment-move = Comment on this move
page-previous = Previous page of the text
page-next = Next page of the text

## Review and analysis

review-graph = Graph of who stood better
review-progress = Progress of the review
review-accuracy = { $name }: { $percent }% accuracy
review-accuracy-brief = { $name } { $percent }%
review-accuracy-help = The share of good moves, among the turns in which one could go wrong.
review-turning-point = Turning point: move { $number }
review-keep = Keep the review with the game
notice-review-kept = The review’s marks, comments and better moves are now part of the game.
review-coming = Next comes an error. { $sentence }
review-flawless = Neither side made a serious error.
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
prospect-lead = { $name ->
    [You] you
   *[other] { $name }
} can force a win by { $seeds }
prospect-win = { $name ->
    [You] you
   *[other] { $name }
} can force a win in { $moves } moves
prospect-even = the game looks about even
prospect-forced = { $name ->
    [You] you
   *[other] { $name }
} can force a win
move-pit = pit { $pit }
better-draw = { $move } would have held the draw
better-lead = { $move } would have won by { $seeds }
better-deficit = { $move } would have lost by only { $seeds }
better-forced = { $move } would have won
better-win = { $moves ->
    [one] { $move } would have won at once
   *[other] { $move } would have won in { $moves } moves
}
better-loss = { $move } would have held out longer
analysis-thinking = Still searching…
prospect-better = { $name ->
    [You] you seem
   *[other] { $name } seems
} to stand { $degree ->
    [slightly] a little
    [clearly] clearly
   *[much] much
} better
prospect-ahead = { $name ->
    [You] you look
   *[other] { $name } looks
} likely to win by about { $seeds }
better-estimate = { $move } looks stronger
analysis-bar = Who stands better; the light part is { $name ->
    [You] yours
   *[other] { $name }’s
}
show-me = Show me
show-why-not = Why not?
show-best = Show me the best move
show-back = Back
show-title = { $kind ->
    [bad] What is wrong with { $move }
   *[good] The point of { $move }
}
point-seeds = { $name ->
    [You] You take
   *[other] { $name } takes
} { $seeds } seeds, and { $other ->
    [You] you
   *[other] { $other }
} { $lost ->
    [0] none
   *[other] { $lost }
}.
point-mill = { $name ->
    [You] You close a mill and take
   *[other] { $name } closes a mill and takes
} { $points }.
point-block = { $name ->
    [You] You block
   *[other] { $name } blocks
} the mill that { $other ->
    [You] you
   *[other] { $other }
} would have closed on { $point }.
point-later = Nothing is taken yet.

## Puzzles, practice and lessons

quiz-right = That’s it!
quiz-go-on = Right! Now play it out
puzzle-play-on = Play on…
quiz-again = Try again
practice-finish = Finish
puzzle-win = { $name } to move and win
puzzle-draw = { $name } to move and hold the draw
puzzle-next = Next puzzle
puzzle-stars = Difficulty { $stars } of 5
lesson-well-done = Well done!
lesson-previous = Previous step
lesson-skip = Skip this step
lesson-again = Once more
lesson-next = Next
lesson-first-game = Play your first game
study-name = Name of the study
study-start = The start of the study
study-help = Move for both sides. Go back and try another move to make a variation. Drag with the right button to draw.
glyph-menu = Mark the move
drawings-remove = Remove arrows and rings
variation-restore = Undo the deletion
variation-keep = Keep this line
moves-takes = { $name } takes { $seeds }
review-another = The next move is an error too; { $move } was better.
review-accuracy-title = Accuracy
review-lost-from-start = No serious error by either side. { $name ->
    [You] You
   *[other] { $name }
} lost because { $side } loses from this start even with best play.
prospect-won = { $name ->
    [You] you have
   *[other] { $name } has
} won
prospect-win-next = { $name ->
    [You] you win
   *[other] { $name } wins
} with the next move

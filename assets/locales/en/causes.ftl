### Why a move is good or bad. $name makes the move, and $other is the opponent.

cause-subject-pit = Pit { $pit }
cause-list = { $first } and { $last }
cause-wins = { $move } wins the game at once.
cause-ends-game = { $move } ends the game while { $name } is not ahead.
cause-misses = { $move } misses a chance. { $merit }
cause-takes-four = { $move } captures the four in pit { $pit }.
cause-forces-four = { $moves ->
    [one] { $move } gains a four.
   *[other] { $move } gains a four within { $moves } moves, whatever { $other } does.
}
cause-saves-three = { $move } keeps { $other } from the three in pit { $pit }, and leaves nothing else to capture.
cause-leaves-nothing = { $move } leaves { $other } nothing to capture, unlike most other moves.
cause-feeds-four = { $move } makes a four in passing in pit { $pit }, which goes to { $other }.
cause-leaves-three = { $move } leaves the three in pit { $pit } within reach: { $other } captures it by playing pit { $reply }.
cause-allows-four = { $move } lets { $other } play pit { $reply }, which builds up a four in pit { $pit } and captures it.
cause-loses-four = { $move } costs a four: best play goes on { $line }, and the four in pit { $pit } goes to { $other }.
cause-empties-row = { $row ->
    [own] { $move } lets { $name }’s own row run empty: after { $line }, { $name } has no seed to play, and the game is over.
   *[other] { $move } lets { $other } end the game: after { $line }, { $other } has no seed to play, and { $name } can capture no more.
}
cause-closes-mill = { $move } closes a mill on { $points }.
cause-blocks-mill = { $move } blocks the mill that { $other } could have closed on { $points }.
cause-double-threat = { $move } threatens mills on { $points }, and { $other } can block only one.
cause-running-mill = { $move } sets up a running mill between { $points }, which takes a piece with every move.
cause-forces-mill = { $moves ->
    [one] { $move } wins a piece.
   *[other] { $move } wins a piece or the game within { $moves } moves, whatever { $other } does.
}
cause-blockade = { $move } shuts { $other } in, with no move left.
cause-prevents-double-threat = { $move } keeps { $other } from threatening two mills at once by playing to { $points }.
cause-does-not-block = { $move } does not stop the mill that { $other } can close on { $points }.
cause-unblocks = { $move } gives up { $points }, where { $other } can now close a mill.
cause-allows-double-threat = { $move } allows a double threat: after { $reply }, { $other } threatens mills on { $points }, and { $name } can block only one.
cause-allows-running-mill = { $move } lets { $other } build a running mill between { $points }.
cause-allows-mill = { $moves ->
    [one] { $move } lets { $other } get ahead at once with { $reply }.
   *[other] { $move } lets { $other } play { $reply }, which wins a piece or the game within { $moves } moves, whatever { $name } does.
}
cause-shuts-in = { $move } shuts { $name }’s own pieces in: after { $line }, those on { $points } cannot move.
cause-wrong-piece = { $move } closes the right mill, but should have taken { $points }.
cause-allows-forced-four = { $moves ->
    [one] { $move } lets { $other } gain a four at once with pit { $reply }.
   *[other] { $move } gives { $other } a four: starting with pit { $reply }, { $other } gains it within { $moves } moves, whatever { $name } does.
}
cause-yields-point = { $move } leaves { $points } to { $other }. That is the point that { $name } needed, and the best reply takes it.
cause-less-room = { $move } leaves { $name } less room: the steps to free points stand { $steps }, against { $instead } after { $better }.

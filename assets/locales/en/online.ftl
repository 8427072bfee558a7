### Playing a distant friend.

## Inviting and joining

command-online = Play a friend online…
home-online = Play a friend online
online-title = Play a friend online
online-way-invite = Invite a friend
online-way-join = I have an invitation
online-name = Your name
online-as = I play { $side }
online-invite = Invite
online-paste = Paste the invitation here
online-privacy-public = Sowmill uses iroh’s public connection servers to reach your friend. They see your address, but not the game.
online-privacy-own = Sowmill uses the connection server { $relay } to reach your friend. It sees your address, but not the game.
online-privacy-none = No connection server is used, so you must both be on one network.
online-privacy-address = Your friend can see your IP address.
online-send = Send this invitation to your friend, and keep Sowmill open.
online-no-relay-yet = No connection server has answered yet. Until one does, this works only on your own network.
online-copy = Copy the invitation
online-withdraw = Withdraw it
online-discard = Discard this game
online-invited = { $name } invites you
online-terms = { $game }  ·  You play { $side }  ·  { $clock }
online-invitation-absent = This text holds no invitation. One begins with “sowmill-invite”.
online-invitation-damaged = The invitation is cut short or has been changed. Copy all of it again.
online-invitation-version = The invitation is from another version of Sowmill. Both of you need the newest.

## The connection. $name begins a sentence.

online-friend = Your friend
online-side = You play { $side }.
online-off = This is a game with a distant friend. You are not connected.
online-connect = Connect
online-inviting = Waiting for your friend to accept the invitation…
online-seeking = Not connected. Looking for your friend…
online-unanswered = { $name } cannot be reached. The game goes on when you both have it open.
online-unanswered-invitation = { $name } cannot be reached: Sowmill is closed there, or the invitation was withdrawn. Still trying…
online-direct = { $name } is connected.
online-relayed = { $name } is connected through a server.
online-left = { $name } has left.
online-to-move = { $name } is to move
online-joined = { $name } is here.
online-unsaved = Nothing is sent until the game can be saved: { $cause }
online-keys-damaged = The keys to this online game cannot be read, so your friend cannot be reached. The moves are all here.
online-trouble-version = Your friend has another version of Sowmill. Both of you need the newest.
online-trouble-wrong = Your friend’s Sowmill does not know this invitation. Ask for a new one.
online-trouble-taken = Somebody else has accepted this invitation. Ask for a new one.
online-trouble-garbled = The other program sent something unreadable, so Sowmill hung up.
online-trouble-illegal = The other program sent a move against the rules, so Sowmill hung up.
online-trouble-differs = The other program has another game than yours, so Sowmill hung up.
online-trouble-relay = “{ $relay }” is not the address of a connection server. See the settings.
online-trouble-system = The network cannot be used: { $detail }
online-trouble-not-built = This Sowmill was built without online play.

## Offers. $offer is "obridjie" or "mill" for an end by agreement, "back" or "rematch".

online-accept = Accept
online-decline = Decline
online-offered = { $name } { $offer ->
    [obridjie] offers to end the game and count the stores.
    [mill] offers a draw.
    [back] asks to take a move back.
   *[rematch] offers a rematch.
}
online-asked = { $name } { $offer ->
    [obridjie] has your offer to end the game.
    [mill] has your offer of a draw.
    [back] is asked to let you take your move back.
   *[rematch] has your offer of a rematch.
}
online-refused = { $name } { $offer ->
    [obridjie] wants to play on.
    [mill] declines the draw.
    [back] does not let you take the move back.
   *[rematch] declines the rematch.
}
online-began = The rematch begins, with the sides swapped.

## A game that goes on behind another screen

online-away-yours = { $game } online: it is your move.
online-away-theirs = { $name } is to move in your game of { $game }.
online-away-over = { $game } online: the game is over.
online-return = To the game
online-hang-up = Disconnect

## The setting

online-relay = Connection server
online-relay-public = iroh’s public ones
online-relay-own = Another
online-relay-none = None
online-relay-address = The server’s address
online-relay-help = Such as https://relay.example.org

## After the end, and until then

online-unconfirmed = { $name } may not know yet how the game ended.
online-release = Stop waiting
online-no-help = Other games and positions stay closed while your online game is on, as they have hints and analysis. Finish it or disconnect first.
online-instruction = Play with me in Sowmill: copy this whole message, and paste it into Sowmill with Ctrl+V.
online-elsewhere = This online game is open in another Sowmill window. Play it there, or close it there first.
online-server-unreachable = The connection server cannot be reached from here. Check your network. Still trying…

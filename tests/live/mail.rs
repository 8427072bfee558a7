//! Which saved game a pasted one is a version of.

use sowmill::document::mail::{Relation, relation};
use sowmill::{Level, Match, Player, Side};

use crate::support::played;

/// The name `computer` stands for level 1.
fn between(names: [&str; 2], moves: &str) -> Match {
    let mut game = played(moves);
    for (side, name) in Side::BOTH.into_iter().zip(names) {
        let player =
            if name == "computer" { Player::computer(Level::MIN) } else { Player::person(name) };
        game.set_player(side, player);
    }
    game
}

#[test]
fn only_a_game_between_the_same_players_is_a_version() {
    let friends = ["Åse", "Ola"];
    for (saved, pasted, moves, expected) in [
        (friends, friends, "d2 f4 a1", Some(Relation::Later)),
        (friends, ["åse", "OLA "], "d2 f4 a1", Some(Relation::Later)),
        (friends, friends, "d2 f4", Some(Relation::Known)),
        (friends, friends, "d2", Some(Relation::Known)),
        (friends, friends, "d2 g7 a1", None),
        (friends, ["Ola", "Åse"], "d2 f4 a1", None),
        (friends, ["Åse", ""], "d2 f4 a1", None),
        (["", ""], friends, "d2 f4 a1", None),
        (["", "computer"], friends, "d2 f4 a1", None),
        (["", "computer"], ["", ""], "d2 f4 a1", None),
        (["", ""], ["", ""], "d2", None),
    ] {
        let found = relation(&between(saved, "d2 f4"), &between(pasted, moves));
        assert_eq!(found, expected, "{saved:?} and {pasted:?}, {moves}");
    }
}

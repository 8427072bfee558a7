//! The first eight turns, whose results are built into the program.

use sowmill::engine::mill::Tables;
use sowmill::engine::review::review;
use sowmill::engine::{Budget, Engine, GameEngine, SearchLimit, Stop, Wdl};
use sowmill::{Match, Preset, Variant};

#[test]
fn no_first_move_is_faulted() {
    for preset in [Preset::Molle, Preset::Tournament, Preset::Federation] {
        let (start, mut marks) = (preset.variant().start(), Vec::new());
        let (mut engine, moves) = (Engine::new(Tables::default()), start.legal_moves());
        let mut game = Match::new(start);
        game.play(moves[0]).unwrap();
        review(&mut engine, &game, &Stop::default(), &mut |_, verdict| {
            assert!(verdict.is_exact());
            marks.extend(moves.iter().filter_map(|&mv| verdict.mark_of(mv)));
        });
        assert!(marks.len() == 24 && !marks.iter().any(|mark| mark.is_error()), "{marks:?}");
    }
}

#[test]
fn full_strength_keeps_its_result_for_eight_turns_however_little_it_searches() {
    let (mut engine, stop) = (Engine::new(Tables::default()), Stop::default());
    let (mut random, mut chances_to_err) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..6 {
        let mut game = Match::new(Preset::Tournament.variant().start());
        for _ in 0..8 {
            let verdicts = engine.verdicts(&game.position(), &stop);
            let mv = engine.choose(&game.history(), SearchLimit::Depth(1), &stop, &mut |_| ());
            let best = verdicts[0].1.unwrap();
            assert!(verdicts.contains(&(mv.unwrap(), Some(best))), "{}", game.position());
            chances_to_err += u32::from(verdicts.iter().any(|found| found.1 != Some(best)));
            game.play(random.choice(game.position().legal_moves()).unwrap()).unwrap();
        }
    }
    assert!(chances_to_err > 15, "{chances_to_err}");
}

#[test]
fn in_twelve_a_first_move_off_the_corners_gives_the_win_away() {
    let mut game = Match::new(Preset::Twelve.variant().start());
    game.play(game.position().parse_move("d6").unwrap()).unwrap();
    let mut found = Vec::new();
    review(&mut Engine::new(Tables::default()), &game, &Stop::default(), &mut |_, verdict| {
        found.push((verdict.is_exact(), verdict.value.wdl(), verdict.best_value.wdl()));
    });
    assert_eq!(found, [(true, Some(Wdl::Draw), Some(Wdl::Win))]);
}

#[test]
fn an_opening_serves_any_quiet_count_and_no_other_switch() {
    let first_result = |rules: &str| {
        let start = rules.parse::<Variant>().unwrap().start();
        let mut engine = Engine::new(Tables::default());
        engine.values(&start, Budget::Nodes(1), &Stop::default())[0].1.wdl()
    };
    assert_eq!(first_result("mill molle quiet=40"), Some(Wdl::Draw));
    assert_eq!(first_result("mill molle flying=off"), None);
    assert_eq!(first_result("mill federation"), Some(Wdl::Draw));
    assert_eq!(first_result("mill molle double=two"), None);
}

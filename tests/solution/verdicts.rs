use std::collections::{HashMap, HashSet};

use sowmill::engine::Wdl;
use sowmill::engine::mill::solution::{Claim, Material, Opening, Solution, SolutionError, TableId};
use sowmill::engine::mill::symmetry::{SYMMETRIES, image, shape};
use sowmill::rules::mill::Points;
use sowmill::rules::{Double, MillRules};

use crate::{MOLLE, TOURNAMENT, WALKING, changed, options, solved};
use sowmill_test_support::plain::{
    Expected, State, expected_verdicts, has_two_pieces, random_state, turns,
};

const OPENINGS: [(&str, MillRules, &[u8]); 2] = [
    ("molle", MOLLE, include_bytes!("../../assets/openings/molle.verdicts")),
    ("tournament", TOURNAMENT, include_bytes!("../../assets/openings/tournament.verdicts")),
];

fn every_state(material: Material) -> Vec<State> {
    fn sets(among: Points, size: u8) -> Vec<Points> {
        if size == 0 {
            return vec![Points::NONE];
        }
        let with = |top| {
            let below = sets(among & Points(Points::of(top).0 - 1), size - 1);
            below.into_iter().map(move |rest| rest | Points::of(top))
        };
        among.flat_map(with).collect()
    }
    let (mover_hand, waiting_hand) = (material.hands.div_ceil(2), material.hands / 2);
    let against = |mover: Points| {
        let others = sets(!mover, material.waiting).into_iter();
        others.map(move |waiting| State { mover, waiting, mover_hand, waiting_hand })
    };
    sets(Points::ALL, material.mover).into_iter().flat_map(against).collect()
}

#[test]
fn small_endings_have_the_expected_totals() {
    for (preset, rules) in [("molle", MOLLE), ("tournament", TOURNAMENT)] {
        let (_cache, _, totals) = solved(rules, options(9, 8, 0));
        let results = Expected::all(preset).into_iter().filter_map(|row| row.holds(&totals));
        assert_eq!(Vec::from_iter(results), [true; 6], "{preset}");
    }
}

#[test]
fn the_first_turns_have_the_expected_totals() {
    for (preset, rules, bytes) in OPENINGS {
        assert!(bytes.len() < 1_000_000);
        let mut opening = Opening::read(bytes.into(), rules).unwrap();
        for row in Expected::all(preset).iter().filter(|row| row.material.hands >= 14) {
            let mut counts = [0; 3];
            for state in every_state(row.material) {
                counts[opening.verdict(state.board()).unwrap().unwrap() as usize] += 1;
            }
            assert_eq!([counts[0], counts[2]], [row.losses, row.wins], "{preset} {row:?}");
        }
    }
}

#[test]
fn an_opening_has_the_expected_verdicts_of_the_first_eight_turns_and_no_others() {
    for (preset, rules, bytes) in OPENINGS {
        let mut opening = Opening::read(bytes.into(), rules).unwrap();
        for (next, letter) in expected_verdicts(preset, rules).unwrap() {
            let found =
                opening.verdict(next.board()).unwrap().map(|found| ['W', 'D', 'L'][found as usize]);
            let early = next.mover_hand + next.waiting_hand >= 10;
            assert_eq!(found, early.then_some(letter), "{preset} {next:?}");
        }
    }
}

/// The counts are those of Malom's tables, and the first moves are Gévay and Danner's result.
#[test]
fn twelve_is_won_by_a_corner_and_has_the_published_counts() {
    let mut opening = Opening::shipped("twelve".parse().unwrap()).unwrap();
    let mut verdict = |state: State| opening.verdict(state.board()).unwrap().unwrap();
    assert_eq!(verdict(every_state(Material { hands: 24, mover: 0, waiting: 0 })[0]), Wdl::Win);
    for state in every_state(Material { hands: 23, mover: 0, waiting: 1 }) {
        let name = state.waiting.last().unwrap().to_string();
        let is_corner = !name.contains(['d', '4']);
        assert_eq!(verdict(state), if is_corner { Wdl::Loss } else { Wdl::Draw }, "{name}");
    }
    for (placed, expected) in [(2, [0, 64, 488]), (3, [2932, 1772, 1368]), (4, [3008, 6540, 54208])]
    {
        let mut counts = [0; 3];
        let material =
            Material { hands: 24 - placed, mover: placed / 2, waiting: placed.div_ceil(2) };
        every_state(material).into_iter().for_each(|state| counts[verdict(state) as usize] += 1);
        assert_eq!(counts, expected, "{placed} pieces");
    }
}

#[test]
fn an_opening_for_other_rules_is_refused() {
    assert!(matches!(
        Opening::read(OPENINGS[0].2.into(), TOURNAMENT),
        Err(SolutionError::Damaged(_))
    ));
}

/// The verdict and distance of a position, from those after each of its turns.
fn from_next(
    rules: MillRules,
    state: State,
    mut value: impl FnMut(State) -> (Wdl, Option<u16>),
) -> (Wdl, Option<u16>) {
    let after = |([_, _, taken], next): ([Points; 3], State)| {
        let (verdict, distance) = value(next);
        (verdict.opposite(), if taken.is_empty() { distance.unwrap_or(0) + 1 } else { 1 })
    };
    let moves = Vec::from_iter(turns(rules, state).into_iter().map(after));
    let best = moves.iter().map(|&(verdict, _)| verdict).max().unwrap_or(Wdl::Loss);
    let distances = moves.iter().filter(|found| found.0 == best).map(|found| found.1);
    match best {
        _ if state.mover_hand > 0 => (best, None),
        Wdl::Win => (best, distances.min()),
        Wdl::Draw => (best, None),
        Wdl::Loss => (best, distances.max().or(Some(0))),
    }
}

/// The same position for all its images, by the search's symmetries and not the solver's.
fn folded(state: State) -> State {
    let [mover, waiting] = shape(&state.board()).map(Points);
    State { mover, waiting, ..state }
}

fn images(state: &State) -> usize {
    let seen = |symmetry| [state.mover, state.waiting].map(|points| image(points, symmetry));
    (0..SYMMETRIES).map(seen).collect::<HashSet<_>>().len()
}

/// Three pieces each, solved forwards, a round at a time, with no index.
struct Naive {
    rules: MillRules,
    known: HashMap<State, (Wdl, Option<u16>)>,
}

impl Naive {
    fn new(rules: MillRules) -> Naive {
        let mut naive = Naive { rules, known: HashMap::new() };
        let mut suspects = every_state(Material { hands: 0, mover: 3, waiting: 3 });
        // The game ends by a mill or a block, so only such positions are decided in the first round.
        suspects.retain(|&State { mover, waiting, .. }| {
            let free = !(mover | waiting);
            (mover.neighbours(rules.grid()) & free).is_empty()
                || !(mover.completions(rules.grid()) & free & mover.neighbours(rules.grid()))
                    .is_empty()
        });
        suspects.retain(|&state| folded(state) == state);
        while !suspects.is_empty() {
            let judge = |&state: &State| (state, from_next(rules, state, |next| naive.value(next)));
            let decided = suspects.iter().map(judge).filter(|(_, value)| value.0 != Wdl::Draw);
            let decided = Vec::from_iter(decided);
            naive.known.extend(decided.iter().copied());
            // Any step can be taken back, so these are all the positions that lead to a new verdict.
            suspects.clear();
            for (State { mover, waiting, .. }, _) in decided {
                for from in waiting {
                    for to in from.neighbours(rules.grid()) & !(mover | waiting) {
                        let before = waiting ^ Points::of(from) ^ Points::of(to);
                        suspects.push(folded(State {
                            mover: before,
                            waiting: mover,
                            mover_hand: 0,
                            waiting_hand: 0,
                        }));
                    }
                }
            }
            suspects.sort_by_key(|state| (state.mover.0, state.waiting.0));
            suspects.dedup();
            suspects.retain(|state| !naive.known.contains_key(state));
        }
        naive
    }

    fn value(&mut self, state: State) -> (Wdl, Option<u16>) {
        if has_two_pieces(state) {
            return (Wdl::Loss, Some(0));
        }
        let state = folded(state);
        if state.mover_hand > 0 && !self.known.contains_key(&state) {
            let value = from_next(self.rules, state, |next| self.value(next));
            self.known.insert(state, value);
        }
        self.known.get(&state).copied().unwrap_or((Wdl::Draw, None))
    }
}

fn value(solution: &mut Solution, state: State) -> (Wdl, Option<u16>) {
    (solution.verdict(state.board()).unwrap(), solution.distance(state.board()).unwrap())
}

#[test]
fn a_start_with_three_pieces_each_and_no_flying_agrees_with_a_naive_solver() {
    let rules = WALKING;
    let (_cache, folder, totals) = solved(rules, options(3, 6, 6));
    let (mut naive, mut solution) = (Naive::new(rules), Solution::open(&folder));
    let mut random = fastrand::Rng::with_seed(1);
    for hands in 0..=6_u8 {
        let material = Material { hands, mover: 3 - hands.div_ceil(2), waiting: 3 - hands / 2 };
        for _ in 0..100 {
            let state = random_state(&mut random, material);
            assert_eq!(value(&mut solution, state), naive.value(state), "{state:?}");
        }
        // The totals of the first turns rest on those of the last, which are slow to count.
        let losses = match hands {
            0 => (naive.known.iter())
                .filter(|(state, value)| state.mover_hand == 0 && value.0 == Wdl::Loss)
                .map(|(state, _)| images(state))
                .sum(),
            1 | 2 => continue,
            _ => every_state(material)
                .into_iter()
                .filter(|&state| naive.value(state).0 == Wdl::Loss)
                .count(),
        };
        let table = TableId { material, claim: Claim::Lost };
        let total = totals.iter().find(|total| total.table == table).unwrap();
        assert_eq!(total.boards, losses as u64, "{table}");
    }
}

/// Holds samples of every table against the plain rules. Every other one is crowded onto a few
/// lines, where mills, double mills and blocked sides are common.
fn assert_verdicts_follow(rules: MillRules, each: u8, together: u8) {
    let (_cache, folder, totals) = solved(rules, options(each, together, 18));
    let (mut solution, mut random) = (Solution::open(&folder), fastrand::Rng::with_seed(7));
    let lines = Vec::from_iter(rules.grid().lines());
    let mut seen = [0; 3];
    for total in totals.iter().filter(|total| total.table.claim == Claim::Lost) {
        let material = total.table.material;
        // With few pieces in hand, each sample costs many searches.
        for sample in 0..if (1..=3).contains(&material.hands) { 10 } else { 40 } {
            let mut state = random_state(&mut random, material);
            if sample % 2 == 0 {
                let point = random.choice(Vec::from_iter(Points::ALL)).unwrap();
                let cross = lines.iter().filter(|line| line.has(point)).flat_map(|&line| line);
                let near =
                    cross.filter(|&other| other != point).chain(state.mover & !Points::of(point));
                state.mover = near.fold(Points::NONE, |set, point| {
                    if set.size() < material.mover.into() { set | Points::of(point) } else { set }
                });
                if state.mover.size() < material.mover.into()
                    || !(state.mover & state.waiting).is_empty()
                {
                    continue;
                }
            }
            let expected = from_next(rules, state, |next| value(&mut solution, next));
            assert_eq!(value(&mut solution, state), expected, "{state:?}");
            seen[expected.0 as usize] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}

#[test]
fn distances_that_are_stored_alike_are_told_apart() {
    let (_cache, folder, _) = solved(WALKING, options(5, 9, 0));
    let (mut solution, mut random) = (Solution::open(&folder), fastrand::Rng::with_seed(2));
    // A second reader has not narrowed down the same distances.
    let (mut other, mut seen) = (Solution::open(&folder), HashSet::new());
    for (mover, waiting) in [(4, 5), (5, 4), (4, 4)].into_iter().cycle().take(1500) {
        let state = random_state(&mut random, Material { hands: 0, mover, waiting });
        let found = value(&mut solution, state);
        assert_eq!(found, from_next(WALKING, state, |next| value(&mut other, next)), "{state:?}");
        seen.extend(found.1);
    }
    assert!((1..=14).all(|distance| seen.contains(&distance)), "{seen:?}");
}

#[test]
fn verdicts_follow_from_the_next_turn_when_two_mills_take_two() {
    assert_verdicts_follow(changed(TOURNAMENT, |rules| rules.double = Double::Two), 5, 10);
}

#[test]
fn verdicts_follow_from_the_next_turn_without_flying() {
    assert_verdicts_follow(
        changed(MOLLE, |rules| (rules.flying, rules.double) = (false, Double::Two)),
        5,
        8,
    );
}

#[test]
fn verdicts_follow_from_the_next_turn_with_diagonals_where_a_slide_can_take_two() {
    assert_verdicts_follow("twelve double=two flying=off".parse().unwrap(), 5, 9);
}

#[test]
fn rules_with_early_sliding_are_refused_before_anything_is_written() {
    let cache = tempfile::tempdir().unwrap();
    let folder = crate::Folder::new(cache.path(), "lasker".parse().unwrap());
    let refusal = folder.solve(options(3, 6, 0), &Default::default(), &mut |_| ());
    assert!(matches!(refusal, Err(SolutionError::EarlySlide)));
    assert_eq!(cache.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_position_that_is_not_valid_has_no_verdict() {
    let cache = tempfile::tempdir().unwrap();
    let mut solution = Solution::open(&crate::Folder::new(cache.path(), MOLLE));
    let valid =
        State { mover: Points(0b111), waiting: Points(0b111 << 8), mover_hand: 0, waiting_hand: 0 };
    for state in [
        State { waiting: valid.mover, ..valid },
        State { mover: Points(0b111 << 23), ..valid },
        State { waiting: Points(1 << 8), ..valid },
        State { waiting_hand: 1, ..valid },
        State { mover_hand: 2, ..valid },
        State { mover_hand: 255, waiting_hand: 255, ..valid },
    ] {
        assert!(
            matches!(solution.verdict(state.board()), Err(SolutionError::InvalidPosition)),
            "{state:?}"
        );
    }
    assert_eq!(value(&mut solution, State { mover: Points(0b11), ..valid }), (Wdl::Loss, Some(0)));
}

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use sowmill::MillRules;
use sowmill::engine::Stop;
use sowmill::engine::mill::Cpu;
use sowmill::engine::mill::solution::{
    Claim, Folder, Material, Solution, SolutionError, SolveOptions,
};

use crate::{MOLLE, TOURNAMENT, WALKING, changed, options, solve, solved};
use sowmill_test_support::plain::random_state;

fn contents(folder: &Folder) -> BTreeMap<PathBuf, Vec<u8>> {
    let files = fs::read_dir(folder.path()).unwrap().map(Result::unwrap);
    files.map(|file| (file.file_name().into(), fs::read(file.path()).unwrap())).collect()
}

#[test]
fn the_portable_path_and_any_number_of_threads_give_the_same_files() {
    let (_one, fast, _) = solved(TOURNAMENT, options(4, 7, 18));
    let portable = SolveOptions { cpu: Cpu::PORTABLE, threads: 1, ..options(4, 7, 18) };
    let (_other, portable, _) = solved(TOURNAMENT, portable);
    assert!(contents(&fast) == contents(&portable));
}

#[test]
fn a_stopped_solve_goes_on_where_it_was() {
    let options = options(4, 7, 18);
    let (_cache, whole, all) = solved(MOLLE, options);
    let cache = tempfile::tempdir().unwrap();
    let (folder, stop) = (Folder::new(cache.path(), MOLLE), Stop::default());
    let (before, mut reached) = (folder.estimate(options), 0.0);
    let stopped = folder.solve(options, &stop, &mut |progress| {
        if folder.path().join("03-1v2.lost").exists() {
            reached = progress.done;
            stop.set();
        }
    });
    assert!(matches!(stopped, Err(SolutionError::Stopped)));
    assert!(folder.estimate(options).time < before.time / 2);
    fs::write(folder.path().join("unfinished"), "what a kill leaves").unwrap();

    let mut shares = Vec::new();
    let mut checks = 0;
    let rest = folder.solve(options, &Stop::default(), &mut |progress| match progress.checking {
        Some(_) => checks += 1,
        None => shares.push(progress.done),
    });
    assert!(checks > 0);
    assert!(all.ends_with(&rest.unwrap()));
    assert!(shares.is_sorted());
    assert!(reached > 0.5 && shares.iter().any(|share| (0.5..1.0).contains(share)));
    assert_eq!(shares.last(), Some(&1.0));
    assert!(contents(&folder) == contents(&whole));
    assert_eq!(solve(&folder, options), []);
}

#[test]
fn a_damaged_file_is_named_and_never_gives_a_wrong_verdict() {
    let (_cache, folder, _) = solved(MOLLE, options(3, 6, 0));
    let path = folder.path().join("00-3v3.lost");
    let (bytes, mut random) = (fs::read(&path).unwrap(), fastrand::Rng::with_seed(3));
    let material = Material { hands: 0, mover: 3, waiting: 3 };
    let states = Vec::from_iter((0..300).map(|_| random_state(&mut random, material).board()));
    let read =
        |solution: &mut Solution, state| Ok((solution.verdict(state)?, solution.distance(state)?));
    let mut solution = Solution::open(&folder);
    let right = Vec::from_iter(states.iter().map(|&state| read(&mut solution, state).unwrap()));
    for at in (0..100).step_by(7).chain((100..bytes.len()).step_by(997)) {
        let mut changed = bytes.clone();
        changed[at] ^= 4;
        for damaged in [&changed[..], &bytes[..at]] {
            fs::write(&path, damaged).unwrap();
            let (mut solution, mut named) = (Solution::open(&folder), false);
            for (&state, right) in states.iter().zip(&right) {
                match read(&mut solution, state) {
                    Err(SolutionError::Damaged(found)) => named |= found == path,
                    found => assert_eq!(found.unwrap(), *right),
                }
            }
            assert!(named, "byte {at}");
        }
    }
    fs::remove_file(&path).unwrap();
    let missing = Solution::open(&folder).verdict(states[0]);
    assert!(matches!(missing, Err(SolutionError::Missing(found)) if found == path));
}

#[test]
fn solving_again_repairs_only_the_file_that_is_damaged() {
    let options = options(4, 7, 18);
    let (_cache, folder, _) = solved(TOURNAMENT, options);
    let whole = contents(&folder);
    for name in ["00-3v3.lost", "00-3v4.lost", "03-2v2.lost"] {
        let mut bytes = whole[&PathBuf::from(name)].clone();
        *bytes.last_mut().unwrap() ^= 1;
        fs::write(folder.path().join(name), bytes).unwrap();
        let tables = solve(&folder, options).into_iter().map(|total| total.table);
        let kept = tables.filter(|table| table.claim == Claim::Lost && table.material.hands != 1);
        assert_eq!(Vec::from_iter(kept.map(|table| table.to_string())), [name]);
        assert!(contents(&folder) == whole, "{name}");
    }
}

#[test]
fn a_file_of_other_rules_is_refused() {
    let (cache, molle, _) = solved(MOLLE, options(3, 6, 0));
    let tournament = Folder::new(cache.path(), TOURNAMENT);
    fs::rename(molle.path(), tournament.path()).unwrap();
    let material = Material { hands: 0, mover: 3, waiting: 3 };
    let state = random_state(&mut fastrand::Rng::with_seed(1), material).board();
    assert!(matches!(Solution::open(&tournament).verdict(state), Err(SolutionError::Damaged(_))));
}

#[test]
fn nobody_else_solves_or_deletes_during_a_solve() {
    let cache = tempfile::tempdir().unwrap();
    let (folder, options) = (Folder::new(cache.path(), MOLLE), options(3, 6, 0));
    let mut refusals = Vec::new();
    let mut intrude = |_| {
        let second =
            Folder::new(cache.path(), TOURNAMENT).solve(options, &Stop::default(), &mut |_| ());
        refusals.extend([second.err(), folder.delete().err()]);
    };
    folder.solve(options, &Stop::default(), &mut intrude).unwrap();
    assert!(
        refusals.len() >= 4
            && refusals.iter().all(|error| matches!(error, Some(SolutionError::Busy)))
    );
}

#[test]
fn a_solution_is_listed_with_its_size_until_it_is_deleted() {
    let (cache, folder, _) =
        solved(changed(TOURNAMENT, |rules| rules.quiet = 40), options(3, 6, 0));
    let listed = Vec::from_iter(
        Folder::all(cache.path()).iter().map(|found| (found.rules(), found.status())),
    );
    assert_eq!(listed, [(TOURNAMENT, folder.status())]);
    assert!(!folder.status().solved);
    assert_eq!(folder.status().bytes, contents(&folder).values().flatten().count() as u64);
    folder.delete().unwrap();
    assert!(Folder::all(cache.path()).is_empty());
}

#[test]
fn too_little_disk_or_memory_is_said_before_the_start() {
    let cache = tempfile::tempdir().unwrap();
    let folder = Folder::new(&cache.path().join("not yet made"), MOLLE);
    let mut estimate = folder.estimate(SolveOptions::default());
    let (disk, memory) = (estimate.working_disk, estimate.memory);
    assert!(estimate.fits(Some(disk), Some(memory)).is_ok());
    assert!(matches!(
        estimate.fits(Some(disk - 1), None),
        Err(SolutionError::TooLittleDisk { .. })
    ));
    assert!(matches!(
        estimate.fits(None, Some(memory - 1)),
        Err(SolutionError::TooLittleMemory { .. })
    ));
    estimate.working_disk = u64::MAX;
    assert!(matches!(folder.check_room(&estimate), Err(SolutionError::TooLittleDisk { .. })));
}

#[test]
fn a_forged_file_gets_an_answer_or_an_error_and_no_panic() {
    let mut random = fastrand::Rng::with_seed(5);
    let mut bytes = |length| Vec::from_iter((0..length).map(|_| random.u8(..)));
    let answers: usize =
        (0..200).map(|length| sowmill_test_support::forged::read(&bytes(length))).sum();
    assert!((100..700).contains(&answers), "{answers}");
}

/// Tables as releases wrote them, whose solutions must stay usable: the rules, the pieces of each
/// side, and the file. The two versions round the distances of four against four differently.
const FROZEN: [(MillRules, u8, &[u8]); 4] = [
    (MOLLE, 3, include_bytes!("../data/solution-1/00-3v3.lost")),
    (MOLLE, 3, include_bytes!("../data/solution-2/00-3v3.lost")),
    (WALKING, 4, include_bytes!("../data/solution-1/walking-00-4v4.lost")),
    (WALKING, 4, include_bytes!("../data/solution-2/walking-00-4v4.lost")),
];

#[test]
fn a_frozen_table_of_each_version_is_kept_built_on_and_read_like_a_new_one() {
    let mut random = fastrand::Rng::with_seed(1);
    for (rules, each, bytes) in FROZEN {
        let (options, name) = (options(each, 2 * each, 4), format!("00-{each}v{each}.lost"));
        let (_cache, fresh, _) = solved(rules, options);
        let cache = tempfile::tempdir().unwrap();
        let (folder, mut expected) = (Folder::new(cache.path(), rules), contents(&fresh));
        fs::create_dir(folder.path()).unwrap();
        fs::write(folder.path().join(&name), bytes).unwrap();
        solve(&folder, options);
        expected.insert(name.into(), bytes.to_vec());
        assert!(contents(&folder) == expected);

        let mut solutions = [folder, fresh].map(|at| Solution::open(&at));
        let mut distances = BTreeSet::new();
        for _ in 0..2000 {
            let material = Material { hands: 0, mover: each, waiting: each };
            let board = random_state(&mut random, material).board();
            let [old, new] = solutions.each_mut().map(|solution| {
                (solution.verdict(board).unwrap(), solution.distance(board).unwrap())
            });
            assert_eq!(old, new);
            distances.extend(old.1);
        }
        assert!(distances.len() > 8, "{distances:?}");
    }
}

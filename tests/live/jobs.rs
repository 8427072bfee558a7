//! Work on other threads.

use std::sync::{Arc, mpsc};

use sowmill::jobs::{Crash, Job, Worker};

#[test]
fn a_thread_that_panics_is_not_taken_for_one_that_finished() {
    let job = Job::<u8, u8>::start(Arc::new(|| ()), |_, report| {
        report(1);
        panic!("out of {}", "seeds")
    });
    assert_eq!(job.wait(), Err(Crash("out of seeds".into())));
}

#[test]
fn a_worker_keeps_its_state_between_jobs_and_makes_it_anew_after_a_panic() {
    let worker = Worker::start(Arc::new(|| ()), || 0);
    let count = || {
        worker.run(|count, _| {
            *count += 1;
            *count
        })
    };
    assert_eq!([count().wait(), count().wait()], [Ok(1), Ok(2)]);
    assert_eq!(worker.run(|_, _| panic!("broken")).wait(), Err::<(), _>(Crash("broken".into())));
    assert_eq!(count().wait(), Ok(1));
}

#[test]
fn a_long_job_lets_others_have_their_turn_and_ends_when_it_is_dropped() {
    let worker = Worker::start(Arc::new(|| ()), || ());
    let endless = worker.run_in_steps::<(), ()>(|(), _, _| None);
    assert_eq!(worker.run(|(), _| 7).wait(), Ok(7));
    drop(endless);
    worker.barrier().wait();
}

#[test]
fn work_that_nobody_waits_for_is_still_done_and_knows_it() {
    let worker = Worker::start(Arc::new(|| ()), || ());
    let (open, gate) = mpsc::channel::<()>();
    let (tell, told) = mpsc::channel();
    worker.run(move |(), _| gate.recv());
    drop(worker.run(move |(), stop| tell.send(stop.is_set())));
    drop(open);
    assert_eq!(told.recv(), Ok(true));
}

package dev.forkbound.core.internal.check;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;

/** Replays known paths on two threads at once. A race is a matter of luck, so no seed can make it repeat. */
final class ThreadCheck<S> {
    private final CheckedInstance<S> subject;
    private final long quota;

    /** Each thread goes on until the other has made its quota too, so they overlap however they are scheduled. */
    private final CountDownLatch unfinished = new CountDownLatch(2);

    private ThreadCheck(CheckedInstance<S> subject, long quota) {
        this.subject = subject;
        this.quota = quota;
    }

    static <S> void run(CheckedInstance<S> subject, List<List<PathStep<S>>> paths, long states) {
        ThreadCheck<S> race = new ThreadCheck<>(subject, states / 2);
        FutureTask<Optional<Violation>> rival = new FutureTask<>(() -> race.replay(Lists.reverse(paths)));
        Thread thread = new Thread(rival, "forkbound-check");
        thread.start();
        Optional<Violation> symptom;
        try {
            symptom = race.replay(paths);
        } finally {
            Uninterruptibles.joinUninterruptibly(thread);
        }
        symptom = symptom.or(() -> Futures.getUnchecked(rival));
        if (symptom.isPresent()) {
            throw symptom.get().blame(Fault.THREADS, "when two threads play at once");
        }
    }

    private Optional<Violation> replay(List<List<PathStep<S>>> paths) {
        try {
            long made = 0;
            for (List<PathStep<S>> path : Iterables.cycle(paths)) {
                follow(path);
                if (made <= quota && made + path.size() > quota) {
                    unfinished.countDown();
                }
                made += path.size();
                if (unfinished.getCount() == 0) {
                    break;
                }
            }
            return Optional.empty();
        } catch (Violation symptom) {
            return Optional.of(symptom);
        } finally {
            // However this thread ends, the other must not wait for it.
            unfinished.countDown();
            unfinished.countDown();
        }
    }

    private void follow(List<PathStep<S>> path) {
        S state = subject.start();
        S spare = null;
        path.get(0).expect(state, subject);
        for (PathStep<S> at : path.subList(1, path.size())) {
            S next = subject.apply(state, at.path(), spare);
            at.expect(next, subject);
            spare = state;
            state = next;
        }
    }
}

package dev.forkbound.core.internal.spi.profile;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Longs;
import dev.forkbound.core.LockedPuzzle;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class WaitsTest {
    private final LockedPuzzle puzzle = new LockedPuzzle();

    /** The calling thread is a second worker, so one that waits is half of them. */
    private static Waits waitsOf(Runnable work, Thread.State state) {
        return waitsBeside(work, state, Thread.currentThread().getId());
    }

    private static Waits waitsBeside(Runnable work, Thread.State state, long... otherWorkers) {
        Thread worker = new Thread(work);
        worker.start();
        while (worker.getState() != state) {
            Thread.yield();
        }
        Waits.Tally tally = new Waits.Tally();
        tally.lookAt(Longs.concat(new long[] {worker.getId()}, otherWorkers));
        return tally.waits();
    }

    @Test
    void waitForAMonitorIsFoundAtItsPlace() {
        synchronized (puzzle.monitor) {
            Waits waits = waitsOf(puzzle::enterMonitor, Thread.State.BLOCKED);

            assertThat(waits.locked()).isEqualTo(0.5);
            assertThat(waits.place()).contains("LockedPuzzle.enterMonitor, in LockedPuzzle.java line");
        }
    }

    @Test
    void waitForALockIsFoundAtItsPlace() {
        puzzle.lock.lock();
        Waits waits = waitsOf(puzzle::takeLock, Thread.State.WAITING);
        puzzle.lock.unlock();

        assertThat(waits.locked()).isEqualTo(0.5);
        assertThat(waits.place()).contains("LockedPuzzle.takeLock");
    }

    @Test
    void waitThatNoOtherWorkerCausesIsNoLock() {
        Semaphore own = new Semaphore(0);
        Waits parked = waitsBeside(() -> puzzle.await(own), Thread.State.WAITING);
        own.release();
        assertThat(parked).isEqualTo(new Waits(0, "", 1));

        synchronized (puzzle.monitor) {
            assertThat(waitsBeside(puzzle::enterMonitor, Thread.State.BLOCKED)).isEqualTo(new Waits(0, "", 1));
        }
    }

    @Test
    void waitInsideTheEngineIsNotThePuzzles() {
        Semaphore gate = new Semaphore(0);
        Waits waits = waitsOf(() -> gate.acquireUninterruptibly(), Thread.State.WAITING);
        gate.release();

        assertThat(waits).isEqualTo(Waits.NONE);
    }
}

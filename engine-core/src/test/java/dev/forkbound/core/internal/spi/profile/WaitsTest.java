package dev.forkbound.core.internal.spi.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.core.LockedPuzzle;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class WaitsTest {
    private final LockedPuzzle puzzle = new LockedPuzzle();

    private static Waits waitsOf(Runnable work, Thread.State state) {
        Thread worker = new Thread(work);
        worker.start();
        while (worker.getState() != state) {
            Thread.yield();
        }
        Waits.Tally tally = new Waits.Tally();
        tally.lookAt(worker.getId());
        return tally.waits();
    }

    @Test
    void waitForAMonitorIsFoundAtItsPlace() {
        synchronized (puzzle.monitor) {
            Waits waits = waitsOf(puzzle::enterMonitor, Thread.State.BLOCKED);

            assertThat(waits.locked()).isEqualTo(1);
            assertThat(waits.place()).contains("LockedPuzzle.enterMonitor, in LockedPuzzle.java line");
        }
    }

    @Test
    void waitForALockIsFoundAtItsPlace() {
        puzzle.lock.lock();
        Waits waits = waitsOf(puzzle::takeLock, Thread.State.WAITING);
        puzzle.lock.unlock();

        assertThat(waits.locked()).isEqualTo(1);
        assertThat(waits.place()).contains("LockedPuzzle.takeLock");
    }

    @Test
    void waitInsideTheEngineIsNotThePuzzles() {
        Semaphore gate = new Semaphore(0);
        Waits waits = waitsOf(() -> gate.acquireUninterruptibly(), Thread.State.WAITING);
        gate.release();

        assertThat(waits).isEqualTo(Waits.NONE);
    }
}

package dev.forkbound.core;

import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.ReentrantLock;

/** Stands for a puzzle's code that takes locks. It is outside the engine's packages, as a puzzle is. */
public final class LockedPuzzle {
    public final Object monitor = new Object();
    public final ReentrantLock lock = new ReentrantLock();

    public void enterMonitor() {
        synchronized (monitor) {
            monitor.notifyAll();
        }
    }

    public void takeLock() {
        lock.lock();
        lock.unlock();
    }

    public void await(Semaphore own) {
        own.acquireUninterruptibly();
    }
}

package dev.forkbound.examples.tutorial;

/** A state: the items before {@code next} have been taken or left. */
final class Bag {
    private int next;
    private int room;
    private long worth;

    Bag set(int next, int room, long worth) {
        this.next = next;
        this.room = room;
        this.worth = worth;
        return this;
    }

    int next() {
        return next;
    }

    int room() {
        return room;
    }

    long worth() {
        return worth;
    }
}

package dev.forkbound.cluster.internal.schedule;

import dev.forkbound.core.internal.tree.Branch;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The open branches of a round. At every moment each is either unclaimed or held by exactly one {@link Seat}. */
final class Deck {
    private final Collection<Seat> seats;
    private final List<Branch> unclaimed;

    /** Each seat keeps those of its branches from the last round that are still open. */
    Deck(List<Branch> open, Collection<Seat> seats) {
        this.seats = seats;
        Set<Branch> others = new HashSet<>(open);
        for (Seat seat : seats) {
            seat.branches.removeIf(branch -> !others.remove(branch));
        }
        this.unclaimed = new ArrayList<>(others);
    }

    void takeBack(Seat seat) {
        unclaimed.addAll(seat.branches);
        seat.branches.clear();
    }

    /**
     * If a branch is unclaimed or one of these seats has none, deals all that they have like cards, so that each gets
     * some of every depth. Whoever had work is first in line, and so goes on where it was.
     *
     * @return how many got work that another had held
     */
    int deal(List<Seat> idle) {
        int holders =
                (int) idle.stream().filter(seat -> !seat.branches.isEmpty()).count();
        if (unclaimed.isEmpty() && holders == idle.size()) {
            return 0;
        }
        idle.sort(Comparator.comparing(seat -> seat.branches.isEmpty()));
        idle.forEach(this::takeBack);
        Collections.sort(unclaimed);
        for (int i = 0; i < unclaimed.size(); i++) {
            idle.get(i % idle.size()).branches.add(unclaimed.get(i));
        }
        int served = Math.min(idle.size(), unclaimed.size());
        unclaimed.clear();
        return holders == 0 ? 0 : served - holders;
    }

    boolean isSpent() {
        return unclaimed.isEmpty() && seats.stream().allMatch(seat -> seat.branches.isEmpty());
    }

    List<Branch> open() {
        List<Branch> open = new ArrayList<>(unclaimed);
        seats.forEach(seat -> open.addAll(seat.branches));
        return open;
    }
}

package dev.forkbound.cluster.internal.schedule;

import dev.forkbound.core.internal.spi.work.Branch;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The open branches of a round. At every moment each is either unclaimed or held by exactly one {@link Assignment}. */
final class BranchPool {
    private final Collection<Assignment> assignments;
    private final List<Branch> unclaimed;

    /** Each assignment keeps those of its branches from the last round that are still open. */
    BranchPool(List<Branch> open, Collection<Assignment> assignments) {
        this.assignments = assignments;
        Set<Branch> others = new HashSet<>(open);
        for (Assignment assignment : assignments) {
            assignment.branches.removeIf(branch -> !others.remove(branch));
        }
        this.unclaimed = new ArrayList<>(others);
    }

    void takeBack(Assignment assignment) {
        unclaimed.addAll(assignment.branches);
        assignment.branches.clear();
    }

    /**
     * If a branch is unclaimed or one of these assignments has none, shares out all that they have in turn, so that each gets
     * some of every depth. Whoever had work is first in line, and so goes on where it was.
     *
     * @return how many got work that another had held
     */
    int deal(List<Assignment> idle) {
        int holders = (int) idle.stream()
                .filter(assignment -> !assignment.branches.isEmpty())
                .count();
        if (unclaimed.isEmpty() && holders == idle.size()) {
            return 0;
        }
        idle.sort(Comparator.comparing(assignment -> assignment.branches.isEmpty()));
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
        return unclaimed.isEmpty() && assignments.stream().allMatch(assignment -> assignment.branches.isEmpty());
    }

    List<Branch> open() {
        List<Branch> open = new ArrayList<>(unclaimed);
        assignments.forEach(assignment -> open.addAll(assignment.branches));
        return open;
    }
}

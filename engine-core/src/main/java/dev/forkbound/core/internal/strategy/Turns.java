package dev.forkbound.core.internal.strategy;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;

/**
 * Divides time, or nodes, among some members by their weights. Each is owed its share of all that is spent, less what it has had, and
 * whoever is owed the most goes next. So no member falls behind its share by more than a few turns.
 *
 * @param <M> a member
 */
final class Turns<M> {
    private final Map<M, Long> owed = new HashMap<>();
    private final Map<M, Long> spent = new HashMap<>();

    long spent(M member) {
        return spent.getOrDefault(member, 0L);
    }

    long owed(M member) {
        return owed.getOrDefault(member, 0L);
    }

    /** Returns whose turn it is. Among equals the earliest goes first. */
    M next(Collection<M> members) {
        return Collections.max(members, Comparator.comparingLong(this::owed));
    }

    /** Takes in a member's turn. */
    void record(M member, long length, Map<M, Double> weights) {
        double sum = 0;
        for (double weight : weights.values()) {
            sum += weight;
        }
        for (Map.Entry<M, Double> each : weights.entrySet()) {
            owed.put(each.getKey(), owed(each.getKey()) + Math.round((double) length * each.getValue() / sum));
        }
        owed.put(member, owed(member) - length);
        spent.put(member, spent(member) + Math.max(1, length));
    }
}

package dev.forkbound.core.internal.strategy;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * Divides time among some members by their weights. Each is owed its share of all the time that passes, less what it has had, and
 * whoever is owed the most goes next. So no member falls behind its share by more than a few turns.
 *
 * @param <M> a member
 */
final class Turns<M> {
    /** A member has gained <i>lately</i> until it has had this many times the time that it had had by its last gain. */
    static final int PATIENCE = 4;

    private static final class Account {
        long owed;
        long spent;
        long spentByLastGain;
    }

    private final Map<M, Account> accounts = new LinkedHashMap<>();

    /** Adds a member. Among equals the earliest goes first. */
    void add(M member) {
        accounts.put(member, new Account());
    }

    void remove(M member) {
        accounts.remove(member);
    }

    private Account accountOf(M member) {
        return requireNonNull(accounts.get(member));
    }

    Set<M> members() {
        return accounts.keySet();
    }

    long spent(M member) {
        return accountOf(member).spent;
    }

    boolean hasGainedLately(M member) {
        return accountOf(member).spent < PATIENCE * accountOf(member).spentByLastGain;
    }

    /** Returns whose turn it is, among those with a weight. One that has had none goes first. */
    M next(Map<M, Double> weights) {
        return Collections.max(weights.keySet(), this::compareClaims);
    }

    private int compareClaims(M a, M b) {
        return Long.compare(claimOf(a), claimOf(b));
    }

    private long claimOf(M member) {
        return spent(member) == 0 ? Long.MAX_VALUE : accountOf(member).owed;
    }

    /** Takes in a member's turn, and whether it gained anything. */
    void record(M member, long nanos, boolean gained, Map<M, Double> weights) {
        double sum = 0;
        for (double weight : weights.values()) {
            sum += weight;
        }
        for (Map.Entry<M, Double> each : weights.entrySet()) {
            accountOf(each.getKey()).owed += (long) (nanos * each.getValue() / sum);
        }
        Account account = accountOf(member);
        account.owed -= nanos;
        account.spent += Math.max(1, nanos);
        account.spentByLastGain = gained ? account.spent : account.spentByLastGain;
    }
}

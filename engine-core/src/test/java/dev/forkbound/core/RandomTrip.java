package dev.forkbound.core;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A random acyclic graph in which each move gains something and uses or refills up to four resources. A move needs enough
 * of each, so more left never hurts, and the key says so. The bound is true and loose, and the guidance is noise.
 *
 * @param lie whether the key gives the first resource the wrong way round
 */
record RandomTrip(Sense sense, int resources, List<List<Leg>> legs, long[] mostGain, long noise, boolean lie)
        implements SearchProblem<RandomTrip.Stop>, Evaluator<RandomTrip.Stop> {
    record Leg(int to, int gain, int[] use) {}

    record Stop(int node, long gained, List<Integer> left) {}

    static RandomTrip of(int nodes, long seed, boolean lie) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        int resources = (int) (seed % 5);
        List<List<Leg>> legs = new ArrayList<>();
        for (int node = 0; node < nodes; node++) {
            List<Leg> own = new ArrayList<>();
            for (int count = node == nodes - 1 ? 0 : 2 + random.nextInt(2); count > 0; count--) {
                own.add(new Leg(
                        Math.min(nodes - 1, node + 1 + random.nextInt(3)),
                        random.nextInt(12) - 2,
                        random.ints(resources, -1, 4).toArray()));
            }
            legs.add(own);
        }
        long[] mostGain = new long[nodes];
        for (int node = nodes - 2; node >= 0; node--) {
            mostGain[node] = Math.max(
                            0,
                            legs.get(node).stream()
                                    .mapToLong(leg -> leg.gain + mostGain[leg.to])
                                    .max()
                                    .orElseThrow())
                    + random.nextInt(3);
        }
        return new RandomTrip(
                random.nextBoolean() ? Sense.MAXIMIZE : Sense.MINIMIZE,
                resources,
                legs,
                mostGain,
                random.nextLong(),
                lie);
    }

    Instance<Stop> instance() {
        return Instance.optimizing(this, this);
    }

    @Override
    public Stop start() {
        return new Stop(0, 0, Collections.nCopies(resources, legs.size() * 2 / 3));
    }

    @Override
    public void moves(Stop stop, Moves out) {
        for (int move = 0; move < legs.get(stop.node).size(); move++) {
            if (apply(stop, move, null).left.stream().allMatch(amount -> amount >= 0)) {
                out.add(move);
            }
        }
    }

    @Override
    public Stop apply(Stop stop, int move, Stop spare) {

        Leg leg = legs.get(stop.node).get(move);
        List<Integer> left = IntStream.range(0, resources)
                .mapToObj(i -> stop.left.get(i) - leg.use[i])
                .toList();
        return new Stop(leg.to, stop.gained + leg.gain, left);
    }

    @Override
    public boolean isSolution(Stop stop) {
        return stop.node == legs.size() - 1 || (stop.node + noise) % 11 == 0;
    }

    /** Some states have no key, and some have more resources than the first few suggest. */
    @Override
    public void key(Stop stop, Key out) {
        if ((stop.node + noise) % 7 == 0) {
            return;
        }
        out.add(stop.node);
        for (int i = 0; i < resources; i++) {
            if (i % 2 == 1) {
                out.lessIsBetter(-stop.left.get(i));
            } else {
                out.moreIsBetter(lie && i == 0 ? -stop.left.get(i) : stop.left.get(i));
            }
        }
        if (stop.node == legs.size() - 2) {
            out.moreIsBetter(stop.gained);
        }
    }

    /** It has no such limit, but half of the trips do not say so. */
    @Override
    public boolean limitsMoves() {
        return (noise & 4) == 0;
    }

    @Override
    public long value(Stop stop) {
        return sense == Sense.MAXIMIZE ? stop.gained : -stop.gained;
    }

    @Override
    public long bound(Stop stop) {
        return value(stop) + (sense == Sense.MAXIMIZE ? mostGain[stop.node] : -mostGain[stop.node]);
    }

    @Override
    public long guidance(Stop stop) {
        return noise % 2 == 0 ? -bound(stop) : noise * (stop.gained + 31L * stop.node);
    }
}

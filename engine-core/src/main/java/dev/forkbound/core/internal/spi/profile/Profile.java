package dev.forkbound.core.internal.spi.profile;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * All that was learnt about one search.
 *
 * @param finished whether any run finished. If none did, the answer and its moves are the best that one found
 * @param strategy the one that ended the last run on the most threads
 * @param improvement when that run last improved its best value, if it did
 * @param timeline that of the last run on the most threads
 * @param diagnosis empty if an interrupt cut the profile short
 */
public record Profile(
        boolean finished,
        Optional<BigInteger> answer,
        List<Integer> moves,
        String strategy,
        Optional<Improvement> improvement,
        Scaling scaling,
        Timeline timeline,
        SampleReport report,
        List<Finding> diagnosis) {
    /** Returns the projection, with the serial work that the timed runs showed. */
    public Projection projection() {
        return report.projection().withSerialShare(scaling.base().serialShare());
    }

    /** Returns why the projection is not to be shown, if it is not. */
    public Optional<String> whyNoProjection() {
        return projection().objection(scaling);
    }

    /** A better solution: how long into a run it came, and which strategy found it. */
    public record Improvement(double seconds, String strategy) {}
}

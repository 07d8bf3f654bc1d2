package dev.forkbound.core.internal.space;

import static com.google.common.base.Preconditions.checkState;

import dev.forkbound.api.internal.Definition;
import dev.forkbound.api.internal.SpaceEngine.Aim;

/** Refuses a space that lacks what a question needs, or has a setting that the question would ignore. */
final class Suitability {
    private static final String KEEP_THE_RESULT = ". Each setting returns a new space, so use what it returns";

    private Suitability() {}

    static void require(Definition<?> space, Aim aim) {
        checkState(space.moves != null, "the state space has no moves(...) yet%s", KEEP_THE_RESULT);
        if (aim == Aim.REPLAY) {
            return;
        }
        checkState(
                aim == Aim.BEST || space.goal != null || space.goalState != null,
                "the state space has no goal(...) or goalState(...) yet%s",
                KEEP_THE_RESULT);
        checkState(
                aim == Aim.CHEAPEST || space.maxCost == null,
                "maxCost(...) is only for cheapest, allCheapest and explore. Here, keep the cost in the state");
        checkState(aim == Aim.COUNT || space.modulus == null, "modulo(...) is only for count");
        checkState(aim == Aim.COUNT || !space.amountsAreWays, "amountsAreWays() is only for count");
        checkState(
                aim != Aim.COUNT || space.decimals == null, "decimals(...) is not for count, whose numbers are whole");
        checkState(
                aim == Aim.BEST || (space.gainAtMost == null && space.realGainAtMost == null),
                "gainAtMost(...) is only for best");
        checkState(
                aim != Aim.BEST || (space.estimate == null && space.realEstimate == null),
                "estimate(...) may be too low, so best cannot use it. Give gainAtMost(...), which may be too high");
        checkState(
                space.decimals != null || (space.realEstimate == null && space.realGainAtMost == null),
                "a real estimate needs decimals(...), which says how many decimal places count");
        checkState(
                space.movesBack == null
                        || (aim == Aim.CHEAPEST
                                && space.goalState != null
                                && space.key == null
                                && space.maxMoves == Integer.MAX_VALUE),
                "movesBack(...) is only for the cheapest route to a goalState(...), with no key(...) or maxMoves(...)");
    }
}

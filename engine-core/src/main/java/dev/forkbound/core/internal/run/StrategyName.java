package dev.forkbound.core.internal.run;

import dev.forkbound.core.internal.tree.Question;
import java.util.Locale;

/** The strategies that can be asked for. It mirrors the public enum, which this package may not depend on. */
public enum StrategyName {
    AUTO,
    DEPTH_FIRST,
    BEST_FIRST,
    BEAM,
    BREADTH_FIRST;

    /** Returns its name in checkpoints and messages. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the one with a label. */
    public static StrategyName of(String label) {
        return valueOf(label.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    /** Whether it can answer a question. */
    public boolean canAnswer(Question<?> question) {
        return switch (this) {
            case AUTO, DEPTH_FIRST -> true;
            case BEST_FIRST -> !question.isCount();
            case BREADTH_FIRST -> question.isCountByKey();
            case BEAM -> !question.isCount() && !question.isCheapest();
        };
    }
}

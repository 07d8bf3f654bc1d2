package dev.forkbound.core.internal.run;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** What the user should know of a search that goes on all the same. Each thing is said once. */
public final class Warnings {
    private final Set<String> said = new LinkedHashSet<>();
    private final Consumer<String> listener;

    Warnings(Consumer<String> listener) {
        this.listener = listener;
    }

    /** Notes one. */
    public void add(String warning) {
        if (said.add(warning)) {
            listener.accept(warning);
        }
    }

    /** Notes that kept nodes have filled their room. */
    public void addSpentMemory() {
        add("the memory for kept nodes is spent, so the search goes on in a slower way. To give it more, raise"
                + " memoryMegabytes(...) or Java's -Xmx");
    }

    List<String> list() {
        return List.copyOf(said);
    }
}

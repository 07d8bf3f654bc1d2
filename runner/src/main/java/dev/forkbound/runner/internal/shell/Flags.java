package dev.forkbound.runner.internal.shell;

import java.util.Map;

/** The core's messages name the library's calls. On the command line they name its flags. */
public final class Flags {
    private static final Map<String, String> BY_CALL = Map.of(
            "memoryMegabytes(...)", "--memory-mb",
            "startWith(...)", "--start",
            "strategy(BEST_FIRST)", "--strategy best-first",
            "strategy(DEPTH_FIRST)", "--strategy depth-first",
            "run Check on", "run 'check' on");

    private Flags() {}

    /** Returns one of the core's messages with flags in place of calls. */
    public static String inPlaceOfCalls(String message) {
        String text = message;
        for (Map.Entry<String, String> call : BY_CALL.entrySet()) {
            text = text.replace(call.getKey(), call.getValue());
        }
        return text;
    }
}

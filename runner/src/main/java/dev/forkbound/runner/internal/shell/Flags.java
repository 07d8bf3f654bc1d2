package dev.forkbound.runner.internal.shell;

/** The core's messages name the library's calls. On the command line they name its flags. */
public final class Flags {
    private Flags() {}

    /** Returns one of the core's messages with flags in place of calls. */
    public static String inPlaceOfCalls(String message) {
        return message.replace("memoryMegabytes(...)", "--memory-mb")
                .replace("startWith(...)", "--start")
                .replace("strategy(BEST_FIRST)", "--strategy best-first")
                .replace("strategy(DEPTH_FIRST)", "--strategy depth-first")
                .replace("run Check on", "run 'check' on");
    }
}

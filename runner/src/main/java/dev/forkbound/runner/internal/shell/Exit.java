package dev.forkbound.runner.internal.shell;

/** The exit codes, from the lowest precedence to the highest. */
public enum Exit {
    OK(0),
    STOPPED(3),
    REFUSED(2),
    FAILED(1),
    INTERRUPTED(130);

    private final int code;

    Exit(int code) {
        this.code = code;
    }

    /** Returns the number that the process exits with. */
    public int code() {
        return code;
    }

    /** Returns the one that counts when both apply. */
    public Exit and(Exit other) {
        return compareTo(other) >= 0 ? this : other;
    }
}

package dev.forkbound.runner.internal.shell;

/**
 * Where a result comes from.
 *
 * @param file as it was typed
 * @param caseNumber from 1, or 0 unless the file has several cases
 */
public record Origin(String file, int caseNumber) {
    /** Returns what messages call it. */
    public String name() {
        return Document.nameOf(file) + (caseNumber == 0 ? "" : " case " + caseNumber);
    }
}

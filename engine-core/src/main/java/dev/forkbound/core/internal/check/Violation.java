package dev.forkbound.core.internal.check;

import dev.forkbound.core.internal.space.StateChangedException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Proof of a fault. It is thrown, because nothing that a faulty puzzle says afterwards can be trusted. */
final class Violation extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final Fault fault;

    /** The state at fault. */
    final transient NamedPath path;

    /** Lines for the report, usually the two values that disagree. */
    final transient List<String> evidence;

    /** The other states that the evidence rests on. */
    final transient List<NamedPath> witnesses = new ArrayList<>();

    private boolean blamed;

    Violation(Fault fault, NamedPath path, String... evidence) {
        this.fault = fault;
        this.path = path;
        this.evidence = List.of(evidence);
    }

    static Violation thrown(String method, NamedPath path, Throwable thrown) {
        if (thrown instanceof StateChangedException change) {
            Violation violation = new Violation(Fault.CHANGED_STATE, path, "Here " + change.mistake());
            violation.blamed = true;
            return violation;
        }
        String place = Arrays.stream(thrown.getStackTrace())
                .filter(frame -> frame.getModuleName() == null)
                .findFirst()
                .map(frame -> " at " + frame)
                .orElse("");
        Violation violation = new Violation(Fault.EXCEPTION, path, method + " threw " + thrown + place);
        violation.initCause(thrown);
        return violation;
    }

    Violation witnessedBy(NamedPath... others) {
        witnesses.addAll(List.of(others));
        return this;
    }

    /** Returns this finding as a mere symptom of another fault, which showed in the given circumstance. */
    Violation blame(Fault culprit, String circumstance) {
        Violation violation = suspect(culprit, circumstance);
        violation.blamed = true;
        return violation;
    }

    /** Like {@link #blame}, but open to a better diagnosis. */
    Violation suspect(Fault culprit, String circumstance) {
        if (fault == Fault.CHANGED_STATE && culprit != Fault.THREADS) {
            return this;
        }
        List<String> lines = new ArrayList<>(evidence);
        if (lines.size() == 1) {
            lines.add(0, "At first, nothing is wrong");
        }
        lines.set(lines.size() - 1, "But " + circumstance + ", " + lines.get(lines.size() - 1));
        Violation violation = new Violation(culprit, path, lines.toArray(String[]::new));
        violation.initCause(getCause());
        return violation;
    }

    boolean isBlamed() {
        return blamed;
    }

    @Override
    public String getMessage() {
        return fault.label + ": " + String.join("; ", evidence);
    }
}

package dev.forkbound.core.internal.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Proof of a fault. It is thrown, because nothing that a faulty puzzle says afterwards can be trusted. */
final class Finding extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final Fault fault;

    /** The state at fault. */
    final transient Route route;

    /** Lines for the report, usually the two values that disagree. */
    final transient List<String> evidence;

    /** The other states that the evidence rests on. */
    final transient List<Route> witnesses = new ArrayList<>();

    private boolean blamed;

    Finding(Fault fault, Route route, String... evidence) {
        this.fault = fault;
        this.route = route;
        this.evidence = List.of(evidence);
    }

    static Finding thrown(String method, Route route, Throwable thrown) {
        String place = Arrays.stream(thrown.getStackTrace())
                .filter(frame -> frame.getModuleName() == null)
                .findFirst()
                .map(frame -> " at " + frame)
                .orElse("");
        Finding finding = new Finding(Fault.EXCEPTION, route, method + " threw " + thrown + place);
        finding.initCause(thrown);
        return finding;
    }

    Finding witnessedBy(Route... others) {
        witnesses.addAll(List.of(others));
        return this;
    }

    /** Returns this finding as a mere symptom of another fault, which showed in the given circumstance. */
    Finding blame(Fault culprit, String circumstance) {
        Finding finding = suspect(culprit, circumstance);
        finding.blamed = true;
        return finding;
    }

    /** Like {@link #blame}, but open to a better diagnosis. */
    Finding suspect(Fault culprit, String circumstance) {
        List<String> lines = new ArrayList<>(evidence);
        if (lines.size() == 1) {
            lines.add(0, "At first, nothing is wrong");
        }
        lines.set(lines.size() - 1, "But " + circumstance + ", " + lines.get(lines.size() - 1));
        Finding finding = new Finding(culprit, route, lines.toArray(String[]::new));
        finding.initCause(getCause());
        return finding;
    }

    boolean isBlamed() {
        return blamed;
    }

    @Override
    public String getMessage() {
        return fault.label + ": " + String.join("; ", evidence);
    }
}

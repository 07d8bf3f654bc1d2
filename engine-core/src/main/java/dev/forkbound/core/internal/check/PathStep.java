package dev.forkbound.core.internal.check;

import java.util.List;

/** One state of a path as the plainest replay makes it. Every other way to make it must give the same observation. */
record PathStep<S>(S state, NamedPath path, Observation observation) {
    long value() {
        return observation.value();
    }

    List<Observation.Move> moves() {
        return observation.moves();
    }

    Label label() {
        return new Label(path, observation.value(), observation.key());
    }

    void expect(S remade, CheckedInstance<S> subject) {
        observation.requireSame(subject.observe(remade, path), path);
    }

    /** Looks at this very state again, and suspects a fault if it has changed. */
    void expectUnchanged(CheckedInstance<S> subject, Fault fault, String circumstance) {
        try {
            expect(state, subject);
        } catch (Violation change) {
            throw change.suspect(fault, circumstance);
        }
    }
}

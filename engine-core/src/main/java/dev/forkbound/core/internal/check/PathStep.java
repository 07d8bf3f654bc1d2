package dev.forkbound.core.internal.check;

/** One state of a path as the plainest replay makes it. Every other way to make it must give the same observation. */
record PathStep<S>(S state, NamedPath path, Observation observation) {
    void expect(S remade, CheckedInstance<S> subject) {
        observation.requireSame(subject.observe(remade, path), path);
    }
}

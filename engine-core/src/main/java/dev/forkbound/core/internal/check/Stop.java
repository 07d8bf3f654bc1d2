package dev.forkbound.core.internal.check;

/** One state of a path as the plainest replay makes it. Every other way to make it must give the same look. */
record Stop<S>(S state, Route route, Look look) {
    void expect(S remade, Subject<S> subject) {
        look.require(subject.look(remade, route), route);
    }
}

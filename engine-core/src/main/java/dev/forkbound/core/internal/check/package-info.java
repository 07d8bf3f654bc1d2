/**
 * The rule checker. It holds a puzzle to the contracts of {@code dev.forkbound.api}, and uses no part of the search.
 *
 * <p>A {@link dev.forkbound.core.internal.check.PuzzleCheck} picks the inputs and shrinks a faulty one. An
 * {@code InstanceCheck} spends one input's budget on two kinds of evidence. A {@code TreeWalk} goes through the tree without
 * cutting anything, and compares bounds, dominated moves and keys with the solutions it meets. {@code ReplayCheck} and a
 * {@code ThreadCheck} make the states of one path in several lawful ways, which must all look the same. Where
 * moves can be undone, a {@code GraphKeyCheck} tests the key by searching with and without it.
 *
 * <p>A fault is reported only with proof, so a tree that is partly covered can hide a fault but never invent one.
 * Nothing here is promised to users.
 */
@NullMarked
package dev.forkbound.core.internal.check;

import org.jspecify.annotations.NullMarked;

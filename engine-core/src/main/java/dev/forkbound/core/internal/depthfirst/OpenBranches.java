package dev.forkbound.core.internal.depthfirst;

import com.google.common.collect.Lists;
import dev.forkbound.core.internal.spi.work.Branch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The branches that wait for a worker. Given in order, they are taken from the front. But what a worker hands back stays
 * together as a {@link Stack}, and if the next round is given the same branches, each stack goes to one task again. So a pause
 * does not change the order of a search, on which its time can depend by a third.
 */
final class OpenBranches {
    /** One task's branches, with the next at the end, and so the shallowest at the start. */
    static final class Stack {
        private final List<Branch> branches = new ArrayList<>();

        Stack(Branch only) {
            branches.add(only);
        }
    }

    private final Deque<Branch> inOrder;
    private final Deque<Stack> unclaimed = new ArrayDeque<>();
    private final Set<Stack> claimed = new LinkedHashSet<>();
    private List<Branch> returned = List.of();

    OpenBranches(List<Branch> open) {
        this.inOrder = new ArrayDeque<>(open);
    }

    /** Returns what the next round draws on. */
    @SuppressWarnings("ReferenceEquality") // Any other list, even an equal one, asks for its own order.
    OpenBranches resume(List<Branch> open) {
        return open == returned ? this : new OpenBranches(open);
    }

    /** Returns a stack for a task to work through, or null if no branch waits. */
    synchronized @Nullable Stack claim() {
        if (!unclaimed.isEmpty()) {
            claimed.add(unclaimed.element());
            return unclaimed.remove();
        }
        if (!inOrder.isEmpty()) {
            return new Stack(inOrder.remove());
        }
        for (Stack stack : claimed) {
            if (!stack.branches.isEmpty()) {
                return new Stack(steal(stack.branches));
            }
        }
        return null;
    }

    /** Takes the first move of the shallowest, as a thief would have from the worker. */
    private static Branch steal(List<Branch> branches) {
        int length = branches.get(0).path().length();
        int at = 0;
        while (at + 1 < branches.size() && branches.get(at + 1).path().length() == length) {
            at++;
        }
        return branches.remove(at);
    }

    /** Returns the next branch of a task's stack, or null if it has none left. */
    synchronized @Nullable Branch next(Stack stack) {
        return stack.branches.isEmpty() ? null : stack.branches.remove(stack.branches.size() - 1);
    }

    /** Takes a stack back from a task that is ending, with what it left of its last branch, shallowest first. */
    synchronized void handBack(Stack stack, List<Branch> left) {
        stack.branches.addAll(left);
        if (!stack.branches.isEmpty()) {
            claimed.add(stack);
        }
    }

    /** Returns all that is open, once no task runs. */
    synchronized List<Branch> all() {
        List<Stack> stacks = new ArrayList<>(unclaimed);
        stacks.addAll(claimed);
        claimed.clear();
        unclaimed.clear();
        List<Branch> all = new ArrayList<>();
        for (Stack stack : stacks) {
            if (!stack.branches.isEmpty()) {
                unclaimed.add(stack);
                all.addAll(Lists.reverse(stack.branches));
            }
        }
        all.addAll(inOrder);
        returned = Collections.unmodifiableList(all);
        return returned;
    }
}

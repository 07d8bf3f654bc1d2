/** The knapsack that {@code forkbound new} writes, after every step of docs/tutorial.md. */
@NullMarked
package dev.forkbound.examples.tutorial;

import org.jspecify.annotations.NullMarked;

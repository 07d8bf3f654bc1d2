package dev.forkbound.examples.tutorial;

/** Something to pack. Its number is its place in the input. */
record Item(int number, int weight, int worth) {}

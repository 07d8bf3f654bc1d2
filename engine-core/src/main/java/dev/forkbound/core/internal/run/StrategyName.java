package dev.forkbound.core.internal.run;
/** The strategies that can be asked for. It mirrors the public enum, which this package may not depend on. */
public enum StrategyName {
    AUTO,
    DEPTH_FIRST
}

package sumi.engine;

import java.util.Objects;

/** What the engine calls itself. */
public final class Version {
    public static final String NAME = "Sumi";

    /** From the jar's manifest, which loose classes lack. */
    public static final String NUMBER =
            Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "dev");

    private Version() {}
}

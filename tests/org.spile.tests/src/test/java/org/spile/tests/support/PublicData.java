package org.spile.tests.support;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;

/** SAP's public sample data, which is not part of the project. */
public final class PublicData {
    private PublicData() {}

    /** Skips the test without it. */
    public static Path folder() {
        assumeTrue(System.getenv("SPILE_PUBLIC_DATA") != null, "SPILE_PUBLIC_DATA is not set");
        return Path.of(System.getenv("SPILE_PUBLIC_DATA"));
    }
}

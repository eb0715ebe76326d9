package org.spile.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import javax.management.JMException;
import javax.management.ObjectName;
import org.spile.api.SpileException;

/**
 * Has Java save the classes that it has loaded, which shortens later starts. The launcher names a file
 * while there is none, and passes it to Java from then on.
 */
public final class StartCache {
    private StartCache() {}

    /** After a command that has used most of Spile, or when the window has closed. */
    public static void saveIfAsked() {
        String file = System.getProperty("spile.startCache", "");
        if (!file.isEmpty()) {
            // Java announces the file there, where results go.
            System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
            try {
                ManagementFactory.getPlatformMBeanServer()
                        .invoke(
                                new ObjectName("com.sun.management:type=DiagnosticCommand"),
                                "vmCds",
                                new Object[] {new String[] {"dynamic_dump", '"' + file + '"'}},
                                new String[] {String[].class.getName()});
            } catch (JMException | RuntimeException e) {
                // Later starts are then as slow as this one.
                Trace.print(SpileException.of(e));
            }
        }
    }
}

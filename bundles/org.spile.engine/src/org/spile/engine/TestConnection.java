package org.spile.engine;

import java.util.ArrayList;
import java.util.List;
import org.spile.api.Cancellation;
import org.spile.api.Secrets;
import org.spile.api.SpileException;
import org.spile.engine.check.Check;
import org.spile.model.ConnectionDef;

/** Tries a source or storage step by step. */
public final class TestConnection {
    private TestConnection() {}

    /** The steps that passed. A failure's message begins with the step that did not. */
    public static List<String> test(Engine engine, ConnectionDef connection, Cancellation cancellation) {
        new Check(engine).requireValid(connection);
        List<String> steps = new ArrayList<>();
        try {
            engine.connector(connection).test(engine.endpoint(connection), engine.context(cancellation), steps::add);
            return steps;
        } catch (SpileException e) {
            if (steps.isEmpty() || e.reason() == SpileException.Reason.CANCELLED) {
                throw e;
            }
            String message = "The step '" + steps.get(steps.size() - 1) + "' failed. " + e.getMessage();
            throw e instanceof Secrets.Missing missing
                    ? new Secrets.Missing(missing.endpoint(), message)
                    : new SpileException(e.reason(), message, e);
        }
    }
}

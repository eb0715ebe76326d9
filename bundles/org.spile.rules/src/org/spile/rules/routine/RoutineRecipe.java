package org.spile.rules.routine;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.Cancellation;
import org.spile.api.SpileException;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Conversion;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.rule.Recipe;
import org.spile.api.rule.Transform;

/**
 * A compiled routine.
 *
 * @param value gives the routine's value, as {@code given}, from the first inputs
 * @param fields the record's, which are the last inputs
 */
record RoutineRecipe(
        Map<String, byte[]> classes, Recipe value, Type given, Type valueType, List<String> fields, Type result)
        implements Recipe {

    @Override
    public Transform open(Supplies supplies) {
        Transform values = value.open(supplies);
        var toValue = new Conversion(given, valueType);
        Type returned = result.shape() == Shape.TEXT ? Type.STRING : result;
        var toResult = new Conversion(returned, result);
        var caller = new RoutineCaller(
                load(),
                new SourceRecord(fields, supplies.inputs().size() - fields.size(), supplies.changes()),
                supplies.changes(),
                returned);
        return inputs -> {
            ColumnVector arguments = toValue.apply(values.apply(inputs));
            Cancellation cancellation = supplies.context().cancellation();
            try {
                // On a thread that a cancel can walk away from, whatever the code does.
                return toResult.apply(
                        cancellation.awaitOrInterrupt(() -> caller.call(arguments, inputs, cancellation)));
            } catch (ExecutionException e) {
                throw cancellation.explain(Objects.requireNonNull(e.getCause()));
            }
        };
    }

    private Routine load() {
        var loader = new ClassLoader(Routine.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(@Nullable String name) throws ClassNotFoundException {
                byte[] bytecode =
                        Optional.ofNullable(classes.get(name)).orElseThrow(() -> new ClassNotFoundException(name));
                return defineClass(name, bytecode, 0, bytecode.length);
            }
        };
        try {
            return (Routine) Objects.requireNonNull(
                    loader.loadClass(RoutineText.CLASS).getConstructor().newInstance());
        } catch (ReflectiveOperationException e) {
            throw SpileException.failed(
                    "Cannot load a routine", e, "Check that its braces close nothing but its own blocks.");
        }
    }
}

package org.spile.rules.routine;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.core.compiler.CategorizedProblem;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.ClassFile;
import org.eclipse.jdt.internal.compiler.Compiler;
import org.eclipse.jdt.internal.compiler.DefaultErrorHandlingPolicies;
import org.eclipse.jdt.internal.compiler.ICompilerRequestor;
import org.eclipse.jdt.internal.compiler.batch.CompilationUnit;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileReader;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFormatException;
import org.eclipse.jdt.internal.compiler.env.ICompilationUnit;
import org.eclipse.jdt.internal.compiler.env.INameEnvironment;
import org.eclipse.jdt.internal.compiler.env.NameEnvironmentAnswer;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;
import org.eclipse.jdt.internal.compiler.problem.DefaultProblemFactory;
import org.spile.api.SpileException;
import org.spile.api.rule.Rule;

/** Compiles in memory. ECJ's public ways in would read and write files, and need a class path that OSGi does not have. */
@SuppressWarnings("restriction")
@NonNullByDefault({})
final class RoutineCompiler implements INameEnvironment {
    /** @param classes bytecode by class name */
    record Compiled(Map<@NonNull String, byte @NonNull []> classes, List<Rule.@NonNull Mistake> mistakes) {}

    private static final int MOST_REMEMBERED = 500;
    private static final Map<RoutineText, Compiled> REMEMBERED = new ConcurrentHashMap<>();
    private static final Map<String, String> OPTIONS = Map.of(
            CompilerOptions.OPTION_Compliance,
            "17",
            CompilerOptions.OPTION_Source,
            "17",
            CompilerOptions.OPTION_TargetPlatform,
            "17",
            CompilerOptions.OPTION_LineNumberAttribute,
            CompilerOptions.GENERATE,
            CompilerOptions.OPTION_LocalVariableAttribute,
            CompilerOptions.GENERATE,
            // Linking a concatenation at run time takes longer than compiling it.
            CompilerOptions.OPTION_UseStringConcatFactory,
            CompilerOptions.DISABLED);

    private RoutineCompiler() {}

    static Compiled compile(RoutineText text) {
        if (REMEMBERED.size() > MOST_REMEMBERED) {
            REMEMBERED.clear();
        }
        return REMEMBERED.computeIfAbsent(text, new RoutineCompiler()::run);
    }

    private Compiled run(RoutineText text) {
        Map<@NonNull String, byte @NonNull []> classes = new HashMap<>();
        List<Rule.@NonNull Mistake> mistakes = new ArrayList<>();
        int head = text.head().length();
        ICompilerRequestor receiver = result -> {
            for (CategorizedProblem error : result.hasErrors() ? result.getErrors() : new CategorizedProblem[0]) {
                mistakes.add(text.mistake(
                        error.getSourceStart() - head, error.getSourceEnd() + 1 - head, error.getMessage() + "."));
            }
            for (ClassFile file : result.hasErrors() ? new ClassFile[0] : result.getClassFiles()) {
                classes.put(CharOperation.toString(file.getCompoundName()), Loops.cancellable(file.getBytes()));
            }
        };
        new Compiler(
                        this,
                        DefaultErrorHandlingPolicies.proceedWithAllProblems(),
                        new CompilerOptions(OPTIONS),
                        receiver,
                        new DefaultProblemFactory(Locale.ROOT))
                .compile(new ICompilationUnit[] {
                    new CompilationUnit(text.source().toCharArray(), RoutineText.CLASS + ".java", "UTF-8")
                });
        return new Compiled(classes, mistakes);
    }

    @Override
    public NameEnvironmentAnswer findType(char[][] name) {
        String file = classFile(name);
        try (InputStream in = Routine.class.getResourceAsStream(file)) {
            return in == null
                    ? null
                    : new NameEnvironmentAnswer(new ClassFileReader(in.readAllBytes(), file.toCharArray()), null);
        } catch (IOException | ClassFormatException e) {
            throw SpileException.failed(
                    "Cannot compile a routine against " + file, e, "Run Spile on Java 17, 21 or 25.");
        }
    }

    @Override
    public NameEnvironmentAnswer findType(char[] type, char[][] inPackage) {
        return findType(CharOperation.arrayConcat(inPackage, type));
    }

    @Override
    public boolean isPackage(char[][] parent, char[] name) {
        String wanted =
                CharOperation.toString(CharOperation.arrayConcat(parent == null ? new char[0][] : parent, name)) + ".";
        return Stream.concat(Object.class.getModule().getPackages().stream(), Stream.of(Routine.class.getPackageName()))
                .anyMatch(known -> (known + ".").startsWith(wanted));
    }

    @Override
    public void cleanup() {}

    private static String classFile(char[][] name) {
        return "/" + String.valueOf(CharOperation.concatWith(name, '/')) + ".class";
    }
}

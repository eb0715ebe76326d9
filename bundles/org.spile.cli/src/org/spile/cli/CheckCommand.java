package org.spile.cli;

import java.util.ArrayList;
import java.util.List;
import org.spile.api.Finding;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.engine.Engine;
import org.spile.engine.check.Check;
import org.spile.engine.check.DataCheck;
import org.spile.model.Definition;
import org.spile.model.ExtractorDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Validate definitions against their sources and storages.")
final class CheckCommand extends Action {
    @Parameters(paramLabel = "NAME", description = "Default: every object.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--offline", description = "Connect nowhere.")
    private boolean offline;

    @Option(names = "--data", description = "Also read all rows, and count the values that do not fit.")
    private boolean data;

    private int exitCode = DONE;

    @Override
    public Integer call() {
        Engine engine = engine();
        Workspace workspace = engine.workspace();
        List<Key> keys = names.isEmpty()
                ? workspace.allKeys()
                : names.stream()
                        .flatMap(name -> ObjectNames.all(workspace, name, ObjectNames.ANY).stream())
                        .toList();
        List<Finding> findings =
                keys.stream().flatMap(key -> check(engine, key).stream()).toList();
        List<String> lines = new ArrayList<>();
        findings.forEach(finding -> lines.add(describe(finding)));
        long errors = findings.stream().filter(Finding::isError).count();
        lines.add("Checked " + Names.count(keys.size(), "object") + ": " + Names.count(errors, "error") + ", "
                + Names.count(findings.size() - errors, "warning") + ".");
        show(findings, String.join(System.lineSeparator(), lines));
        return Math.max(exitCode, errors > 0 ? SpileException.Reason.INVALID.exitCode() : DONE);
    }

    private List<Finding> check(Engine engine, Key key) {
        terminal().phase("Checking " + key);
        try {
            Definition definition = engine.workspace().load(key);
            var check = new Check(engine);
            List<Finding> findings = new ArrayList<>(
                    offline ? check.offline(definition).all() : check.connected(definition, cancellation()));
            if (data
                    && definition instanceof ExtractorDef extractor
                    && findings.stream().noneMatch(Finding::isError)) {
                findings.addAll(DataCheck.check(engine, extractor, terminal(), cancellation()));
            }
            return findings;
        } catch (SpileException e) {
            cancellation().check();
            exitCode = Math.max(exitCode, e.reason().exitCode());
            return List.of(Check.finding(key, e));
        }
    }

    private static String describe(Finding finding) {
        Finding.Fix fix = finding.fix();
        String line = Names.lower(finding.severity().name()) + ": " + finding.object() + ": " + finding.message();
        return fix == null || finding.code().equals("new-field")
                ? line
                : line + System.lineSeparator() + "  " + fix.label() + ": spile set "
                        + (fix.table().isEmpty() ? finding.object().replace(' ', ':') : "table:" + fix.table()) + " '"
                        + fix.feature() + "=" + fix.value() + "'";
    }
}

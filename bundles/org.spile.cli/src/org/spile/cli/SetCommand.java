package org.spile.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.spile.api.Finding;
import org.spile.engine.Engine;
import org.spile.engine.check.Check;
import org.spile.engine.check.Findings;
import org.spile.engine.edit.Features;
import org.spile.engine.edit.Mappings;
import org.spile.engine.edit.Meanings;
import org.spile.engine.edit.Store;
import org.spile.model.Definition;
import org.spile.model.ExtractorDef;
import org.spile.model.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "set", description = "Change an object, as its editor would.")
final class SetCommand extends Action {
    @Parameters(index = "0", paramLabel = "NAME", description = "NAME, KIND:NAME or EXTRACTOR/VARIANT.")
    private String name = "";

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "FEATURE=VALUE",
            description = "Such as client=200, format=parquet or 'BUDAT.type=CHAR(8)'.")
    private List<String> settings = new ArrayList<>();

    @Override
    public Integer call() {
        Engine engine = engine();
        Definition saved = ObjectNames.load(engine.workspace(), name);
        Definition changed = Workspace.copy(saved);
        Consumer<Definition> change = definition -> settings.forEach(new Features(engine, definition)::assign);
        Meanings.completeFor(engine, saved, change, cancellation());
        change.accept(changed);
        if (changed instanceof ExtractorDef extractor
                && settings.stream().anyMatch(setting -> setting.startsWith("object="))) {
            Mappings.readSource(
                    engine, extractor, engine.describe(extractor.getSource(), extractor.getObject(), cancellation()));
        }
        // A draft may be mended step by step, but a slip must not make things worse.
        var check = new Check(engine);
        Findings findings = check.offline(changed);
        List<Finding> before = check.offline(saved).all();
        if (findings.all().stream()
                .anyMatch(finding -> finding.isError()
                        && !before.contains(finding)
                        && !finding.code().equals("short-field"))) {
            findings.requireNoErrors();
        }
        new Store(engine).save(changed);
        findings.all().forEach(finding -> terminal().warn(finding.message()));
        return showSaved(engine, changed, "Changed", "");
    }
}

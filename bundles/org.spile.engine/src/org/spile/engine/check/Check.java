package org.spile.engine.check;

import java.util.List;
import org.spile.api.Cancellation;
import org.spile.api.Finding;
import org.spile.api.SpileException;
import org.spile.api.source.SourceSession;
import org.spile.api.storage.Target;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.engine.edit.Variants;
import org.spile.engine.plan.Planner;
import org.spile.model.ConnectionDef;
import org.spile.model.CustomizingDef;
import org.spile.model.Definition;
import org.spile.model.ExtractorDef;
import org.spile.model.PackagedDef;
import org.spile.model.TableDef;
import org.spile.model.VariantDef;
import org.spile.model.workspace.Key;

/** Validates definitions. */
public final class Check {
    private final Engine engine;

    public Check(Engine engine) {
        this.engine = engine;
    }

    /** Connects nowhere, and is quick enough to run while the user types. */
    public Findings offline(Definition definition) {
        var findings = new Findings(definition);
        Key.problemWith(definition.getName()).ifPresent(problem -> findings.error("bad-name", "name", problem));
        if (definition instanceof PackagedDef packaged
                && !packaged.getPackageName().isEmpty()) {
            Key.problemWith(packaged.getPackageName())
                    .ifPresent(problem -> findings.error("bad-name", "package", problem));
        }
        if (definition instanceof ConnectionDef connection) {
            ConnectionCheck.check(engine, connection, findings);
        } else if (definition instanceof TableDef table) {
            TableCheck.check(engine, table, findings);
        } else if (definition instanceof ExtractorDef extractor) {
            ExtractorCheck.check(engine, extractor, findings);
        } else if (definition instanceof CustomizingDef customizing) {
            RuleCheck.check(engine, customizing, findings);
        } else if (definition instanceof VariantDef variant) {
            findings.checkReference(engine.workspace(), ExtractorDef.class, variant.getExtractor())
                    .ifPresent(extractor -> {
                        Variants.check(extractor, variant, findings);
                        Variants.checkUnchanging(engine, extractor, variant, findings);
                    });
        }
        return findings;
    }

    public void requireValid(Definition definition) {
        offline(definition).requireNoErrors();
    }

    /** Also asks the source and the storage. Throws if one of them cannot be reached. */
    public List<Finding> connected(Definition definition, Cancellation cancellation) {
        Findings findings = offline(definition);
        if (definition instanceof ConnectionDef connection && !findings.hasErrors()) {
            engine.connector(connection).test(engine.endpoint(connection), engine.context(cancellation), step -> {});
        }
        if (definition instanceof ExtractorDef extractor && !findings.hasErrors()) {
            try (SourceSession source = engine.openSource(extractor.getSource(), cancellation)) {
                new Planner(engine, extractor, source)
                        .tryPlan(findings)
                        .ifPresent(flow -> PartitionCheck.count(engine, extractor, source, findings));
            }
        }
        if (definition instanceof PackagedDef packaged && !findings.hasErrors()) {
            TableDef table = engine.tableOf(packaged);
            try (Target target = engine.openTarget(table, cancellation)) {
                findings.attempt("lossy-change", "", () -> {
                    target.plan().requireLossless(Definitions.nameOf(table));
                    return table;
                });
            }
        }
        return findings.all();
    }

    /** For an object that could not be checked at all. */
    public static Finding finding(Key key, SpileException failure) {
        String code = failure.reason() == SpileException.Reason.INVALID ? "unusable" : "unreachable";
        return new Finding(
                Finding.Severity.ERROR, code, key.toString(), "", String.valueOf(failure.getMessage()), null);
    }
}

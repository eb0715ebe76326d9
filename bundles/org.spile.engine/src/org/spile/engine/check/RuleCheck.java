package org.spile.engine.check;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.spile.api.Finding;
import org.spile.api.Names;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.SpileException;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.rule.Rule;
import org.spile.api.rule.Site;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.engine.edit.Meanings;
import org.spile.engine.edit.Sites;
import org.spile.engine.edit.Tables;
import org.spile.model.CustomizingDef;
import org.spile.model.ExtractorDef;
import org.spile.model.MappingDef;
import org.spile.model.MeaningDef;

/** What is asked of a rule and the field that it fills, with a connection or without. */
public final class RuleCheck {
    private RuleCheck() {}

    /** Gives the type of the rule's result, if it has one. */
    static Optional<Type> check(Sites sites, MappingDef mapping, Type target, Findings findings) {
        String field = mapping.getTarget();
        return findings.attempt("bad-rule", field + ".rule", () -> {
            Rule rule = sites.rule(mapping);
            Site site = sites.of(mapping, target);
            if (mapping.getSource().isEmpty() && rule.needsSourceField()) {
                throw SpileException.invalid(
                        "The " + rule.label() + " rule needs a source field, and " + field + " has none. Choose one.");
            }
            for (String problem :
                    Option.problems(rule.options(), site.options()).values()) {
                throw SpileException.invalid("In the rule for " + field + ": " + problem);
            }
            findings.checkOptions(field + ".", Definitions.options(mapping), rule.options());
            for (Rule.Mistake mistake : rule.mistakes(site)) {
                throw SpileException.invalid("The routine for " + field + " does not compile: " + mistake);
            }
            return rule.resultType(site);
        });
    }

    /** A field may be shorter than its source by the user's choice, but not shorter than a text that a rule makes. */
    public static boolean requireRoom(
            ExtractorDef extractor, MappingDef mapping, Type result, Type target, Findings findings) {
        boolean fits = mapping.getRule().equals(Rule.DIRECT)
                || result.shape() != Shape.TEXT
                || target.widens(result)
                || target.shape() != Shape.TEXT && !mapping.getRule().equals(Rule.MEANINGFUL);
        if (!fits) {
            String field = mapping.getTarget();
            Finding.Fix fix = Tables.retyping(extractor, field, result);
            findings.error(
                    "short-field",
                    field + ".type",
                    "Field " + field + " is " + target + ", too short for its rule's texts, which are " + result
                            + " and never cut. Widen it.",
                    new Finding.Fix("Widen " + field + " to " + result, fix.feature(), fix.value(), fix.table()));
        }
        return fits;
    }

    static void check(Engine engine, CustomizingDef customizing, Findings findings) {
        Rule rule = Meanings.rule(engine.registry());
        Set<String> seen = new HashSet<>();
        for (MeaningDef meaning : customizing.getMeanings()) {
            String element = meaning.getDataElement();
            Options options = Definitions.options(meaning);
            findings.checkOptions(element + ".", options, rule.options());
            if (!seen.add(Names.upper(element))) {
                findings.error(
                        "duplicate-element",
                        element + ".way",
                        "The data element " + element + " has two entries. Remove one.");
            } else if (!options.values().containsKey("way")) {
                findings.error(
                        "bad-option", element + ".way", "The data element " + element + " has no way. Choose one.");
            } else if (Option.problems(rule.options(), options).isEmpty()) {
                findings.attempt(
                        "bad-option", element + ".way", () -> rule.resultType(Meanings.site(engine, element, options)));
            }
        }
    }
}

package org.example.spile;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.spile.api.data.BytesVector;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.rule.Binding;
import org.spile.api.rule.Recipe;
import org.spile.api.rule.Rule;
import org.spile.api.rule.Site;
import org.spile.api.rule.Transform;
import org.spile.api.source.Catalog;

public final class InitialsRule implements Rule {
    @Override
    public String id() {
        return FUNCTION + "initials";
    }

    @Override
    public String label() {
        return "Initials";
    }

    @Override
    public String description() {
        return "Shortens a name to its initials.";
    }

    @Override
    public Type resultType(Site site) {
        site.require(site.column().type().shape() == Shape.TEXT, this, "a text");
        return Type.STRING;
    }

    @Override
    public Binding bind(Site site, Catalog catalog) {
        return new Binding(List.of(site.value()), resultType(site), new Initials());
    }

    /** A recipe travels to each split, also on Spark, so it holds only data. */
    private record Initials() implements Recipe {
        @Override
        public Transform open(Supplies supplies) {
            return Transform.byRow(
                    Type.STRING,
                    (inputs, row, out) -> ((BytesVector) out).add(of(((BytesVector) inputs.get(0)).string(row))));
        }

        private static String of(String name) {
            return Stream.of(name.split(" "))
                    .filter(word -> !word.isEmpty())
                    .map(word -> Character.toString(word.codePointAt(0)) + ".")
                    .collect(Collectors.joining(" "));
        }
    }
}

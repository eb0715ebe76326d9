package org.spile.engine.edit;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.spile.api.Names;
import org.spile.api.data.Values;
import org.spile.api.storage.TableSpec;
import org.spile.model.FieldDef;

/** Names for target fields that every storage accepts. */
public final class FieldNames {
    private static final int LONGEST = 60;

    private FieldNames() {}

    public static Optional<String> problemWith(String name) {
        return isLegal(name)
                ? Optional.empty()
                : Optional.of(Values.quote(name) + " cannot name a field. Use up to " + LONGEST
                        + " letters, digits and '_', and start with a letter.");
    }

    /** What a field was called in the object that it came from. */
    static String original(FieldDef field) {
        return field.getOrigin().isEmpty() ? field.getName() : field.getOrigin();
    }

    private static boolean isLegal(String name) {
        return name.matches("[A-Za-z]\\w{0," + (LONGEST - 1) + "}");
    }

    /** {@code /BIC/ZX} becomes {@code BIC_ZX}, and "Größe" becomes "Grosse". */
    public static String legal(String name) {
        if (isLegal(name)) {
            return name;
        }
        String ascii = Normalizer.normalize(name.replace("ß", "ss"), Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "");
        String words = ascii.replaceAll("\\W+", "_").replaceAll("^_+|_+$", "");
        String named = words.isEmpty() ? "FIELD" : Character.isDigit(words.charAt(0)) ? "F_" + words : words;
        return named.substring(0, Math.min(named.length(), LONGEST));
    }

    /** "Company Code" becomes COMPANY_CODE. Fields that share a label all keep their technical name behind it, so none depends on their order. */
    static List<String> fromLabels(List<FieldDef> fields) {
        UnaryOperator<String> word = text ->
                Names.upper(legal(text.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")));
        Function<FieldDef, String> technical = field -> legal(original(field));
        List<String> labels = fields.stream()
                .map(field -> field.getDescription().matches(".*[A-Za-z].*")
                        ? word.apply(field.getDescription()).replaceFirst("^(.{1,39})_.*(?<=.{41})$", "$1")
                        : technical.apply(field))
                .toList();
        return IntStream.range(0, fields.size())
                .mapToObj(i -> Collections.frequency(labels, labels.get(i)) > 1
                        ? labels.get(i) + "_" + technical.apply(fields.get(i))
                        : labels.get(i))
                .toList();
    }

    /**
     * A legal name for each wanted one, distinct in any letter case from each other and from those taken. A name
     * that is legal as it stands has first claim, so the outcome does not depend on the fields' order.
     */
    public static List<String> assign(List<String> wanted, Collection<String> taken) {
        Set<String> used = new HashSet<>(taken.stream().map(Names::upper).toList());
        used.add(TableSpec.REQUEST);
        List<String> names = new ArrayList<>();
        for (String name : wanted) {
            names.add(isLegal(name) && used.add(Names.upper(name)) ? name : "");
        }
        IntStream.range(0, wanted.size())
                .boxed()
                .filter(i -> names.get(i).isEmpty())
                .sorted(Comparator.comparing(wanted::get))
                .forEach(i -> {
                    String base = legal(wanted.get(i));
                    String name = base;
                    for (int n = 2; !used.add(Names.upper(name)); n++) {
                        name = base.substring(0, Math.min(base.length(), LONGEST - 5)) + "_" + n;
                    }
                    names.set(i, name);
                });
        return names;
    }
}

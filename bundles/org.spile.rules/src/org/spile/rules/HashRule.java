package org.spile.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.util.HexFormat;
import java.util.List;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.spile.api.Option;
import org.spile.api.SpileException;
import org.spile.api.data.BytesVector;
import org.spile.api.data.Type;
import org.spile.api.data.Values;
import org.spile.api.rule.Binding;
import org.spile.api.rule.Recipe;
import org.spile.api.rule.Rule;
import org.spile.api.rule.Site;
import org.spile.api.rule.Transform;
import org.spile.api.source.Catalog;

/** A plain hash of a name or a number could be undone by trying them all, so this one takes a secret key. */
public final class HashRule implements Rule {
    private static final String ALGORITHM = "HmacSHA256";
    private static final Type RESULT = Type.text(64);
    private static final Option KEY_ENV =
            Option.text("key-env", "Key variable").help("Name of the environment variable that holds the key");
    private static final Option KEY_FILE =
            Option.path("key-file", "Key file").help("Or a file whose first line is the key");

    @Override
    public String id() {
        return FUNCTION + "hash";
    }

    @Override
    public String label() {
        return "Keyed hash";
    }

    @Override
    public String description() {
        return "Replaces personal data by its HMAC-SHA256. Equal values stay equal, so joins still work.";
    }

    @Override
    public List<Option> options() {
        return List.of(KEY_ENV, KEY_FILE);
    }

    @Override
    public Type resultType(Site site) {
        String variable = site.options().text(KEY_ENV);
        if (variable.isEmpty() == site.options().text(KEY_FILE).isEmpty() || !variable.matches("|[A-Za-z_]\\w*")) {
            throw SpileException.invalid(
                    "The hash of " + site.column().name()
                            + " needs a key, which workspace files never hold. Name either its environment variable (key-env) or its file (key-file).");
        }
        return RESULT;
    }

    @Override
    public Binding bind(Site site, Catalog catalog) {
        String file = site.options().text(KEY_FILE);
        return new Binding(
                List.of(site.value()),
                resultType(site),
                new Hash(
                        site.column().name(),
                        site.options().text(KEY_ENV),
                        file.isEmpty() ? "" : site.workspace().resolve(file).toString()));
    }

    private record Hash(String field, String variable, String file) implements Recipe {
        @Override
        public Transform open(Supplies supplies) {
            Mac mac = keyed(supplies.context()
                    .secrets()
                    .named(variable, file)
                    .filter(key -> !key.isEmpty())
                    .orElseThrow(() -> SpileException.invalid("The key for the hash of " + field + " is missing: "
                            + (file.isEmpty()
                                    ? "set the environment variable " + variable
                                    : "put it into the file " + file)
                            + ".")));
            return Transform.byRow(RESULT, (inputs, row, out) -> {
                String text = String.valueOf(Values.text(inputs.get(0), row));
                // A blank is nobody, and must not join all rows that have one.
                ((BytesVector) out)
                        .add(text.isEmpty() ? "" : HexFormat.of().formatHex(mac.doFinal(text.getBytes(UTF_8))));
            });
        }

        private static Mac keyed(String key) {
            try {
                Mac mac = Mac.getInstance(ALGORITHM);
                mac.init(new SecretKeySpec(key.getBytes(UTF_8), ALGORITHM));
                return mac;
            } catch (GeneralSecurityException e) {
                throw new IllegalStateException(e);
            }
        }
    }
}

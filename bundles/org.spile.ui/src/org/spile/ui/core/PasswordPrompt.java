package org.spile.ui.core;

import java.util.List;
import org.spile.api.Option;
import org.spile.api.Secrets;
import org.spile.ui.widgets.Answers;
import org.spile.ui.widgets.FormDialog;
import org.spile.ui.widgets.FormField;

/** Asks for a password that is missing or was refused. */
final class PasswordPrompt {
    private static final Option PASSWORD = Option.secret("password", "Password");
    private static final Option REMEMBER =
            Option.flag("remember", "Remember it, in a file in my home folder that only I can read");

    private PasswordPrompt() {}

    static boolean ask(Secrets.Missing missing) {
        Secrets secrets = Desk.engine().secrets();
        return new FormDialog(
                        "Password for " + missing.endpoint().label(),
                        String.valueOf(missing.getMessage()),
                        "Connect",
                        new Answers())
                .fields(answers -> List.of(FormField.of(PASSWORD), FormField.of(REMEMBER)))
                .ask(answers -> {
                    if (answers.flag(REMEMBER)) {
                        secrets.remember(missing.endpoint(), answers.text(PASSWORD));
                    } else {
                        secrets.use(missing.endpoint(), answers.text(PASSWORD));
                    }
                });
    }
}

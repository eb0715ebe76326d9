package org.spile.ui.actions;

import java.util.List;
import java.util.Map;
import org.spile.api.Option;
import org.spile.engine.cluster.DevCluster;
import org.spile.model.workspace.Key;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;
import org.spile.ui.widgets.Answers;
import org.spile.ui.widgets.FormDialog;
import org.spile.ui.widgets.FormField;

/** Asks where a run's splits are to run. */
final class RunOn {
    private static final String HERE = "This computer";
    private static final String SPARK = "Spark";
    private static final Option PLACE = Option.choice("place", "Run on", List.of(SPARK, HERE));
    private static final Option MASTER =
            Option.text("master", "Master").onlyWith(PLACE.key(), SPARK).help("Such as spark://host:7077 or yarn");
    private static String lastMaster = "";

    private RunOn() {}

    static void ask(List<Key> keys) {
        Task.of("Run On", (monitor, cancellation) -> new DevCluster().sparkMaster())
                .quiet()
                .start(dev -> {
                    var answers = new Answers()
                            .with(PLACE.key(), SPARK)
                            .with(MASTER.key(), lastMaster.isEmpty() ? dev.orElse("") : lastMaster)
                            .judgedBy(given -> given.text(PLACE).equals(SPARK)
                                            && given.text(MASTER).isBlank()
                                    ? Map.of(
                                            MASTER.key(),
                                            "Name Spark's master, or start the dev cluster's from the Cluster menu.")
                                    : Map.of());
                    new FormDialog(
                                    "Run On",
                                    "Spark's executors read and write the rows. This computer keeps the lock and commits, so it has to stay connected.",
                                    "Run",
                                    answers)
                            .fields(given -> FormField.visible(List.of(PLACE, MASTER), given))
                            .ask(given -> {
                                lastMaster = given.text(MASTER).strip();
                                Ui.later(() -> Running.run(
                                        keys,
                                        Running.How.AS_IT_IS,
                                        given.text(PLACE).equals(SPARK) ? lastMaster : ""));
                            });
                });
    }
}

package org.spile.ui.widgets;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.eclipse.swt.widgets.Widget;
import org.spile.api.Finding;
import org.spile.api.Option;
import org.spile.api.Options;

/** What the user has typed into a dialog. */
public final class Answers implements FormModel {
    private final Map<String, String> values = new HashMap<>();
    private final Set<String> touched = new HashSet<>();
    private final Set<String> drafts = new HashSet<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private List<Finding> findings = List.of();
    private Function<Options, Map<String, String>> judge = answers -> Map.of();

    public Answers with(String feature, String value) {
        values.put(feature, value);
        return this;
    }

    /** A value that the user has yet to change, and that is not called wrong until then. */
    public Answers withDraft(String feature, String value) {
        drafts.add(feature);
        return with(feature, value);
    }

    /** @param problems by feature, in the order in which they should be mended */
    public Answers judgedBy(Function<Options, Map<String, String>> problems) {
        judge = problems;
        return this;
    }

    public Options options() {
        return new Options(values);
    }

    @Override
    public String get(String feature) {
        return values.getOrDefault(feature, "");
    }

    @Override
    public void set(String feature, String value) {
        values.put(feature, value);
        touched.add(feature);
        changed();
    }

    /** Only of fields that the user has touched: an empty dialog is not wrong yet. */
    @Override
    public List<Finding> findings() {
        return findings.stream()
                .filter(finding -> touched.contains(finding.feature())
                        || !(get(finding.feature()).isEmpty() || drafts.contains(finding.feature())))
                .toList();
    }

    @Override
    public void follow(Widget owner, Runnable listener) {
        listeners.add(listener);
        owner.addDisposeListener(event -> listeners.remove(listener));
        changed();
    }

    boolean isComplete() {
        return findings.isEmpty();
    }

    /** Why the buttons are off although nothing is wrong yet. Empty until the user has begun. */
    String nextStep() {
        return touched.isEmpty() || findings.isEmpty() ? "" : findings.get(0).message();
    }

    public void offerDefault(Option option) {
        values.putIfAbsent(option.key(), option.defaultValue());
    }

    private void changed() {
        findings = judge.apply(options()).entrySet().stream()
                .map(problem ->
                        new Finding(Finding.Severity.ERROR, "answer", "", problem.getKey(), problem.getValue(), null))
                .toList();
        List.copyOf(listeners).forEach(Runnable::run);
    }
}

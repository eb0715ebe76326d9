package org.spile.sap.bex;

import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.SpileException;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Values;
import org.spile.api.source.Input;
import org.spile.api.source.Query;
import org.spile.api.source.SourceObject;

/** An answer's rows, without its totals. */
final class ResultRows implements BatchReader {
    private static final String TOTAL = "SUMME";
    private static final Map<String, String> FLAWS = Map.of(
            "0",
            "is a division by zero",
            "1",
            "cannot be determined",
            "3",
            "mixes currencies or units",
            "9",
            "is an overflow",
            "A",
            "is not authorised",
            "D",
            "is a date",
            "T",
            "is a time");

    private final Structure structure;
    private final Answer answer;
    private final Variables variables;
    private final Batch all;
    private final Batch wanted;
    private final Map<String, Integer> figureColumns = new HashMap<>();
    private final int width;
    private final Iterator<Map.Entry<Integer, List<Answer.Member>>> rows;

    ResultRows(Structure structure, Answer answer, Variables variables, Query query) {
        this.structure = structure;
        this.answer = answer;
        this.variables = variables;
        SourceObject object = structure.object();
        all = Batch.of(Column.types(object.columns()));
        wanted = new Batch(query.columns().stream()
                .map(input -> all.column(object.columns().indexOf(object.column(((Input.Field) input).name()))))
                .toList());
        Structure actual = structureOf(structure.name(), structure.request(), answer);
        if (!ids(actual.rows()).equals(ids(structure.rows()))
                || Collections.disjoint(ids(actual.figures()), ids(structure.figures()))) {
            throw SpileException.failed(
                    "BW's answer for " + structure.name()
                            + " has other rows or columns than the query's definition. Generate the query again in BW, or save it as a view and read that.");
        }
        answer.positions(Answer.COLUMNS).forEach((ordinal, members) -> figureColumns.put(idOf(members), ordinal));
        width = answer.positions(Answer.COLUMNS).size();
        rows = answer.positions(Answer.ROWS).entrySet().stream()
                .filter(row ->
                        row.getValue().stream().noneMatch(member -> member.key().equals(TOTAL)))
                .limit(query.limit() > 0 ? query.limit() : Long.MAX_VALUE)
                .iterator();
    }

    /** Throws unless it is flat. */
    static Structure structureOf(String name, Map<String, String> request, Answer answer) {
        List<Answer.Heading> inRows = answer.headings(Answer.ROWS);
        Structure.requireFlat(
                name,
                answer.headings(Answer.COLUMNS).stream()
                        .filter(heading -> !heading.structure())
                        .map(Answer.Heading::name)
                        .toList(),
                inRows.stream()
                        .filter(heading ->
                                !heading.structure() && !heading.hierarchy().isEmpty())
                        .map(Answer.Heading::name)
                        .toList(),
                inRows.stream()
                        .filter(Answer.Heading::structure)
                        .map(Answer.Heading::caption)
                        .toList());
        return new Structure(
                name,
                "",
                request,
                inRows.stream()
                        .map(heading -> new Structure.Element(
                                heading.structure() ? Structure.MEMBERS : heading.name(),
                                heading.structure() ? "MEMBER" : heading.name(),
                                heading.caption()))
                        .toList(),
                answer.positions(Answer.COLUMNS).values().stream()
                        .map(members -> {
                            String caption =
                                    members.stream().map(Answer.Member::caption).collect(Collectors.joining(", "));
                            return new Structure.Element(idOf(members), Structure.nameFor(caption), caption);
                        })
                        .toList(),
                answer.variables());
    }

    @Override
    public @Nullable Batch next() {
        all.clear();
        while (all.size() < Batch.ROWS && rows.hasNext()) {
            Map.Entry<Integer, List<Answer.Member>> row = rows.next();
            Iterator<ColumnVector> out = all.columns().iterator();
            for (Structure.Element element : structure.rows()) {
                Answer.Member member = memberOf(element, row.getValue());
                Values.add(out.next(), member.key().equals("#") ? "" : member.key());
                Values.add(out.next(), member.caption());
            }
            for (Structure.Element figure : structure.figures()) {
                Optional<Answer.Cell> cell = Optional.ofNullable(figureColumns.get(figure.id()))
                        .flatMap(column -> answer.cell(row.getKey() * width + column));
                ColumnVector values = out.next();
                cell.ifPresentOrElse(found -> add(found, values), values::addNull);
                Values.add(out.next(), cell.map(Answer.Cell::unit).orElse(""));
            }
            structure.variables().forEach(variable -> Values.add(out.next(), variables.textOf(variable.name())));
        }
        return all.size() == 0 ? null : wanted;
    }

    @Override
    public void close() {}

    private Answer.Member memberOf(Structure.Element element, List<Answer.Member> members) {
        String heading = element.id().equals(Structure.MEMBERS)
                ? answer.headings(Answer.ROWS).stream()
                        .filter(Answer.Heading::structure)
                        .findFirst()
                        .orElseThrow()
                        .name()
                : element.id();
        return members.stream()
                .filter(member -> member.heading().equals(heading))
                .findFirst()
                .orElseThrow(() -> SpileException.failed("A row in BW's answer for " + structure.name() + " lacks "
                        + element.name() + ". Check the query in BW."));
    }

    /** ABAP puts a minus last. */
    private static void add(Answer.Cell cell, ColumnVector out) {
        if (cell.type().equals("5")
                || cell.type().isEmpty()
                        && (cell.value().isEmpty()
                                || cell.shown().isEmpty() && cell.value().matches("[0.,]*(E.*)?"))) {
            out.addNull();
        } else if (!cell.type().isEmpty()) {
            out.addMisfit(cell.shown(), FLAWS.getOrDefault(cell.type(), "has the type " + cell.type()) + " in BW");
        } else {
            Values.addText(out, cell.value().replace(',', '.').replaceFirst("^(.*?)\\s*-$", "-$1"));
        }
    }

    private static String idOf(List<Answer.Member> members) {
        return members.stream().map(Answer.Member::key).collect(Collectors.joining(" "));
    }

    private static Set<String> ids(List<Structure.Element> elements) {
        return elements.stream().map(Structure.Element::id).collect(Collectors.toSet());
    }
}

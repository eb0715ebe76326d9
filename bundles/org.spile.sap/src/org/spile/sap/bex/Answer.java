package org.spile.sap.bex;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.lang3.StringUtils;

/** What the web service says: two axes, and a cell where their positions meet. */
final class Answer {
    static final int COLUMNS = 0;
    static final int ROWS = 1;

    /** A characteristic or a structure on an axis. */
    record Heading(String name, String caption, boolean structure, String hierarchy) {}

    /** Its value at one position. */
    record Member(String heading, String key, String caption) {}

    /** @param type blank for a valid number */
    record Cell(String value, String shown, String type, String unit) {}

    /** An element with elements in it: its leaves' texts by name, and the others. */
    private record Node(String name, Map<String, String> texts, List<Node> children) {
        String text(String leaf) {
            return texts.getOrDefault(leaf, "");
        }

        List<Node> items(String table) {
            return children.stream()
                    .filter(child -> child.name.equals(table))
                    .flatMap(child -> child.children.stream())
                    .toList();
        }

        int number(String leaf) {
            return Integer.parseInt(text(leaf).strip());
        }
    }

    private final Map<Integer, List<Heading>> headings = new HashMap<>();
    private final Map<Integer, SortedMap<Integer, List<Member>>> positions = new HashMap<>();
    private final Map<Integer, Cell> cells = new HashMap<>();
    private final List<Structure.Element> variables = new ArrayList<>();
    private final List<String> fault = new ArrayList<>();
    private boolean answered;

    /** Throws if it is no XML, or no answer of this service. */
    static Answer read(InputStream xml) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        XMLStreamReader reader = factory.createXMLStreamReader(xml);
        var answer = new Answer();
        try {
            answer.descend(reader, "", false);
        } catch (NumberFormatException e) {
            throw new XMLStreamException("it has a position that is no number", e);
        }
        if (!answer.answered && answer.fault.isEmpty()) {
            throw new XMLStreamException("it holds no GetQueryViewDataResponse");
        }
        return answer;
    }

    /** The texts of a fault; none for a result. */
    List<String> fault() {
        return fault;
    }

    List<Heading> headings(int axis) {
        return headings.getOrDefault(axis, List.of());
    }

    /** By ordinal. An axis with nothing on it has one position. */
    SortedMap<Integer, List<Member>> positions(int axis) {
        return positions.getOrDefault(
                axis, new TreeMap<>(headings(axis).isEmpty() && !cells.isEmpty() ? Map.of(0, List.of()) : Map.of()));
    }

    Optional<Cell> cell(int ordinal) {
        return Optional.ofNullable(cells.get(ordinal));
    }

    List<Structure.Element> variables() {
        return variables;
    }

    /** Keeps no node of a cell or a member, of which there may be a million. */
    private Node descend(XMLStreamReader reader, String name, boolean inFault) throws XMLStreamException {
        Map<String, String> texts = new HashMap<>();
        List<Node> children = new ArrayList<>();
        var own = new StringBuilder();
        for (int event = reader.next();
                event != XMLStreamConstants.END_ELEMENT && event != XMLStreamConstants.END_DOCUMENT;
                event = reader.next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                Node child = descend(
                        reader,
                        reader.getLocalName(),
                        inFault || reader.getLocalName().equals("Fault"));
                if (child.texts.containsKey("")) {
                    texts.put(child.name, child.text(""));
                } else if (!take(name, child)) {
                    children.add(child);
                }
            } else if (reader.isCharacters()) {
                own.append(reader.getText());
            }
        }
        answered |= name.equals("GetQueryViewDataResponse");
        boolean leaf = texts.isEmpty() && children.isEmpty();
        if (leaf && inFault && List.of("faultstring", "Name", "Text").contains(name)) {
            fault.add(own.toString().strip());
        }
        return new Node(name, leaf ? Map.of("", own.toString()) : texts, children);
    }

    private boolean take(String table, Node item) {
        switch (table) {
            case "AxisInfo" ->
                headings.put(
                        item.number("Axis"),
                        item.items("Chars").stream()
                                .map(each -> new Heading(
                                        each.text("Chanm"),
                                        each.text("Caption"),
                                        each.text("Chatyp").equals("0"),
                                        each.text("Hienm").strip()))
                                .toList());
            case "AxisData" ->
                item.items("Set")
                        .forEach(each -> positions
                                .computeIfAbsent(item.number("Axis"), axis -> new TreeMap<>())
                                .computeIfAbsent(each.number("TupleOrdinal"), ordinal -> new ArrayList<>())
                                .add(new Member(each.text("Chanm"), each.text("Chavl"), each.text("Caption"))));
            case "CellData" ->
                cells.put(
                        item.number("CellOrdinal"),
                        new Cell(
                                item.text("Value").strip(),
                                item.text("FormattedValue").strip(),
                                item.text("ValueType").strip(),
                                StringUtils.defaultIfBlank(item.text("Currency"), item.text("Unit"))
                                        .strip()));
            case "TextSymbols" ->
                Optional.of(item)
                        .filter(symbol -> symbol.text("SymType").equals("V"))
                        .map(symbol -> new Structure.Element(
                                symbol.text("SymName"), symbol.text("SymName"), symbol.text("SymCaption")))
                        .filter(variable -> !variables.contains(variable))
                        .ifPresent(variables::add);
            default -> {
                return false;
            }
        }
        return true;
    }
}

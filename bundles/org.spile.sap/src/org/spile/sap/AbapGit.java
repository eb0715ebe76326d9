package org.spile.sap;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;
import org.spile.api.data.Type;
import org.spile.api.source.SourceObject;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** A table's definition from abapGit's XML. Its includes, data elements and domains are files of their own, near it. */
public final class AbapGit {
    private static final int DEEPEST_INCLUDE = 9;

    private static final long LARGEST_FILE = 16 << 20;

    /** SAP's own elements and domains, which a repository refers to and does not hold. */
    private static final Map<String, String> STANDARD = Map.of(
            "MANDT",
            "CLNT(3)",
            "SPRAS",
            "LANG(1)",
            "LAND1",
            "CHAR(3)",
            "MSEHI|MEINS",
            "UNIT(3)",
            "WAERS",
            "CUKY(5)",
            "SYUNAME|ABP_\\w+_USER",
            "CHAR(12)",
            "TIMESTAMPL|ABP_\\w+_TSTMPL",
            "DEC(21,7)",
            "TIMESTAMP",
            "DEC(15,0)",
            "SYSUUID_X16|SDRAFT_UUID",
            "RAW(16)",
            "XSDBOOLEAN|ABAP_BOOLEAN|XFELD",
            "CHAR(1)");

    private final Path folder;
    private final List<Column> columns = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final Set<String> structures = new HashSet<>();

    private AbapGit(Path folder) {
        this.folder = folder;
    }

    public static SourceObject table(Path file, String name) {
        Element document = parse(file);
        Element header = children(document, "DD02V").stream()
                .findFirst()
                .orElseThrow(() -> SpileException.invalid("The file " + name
                        + " is no abapGit table: it has no DD02V. Choose a file that ends in .tabl.xml."));
        var reader = new AbapGit(file.toAbsolutePath().getParent());
        reader.addFields(document, "", 0);
        return new SourceObject(name, text(header, "DDTEXT"), reader.columns, "", reader.warnings);
    }

    private void addFields(Element table, String suffix, int depth) {
        structures.add(text(table, "TABNAME"));
        for (Element field : children(table, "DD03P")) {
            if (columns.size() >= Column.MOST) {
                throw SpileException.invalid("The table has more than the limit of " + Names.count(Column.MOST, "field")
                        + ", or includes itself. Check the files.");
            }
            String name = text(field, "FIELDNAME");
            if (!name.startsWith(".")) {
                columns.add(column(field, name + suffix));
                continue;
            }
            String structure = text(field, "PRECFIELD");
            if (depth == DEEPEST_INCLUDE) {
                throw SpileException.invalid(
                        "The include " + structure + " is nested too deep, or includes itself. Check the files.");
            }
            String added =
                    name.startsWith(".INCLU-") && !name.equals(".INCLU--AP") ? name.substring(".INCLU-".length()) : "";
            int first = columns.size();
            near(structure, "tabl")
                    .ifPresentOrElse(
                            included -> addFields(included, suffix + added, depth + 1),
                            () -> warnings.add("The include " + structure
                                    + " has no file near this one, so its fields are missing. Add them by hand."));
            // An include is in the key as a whole or not at all, whatever its own table says.
            boolean key = text(field, "KEYFLAG").equals("X");
            columns.subList(first, columns.size())
                    .replaceAll(column -> new Column(
                            column.name(),
                            column.type(),
                            key,
                            column.description(),
                            column.dataElement(),
                            column.reference()));
        }
    }

    private Column column(Element field, String name) {
        String elementName = text(field, "ROLLNAME");
        Optional<Element> element = near(elementName, "dtel");
        String domain = element.map(found -> text(found, "DOMNAME")).orElse("");
        Optional<Type> type = typeIn(field)
                .or(() -> element.flatMap(AbapGit::typeIn))
                .or(() -> near(domain, "doma").flatMap(AbapGit::typeIn))
                .or(() -> standard(element.isPresent() ? domain : elementName));
        if (type.isEmpty()) {
            warnings.add("The type of " + name + " is in " + elementName
                    + " or its domain, which have no file near this one. Enter it by hand.");
        }
        String label = element.flatMap(found -> Stream.of("SCRTEXT_M", "REPTEXT", "DDTEXT")
                        .map(tag -> text(found, tag))
                        .filter(text -> !text.isEmpty())
                        .findFirst())
                .orElse(text(field, "DDTEXT"));
        String table = text(field, "REFTABLE");
        String reference = (table.isEmpty() || structures.contains(table) ? "" : table + "-") + text(field, "REFFIELD");
        return new Column(
                name,
                type.orElse(new Type(Kind.CHAR, 0, 0)),
                text(field, "KEYFLAG").equals("X"),
                label,
                elementName,
                reference);
    }

    private static Optional<Type> typeIn(Element definition) {
        ToIntFunction<String> number =
                tag -> text(definition, tag).matches("\\d{1,9}") ? Integer.parseInt(text(definition, tag)) : 0;
        return Optional.of(text(definition, "DATATYPE"))
                .filter(code -> !code.isEmpty())
                .map(code -> SapTypes.of(code, number.applyAsInt("LENG"), number.applyAsInt("DECIMALS")));
    }

    private static Optional<Type> standard(String name) {
        return STANDARD.entrySet().stream()
                .filter(known -> name.matches(known.getKey()))
                .findFirst()
                .map(known -> Type.parse(known.getValue()));
    }

    /** In the table's folder, the one above it, or one beside it. */
    private Optional<Element> near(String object, String kind) {
        if (!object.matches("[\\w/]+")) {
            return Optional.empty();
        }
        File parent = Objects.requireNonNullElse(folder.getParent(), folder).toFile();
        File[] beside = Objects.requireNonNullElse(parent.listFiles(File::isDirectory), new File[0]);
        return Stream.concat(
                        Stream.of(folder.toFile(), parent), Stream.of(beside).sorted())
                .map(place -> new File(place, Names.lower(object).replace('/', '#') + "." + kind + ".xml"))
                .filter(File::isFile)
                .findFirst()
                .map(file -> parse(file.toPath()));
    }

    private static Element parse(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) > LARGEST_FILE) {
                throw new IOException("it is larger than the limit of " + (LARGEST_FILE >> 20) + " MB");
            }
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            DocumentBuilder parser = factory.newDocumentBuilder();
            // The default one also prints.
            parser.setErrorHandler(new DefaultHandler());
            return parser.parse(in).getDocumentElement();
        } catch (IOException | SAXException | ParserConfigurationException e) {
            throw SpileException.invalid("Cannot read the file " + file + ": " + SpileException.explain(e)
                    + ". Export it from abapGit again.");
        }
    }

    private static List<Element> children(Element parent, String tag) {
        NodeList found = parent.getElementsByTagName(tag);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> (Element) found.item(i))
                .toList();
    }

    private static String text(Element parent, String tag) {
        return children(parent, tag).stream()
                .findFirst()
                .map(element -> element.getTextContent().strip())
                .orElse("");
    }
}

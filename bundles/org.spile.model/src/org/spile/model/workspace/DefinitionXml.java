package org.spile.model.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.xmi.PackageNotFoundException;
import org.eclipse.emf.ecore.xmi.XMIException;
import org.eclipse.emf.ecore.xmi.XMLResource;
import org.eclipse.emf.ecore.xmi.impl.XMLParserPoolImpl;
import org.eclipse.emf.ecore.xmi.impl.XMLResourceImpl;
import org.spile.api.SpileException;
import org.spile.model.Definition;
import org.spile.model.ModelPackage;
import org.xml.sax.SAXParseException;

/** The one place that reads and writes definitions as XML. The namespace carries the format's version. */
public final class DefinitionXml {
    /** Unlike a damaged file, such a one must not be replaced or deleted. */
    static final class NewerFormat extends SpileException {
        private static final long serialVersionUID = 1L;

        NewerFormat(Path file, String format) {
            super(
                    Reason.INVALID,
                    "The file " + file + " was written by a newer Spile (" + format
                            + "). This one leaves it untouched: update Spile.",
                    null);
        }
    }

    private static final String NAMESPACE = "urn:spile:workspace:";
    private static final int LARGEST_FILE = 32 << 20;
    private static final String TOO_LARGE = "larger than the limit of " + (LARGEST_FILE >> 20) + " MB";

    private static final Map<String, Object> SAVE = Map.of(
            XMLResource.OPTION_ENCODING, "UTF-8",
            Resource.OPTION_LINE_DELIMITER, "\n",
            XMLResource.OPTION_EXTENDED_META_DATA, true);
    private static final Map<String, Object> LOAD = Map.of(
            XMLResource.OPTION_EXTENDED_META_DATA,
            true,
            XMLResource.OPTION_USE_PARSER_POOL,
            new XMLParserPoolImpl(),
            // EMF would otherwise try to fetch a namespace that it does not know.
            XMLResource.OPTION_USE_PACKAGE_NS_URI_AS_LOCATION,
            false,
            XMLResource.OPTION_PARSER_FEATURES,
            Map.of("http://apache.org/xml/features/disallow-doctype-decl", true));

    private DefinitionXml() {}

    public static byte[] write(Definition definition) {
        var resource = new XMLResourceImpl();
        resource.getContents().add(EcoreUtil.copy(definition));
        var out = new ByteArrayOutputStream();
        try {
            resource.save(out, SAVE);
        } catch (IOException | RuntimeException e) {
            throw SpileException.invalid(
                    "Cannot save " + Key.of(definition) + ": it holds a control character that XML cannot. Remove it.");
        }
        if (out.size() > LARGEST_FILE) {
            throw SpileException.invalid(
                    "Cannot save " + Key.of(definition) + ": it is " + TOO_LARGE + ". Divide it among several.");
        }
        return out.toByteArray();
    }

    /** Refuses a file that holds anything but this object. */
    static Definition read(Path file, Key key) {
        Definition definition;
        try {
            if (Files.size(file) > LARGEST_FILE) {
                throw refusal(file, "is " + TOO_LARGE);
            }
            definition = parse(file, Files.readAllBytes(file));
        } catch (IOException e) {
            throw SpileException.invalid(
                    "Cannot read " + key + ": " + SpileException.explain(e) + ". Check that it is there and readable.");
        }
        if (!Key.of(definition).equals(key)) {
            throw refusal(file, "holds " + Key.of(definition) + ", and its name and folder must say the same");
        }
        return definition;
    }

    private static Definition parse(Path file, byte[] xml) {
        var resources = new ResourceSetImpl();
        resources.getPackageRegistry().put(ModelPackage.eNS_URI, ModelPackage.eINSTANCE);
        // With no handlers, a schema location or href in a file leads nowhere.
        resources.getURIConverter().getURIHandlers().clear();
        Resource resource = StrictHandler.resource("definition");
        resources.getResources().add(resource);
        try {
            resource.load(new ByteArrayInputStream(xml), LOAD);
        } catch (IOException | RuntimeException e) {
            throw explain(file, xml, Objects.requireNonNullElse(e.getCause(), e));
        }
        if (resource.getContents().size() != 1
                || !(resource.getContents().remove(0) instanceof Definition definition)) {
            throw refusal(file, "is damaged: it holds no definition");
        }
        return definition;
    }

    private static SpileException explain(Path file, byte[] xml, Throwable cause) {
        if (cause instanceof PackageNotFoundException unknown) {
            String format = String.valueOf(unknown.uri());
            return format.startsWith(NAMESPACE)
                    ? new NewerFormat(file, format)
                    : refusal(file, "is not one of Spile's");
        }
        int line = cause instanceof SAXParseException syntax
                ? syntax.getLineNumber()
                : cause instanceof XMIException content ? content.getLine() : 0;
        boolean conflict = new String(xml, UTF_8).contains("<<<<<<<");
        String words = conflict
                ? "it has a merge conflict"
                : SpileException.explain(cause).replaceFirst("\\.? \\(\\S*definition, .*", "");
        return refusal(file, "is damaged" + (line > 0 ? " at line " + line : "") + ": " + words);
    }

    private static SpileException refusal(Path file, String problem) {
        return SpileException.invalid(
                "The file " + file + " " + problem + ". Spile leaves it untouched: mend it, or restore it from git.");
    }
}

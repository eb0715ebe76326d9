package org.spile.model.workspace;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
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
    private static final String NAMESPACE = "urn:spile:workspace:";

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
        return out.toByteArray();
    }

    /** @throws IOException with a message that continues "the file ..." */
    static Definition read(InputStream in) throws IOException {
        var resources = new ResourceSetImpl();
        resources.getPackageRegistry().put(ModelPackage.eNS_URI, ModelPackage.eINSTANCE);
        // With no handlers, a schema location or href in a file leads nowhere.
        resources.getURIConverter().getURIHandlers().clear();
        var resource = new XMLResourceImpl(org.eclipse.emf.common.util.URI.createURI("definition"));
        resources.getResources().add(resource);
        try {
            resource.load(in, LOAD);
        } catch (IOException | RuntimeException e) {
            throw new IOException(explain(Objects.requireNonNullElse(e.getCause(), e)), e);
        }
        if (resource.getContents().size() != 1
                || !(resource.getContents().remove(0) instanceof Definition definition)) {
            throw new IOException("is damaged: it holds no definition");
        }
        return definition;
    }

    private static String explain(Throwable cause) {
        if (cause instanceof PackageNotFoundException unknown) {
            return String.valueOf(unknown.uri()).startsWith(NAMESPACE)
                    ? "was written by a newer Spile (" + unknown.uri() + ")"
                    : "is not one of Spile's";
        }
        int line = cause instanceof SAXParseException syntax
                ? syntax.getLineNumber()
                : cause instanceof XMIException content ? content.getLine() : 0;
        String words = SpileException.explain(cause).replaceFirst("\\.? \\(definition, .*", "");
        return "is damaged" + (line > 0 ? " at line " + line : "") + ": " + words;
    }
}

package org.spile.model.workspace;

import java.util.Map;
import org.eclipse.emf.common.util.EMap;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.xmi.XMIException;
import org.eclipse.emf.ecore.xmi.XMLHelper;
import org.eclipse.emf.ecore.xmi.XMLLoad;
import org.eclipse.emf.ecore.xmi.XMLResource;
import org.eclipse.emf.ecore.xmi.impl.SAXXMLHandler;
import org.eclipse.emf.ecore.xmi.impl.XMLLoadImpl;
import org.eclipse.emf.ecore.xmi.impl.XMLResourceImpl;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.spile.api.data.Values;

/** Refuses what a slip in an editor or a merge leaves behind, and EMF would drop in silence. */
@NonNullByDefault({})
final class StrictHandler extends SAXXMLHandler {
    private StrictHandler(XMLResource resource, XMLHelper helper, Map<?, ?> options) {
        super(resource, helper, options);
    }

    /** One that loads through this handler. */
    static XMLResource resource(String name) {
        return new XMLResourceImpl(org.eclipse.emf.common.util.URI.createURI(name)) {
            @Override
            protected XMLLoad createXMLLoad() {
                return new XMLLoadImpl(createXMLHelper()) {
                    @Override
                    protected org.xml.sax.helpers.DefaultHandler makeDefaultHandler() {
                        return new StrictHandler(resource, helper, options);
                    }
                };
            }
        };
    }

    /** A selection row that has lost its "&lt;" is well-formed text, and the variant would select more without it. */
    @Override
    public void characters(char[] characters, int start, int length) {
        String stray = text == null ? new String(characters, start, length).strip() : "";
        if (!stray.isEmpty()) {
            refuse("the text " + Values.quote(stray) + " stands outside an element");
        }
        super.characters(characters, start, length);
    }

    @Override
    protected void setFeatureValue(EObject object, EStructuralFeature feature, Object value, int position) {
        if (!feature.isMany() && object.eIsSet(feature)) {
            refuse(feature.getName() + " is given twice");
        } else if (value instanceof Map.Entry<?, ?> option
                && ((EMap<?, ?>) object.eGet(feature)).containsKey(option.getKey())) {
            refuse("the option " + option.getKey() + " is given twice");
        }
        super.setFeatureValue(object, feature, value, position);
    }

    private void refuse(String problem) {
        error(new XMIException(problem, getLocation(), getLineNumber(), getColumnNumber()));
    }
}

package org.spile.engine.edit;

import org.spile.engine.Engine;
import org.spile.model.ExtractorDef;

/** The folders of the Extractor Workbench. An extractor's type follows from its source and its table. */
public enum ExtractorType {
    BINARY("SAP to Binary Storage");

    private final String label;

    ExtractorType(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    public static ExtractorType of(Engine engine, ExtractorDef extractor) {
        return BINARY;
    }
}

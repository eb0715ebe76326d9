package org.spile.sap;

import org.spile.api.data.Kind;
import org.spile.api.data.Type;

/** The dictionary's DATATYPE codes as Spile's types. */
public final class SapTypes {
    private SapTypes() {}

    /** What has no exact type of Spile's, such as decimal floats and 100 ns time stamps, is read as text. */
    public static Type of(String datatype, int length, int decimals) {
        return switch (datatype) {
            case "CHAR", "SSTR", "LCHR" -> Type.text(length);
            case "NUMC",
                    "CLNT",
                    "LANG",
                    "CUKY",
                    "UNIT",
                    "DATS",
                    "TIMS",
                    "ACCP",
                    "DEC",
                    "CURR",
                    "QUAN",
                    "RAW",
                    "LRAW",
                    "VARC" -> Type.of(Kind.valueOf(datatype), length, decimals);
            case "D16D", "D34D" -> Type.decimal(length, decimals);
            case "INT1", "INT2", "INT4", "PREC" -> Type.of(Kind.INT4);
            case "INT8", "FLTP" -> Type.of(Kind.valueOf(datatype));
            case "DATN" -> Type.of(Kind.DATE);
            case "RSTR", "D16R", "D34R", "D16S", "D34S", "GGM1" -> Type.of(Kind.RSTR);
            default -> Type.STRING;
        };
    }
}

package org.spile.rules.sap;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** An exact quotient, so that a chain of factors is rounded once, at its end. */
record Ratio(BigDecimal over, BigDecimal under) {
    static final Ratio ONE = new Ratio(BigDecimal.ONE, BigDecimal.ONE);

    Ratio times(Ratio other) {
        return new Ratio(over.multiply(other.over), under.multiply(other.under));
    }

    Ratio inverse() {
        return new Ratio(under, over);
    }

    /** Neither zero nor infinite. */
    boolean isUsable() {
        return over.signum() != 0 && under.signum() != 0;
    }

    BigDecimal of(BigDecimal value, int decimals) {
        return value.multiply(over).divide(under, decimals, RoundingMode.HALF_UP);
    }

    /** ABAP reads an empty number as zero. */
    static BigDecimal number(String text) {
        return text.isBlank() ? BigDecimal.ZERO : new BigDecimal(text.strip());
    }
}

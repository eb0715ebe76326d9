package org.spile.api.data;

import org.apache.commons.lang3.StringUtils;

/** SAP's ALPHA conversion: a value of digits only is stored with leading zeros, and any other as it is. */
public final class Alpha {
    private Alpha() {}

    public static String stored(String typed, int length) {
        String digits = typed.strip();
        if (!StringUtils.containsOnly(digits, "0123456789") || digits.isEmpty()) {
            return typed;
        }
        return StringUtils.leftPad(StringUtils.stripStart(digits, "0"), length, '0');
    }

    /** Appends the value as it is shown. Of zeros only, one stays. */
    public static void addShown(BytesVector stored, int row, BytesVector out) {
        byte[] text = stored.data();
        int start = stored.start(row);
        int end = start + stored.length(row);
        int first = start;
        while (first < end - 1 && text[first] == '0') {
            first++;
        }
        for (int i = first; i < end && first > start; i++) {
            first = text[i] >= '0' && text[i] <= '9' ? first : start;
        }
        out.add(text, first, end - first);
    }
}

package org.spile.rules;

import org.spile.api.data.Type;
import org.spile.api.rule.Binding;
import org.spile.api.rule.Rule;
import org.spile.api.rule.Site;
import org.spile.api.source.Catalog;

/** Passes the value on. The runtime converts it to the target field's type, exactly or not at all. */
public final class DirectRule implements Rule {
    @Override
    public String id() {
        return DIRECT;
    }

    @Override
    public String label() {
        return "Direct";
    }

    @Override
    public String description() {
        return "Converts the value to the field's type, exactly or not at all.";
    }

    @Override
    public Type resultType(Site site) {
        return site.column().type();
    }

    @Override
    public Binding bind(Site site, Catalog catalog) {
        return Binding.passing(site.value(), resultType(site));
    }
}

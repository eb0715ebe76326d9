package org.spile.ui.views;

import java.util.List;
import java.util.function.Function;
import org.spile.engine.Amounts;
import org.spile.engine.journal.Request;
import org.spile.ui.core.Icons;
import org.spile.ui.widgets.GridColumn;

/** The Request Monitor's columns. */
final class RequestColumns {
    private RequestColumns() {}

    static List<GridColumn<Request>> all() {
        return List.of(
                GridColumn.<Request>of("Status", 10, request -> request.status().label())
                        .icon(request -> Icons.of(request.status())),
                GridColumn.<Request>of("Extractor", 15, Request::extractor),
                GridColumn.<Request>of("Variant", 7, Request::variant),
                GridColumn.<Request>of("Request", 10, Request::numberText),
                number("Read", 8, request -> Amounts.number(request.counts().read())),
                number("Skipped", 6, request -> request.skipped() == 0 ? "" : Amounts.number(request.skipped())),
                number("Written", 8, request -> Amounts.number(request.counts().written())),
                number(
                        "Size",
                        7,
                        request -> request.counts().bytes() == 0
                                ? ""
                                : Amounts.bytes(request.counts().bytes())),
                number("Rate", 7, request -> Amounts.rate(request.counts().read(), request.duration())),
                number("Time", 5, request -> Amounts.duration(request.duration())),
                GridColumn.<Request>of("Started", 17, request -> Amounts.time(request.started())),
                GridColumn.<Request>of(
                                "Message", 60, request -> request.message().replace('\n', ' '))
                        .tip(Request::message));
    }

    private static GridColumn<Request> number(String heading, int characters, Function<Request, String> text) {
        return GridColumn.<Request>of(
                        heading,
                        characters,
                        request -> request.status() == Request.Status.WAITING ? "" : text.apply(request))
                .rightAligned();
    }
}

package org.spile.sap.bex;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.Secrets;
import org.spile.api.SpileException;

/** Calls BW's QUERY_VIEW_DATA. */
public final class WebService {
    /** Plain HTTP would show the password to the network. */
    public static final Option ADDRESS = Option.text("bex-url", "BEx web service")
            .matching("https://[^@\\s]+|http://(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?/[^@\\s]*|file:.+")
            .help("The https URL of BW's QUERY_VIEW_DATA, without a login in it. Only BEx queries need it");

    public static final Option USER = Option.text("bex-user", "BEx user").help("A user of BW, not of its database");
    public static final Option PASSWORD_ENV = Option.text("bex-password-env", "BEx password variable")
            .help("Name of the environment variable that holds that user's password");

    private static final String NAMESPACE = "urn:sap-com:document:sap:soap:functions:mc-style";
    private static final String ENVELOPE = "http://schemas.xmlsoap.org/soap/envelope/";
    private static final Duration LONGEST_WAIT = Duration.ofHours(1);

    private final Endpoint endpoint;
    private final Context context;

    WebService(Endpoint source, Context context) {
        Options options = source.options();
        this.context = context;
        endpoint = new Endpoint(
                "the BEx web service of " + source.label(),
                options.text(ADDRESS),
                Options.NONE
                        .with(Endpoint.USER, options.text(USER))
                        .with(Endpoint.PASSWORD_ENV, options.text(PASSWORD_ENV)),
                source.workspace());
    }

    /** Empty if the query finds no data. */
    Optional<Answer> call(String name, Map<String, String> request, Map<String, String> parameters) {
        if (endpoint.url().isEmpty()) {
            throw SpileException.invalid(
                    "Reading " + name + " needs " + endpoint.label() + ". Set the source's option bex-url.");
        }
        Answer answer = endpoint.isFolder() ? saved(name, parameters) : post(envelope(request, parameters));
        if (answer.fault().stream().anyMatch(text -> text.replace("_", "").equalsIgnoreCase("NoApplicableData"))) {
            return Optional.empty();
        } else if (!answer.fault().isEmpty()) {
            throw SpileException.failed("BW refused " + name + ": "
                    + StringUtils.normalizeSpace(
                            answer.fault().stream().distinct().collect(Collectors.joining(": ")))
                    + ". Check the variant's variables, and run the query in BW as the same user.");
        }
        return Optional.of(answer);
    }

    /** For trying things without a BW. */
    private Answer saved(String name, Map<String, String> parameters) {
        if (!parameters.isEmpty()) {
            throw SpileException.invalid(
                    "A saved answer of " + name + " cannot follow variables. Run it without a selection.");
        }
        Path file = endpoint.folder().resolve(URLEncoder.encode(name, UTF_8) + ".xml");
        try (InputStream in = Files.newInputStream(file)) {
            return Answer.read(in);
        } catch (IOException | XMLStreamException e) {
            throw SpileException.failed(
                    "Cannot read the saved answer " + file,
                    e,
                    "Save the web service's answer there, or set bex-url to the service.");
        }
    }

    private Answer post(String body) {
        Optional<String> password = context.secrets().password(endpoint);
        String user = endpoint.options().text(Endpoint.USER);
        try {
            HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(endpoint.url()))
                    .header("Content-Type", "text/xml; charset=utf-8")
                    .header("SOAPAction", '"' + NAMESPACE + ":query_view_data:GetQueryViewDataRequest\"")
                    .POST(HttpRequest.BodyPublishers.ofString(body));
            password.ifPresent(secret -> request.header(
                    "Authorization",
                    "Basic " + Base64.getEncoder().encodeToString((user + ":" + secret).getBytes(UTF_8))));
            return context.cancellation()
                    .await(
                            LONGEST_WAIT,
                            () -> read(HttpClient.newBuilder()
                                    .version(HttpClient.Version.HTTP_1_1)
                                    .connectTimeout(Duration.ofSeconds(30))
                                    .build()
                                    .send(request.build(), HttpResponse.BodyHandlers.ofInputStream())));
        } catch (ExecutionException | IllegalArgumentException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw cause instanceof SpileException known
                    ? known
                    : SpileException.noConnection(
                            "No answer from " + endpoint.label(),
                            cause,
                            "Check bex-url, and that the service is active in SOAMANAGER.");
        }
    }

    private Answer read(HttpResponse<InputStream> response) throws IOException, XMLStreamException {
        try (InputStream in = response.body()) {
            int status = response.statusCode();
            if (status == HttpURLConnection.HTTP_UNAUTHORIZED) {
                throw new Secrets.Missing(
                        endpoint,
                        "The login to " + endpoint.label() + " was refused. Check bex-user and bex-password-env.");
            } else if (status != HttpURLConnection.HTTP_OK && status != HttpURLConnection.HTTP_INTERNAL_ERROR) {
                throw new IOException("HTTP status " + status);
            }
            return Answer.read(in);
        }
    }

    private static String envelope(Map<String, String> request, Map<String, String> parameters) {
        String items = parameters.entrySet().stream()
                .map(each -> "<item>" + element("Name", each.getKey()) + element("Value", each.getValue()) + "</item>")
                .collect(Collectors.joining());
        UnaryOperator<String> named =
                name -> request.containsKey(name) ? element(name, request.getOrDefault(name, "")) : "";
        return "<s:Envelope xmlns:s=\"" + ENVELOPE + "\"><s:Body><n:GetQueryViewData xmlns:n=\"" + NAMESPACE + "\">"
                + named.apply("Infoprovider") + "<Parameter>" + items + "</Parameter>" + named.apply("Query")
                + named.apply("ViewId") + "</n:GetQueryViewData></s:Body></s:Envelope>";
    }

    private static String element(String name, String text) {
        return "<" + name + ">" + StringEscapeUtils.escapeXml10(text) + "</" + name + ">";
    }
}

package org.spile.jdbc;

import java.security.PrivilegedActionException;
import java.security.PrivilegedExceptionAction;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.security.auth.Subject;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.Cancellation;
import org.spile.api.ConnectionLost;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.Kerberos;
import org.spile.api.Names;
import org.spile.api.Secrets;
import org.spile.api.SpileException;

/** A connection that a cancel can break, and whose errors never show the password. */
public final class Database implements AutoCloseable {
    private static final Duration LOGIN_LIMIT = Duration.ofSeconds(15);

    enum Use {
        READ,
        WRITE
    }

    /** JDBC work that gives a result. */
    interface Work<T> {
        T run() throws SQLException;
    }

    private final Endpoint endpoint;
    private final Dialect dialect;
    private final Connection connection;
    private final String password;
    private final Cancellation cancellation;
    private final Cancellation.Registration onCancel;
    private volatile AutoCloseable stopLatest = () -> {};
    private Duration roundTrip = Duration.ZERO;
    private String snapshot = "";

    private Database(
            Endpoint endpoint, Dialect dialect, Connection connection, String password, Cancellation cancellation) {
        this.endpoint = endpoint;
        this.dialect = dialect;
        this.connection = connection;
        this.password = password;
        this.cancellation = cancellation;
        onCancel = cancellation.onCancel(this::interrupt);
    }

    static Database open(Endpoint endpoint, Context context, Use use, Consumer<String> step) {
        step.accept("Load the driver");
        Driver driver = Drivers.find(endpoint);
        step.accept("Connect and log in");
        Dialect dialect = Dialect.of(endpoint.url());
        String password = context.secrets().password(endpoint).orElse("");
        var properties = new Properties();
        dialect.connectionProperties(use).forEach((key, value) -> {
            if (!Names.lower(endpoint.url()).contains(Names.lower(key) + "=")) {
                properties.setProperty(key, value);
            }
        });
        Map.of("user", endpoint.options().text(Endpoint.USER), "password", password)
                .forEach((key, value) -> {
                    if (!value.isEmpty()) {
                        properties.setProperty(key, value);
                    }
                });
        try {
            Connection connection = context.cancellation().await(LOGIN_LIMIT, () -> {
                // Drivers look for their resources through the thread.
                Thread.currentThread().setContextClassLoader(driver.getClass().getClassLoader());
                return prepared(connect(driver, endpoint, dialect, properties), endpoint, dialect, use);
            });
            var database = new Database(endpoint, dialect, connection, password, context.cancellation());
            if (use == Use.WRITE && dialect instanceof TargetDialect target) {
                database.attempt("prepare the connection", () -> {
                    target.prepareForWriting(database);
                    connection.commit();
                    return true;
                });
            }
            for (String setting : use == Use.READ ? dialect.beforeReading() : List.<String>of()) {
                database.attempt(
                        "prepare the connection",
                        () -> database.execute(database.sql().add(setting)));
            }
            // The first answer may be slow for other reasons.
            if (use == Use.READ) {
                database.roundTrip = Collections.min(List.of(database.ping(), database.ping(), database.ping()));
            }
            return database;
        } catch (ExecutionException e) {
            throw e.getCause() instanceof SpileException known
                    ? known
                    : loginFailure(endpoint, dialect, Objects.requireNonNull(e.getCause()), password);
        }
    }

    private static Connection connect(Driver driver, Endpoint endpoint, Dialect dialect, Properties properties)
            throws Exception {
        PrivilegedExceptionAction<@Nullable Connection> connect =
                () -> driver.connect(dialect.url(endpoint), properties);
        try {
            Connection opened =
                    Kerberos.isWanted(endpoint) ? Subject.doAs(Kerberos.subject(endpoint), connect) : connect.run();
            if (opened == null) {
                throw new SQLException("the driver does not understand the URL");
            }
            return opened;
        } catch (PrivilegedActionException e) {
            throw e.getException();
        }
    }

    private static Connection prepared(Connection opened, Endpoint endpoint, Dialect dialect, Use use)
            throws SQLException {
        if (dialect.hasTransactions()) {
            // Without a transaction, some drivers hold a whole result in memory.
            opened.setAutoCommit(false);
            opened.setReadOnly(use == Use.READ);
        }
        // Not every driver can.
        quietly(() -> opened.setNetworkTimeout(
                Runnable::run, 1000 * endpoint.options().number(JdbcOptions.TIMEOUT)));
        return opened;
    }

    public Endpoint endpoint() {
        return endpoint;
    }

    Dialect dialect() {
        return dialect;
    }

    TargetDialect targetDialect() {
        return (TargetDialect) dialect;
    }

    boolean isUsable() {
        try {
            return !cancellation.isCancelled() && connection.isValid((int) LOGIN_LIMIT.toSeconds());
        } catch (SQLException e) {
            return false;
        }
    }

    /** Zero unless the connection is for reading. */
    Duration roundTrip() {
        return roundTrip;
    }

    private Duration ping() {
        long start = System.nanoTime();
        return Duration.ofNanos(isUsable() ? System.nanoTime() - start : 0);
    }

    void abort() {
        quietly(() -> connection.abort(Runnable::run));
    }

    Connection connection() {
        return connection;
    }

    Sql sql() {
        return new Sql(dialect.quote());
    }

    PreparedStatement prepare(Sql sql) throws SQLException {
        Optional<Sql.Quoter> literals = dialect.literals(sql.valueCount());
        PreparedStatement statement =
                connection.prepareStatement(literals.isPresent() ? sql.withLiterals(literals.get()) : sql.toString());
        whileRunning(statement::cancel);
        if (literals.isEmpty()) {
            sql.bind(statement);
        }
        return statement;
    }

    /** Says how a cancel can tell the server to stop what is about to start. */
    void whileRunning(AutoCloseable stop) {
        stopLatest = stop;
        cancellation.check();
    }

    /** Gives the number of rows that were changed. */
    long execute(Sql sql) throws SQLException {
        try (PreparedStatement statement = prepare(sql)) {
            statement.execute();
            return dialect.hasTransactions() ? statement.getLargeUpdateCount() : 0;
        }
    }

    /** The first rows of a query that has an order. */
    List<List<String>> rows(Sql sql, int most) throws SQLException {
        return rows(sql.add(
                dialect.page(0, most).orElse(Dialect.offsetAndFetch(0, most).orElseThrow())));
    }

    /** A small result as text, with the empty text for NULL. */
    List<List<String>> rows(Sql sql) throws SQLException {
        try (PreparedStatement statement = prepare(sql);
                ResultSet result = statement.executeQuery()) {
            List<List<String>> rows = new ArrayList<>();
            while (result.next()) {
                List<String> values = new ArrayList<>();
                for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
                    values.add(Objects.toString(result.getString(i), ""));
                }
                rows.add(values);
            }
            return rows;
        }
    }

    /** Empty if there is none. */
    List<String> firstRow(Sql sql) throws SQLException {
        return rows(sql).stream().findFirst().orElse(List.of());
    }

    /** @param what such as "read BSEG" */
    <T> T attempt(String what, Work<T> work) {
        try {
            return work.run();
        } catch (SQLException e) {
            throw failure(what, e);
        }
    }

    /** Changes a source, in a transaction of its own. Afterwards the connection only reads again, and sees the change. */
    <T> T writing(String what, Work<T> work) {
        return attempt(what, () -> {
            connection.rollback();
            connection.setReadOnly(false);
            try {
                T result = work.run();
                connection.commit();
                makeDurable();
                return result;
            } finally {
                quietly(connection::rollback);
                quietly(() -> connection.setReadOnly(true));
            }
        });
    }

    /** Lets later reads see what has been committed since. */
    public void endSnapshot() {
        snapshot = "";
        quietly(connection::rollback);
    }

    /** Notes the name under which other connections can share this one's transaction. */
    void holdSnapshot(String name) {
        snapshot = name;
    }

    boolean holdsSnapshot(String name) {
        return snapshot.equals(name);
    }

    /** After a commit that another system is about to rely on. Only a database's administrator may ask for it. */
    void makeDurable() {
        dialect.flush().ifPresent(statement -> quietly(() -> execute(sql().add(statement))));
    }

    SpileException failure(String what, SQLException cause) {
        cancellation.check();
        // PostgreSQL refuses all further work in a transaction that has failed.
        quietly(connection::rollback);
        String failed = "Cannot " + what + " in " + endpoint.label();
        return isUsable()
                ? SpileException.failed(failed, masked(cause, password), "Mend this in the database, then try again.")
                : new ConnectionLost(failed, masked(cause, password));
    }

    @Override
    public void close() {
        onCancel.close();
        quietly(connection::rollback);
        quietly(connection::close);
    }

    private void interrupt() {
        // The server may be out of reach, so breaking the connection does not wait long for this.
        var cancelling = new FutureTask<>(() -> quietly(stopLatest));
        Cancellation.startDaemon("spile-cancel", cancelling);
        quietly(() -> cancelling.get(500, TimeUnit.MILLISECONDS));
        abort();
    }

    /** For letting go of a connection, where a failure leaves nothing more to do. */
    public static boolean quietly(AutoCloseable release) {
        try {
            release.close();
            return true;
        } catch (Exception e) {
            return false;
        }
    }

    private static SpileException loginFailure(Endpoint endpoint, Dialect dialect, Throwable cause, String password) {
        String what = "Cannot connect to " + endpoint.label();
        Throwable masked = masked(cause, password);
        if (cause instanceof SQLException refusal && dialect.isLoginRefused(refusal)) {
            return new Secrets.Missing(
                    endpoint, what + ": " + SpileException.explain(masked) + ". Check the user and the password.");
        }
        return SpileException.noConnection(what, masked, "Check the URL, and that the database is running.");
    }

    private static Throwable masked(Throwable cause, String password) {
        String message = String.valueOf(cause.getMessage());
        return password.isEmpty() || !message.contains(password)
                ? cause
                : new SQLException(message.replace(password, "***"));
    }
}

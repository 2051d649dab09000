package dev.linklet.insights.engine;

import static java.util.Objects.requireNonNull;

import dev.linklet.platform.deadline.Deadline;
import dev.linklet.platform.fault.Refusal;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.regex.Pattern;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;

/**
 * One connection to the engine. A statement names its values as {@code $name}, and they come as
 * names and values in turn. Rows go in and out as records.
 */
public final class Sql implements AutoCloseable {
  private static final Pattern PARAMETER = Pattern.compile("\\$([a-z]\\w*)");

  private final DuckDBConnection connection;

  Sql(DuckDBConnection connection) {
    this.connection = connection;
  }

  /** For paths, where a view or a copy takes no parameter. */
  public static String quoted(Path path) {
    return "'" + path.toString().replace("'", "''") + "'";
  }

  public void run(String sql, Object... values) {
    try (PreparedStatement statement = prepare(sql, values)) {
      statement.execute();
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  /** {@code type} is a record whose components name the columns, or the type of the only column. */
  public <T> List<T> list(Class<T> type, String sql, Object... values) {
    try (PreparedStatement statement = prepare(sql, values);
        ResultSet rows = statement.executeQuery()) {
      return Rows.read(rows, type);
    } catch (SQLException | ReflectiveOperationException e) {
      throw failure(e);
    }
  }

  public <T> T one(Class<T> type, String sql, Object... values) {
    return list(type, sql, values).get(0);
  }

  /** Makes a temporary table with the record's columns, or empties the one of this name. */
  public void create(String table, Class<? extends Record> row) {
    run("CREATE OR REPLACE TEMP TABLE " + table + " (" + Rows.definition(row) + ")");
  }

  public <R extends Record> void create(String table, Class<R> row, Collection<R> rows) {
    create(table, row);
    insert(table, rows);
  }

  public void insert(String table, Collection<? extends Record> rows) {
    try (DuckDBAppender appender = connection.createAppender("temp", "main", table)) {
      Rows.append(appender, rows);
    } catch (SQLException | ReflectiveOperationException e) {
      throw failure(e);
    }
  }

  private PreparedStatement prepare(String sql, Object... values) throws SQLException {
    if (Deadline.remaining().isNegative()) {
      throw tooMuchWork();
    }
    var named = new HashMap<Object, Object>();
    for (int i = 0; i < values.length; i += 2) {
      named.put(values[i], values[i + 1]);
    }
    List<String> names =
        PARAMETER
            .matcher(sql)
            .results()
            .map(found -> found.group(1))
            .filter(named::containsKey)
            .distinct()
            .toList();
    PreparedStatement statement =
        connection.prepareStatement(
            PARAMETER
                .matcher(sql)
                .replaceAll(
                    found ->
                        names.contains(found.group(1))
                            ? "\\$" + (names.indexOf(found.group(1)) + 1)
                            : "$0"));
    for (int i = 0; i < names.size(); i++) {
      statement.setObject(i + 1, Rows.stored(requireNonNull(named.get(names.get(i)))));
    }
    if (Deadline.isSet()) {
      statement.setQueryTimeout((int) Math.max(1, Deadline.remaining().toSeconds()));
    }
    return statement;
  }

  private static RuntimeException failure(Exception cause) {
    boolean tooMuch =
        cause instanceof SQLTimeoutException
            || String.valueOf(cause.getMessage()).startsWith("Out of Memory");
    return tooMuch && Deadline.isSet()
        ? tooMuchWork()
        : new IllegalStateException("DuckDB failed: " + cause.getMessage(), cause);
  }

  /** For a question that one function has not the time or the room for. */
  public static Refusal tooMuchWork() {
    return Refusal.of(
        Refusal.Reason.TOO_MUCH_WORK,
        "This could not be answered in time. Ask for a shorter range, or query the click files with"
            + " Athena");
  }

  @Override
  public void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw failure(e);
    }
  }
}

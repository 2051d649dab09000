package dev.linklet.insights.engine;

import dev.linklet.platform.objects.Folders;
import dev.linklet.platform.text.RandomText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Properties;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;
import org.jspecify.annotations.Nullable;

/** DuckDB, in memory. It starts at first use, and can read and write nothing but its own folder. */
public final class Engine implements AutoCloseable {
  /** Outside the Java heap. Past it, a query spills to the folder. */
  private static final String MEMORY = "1500MB";

  private final Path folder;
  private @Nullable DuckDBConnection database;
  private boolean closed;

  /** The folder is emptied now, and removed at the end. */
  public Engine(Path folder) {
    this.folder = folder.toAbsolutePath();
    Folders.delete(folder);
  }

  /** A connection with temporary tables and views of its own. */
  public synchronized Sql connect() {
    if (closed) {
      throw new IllegalStateException("The service has stopped");
    }
    try {
      if (database == null) {
        database = start();
      }
      return new Sql(database.duplicate());
    } catch (SQLException | IOException e) {
      throw new IllegalStateException("DuckDB did not start: " + e.getMessage(), e);
    }
  }

  private DuckDBConnection start() throws SQLException, IOException {
    Files.createDirectories(folder);
    var options = new Properties();
    options.putAll(
        Map.of(
            "autoinstall_known_extensions",
            "false",
            "autoload_known_extensions",
            "false",
            "home_directory",
            folder.toString(),
            "temp_directory",
            folder.resolve("spill").toString(),
            "memory_limit",
            MEMORY));
    var connection = (DuckDBConnection) new DuckDBDriver().connect("jdbc:duckdb:", options);
    try (Statement statement = connection.createStatement()) {
      statement.execute("SET allowed_directories = [" + Sql.quoted(folder) + "]");
      statement.execute("SET enable_external_access = false");
      statement.execute("SET lock_configuration = true");
    }
    return connection;
  }

  /** A name in the folder that nothing has yet. */
  public Path newPath() {
    return folder.resolve(RandomText.base62(16));
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (database != null) {
      new Sql(database).close();
    }
    Folders.delete(folder);
  }
}

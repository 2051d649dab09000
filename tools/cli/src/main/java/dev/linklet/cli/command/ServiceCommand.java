package dev.linklet.cli.command;

import static java.util.Objects.requireNonNull;

import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.Retries;
import dev.linklet.cli.sheet.TextTable;
import dev.linklet.cli.terminal.Terminal;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.core.actor.Scope;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What every command has: its output, {@code --json}, and the service. */
public abstract class ServiceCommand implements Callable<Integer> {
  /** The root command, which knows the environment. */
  public interface Root {
    Map<String, String> environment();
  }

  @Option(names = "--json", description = "Print JSON, for scripts.")
  protected boolean json;

  @Spec @Nullable CommandSpec spec;

  private @Nullable Instant staleUntil;

  /** Gives the exit status. */
  protected abstract int run() throws IOException;

  @Override
  public final Integer call() throws IOException {
    try {
      BlankArguments.refuse(requireNonNull(spec).commandLine().getParseResult());
      int status = run();
      requireOutputWritten();
      return status;
    } finally {
      out().flush();
      if (staleUntil != null) {
        err()
            .println(
                "The change is stored, but the cache did not take it, so the old target may still"
                    + " open until "
                    + staleUntil
                    + ". Run linklet doctor for the cause.");
      }
    }
  }

  protected void requireOutputWritten() throws IOException {
    if (out().checkError()) {
      throw new IOException("Standard output could not be written");
    }
  }

  protected Api api() {
    return new Api(environment(), Retries.BRIEF, this::noteStale);
  }

  /** For a long command: waits out throttles, 503s and a restart, for about two minutes each. */
  protected Api patientApi() {
    return new Api(environment(), Retries.PATIENT, this::noteStale);
  }

  protected boolean hasAdminKey() throws IOException {
    return patientApi().me().role() == Scope.ADMIN;
  }

  private void noteStale(Instant until) {
    if (staleUntil == null || until.isAfter(staleUntil)) {
      staleUntil = until;
    }
  }

  protected Map<String, String> environment() {
    return ((Root) requireNonNull(spec).root().userObject()).environment();
  }

  /** Thrown, it prints the usage and gives exit status 2. */
  protected ParameterException badArguments(String message) {
    return new ParameterException(requireNonNull(spec).commandLine(), message);
  }

  protected PrintWriter out() {
    return requireNonNull(spec).commandLine().getOut();
  }

  protected PrintWriter err() {
    return requireNonNull(spec).commandLine().getErr();
  }

  /** Prints the answer as JSON if that was asked for; otherwise {@code forPeople} prints it. */
  protected int show(Object answer, Runnable forPeople) {
    if (json) {
      out().println(ApiJson.write(answer));
    } else {
      forPeople.run();
    }
    return 0;
  }

  protected int showRows(List<? extends Record> objects, String... columns) {
    return show(objects, () -> TextTable.rows(out(), objects, columns));
  }

  protected int showMembers(Record object) {
    return show(object, () -> TextTable.members(out(), object));
  }

  /** Says something on standard error that may hold users' text. */
  protected void tell(String message) {
    err().println(Terminal.safe(message));
  }
}

package dev.linklet.cli.links.change;

import dev.linklet.cli.client.Api;
import dev.linklet.cli.links.arguments.FilterFlags;
import dev.linklet.cli.terminal.Progress;
import dev.linklet.contract.bulk.BulkRequest;
import dev.linklet.contract.bulk.BulkRequest.BulkFilter;
import dev.linklet.contract.bulk.BulkRequest.ChangeFields;
import dev.linklet.contract.bulk.BulkResults;
import dev.linklet.contract.bulk.BulkResults.BulkFailure;
import dev.linklet.contract.json.ApiJson;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Follows {@code POST /bulk} to its end. A repeated call changes nothing more, so each can be sent
 * again.
 *
 * @param change null unless the action is to change or move the links
 */
public record BulkJob(
    Api api, BulkFilter filter, Action action, @Nullable ChangeFields change, PrintWriter err) {
  /** What is done to each link, with the words that tell of it. */
  public enum Action {
    CHANGE("Change them?", "Changing", "Changed"),
    MOVE("Move them?", "Moving", "Moved"),
    DELETE("Delete them?", "Deleting", "Deleted"),
    ERASE("Erase them for good, with their history?", "Erasing", "Erased");

    final String question;
    final String doing;
    final String done;

    Action(String question, String doing, String done) {
      this.question = question;
      this.doing = doing;
      this.done = done;
    }
  }

  /** A link that needed no change is matched, but neither changed nor failed. */
  public record Totals(long matched, long changed, long failed) {
    public Totals plus(Totals other) {
      return new Totals(matched + other.matched, changed + other.changed, failed + other.failed);
    }
  }

  /**
   * What a dry run found: how many links it would change, and what would become of one's target.
   */
  public record Forecast(Totals totals, long changing, BulkResults.@Nullable TargetChange example) {
    Forecast plus(BulkResults call) {
      return new Forecast(
          totals.plus(new Totals(call.matched(), call.changed(), call.failures().size())),
          changing + call.changes().size(),
          example != null ? example : call.example());
    }
  }

  /** A job that sets fields on the links that match a filter. Both are named as in the API. */
  public static BulkJob setting(
      Api api, Map<String, String> filter, Map<String, Object> fields, PrintWriter err) {
    return new BulkJob(
        api,
        new BulkFilter(FilterFlags.fields(filter), null),
        Action.CHANGE,
        ApiJson.bind(ApiJson.tree(fields), false, ChangeFields.class),
        err);
  }

  public Forecast count() throws IOException {
    try (var progress = new Progress(err, "Counting", Progress.UNKNOWN)) {
      return run(/* dryRun= */ true, progress);
    }
  }

  /** Names each link that fails, and goes on. */
  public Totals apply(long expected) throws IOException {
    try (var progress = new Progress(err, action.doing, expected)) {
      return run(/* dryRun= */ false, progress).totals();
    } catch (IOException e) {
      throw new IOException(
          "Stopped before the end; run the same command again to finish. " + e.getMessage(), e);
    }
  }

  private Forecast run(boolean dryRun, Progress progress) throws IOException {
    var found = new Forecast(new Totals(0, 0, 0), 0, null);
    String cursor = null;
    do {
      var request =
          new BulkRequest(
              filter, change, action == Action.DELETE, action == Action.ERASE, dryRun, cursor);
      BulkResults call = api.sendUntilAnswered("POST", "/bulk", request, BulkResults.class);
      if (!dryRun) {
        for (BulkFailure failure : call.failures()) {
          String domain = failure.domain() == null ? "" : " on " + failure.domain();
          progress.println(failure.code() + domain + ": " + failure.error().detail());
        }
      }
      progress.advance(call.matched());
      found = found.plus(call);
      cursor = call.next();
    } while (cursor != null);
    return found;
  }
}

package dev.linklet.cli.batch;

import static java.util.Objects.requireNonNull;

import dev.linklet.cli.client.Api;
import dev.linklet.contract.bulk.BatchResults;
import dev.linklet.contract.bulk.BatchResults.BatchResult;
import dev.linklet.contract.bulk.NewBatch;
import dev.linklet.contract.json.Deferred;
import dev.linklet.contract.link.LinkResponse;
import dev.linklet.contract.link.NewLink;
import dev.linklet.contract.service.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Has the service make one batch of links. Each must have a code, an external id or an idempotency
 * key, so that sending it again is safe.
 */
public record BatchClient(Api api, boolean dryRun) {
  /** With their pauses, these take about two minutes. */
  private static final int TRIES = 16;

  /** One outcome for each link, in order. */
  List<Outcome> create(List<NewLink> links) throws IOException {
    List<BatchResult> answers = send(links, 1);
    return IntStream.range(0, links.size())
        .mapToObj(i -> outcome(links.get(i), answers.get(i)))
        .toList();
  }

  /** Why the service refuses this link, if it does. */
  public Optional<Problem> problemWith(NewLink link) throws IOException {
    return Optional.ofNullable(send(List.of(link), 1).get(0).error());
  }

  private List<BatchResult> send(List<NewLink> links, int tries) throws IOException {
    if (links.isEmpty()) {
      return List.of();
    }
    var body =
        new NewBatch(links.stream().map(Deferred::of).toList(), dryRun, /* keepExisting= */ true);
    var answers =
        new ArrayList<>(
            api.sendUntilAnswered("POST", "/batch", body, BatchResults.class).results());
    List<Integer> again =
        IntStream.range(0, answers.size())
            .filter(i -> hasError(answers.get(i), "store-unavailable"))
            .boxed()
            .toList();
    if (again.isEmpty()) {
      return answers;
    }
    if (tries == TRIES) {
      throw new IOException("The service cannot reach its store.");
    }
    Api.backOff(tries);
    // A batch that ran out of time but got somewhere has not failed a try.
    int next = again.size() < links.size() ? tries : tries + 1;
    Iterator<BatchResult> later = send(again.stream().map(links::get).toList(), next).iterator();
    again.forEach(i -> answers.set(i, later.next()));
    return answers;
  }

  private static Outcome outcome(NewLink asked, BatchResult answer) {
    if (answer.error() != null) {
      // Users know nothing of the idempotency key, which stands for their row.
      return hasError(answer, "code-taken")
          ? Outcome.codeTaken(asked.code())
          : Outcome.failed(answer.error().detail().replace("idempotencyKey", "row"));
    }
    if (answer.status() != 200) {
      return new Outcome(Outcome.Kind.MADE, answer.link(), "");
    }
    LinkResponse found = requireNonNull(answer.link());
    return asked.externalId() != null && asked.code() != null && !asked.code().equals(found.code())
        ? Outcome.failed(
            "its id belongs to the link "
                + found.code()
                + ", which has another code and stays as it is")
        : new Outcome(Outcome.Kind.PRESENT, found, "");
  }

  private static boolean hasError(BatchResult answer, String type) {
    return answer.error() != null && answer.error().type().endsWith(type);
  }
}

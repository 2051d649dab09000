package dev.linklet.cli.transfer;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.linklet.cli.client.Api;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.json.Deferred;
import dev.linklet.contract.link.BatchResults;
import dev.linklet.contract.link.BatchResults.BatchResult;
import dev.linklet.contract.link.LinkResponse;
import dev.linklet.contract.link.NewBatch;
import dev.linklet.contract.link.NewLink;
import dev.linklet.contract.service.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Has the service make one batch of links. Each must have a code, an external id or an idempotency
 * key, so that sending it again is safe.
 */
public record BatchClient(Api api, boolean dryRun) {
  /** With their pauses, these take about two minutes. */
  private static final int TRIES = 16;

  /**
   * One outcome for each link, in order. A link that was there counts only if it is the one asked
   * for.
   */
  List<Outcome> create(List<NewLink> links) throws IOException {
    List<BatchResult> answers = send(links, dryRun, 1);
    Set<Integer> elsewhere = leadingElsewhere(links, answers);
    return IntStream.range(0, links.size())
        .mapToObj(
            i ->
                elsewhere.contains(i)
                    ? idTaken(answers.get(i), "leads to another target")
                    : outcome(links.get(i), answers.get(i)))
        .toList();
  }

  /** Why the service would refuse this link, if it would. Nothing is made. */
  public Optional<Problem> check(NewLink link) throws IOException {
    return Optional.ofNullable(send(List.of(link), /* onlyCheck= */ true, 1).get(0).error());
  }

  /**
   * The positions of links that were found by their external id and have another target. Only the
   * service knows how it would store a URL, so where the texts differ it is asked.
   */
  private Set<Integer> leadingElsewhere(List<NewLink> links, List<BatchResult> answers)
      throws IOException {
    var positions = new ArrayList<Integer>();
    var questions = new ArrayList<NewLink>();
    for (int i = 0; i < links.size(); i++) {
      LinkResponse found = answers.get(i).link();
      if (answers.get(i).status() == 200 && found != null && links.get(i).externalId() != null) {
        String url = requireNonNull(requireNonNull(links.get(i).options().url()).value());
        if (!found.url().equals(url)) {
          positions.add(i);
          questions.add(
              ApiJson.bind(
                  ApiJson.tree(
                      Map.of(
                          "domain",
                          requireNonNullElse(found.domain(), ""),
                          "code",
                          found.code(),
                          "url",
                          url)),
                  false,
                  NewLink.class));
        }
      }
    }
    List<BatchResult> verdicts = send(questions, /* onlyCheck= */ true, 1);
    return IntStream.range(0, positions.size())
        .filter(i -> verdicts.get(i).status() != 200)
        .mapToObj(positions::get)
        .collect(toSet());
  }

  private List<BatchResult> send(List<NewLink> links, boolean onlyCheck, int tries)
      throws IOException {
    if (links.isEmpty()) {
      return List.of();
    }
    var body =
        new NewBatch(
            links.stream().map(Deferred::of).toList(), onlyCheck, /* keepExisting= */ true);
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
    Iterator<BatchResult> later =
        send(again.stream().map(links::get).toList(), onlyCheck, next).iterator();
    again.forEach(i -> answers.set(i, later.next()));
    return answers;
  }

  private static Outcome outcome(NewLink asked, BatchResult answer) {
    if (answer.error() != null) {
      return hasError(answer, "code-taken")
          ? Outcome.codeTaken(asked.code())
          : Outcome.failed(answer.error().detail());
    }
    if (answer.status() != 200) {
      return new Outcome(Outcome.Kind.MADE, answer.link(), "");
    }
    LinkResponse found = requireNonNull(answer.link());
    return asked.externalId() != null && asked.code() != null && !asked.code().equals(found.code())
        ? idTaken(answer, "has another code")
        : new Outcome(Outcome.Kind.PRESENT, found, "");
  }

  private static Outcome idTaken(BatchResult answer, String difference) {
    return Outcome.failed(
        "its id belongs to the link "
            + requireNonNull(answer.link()).code()
            + ", which "
            + difference
            + " and stays as it is");
  }

  private static boolean hasError(BatchResult answer, String type) {
    return answer.error() != null && answer.error().type().endsWith(type);
  }
}

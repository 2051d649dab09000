package dev.linklet.faults;

import static java.util.stream.Collectors.groupingBy;

import dev.linklet.faults.History.IdAnswer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Holds that an external id has one link, however its creates raced or failed. */
record ExternalIdChecker(History history) {
  private static final Set<Integer> STATUSES = Set.of(200, 201, 503);

  List<String> violations() {
    var found = new ArrayList<String>();
    history.idAnswers.stream()
        .collect(groupingBy(IdAnswer::externalId))
        .forEach((externalId, answers) -> check(externalId, answers, found));
    return found;
  }

  private void check(String externalId, List<IdAnswer> answers, List<String> found) {
    answers.stream()
        .filter(answer -> !STATUSES.contains(answer.status()))
        .forEach(answer -> found.add("wrong status: " + answer));
    Set<String> stored = history.storedLinks.getOrDefault(externalId, Set.of());
    var links = new TreeSet<>(stored);
    answers.stream().map(IdAnswer::shortUrl).filter(Objects::nonNull).forEach(links::add);
    if (links.size() > 1) {
      found.add("one external id has several links: " + externalId + " " + links);
    } else if (!stored.equals(links)) {
      found.add("an external id's link was lost: " + externalId + " " + links);
    }
  }
}

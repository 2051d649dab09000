package dev.linklet.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.core.code.Code;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.faults.History.Kind;
import dev.linklet.faults.History.Op;
import dev.linklet.faults.History.Span;
import dev.linklet.platform.text.Values;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A checker that finds nothing proves nothing, so each of its rules is shown a history that breaks
 * it.
 */
class HistoryCheckerTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          CREATE a 0 201 0, CREATE b 0 201 1                     | given out twice
          CREATE a 0 201 0, VISIT b 0 302 1                      | another link's target
          CREATE a 0 201 0, VISIT - 0 404 2                      | live link was not found
          CREATE a 0 201 0, READ - 0 404 1                       | live link was not found
          CREATE a 0 201 0, EDIT b 0 200 1, VISIT a 0 302 3      | an old target
          CREATE a 0 201 0, DELETE - 0 204 1, VISIT a 0 302 3    | an old target
          CREATE a 1 201 0, VISIT a 0 302 1, VISIT a 0 302 1     | too many visitors
          CREATE a 1 201 0, VISIT - 0 410 1                      | burnt
          CREATE a 0 201 0, VISIT - 0 500 1                      | wrong status
          CREATE a 1 201 0, VISIT a 0 303 1 x, VISIT - 0 410 30 x | a repeat was refused
          CREATE a 1 201 0, VISIT - 0 503 1 x, VISIT - 0 410 30 x | burnt
          CREATE a 2 201 0, VISIT a 0 303 1 x, VISIT a 0 303 2 x  | burnt
          CREATE a 0 201 0, REDIS 1, EDIT b 0 200 1, VISIT a 0 302 99           | an old target
          CREATE a 0 201 0, EDIT b 0 200 1, STORE 99, VISIT a 0 302 99          | an old target
          CREATE a 0 201 0, REDIS 1, EDIT b 0 200 1, STORE 80, VISIT a 0 302 99 | an old target
          REDIS 0, CREATE a 0 201 0, STORE 99, VISIT - 0 404 99                 | live link was not found
          ID 201 a, ID 201 b, STORED a             | several links
          ID 201 a, ID 503 -, STORED a, STORED b   | several links
          ID 201 a, ID 200 a                       | link was lost
          ID 201 a, ID 409 -, STORED a             | wrong status
          """)
  void finds(String events, String violation) {
    assertThat(violations(events)).singleElement().asString().contains(violation);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ID 503 -, ID 201 a, ID 200 a, STORED a",
        "ID 503 -, STORED a",
        "CREATE a 1 201 0, VISIT a 0 303 1 x, VISIT a 0 303 1 x, VISIT - 0 410 2",
        "CREATE a 1 201 0, VISIT - 0 503 1 x, VISIT a 0 303 2 x",
        "CREATE a 1 201 0, VISIT - 0 503 1 x, VISIT - 0 410 31 x",
        "CREATE a 2 201 0, VISIT a 0 303 1 x, VISIT a 0 303 31 x",
        "CREATE a 0 201 0, REDIS 1, EDIT b 0 200 1, STORE 99, VISIT a 0 302 99"
      })
  void allows(String events) {
    assertThat(violations(events)).isEmpty();
  }

  /**
   * An event is a request, {@code KIND URL LIMIT STATUS SECOND [VISITOR]}, or a failure, {@code
   * REDIS SECOND} or {@code STORE SECOND}. For one external id, {@code ID STATUS CODE} is the
   * answer to a create, and {@code STORED CODE} a link found at the end.
   */
  private static List<String> violations(String events) {
    var history = new History();
    for (String event : Values.list(events)) {
      String[] parts = event.split(" ", -1);
      switch (parts[0]) {
        case "REDIS" -> history.redisTroubles.add(new Span(second(parts[1]), second(parts[1])));
        case "STORE" -> history.storeTroubles.add(new Span(second(parts[1]), second(parts[1])));
        case "ID" ->
            history.idAnswers.add(
                new History.IdAnswer(
                    "id", Integer.parseInt(parts[1]), parts[2].equals("-") ? null : parts[2]));
        case "STORED" -> history.addStored("id", parts[1]);
        default ->
            history.ops.add(
                new Op(
                    Kind.valueOf(parts[0]),
                    LinkAddress.of(new Code("code")),
                    parts[1].equals("-") ? null : parts[1],
                    Integer.parseInt(parts[2]),
                    parts.length > 5 ? parts[5] : "visitor" + history.ops.size(),
                    Integer.parseInt(parts[3]),
                    second(parts[4]),
                    second(parts[4])));
      }
    }
    return new HistoryChecker(history).violations();
  }

  private static Instant second(String number) {
    return Instant.ofEpochSecond(Long.parseLong(number));
  }
}

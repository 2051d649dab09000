package dev.linklet.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.faults.History.Kind;
import dev.linklet.faults.History.Op;
import dev.linklet.text.Values;
import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A checker that finds nothing proves nothing, so each of its rules is shown a history that breaks
 * it.
 */
class HistoryCheckerTest {
  /** Each request is {@code KIND URL LIMIT STATUS SECOND}. */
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
          CREATE a 1 201 0, VISIT a 0 302 1, VISIT a 0 302 1     | too many redirects
          CREATE a 1 201 0, VISIT - 0 410 1                      | burnt
          CREATE a 0 201 0, VISIT - 0 500 1                      | wrong status
          """)
  void finds(String requests, String violation) {
    var history = new History();
    for (String request : Values.list(requests)) {
      String[] parts = request.split(" ", -1);
      Instant time = Instant.ofEpochSecond(Long.parseLong(parts[4]));
      history.ops.add(
          new Op(
              Kind.valueOf(parts[0]),
              "code",
              parts[1].equals("-") ? null : parts[1],
              Integer.parseInt(parts[2]),
              Integer.parseInt(parts[3]),
              time,
              time));
    }
    assertThat(new HistoryChecker(history).violations())
        .singleElement()
        .asString()
        .contains(violation);
  }
}

package dev.linklet.legacy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.DynamoProxy.Fault;
import dev.linklet.rig.ServerTest;
import org.junit.jupiter.api.Test;

class LegacyErrorsTest extends ServerTest {

  @Test
  void shortNumbersItsErrors() throws Exception {
    restartWith("DENY_HOSTS=bad.example", "CODE_ALPHABET=sS", "CODE_LENGTH=1");
    assertThat(shortError("nope")).isEqualTo(41);
    assertThat(shortError("https://bad.example")).isEqualTo(42);
    assertThat(shortError(URL)).isEqualTo(53);
    dynamo.fail(_call -> Fault.DROP);
    assertThat(shortError(URL)).isEqualTo(51);
    dynamo.fail(_call -> Fault.ERROR_500);
    assertThat(shortError(URL)).isEqualTo(52);
  }

  private int shortError(String url) {
    return app.send("GET", "/short?url=" + url, null).expect(200).json().get("error").asInt();
  }
}

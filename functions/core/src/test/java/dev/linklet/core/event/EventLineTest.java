package dev.linklet.core.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.linklet.core.code.Code;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.platform.text.Json;
import dev.linklet.platform.text.Seal;
import org.junit.jupiter.api.Test;

class EventLineTest {
  private static final String LINE =
      """
      {"linklet":1,"event":"visit","time":1906545600000,"id":"7d0c3f0e-6a51-4c55-9a3e-0c1b2d3e4f50",\
      "code":"sale","url":"https://example.com/","expires":1909137600000,"writer":"Qm3xT0aZ9k","n":1,\
      "referrer":"news.example","agent":"curl/8.5.0","country":"DE","prefetch":true}\
      """;

  private final Seal seal = new Seal("secret", "log");

  @Test
  void aLineIsWrittenAsItWasRead() {
    assertThat(
            EventLine.read("2030-06-01 " + LINE, seal)
                .map(event -> Json.write(EventLine.of(event, seal))))
        .hasValue(LINE);
  }

  @Test
  void aSealedAddressIsKnownOnlyWithTheSeal() {
    String line =
        LINE.replace("\"code\":\"sale\"", "\"sealed\":\"" + seal.close("sale#go.example") + "\"");
    LinkEvent opened = EventLine.read(line, seal).orElseThrow();
    assertThat(opened.link().address()).isEqualTo(new LinkAddress("go.example", new Code("sale")));
    assertThat(Json.write(EventLine.of(opened, seal))).isEqualTo(line);
    assertThat(EventLine.read(line, null).orElseThrow().link().address()).isNull();
  }

  @Test
  void anUnknownKindOfEventIsSkipped() {
    assertThat(EventLine.read(LINE.replace("visit", "merge"), seal)).isEmpty();
  }

  @Test
  void aLaterFormatIsRefused() {
    assertThatThrownBy(() -> EventLine.read(LINE.replace("\"linklet\":1", "\"linklet\":2"), seal))
        .hasMessageContaining("format");
  }
}

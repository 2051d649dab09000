package dev.linklet.core.option;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.linklet.core.target.Target;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class LinkPatchTest {
  private static final Instant NOW = Instant.parse("2030-06-01T12:00:00Z");
  private static final LinkPatch.Context CONTEXT =
      new LinkPatch.Context(NOW, NOW, DefaultLife.of(Duration.ofDays(30)), Target::new);
  private static final LinkPatch BARE = LinkPatch.EMPTY.with(LinkPatch.URL, "https://example.com/");

  @Test
  void whatIsNotSentStaysAndNullClears() {
    LinkOptions before =
        BARE.with(LinkPatch.TITLE, " Sale ").with(LinkPatch.MAX_VISITS, 3).newOptions(CONTEXT);
    assertThat(LinkPatch.EMPTY.with(LinkPatch.MAX_VISITS, null).applyTo(before, CONTEXT))
        .extracting(LinkOptions::title, LinkOptions::maxVisits, LinkOptions::expiresAt)
        .containsExactly("Sale", null, NOW.plus(Duration.ofDays(30)));
  }

  @Test
  void aNewTypeDropsWhatItHasNoUseFor() {
    LinkOptions limited = BARE.with(LinkPatch.MAX_VISITS, 3).newOptions(CONTEXT);
    assertThat(
            LinkPatch.EMPTY
                .with(LinkPatch.TYPE, LinkType.ONCE)
                .applyTo(limited, CONTEXT)
                .maxVisits())
        .isNull();
    assertThat(
            LinkPatch.EMPTY
                .with(LinkPatch.TYPE, LinkType.PERMANENT)
                .applyTo(limited, CONTEXT)
                .expiresAt())
        .isNull();
  }

  @Test
  void theTargetCannotBeCleared() {
    assertThatThrownBy(
            () ->
                LinkPatch.EMPTY
                    .with(LinkPatch.URL, null)
                    .applyTo(BARE.newOptions(CONTEXT), CONTEXT))
        .hasMessage("url is required");
  }
}

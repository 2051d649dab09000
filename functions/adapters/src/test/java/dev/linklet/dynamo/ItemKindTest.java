package dev.linklet.dynamo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ItemKindTest {
  @ParameterizedTest
  @EnumSource
  void eachKindReadsItsFirstVersionAndRefusesALaterRelease(ItemKind kind) {
    Item item = Item.at(kind.key("name"));
    assertThat(Stream.of(ItemKind.values()).filter(any -> any.matches(item)).findFirst())
        .hasValue(kind);
    assertThat(ItemKind.checked(item)).isSameAs(item);
    assertThatThrownBy(() -> ItemKind.checked(item.with(ItemKind.VERSION, 99)))
        .hasMessageContaining("format 99");
  }
}

package dev.linklet.insights.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchTextTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Müller Mu\u0308ller MULLER M%C3%BCller  | muller muller muller muller
          ada%40example.com a+b                   | ada@example.com a+b
          XN--bcher-kva.example xn--strae-oqa.de  | bucher.example strasse.de
          Straße STRAẞE Łódź Søren İstanbul       | strasse strasse lodz soren istanbul
          ΟΔΟΣ οδός                               | οδοσ οδοσ
          50%de 100% %zz $1 xn--                  | 50%de 100% %zz $1 xn--
          ｓａｌｅ 한국 ガイド                     | sale 한국 ガイド
          """)
  void spellingsOfOneTextFoldAlike(String text, String folded) {
    assertThat(SearchText.folded(text)).isEqualTo(folded);
  }
}

package dev.linklet.contract.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.linklet.contract.domain.DomainList;
import dev.linklet.contract.link.LinkEdit;
import dev.linklet.contract.link.NewLink;
import dev.linklet.core.option.Edit;
import dev.linklet.platform.fault.Refusal;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApiJsonTest {
  @Test
  void aFieldLeftOutIsNotOneSentAsNull() throws IOException {
    LinkEdit edit = bind("{\"title\": null, \"maxVisits\": 3}", false, LinkEdit.class);
    assertThat(edit)
        .extracting(LinkEdit::url, LinkEdit::title, LinkEdit::maxVisits)
        .containsExactly(null, new Edit<>(null), new Edit<>(3));
    assertThat(ApiJson.write(edit)).isEqualTo("{\"maxVisits\":3,\"title\":null}");
  }

  @Test
  void aFormGivesWhatJsonGives() throws IOException {
    assertThat(
            bind(
                "{\"ttl\": \"90\", \"confirm\": \"true\", \"tags\": \"a, b\", \"visits\": \"2\"}",
                true,
                NewLink.class))
        .isEqualTo(
            bind(
                "{\"ttl\": 90, \"confirm\": true, \"tags\": [\"a\", \"b\"], \"visits\": 2}",
                false,
                NewLink.class));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"titel": 1}       | titel is not a field here; the fields are url, type,
          {"title": 1}       | title must be a string
          {"maxVisits": 1.5} | maxVisits must be a whole number from 1 to 1000000000
          {"tags": [null]}   | tags must be a list of strings
          {"type": "twice"}  | type must be one of normal, once, permanent
          {"reuse": "yes"}   | reuse must be true or false
          """)
  void aRefusalNamesTheFieldAndTheCure(String json, String detail) {
    assertThatThrownBy(() -> bind(json, false, NewLink.class))
        .isInstanceOf(Refusal.class)
        .hasMessageStartingWith(detail);
  }

  private static <T> T bind(String json, boolean allText, Class<T> type) throws IOException {
    return ApiJson.bind(new ObjectMapper().readTree(json), allText, type);
  }

  @Test
  void anAnswersListMayHaveMembersOfALaterRelease() throws IOException {
    String answer =
        "{\"domains\": [{\"domain\": \"a.example\", \"isDefault\": true, \"later\": 1}]}";
    assertThat(ApiJson.readResponse(answer, DomainList.class).domains())
        .containsExactly(new DomainList.ListedDomain("a.example", true));
  }
}

package dev.linklet.cli.campaigns;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.linklet.cli.sheet.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecipientListTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Phone,Token\n+4401,a\n007,b",
        "\uFEFFPhone;Token\r\n+4401;a\r\n007;b\r\n",
        "Token\tNote\tPhone\na\tx, y\t'+4401\nb\t\t007",
        "Phone\n\nPHONE | token\n\n +4401 | a \nPHONE | token\n007|\"b\"",
        "sep=;\nOur list, spring;;\nPhone;Token;\n+4401;a;\n;;\n007;b;"
      })
  void aListIsReadHoweverItIsSaved(String text) throws IOException {
    assertThat(read(text, "Phone", "https://a.example/{Token}"))
        .containsExactly("+4401 https://a.example/a", "007 https://a.example/b");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Name\nAda\nBo",
        "Our list,\n\nName,Town\nAda,X\n\nBo,Y",
        "Our list, spring\nName;Town\nAda;X, Y\nBo;Z"
      })
  void rowsAreNumberedWhenNoColumnIsNamed(String text) throws IOException {
    assertThat(read(text, null, "https://a.example/"))
        .containsExactly("1 https://a.example/", "2 https://a.example/");
  }

  @Test
  void separateAccentsAreKeptWithANotice() throws IOException {
    Path file = Files.writeString(folder.resolve("list.csv"), "Name\nZoe\u0308");
    assertThat(
            new RecipientList(
                    new TextFile(file, UTF_8),
                    null,
                    null,
                    new UrlTemplate("https://a.example/{Name}"))
                .survey()
                .notices())
        .singleElement()
        .asString()
        .contains("accents", "line 2");
    assertThat(read("Name\nZoe\u0308", null, "https://a.example/{Name}"))
        .containsExactly("1 https://a.example/Zoe%CC%88");
  }

  @Test
  void aNameThatTwoColumnsHaveIsRefused() throws IOException {
    assertThat(read("id,ID\n1,2", "ID", "https://a.example/"))
        .containsExactly("2 https://a.example/");
    assertThatThrownBy(() -> read("id,id\n1,2", "id", "https://a.example/"))
        .hasMessageContaining("more than one column named id");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://a.example/{Token",
        "https://a.example/{}",
        "https://a.example/{{Token}}",
        "a.example/{Token}",
        "{Token}/sale"
      })
  void aTemplateThatCannotGiveATargetIsRefused(String template) {
    assertThatThrownBy(() -> new UrlTemplate(template)).hasMessageStartingWith("--url");
  }

  private List<String> read(String text, @Nullable String idColumn, String template)
      throws IOException {
    var recipients = new ArrayList<String>();
    new RecipientList(
            new TextFile(Files.writeString(folder.resolve("list.csv"), text), UTF_8),
            null,
            idColumn,
            new UrlTemplate(template))
        .forEach(recipient -> recipients.add(recipient.id() + " " + recipient.url()));
    return recipients;
  }
}

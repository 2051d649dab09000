package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.rig.Instance;
import dev.linklet.rig.QrCodes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ChannelCommandsTest extends CliTest {
  @Test
  void aLaunchIsMadeFromTheCommandLineAndComesBackFromABackup() throws Exception {
    Path logo = Files.write(folder.resolve("logo.png"), QrCodes.logo(new Random(1)));
    Path apple =
        Files.writeString(
            folder.resolve("aasa.json"), "{\"applinks\":{\"pad\":\"" + "x".repeat(30_000) + "\"}}");
    assertThat(cli("shorten", URL, "--channel", "podcast").expect(1).err())
        .contains("has none", "--channel NAME=SOURCE/MEDIUM");
    cli(
            "workspaces",
            "edit",
            "default",
            "--channel",
            "newsletter=news/email",
            "--channel",
            "podcast=show/audio",
            "--logo",
            logo)
        .expect(0);
    cli(
            "domains",
            "edit",
            "s.example.com",
            "--home-url",
            URL,
            "--apple-app-site-association",
            apple)
        .expect(0);

    assertThat(
            cli(
                    "shorten",
                    URL,
                    "--campaign",
                    "launch",
                    "--code",
                    "go",
                    "--channel",
                    "newsletter",
                    "--channel",
                    "podcast",
                    "--card-title",
                    "Launch")
                .expect(0)
                .out())
        .contains("/go-newsletter", "/go-podcast");
    cli(
            "edit",
            "go-podcast",
            "--card-description",
            "Listen",
            "--utm",
            "content=ad",
            "--forward-path")
        .expect(0);
    Path png = folder.resolve("poster.png");
    assertThat(
            cli("qr", "go-podcast", "--out", png, "--color", "#1a2b6c", "--logo", "--track")
                .expect(0)
                .err())
        .contains("stops working", "--type permanent");
    assertThat(QrCodes.decode(Files.readAllBytes(png))).endsWith("/go-podcast?lk=qr");

    for (String file : List.of("links.csv", "backup.jsonl")) {
      cli("export", folder.resolve(file)).expect(0);
    }
    for (String file : List.of("links.csv", "backup.jsonl")) {
      restartWith();
      cli("import", folder.resolve(file)).expect(0);
      assertThat(app.visit("go-podcast/1").location())
          .isEqualTo(
              URL + "/1?utm_source=show&utm_medium=audio&utm_campaign=launch&utm_content=ad");
      assertThat(app.api("GET", "/links/go-podcast").json().get("card").toString())
          .contains("Launch", "Listen");
    }
    assertThat(app.visit(".well-known/apple-app-site-association").body())
        .isEqualTo(Files.readString(apple));
    assertThat(app.api("GET", "/workspaces").body()).contains("audio");
    app.api("GET", "/links/go-podcast/qr?logo=true").expect(200);
  }

  @Test
  void anImportFromDubKeepsUtmValuesCardsAndAppTargets() throws Exception {
    Path file =
        Files.writeString(
            folder.resolve("dub.csv"),
            """
            id,domain,key,url,archived,proxy,title,description,image,ios,geo,utm_source
            1,s.example.com,a,https://example.com/a,false,true,Sale,Half price,https://example.com/a.png,https://example.com/ios,"{""DE"":""https://example.com/de""}",news
            2,s.example.com,b,https://example.com/b,false,false,Fetched,Fetched too,null,null,null,null
            """);

    cli("import", file).expect(0);

    JsonNode first = app.api("GET", "/links/a").json();
    assertThat(first.get("card"))
        .isEqualTo(
            Instance.object(
                "title",
                "Sale",
                "description",
                "Half price",
                "image",
                "https://example.com/a.png"));
    assertThat(first.findValuesAsText("url"))
        .containsExactly(
            "https://example.com/a?utm_source=news",
            "https://example.com/ios?utm_source=news",
            "https://example.com/de?utm_source=news");
    assertThat(app.api("GET", "/links/b").json().get("card").isNull()).isTrue();
  }
}

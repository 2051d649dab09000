package dev.linklet.deploy;

import dev.linklet.infra.LinkletApp;
import dev.linklet.platform.text.Digests;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Servers;
import dev.linklet.rig.Service;
import io.github.cdklabs.cdknag.AwsSolutionsChecks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import software.amazon.awscdk.App;
import software.amazon.awscdk.Aspects;
import software.amazon.awscdk.cxapi.CloudAssembly;

/** The CDK app, synthesized with some context and checked by cdk-nag. */
record Synthesis(Path folder, List<String> findings) {
  private static final Map<List<String>, Synthesis> DONE = new HashMap<>();

  /** {@code context} is spelt {@code cache=none}. */
  static Synthesis of(String... context) {
    return DONE.computeIfAbsent(List.of(context), Synthesis::run);
  }

  private static Synthesis run(List<String> pairs) {
    var context =
        new HashMap<String, Object>(Map.of("adminKeySha256", Digests.sha256Hex(Service.ADMIN_KEY)));
    pairs.forEach(pair -> context.put(pair.split("=", 2)[0], pair.split("=", 2)[1]));
    Path folder = Servers.folder("cdk");
    App app = App.Builder.create().context(context).outdir(folder.toString()).build();
    LinkletApp.define(app);
    Aspects.of(app).add(new AwsSolutionsChecks());
    CloudAssembly assembly = app.synth();
    return new Synthesis(
        folder,
        assembly.getStacks().stream()
            .flatMap(stack -> stack.getMessages().stream())
            .map(message -> message.getId() + ": " + message.getEntry().getData())
            .filter(message -> message.contains("AwsSolutions") || message.contains("CdkNag"))
            .toList());
  }

  /** A fresh copy of the template of the stack whose name ends with {@code part}. */
  Template template(String part) {
    try (Stream<Path> files = Files.list(folder)) {
      Path file =
          files
              .filter(each -> each.toString().endsWith("-" + part + ".template.json"))
              .findAny()
              .orElseThrow();
      return new Template(
          file.getFileName().toString().replace(".template.json", ""),
          Reply.parse(Files.readString(file)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The file that is uploaded under this S3 key. */
  Path asset(String key) {
    return folder.resolve("asset." + key);
  }
}

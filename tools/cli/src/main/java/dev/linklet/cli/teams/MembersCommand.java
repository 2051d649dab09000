package dev.linklet.cli.teams;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.Query;
import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.cli.terminal.Terminal;
import dev.linklet.contract.member.MemberEdit;
import dev.linklet.contract.member.MemberList;
import dev.linklet.contract.member.MemberResponse;
import dev.linklet.contract.member.NewMember;
import dev.linklet.core.actor.Scope;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "members",
    description =
        "List, add, change and remove the people who sign in to a workspace. For its admins.",
    subcommands = {
      MembersCommand.ListAll.class,
      MembersCommand.Add.class,
      MembersCommand.Change.class,
      MembersCommand.Remove.class
    })
public final class MembersCommand extends MemberTable {
  private static final String ROLES = "read, write, editor or admin.";

  @Command(name = "list", description = "List the members.")
  static final class ListAll extends MemberTable {}

  @Command(name = "add", description = "Let somebody sign in. No e-mail is sent to them.")
  static final class Add extends ServiceCommand {
    @Parameters(paramLabel = "EMAIL", description = "The address that the provider knows them by.")
    String email = "";

    @Option(names = "--role", required = true, description = ROLES)
    String role = "";

    @Override
    protected int run() throws IOException {
      var request = new NewMember(email, Values.choice("--role", role, Scope.class));
      MemberResponse member = api().send("POST", "/members", request, MemberResponse.class);
      if (!api().me().signIn()) {
        tell("Nobody can sign in until the service has LINKLET_OIDC_ISSUER; see docs/teams.md.");
      }
      return showMembers(member);
    }
  }

  /** A command about one member. */
  abstract static class OneMember extends ServiceCommand {
    @Parameters(paramLabel = "MEMBER", description = "Their address or id.")
    String member = "";

    String idOf(String given) throws IOException {
      if (!given.contains("@")) {
        return given;
      }
      MemberList people = api().get("/members", MemberList.class);
      return Stream.concat(people.members().stream(), people.groupMembers().stream())
          .filter(each -> given.strip().equalsIgnoreCase(each.email()))
          .findFirst()
          .orElseThrow(
              () -> new IOException("No member of this workspace has the address " + given))
          .id();
    }

    static String path(String id) {
      return "/members/" + URLEncoder.encode(id, UTF_8);
    }
  }

  @Command(name = "edit", description = "Give a member another role.")
  static final class Change extends OneMember {
    @Option(names = "--role", required = true, description = ROLES)
    String role = "";

    @Override
    protected int run() throws IOException {
      var request = new MemberEdit(Values.choice("--role", role, Scope.class));
      return showMembers(
          api().sendUntilAnswered("PATCH", path(idOf(member)), request, MemberResponse.class));
    }
  }

  @Command(
      name = "remove",
      description = "End a member's sessions and personal keys here. Their links stay.")
  static final class Remove extends OneMember {
    @Option(
        names = "--hand-over",
        paramLabel = "OTHER",
        description = "Give their links to this member or key.")
    @Nullable String heir;

    @Override
    protected int run() throws IOException {
      String id = idOf(member);
      String request = path(id) + new Query().with("handOver", heir == null ? null : idOf(heir));
      while (!finishes(request)) {
        tell("Still handing over. If this is stopped, run it again with the id " + id + ".");
      }
      return show(
          Map.of("removed", id),
          () ->
              out()
                  .println(
                      Terminal.safe(
                          "Removed "
                              + member
                              + (heir == null ? "" : ", and handed their links to " + heir))));
    }

    private boolean finishes(String request) throws IOException {
      try {
        api().delete(request);
        return true;
      } catch (Api.Refused refused) {
        if (refused.type.endsWith(":unfinished")) {
          return false;
        }
        throw refused;
      }
    }
  }
}

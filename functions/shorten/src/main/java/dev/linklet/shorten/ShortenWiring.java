package dev.linklet.shorten;

import static dev.linklet.shorten.api.Route.Access.ADMIN;
import static dev.linklet.shorten.api.Route.Access.CREATE;
import static dev.linklet.shorten.api.Route.Access.PUBLIC;
import static dev.linklet.shorten.api.Route.Access.READ;
import static dev.linklet.shorten.api.Route.Access.WRITE;

import dev.linklet.event.Log;
import dev.linklet.fault.Deadline;
import dev.linklet.http.Response;
import dev.linklet.lambda.Dependencies;
import dev.linklet.lambda.Stores;
import dev.linklet.settings.Settings;
import dev.linklet.shorten.api.Authenticator;
import dev.linklet.shorten.api.BatchRoute;
import dev.linklet.shorten.api.ConsoleFiles;
import dev.linklet.shorten.api.CreateRoutes;
import dev.linklet.shorten.api.KeyRoutes;
import dev.linklet.shorten.api.LegacyRoutes;
import dev.linklet.shorten.api.LinkForm;
import dev.linklet.shorten.api.LinkJson;
import dev.linklet.shorten.api.LinkRoutes;
import dev.linklet.shorten.api.ListRoute;
import dev.linklet.shorten.api.ReportRoutes;
import dev.linklet.shorten.api.Route;
import dev.linklet.shorten.api.Router;
import dev.linklet.shorten.api.ServiceRoutes;
import dev.linklet.shorten.codes.CodeGenerator;
import dev.linklet.shorten.keys.Keys;
import dev.linklet.shorten.links.LinkCreator;
import dev.linklet.shorten.links.LinkEditor;
import dev.linklet.shorten.search.LinkSearch;
import dev.linklet.shorten.targets.TargetRules;
import java.time.InstantSource;
import java.util.List;

/** The route table, and the one place where the shorten function's parts are wired together. */
public final class ShortenWiring {
  private ShortenWiring() {}

  public static Router router(Dependencies dependencies) {
    Settings settings = dependencies.settings();
    Stores stores = dependencies.stores();
    InstantSource clock = dependencies.clock();
    Log log = dependencies.log();

    var keys = new Keys(stores.keys(), settings.adminKeySha256(), clock);
    var authenticator = new Authenticator(keys, stores.rates(), settings);
    var codes = new CodeGenerator(settings.codes(), stores.codeCounter());
    var maker =
        new LinkCreator(
            stores.links(),
            stores.reservations(),
            codes,
            dependencies.cache(),
            log,
            clock,
            settings.retention());
    var editor =
        new LinkEditor(
            stores.links(),
            dependencies.cache(),
            clock,
            settings.defaultTtl(),
            settings.retention());
    var form = new LinkForm(new TargetRules(settings), settings);
    var json = new LinkJson(settings, stores.clicks());

    var creates = new CreateRoutes(form, maker, json);
    var link = new LinkRoutes(stores.links(), editor, form, json);
    var reports = new ReportRoutes(link, stores.links(), stores.clicks());
    var service = new ServiceRoutes(stores.links(), dependencies.cache(), log);
    var batch = new BatchRoute(form, maker, stores.links(), json, log);
    var list = new ListRoute(new LinkSearch(stores.links()), json);
    var keyRoutes = new KeyRoutes(keys, authenticator, settings);
    var older = new LegacyRoutes(form, creates, editor, settings);

    List<Route> routes =
        List.of(
            new Route("POST", "/api/v1/links", CREATE, creates::create),
            new Route("GET", "/api/v1/links", READ, Deadline.LONG_REQUEST, list::list),
            new Route("POST", "/api/v1/batch", WRITE, Deadline.LONG_REQUEST, batch::create),
            new Route("GET", "/api/v1/links/{code}", READ, link::get),
            new Route("PATCH", "/api/v1/links/{code}", WRITE, link::edit),
            new Route("DELETE", "/api/v1/links/{code}", WRITE, link::delete),
            new Route("GET", "/api/v1/links/{code}/qr", READ, link::qr),
            new Route(
                "GET", "/api/v1/links/{code}/stats", READ, Deadline.LONG_REQUEST, reports::stats),
            new Route("GET", "/api/v1/reports/daily", READ, Deadline.LONG_REQUEST, reports::daily),
            new Route("GET", "/api/v1/keys", ADMIN, keyRoutes::list),
            new Route("POST", "/api/v1/keys", ADMIN, keyRoutes::create),
            new Route("DELETE", "/api/v1/keys/{id}", ADMIN, keyRoutes::revoke),
            new Route("GET", "/api/v1/me", PUBLIC, keyRoutes::me),
            new Route("GET", "/api/v1/openapi.json", PUBLIC, service::openApi),
            new Route("GET", "/api/v1/health", PUBLIC, service::health),
            new Route("GET", "/console", PUBLIC, ConsoleFiles::page),
            new Route(
                "GET",
                "/console/",
                PUBLIC,
                _call -> Response.redirect(302, settings.baseUrl() + "/console")),
            new Route("GET", "/console/{file}", PUBLIC, ConsoleFiles::file),
            new Route("GET", "/console/views/{file}", PUBLIC, ConsoleFiles::view),
            new Route("POST", "/s/createUrl", CREATE, older::createUrl),
            new Route("POST", "/s/deleteUrl", WRITE, older::deleteUrl),
            new Route("GET", LegacyRoutes.SHORT_PATH, CREATE, older::shorten));
    return new Router(routes, authenticator, clock, log);
  }
}

package dev.linklet.shorten.api;

import dev.linklet.fault.Refusal;
import dev.linklet.http.Response;
import dev.linklet.settings.Setting;
import dev.linklet.shorten.links.CreateLink;
import dev.linklet.shorten.links.Creation;
import dev.linklet.shorten.links.LinkCreator;

/** {@code POST /links}. */
public record CreateRoutes(LinkForm form, LinkCreator maker, LinkJson json) {
  public Response create(Route.Call call) {
    Creation.Made made = make(form.draft(call.request().fields(), call));
    return Response.json(status(made), json.of(made, call.now()));
  }

  Creation.Made make(CreateLink draft) {
    return madeOrRefused(maker.make(draft), draft);
  }

  static Creation.Made madeOrRefused(Creation creation, CreateLink draft) {
    if (creation instanceof Creation.Made made) {
      return made;
    }
    throw switch ((Creation.NoCode) creation) {
      case TAKEN ->
          Refusal.of(Refusal.Reason.CODE_TAKEN, "code", draft.code() + " is taken; choose another");
      case EXHAUSTED ->
          Refusal.of(
              Refusal.Reason.CODES_EXHAUSTED,
              "No free code was found; send a custom code, or raise "
                  + (draft.options().isSecret() ? Setting.ONCE_CODE_LENGTH : Setting.CODE_LENGTH)
                      .variable());
    };
  }

  static int status(Creation.Made made) {
    return made.isNew() ? 201 : 200;
  }
}

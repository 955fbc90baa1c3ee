package fakediscord

import (
	"encoding/json"
	"net/http"
	"strings"
	"time"

	"moobot/internal/fake"
)

// answer is a status, and with it a body or one of Discord's error codes.
type answer struct {
	status, code int
	body         any
}

var (
	noContent   = answer{status: http.StatusNoContent}
	invalidBody = answer{status: http.StatusBadRequest, code: 50035}
	noMessage   = answer{status: http.StatusNotFound, code: 10008}
	noWebhook   = answer{status: http.StatusNotFound, code: 10015}
)

func ok(body any) answer { return answer{status: http.StatusOK, body: body} }

// request is a REST call with its body read.
type request struct {
	*http.Request
	json  []byte
	files []fake.File
}

func (d *Discord) routes(mux *http.ServeMux) {
	const webhook = "/webhooks/{webhook_id}/{webhook_token}"
	for route, handle := range map[string]func(request) answer{
		"GET /gateway":                                        func(request) answer { return ok(fake.Object{"url": d.socketURL(gatewayPath)}) },
		"GET /gateway/bot":                                    d.startLimit,
		"GET /applications/@me":                               d.application,
		"GET /guilds/{guild_id}":                              getGuild,
		"GET /guilds/{guild_id}/members/{user_id}":            getMember,
		"GET /channels/{channel_id}":                          getChannel,
		"GET /channels/{channel_id}/thread-members/{user_id}": getThreadMember,

		"PUT /applications/{application_id}/commands":                      d.register,
		"POST /interactions/{interaction_id}/{interaction_token}/callback": d.callback,
		"POST " + webhook:                                     d.followUp,
		"PATCH " + webhook + "/messages/@original":            d.editOriginal,
		"PATCH " + webhook + "/messages/{message_id}":         d.editFollowUp,
		"POST /users/@me/channels":                            func(request) answer { return ok(fake.Object{"id": DirectChannel}) },
		"DELETE " + webhook + "/messages/@original":           d.deleteOriginal,
		"POST /channels/{channel_id}/threads":                 d.openPost,
		"POST /channels/{channel_id}/messages":                d.create,
		"PATCH /channels/{channel_id}/messages/{message_id}":  d.editInChannel,
		"DELETE /channels/{channel_id}/messages/{message_id}": func(r request) answer { return d.delete(r.PathValue("message_id")) },
	} {
		method, path, _ := strings.Cut(route, " ")
		mux.HandleFunc(method+" /api/v9"+path, func(w http.ResponseWriter, r *http.Request) {
			switch result := d.serve(r, path, handle); {
			case result.status >= http.StatusBadRequest:
				fake.WriteJSON(w, result.status, fake.Object{"code": result.code, "message": http.StatusText(result.status)})
			case result.body == nil:
				w.WriteHeader(result.status)
			default:
				fake.WriteJSON(w, result.status, result.body)
			}
		})
	}
}

func (d *Discord) serve(r *http.Request, path string, handle func(request) answer) answer {
	read, err := readRequest(r)
	if err != nil {
		return invalidBody // the bot hung up
	}
	if len(read.json) > 0 && !d.opts.Unchecked && d.refuses(checkSchema(r.Method, path, read.json)) {
		return invalidBody
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if !strings.Contains(path, "_token}") && path != "/gateway" && (d.revoked || r.Header.Get("Authorization") != "Bot "+Token) {
		return answer{status: http.StatusUnauthorized}
	}
	return handle(read)
}

func (d *Discord) refuses(err error) bool {
	if err != nil {
		d.t.Errorf("Discord refuses a body: %v", err)
	}
	return err != nil
}

func (d *Discord) startLimit(request) answer {
	left := 1000 - d.opts.IdentifiesUsed - d.gateway.identifies
	return ok(fake.Object{
		"url":                 d.socketURL(gatewayPath),
		"session_start_limit": fake.Object{"total": 1000, "remaining": left, "reset_after": 3_600_000},
	})
}

func (d *Discord) application(request) answer {
	flags := map[bool]int{false: 1 << 19}[d.opts.NoContentIntent]
	installs := fake.Object{"0": fake.Object{}}
	if !d.opts.NoUserInstall {
		installs["1"] = fake.Object{}
	}
	return ok(fake.Object{
		"id": BotID, "name": "moobot", "flags": flags, "interactions_endpoint_url": d.opts.Endpoint, "integration_types_config": installs,
		"bot_public": d.opts.Public,
	})
}

func (d *Discord) register(r request) answer {
	commands, err := readCommands(r.json, !d.opts.NoUserInstall)
	if d.refuses(err) {
		return invalidBody
	}
	if d.commands == nil {
		close(d.registered)
	}
	d.commands = commands
	return ok([]fake.Object{})
}

func (d *Discord) callback(r request) answer {
	i := d.interactions[r.PathValue("interaction_token")]
	var body struct {
		Type int             `json:"type"`
		Data json.RawMessage `json:"data"`
	}
	switch {
	case d.refuses(json.Unmarshal(r.json, &body)):
		return invalidBody
	case i != nil && i.answered:
		return answer{status: http.StatusBadRequest, code: 40060}
	case i == nil || time.Since(i.sent) > 3*time.Second:
		return answer{status: http.StatusNotFound, code: 10062}
	}
	i.answered = true
	d.acked.Raise()
	var rules fake.Rules
	rules.Require(body.Type != 6 && body.Type != 7 || i.kind == typeClick, "type %d answers only a click", body.Type)
	rules.Require(body.Type != 9 || i.kind != typeSubmit, "a form cannot answer a form")
	rules.Require((body.Type == 8) == (i.kind == typeAutocomplete), "only type 8 answers autocomplete")
	result, event := noContent, fake.Event{Cause: i.id, Channel: i.channel}
	switch body.Type {
	case 4:
		if i.original = d.post(r, event, body.Data); i.original == "" {
			result = invalidBody
		}
	case 5:
		event.ID, event.Private = d.NewID(), strings.Contains(string(body.Data), `"flags":64`)
		i.original, i.thinking, d.messages[event.ID] = event.ID, true, event
	case 7:
		d.edit(r, i.original, body.Data)
	case 8:
		d.Events <- readChoices(&rules, event, body.Data)
	case 9:
		d.openForm(&rules, event, body.Data)
	}
	if d.refuses(rules.Err()) {
		return invalidBody
	}
	return result
}

func (d *Discord) answered(r request) *interaction {
	if i := d.interactions[r.PathValue("webhook_token")]; i != nil && i.answered {
		return i
	}
	return nil
}

func (d *Discord) followUp(r request) answer {
	i := d.answered(r)
	switch {
	case i == nil:
		return noWebhook
	case i.thinking:
		d.t.Error("a follow-up after a deferral acts as an edit, and cannot be private")
	}
	return ok(fake.Object{"id": d.post(r, fake.Event{Cause: i.id, Channel: i.channel}, r.json)})
}

func (d *Discord) editOriginal(r request) answer {
	i := d.answered(r)
	if i == nil {
		return noWebhook
	}
	i.thinking = false
	return d.edit(r, i.original, r.json)
}

func (d *Discord) editFollowUp(r request) answer {
	if d.answered(r) == nil {
		return noWebhook
	}
	return d.edit(r, r.PathValue("message_id"), r.json)
}

func (d *Discord) deleteOriginal(r request) answer {
	i := d.answered(r)
	if i == nil {
		return noWebhook
	}
	i.thinking = false
	return d.delete(i.original)
}

func (d *Discord) create(r request) answer {
	var body struct {
		Nonce     string `json:"nonce"`
		Enforce   bool   `json:"enforce_nonce"`
		Flags     int    `json:"flags"`
		Reference struct {
			ID string `json:"message_id"`
		} `json:"message_reference"`
	}
	var rules fake.Rules
	rules.Add(json.Unmarshal(r.json, &body))
	rules.Length("nonce", body.Nonce, 0, 25)
	rules.Require(body.Flags&flagEphemeral == 0, "a channel message cannot be private")
	c := channelAt(r.PathValue("channel_id"))
	switch refusal := c.forbids(r.files); {
	case d.refuses(rules.Err()):
		return invalidBody
	case refusal.status != 0:
		return refusal
	case c.isForum():
		return answer{status: http.StatusBadRequest, code: 50008}
	case c.denied&readHistory != 0 && body.Reference.ID != "":
		return answer{status: http.StatusBadRequest, code: 160002}
	case !body.Enforce || d.nonces[body.Nonce] == "":
		d.nonces[body.Nonce] = d.post(r, fake.Event{Cause: body.Reference.ID, Channel: c.id}, r.json)
	}
	return ok(fake.Object{"id": d.nonces[body.Nonce]})
}

// post shows a new message and returns its id, or "" if it is refused.
func (d *Discord) post(r request, place fake.Event, body []byte) string {
	event, err := readMessage(place, body, r.files, !d.opts.Unchecked)
	if d.refuses(err) {
		return ""
	}
	if event.Kind, event.ID = fake.Posted, d.NewID(); !d.opts.Unchecked {
		d.messages[event.ID] = event
	}
	d.Events <- event
	return event.ID
}

func (d *Discord) editInChannel(r request) answer {
	if refusal := channelAt(r.PathValue("channel_id")).forbids(r.files); refusal.status != 0 {
		return refusal
	}
	return d.edit(r, r.PathValue("message_id"), r.json)
}

func (d *Discord) edit(r request, id string, body []byte) answer {
	old, exists := d.messages[id]
	if !exists {
		return noMessage
	}
	event, err := readMessage(old, body, r.files, true)
	if d.refuses(err) {
		return invalidBody
	}
	// The first words after "thinking" are what a member sees as the post.
	if event.Kind, event.Private = fake.Edited, old.Private; old.Kind == "" {
		event.Kind = fake.Posted
	}
	if d.messages[id] = event; event.Text != old.Text || old.Kind == "" {
		d.Events <- event
	}
	return ok(fake.Object{"id": id})
}

func (d *Discord) delete(id string) answer {
	old, exists := d.messages[id]
	if !exists {
		return noMessage
	}
	if delete(d.messages, id); old.Kind != "" {
		d.Events <- fake.Event{Kind: fake.Deleted, ID: id, Cause: old.Cause}
	}
	return noContent
}

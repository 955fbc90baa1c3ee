package fakeslack

import (
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"moobot/internal/fake"
)

func failure(code string) fake.Object { return fake.Object{"error": code} }

func (s *Slack) routes(mux *http.ServeMux) {
	type method struct {
		scope  string
		handle func(*http.Request) fake.Object
	}
	for name, m := range map[string]method{
		"auth.test":                    {"", authTest},
		"apps.connections.open":        {"", s.openConnection},
		"users.info":                   {"users:read", s.userInfo},
		"conversations.info":           {"channels:read", s.channelInfo},
		"conversations.replies":        {"channels:history", s.replies},
		"conversations.open":           {"im:write", func(*http.Request) fake.Object { return fake.Object{"channel": fake.Object{"id": DirectChannel}} }},
		"chat.postMessage":             {"chat:write", func(r *http.Request) fake.Object { return s.postMessage(r, false) }},
		"chat.postEphemeral":           {"chat:write", func(r *http.Request) fake.Object { return s.postMessage(r, true) }},
		"chat.update":                  {"chat:write", s.update},
		"chat.delete":                  {"chat:write", func(r *http.Request) fake.Object { return s.delete(r.FormValue("ts"), "message_not_found") }},
		"views.open":                   {"", s.openView},
		"views.publish":                {"", s.publishView},
		"files.getUploadURLExternal":   {"files:write", s.startUpload},
		"files.completeUploadExternal": {"files:write", s.completeUpload},
		"files.info":                   {"files:read", s.fileInfo},
		"files.delete":                 {"files:write", func(r *http.Request) fake.Object { return s.delete(r.FormValue("file"), "file_not_found") }},
	} {
		mux.HandleFunc("/api/"+name, func(w http.ResponseWriter, r *http.Request) {
			token := cmp.Or(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "), r.FormValue("token"))
			s.mu.Lock()
			defer s.mu.Unlock()
			var result fake.Object
			switch wanted := map[bool]string{true: AppToken, false: BotToken}[name == "apps.connections.open"]; {
			case token != wanted && (token == AppToken || token == BotToken):
				result = failure("not_allowed_token_type")
			case token != wanted:
				result = failure("invalid_auth")
			case s.revoked && token == BotToken:
				result = failure("token_revoked")
			case !s.grants(m.scope):
				result = fake.Object{"error": "missing_scope", "needed": m.scope}
			default:
				result = m.handle(r)
			}
			result["ok"] = result["error"] == nil
			w.Header().Set("X-OAuth-Scopes", strings.Join(s.app.OAuth.Scopes.Bot, ","))
			fake.WriteJSON(w, http.StatusOK, result)
		})
	}
}

func (s *Slack) refuses(err error) bool {
	if err != nil {
		s.t.Errorf("Slack refuses a body: %v", err)
	}
	return err != nil
}

func authTest(*http.Request) fake.Object {
	return fake.Object{"team": "Study", "team_id": Team, "user": "moobot", "user_id": BotUser, "bot_id": "B1"}
}

func (s *Slack) openConnection(*http.Request) fake.Object {
	return fake.Object{"url": "ws" + strings.TrimPrefix(s.URL, "http") + "/socket?ticket=secret"}
}

func (s *Slack) userInfo(r *http.Request) fake.Object {
	u := s.users[r.FormValue("user")]
	user := fake.Object{"id": u.ID, "team_id": s.teamOf(u.ID), "is_admin": u.Admin, "name": fake.User{ID: r.FormValue("user")}.Name()}
	if r.FormValue("include_locale") == "true" {
		user["locale"] = cmp.Or(u.Locale, "en-US")
	}
	return fake.Object{"user": user}
}

// fileInfo describes a file that holds its own id, less the F.
func (s *Slack) fileInfo(r *http.Request) fake.Object {
	id := r.FormValue("file")
	return fake.Object{"file": fake.Object{"id": id, "url_private": s.Host("/files/", fake.File{Data: []byte(strings.TrimPrefix(id, "F"))})}}
}

func (s *Slack) replies(r *http.Request) fake.Object {
	if start, ok := s.heard[r.FormValue("ts")]; ok {
		return fake.Object{"messages": []fake.Object{start}}
	}
	return failure("thread_not_found")
}

func formMessage(r *http.Request) message {
	off := func(name string) *bool { return new(r.FormValue(name) != "false") }
	return message{
		Text: r.FormValue("text"), Blocks: json.RawMessage(r.FormValue("blocks")), Thread: r.FormValue("thread_ts"),
		UnfurlLinks: off("unfurl_links"), UnfurlMedia: off("unfurl_media"), Parse: r.FormValue("parse"),
	}
}

func (s *Slack) postMessage(r *http.Request, private bool) fake.Object {
	channel, m := r.FormValue("channel"), formMessage(r)
	if code := s.whyNoPost(channel, private); code != "" {
		return failure(code)
	}
	ts, ok := s.show(fake.Event{Kind: fake.Posted, ID: s.newTS(), Cause: m.Thread, Channel: channel, Thread: m.Thread, Private: private}, m)
	switch {
	case !ok:
		return failure("invalid_blocks")
	case private:
		return fake.Object{"message_ts": ts}
	}
	// The bot hears its own posts.
	go s.Event(fake.Object{"type": "message", "channel": channel, "ts": ts, "user": BotUser, "bot_id": "B1", "text": m.Text})
	return fake.Object{"channel": channel, "ts": ts}
}

var knownLanguages = []string{"c", "cpp", "go", "java", "javascript", "json", "python", "rust"}

// Languages returns the languages in which a message's code is highlighted.
func (s *Slack) Languages(message fake.Event) []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.languages[message.ID]
}

func (s *Slack) show(event fake.Event, m message) (ts string, ok bool) {
	if s.opts.Unchecked {
		s.Events <- event
		return event.ID, true
	}
	languages := languagesIn(m)
	// Slack does not say which languages it knows, or what it does about others.
	if slices.ContainsFunc(languages, func(name string) bool { return !slices.Contains(knownLanguages, name) }) {
		return "", false
	}
	s.languages[event.ID] = languages
	old := s.messages[event.ID]
	event, err := readMessage(event, m)
	if s.refuses(err) {
		return "", false
	}
	if s.messages[event.ID] = event; event.Text != old.Text {
		s.Events <- event
	}
	return event.ID, true
}

func (s *Slack) update(r *http.Request) fake.Object {
	old, exists := s.messages[r.FormValue("ts")]
	if !exists || old.Private {
		return failure("message_not_found")
	}
	// Whether chat:write.public covers an edit is not known.
	if code := whyNotIn(old.Channel); code != "" {
		return failure(code)
	}
	old.Kind = fake.Edited
	if _, ok := s.show(old, formMessage(r)); !ok {
		return failure("invalid_blocks")
	}
	return fake.Object{"channel": old.Channel, "ts": old.ID}
}

func (s *Slack) delete(id, missing string) fake.Object {
	old, exists := s.messages[id]
	if !exists || old.Private {
		return failure(missing)
	}
	delete(s.messages, id)
	s.Events <- fake.Event{Kind: fake.Deleted, ID: id, Cause: old.Cause}
	return fake.Object{}
}

func (s *Slack) serveResponseURL(w http.ResponseWriter, r *http.Request) {
	var m message
	if json.NewDecoder(r.Body).Decode(&m) != nil {
		return // the bot hung up
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	asked := s.requests[r.PathValue("request")]
	if asked.responses++; asked.responses > 5 {
		fake.WriteJSON(w, http.StatusNotFound, fake.Object{"ok": false, "error": "used_url"})
		return
	}
	event := fake.Event{Kind: fake.Posted, ID: s.newTS(), Cause: asked.id, Channel: asked.channel, Thread: m.Thread, Private: m.Type != "in_channel"}
	// On a click, Slack replaces the message unless it is told not to. A slash
	// command's URL posts anew, whatever it is told.
	if asked.clicked != nil && (m.Replace == nil || *m.Replace) {
		event.Kind, event.ID, event.Private = fake.Edited, asked.clicked.ID, asked.clicked.Private
	} else if asked.kind != "slash_commands" && m.Replace != nil && *m.Replace {
		s.t.Error("Slack cannot replace a member's own message")
	}
	if _, ok := s.show(event, m); !ok {
		http.Error(w, "invalid_blocks", http.StatusBadRequest)
		return
	}
	_, _ = io.WriteString(w, "ok")
}

func (s *Slack) startUpload(r *http.Request) fake.Object {
	length, _ := strconv.Atoi(r.FormValue("length"))
	var rules fake.Rules
	rules.Require(length > 0 && r.FormValue("filename") != "", "an upload needs a name and a length")
	rules.Length("alt text", r.FormValue("alt_txt"), 0, 1000)
	if s.refuses(rules.Err()) {
		return failure("invalid_arguments")
	}
	id := "F" + s.NewID()
	s.uploads[id] = &fake.File{Name: r.FormValue("filename"), Alt: r.FormValue("alt_txt"), Data: make([]byte, length)}
	return fake.Object{"file_id": id, "upload_url": s.URL + "/upload/" + id}
}

func (s *Slack) serveUpload(_ http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	part, _, err := r.FormFile("file")
	if s.refuses(err) {
		return
	}
	file := s.uploads[r.PathValue("file")]
	data, _ := io.ReadAll(part) // a short read shows as a wrong length
	if len(data) != len(file.Data) {
		s.t.Errorf("%s has %d bytes, not the %d that were announced", file.Name, len(data), len(file.Data))
	}
	file.Data = data
}

func (s *Slack) completeUpload(r *http.Request) fake.Object {
	var files []struct {
		ID string `json:"id"`
	}
	channel, thread := r.FormValue("channel_id"), r.FormValue("thread_ts")
	switch {
	case s.refuses(json.Unmarshal([]byte(r.FormValue("files")), &files)):
		return failure("invalid_arguments")
	case whyNotIn(channel) != "":
		return failure(whyNotIn(channel))
	}
	id := files[0].ID
	s.messages[id] = fake.Event{Kind: fake.Posted, ID: id, Cause: thread, Channel: channel, Thread: thread, Files: []fake.File{*s.uploads[id]}}
	s.Events <- s.messages[id]
	return fake.Object{"files": []fake.Object{{"id": id}}}
}

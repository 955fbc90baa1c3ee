package fakeslack

import (
	"encoding/json"
	"net/http"
	"slices"

	"moobot/internal/fake"
)

// Published is the kind of event that fills a Home tab. Its cause is the member whose tab it is.
const Published fake.Kind = "publishes"

// OpenTab opens the app's "home" or "messages" tab.
func (s *Slack) OpenTab(from fake.User, tab string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.users[from.ID] = from
	if slices.Contains(s.app.Settings.Events.Bot, "app_home_opened") && (tab != "home" || s.app.Features.Home.Tab) {
		s.sendEvent(fake.Object{"type": "app_home_opened", "user": from.ID, "channel": DirectChannel, "tab": tab, "event_ts": s.newTS()})
	}
}

func (s *Slack) publishView(r *http.Request) fake.Object {
	var body struct {
		User string `json:"user_id"`
		View struct {
			Type     string          `json:"type"`
			Blocks   json.RawMessage `json:"blocks"`
			Metadata string          `json:"private_metadata"`
		} `json:"view"`
	}
	if !s.app.Features.Home.Tab {
		return failure("not_enabled")
	}
	var rules fake.Rules
	rules.Add(json.NewDecoder(r.Body).Decode(&body))
	rules.Require(body.User != "" && body.View.Type == "home", "not a member's Home tab")
	rules.Length("private_metadata", body.View.Metadata, 0, 3000)
	home := fake.Event{Kind: Published, ID: "V" + body.User, Cause: body.User, Private: true, Metadata: body.View.Metadata}
	home, err := readBlocks(home, body.View.Blocks, 100)
	rules.Add(err)
	if s.refuses(rules.Err()) {
		return failure("invalid_arguments")
	}
	s.Events <- home
	return fake.Object{"view": fake.Object{"id": home.ID}}
}

func (s *Slack) clickHome(from fake.User, home fake.Event, actions []fake.Object) string {
	return s.ask(from, "interactive", "", nil, fake.Object{
		"type": "block_actions", "actions": actions,
		"container": fake.Object{"type": "view", "view_id": home.ID},
		"view":      fake.Object{"id": home.ID, "type": "home", "private_metadata": home.Metadata, "state": fake.Object{"values": fake.Object{}}},
	})
}

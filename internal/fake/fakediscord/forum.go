package fakediscord

import (
	"encoding/json"
	"net/http"
	"slices"

	"moobot/internal/fake"
)

// Title returns the title of a forum post that the bot has opened.
func (d *Discord) Title(post string) string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.titles[post]
}

// openPost shows as an event whose Channel is the forum, and whose Thread is the new post.
func (d *Discord) openPost(r request) answer {
	var body struct {
		Name    string          `json:"name"`
		Tags    []string        `json:"applied_tags"`
		Message json.RawMessage `json:"message"`
	}
	forum := channelAt(r.PathValue("channel_id"))
	var rules fake.Rules
	rules.Add(json.Unmarshal(r.json, &body))
	rules.Length("a post's name", body.Name, 1, 100)
	rules.Require(forum.isForum(), "channel %s is no forum", forum.id)
	switch refusal := forum.forbids(r.files); {
	case d.refuses(rules.Err()):
		return invalidBody
	case refusal.status != 0:
		return refusal
	case slices.Contains(body.Tags, moderatedTag):
		return noPermission
	case forum.needsTag && !slices.Contains(body.Tags, openTag):
		return answer{status: http.StatusBadRequest, code: 40067}
	}
	post := d.NewID()
	d.titles[post] = body.Name
	first := d.post(r, fake.Event{Channel: forum.id, Thread: post}, body.Message)
	return answer{status: http.StatusCreated, body: fake.Object{"id": post, "type": kindPublicThread, "message": fake.Object{"id": first}}}
}

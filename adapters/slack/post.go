package slack

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"github.com/slack-go/slack"

	"moobot/internal/chat"
	"moobot/internal/chat/transport"
)

// postToAsker tries the response URL, which works where the bot is no member,
// and the Web API, which works after the URL has expired.
func (a *Adapter) postToAsker(ctx context.Context, to asker, reply chat.Reply, body outgoing) (string, error) {
	byURL := func() (string, error) { return "", a.respond(ctx, to, reply, body) }
	byAPI := func() (string, error) { return a.post(ctx, to.address, reply.Private, body) }
	first, second := byURL, byAPI
	if to.prefersAPI(reply) {
		first, second = byAPI, byURL
	}
	ts, err := first()
	if wasRefused(err) {
		return second()
	}
	return ts, err
}

// post sends a message through the Web API and returns its time stamp, which a
// private one lacks.
func (a *Adapter) post(ctx context.Context, to address, private bool, body outgoing) (ts string, err error) {
	options := body.options()
	if private && !to.Direct {
		// In a thread that has no replies yet, it would never be seen.
		if to.InThread {
			options = append(options, slack.MsgOptionTS(to.Thread))
		}
		_, err = a.api.PostEphemeralContext(ctx, to.Channel, to.User, options...)
		return "", a.watch(err)
	}
	if to.Thread != "" {
		options = append(options, slack.MsgOptionTS(to.Thread))
	}
	_, ts, err = a.api.PostMessageContext(ctx, to.Channel, options...)
	if err == nil && ts == "" {
		return "", errors.New("no time stamp came back") // slack-go takes a bare {"ok":false} for success
	}
	return ts, a.watch(err)
}

func (o outgoing) options() []slack.MsgOption {
	return []slack.MsgOption{
		slack.MsgOptionText(o.Text, false), slack.MsgOptionBlocks(o.Blocks...), slack.MsgOptionParse(false),
		slack.MsgOptionDisableMarkdown(), slack.MsgOptionDisableLinkUnfurl(), slack.MsgOptionDisableMediaUnfurl(),
	}
}

// respond posts to a response URL. slack-go's own ways to do so drop the options
// against unfurling, check no host, and miss failures.
func (a *Adapter) respond(ctx context.Context, to asker, reply chat.Reply, body outgoing) error {
	if a.hooks.Check(to.ResponseURL) != nil {
		return slack.SlackErrorResponse{Err: "foreign_response_url"}
	}
	payload := struct {
		outgoing
		ResponseType    string `json:"response_type"`
		ReplaceOriginal bool   `json:"replace_original"`
		ThreadTS        string `json:"thread_ts,omitempty"`
		Parse           string `json:"parse"`
		Markdown        bool   `json:"mrkdwn"`
		UnfurlLinks     bool   `json:"unfurl_links"`
		UnfurlMedia     bool   `json:"unfurl_media"`
	}{outgoing: body, ResponseType: slack.ResponseTypeInChannel, Parse: "none"}
	if reply.Private {
		payload.ResponseType, payload.ReplaceOriginal = slack.ResponseTypeEphemeral, to.replaces(reply)
	}
	if payload.ReplaceOriginal {
		ctx = transport.Repeatable(ctx)
	} else if to.InThread || !reply.Private {
		payload.ThreadTS = to.Thread
	}
	encoded, err := json.Marshal(payload)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, to.ResponseURL, bytes.NewReader(encoded))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := a.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	result := struct {
		OK    bool   `json:"ok"`
		Error string `json:"error"`
	}{OK: true, Error: "refused with status " + response.Status}
	_ = json.NewDecoder(io.LimitReader(response.Body, 1<<16)).Decode(&result) // success may be a bare "ok"
	if response.StatusCode != http.StatusOK || !result.OK {
		return slack.SlackErrorResponse{Err: result.Error}
	}
	return nil
}

package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"moobot/internal/chat"
	"moobot/internal/chat/transport"
)

// Error codes that the adapter acts on.
const (
	codeUnknownChannel  = 10003
	codeUnknownMessage  = 10008
	codeUnknownWebhook  = 10015
	codeAlreadyAnswered = 40060
	codeTagRequired     = 40067
	codeNoAccess        = 50001
	codeNotTextChannel  = 50008
	codeNoPermission    = 50013
	codeExpiredWebhook  = 50027
	codeThreadArchived  = 50083
	codeNoHistory       = 160002
	codeThreadLocked    = 160005
)

// rest calls Discord's HTTP API through discordgo, but not through its rate
// limiter, whose waits ignore the context, whose buckets are never freed, and
// which makes all edits of interaction replies queue behind one another.
type rest struct {
	token     string
	timing    transport.Timing
	transport *http.Transport
	client    *http.Client
	session   *discordgo.Session
	// revoked is told when Discord refuses the token.
	revoked func(error)

	global *rate.Limiter
	// spent holds the routes that are used up, and when they refill.
	spent *lru.Cache[string, time.Time]
}

func newREST(l *transport.Transport, token string, origin *url.URL, revoked func(error)) *rest {
	r := &rest{
		token: "Bot " + token, timing: l.Timing, transport: transport.NewPool(), revoked: revoked, spent: newCache[time.Time](1024),
		global: rate.NewLimiter(45, 5), // never more than Discord's 50 in any second
	}
	r.client = l.Client(transport.RoundTripFunc(func(request *http.Request) (*http.Response, error) {
		if origin != nil {
			request.URL.Scheme, request.URL.Host, request.Host = origin.Scheme, origin.Host, origin.Host
		}
		return r.withinLimits(request)
	}))
	r.session = r.newSession()
	return r
}

// newSession returns a session that does nothing of its own accord.
func (r *rest) newSession() *discordgo.Session {
	session, _ := discordgo.New(r.token) // never fails
	session.Client = r.client
	session.ShouldRetryOnRateLimit, session.MaxRestRetries = false, 0
	session.LogLevel = -1 // its logs quote messages and tokens
	return session
}

var (
	// Routes with an interaction's token in them have no limits but their own.
	tokenRoute = regexp.MustCompile(`/(interactions|webhooks)/`)
	messageID  = regexp.MustCompile(`/messages/\d+$`)
)

// heldBack is the error of an attempt that was not sent, since its turn would
// come after its deadline. The call as a whole may still have the time.
type heldBack struct{ wait time.Duration }

func (heldBack) Error() string { return transport.ErrRateLimited.Error() }
func (heldBack) Unwrap() error { return transport.ErrRateLimited }

func (r *rest) withinLimits(request *http.Request) (*http.Response, error) {
	if tokenRoute.MatchString(request.URL.Path) {
		return r.transport.RoundTrip(request)
	}
	ctx := request.Context()
	route := request.Method + messageID.ReplaceAllString(request.URL.Path, "/messages/id")
	for _, key := range []string{route, "global"} {
		if refill, ok := r.spent.Get(key); ok && !transport.SleepIfInTime(ctx, time.Until(refill)) {
			return nil, heldBack{time.Until(refill)}
		}
	}
	if r.global.Wait(ctx) != nil {
		return nil, heldBack{r.timing.Attempt / 2}
	}
	response, err := r.transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	holdUntil := func(key, header string) {
		if seconds, err := strconv.ParseFloat(response.Header.Get(header), 64); err == nil {
			r.spent.Add(key, time.Now().Add(transport.Seconds(seconds)))
		}
	}
	switch {
	case response.StatusCode == http.StatusUnauthorized:
		r.revoked(errBadToken)
	case strings.EqualFold(response.Header.Get("X-RateLimit-Global"), "true"):
		holdUntil("global", "Retry-After")
	case response.Header.Get("X-RateLimit-Remaining") == "0":
		holdUntil(route, "X-RateLimit-Reset-After")
	}
	return response, nil
}

var errBadToken = transport.Finding{Code: transport.DiscordToken, Detail: "401 Unauthorized"}

// send makes a call with a JSON body, or a multipart one if there are files.
func send[Body any](ctx context.Context, r *rest, method, path string, body Body, files []chat.File) ([]byte, error) {
	if len(files) == 0 {
		encoded, err := json.Marshal(body)
		if err != nil {
			return nil, err
		}
		return r.call(ctx, method, path, "application/json", encoded)
	}
	parts := make([]*discordgo.File, len(files))
	for i, file := range files {
		parts[i] = &discordgo.File{Name: file.Name, ContentType: http.DetectContentType(file.Data), Reader: bytes.NewReader(file.Data)}
	}
	contentType, encoded, err := discordgo.MultipartBodyWithJSON(body, parts)
	if err != nil {
		return nil, err
	}
	return r.call(ctx, method, path, contentType, encoded)
}

func get[Result any](ctx context.Context, r *rest, path string) (result Result, err error) {
	body, err := r.call(ctx, http.MethodGet, path, "", nil)
	if err == nil {
		err = json.Unmarshal(body, &result)
	}
	return result, err
}

func (r *rest) call(ctx context.Context, method, path, contentType string, body []byte) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, r.timing.Deliver)
	defer cancel()
	for {
		unshared := discordgo.NewRatelimiter().LockBucket("")
		response, err := r.session.RequestWithLockedBucket(method, discordgo.EndpointAPI+path, contentType, body, unshared, 0, discordgo.WithContext(ctx))
		held, isHeld := errors.AsType[heldBack](err)
		if !isHeld || !transport.SleepIfInTime(ctx, held.wait) {
			return response, transport.Scrub(err)
		}
	}
}

// errorCode returns Discord's code for an error, or 0.
func errorCode(err error) int {
	if refusal, ok := errors.AsType[*discordgo.RESTError](err); ok && refusal.Message != nil {
		return refusal.Message.Code
	}
	return 0
}

// isRefusal reports whether Discord answered with a 4xx, and so did nothing.
func isRefusal(err error) bool { return refusalStatus(err) != 0 }

func isUnauthorized(err error) bool { return refusalStatus(err) == http.StatusUnauthorized }

// isOutOfReach reports whether something does not exist, or not for the bot.
func isOutOfReach(err error) bool {
	return refusalStatus(err) == http.StatusNotFound || errorCode(err) == codeNoAccess
}

func refusalStatus(err error) int {
	if refusal, ok := errors.AsType[*discordgo.RESTError](err); ok {
		return refusal.Response.StatusCode
	}
	return 0
}

package discord

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"moobot/internal/chat/transport"
)

func TestSpentRateLimitsAreNotTried(t *testing.T) {
	var calls atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		calls.Add(1)
		if strings.Contains(r.URL.Path, "/channels/3/") {
			w.Header().Set("X-RateLimit-Global", "true")
			w.Header().Set("Retry-After", "3600")
			w.WriteHeader(http.StatusTooManyRequests)
			return
		}
		w.Header().Set("X-RateLimit-Remaining", "0")
		w.Header().Set("X-RateLimit-Reset-After", "3600")
	}))
	defer server.Close()
	a, err := New(Options{Token: "token", APIURL: server.URL})
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	for _, c := range []struct {
		path  string
		tried bool
	}{
		{"channels/1/messages/1", true}, {"channels/1/messages/2", false}, {"channels/2/messages/1", true},
		{"channels/3/messages/1", true}, {"channels/4/messages/1", false}, {"webhooks/1/token/messages/@original", true},
	} {
		before := calls.Load()
		_, err := a.rest.call(ctx, http.MethodDelete, c.path, "", nil)
		if tried := calls.Load() > before; tried != c.tried || ctx.Err() != nil {
			t.Errorf("%s: tried %t, want %t (error: %v)", c.path, tried, c.tried, err)
		}
	}
}

func TestAWaitForARateLimitMayOutlastOneAttempt(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("X-RateLimit-Remaining", "0")
		w.Header().Set("X-RateLimit-Reset-After", "1")
	}))
	defer server.Close()
	a, err := New(Options{Token: "token", APIURL: server.URL, Timing: transport.Timing{Attempt: 500 * time.Millisecond}})
	if err != nil {
		t.Fatal(err)
	}
	for range 2 {
		if _, err := a.rest.call(t.Context(), http.MethodDelete, "channels/1/messages/1", "", nil); err != nil {
			t.Error(err)
		}
	}
}

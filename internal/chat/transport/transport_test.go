package transport

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"moobot/internal/chat"
)

func TestWhatIsSentAgain(t *testing.T) {
	for _, c := range []struct {
		method     string
		repeatable bool
		status     int
		retryAfter string
		attempts   int
	}{
		{http.MethodPost, false, http.StatusBadGateway, "", 1},
		{http.MethodPost, true, http.StatusBadGateway, "", 1 + maxRetries},
		{http.MethodPatch, false, http.StatusServiceUnavailable, "", 1 + maxRetries},
		{http.MethodPatch, false, http.StatusForbidden, "", 1},
		{http.MethodPost, false, http.StatusTooManyRequests, "25", 3},
		{http.MethodPost, false, http.StatusTooManyRequests, "3600", 1},
	} {
		synctest.Test(t, func(t *testing.T) {
			attempts := 0
			client := New("test", Timing{}, nil, nil).Client(RoundTripFunc(func(r *http.Request) (*http.Response, error) {
				if body, _ := io.ReadAll(r.Body); string(body) == "body" {
					attempts++
				}
				return &http.Response{StatusCode: c.status, Header: http.Header{"Retry-After": {c.retryAfter}}, Body: http.NoBody}, nil
			}))
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			if c.repeatable {
				ctx = Repeatable(ctx)
			}
			request, _ := http.NewRequestWithContext(ctx, c.method, "http://unused.invalid", strings.NewReader("body"))
			if response, err := client.Do(request); err == nil {
				_ = response.Body.Close()
			}
			if attempts != c.attempts || ctx.Err() != nil {
				t.Errorf("%+v: %d attempts, and the context ended with %v", c, attempts, ctx.Err())
			}
		})
	}
}

func TestEndlessFailuresStayInsideDiscordsBudget(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 24*time.Hour)
		defer cancel()
		l, failures := New("test", Timing{}, nil, nil), 1
		for l.BackOff(ctx, failures) {
			failures++
		}
		if failures < 500 || failures > 800 {
			t.Errorf("%d connections in a day", failures)
		}
	})
}

func TestAPanicCostsOneEvent(t *testing.T) {
	l, handled := New("test", Timing{}, nil, nil), 0
	l.Go(t.Context(), func(context.Context) { panic("oops") })
	l.Go(t.Context(), func(context.Context) { handled++ })
	l.Drain()
	l.Go(t.Context(), func(context.Context) { handled++ })
	if l.Drain(); handled != 1 {
		t.Errorf("%d events were handled, want only the one between the panic and the drain", handled)
	}
}

func TestHosts(t *testing.T) {
	hosts := Hosts{Names: []string{"files.example"}, Origin: &url.URL{Scheme: "http", Host: "127.0.0.1:1"}}
	for rawURL, allowed := range map[string]bool{
		"https://files.example/a": true, "http://127.0.0.1:1/a": true,
		"http://files.example/a": false, "https://files.example.invalid/a": false, "https://files.example@other.invalid/": false,
		"https://files.example:8443/a": false, "http://127.0.0.1:2/a": false, "": false,
	} {
		if err := hosts.Check(rawURL); (err == nil) != allowed {
			t.Errorf("%q: got %v", rawURL, err)
		}
	}
}

func TestDownloadsTrustNeitherSizesNorRedirects(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/moved" {
			http.Redirect(w, r, "/file", http.StatusFound)
		}
		_, _ = io.WriteString(w, "12345")
	}))
	defer server.Close()
	origin, _ := ParseOrigin(server.URL)
	d := Downloader{Client: New("test", Timing{}, nil, nil).Client(server.Client().Transport), Hosts: Hosts{Origin: origin}}
	if data, err := d.Get(t.Context(), server.URL+"/file", 5); string(data) != "12345" {
		t.Errorf("got %q and error %v", data, err)
	}
	if _, err := d.Get(t.Context(), server.URL+"/file", 4); !errors.Is(err, chat.ErrTooLarge) {
		t.Errorf("got error %v, want ErrTooLarge", err)
	}
	if data, err := d.Get(t.Context(), server.URL+"/moved", 100); err == nil {
		t.Errorf("a redirect gave %q", data)
	}
}

package transport

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"time"
)

const maxRetries = 5

// ErrRateLimited is the error of a call that was turned away until too late.
var ErrRateLimited = errors.New("rate limited past the deadline")

type repeatableKey struct{}

// Repeatable marks the POST requests made with a context as safe to send twice.
func Repeatable(ctx context.Context) context.Context {
	return context.WithValue(ctx, repeatableKey{}, true)
}

// NewPool returns a pool of connections sized for a burst of replies.
func NewPool() *http.Transport {
	return &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		ForceAttemptHTTP2:   true,
		MaxIdleConnsPerHost: 128,
		MaxConnsPerHost:     512,
		IdleConnTimeout:     time.Minute,
	}
}

// Client returns an HTTP client that gives each attempt a deadline, follows no
// redirect, and sends a request again when that cannot make it happen twice:
// after a 429 or a failed dial, and after a 5xx or a time-out if it is not a
// POST or is Repeatable. Both libraries' own retries stay off.
func (t *Transport) Client(next http.RoundTripper) *http.Client {
	return &http.Client{
		Transport:     RoundTripFunc(func(r *http.Request) (*http.Response, error) { return t.roundTrip(next, r) }),
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// RoundTripFunc makes a function an [http.RoundTripper].
type RoundTripFunc func(*http.Request) (*http.Response, error)

// RoundTrip calls the function.
func (f RoundTripFunc) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

func (t *Transport) roundTrip(next http.RoundTripper, r *http.Request) (*http.Response, error) {
	var body []byte
	if r.Body != nil {
		var err error
		if body, err = io.ReadAll(r.Body); errors.Join(err, r.Body.Close()) != nil {
			return nil, fmt.Errorf("reading the request: %w", err)
		}
	}
	ctx := r.Context()
	repeatable := r.Method != http.MethodPost || ctx.Value(repeatableKey{}) != nil
	for failures := 0; ; t.Metrics.Retries.Inc() {
		response, err := t.attempt(next, r, body)
		wait := t.Pause / 10 << failures
		switch {
		case err == nil && response.StatusCode == http.StatusTooManyRequests:
			wait, err = retryAfter(response, t.Pause/2), ErrRateLimited
		case err == nil && response.StatusCode < http.StatusInternalServerError:
			return response, nil
		default:
			if err == nil {
				err = fmt.Errorf("the server answered %s", response.Status)
				_ = response.Body.Close()
			}
			if failures++; failures > maxRetries || errors.Is(err, ErrRateLimited) || !repeatable && !NeverSent(err) {
				return nil, err
			}
		}
		if !SleepIfInTime(ctx, wait) {
			return nil, err
		}
	}
}

func (t *Transport) attempt(next http.RoundTripper, r *http.Request, body []byte) (*http.Response, error) {
	ctx, cancel := context.WithTimeout(r.Context(), t.Attempt)
	r = r.Clone(ctx)
	r.Body, r.ContentLength = http.NoBody, int64(len(body))
	if len(body) > 0 {
		// GetBody lets the transport itself resend what it never managed to write.
		r.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(body)), nil }
		r.Body, _ = r.GetBody()
	}
	response, err := next.RoundTrip(r)
	if err != nil {
		cancel()
		return nil, err
	}
	response.Body = cancelOnClose{response.Body, cancel}
	return response, nil
}

type cancelOnClose struct {
	io.ReadCloser
	cancel context.CancelFunc
}

func (c cancelOnClose) Close() error {
	defer c.cancel()
	return c.ReadCloser.Close()
}

// NeverSent reports whether a call failed before it had a connection.
func NeverSent(err error) bool {
	op, ok := errors.AsType[*net.OpError](err)
	return ok && op.Op == "dial"
}

// retryAfter reads a 429 and closes it. Discord's body is more exact than the
// header; a proxy's page may come with neither.
func retryAfter(response *http.Response, fallback time.Duration) time.Duration {
	defer response.Body.Close()
	var body struct {
		RetryAfter float64 `json:"retry_after"`
	}
	_ = json.NewDecoder(io.LimitReader(response.Body, 1<<16)).Decode(&body)
	if body.RetryAfter <= 0 {
		body.RetryAfter, _ = strconv.ParseFloat(response.Header.Get("Retry-After"), 64)
	}
	if body.RetryAfter > 0 {
		return Seconds(body.RetryAfter)
	}
	return fallback
}

// Seconds converts a wait that a platform states, capped at a day.
func Seconds(seconds float64) time.Duration {
	return time.Duration(min(seconds, 24*60*60) * float64(time.Second))
}

package transport

import (
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/url"
	"slices"
	"time"

	"moobot/internal/chat"
)

const downloadTimeout = 10 * time.Second

// Hosts is where a URL that came in an event may point.
type Hosts struct {
	// Names are the platform's own hosts, which must be reached over https.
	Names []string
	// Origin, if set, is the configured stand-in for the platform.
	Origin *url.URL
}

// ParseOrigin reads a setting such as "http://127.0.0.1:8080", and returns nil
// for an empty one.
func ParseOrigin(origin string) (*url.URL, error) {
	if origin == "" {
		return nil, nil //nolint:nilnil // no stand-in is the usual case
	}
	u, err := url.Parse(origin)
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil, errors.New("the API URL must look like http://127.0.0.1:8080")
	}
	return &url.URL{Scheme: u.Scheme, Host: u.Host}, nil
}

// Check returns an error unless the URL is on one of the hosts.
func (h Hosts) Check(rawURL string) error {
	u, err := url.Parse(rawURL)
	if err == nil && u.User == nil {
		if u.Scheme == "https" && slices.Contains(h.Names, u.Host) ||
			h.Origin != nil && u.Scheme == h.Origin.Scheme && u.Host == h.Origin.Host {
			return nil
		}
	}
	return errors.New("the URL is not on the platform's own hosts")
}

// Downloader fetches the files that users attach.
type Downloader struct {
	Client *http.Client
	Hosts  Hosts
	// Authorization is sent with each request, if set.
	Authorization string
}

// Get returns a file of at most limit bytes.
func (d Downloader) Get(ctx context.Context, rawURL string, limit int) ([]byte, error) {
	if err := d.Hosts.Check(rawURL); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, downloadTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, rawURL, nil)
	if err != nil {
		return nil, Scrub(err)
	}
	if d.Authorization != "" {
		request.Header.Set("Authorization", d.Authorization)
	}
	response, err := d.Client.Do(request)
	if err != nil {
		return nil, Scrub(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the server answered %s", response.Status)
	}
	if kind, _, _ := mime.ParseMediaType(response.Header.Get("Content-Type")); kind == "text/html" {
		return nil, errors.New("the server sent a web page, probably to sign in, in place of the file")
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, int64(limit)+1))
	if len(data) > limit {
		return nil, chat.ErrTooLarge
	}
	return data, Scrub(err)
}

package compat

import (
	"bufio"
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"testing"

	"moobot/internal/fake"
	"moobot/internal/fake/fakediscord"
	"moobot/internal/testkit"
)

func (p program) routes(t *testing.T) (s surface) {
	origin := p.serve(t)
	for _, path := range []string{"/healthz", "/readyz", "/metrics"} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, origin+path, nil)
		testkit.Must(t, err)
		response, err := http.DefaultClient.Do(request)
		testkit.Must(t, err)
		testkit.Must(t, response.Body.Close())
		s.add("GET", path, "answers", strconv.Itoa(response.StatusCode))
	}
	return s
}

// serve runs the program against a fake Discord, and returns its origin once it is connected.
func (p program) serve(t *testing.T) string {
	server := fakediscord.Start(t, fakediscord.Options{})
	cmd := p.command(t, "serve")
	cmd.Env = append(cmd.Env,
		"DISCORD_TOKEN="+fakediscord.Token,
		"DISCORD_API_URL="+server.URL,
		"MOOBOT_LISTEN=127.0.0.1:0",
		"MOOBOT_JUDGE_SLOTS=0")
	log, err := cmd.StderrPipe()
	testkit.Must(t, err)
	testkit.Must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // the end of the test's context has killed it
	ready := make(chan string, 1)
	go func() {
		ready <- addressOnceConnected(log)
		_, _ = io.Copy(io.Discard, log) // or else a full pipe would stop it
	}()
	server.Ready()
	return "http://" + fake.Await(t, ready, "the program to listen and connect")
}

func addressOnceConnected(log io.Reader) (address string) {
	for lines := bufio.NewScanner(log); lines.Scan(); {
		var entry struct{ Msg, Address string }
		_ = json.Unmarshal(lines.Bytes(), &entry) // a line that is not JSON says neither
		switch entry.Msg {
		case "listening":
			address = entry.Address
		case "connected":
			return address
		}
	}
	return address
}

package store

import (
	"errors"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"moobot/internal/chat"
)

func settingsStayInTheirSpace(t *testing.T, s *site) {
	ctx := t.Context()
	must(t,
		s.SetUserLang(ctx, "a", "ann", chat.Korean), s.SetSpaceLang(ctx, "a", chat.English), s.SetTimeZone(ctx, "a", "Asia/Seoul"),
		s.SetPasteRule(ctx, "a", PasteRule{Ignore: true, Except: []chat.ChannelID{"1", "2"}}),
		s.SetPastesIn(ctx, "a", []chat.ChannelID{"2"}, false), s.SetPastesIn(ctx, "a", []chat.ChannelID{"3", "3"}, true),
		s.SetOrganisers(ctx, "a", []chat.UserID{"ann", "'; DROP TABLE organisers"}, true), s.SetOrganisers(ctx, "a", []chat.UserID{"ann"}, false))
	digest, err := s.SaveInput(ctx, "a", "ann", "13")
	must(t, err)

	type seen struct {
		Space     Space
		Languages Languages
		Input     string
	}
	for id, want := range map[chat.SpaceID]seen{"b": {}, "a": {
		Space{
			Lang: chat.English, TimeZone: "Asia/Seoul", Organisers: []chat.UserID{"'; DROP TABLE organisers"},
			Pastes: PasteRule{Ignore: true, Except: []chat.ChannelID{"1", "3"}},
		},
		Languages{User: chat.Korean, Space: chat.English}, "13",
	}} {
		space, err1 := s.Space(ctx, id)
		languages, err2 := s.Languages(ctx, id, "ann")
		input, err3 := s.Input(ctx, id, digest)
		must(t, err1, err2, err3)
		if diff := cmp.Diff(want, seen{space, languages, input}); diff != "" {
			t.Errorf("space %s:\n%s", id, diff)
		}
	}
}

func recordsExpire(t *testing.T, s *site) {
	ctx := t.Context()
	key, reply := MessageKey{Space: "a", Channel: "c", ID: "m"}, Reply{Version: 2, Digest: "d", Address: "x"}
	digest, err1 := s.SaveInput(ctx, "a", "ann", "13")
	_, err2 := s.Claim(ctx, "event")
	must(t, err1, err2, second(s.SaveReply(ctx, key, reply)), second(s.SaveReply(ctx, key, Reply{Version: 1})))

	s.now = s.now.Add(KeepDays*24*time.Hour - time.Second)
	for _, want := range []struct {
		input string
		reply Reply
		first bool
	}{{"13", reply, true}, {}} {
		must(t, s.Sweep(ctx))
		input, err1 := s.Input(ctx, "a", digest)
		got, err2 := s.Reply(ctx, key)
		first, err3 := s.Claim(ctx, "event")
		if must(t, err1, err2, err3); input != want.input || got != want.reply || first != want.first {
			t.Errorf("got %q, %+v and %t, want %+v", input, got, first, want)
		}
		s.now = s.now.Add(time.Second)
	}
}

// The processes start together, and each one's writes may share a transaction.
func oneProcessClaimsAnEvent(t *testing.T, s *site) {
	var claims [10]atomic.Int32
	var writing sync.WaitGroup
	for range 4 {
		process := s.another()
		for i := range 2 * len(claims) {
			writing.Go(func() {
				if first, err := process.Claim(t.Context(), strconv.Itoa(i%len(claims))); err != nil {
					t.Error(err)
				} else if first {
					claims[i%len(claims)].Add(1)
				}
			})
		}
	}
	writing.Wait()
	for i := range claims {
		if n := claims[i].Load(); n != 1 {
			t.Errorf("event %d was claimed %d times", i, n)
		}
	}
}

func anyBytesAreTakenAsText(t *testing.T, s *site) {
	ctx := t.Context()
	digest, err := s.SaveInput(ctx, "a", "ann\x00", "가\x00\xff나")
	must(t, err)
	if got, err := s.Input(ctx, "a", digest); !strings.HasPrefix(got, "가") || !strings.HasSuffix(got, "나") {
		t.Errorf("got %q and %v", got, err)
	}
	same(t, "")(s.Input(ctx, "a", "\x00\xff"))
	if err := s.Cancel(ctx, club, 1<<40); !errors.Is(err, ErrStale) {
		t.Errorf("a huge number gave %v", err)
	}
}

func theOlderOfTwoRepliesLoses(t *testing.T, s *site) {
	for _, c := range []struct {
		version       int64
		address, lost chat.Address
	}{{1, "b", ""}, {0, "a", "a"}, {2, "b", ""}, {3, "c", "b"}} {
		same(t, c.lost)(s.SaveReply(t.Context(), paste, Reply{Version: c.version, Address: c.address}))
	}
	same(t, Reply{Version: 3, Address: "c"})(s.Reply(t.Context(), paste))
}

func aNewerDatabaseIsRefused(t *testing.T, s *site) {
	must(t, s.run(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`))
	err := s.another().Ping(t.Context())
	if newer, ok := errors.AsType[*NewerError](err); !ok || newer.Found != 999 {
		t.Errorf("got %v", err)
	}
}

func anErrorSaysWhatWasBeingDone(t *testing.T, s *site) {
	must(t, s.run(`DROP TABLE members`))
	_, err := s.Members(t.Context(), club)
	if !errors.Is(err, ErrUnavailable) || !strings.Contains(err.Error(), "reading a roster: ") {
		t.Errorf("got %v", err)
	}
}

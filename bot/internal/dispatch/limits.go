package dispatch

import (
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"moobot/internal/chat"
	"moobot/solver"
)

const (
	maxInput = 1 << 20
	// maxCommand is room for a command's name in front of the largest input.
	maxCommand = 64
	// MaxFiles is how many of a message's files are read.
	MaxFiles = 10

	// keysPerRequest is how many suggestions a user gets for each request that they may make.
	keysPerRequest = 10

	// remembered is the size of each cache, which keeps memory flat.
	remembered = 4096
)

var errInputTooLong = Refuse(solver.Say("error.input_size").Num("limit", maxInput>>20))

func newCache[K comparable, V any]() *lru.Cache[K, V] {
	cache, _ := lru.New[K, V](remembered) // fails only for a size below 1
	return cache
}

// rates limits each user's requests.
type rates struct {
	perMinute int

	mu    sync.Mutex
	users *lru.Cache[person, *allowance]
}

type allowance struct {
	requests, downloads, suggestions, refusals *rate.Limiter
}

func newRates(perMinute int) *rates {
	return &rates{perMinute: perMinute, users: newCache[person, *allowance]()}
}

func (r *rates) allow(from chat.Origin, now time.Time) bool {
	return r.perMinute <= 0 || r.of(from).requests.AllowN(now, 1)
}

// mayDownload limits the files that are fetched in case they hold an input.
func (r *rates) mayDownload(from chat.Origin, now time.Time) bool {
	return r.perMinute <= 0 || r.of(from).downloads.AllowN(now, 1)
}

// maySuggest has an allowance of its own, so that typing a name uses up no requests.
// Someone who has no requests left gets no suggestions either.
func (r *rates) maySuggest(from chat.Origin, now time.Time) bool {
	if r.perMinute <= 0 {
		return true
	}
	user := r.of(from)
	return user.requests.TokensAt(now) >= 1 && user.suggestions.AllowN(now, 1)
}

// mayRefuseAloud allows one refusal a minute, so that a flood of pastes is not
// answered by a flood of refusals.
func (r *rates) mayRefuseAloud(from chat.Origin, now time.Time) bool {
	return r.of(from).refusals.AllowN(now, 1)
}

func perMinute(n int) *rate.Limiter { return rate.NewLimiter(rate.Limit(n)/60, n) }

func (r *rates) of(from chat.Origin) *allowance {
	r.mu.Lock()
	defer r.mu.Unlock()
	key := callerOf(from).person()
	found, ok := r.users.Get(key)
	if !ok {
		found = &allowance{
			requests:    perMinute(r.perMinute),
			downloads:   perMinute(r.perMinute),
			suggestions: perMinute(r.perMinute * keysPerRequest),
			refusals:    perMinute(1),
		}
		r.users.Add(key, found)
	}
	return found
}

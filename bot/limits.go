package bot

import (
	"context"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"moobot/internal/chat"
	"moobot/solver"
)

const (
	maxInput  = 1 << 20
	maxOutput = 8 << 20
	// maxCommand is room for a command's name in front of the largest input.
	maxCommand = 64
	// maxInputs is how many inputs one message may hold.
	maxInputs = 25

	maxWorking = 32
	maxWaiting = 1024

	// remembered is the size of each cache, which keeps memory flat.
	remembered = 4096
)

var (
	errInputTooLong  = refuse(solver.Say("error.input_size").Num("limit", maxInput>>20))
	errOutputTooLong = refuse(solver.Say("error.output_size").Num("limit", maxOutput>>20))
)

func newCache[K comparable, V any]() *lru.Cache[K, V] {
	cache, _ := lru.New[K, V](remembered) // fails only for a size below 1
	return cache
}

// gate bounds how many calls run, and how many wait for their turn.
type gate struct {
	working, admitted chan struct{}
}

func newGate(working, waiting int) *gate {
	return &gate{working: make(chan struct{}, working), admitted: make(chan struct{}, working+waiting)}
}

// enter waits for a turn. If it reports true, the caller must leave.
func (g *gate) enter(ctx context.Context) bool {
	select {
	case g.admitted <- struct{}{}:
	default:
		return false
	}
	select {
	case g.working <- struct{}{}:
		return true
	case <-ctx.Done():
		<-g.admitted
		return false
	}
}

func (g *gate) leave() {
	<-g.working
	<-g.admitted
}

type member struct {
	space chat.SpaceID
	user  chat.UserID
}

// rates limits each user's requests.
type rates struct {
	perMinute int

	mu    sync.Mutex
	users *lru.Cache[member, *allowance]
}

type allowance struct {
	requests, downloads, refusals *rate.Limiter
}

func newRates(perMinute int) *rates {
	return &rates{perMinute: perMinute, users: newCache[member, *allowance]()}
}

func (r *rates) allow(from chat.Origin, now time.Time) bool {
	return r.perMinute <= 0 || r.of(from).requests.AllowN(now, 1)
}

// mayDownload limits the files that are fetched in case they hold an input.
func (r *rates) mayDownload(from chat.Origin, now time.Time) bool {
	return r.perMinute <= 0 || r.of(from).downloads.AllowN(now, 1)
}

// mayRefuseAloud allows one refusal a minute, so that a flood of pastes is not
// answered by a flood of refusals.
func (r *rates) mayRefuseAloud(from chat.Origin, now time.Time) bool {
	return r.of(from).refusals.AllowN(now, 1)
}

func (r *rates) of(from chat.Origin) *allowance {
	r.mu.Lock()
	defer r.mu.Unlock()
	key := member{from.Space, from.User}
	found, ok := r.users.Get(key)
	if !ok {
		found = &allowance{
			requests:  rate.NewLimiter(rate.Limit(r.perMinute)/60, r.perMinute),
			downloads: rate.NewLimiter(rate.Limit(r.perMinute)/60, r.perMinute),
			refusals:  rate.NewLimiter(rate.Every(time.Minute), 1),
		}
		r.users.Add(key, found)
	}
	return found
}

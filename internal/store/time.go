package store

import "time"

// unixTime is how a time is stored: in seconds, with 0 for the zero time.
type unixTime int64

func toUnix(t time.Time) unixTime {
	if t.IsZero() {
		return 0
	}
	return unixTime(t.Unix())
}

func (u unixTime) time() time.Time {
	if u == 0 {
		return time.Time{}
	}
	return time.Unix(int64(u), 0)
}

func (s *Store) nowUnix() unixTime { return s.unixIn(0) }

// unixIn returns the time that is an offset from now.
func (s *Store) unixIn(offset time.Duration) unixTime {
	if s == nil { // a query's arguments are made before the call is refused
		return 0
	}
	return toUnix(s.now().Add(offset))
}

// isWithin reports whether now is in a period. A clock that has been set back to before its start ends it.
func isWithin(now, start time.Time, length time.Duration) bool {
	return !now.Before(start) && now.Sub(start) < length
}

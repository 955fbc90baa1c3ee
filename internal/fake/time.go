package fake

import "time"

// ShowTime returns an instant as a client shows it to a member who lives in UTC.
func ShowTime(unix int64) string {
	return time.Unix(unix, 0).UTC().Format("Monday, January 2, 2006 3:04 PM")
}

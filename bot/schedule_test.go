package bot

import (
	"context"
	"testing"
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/schedule"
	"moobot/internal/chat"
	"moobot/internal/store"
)

func TestAPanicInAPostDelaysThatPostAlone(t *testing.T) {
	c := newClub(t)
	c.do(boss, "quiz moo 1")
	tries := 0
	broken := schedule.Kind{Name: store.Tally, Write: func(context.Context, dispatch.Call, schedule.Occasion) ([]chat.Block, error) {
		tries++
		panic("oops")
	}}
	c.do(boss, "settings daily-quiz 10:01")
	c.clock.Add(60)
	for range 3 {
		c.restart()
		c.scheduler.Kinds = append([]schedule.Kind{broken}, c.scheduler.Kinds...)
		c.PostDue(t.Context(), c)
	}
	wantPosts(t, c.posts, "Today's quiz")
	if tries != 1 {
		t.Errorf("the post was tried %d times in one instant", tries)
	}
	wantPosts(t, c.pass(time.Minute), "closed")
}

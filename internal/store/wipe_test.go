package store

import (
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestAWriteWaitsOutAWipeAndAClaimDoesNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := New(Options{Dir: t.TempDir(), Now: time.Now})
		defer s.Close()
		must(t, s.Ping(t.Context()))
		writer, err := s.db.writer.Conn(t.Context())
		must(t, err)
		var work sync.WaitGroup
		work.Go(func() { must(t, s.wiper.rewrite(t.Context(), s.db.writer)) })
		synctest.Wait()
		same(t, true)(s.Claim(t.Context(), "event"))
		work.Go(func() { must(t, s.SetName(t.Context(), club.Space, "ann", "Ann")) })
		<-time.After(5 * callTimeout)
		must(t, writer.Close())
		work.Wait()
	})
}

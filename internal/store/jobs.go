package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"

	"moobot/internal/chat"
)

const (
	followQueue = "follow"
	// followTimeout is long, since a follow-up waits for as long as others want the slots.
	followTimeout = time.Hour
	// showTimeout is short, since it is also how long a crash holds a verdict up.
	showTimeout = 25 * time.Second
	showWorkers = 8
	// With River's back-off, this many tries span about 80 minutes.
	showTries = 8
)

// Each platform has its own queue, which only a process that can post there works on.
func showQueue(platform string) string { return "show_" + platform }

// A job only names a submission. What is left to do is in its row of judgings, so a
// job that runs twice does nothing twice.
type (
	showJob struct {
		ID string `json:"id"`
	}
	followJob showJob
)

func (showJob) Kind() string   { return "show" }
func (followJob) Kind() string { return "follow" }

func (d *database) queueShow(ctx context.Context, tx *sqlx.Tx, id string, space chat.SpaceID) error {
	_, err := d.jobs.InsertTx(ctx, tx.Tx, showJob{ID: id}, &river.InsertOpts{Queue: showQueue(space.Platform()), MaxAttempts: showTries})
	return err
}

// queueFollow gives a follow-up one try, since losing it does little harm.
func (d *database) queueFollow(ctx context.Context, tx *sqlx.Tx, id string) error {
	_, err := d.jobs.InsertTx(ctx, tx.Tx, followJob{ID: id}, &river.InsertOpts{Queue: followQueue, MaxAttempts: 1})
	return err
}

// ErrNotYet is a worker's way to have its job come back in a moment.
const ErrNotYet Refusal = "the job must wait"

// Workers are what a process does with the jobs. Follow and Show get a submission's id.
type Workers struct {
	// Judge takes submissions from the [Store.Line] until taking ends, and works on them
	// until running does. It has Slots slots and these languages.
	Judge     func(taking, running context.Context)
	Slots     int
	Languages []string
	// Follow runs for Slots submissions at once.
	Follow func(context.Context, string) error
	// Show runs for the submissions of these platforms.
	Show      func(context.Context, string) error
	Platforms []string
}

type worker[Job interface {
	river.JobArgs
	showJob | followJob
}] struct {
	river.WorkerDefaults[Job]
	timeout time.Duration
	work    func(context.Context, string) error
}

func (w *worker[Job]) Timeout(*river.Job[Job]) time.Duration { return w.timeout }

func (w *worker[Job]) Work(ctx context.Context, job *river.Job[Job]) error {
	err := w.work(ctx, showJob(job.Args).ID)
	if errors.Is(err, ErrNotYet) || errors.Is(err, ErrUnavailable) || errors.Is(err, context.Canceled) {
		return river.JobSnooze(time.Second / 2)
	}
	return err
}

// Work runs the queues until ctx ends. It then gives running jobs most of a minute to
// finish, and delivers their verdicts. It waits for a database that is unavailable.
func (s *Store) Work(ctx context.Context, w Workers) {
	config := &river.Config{
		Queues:  map[string]river.QueueConfig{},
		Workers: river.NewWorkers(),
		Logger:  slog.New(warningsOnly{s.log.Handler()}),

		FetchCooldown:               10 * time.Millisecond,
		JobTimeout:                  showTimeout,
		RescueStuckJobsAfter:        showTimeout,
		SoftStopTimeout:             drainTime,
		CompletedJobRetentionPeriod: time.Hour,
	}
	river.AddWorker(config.Workers, &worker[showJob]{timeout: showTimeout, work: w.Show})
	river.AddWorker(config.Workers, &worker[followJob]{timeout: followTimeout, work: w.Follow})
	var judging sync.WaitGroup
	if w.Slots > 0 {
		judging.Go(func() { judgeAndDrain(ctx, w) })
		config.Queues[followQueue] = river.QueueConfig{MaxWorkers: w.Slots}
	}
	for _, platform := range w.Platforms {
		config.Queues[showQueue(platform)] = river.QueueConfig{MaxWorkers: showWorkers}
	}
	var client *river.Client[*sql.Tx]
	process := rand.Text()
	tick := time.Tick(LeaseRenewal)
	for round := 0; ctx.Err() == nil; round++ {
		if client == nil {
			client = s.startClient(ctx, config)
			round = 0
		}
		if client != nil {
			s.maintain(ctx, process, w, round)
		}
		select {
		case <-tick:
		case <-ctx.Done():
		}
	}
	judging.Wait()
	ctx = context.WithoutCancel(ctx)
	if client != nil {
		<-client.Stopped()
	}
	s.deliverLastVerdicts(ctx, w)
	if w.Slots > 0 {
		s.logFailure(ctx, s.heartbeat(ctx, process, w.Languages, 0))
	}
}

// maintain does the queues' upkeep, once in a lease's time. Whatever fails runs again in a later round.
func (s *Store) maintain(ctx context.Context, process string, w Workers, round int) {
	if round%int(judgeLease/LeaseRenewal) != 0 {
		return
	}
	s.logFailure(ctx, s.followClockBack(ctx))
	if w.Slots > 0 {
		s.logFailure(ctx, s.heartbeat(ctx, process, w.Languages, heartbeatLife))
	}
}

func (s *Store) startClient(ctx context.Context, config *river.Config) *river.Client[*sql.Tx] {
	if err := s.Ping(ctx); err != nil {
		s.logFailure(ctx, err)
		return nil
	}
	client, err := river.NewClient(s.db.driver, config)
	if err == nil {
		err = client.Start(ctx)
	}
	if err != nil {
		s.log.WarnContext(ctx, "the queues could not be started", "error", err)
		return nil
	}
	return client
}

// warningsOnly drops River's notes on its own routine.
type warningsOnly struct{ slog.Handler }

func (w warningsOnly) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && w.Handler.Enabled(ctx, level)
}

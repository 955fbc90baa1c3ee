package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"log/slog"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"

	"moobot/internal/chat"
)

// JudgeTimeout is the longest that one submission is judged for.
const JudgeTimeout = 10 * time.Minute

const (
	judgeQueue = "judge"
	// Follow-ups have a queue of their own, so that they keep no submission waiting.
	followQueue = "follow"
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
	judgeJob struct {
		ID string `json:"id"`
		// After names a run of another job that may have died.
		After string `json:"after,omitempty"`
	}
	showJob   judgeJob
	followJob judgeJob
)

func (judgeJob) Kind() string  { return "judge" }
func (showJob) Kind() string   { return "show" }
func (followJob) Kind() string { return "follow" }

// River's priorities. A submission that has lost its judge does not queue again.
const (
	highPriority   = 1
	normalPriority = 2
)

func (d *database) queueJudge(ctx context.Context, tx *sqlx.Tx, job judgeJob, priority int) error {
	_, err := d.jobs.InsertTx(ctx, tx.Tx, job, &river.InsertOpts{Queue: judgeQueue, Priority: priority, UniqueOpts: river.UniqueOpts{ByArgs: job.After != ""}})
	return err
}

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

// Workers are what a process does with the jobs. Each function gets a submission's id.
type Workers struct {
	// Judge runs for Slots submissions at once, in these languages.
	Judge     func(context.Context, string) error
	Slots     int
	Languages []string
	// Follow runs for as many again.
	Follow func(context.Context, string) error
	// Show runs for the submissions of these platforms.
	Show      func(context.Context, string) error
	Platforms []string
}

type worker[Job interface {
	river.JobArgs
	judgeJob | showJob | followJob
}] struct {
	river.WorkerDefaults[Job]
	timeout time.Duration
	work    func(context.Context, string) error
}

func (w *worker[Job]) Timeout(*river.Job[Job]) time.Duration { return w.timeout }

func (w *worker[Job]) Work(ctx context.Context, job *river.Job[Job]) error {
	err := w.work(ctx, judgeJob(job.Args).ID)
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
	river.AddWorker(config.Workers, &worker[judgeJob]{timeout: JudgeTimeout + time.Minute, work: w.Judge})
	river.AddWorker(config.Workers, &worker[showJob]{timeout: showTimeout, work: w.Show})
	river.AddWorker(config.Workers, &worker[followJob]{timeout: JudgeTimeout, work: w.Follow})
	if w.Slots > 0 {
		config.Queues[judgeQueue] = river.QueueConfig{MaxWorkers: w.Slots}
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
	ctx = context.WithoutCancel(ctx)
	if client != nil {
		<-client.Stopped()
		s.deliverLastVerdicts(ctx, w)
	}
	if w.Slots > 0 {
		s.logFailure(ctx, s.heartbeat(ctx, process, w.Languages, 0))
	}
}

// maintain is one round of the queues' upkeep. Whatever fails runs again in a later one.
func (s *Store) maintain(ctx context.Context, process string, w Workers, round int) {
	oncePerLease := round%int(judgeLease/LeaseRenewal) == 0
	if oncePerLease {
		s.logFailure(ctx, s.followClockBack(ctx))
	}
	if w.Slots == 0 {
		return
	}
	s.logFailure(ctx, s.requeueAbandoned(ctx))
	if oncePerLease {
		s.logFailure(ctx, s.heartbeat(ctx, process, w.Languages, heartbeatLife))
		s.logFailure(ctx, s.requeueUnleased(ctx))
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

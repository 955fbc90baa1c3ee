package turns

import (
	"cmp"
	"slices"
	"time"
)

const (
	// turnLength is how long a job may go on starting commands while another is due.
	// Most verdicts take less, and so come one after another rather than all at the end.
	turnLength = 3 * time.Second
	// idleTime is how long a job keeps a slot that it does not use. It may be waiting
	// for something that another job is building.
	idleTime = time.Second
	// maxInterruptions is after how many a command gets its chance to finish.
	maxInterruptions = 3
)

// change makes a change to the jobs, and acts on how they then stand.
func (s *Scheduler) change(apply func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.charge()
	apply()
	next := s.fillSlots()
	for _, holder := range s.holders() {
		if !s.mustYield(holder, next) {
			holder.startCommands()
		}
	}
	if next != nil {
		s.interruptFor(next)
	}
}

func (s *Scheduler) charge() {
	passed := time.Since(s.now)
	s.now = s.now.Add(passed)
	s.usage.fade(passed)
	for _, holder := range s.holders() {
		holder.served += passed
		holder.charge(passed)
	}
}

func (s *Scheduler) remove(j *job) {
	if j.turn != nil {
		j.endTurn()
	}
	s.jobs = without(s.jobs, j)
}

func (s *Scheduler) holders() []*job {
	return s.jobsThat(func(j *job) bool { return j.turn != nil })
}

func (s *Scheduler) jobsThat(holds func(*job) bool) []*job {
	return slices.DeleteFunc(slices.Clone(s.jobs), func(j *job) bool { return !holds(j) })
}

// compare puts first the job that has more right to a slot.
func (s *Scheduler) compare(a, b *job) int {
	switch {
	case a.Background == b.Background:
		return cmp.Compare(s.usage.of(a.Owner), s.usage.of(b.Owner))
	case a.Background:
		return 1
	}
	return -1
}

// next returns the job that the next slot goes to, or nil.
func (s *Scheduler) next() *job {
	waiters := s.jobsThat(func(j *job) bool { return j.turn == nil && len(j.waiting) > 0 })
	if len(waiters) == 0 {
		return nil
	}
	return slices.MinFunc(waiters, s.compare)
}

// fillSlots hands out the slots that can be had now, and returns who is next after that, or nil.
func (s *Scheduler) fillSlots() *job {
	for {
		next, holders := s.next(), s.holders()
		leaving := slices.IndexFunc(holders, func(j *job) bool { return len(j.running) == 0 && s.mustYield(j, next) })
		switch {
		case next != nil && len(holders) < s.slots:
			next.beginTurn()
		case leaving >= 0:
			holders[leaving].endTurn()
		default:
			return next
		}
	}
}

// mustYield reports whether a holder should give its slot up rather than start a command.
func (s *Scheduler) mustYield(holder, next *job) bool {
	switch {
	case holder.turn.interrupted:
		return true
	case next == nil:
		return false
	case len(holder.running)+len(holder.waiting) == 0 && s.now.Sub(holder.idleSince) >= idleTime:
		return true
	case holder.Background != next.Background:
		return holder.Background
	}
	return s.now.Sub(holder.turn.began) >= turnLength && s.compare(next, holder) < 0
}

// interruptFor frees one slot, if a command has kept it for too long.
func (s *Scheduler) interruptFor(next *job) {
	holders := s.holders()
	if slices.ContainsFunc(holders, func(j *job) bool { return j.turn.interrupted }) {
		return
	}
	// Only one is ever spared, so that the other slots stay open.
	senior := slices.MinFunc(holders, func(a, b *job) int { return a.turn.began.Compare(b.turn.began) })
	overdue := slices.DeleteFunc(holders, func(j *job) bool { return !s.isOverdue(j, next, j == senior) })
	if len(overdue) > 0 {
		slices.MaxFunc(overdue, s.compare).interrupt()
	}
}

// isOverdue reports whether next has waited enough for a holder's commands.
func (s *Scheduler) isOverdue(holder, next *job, maySpare bool) bool {
	if len(holder.running) == 0 || s.compare(next, holder) >= 0 {
		return false
	}
	if holder.Background && !next.Background {
		return true
	}
	oldest := holder.running[0]
	if maySpare && oldest.interruptions >= maxInterruptions {
		return false
	}
	// A job that is long itself waits longer, or slow jobs would only interrupt each other.
	return s.now.Sub(oldest.began) >= max(oldest.grace, next.served)
}

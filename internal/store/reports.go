package store

import (
	"context"
	"iter"

	"moobot/internal/chat"
	"moobot/internal/study"
)

// Reports yields the records of each group in a space, or if that is empty in any.
func (s *Store) Reports(ctx context.Context, space chat.SpaceID) iter.Seq2[study.Report, error] {
	return func(yield func(study.Report, error) bool) {
		groups, err := s.Groups(ctx, space)
		if err != nil {
			yield(study.Report{}, err)
			return
		}
		for _, g := range groups {
			if !yield(s.report(ctx, g)) {
				return
			}
		}
	}
}

func (s *Store) report(ctx context.Context, g study.Group) (study.Report, error) {
	space, err := s.Space(ctx, g.Space)
	if err != nil {
		return study.Report{}, err
	}
	ledger, err := s.Ledger(ctx, g, "")
	return study.Report{Group: g, Ledger: ledger, Calendar: space.Calendar(), Now: s.now()}, err
}

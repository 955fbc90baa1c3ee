package store

import (
	"path/filepath"
	"testing"
	"time"

	"moobot/internal/testkit"
)

var must = testkit.Must

// site is one database, under a clock that the test moves.
type site struct {
	*Store
	t    *testing.T
	opts Options
	now  time.Time
}

func newSite(t *testing.T, opts Options) *site {
	s := &site{t: t, opts: opts, now: monday}
	s.opts.Now = func() time.Time { return s.now }
	s.Store = s.another()
	return s
}

func onFile(t *testing.T) *site {
	return newSite(t, Options{Dir: filepath.Join(t.TempDir(), "새 폴더 #1?")})
}

// another is the same database as a further process has it.
func (s *site) another() *Store {
	opened := New(s.opts)
	s.t.Cleanup(func() { _ = opened.Close() })
	return opened
}

// suite is what must hold on both databases.
var suite = map[string]func(*testing.T, *site){
	"every kind of record is read back":          everyRecordIsReadBack,
	"forgetting leaves nothing":                  forgettingLeavesNothing,
	"changes can be taken back":                  changesCanBeTakenBack,
	"settings stay in their space":               settingsStayInTheirSpace,
	"hints are each member's own":                hintsAreEachMembersOwn,
	"the latest submission is the author's":      theLatestSubmissionIsTheAuthors,
	"records expire":                             recordsExpire,
	"any bytes are taken as text":                anyBytesAreTakenAsText,
	"one of several processes claims an event":   oneProcessClaimsAnEvent,
	"the older of two replies loses":             theOlderOfTwoRepliesLoses,
	"a newer database is refused":                aNewerDatabaseIsRefused,
	"retries come after a clock is set back":     retriesComeAfterAClockIsSetBack,
	"leases end after a clock is set back":       leasesEndAfterAClockIsSetBack,
	"jobs run after a clock is set back":         jobsRunAfterAClockIsSetBack,
	"forgetting deletes a member's jobs":         forgettingDeletesAMembersJobs,
	"an older process cannot write bare ids":     anOlderProcessCannotWriteBareIDs,
	"a caller who gives up fails no other":       aCallerWhoGivesUpFailsNoOther,
	"a failed query fails no other":              aFailedQueryFailsNoOther,
	"a slow write fails only those that wait":    aSlowWriteFailsOnlyThoseThatWaitForIt,
	"an error says what was being done":          anErrorSaysWhatWasBeingDone,
	"a judge that dies is replaced":              aJudgeThatDiesIsReplaced,
	"spaces and members take turns":              spacesAndMembersTakeTurns,
	"a place counts only those that wait":        aPlaceCountsOnlyThoseThatWait,
	"a verdict waits for its reply":              aVerdictWaitsForItsReply,
	"a withdrawn submission is not shown":        aWithdrawnSubmissionIsNotShown,
	"a new verdict waits for an old one":         aNewVerdictWaitsForAnOldOne,
	"a follow-up comes after its verdict":        aFollowUpComesAfterItsVerdict,
	"a withdrawn follow-up is not shown":         aWithdrawnFollowUpIsNotShown,
	"one space cannot fill the queue":            oneSpaceCannotFillTheQueue,
	"a submission with no judge is given up":     aSubmissionWithNoJudgeIsGivenUpAloud,
	"caps hold across processes":                 capsHoldAcrossProcesses,
	"judges are known while they say so":         judgesAreKnownWhileTheySaySo,
	"a roster's cap holds across processes":      aRostersCapHoldsAcrossProcesses,
	"only newcomers count against the cap":       onlyNewcomersCountAgainstTheCap,
	"an ended assignment was assigned":           anEndedAssignmentWasAssigned,
	"a round is given once":                      aRoundIsGivenOnce,
	"a revision needs a fresh solve":             aRevisionNeedsAFreshSolve,
	"absences are dated":                         absencesAreDated,
	"older absences get a date":                  olderAbsencesGetADate,
	"a solution has its time and memory":         aSolutionHasItsTimeAndMemory,
	"one process gives reviews and settles":      oneProcessGivesARoundAndEntersAChange,
	"a gap in uptime is an outage":               aGapInUptimeIsAnOutage,
	"forgetting keeps sums and others' reviews":  forgettingKeepsSumsAndOthersReviews,
	"spellings of a link merge":                  spellingsOfALinkMerge,
	"pages stay in their space":                  pagesStayInTheirSpace,
	"ids become references":                      idsBecomeReferences,
	"submissions keep their own problem":         submissionsKeepTheirOwnProblem,
	"credit follows a borrowed upload":           creditFollowsABorrowedUpload,
	"ticks from schema 4 still count once":       ticksFromSchema4StillCountOnce,
	"processes that start together migrate once": processesMigrateOnce,
}

func TestOnSQLite(t *testing.T) {
	t.Parallel()
	for name, test := range suite {
		t.Run(name, func(t *testing.T) { test(t, onFile(t)) })
	}
}

func TestOnPostgreSQL(t *testing.T) {
	t.Parallel()
	server := testkit.StartPostgres(t)
	for name, test := range suite {
		t.Run(name, func(t *testing.T) { test(t, newSite(t, Options{URL: server.NewDatabase(t)})) })
	}
}

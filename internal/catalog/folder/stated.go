package folder

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"moobot/internal/catalog/folder/icpc"
	"moobot/internal/catalog/folder/tree"
	"moobot/internal/charset"
	"moobot/solver"
)

// stated is what the settings at the top of an ICPC package say. Plain tests may have them too.
type stated struct {
	icpc.Metadata
	domjudge icpc.DOMjudge
}

func (s stated) flags() icpc.Words { return slices.Concat(s.Flags, s.domjudge.Flags) }

func (s stated) needsChecker() bool {
	return slices.Contains(s.Validation, "custom") || s.domjudge.OwnChecker
}

func (s stated) title() string { return cmp.Or(string(s.Name), s.domjudge.Name) }

func statedIn(files *tree.Tree) (s stated, err error) {
	s.Metadata, err = tree.YAML[icpc.Metadata](files, icpc.MetadataFile)
	if err != nil {
		return s, err
	}
	ini, err := files.Text(icpc.DOMjudgeFile, tree.MaxSettings)
	s.domjudge = icpc.ParseDOMjudge(charset.Tidy(ini))
	return s, err
}

// readStated takes the title, the kind and the limits from the settings, as far as they give them.
func (p *Problem) readStated() (stated, error) {
	s, err := statedIn(p.files)
	if err != nil {
		return s, err
	}
	p.Title = cmp.Or(s.title(), p.Title)
	for _, kind := range slices.Concat(s.Type, s.Validation) {
		switch kind {
		case "pass-fail", "default", "custom":
		case "scoring":
			p.Scored = true
		case "score":
			p.refuse(solver.Say("folder.checker_scores"))
		default:
			p.refuse(solver.Say("folder.kind").With("kind", solver.Clip(kind, 30)))
		}
	}
	if s.domjudge.Interactive {
		p.refuse(solver.Say("folder.kind").With("kind", "interactive"))
	}
	p.warnOfKeys(icpc.MetadataFile, s.Ignored())
	p.warnOfKeys(icpc.DOMjudgeFile, s.domjudge.Ignored)
	p.warnOfNegative(icpc.MetadataFile, s.Limits.Seconds, s.Limits.Memory, s.Limits.Output)
	p.Limits.Memory = cmp.Or(mebibytes(s.Limits.Memory), p.Limits.Memory)
	p.Output = mebibytes(s.Limits.Output)
	return s, p.readTimeLimit(s)
}

func (p *Problem) warnOfKeys(file string, ignored []string) {
	for _, key := range ignored {
		p.warnings = append(p.warnings, ignoredKey(file, key))
	}
}

func ignoredKey(file, key string) *Fault {
	return &Fault{File: file, Why: solver.Say("folder.ignored_key").With("key", solver.Clip(key, 40))}
}

func (p *Problem) warnOfNegative(file string, limits ...float64) {
	if slices.Min(limits) < 0 {
		p.warn(file, solver.Say("folder.negative_limit"))
	}
}

// readTimeLimit takes the first of the places that state one.
func (p *Problem) readTimeLimit(s stated) error {
	own, err := p.files.Text(icpc.TimeLimitFile, tree.MaxSettings)
	if err != nil {
		return err
	}
	limit := seconds(s.Limits.Seconds)
	type written struct{ file, text string }
	var places []written
	for _, text := range s.domjudge.TimeLimits {
		places = append(places, written{icpc.DOMjudgeFile, text})
	}
	for _, place := range append(places, written{icpc.TimeLimitFile, own}) {
		text := strings.TrimSpace(charset.Tidy(place.text))
		number, valid := icpc.ParseSeconds(text)
		switch {
		case text == "":
		case !valid:
			return &Fault{File: place.file, Why: solver.Say("folder.bad_time").With("found", solver.Clip(text, 30))}
		case limit == 0:
			limit = seconds(number)
		case limit != seconds(number):
			p.warn(place.file, solver.Say("folder.other_time").With("stated", Seconds(seconds(number))).With("seconds", Seconds(limit)))
		}
	}
	p.Limits.Time = cmp.Or(limit, p.Limits.Time)
	return nil
}

// farBeyond is more than any limit in seconds or MiB, and small enough not to overflow.
const farBeyond = 1 << 20

// seconds returns 0 for what is no positive number.
func seconds(count float64) time.Duration {
	if count > 0 {
		return time.Duration(math.Round(min(count, farBeyond) * float64(time.Second)))
	}
	return 0
}

// mebibytes returns 0 for what is no positive number.
func mebibytes(count float64) int64 {
	if count > 0 {
		return int64(min(count, farBeyond) * (1 << 20))
	}
	return 0
}

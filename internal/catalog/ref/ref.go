// Package ref is a problem's identity, as records store it. Outside the
// catalogue a reference is only compared, stored and shown by its id.
package ref

import (
	"database/sql"
	"database/sql/driver"
	"fmt"
	"strings"

	"moobot/internal/catalog/site"
	"moobot/internal/chat"
)

// Source is where a problem comes from. Sources are stored, so they must stay.
type Source string

// The sources.
const (
	// Builtin problems are written in Go.
	Builtin Source = "builtin"
	// Course problems come with the bot, as data.
	Course Source = "course"
	// Folder problems are in the operator's folders.
	Folder Source = "folder"
	// Upload problems were added from chat.
	Upload Source = "upload"
	// Link problems are on another site.
	Link Source = "link"
)

// Problem names one problem for good. The zero value names none.
type Problem struct {
	Source Source
	// Space is the one that owns an upload.
	Space chat.SpaceID
	// ID is unique within the source and the space. A link's is its address.
	ID string
}

// OfBuiltin names a built-in problem.
func OfBuiltin(id string) Problem { return Problem{Source: Builtin, ID: id} }

// OfCourse names one of the course's problems.
func OfCourse(id string) Problem { return Problem{Source: Course, ID: id} }

// OfFolder names a problem in the operator's folders.
func OfFolder(id string) Problem { return Problem{Source: Folder, ID: id} }

// OfUpload names a problem that a space has added.
func OfUpload(space chat.SpaceID, id string) Problem {
	return Problem{Source: Upload, Space: space, ID: id}
}

// OfLink names a problem on another site. All the links to one problem of a known site give the same.
func OfLink(address string) Problem { return Problem{Source: Link, ID: site.Canonical(address)} }

// OnSite returns the problem of a known site that a link names.
func (p Problem) OnSite() (site.Problem, bool) {
	if p.Source != Link {
		return site.Problem{}, false
	}
	return site.OfLink(p.ID)
}

// IsZero reports whether the reference names no problem.
func (p Problem) IsZero() bool { return p == Problem{} }

// String is the stored form: "builtin:moo", "upload(discord:2001):sum", or "" for none.
func (p Problem) String() string {
	switch {
	case p.IsZero():
		return ""
	case p.Space == "":
		return string(p.Source) + ":" + p.ID
	}
	return string(p.Source) + "(" + string(p.Space) + "):" + p.ID
}

// Parse reads the stored form.
func Parse(text string) (p Problem, ok bool) {
	end := strings.IndexAny(text, "(:")
	if end < 0 {
		return Problem{}, text == ""
	}
	p.Source = Source(text[:end])
	p.ID = text[end+1:]
	if text[end] == '(' {
		space, id, _ := strings.Cut(p.ID, "):")
		p.Space = chat.SpaceID(space)
		p.ID = id
	}
	switch p.Source {
	case Builtin, Course, Folder, Upload, Link:
		return p, p.ID != ""
	}
	return Problem{}, false
}

// Value stores the reference as text.
func (p Problem) Value() (driver.Value, error) { return p.String(), nil }

// Scan reads a stored reference.
func (p *Problem) Scan(value any) error {
	var text sql.NullString
	if err := text.Scan(value); err != nil {
		return err
	}
	parsed, ok := Parse(text.String)
	if !ok {
		return fmt.Errorf("%q is not a reference to a problem", text.String)
	}
	*p = parsed
	return nil
}

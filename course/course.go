// Package course holds the eight-week course as data: a folder for each problem, in
// the format that docs/own-problems.md describes, and the order of the weeks in weeks/.
package course

import "embed"

// Files are the course's folders.
//
//go:embed */*
var Files embed.FS

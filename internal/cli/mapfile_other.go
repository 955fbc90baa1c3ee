//go:build !unix

package cli

import "os"

func mapFile(*os.File, int64) (text string, ok bool) { return "", false }

//go:build linux && (amd64 || arm64)

package sandbox

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/sys/unix"
)

// namespaceRefusal matches what bubblewrap says when it may not make or fill its
// namespaces. It runs with no locale, so it says it in English.
var namespaceRefusal = regexp.MustCompile(`bwrap: .*(namespace|[ug]id map|Operation not permitted|Failed to make / slave)`)

// diagnose adds the cause to a failure of the self-test, if that can be told.
func diagnose(err error) error {
	switch {
	case strings.Contains(err.Error(), "Function not implemented") && lacksOpenat2():
		return fmt.Errorf("%w: %w", ErrNoOpenat2, err)
	case namespaceRefusal.MatchString(err.Error()):
		return fmt.Errorf("%w: %w", ErrNoNamespaces, err)
	}
	return err
}

func lacksOpenat2() bool {
	_, err := unix.Openat2(unix.AT_FDCWD, "", &unix.OpenHow{}) // no file has that name
	return errors.Is(err, unix.ENOSYS)
}

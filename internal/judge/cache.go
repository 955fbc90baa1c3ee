package judge

import (
	"context"
	"crypto/sha256"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/sync/singleflight"
)

// cacheSize caps the builds and tests of folders' problems that are kept.
const cacheSize = 1 << 30

// cache keeps what is slow to make from a problem's files, under the hash of all
// that went into it. No member's program is ever kept.
type cache struct {
	folder string
	size   int64
	making singleflight.Group
}

func hashOf(parts ...string) string {
	hash := sha256.New()
	for _, part := range parts {
		fmt.Fprint(hash, len(part), ":", part)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:16])
}

// cached returns a kept value, or makes and keeps it. A cache that cannot be read or
// written only costs time. With a nil cache the value is just made.
func cached[T any](c *cache, key string, produce func() (T, error)) (T, error) {
	if c == nil {
		return produce()
	}
	for {
		own := false
		shared, err, _ := c.making.Do(key, func() (any, error) {
			own = true
			return loadOrMake(c, key, produce)
		})
		// Another judging was making it, and its end is no reason for this one's.
		if !own && (errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded)) {
			continue
		}
		value, _ := shared.(T)
		return value, err
	}
}

// load returns a value if it is kept.
func load[T any](c *cache, key string) (value T, kept bool) {
	path := filepath.Join(c.folder, key)
	file, err := os.Open(path)
	if err != nil {
		return value, false
	}
	defer file.Close()
	_ = os.Chtimes(path, time.Time{}, time.Now()) // for trim
	kept = gob.NewDecoder(file).Decode(&value) == nil
	return value, kept
}

func loadOrMake[T any](c *cache, key string, produce func() (T, error)) (T, error) {
	if value, kept := load[T](c, key); kept {
		return value, nil
	}
	value, err := produce()
	if err != nil {
		return value, err
	}
	if keep(filepath.Join(c.folder, key), value) == nil {
		c.trim()
	}
	return value, nil
}

func keep[T any](path string, value T) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), "draft")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(gob.NewEncoder(draft).Encode(value), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

// trim deletes what was used least lately, until the rest fits.
func (c *cache) trim() {
	entries, _ := os.ReadDir(c.folder) // another process may be trimming too
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var total int64
	for _, file := range files {
		total += file.Size()
		if total > c.size {
			_ = os.Remove(filepath.Join(c.folder, file.Name()))
		}
	}
}

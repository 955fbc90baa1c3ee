//go:build linux && (amd64 || arm64)

package sandbox

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// These run while nothing else in the box does, so no file can change under them.

func writeFiles(files []File) error {
	for _, file := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(file.Path), 0o700), os.WriteFile(file.Path, file.Data, 0o700)); err != nil {
			return err
		}
	}
	return nil
}

func collectFiles(patterns []string) (files []File, err error) {
	err = eachFile(patterns, func(path string) error {
		data, err := os.ReadFile(path)
		files = append(files, File{Path: path, Data: data})
		return err
	})
	return files, err
}

// eachFile visits regular files only, and follows no link.
func eachFile(patterns []string, visit func(path string) error) error {
	if len(patterns) == 0 {
		return nil
	}
	return filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		wanted := err == nil && entry.Type().IsRegular() && slices.ContainsFunc(patterns, func(pattern string) bool {
			matches, _ := filepath.Match(pattern, entry.Name())
			return matches
		})
		if !wanted {
			return err
		}
		if err := os.Chmod(path, 0o600); err != nil {
			return err
		}
		return visit(path)
	})
}

func clearScratch() error {
	entries, err := os.ReadDir(".")
	for _, entry := range entries {
		err = errors.Join(err, os.RemoveAll(entry.Name()))
	}
	return err
}

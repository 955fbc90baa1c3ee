//go:build unix

package cli

import (
	"io"
	"os"
	"syscall"
	"unsafe"
)

// mapFile returns an unread file's content without copying it, which for a large
// input is a third of the time that solving takes. The mapping lasts until exit.
func mapFile(file *os.File, size int64) (text string, ok bool) {
	if offset, err := file.Seek(0, io.SeekCurrent); err != nil || offset != 0 {
		return "", false
	}
	data, err := syscall.Mmap(int(file.Fd()), 0, int(size), syscall.PROT_READ, syscall.MAP_PRIVATE)
	return unsafe.String(unsafe.SliceData(data), len(data)), err == nil
}

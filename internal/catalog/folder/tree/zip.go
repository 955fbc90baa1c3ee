package tree

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"moobot/internal/catalog/folder/icpc"
	"moobot/internal/charset"
	"moobot/solver"
)

const (
	// maxUnpacked is the most that a zip's files may come to. archive/zip holds each
	// file to the size that it declares.
	maxUnpacked = 1 << 30
	// maxFileList bounds a zip's directory, which archive/zip reads whole before its
	// files can be counted. It has room for all the files, with their folders and macOS's twins.
	maxFileList = 4 << 20

	maxZipName, maxZipDepth = 512, 16
)

// rationed is a zip of which only so much can be read.
type rationed struct {
	io.ReaderAt
	room int
}

var errRationUsed = errors.New("too much was read")

func (r *rationed) ReadAt(p []byte, offset int64) (int, error) {
	if r.room != unlimited {
		r.room = max(r.room-len(p), 0)
	}
	if r.room == 0 {
		return 0, errRationUsed
	}
	return r.ReaderAt.ReadAt(p, offset)
}

const unlimited = -1

func listZip(archive io.ReaderAt, size int64) ([]*zip.File, error) {
	source := &rationed{archive, maxFileList}
	reader, err := zip.NewReader(source, size)
	switch {
	case source.room == 0:
		return nil, &Fault{Why: solver.Say("folder.long_list").Num("limit", maxFileList>>20).Num("files", MaxFiles)}
	case err != nil && !errors.Is(err, zip.ErrInsecurePath):
		return nil, &Fault{Why: solver.Say("folder.not_zip")}
	}
	source.room = unlimited
	return reader.File, nil
}

// OfZip reads a zip where it lies. A folder that holds everything else is left out of the names.
func OfZip(archive io.ReaderAt, size int64) (*Tree, error) {
	listed, err := listZip(archive, size)
	if err != nil {
		return nil, err
	}
	files := map[string]*zip.File{}
	var total uint64
	for _, file := range listed {
		// Windows writes backslashes, and Korean names in CP949.
		name := path.Clean(strings.ReplaceAll(charset.Decode(file.Name), `\`, "/"))
		total += min(file.UncompressedSize64, maxUnpacked+1)
		switch {
		case !fs.ValidPath(name):
			return nil, &Fault{name, solver.Say("folder.outside")}
		case total > maxUnpacked:
			return nil, &Fault{Why: solver.Say("folder.unpacks").Num("limit", maxUnpacked>>20)}
		case len(files) >= MaxFiles:
			return nil, &Fault{Why: solver.Say("folder.too_many").Num("limit", MaxFiles)}
		case file.FileInfo().IsDir() || hasJunk(name):
		case len(name) > maxZipName || strings.Count(name, "/") > maxZipDepth:
			return nil, &Fault{name, solver.Say("folder.long_name").Num("bytes", maxZipName).Num("folders", maxZipDepth)}
		default:
			files[name] = file
		}
	}
	t := &Tree{Names: slices.SortedFunc(maps.Keys(files), Naturally)}
	top := commonFolder(t.Names)
	for i, name := range t.Names {
		t.Names[i] = strings.TrimPrefix(name, top)
	}
	t.open = func(name string) (io.ReadCloser, error) { return openZipped(files, top, name) }
	return t, nil
}

func hasJunk(name string) bool {
	for part := range strings.SplitSeq(name, "/") {
		if isJunk(part) {
			return true
		}
	}
	return false
}

// commonFolder stops at data/, which may be all that an ICPC package has.
func commonFolder(names []string) (top string) {
	for len(names) > 0 && !slices.ContainsFunc(names, func(name string) bool { return icpc.IsTest(name[len(top):]) }) {
		next, _, nested := strings.Cut(strings.TrimPrefix(names[0], top), "/")
		deeper := top + next + "/"
		if !nested || slices.ContainsFunc(names, func(name string) bool { return !strings.HasPrefix(name, deeper) }) {
			break
		}
		top = deeper
	}
	return top
}

// zipFile is an open file that knows its size.
type zipFile struct {
	io.ReadCloser
	file *zip.File
}

func (z zipFile) Stat() (fs.FileInfo, error) { return z.file.FileInfo(), nil }

// openZipped follows a link to another file of the problem, and no further.
func openZipped(files map[string]*zip.File, top, name string) (io.ReadCloser, error) {
	at := top + name
	for range MaxDepth {
		file := files[at]
		if file == nil {
			break
		}
		content, err := file.Open()
		if err != nil {
			return nil, err
		}
		if file.Mode()&fs.ModeSymlink == 0 {
			return zipFile{content, file}, nil
		}
		target, _ := io.ReadAll(io.LimitReader(content, 4096)) // a broken link leads nowhere
		at = path.Join(path.Dir(at), string(target))
		if content.Close() != nil || path.IsAbs(string(target)) {
			break
		}
	}
	return nil, &Fault{name, solver.Say("folder.link")}
}

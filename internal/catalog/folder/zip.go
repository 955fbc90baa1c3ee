package folder

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"moobot/internal/charset"
	"moobot/solver"
)

// maxUnpacked is the most that a zip's files may come to. archive/zip holds each
// file to the size that it declares.
const maxUnpacked = 1 << 30

// zipTree reads a zip where it lies. A folder that holds everything else is left out of the names.
func zipTree(archive io.ReaderAt, size int64) (*tree, error) {
	reader, err := zip.NewReader(archive, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, &Fault{Why: solver.Say("folder.not_zip")}
	}
	files, total := map[string]*zip.File{}, uint64(0)
	for _, file := range reader.File {
		// Windows writes backslashes, and Korean names in CP949.
		name := path.Clean(strings.ReplaceAll(charset.Decode(file.Name), `\`, "/"))
		switch total += min(file.UncompressedSize64, maxUnpacked+1); {
		case !fs.ValidPath(name):
			return nil, &Fault{name, solver.Say("folder.outside")}
		case total > maxUnpacked:
			return nil, &Fault{Why: solver.Say("folder.unpacks").Num("limit", maxUnpacked>>20)}
		case len(files) >= maxFiles:
			return nil, &Fault{Why: solver.Say("folder.too_many").Num("limit", maxFiles)}
		case !file.FileInfo().IsDir() && !slices.ContainsFunc(strings.Split(name, "/"), isJunk):
			files[name] = file
		}
	}
	t := &tree{names: slices.SortedFunc(maps.Keys(files), naturally)}
	top := commonFolder(t.names)
	for i, name := range t.names {
		t.names[i] = strings.TrimPrefix(name, top)
	}
	t.open = func(name string) (io.ReadCloser, error) { return openZipped(files, top, name) }
	return t, nil
}

func commonFolder(names []string) (top string) {
	for len(names) > 0 {
		next, _, nested := strings.Cut(strings.TrimPrefix(names[0], top), "/")
		if !nested || slices.ContainsFunc(names, func(name string) bool { return !strings.HasPrefix(name, top+next+"/") }) {
			break
		}
		top += next + "/"
	}
	return top
}

// openZipped follows a link to another file of the problem, and no further.
func openZipped(files map[string]*zip.File, top, name string) (io.ReadCloser, error) {
	at := top + name
	for range maxDepth {
		file := files[at]
		if file == nil {
			break
		}
		content, err := file.Open()
		if err != nil || file.Mode()&fs.ModeSymlink == 0 {
			return content, err
		}
		target, _ := io.ReadAll(io.LimitReader(content, 4096)) // a broken link leads nowhere
		if at = path.Join(path.Dir(at), string(target)); content.Close() != nil || path.IsAbs(string(target)) {
			break
		}
	}
	return nil, &Fault{name, solver.Say("folder.link")}
}

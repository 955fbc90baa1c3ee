package picture

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
)

// Fonts is the Go fonts, and a Korean font for what they lack. It is safe for
// concurrent use.
type Fonts struct {
	// regular and bold list their fonts in order of preference.
	regular, bold []*sfnt.Font
}

// koreanFonts are file names in lower case, best first, each with its bold twin.
var koreanFonts = [][2]string{
	{"notosanscjk-regular.ttc", "notosanscjk-bold.ttc"},
	{"notosanscjkkr-regular.otf", "notosanscjkkr-bold.otf"},
	{"notosanskr-regular.ttf", "notosanskr-bold.ttf"},
	{"notosanskr-regular.otf", "notosanskr-bold.otf"},
	{"nanumbarungothic.ttf", "nanumbarungothicbold.ttf"},
	{"nanumgothic.ttf", "nanumgothicbold.ttf"},
	{"malgun.ttf", "malgunbd.ttf"},
	{"applesdgothicneo.ttc"}, {"applegothic.ttf"}, {"undotum.ttf", "undotumbold.ttf"}, {"wqy-zenhei.ttc"}, {"wqy-microhei.ttc"},
}

// System returns the fonts of this machine, which are looked for once.
var System = sync.OnceValue(func() *Fonts {
	dirs := []string{"/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts", "/Library/Fonts"}
	if home, err := os.UserHomeDir(); err == nil {
		dirs = append(dirs, filepath.Join(home, ".fonts"), filepath.Join(home, ".local", "share", "fonts"), filepath.Join(home, "Library", "Fonts"))
	}
	if windows := os.Getenv("WINDIR"); windows != "" {
		dirs = append(dirs, filepath.Join(windows, "Fonts"))
	}
	return Load(dirs...)
})

// Load returns the Go fonts, with the best Korean font that the folders hold.
func Load(dirs ...string) *Fonts {
	// The Go fonts are built in, and always parse.
	regular, _ := sfnt.Parse(goregular.TTF)
	bold, _ := sfnt.Parse(gobold.TTF)
	f := &Fonts{regular: []*sfnt.Font{regular}, bold: []*sfnt.Font{bold}}
	paths := map[string]string{}
	for _, dir := range dirs {
		_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error { // a folder that cannot be read has no fonts
			paths[strings.ToLower(filepath.Base(path))] = path
			return nil
		})
	}
	for _, names := range koreanFonts {
		if korean := openKorean(paths[names[0]]); korean != nil {
			f.regular = slices.Concat(f.regular, korean)
			f.bold = slices.Concat(f.bold, openKorean(paths[names[1]]), korean)
			break
		}
	}
	return f
}

// HasKorean reports whether Hangul can be drawn.
func (f *Fonts) HasKorean() bool { return len(f.regular) > 1 }

// openKorean returns a file's first font if that has Hangul. The file stays open
// and is read as needed, since it can be 20 MB.
func openKorean(path string) []*sfnt.Font {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	if collection, err := sfnt.ParseCollectionReaderAt(file); err == nil {
		if font, err := collection.Font(0); err == nil && has(font, new(sfnt.Buffer), '한') {
			return []*sfnt.Font{font}
		}
	}
	_ = file.Close()
	return nil
}

func has(font *sfnt.Font, buffer *sfnt.Buffer, r rune) bool {
	glyph, err := font.GlyphIndex(buffer, r)
	return err == nil && glyph != 0
}

package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"

	"moobot/solver"
)

// palette has each ink, and the shades that smooth an edge between a strong ink
// and each of the pale ones behind it.
var palette = func() (p color.Palette) {
	for _, ink := range inks[solver.Paper:] {
		p = append(p, ink)
	}
	blend := func(front, back solver.Ink, steps int) {
		a, b := inks[front], inks[back]
		for step := 1; step < steps; step++ {
			mix := func(x, y uint8) uint8 { return uint8((int(x)*step + int(y)*(steps-step)) / steps) }
			p = append(p, color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 0xff})
		}
	}
	for _, ink := range []solver.Ink{solver.Muted, solver.Dark, solver.First, solver.Second, solver.Third} {
		blend(ink, solver.Paper, 24)
		blend(ink, solver.Wash, 12)
		blend(ink, solver.Highlight, 12)
	}
	blend(solver.Faint, solver.Paper, 8)
	return p
}()

// encode writes a PNG with a palette, which is several times quicker to compress
// than one in full colour, and smaller.
func encode(img *image.RGBA) ([]byte, error) {
	indexed := image.NewPaletted(img.Rect, palette)
	nearest := map[uint32]uint8{}
	var last uint32
	var index uint8
	for i := range indexed.Pix {
		pixel := img.Pix[4*i:][:4]
		if packed := binary.LittleEndian.Uint32(pixel); packed != last {
			var known bool
			index, known = nearest[packed]
			if !known {
				index = uint8(palette.Index(color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}))
				nearest[packed] = index
			}
			last = packed
		}
		indexed.Pix[i] = index
	}
	var out bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, indexed)
	return out.Bytes(), err
}

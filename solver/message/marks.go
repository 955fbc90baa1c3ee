package message

import (
	"encoding/binary"
	"iter"
	"math/bits"
)

// marks is a list of marks, a bit each, set for a nasty one.
type marks struct {
	words  []uint64
	length int
}

// push appends the lowest count bits of nasty, where count is at most 64.
func (m *marks) push(nasty uint64, count int) {
	for len(m.words) < m.length/64+2 {
		m.words = append(m.words, 0)
	}
	word, used := uint(m.length)/64, uint(m.length)%64
	m.words[word] |= nasty << used
	m.words[word+1] = nasty >> (64 - used)
	m.length += count
}

func (m *marks) isNasty(i int) bool { return m.words[i/64]>>(i%64)&1 == 1 }

// nastyAmong yields the places of the nasty ones among count marks, counted from
// the first of them.
func (m *marks) nastyAmong(first, count int) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		for done := 0; done < count; {
			skipped := uint(first+done) % 64
			for word := m.words[uint(first+done)/64] >> skipped; word != 0; word &= word - 1 {
				if place := done + bits.TrailingZeros64(word); place >= count || !yield(uint32(place)) {
					return
				}
			}
			done += int(64 - skipped)
		}
	}
}

// tidyMarks is the parser's fast path. It reads count marks, four at a time, if
// they are spelled as the statement spells them and end their line.
func tidyMarks(text string, count int) (nasty uint64, ok bool) {
	const (
		allNice  = 0x5020_5020_5020_5020 // " P P P P"
		toNasty  = ('P' ^ 'N') << 8
		eachMark = 0x0001_0001_0001_0001
		gather   = 0x0001_0002_0004_0008 // moves those four bits side by side, from bit 48
	)
	size := 2 * count
	if count > 64 || len(text) < size+8 || text[size] != '\n' && text[size] != '\r' {
		return 0, false
	}
	for i := 0; i < size; i += 8 {
		changes := binary.LittleEndian.Uint64([]byte(text[i:i+8])) ^ allNice
		changes &= 1<<(8*min(size-i, 8)) - 1
		found := changes >> 9 & eachMark
		if changes != found*toNasty {
			return 0, false
		}
		nasty |= found * gather >> 48 << (i / 2)
	}
	return nasty, true
}

package shared

import (
	"errors"

	"golang.org/x/crypto/cryptobyte"
)

// member is a field or a method that a class uses.
type member struct{ class, name, descriptor string }

// The tags of a class file's constants that lead to a member, from section 4.4 of the JVM's specification.
const (
	tagUTF8            = 1
	tagLong            = 5
	tagDouble          = 6
	tagField           = 9
	tagInterfaceMethod = 11
)

// constantSizes are in bytes, by tag.
var constantSizes = map[uint8]int{3: 4, 4: 4, 5: 8, 6: 8, 7: 2, 8: 2, 9: 4, 10: 4, 11: 4, 12: 4, 15: 3, 16: 2, 17: 4, 18: 4}

var errClassFile = errors.New("it is not a class file of a known kind")

// constant holds a text, or the indexes of up to two other constants.
type constant struct {
	tag           uint8
	text          string
	first, second uint16
}

// readClass returns a class's name, and every member that its code can use without reflection.
func readClass(file []byte) (name string, uses []member, err error) {
	const magicAndVersion, accessFlags = 8, 2
	rest := cryptobyte.String(file)
	var count, self uint16
	if !rest.Skip(magicAndVersion) || !rest.ReadUint16(&count) {
		return "", nil, errClassFile
	}
	pool := []constant{{}}
	for len(pool) < int(count) {
		c, ok := readConstant(&rest)
		if !ok {
			return "", nil, errClassFile
		}
		pool = append(pool, c)
		if c.tag == tagLong || c.tag == tagDouble {
			pool = append(pool, constant{}) // each takes two places
		}
	}
	if !rest.Skip(accessFlags) || !rest.ReadUint16(&self) {
		return "", nil, errClassFile
	}
	at := func(index uint16) constant {
		if int(index) >= len(pool) {
			return constant{}
		}
		return pool[index]
	}
	for _, c := range pool {
		if c.tag >= tagField && c.tag <= tagInterfaceMethod {
			class, nameAndType := at(c.first), at(c.second)
			uses = append(uses, member{at(class.first).text, at(nameAndType.first).text, at(nameAndType.second).text})
		}
	}
	return at(at(self).first).text, uses, nil
}

func readConstant(from *cryptobyte.String) (c constant, ok bool) {
	if !from.ReadUint8(&c.tag) {
		return c, false
	}
	var body cryptobyte.String
	if c.tag == tagUTF8 {
		ok = from.ReadUint16LengthPrefixed(&body)
		c.text = string(body)
		return c, ok
	}
	size, known := constantSizes[c.tag]
	if !known || !from.ReadBytes((*[]byte)(&body), size) {
		return c, false
	}
	body.ReadUint16(&c.first)
	body.ReadUint16(&c.second)
	return c, true
}

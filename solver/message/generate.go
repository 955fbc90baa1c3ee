package message

import (
	"math/rand/v2"
	"strconv"
	"strings"
)

var everydayNames = strings.Fields("Ann Bob Cho Dae Eun Finn Gia Hana Ian Jun Kai Lea Mina Noa Omar Pia Rin Sora Tae Uma")

// spell writes one group.
func spell(names []string, isNasty func(owner, place int) bool) string {
	var group strings.Builder
	group.WriteString(strconv.Itoa(len(names)) + "\n")
	for owner, name := range names {
		group.WriteString(name)
		for place := 1; place < len(names); place++ {
			if isNasty(owner, place) {
				group.WriteString(" N")
			} else {
				group.WriteString(" P")
			}
		}
		group.WriteString("\n")
	}
	return group.String()
}

func byChance(random *rand.Rand, chance float64) func(int, int) bool {
	return func(int, int) bool { return random.Float64() < chance }
}

func small(random *rand.Rand) string {
	var input strings.Builder
	for group := range 1 + random.IntN(2) {
		names := make([]string, officialMinChildren+random.IntN(2))
		for seat, i := range random.Perm(len(everydayNames))[:len(names)] {
			names[seat] = everydayNames[i]
		}
		// The first group always has something to find.
		sure, others := random.IntN(len(names)*(len(names)-1)), byChance(random, 0.08)
		input.WriteString(spell(names, func(owner, place int) bool {
			return others(owner, place) || group == 0 && owner*(len(names)-1)+place-1 == sure
		}))
	}
	return input.String() + "0\n"
}

func large(random *rand.Rand) string {
	return randomGroups(random, 20, func() int { return officialMaxChildren - random.IntN(2)*random.IntN(6) })
}

func anySize(random *rand.Rand) string {
	return randomGroups(random, 1+random.IntN(5), func() int {
		return officialMinChildren + random.IntN(officialMaxChildren-officialMinChildren+1)
	})
}

func randomGroups(random *rand.Rand, groups int, children func() int) string {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	var input strings.Builder
	for range groups {
		names := make([]string, children())
		for seat := range names {
			name := make([]byte, 1+random.IntN(officialNameLetters))
			for i := range name {
				name[i] = letters[random.IntN(len(letters))]
			}
			names[seat] = string(name)
		}
		input.WriteString(spell(names, byChance(random, float64(random.IntN(5))/10)))
	}
	return input.String() + "0\n"
}

func edges() []string {
	never, always := func(int, int) bool { return false }, func(int, int) bool { return true }
	corners := func(n int) func(int, int) bool {
		return func(owner, place int) bool { return (owner == 0 || owner == n-1) && (place == 1 || place == n-1) }
	}
	five, shortest, longest := everydayNames[:officialMinChildren], make([]string, officialMaxChildren), make([]string, officialMaxChildren)
	for seat, name := range everydayNames {
		shortest[seat] = string(rune('a' + seat))
		longest[seat] = (name + strings.Repeat("abcdefghij", 6))[:officialNameLetters]
	}
	var manyGroups strings.Builder
	for group := range 12 {
		manyGroups.WriteString(spell(everydayNames[group:][:officialMinChildren+group%2], func(owner, place int) bool { return owner == group%7 && place == 2 }))
	}
	inputs := []string{
		spell(five, never),
		spell(five, always),
		spell(five, corners(officialMinChildren)),
		// N and P as writers and as targets, and then as bystanders.
		spell([]string{"N", "P", "Al", "Bo", "Cy"}, func(owner, place int) bool { return owner == 0 && place == 4 || owner == 1 && place == 1 }),
		spell([]string{"Al", "N", "Bo", "P", "NP"}, never),
		spell([]string{"Ann", "Ann", "ann", "Nobody", "Group"}, func(owner, place int) bool { return place == 1 && owner != 2 }),
		spell(five, never) + spell(five, corners(officialMinChildren)) + spell(five, never),
		manyGroups.String(),
		spell(everydayNames[:11], func(owner, place int) bool { return owner == 10 && place == 10 }),
		spell(shortest, corners(officialMaxChildren)),
		spell(longest, never),
		spell(longest, always),
	}
	for i := range inputs {
		inputs[i] += "0\n"
	}
	return inputs
}

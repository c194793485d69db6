package pagelist

import (
	"bytes"
	"slices"
)

const (
	// maxLinks bounds the hreflang links kept, a shared set counting once.
	maxLinks = 2_500_000
	// maxLinksPerPage is above the number of language and region pairs that any site has.
	maxLinksPerPage = 1000
	// maxLinkChecks bounds the search for one-way links, which sound sites hardly need.
	maxLinkChecks = 50_000_000
)

// links holds each page's set of language versions. The versions of one page
// normally all have the same set, which is kept once.
type links struct {
	// setOf gives, by place, one more than the index of the page's set; 0 if it has none.
	setOf []uint32
	// members holds all sets end to end, each sorted, and ends where each ends.
	members  []key
	ends     []uint32
	scratch  []key
	overflow bool
}

func compareKeys(a, b key) int { return bytes.Compare(a[:], b[:]) }

func (l *links) id(place int) uint32 {
	if place >= len(l.setOf) {
		return 0
	}
	return l.setOf[place]
}

func (l *links) set(id uint32) []key {
	switch id {
	case 0:
		return nil
	case 1:
		return l.members[:l.ends[0]]
	}
	return l.members[l.ends[id-2]:l.ends[id-1]]
}

// add joins the alternates to those that the page already has.
func (l *links) add(place int, alternates string, places map[key]uint32) {
	if alternates == "" || l.overflow {
		return
	}
	set := l.scratch[:0]
	set = append(set, l.set(l.id(place))...)
	for ; alternates != ""; alternates = alternates[keyBytes:] {
		set = append(set, key([]byte(alternates[:keyBytes])))
	}
	slices.SortFunc(set, compareKeys)
	set = slices.Compact(set)
	l.scratch = set
	if l.overflow = len(set) > maxLinksPerPage || len(l.members) > maxLinks; l.overflow {
		return
	}
	if place >= len(l.setOf) {
		l.setOf = append(l.setOf, make([]uint32, place+1-len(l.setOf))...)
	}
	l.setOf[place] = l.intern(set, places)
}

// intern shares the set of the first listed version, if that is the same.
func (l *links) intern(set []key, places map[key]uint32) uint32 {
	for _, member := range set {
		if place, listed := places[member]; listed && l.id(int(place)) != 0 {
			if id := l.id(int(place)); slices.Equal(l.set(id), set) {
				return id
			}
			break
		}
	}
	l.members = append(l.members, set...)
	l.ends = append(l.ends, uint32(len(l.members)))
	return uint32(len(l.ends))
}

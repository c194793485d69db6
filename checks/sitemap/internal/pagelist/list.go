package pagelist

import "iter"

// The limits of a [List].
const (
	maxPages = 1_500_000
	maxBytes = 56 << 20
)

// List holds a site's distinct pages, in the order in which they were first listed.
type List struct {
	log Log
	// places gives each page's place in the log.
	places map[key]uint32
	links  links
}

// Len is the number of distinct pages.
func (l *List) Len() int { return l.log.Len() }

// Full reports whether the list takes no more pages.
func (l *List) Full() bool { return l.Len() >= maxPages || l.Room() <= 0 }

// Room is how many more bytes of compressed URLs the list takes.
func (l *List) Room() int { return maxBytes - l.log.Size() }

// Add takes a page from a [Log], and returns its place in the list, which is an
// earlier one if it is a repeat. It reports false if there was no room.
func (l *List) Add(page Page) (place int, added bool) {
	k := keyOf(page.URL)
	known, repeat := l.places[k]
	if place = int(known); !repeat {
		if l.Full() {
			return 0, false
		}
		if l.places == nil {
			l.places = map[key]uint32{}
		}
		place = l.Len()
		l.places[k] = uint32(place)
		l.log.Add(page)
	}
	l.links.add(place, page.alternates, l.places)
	return place, true
}

// All yields the pages in order. Clone a URL to keep it.
func (l *List) All() iter.Seq[Page] { return l.log.All() }

// URLs yields the pages' URLs in order.
func (l *List) URLs() iter.Seq[string] {
	// Only the log is kept alive by those who hold the sequence.
	log := l.log
	return func(yield func(string) bool) {
		for page := range log.All() {
			if !yield(page.URL) {
				return
			}
		}
	}
}

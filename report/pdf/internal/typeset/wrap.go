package typeset

import (
	"strings"
	"unicode"
)

// slack lets text fit a width that was measured from that same text.
const slack = 0.001

// Wrap breaks text into lines: at a newline, at spaces, between Han or kana
// characters, and inside a word only if it is longer than a line. If limit is
// above zero there are at most that many lines, and an ellipsis marks the cut.
func (s *Setter) Wrap(spans []Span, room float64, limit int) []Line {
	var lines []Line
	for cells := s.shape(spans); len(cells) > 0; {
		end, next := lineEnd(cells, room+slack)
		if len(lines)+1 == limit && next < len(cells) {
			return append(lines, newLine(s.clip(cells, spans, room), spans))
		}
		lines = append(lines, newLine(cells[:end], spans))
		cells = cells[next:]
	}
	return lines
}

// clip returns what fits on one line, with an ellipsis at its end.
func (s *Setter) clip(cells []cell, spans []Span, room float64) []cell {
	last := cells[max(fitting(cells, room)-1, 0)].span
	glyph := s.fonts.Glyph('…', spans[last].Kind)
	ellipsis := cell{r: '…', span: last, face: glyph.Face, width: glyph.Width * spans[last].Size, thicken: glyph.Thicken}
	end := fitting(cells, room-ellipsis.width)
	for end > 0 && (cells[end-1].r == ' ' || end < len(cells) && cells[end].bound) {
		end--
	}
	return append(cells[:end], ellipsis)
}

// fitting counts the cells that fit in the room, up to a newline.
func fitting(cells []cell, room float64) int {
	for i := range cells {
		if room -= cells[i].width; room < 0 || cells[i].r == '\n' {
			return i
		}
	}
	return len(cells)
}

// lineEnd returns where the first line ends and the next begins. Only a newline or spaces lie between.
func lineEnd(cells []cell, room float64) (end, next int) {
	fit := fitting(cells, room)
	if fit == len(cells) {
		return fit, fit
	}
	end = fit
	if cells[fit].r != '\n' {
		end = bestBreak(cells, max(fit, 1), room)
	}
	for next = end; next < len(cells) && cells[next].r == ' '; {
		next++
	}
	if next < len(cells) && cells[next].r == '\n' {
		next++
	}
	for end > 0 && cells[end-1].r == ' ' {
		end--
	}
	return end, next
}

func bestBreak(cells []cell, fit int, room float64) int {
	if fit == len(cells) {
		return fit
	}
	word := fit
	for word > 0 && !betweenWords(cells, word) {
		word--
	}
	indent := 0
	for indent < word && cells[indent].r == ' ' {
		indent++
	}
	// A word that fits on no line may as well start on this one, given some room.
	if word > indent && (wordFits(cells[word:], room) || width(cells[word:fit]) < room/4) {
		return word
	}
	for at := fit; at > word+(fit-word)*3/4; at-- {
		if strings.ContainsRune("/-_?&=,", cells[at-1].r) && cells[at].r != '/' && !cells[at].bound {
			return at
		}
	}
	for at := fit; at > word; at-- {
		if !cells[at].bound && !strings.ContainsRune(").,", cells[at].r) {
			return at
		}
	}
	return fit
}

func wordFits(cells []cell, room float64) bool {
	fit := fitting(cells, room)
	for at := 1; at <= fit; at++ {
		if at == len(cells) || betweenWords(cells, at) {
			return true
		}
	}
	return false
}

// betweenWords reports whether a line may end before the cell at this place.
func betweenWords(cells []cell, at int) bool {
	before, after := cells[at-1].r, cells[at].r
	switch {
	case before == ' ' || after == ' ' || after == '\n':
		return true
	case cells[at].bound || !unspaced(before) && !unspaced(after):
		return false
	}
	return !unicode.In(before, unicode.Ps, unicode.Pi) && !unicode.In(after, unicode.Pe, unicode.Pf, unicode.Po, unicode.Lm)
}

// unspaced reports the scripts that put no spaces between words. Korean does.
func unspaced(r rune) bool {
	return r >= 0x2E80 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

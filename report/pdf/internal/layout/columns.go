package layout

import (
	"strings"
	"unicode/utf8"

	"github.com/audit/audit/report/internal/doc"
)

// minColumn holds a mark and a few characters.
const minColumn = 48

// columnWidths shares the width as the table asks, except that a column which
// would break a word takes what it needs from the others.
func (l *layout) columnWidths(t doc.Table, width float64) []float64 {
	weights := 0
	for _, column := range t.Columns {
		weights += column.Width
	}
	widths, needs := make([]float64, len(t.Columns)), make([]float64, len(t.Columns))
	// No need is above this, so that the needs can all be met unless most columns have long words.
	most := max(minColumn, 1.35*width/float64(len(t.Columns)))
	var needed, spare float64
	for i, column := range t.Columns {
		widths[i] = width * float64(column.Width) / float64(weights)
		needs[i] = min(max(l.longestWord(t, i)+columnPadding(t, i), minColumn), most)
		needed += needs[i]
		spare += max(widths[i]-needs[i], 0)
	}
	floor := minColumn * float64(len(widths))
	for i := range widths {
		switch {
		case needed > width:
			widths[i] = minColumn + (needs[i]-minColumn)*(width-floor)/(needed-floor)
		case widths[i] > needs[i]:
			widths[i] = needs[i] + (widths[i]-needs[i])*(width-needed)/spare
		default:
			widths[i] = needs[i]
		}
	}
	return widths
}

// columnPadding is wider where numbers would otherwise touch the words to their right.
func columnPadding(t doc.Table, column int) float64 {
	if next := column + 1; t.Columns[column].Numeric && next < len(t.Columns) && !t.Columns[next].Numeric {
		return 3.5 * cellPadding
	}
	return 2 * cellPadding
}

// longestWord passes over what is too long to be a word, such as a URL, which will be broken in any case.
func (l *layout) longestWord(t doc.Table, column int) float64 {
	const maxLetters = 24
	longest := 0.0
	consider := func(text doc.Text, s style, indent float64) {
		for _, span := range l.spans(text, s) {
			for word := range strings.FieldsSeq(span.Text) {
				if span.Text = word; utf8.RuneCountInString(word) <= maxLetters {
					longest = max(longest, indent+l.setter.Width(span))
				}
			}
		}
	}
	consider(plain(t.Columns[column].Title), l.labelStyle(), 0)
	for _, row := range t.Rows {
		cell, s := row[column], l.denseStyle()
		consider(cell.Text, s, markIndent(cell.Tone, s))
		if cell.Meter != nil { // its label reads as one word
			longest = max(longest, markIndent(cell.Tone, s)+l.setter.Width(l.spans(cell.Text, s)...))
		}
	}
	return longest
}

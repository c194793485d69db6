package layout

import (
	"github.com/audit/audit/report/internal/doc"
	"github.com/audit/audit/report/pdf/internal/box"
	"github.com/audit/audit/report/pdf/internal/canvas"
)

const (
	cellPadding    = 6
	maxHeaderLines = 12 // leaves room for rows on every page
)

func (l *layout) table(t doc.Table, width float64) box.Box {
	if needed := float64(len(t.Columns)) * minColumn; needed > width {
		return l.table(stacked(t), width)
	}
	widths := l.columnWidths(t, width)
	across := func(cell func(column int, align, width float64) box.Box) box.Row {
		row, x := make(box.Row, len(widths)), 0.0
		for i, width := range widths {
			align := 0.0
			if t.Columns[i].Numeric {
				align = right
			}
			row[i] = box.Column{X: x + cellPadding, Box: cell(i, align, width-columnPadding(t, i))}
			x += width
		}
		return row
	}
	titles := across(func(column int, align, width float64) box.Box {
		return l.words(t.Columns[column].Title, l.labelStyle().aligned(align).atMost(maxHeaderLines), width)
	})
	header := box.Frame{Content: titles, Top: 4.5, Bottom: 4, Behind: func(page canvas.Page, piece box.Piece) {
		page.Fill(canvas.Rect(0, 0, width, piece.Height, 0), l.wash)
		l.drawRule(page, piece.Height, width)
	}}
	rows := make([]box.Box, len(t.Rows))
	for i, cells := range t.Rows {
		row := across(func(column int, align, width float64) box.Box { return l.cell(cells[column], align, width) })
		rows[i] = box.Together(l.ruled(row, width, 3.5), keepSmall)
	}
	return box.Together(box.Headed(header, box.Series(rows)), keepSmall)
}

func (l *layout) cell(c doc.Cell, align, width float64) box.Box {
	s, note := l.denseStyle().aligned(align), l.noteStyle().aligned(align)
	indent, spare := markIndent(c.Tone, s), 0.0
	if c.Tone != "" && align == right && c.Meter == nil && len(c.Note) == 0 { // the mark stays beside its number
		spare = max(width-indent-l.setter.Width(l.spans(c.Text, s)...), 0)
	}
	inner := width - indent - spare
	content := stack().Lead(0, l.text(c.Text, s, inner))
	if c.Meter != nil {
		content.Add(1.5, box.Frame{Content: l.meter(c.Meter.Share, inner), Bottom: 2})
	}
	content.Add(0, l.text(c.Note, note, inner))
	return box.Frame{Content: l.marked(c.Tone, s, content), Left: spare}
}

func (p palette) noteStyle() style { return style{size: 7.5, leading: 10, color: p.muted} }

// stacked turns a table with more columns than a page can hold into one with two: each value beside its column's title.
func stacked(t doc.Table) doc.Table {
	narrow := doc.Table{Columns: []doc.Column{{Width: 1}, {Width: 2}}}
	for _, row := range t.Rows {
		for i, cell := range row {
			narrow.Rows = append(narrow.Rows, []doc.Cell{{Text: doc.Text{{Text: t.Columns[i].Title, Strong: i == 0}}}, cell})
		}
	}
	return narrow
}

package term

import (
	"slices"

	"github.com/audit/audit/report/internal/doc"
)

const (
	gutter         = 2
	minColumnWidth = 8
)

func (s *screen) table(indent line, table doc.Table) {
	header := make([]doc.Cell, len(table.Columns))
	for i, column := range table.Columns {
		header[i].Note = doc.Text{{Text: column.Title}}
	}
	room := s.width - indent.width() - gutter*(len(table.Columns)-1)
	if room < minColumnWidth*len(table.Columns) {
		s.records(indent, table)
		return
	}
	rows := slices.Concat([][]doc.Cell{header}, table.Rows)
	widths := columnWidths(rows, room)
	for _, row := range rows {
		s.row(indent, table.Columns, widths, row)
	}
}

// columnWidths gives each column what it needs, and then takes from the widest until all fit.
func columnWidths(rows [][]doc.Cell, room int) []int {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = min(room, max(widths[i], mark(cell.Tone).width()+max(fromText(cell.Text, "").width(), fromText(cell.Note, "").width())))
		}
	}
	for _, width := range widths {
		room -= width
	}
	for ; room < 0; room++ {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
	return widths
}

func (s *screen) row(indent line, columns []doc.Column, widths []int, row []doc.Cell) {
	cells, height := make([][]line, len(row)), 0
	for i, cell := range row {
		cells[i] = cellLines(cell, widths[i])
		height = max(height, len(cells[i]))
	}
	for y := range height {
		out := indent
		for i, cell := range cells {
			var text line
			if y < len(cell) {
				text = cell[y]
			}
			if padding := spaces(widths[i] - text.width()); columns[i].Numeric {
				out = out.and(padding, text, spaces(gutter))
			} else {
				out = out.and(text, padding, spaces(gutter))
			}
		}
		s.print(out)
	}
}

func cellLines(cell doc.Cell, width int) []line {
	lead := mark(cell.Tone)
	width -= lead.width()
	lines := append(wrap(fromText(cell.Text, ""), width), wrap(fromText(cell.Note, dim), width)...)
	if len(lines) == 0 {
		return []line{lead}
	}
	for i := range lines {
		lines[i], lead = lead.and(lines[i]), spaces(lead.width())
	}
	return lines
}

// records prints a table that is too wide for the screen, one cell to a line.
func (s *screen) records(indent line, table doc.Table) {
	for _, row := range table.Rows {
		lead := styled("• ", dim)
		for i, cell := range row {
			if text := mark(cell.Tone).and(fromText(cell.Text, ""), spaces(1), fromText(cell.Note, dim)).trimmed(); len(text) > 0 {
				s.hanging(indent, lead, styled(table.Columns[i].Title+": ", dim).and(text))
				lead = spaces(2)
			}
		}
	}
}

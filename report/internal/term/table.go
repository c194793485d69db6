package term

import (
	"slices"

	"github.com/audit/audit/report/internal/doc"
)

const (
	gutter      = 2
	narrowTitle = 11
)

// table prints columns if they fit with only their titles wrapped, and else one record after another.
func (s *screen) table(indent line, table doc.Table) {
	room := s.width - indent.width() + gutter
	widths, total := columnWidths(table, s.width)
	if total > room {
		widths, total = columnWidths(table, narrowTitle)
	}
	if total > room {
		for _, row := range table.Rows {
			s.record(indent, table.Columns, row)
		}
		return
	}
	cells := make([][]line, len(widths))
	for i, column := range table.Columns {
		cells[i] = wrap(styled(column.Title, dim), widths[i])
	}
	s.row(indent, table.Columns, widths, cells)
	for _, row := range table.Rows {
		for i, cell := range row {
			cells[i] = cellLines(cell)
		}
		s.row(indent, table.Columns, widths, cells)
	}
}

func columnWidths(table doc.Table, titleWidth int) (widths []int, total int) {
	for i, column := range table.Columns {
		lines, width := wrap(styled(column.Title, dim), titleWidth), 0
		for _, row := range table.Rows {
			lines = append(lines, cellLines(row[i])...)
		}
		for _, text := range lines {
			width = max(width, text.width())
		}
		widths, total = append(widths, width), total+width+gutter
	}
	return widths, total
}

func cellLines(cell doc.Cell) []line {
	lead, text, note := mark(cell.Tone), fromText(cell.Text, ""), fromText(cell.Note, dim)
	if len(text) == 0 || len(note) == 0 {
		return []line{lead.and(text, note)}
	}
	return []line{lead.and(text), spaces(lead.width()).and(note)}
}

func (s *screen) row(indent line, columns []doc.Column, widths []int, cells [][]line) {
	for y := 0; slices.ContainsFunc(cells, func(cell []line) bool { return y < len(cell) }); y++ {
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

// record prints a row's first cell after the row's first mark, and the other cells below it.
func (s *screen) record(indent line, columns []doc.Column, row []doc.Cell) {
	lead := styled("• ", dim)
	marked := slices.IndexFunc(row, func(cell doc.Cell) bool { return cell.Tone != "" })
	if marked >= 0 {
		lead = mark(row[marked].Tone)
	}
	s.hanging(indent, lead, cellWords(row[0], bold))
	var fields []line
	for i, cell := range row {
		words := cellWords(cell, toneStyle(cell.Tone))
		if i != marked {
			words = mark(cell.Tone).and(words)
		}
		if i > 0 && len(words) > 0 {
			fields = append(fields, styled(columns[i].Title+": ", dim).and(words))
		}
	}
	s.fields(indent.and(spaces(2)), fields)
}

func cellWords(cell doc.Cell, base style) line {
	words := fromText(cell.Text, base)
	if len(cell.Note) == 0 {
		return words
	}
	return words.and(styled(" (", dim), fromText(cell.Note, dim), styled(")", dim))
}

// fields fills lines with whole fields.
func (s *screen) fields(indent line, fields []line) {
	var out line
	for _, field := range fields {
		if len(out) == 0 {
			out = field
		} else if joined := out.and(styled(" · ", dim), field); indent.width()+joined.width() <= s.width {
			out = joined
		} else {
			s.wrapped(indent, indent, out)
			out = field
		}
	}
	s.wrapped(indent, indent, out)
}

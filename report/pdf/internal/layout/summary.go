package layout

import (
	"github.com/audit/audit/report/internal/doc"
	"github.com/audit/audit/report/pdf/internal/box"
	"github.com/audit/audit/report/pdf/internal/canvas"
)

func (l *layout) standing(s doc.Standing, width float64) box.Box {
	const diameter, column, gutter = 96, 112, 20
	ring, x := l.score(s.Score, diameter, column), 0.0
	if ring.Height() > 0 {
		x = column + gutter
	}
	verdict := l.titleStyle(15)
	verdict.leading = 20.5
	words := stack().Add(0, l.text(s.Verdict, verdict, width-x)).Add(6, l.text(s.Note, l.bodyStyle().in(l.muted), width-x))
	return box.Row{{Box: ring}, {X: x, Box: lowered(words, (min(ring.Height(), diameter+8)-words.Height())/2)}}
}

func (l *layout) statuses(s doc.Statuses, width float64) box.Box {
	const gutter = 16
	titleStyle, column := l.titleStyle(10), width/4
	for _, row := range s.Rows {
		column = min(max(column, l.setter.Width(l.spans(row.Title, titleStyle)...)+gutter), width*0.36)
	}
	rows := make([]box.Box, len(s.Rows))
	for i, row := range s.Rows {
		badge, _ := l.badge(row.Badge, column-gutter)
		title := stack().Lead(0, l.text(row.Title, titleStyle, column-gutter)).Add(2, badge)
		columns := box.Row{{Box: title}, {X: column, Box: l.text(row.Text, l.bodyStyle(), width-column)}}
		rows[i] = box.Together(l.ruled(columns, width, 7.5), keepLarge)
	}
	return box.Frame{Content: box.Series(rows), Above: func(page canvas.Page, _ box.Piece) { l.drawRule(page, 0, width) }}
}

func (l *layout) figures(f doc.Figures, width float64) box.Box {
	const gutter, padding = 8, 11
	pitch := (width + gutter) / float64(len(f.Items))
	inner := pitch - gutter - 2*padding
	var row box.Row
	for i, figure := range f.Items {
		value, label := l.titleStyle(19).in(l.tones[figure.Tone].ink), l.smallStyle()
		row = append(row, box.Column{X: float64(i)*pitch + padding, Box: stack().
			Add(0, l.words(figure.Value, l.fitted(figure.Value, value, inner, 10), inner)).
			Add(0, l.marked(figure.Tone, label, l.words(figure.Label, label, inner-markIndent(figure.Tone, label))))})
	}
	return box.Together(box.Frame{Content: row, Top: 7, Bottom: 9, Behind: func(page canvas.Page, piece box.Piece) {
		for i, figure := range f.Items {
			page.Fill(canvas.Rect(float64(i)*pitch, 0, pitch-gutter, piece.Height, 4), l.tones[figure.Tone].wash)
		}
	}}, keepLarge)
}

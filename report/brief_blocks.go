package report

import (
	"fmt"
	"slices"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/report/internal/doc"
)

const (
	briefRows  = 8
	briefNames = 8
)

// briefBlocks keeps what is drawn or set apart, and drops explanations and files.
func (b *builder) briefBlocks(section checks.Section) []doc.Element {
	var body []doc.Element
	blocks, _ := head(section.Blocks, maxBlocks)
	for _, block := range blocks {
		drawn := block.Table != nil || len(block.Steps) > 0 || len(block.Tree) > 0
		if block.Appendix || !drawn && block.Tone == "" {
			continue
		}
		if block.Code = nil; block.Tone == "" {
			block.Text = msg.Text{}
		}
		for _, element := range b.block(block) {
			body = append(body, b.briefly(element)...)
		}
	}
	return body
}

func (b *builder) briefly(element doc.Element) []doc.Element {
	switch e := element.(type) {
	case doc.Table:
		rows, rest := head(b.mergeAlike(e), briefRows)
		return append([]doc.Element{doc.Table{Columns: e.Columns, Rows: rows}}, b.more(rest)...)
	case doc.Steps:
		for i, step := range e.Items {
			if step.Badge.Tone == doc.Good || step.Badge.Tone == doc.Neutral {
				e.Items[i].Details = nil
			}
		}
	}
	return []doc.Element{element}
}

// mergeAlike makes one row of those that differ only in their first cell, such
// as crawlers that fare alike. Counts are left apart, since merged they would read as sums.
func (b *builder) mergeAlike(table doc.Table) [][]doc.Cell {
	if len(table.Columns) < 3 || slices.ContainsFunc(table.Columns, func(column doc.Column) bool { return column.Numeric }) {
		return table.Rows
	}
	var rows [][]doc.Cell
	for _, alike := range groupBy(table.Rows, allButName) {
		var names []doc.Text
		first, rest := head(alike, briefNames)
		for _, row := range first {
			names = append(names, row[0].Text)
		}
		name := doc.Cell{Text: join(", ", names...), Tone: alike[0][0].Tone}
		if rest > 0 {
			name.Note = b.text(counted("report.more", rest))
		}
		rows = append(rows, append([]doc.Cell{name}, alike[0][1:]...))
	}
	return rows
}

func allButName(row []doc.Cell) string {
	key := []any{row[0].Tone}
	for _, cell := range row[1:] {
		key = append(key, cell.Tone, cell.Text.String(), cell.Note.String())
	}
	return fmt.Sprintf("%q", key)
}

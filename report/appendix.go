package report

import (
	"cmp"
	"net/http"
	"net/url"
	"path"
	"slices"
	"time"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/report/internal/doc"
)

const (
	maxFetchRows = 12
	hashDigits   = 12
	maxNotes     = 30
)

func (b *builder) evidence() doc.Chapter {
	var body []doc.Element
	sections, _ := head(b.result.Sections, maxSections)
	for _, section := range sections {
		body = append(body, b.blocks(section, true)...)
	}
	return b.chapter(chapterEvidence, append(body, b.requests()...))
}

func (b *builder) requests() []doc.Element {
	fetches, rest := head(b.tellingFetches(), maxFetchRows)
	if len(fetches) == 0 {
		return nil
	}
	table := doc.Table{Columns: []doc.Column{
		b.column("report.column.address", 9), b.column("report.column.answer", 5), b.column("report.column.time", 3), b.column("report.column.hash", 4),
	}}
	for _, record := range fetches {
		table.Rows = append(table.Rows, b.requestRow(record))
	}
	intro := b.key("report.evidence.intro", msg.Arg("count", len(b.result.Fetches)), msg.Arg("date", b.result.AuditedAt))
	if slices.ContainsFunc(fetches, gotFile) {
		intro = join(" ", intro, b.key("report.evidence.hash"))
	} else {
		table = withoutLastColumn(table)
	}
	return append([]doc.Element{b.heading("report.evidence.requests"), doc.Paragraph{Text: intro}, table}, b.more(rest)...)
}

func withoutLastColumn(table doc.Table) doc.Table {
	table.Columns = table.Columns[:len(table.Columns)-1]
	for i, row := range table.Rows {
		table.Rows[i] = row[:len(table.Columns)]
	}
	return table
}

func gotFile(record checks.Fetch) bool {
	return record.Size > 0 && record.Status/100 == 2
}

// requestRow never prints a user agent, which could name us under an agency's brand.
func (b *builder) requestRow(record checks.Fetch) []doc.Cell {
	row := []doc.Cell{{Text: address(record.URL)}, {Text: b.textOr(record.Outcome(), string(record.Failure))}, {}, {}}
	if record.UserAgent != "" {
		row[0].Note = b.key("report.evidence.as-other")
	}
	if !record.FetchedAt.IsZero() {
		row[2].Text = plain(record.FetchedAt.UTC().Format(time.TimeOnly))
	}
	if gotFile(record) {
		row[1].Text = join(", ", row[1].Text, b.text(msg.Bytes(record.Size)))
		row[3].Text = asCode(plain(record.SHA256[:min(len(record.SHA256), hashDigits)]))
	}
	return row
}

// tellingFetches puts first the files that the report quotes, then other files, and last the guesses and the probes.
func (b *builder) tellingFetches() []checks.Fetch {
	cited := map[string]bool{}
	for _, issue := range b.issues {
		cited[firstEvidence(issue.findings[0]).URL] = true
	}
	for _, section := range b.result.Sections {
		for _, block := range section.Blocks {
			if block.Code != nil {
				cited[block.Code.URL] = true
			}
		}
	}
	rank := func(record checks.Fetch) int {
		switch {
		case record.UserAgent != "":
			return 4
		case cited[record.URL]:
			return 0
		case record.Status == http.StatusOK && isFile(record.URL):
			return 1
		case record.Status != http.StatusNotFound:
			return 2
		}
		return 3
	}
	return slices.SortedStableFunc(slices.Values(b.result.Fetches), func(x, y checks.Fetch) int { return cmp.Compare(rank(x), rank(y)) })
}

func isFile(rawURL string) bool {
	parsed, err := url.Parse(rawURL)
	return err == nil && slices.Contains([]string{".txt", ".xml", ".gz", ".json"}, path.Ext(parsed.Path))
}

func (b *builder) method() doc.Chapter {
	intro := b.key("report.method.site", msg.Arg("date", b.result.AuditedAt))
	if b.isLocalFile() {
		intro = b.key("report.method.file")
	}
	if len(b.issues) > 0 {
		intro = join(" ", intro, b.key("report.method.examples"))
	}
	body := prose("", intro)
	sections, _ := head(b.result.Sections, maxSections)
	for _, section := range sections {
		var list doc.List
		notes, rest := head(section.Notes, maxNotes)
		for _, note := range notes {
			list.Items = append(list.Items, b.text(note))
		}
		if len(list.Items) > 0 {
			body = append(append(body, doc.Heading{Text: b.checkTitle(section.Check)}, list), b.more(rest)...)
		}
	}
	return b.chapter(chapterMethod, body)
}

func (b *builder) isLocalFile() bool { return b.result.Origin == "" && len(b.result.Fetches) == 0 }

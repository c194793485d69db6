package sitemap

import (
	"context"
	"io"
	"net/netip"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/fetch"
	"github.com/audit/audit/checks/sitemap/internal/pagelist"
	"github.com/audit/audit/checks/sitemap/internal/reader"
)

// The compressed URLs of one file may take this much memory until they are merged,
// the less as the survey's list fills up. 50,000 usual ones take one or two megabytes.
const minFileRoom, maxFileRoom = 2 << 20, 8 << 20

// foundBy is how a file was found.
type foundBy string

const (
	byRobots foundBy = "robots"
	byLink   foundBy = "link"
	byGuess  foundBy = "guess"
	byIndex  foundBy = "index"
)

// file is an address at which a sitemap is expected, and what came of it.
type file struct {
	requested string
	foundBy   foundBy
	// namedAt is the line or the page that names the file. A guess has none.
	namedAt checks.Evidence
	// parent is the index through which it was found.
	parent *file
	// local marks a file that was not fetched, but given.
	local bool

	chain fetch.Chain
	// content is nil if the request gave no body to read.
	content *reader.File
	// sameAs is the file that was read in place of this one, since both lead to one URL.
	sameAs *file
	// entries holds the URLs from reading until they are merged into the survey.
	entries    *pagelist.Log
	overflowed bool
	outOfTime  bool
	// named are the files that an index names.
	named []reference
	// worst is the severity of its worst finding.
	worst checks.Severity
}

// reference is an entry of an index.
type reference struct {
	target *file
	line   int
}

// read fills the file, and leaves the survey as it is.
func (s *survey) read(ctx context.Context, f *file, input io.Reader) (err error) {
	room := min(max(s.pages.Room()/4, minFileRoom), maxFileRoom)
	f.entries = &pagelist.Log{}
	f.content, err = reader.Read(ctx, input, s.pass.Now, func(entry reader.Entry) {
		if f.overflowed = f.entries.Size() > room; !f.overflowed {
			f.entries.Add(pagelist.Page{URL: entry.URL, Line: entry.Line}, entry.Alternates...)
		}
	})
	return err
}

func (f *file) kind() reader.Kind {
	if f.content == nil {
		return reader.None
	}
	return f.content.Kind
}

func (f *file) isSitemap() bool { return f.kind() != reader.None }

// readWhole reports whether every URL in the file is known.
func (f *file) readWhole() bool {
	return f.isSitemap() && !f.content.Partial && !f.overflowed && !f.outOfTime
}

// tentative reports whether it is no fault if there is no sitemap at the address.
func (f *file) tentative() bool { return f.foundBy == byGuess || f.foundBy == byLink }

// unseen reports whether we cannot say what is at the address. An invalid or a
// loopback address, or an answer that cannot be decompressed, gives no crawler a sitemap.
func (f *file) unseen() bool {
	if f.local || f.isSitemap() {
		return false
	}
	last := f.chain.Last()
	useless := last.Failure == fetch.FailureURL || last.Failure == fetch.FailureEncoding || last.Failure == fetch.FailurePrivate && isLoopback(last.URL)
	return f.outOfTime || last.Unseen() && !useless
}

// isLoopback reports an address on the reader's own machine, as a development build leaves behind.
func isLoopback(address string) bool {
	target, err := fetch.ParseURL(address)
	if err != nil {
		return false
	}
	ip, _ := netip.ParseAddr(target.Hostname())
	return target.Hostname() == "localhost" || ip.IsLoopback() || ip.IsUnspecified()
}

func (f *file) url() string {
	if f.isSitemap() && !f.local {
		return f.chain.Last().URL
	}
	return f.requested
}

func (f *file) resolved() *file {
	if f.sameAs != nil {
		return f.sameAs
	}
	return f
}

// lineage returns the file and the indexes above it.
func (f *file) lineage() []*file {
	var files []*file
	for ; f != nil; f = f.parent {
		files = append(files, f)
	}
	return files
}

// cite returns the file as evidence.
func (f *file) cite() checks.Evidence {
	switch {
	case f.local:
		return checks.Evidence{URL: f.requested}
	case f.isSitemap():
		return checks.Cite(f.chain.Last())
	}
	return checks.Cite(f.chain.Hops[0])
}

// trail is the evidence for a file that gave no sitemap: its address, where that led, and what names it.
func (f *file) trail() []checks.Evidence {
	trail := []checks.Evidence{f.cite()}
	if len(f.chain.Hops) > 1 {
		trail = append(trail, checks.Cite(f.chain.Last()))
	}
	if f.namedAt.URL != "" {
		trail = append(trail, f.namedAt)
	}
	return trail
}

package checks

import (
	"context"
	"iter"
	"sync"
)

// PageList is the site's own list of its pages.
type PageList struct {
	// URLs yields each distinct absolute URL once, in a fixed order. It can be
	// ranged over many times, also at once.
	URLs  iter.Seq[string]
	Count int
	// Complete is false if a limit, the deadline or an unreadable file left some out.
	Complete bool
}

// pageExchange carries the list from the check that finds it to those that use
// it, so that they need not know each other.
type pageExchange struct {
	once  sync.Once
	ready chan struct{}
	list  *PageList
}

func (e *pageExchange) settle(list *PageList) {
	e.once.Do(func() {
		e.list = list
		close(e.ready)
	})
}

// ListPages hands the site's pages to the other checks. Only a check with
// [Check.ListsPages] calls it, and only the first call of an audit counts.
func (p *Pass) ListPages(list PageList) { p.pages.settle(&list) }

// ListedPages waits for the site's pages. It reports false if no check of this audit lists any.
func (p *Pass) ListedPages(ctx context.Context) (PageList, bool) {
	select {
	case <-p.pages.ready:
		if list := p.pages.list; list != nil {
			return *list, true
		}
	case <-ctx.Done():
	}
	return PageList{}, false
}

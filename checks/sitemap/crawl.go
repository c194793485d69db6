package sitemap

import (
	"context"
	"errors"
	"slices"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/fetch"
	"github.com/audit/audit/checks/sitemap/internal/reader"
)

const (
	// batchSize files are fetched and read at once. Limits are tested between
	// batches, so that they cut at the same file in every run.
	batchSize    = 6
	maxRedirects = 5
	maxFiles     = 1000
	maxDepth     = 5
	maxBytes     = 1 << 30
	maxElements  = 20_000_000
)

// limit names a reason for leaving files out. It is also a case of the rule sitemap.limit.
type limit string

const (
	limitFiles limit = "files"
	limitDepth limit = "depth"
	limitSize  limit = "size"
	limitPages limit = "pages"
	limitTime  limit = "time"
)

// workload is what has been read so far.
type workload struct {
	bytes     int64
	elements  int
	outOfTime bool
}

// admit takes in a file that robots.txt or an index names. It returns the earlier
// file if the address is not new, and nil if the file is past a limit.
func (s *survey) admit(f *file) (admitted *file, isNew bool) {
	if len(s.asked) < maxFiles {
		if target, err := fetch.ParseURL(f.requested); err == nil {
			f.requested = target.String()
		}
	}
	switch earlier := s.asked[f.requested]; {
	case earlier != nil:
		return earlier, false
	case len(s.asked) >= maxFiles:
		s.leftOut[limitFiles]++
	case len(f.lineage()) > maxDepth:
		s.leftOut[limitDepth]++
	default:
		s.asked[f.requested] = f
		return f, true
	}
	return nil, false
}

// crawl reads the files and, level by level, all that they name.
func (s *survey) crawl(ctx context.Context, files []*file) error {
	for ; len(files) > 0; files, s.waiting = s.waiting, nil {
		for batch := range slices.Chunk(files, batchSize) {
			if reason := s.exhausted(); reason != "" {
				s.leaveOut(batch, reason)
			} else if err := s.readBatch(ctx, batch); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *survey) exhausted() limit {
	switch {
	case s.work.outOfTime:
		return limitTime
	case s.work.bytes >= maxBytes || s.work.elements >= maxElements:
		return limitSize
	case s.pages.Full():
		return limitPages
	}
	return ""
}

// leaveOut passes over guesses in silence, unless they were the only hope of a sitemap.
func (s *survey) leaveOut(files []*file, reason limit) {
	for _, f := range files {
		if !f.tentative() || len(s.files) == 0 {
			s.leftOut[reason]++
		}
	}
}

func (s *survey) readBatch(ctx context.Context, batch []*file) error {
	chains := checks.InParallel(batch, batchSize, func(f *file) fetch.Chain {
		// One byte more than the protocol allows shows that a file is too large.
		request := fetch.Request{URL: f.requested, MaxBytes: reader.MaxBytes + 1}
		return s.pass.Fetch.Follow(ctx, request, fetch.Policy{MaxRedirects: maxRedirects})
	})
	var fresh []*file
	for i, f := range batch {
		f.chain = chains[i]
		if last := f.chain.Last(); last.OK() && s.owners[last.URL] == nil {
			s.owners[last.URL], fresh = f, append(fresh, f)
		}
	}
	if err := errors.Join(checks.InParallel(fresh, batchSize, func(f *file) error { return s.readBody(ctx, f) })...); err != nil {
		return err
	}
	for _, f := range batch {
		s.settle(ctx, f)
	}
	return nil
}

func (s *survey) readBody(ctx context.Context, f *file) error {
	body, err := f.chain.Last().Open()
	if err != nil {
		return err
	}
	defer body.Close()
	err = s.read(ctx, f, body)
	if f.outOfTime = err != nil && errors.Is(err, ctx.Err()); f.outOfTime {
		return nil
	}
	return err
}

// settle files an address as a repeat, a miss or a sitemap.
func (s *survey) settle(ctx context.Context, f *file) {
	last := f.chain.Last()
	s.work.outOfTime = s.work.outOfTime || f.outOfTime || last.Failure == fetch.FailureDeadline
	switch owner := s.owners[last.URL]; {
	case owner == nil:
		s.work.bytes += last.Size
	case owner == f:
		s.work.bytes += max(last.Size, f.content.Bytes)
		s.work.elements += f.content.Elements
	case owner.isSitemap():
		f.sameAs = owner
		return
	default:
		f.content, f.outOfTime = owner.content, owner.outOfTime
	}
	if f.tentative() && !f.isSitemap() {
		s.misses = append(s.misses, f)
		return
	}
	s.take(ctx, f)
}

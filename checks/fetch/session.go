package fetch

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// maxRetries is how many requests of one audit are tried again after a 429.
const maxRetries = 3

// Session fetches for one audit, from the network or from a recording.
// It is safe for concurrent use.
type Session struct {
	startedAt time.Time
	source    func(context.Context, Request, *url.URL) *Response
	bodies    spool
	retries   atomic.Int32

	mu         sync.Mutex
	memo       map[memoKey]*memoEntry
	deadline   time.Time
	onResponse func(*Response)
}

type memoKey struct{ url, userAgent string }

type memoEntry struct {
	maxBytes int64
	done     chan struct{}
	response *Response
}

// NewSession starts a session on the network, which the caller must close.
// trustedHost, if not empty, is the one host name that may have a private address.
func (c *Client) NewSession(trustedHost string) *Session {
	session := &Session{startedAt: time.Now().UTC().Truncate(time.Second), memo: map[memoKey]*memoEntry{}}
	session.source = func(ctx context.Context, request Request, target *url.URL) *Response {
		transport := c.guarded
		if target.Hostname() == trustedHost {
			transport, request.Shared = c.trusting, false
		}
		hop := func() *Response {
			response := c.hop(ctx, transport, request, target, &session.bodies)
			if response.Status == http.StatusTooManyRequests && session.retries.Add(1) <= maxRetries {
				return c.hop(ctx, transport, request, target, &session.bodies)
			}
			return response
		}
		if request.Shared {
			return c.cache.get(ctx, request, hop)
		}
		return hop()
	}
	return session
}

// StartedAt is the time of the audit. In a replay it is the recording's.
func (s *Session) StartedAt() time.Time { return s.startedAt }

// SetDeadline makes requests that are unfinished at that time fail with [FailureDeadline].
func (s *Session) SetDeadline(deadline time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.deadline = deadline
}

// OnResponse has notify called, from any goroutine, as each request ends.
func (s *Session) OnResponse(notify func(*Response)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.onResponse = notify
}

// Get makes one request, or returns what the same request got before. It never returns nil.
func (s *Session) Get(ctx context.Context, request Request) *Response {
	target, err := ParseURL(request.URL)
	if err != nil {
		return failed(request, FailureURL)
	}
	request.URL, request.MaxBytes = target.String(), cmp.Or(request.MaxBytes, DefaultMaxBytes)
	var tooShort *memoEntry
	for {
		entry, isNew := s.claim(request, tooShort)
		if isNew {
			s.fill(ctx, entry, request, target)
		}
		<-entry.done
		if !entry.response.Truncated || entry.maxBytes >= request.MaxBytes {
			return entry.response.within(request.MaxBytes)
		}
		tooShort = entry
	}
}

// claim returns the request's entry. A new one, which the caller must fill,
// is made if there is none or only tooShort.
func (s *Session) claim(request Request, tooShort *memoEntry) (entry *memoEntry, isNew bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	key := memoKey{request.URL, request.UserAgent}
	if entry := s.memo[key]; entry != tooShort {
		return entry, false
	}
	s.memo[key] = &memoEntry{maxBytes: request.MaxBytes, done: make(chan struct{})}
	return s.memo[key], true
}

func (s *Session) fill(ctx context.Context, entry *memoEntry, request Request, target *url.URL) {
	s.mu.Lock()
	deadline, notify := s.deadline, s.onResponse
	s.mu.Unlock()
	if !deadline.IsZero() {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, deadline)
		defer cancel()
	}
	entry.response = s.source(ctx, request, target)
	close(entry.done)
	if notify != nil {
		notify(entry.response)
	}
}

// Responses returns every finished request, sorted by URL.
func (s *Session) Responses() []*Response {
	s.mu.Lock()
	defer s.mu.Unlock()
	responses := make([]*Response, 0, len(s.memo))
	for _, entry := range s.memo {
		select {
		case <-entry.done:
			responses = append(responses, entry.response)
		default:
		}
	}
	slices.SortFunc(responses, func(a, b *Response) int {
		return cmp.Or(cmp.Compare(a.URL, b.URL), cmp.Compare(a.UserAgent, b.UserAgent))
	})
	return responses
}

// Close frees the stored bodies.
func (s *Session) Close() { s.bodies.close() }

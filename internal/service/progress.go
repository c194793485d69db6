package service

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/audit/audit/checks/fetch"
	"github.com/audit/audit/checks/msg"
)

const progressInterval = 700 * time.Millisecond

var errWithdrawn = errors.New("the audit was deleted, or finished by another worker")

// progress counts a running audit's requests.
type progress struct {
	stop func()

	mu       sync.Mutex
	requests int
	lastURL  string
}

// watchProgress stores the count now and then. The context ends with errWithdrawn if the audit is no longer wanted.
func (s *Service) watchProgress(ctx context.Context, auditID string) (context.Context, *progress) {
	// A write is not cut short by stop, since that would cost its connection.
	running, cancel := context.WithCancelCause(ctx)
	p := &progress{stop: func() { cancel(nil) }}
	go func() {
		for {
			select {
			case <-running.Done():
				return
			case <-time.After(progressInterval):
			}
			requests, lastURL := p.read()
			if err := s.store.SetProgress(ctx, auditID, requests, lastURL); errors.Is(err, ErrNotFound) {
				cancel(errWithdrawn)
			}
		}
	}()
	return running, p
}

func (p *progress) note(response *fetch.Response) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.requests++
	p.lastURL = response.URL
}

func (p *progress) read() (requests int, lastURL string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.requests, msg.Clip(p.lastURL, maxFieldLength)
}

package fetch

import (
	"context"
	"net/http"
	"strconv"
	"sync"
	"time"
)

const (
	maxRequestsPerHost = 6
	// After a 429 the host gets a pause, and then requests spaced by slowInterval.
	minPause     = 500 * time.Millisecond
	maxPause     = 2 * time.Second
	slowInterval = 200 * time.Millisecond
	slowPeriod   = time.Minute
)

// hostGates keeps all audits of a client polite to each host.
type hostGates struct {
	mu    sync.Mutex
	gates map[string]*hostGate
}

type hostGate struct {
	slots     chan struct{}
	users     int
	nextStart time.Time
	slowUntil time.Time
}

// enter waits for a turn at the host. The caller must call leave unless there is an error.
func (h *hostGates) enter(ctx context.Context, host string) (leave func(), err error) {
	gate := h.join(host)
	select {
	case gate.slots <- struct{}{}:
	case <-ctx.Done():
		h.part(host, gate)
		return nil, ctx.Err()
	}
	leave = func() {
		<-gate.slots
		h.part(host, gate)
	}
	if wait := h.reserveStart(gate); wait > 0 {
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			leave()
			return nil, ctx.Err()
		}
	}
	return leave, nil
}

func (h *hostGates) join(host string) *hostGate {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.gates == nil {
		h.gates = map[string]*hostGate{}
	}
	if h.gates[host] == nil {
		h.gates[host] = &hostGate{slots: make(chan struct{}, maxRequestsPerHost)}
	}
	h.gates[host].users++
	return h.gates[host]
}

func (h *hostGates) part(host string, gate *hostGate) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if gate.users--; gate.users == 0 {
		delete(h.gates, host)
	}
}

func (h *hostGates) reserveStart(gate *hostGate) time.Duration {
	h.mu.Lock()
	defer h.mu.Unlock()
	now := time.Now()
	if now.After(gate.slowUntil) {
		return 0
	}
	wait := max(gate.nextStart.Sub(now), 0)
	gate.nextStart = now.Add(wait + slowInterval)
	return wait
}

// slowDown answers a 429. Further ones in the same period only extend it, so a
// host that refuses everything does not use up the audit's time.
func (h *hostGates) slowDown(host string, header http.Header) {
	gate := h.join(host)
	h.mu.Lock()
	defer h.mu.Unlock()
	now := time.Now()
	if now.After(gate.slowUntil) {
		seconds, _ := strconv.ParseUint(header.Get("Retry-After"), 10, 16)
		gate.nextStart = now.Add(min(max(time.Duration(seconds)*time.Second, minPause), maxPause))
	}
	gate.slowUntil = now.Add(slowPeriod)
	time.AfterFunc(slowPeriod, func() { h.part(host, gate) })
}
